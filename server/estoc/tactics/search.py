"""Ranks a fighter's answers to a prompt, for the tactician.

1. Choose the target: try the default answer on each of a few, and keep the one that gains most.
2. List the candidate answers against him, taking the variants of each option in turn, up to a limit.
3. If there are many, score each with a few lines of play (`lookahead.py`), and keep the best few.
4. Score those and the default answer with more lines, add the temperament's leanings, and sort.

Nothing here is random. The same question always gives the same ranking, so rankings are cached.
"""

from collections.abc import Hashable, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from estoc.combat import RUN
from estoc.engine import Answer, Ask, Intent, Menu, Option
from estoc.engine.lineup import AnyState, Rules
from estoc.tactics.answers import target_field, target_of, variants
from estoc.tactics.lookahead import Lookahead, Prospect
from estoc.tactics.temperament import Temperament

_MOST_ANSWERS = 20
_MOST_TARGETS = 4
_FINALISTS = 3
_LINES_A_TARGET = 6
_WORTH_A_CHANGE = 0.05
"""How much better another target must look than the plain one."""
_CACHE_SIZE = 20_000

_rankings: dict[Hashable, "Ranking"] = {}


class Question(NamedTuple):
    """A prompt put to `who`. `state` holds only what he may know."""

    rules: Rules
    state: AnyState
    who: str
    ask: Ask
    menu: Menu
    among: tuple[str, ...] = ()
    """The only foes to consider, if any."""
    may_defend: bool = True


class Ranked(NamedTuple):
    answer: Answer
    intent: Intent
    prospect: Prospect


class Ranking(NamedTuple):
    """`answers` has the best first, and includes the plain one. It is empty if none can be compared."""

    target: str | None
    answers: Sequence[Ranked]


def rank(question: Question, temperament: Temperament, effort: int, *, gently: bool = False) -> Ranking:
    """Rank the answers, using about `effort` lines of play. `gently` drops all attacks but the plain one."""
    key = (
        _cache_key(question),
        temperament.caution,
        tuple(temperament.leanings.items()),
        temperament.fair,
        effort,
        gently,
    )
    try:
        ranking = _rankings.get(key)
    except TypeError:  # A game's stance or board need not be hashable.
        return _rank(question, temperament, effort, gently)
    if ranking is None:
        if len(_rankings) >= _CACHE_SIZE:
            _rankings.clear()
        ranking = _rankings[key] = _rank(question, temperament, effort, gently)
    return ranking


def possible_targets(question: Question, temperament: Temperament) -> list[str]:
    """The opponents worth considering: the default target first, and then the weakest.

    If he is engaged, only those engaged with him. Otherwise a `fair` fighter prefers those who are free.
    """
    rules, state, who, _, menu, among, _ = question
    option, usual = menu.find(menu.default.action), target_of(menu, menu.default)
    field = target_field(option) if option else None
    foes = [each.id for each in state.opponents(who)]
    targets = [key for key in foes if field is None or key in field.open_choices]
    if allowed := [key for key in targets if key in among]:
        targets = allowed
    at_grips = [key for key in targets if key in rules.engaged(state, state.fighters[who])]
    free = [key for key in targets if temperament.fair and not rules.engaged(state, state.fighters[key])]
    return sorted(
        at_grips or free or targets, key=lambda key: (key != usual, rules.vitality(state.fighters[key]))
    )


def plain_answer(menu: Menu, target: str | None) -> Answer:
    option = menu.find(menu.default.action)
    assert option is not None
    return next(variants(option, target, menu.default.params), menu.default)


def _rank(question: Question, temperament: Temperament, effort: int, gently: bool) -> Ranking:
    rules, state, who, ask, menu, _, may_defend = question
    targets = possible_targets(question, temperament)[:_MOST_TARGETS]
    target = _best_target(question, targets)
    ahead = Lookahead(rules, state, who, target, temperament.caution)
    ahead.widen(ask)
    options = [each for each in menu.legal if _in_character(each, gently, may_defend)]
    plain = plain_answer(menu, target)
    ways = zip_longest(*[islice(variants(each, target, plain.params), _MOST_ANSWERS) for each in options])
    others = [each for each in chain.from_iterable(ways) if each and each != plain][: _MOST_ANSWERS - 1]
    intents = {each.action.id: each.action.intent for each in menu.options}

    def ranked(answers: Sequence[Answer], lines: float) -> list[Ranked]:
        found = []
        for answer in answers:
            if prospect := ahead.prospect(menu, answer, max(2, round(lines / len(answers)))):
                leaning = temperament.leanings.get(intents[answer.action], 0.0)
                found.append(
                    Ranked(answer, intents[answer.action], prospect._replace(worth=prospect.worth + leaning))
                )
        return sorted(found, key=lambda each: -each.prospect.worth)

    # Spend 40% of the lines on picking finalists, and 60% on those and the plain answer.
    lines = effort * 2 / ahead.crowd
    if len(others) > _FINALISTS:
        others = [each.answer for each in ranked(others, lines * 0.4)[:_FINALISTS]]
    finalists = ranked([plain, *others], lines * 0.6) if others else []
    return Ranking(target, finalists if any(each.answer == plain for each in finalists) else ())


def _best_target(question: Question, targets: Sequence[str]) -> str | None:
    rules, state, who, _, menu, *_ = question
    if len(targets) < 2 or target_of(menu, menu.default) is None:
        return targets[0] if targets else None

    def gain(target: str) -> float:
        """The share of the target's remaining vitality that he takes, less half the share of his own lost."""
        ahead = Lookahead(rules, state, who, target, 1.0)
        prospect = ahead.prospect(menu, plain_answer(menu, target), _LINES_A_TARGET) or Prospect(0, 0, 0, 0)
        his, own = (max(0.05, rules.vitality(state.fighters[key])) for key in (target, who))
        return prospect.dealt / his - prospect.taken / own / 2 + _WORTH_A_CHANGE * (target == targets[0])

    return max(targets, key=gain)


def _in_character(option: Option, gently: bool, may_defend: bool) -> bool:
    """Whether to search this option. Morale decides flight and surrender; waiting is only a default."""
    intent = option.action.intent
    if option.action is RUN or (intent == "defend" and not may_defend):
        return False
    return intent not in ("flee", "yield", "wait") and not (gently and intent == "attack")


def _cache_key(question: Question) -> Hashable:
    rules, state, who, ask, menu, *limits = question
    fighters = [
        tuple([tuple(part.items()) if isinstance(part, dict) else part for part in each._replace(sheets={})])
        for each in state.fighters.values()
    ]
    asked = (who, ask.kind, ask.text, menu.options, repr(menu.default), *limits)
    return rules, asked, tuple(fighters), state.board, tuple(state.options.items()), state.round
