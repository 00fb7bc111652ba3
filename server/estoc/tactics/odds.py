"""The chance and the mean damage of each option of a prompt, with the blows of all who go for the fighter."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from math import sqrt
from random import Random
from typing import NamedTuple

from estoc.combat import MeleeRuleset
from estoc.combat.paces import TO
from estoc.engine import GM, Answer, Edge, Option, Refusal, Script, Values
from estoc.engine.chance import Seeds
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.prompts import with_circumstances
from estoc.engine.refusal import unknown
from estoc.engine.run import Run
from estoc.engine.text import core
from estoc.tactics.after_the_move import Start, after_the_move
from estoc.tactics.answers import target_of, variants
from estoc.tactics.estimates import interval
from estoc.tactics.knowledge import as_known, dealt
from estoc.tactics.tree import AnyFight, Explorer

DEALS = 1100
"""How many deals of the unseen cards are tried, unless more are asked for: enough for ±3 points."""
_MOST_FALLS = 50_000
_MOST_OUTCOMES = 64
_FEW_FOES = 2
"""Against more foes than this, rare lines of play are sampled."""
_BLOWS_SAMPLED = 2000
_MOST_ROUNDS_WAITED = 3


class Odds(NamedTuple):
    """`error` bounds the error of the three chances: strictly, or at 95% confidence if they are sampled."""

    win: float
    tie: float
    loss: float
    damage_dealt: float
    damage_taken: float
    error: float


class Query(NamedTuple):
    """`params` are used by the options that take them. `gm` tells whether veiled fighters may be known."""

    fighter: str
    target: str | None = None
    against: str | None = None
    params: Values = {}
    gm: bool = True
    deals: int = DEALS


def odds(run: Run, query: Query) -> dict[str, Odds]:
    """The odds by action id. Options that are not contests are left out.

    So are, for a player, those that involve somebody whose scores or health they would reveal.
    """
    rules, state, who = run.rules, run.state, query.fighter
    if run.prompt is None or who == GM or who not in run.prompt.menus:
        raise Refusal("not_asked", core("error.not_asked"))
    contests = [action.id for action in rules.actions()]
    if query.against is not None and query.against not in contests:
        raise Refusal("invalid", unknown(query.against, contests), ("against",))
    menu = run.prompt.menus[who]
    secret = set() if query.gm else unknown_to_players(state) - {who}
    worlds = dealt(rules, as_known(rules, state, who, secret), who, query.deals)
    usual_target, wanted = target_of(menu, menu.default), {**menu.default.params, **query.params}
    is_hidden, found = state.fighters[who].visibility == "hidden", {}
    for option in menu.legal:
        answer = next(variants(option, query.target or usual_target, wanted), None)
        if answer is None and query.target is None:
            answer = next(variants(option, None, wanted), None)
        if answer is None or option.action.id not in contests or target_of(menu, answer) in secret:
            continue
        answer = _with_destination(run, who, option, answer, query.params)
        answer = with_circumstances(option, answer, state.fighters[who].circumstances)
        against = query.against
        if is_hidden and (unaware := run.prompt.menus.get(target_of(menu, answer) or "")):
            against = against or unaware.default.action
        moves = [after_the_move(rules, world, run.prompt, who, answer, against) for world in worlds]
        if figures := odds_of_answer(rules, [*chain(*moves)], len(worlds), who, secret):
            found[answer.action] = figures
    return found


def unknown_to_players(state: AnyState) -> set[str]:
    return {each.id for each in state.fighters.values() if each.visibility != "open" or each.health_hidden}


def _with_destination(run: Run, who: str, option: Option, answer: Answer, params: Values) -> Answer:
    """A cell that this action cannot take him to is left out, like any parameter that it does not take."""
    assert run.prompt is not None
    if params.get(TO) is not None and option.field(TO):
        with suppress(Refusal):
            going = Answer(answer.action, {**answer.params, TO: params[TO]})
            return run.prompt.checked(run.state, who, going, by_gm=True)
    return answer


def odds_of_answer(
    rules: Rules, starts: Sequence[Start], deals: int, who: str, secret: Collection[str]
) -> Odds | None:
    sampled, offsets = bool(rules.cards()), Random(0)
    edges = {"win": 0.0, "tie": 0.0, "loss": 0.0}
    dealt_out = taken = error = 0.0
    for start in starts:
        explorer = Explorer(
            most=_MOST_FALLS,
            grain=1.0 if sampled else _grain(start),
            offset=offsets.random(),
            averaged=rules.damage_rolls if isinstance(rules, MeleeRuleset) else (),
            most_outcomes=_MOST_OUTCOMES,
        )
        blows = [told for told in start.told if told[0].rolls or told[0].harms]
        for chance, fight, edge in explorer.lines(start.state, partial(_exchange, rules, who, start)):
            if edge is None:
                return None
            share = start.chance * chance / deals
            edges[edge] += share
            for event, _ in (*blows, *fight.told):
                if event.actor in secret or event.target in secret:
                    return None
                for harm in event.harms:
                    if harm.to == who:
                        taken += share * harm.amount
                    elif harm.by == who:
                        dealt_out += share * harm.amount
        if not explorer.concerned.isdisjoint(secret):
            return None
        error = max(error, explorer.error + 2 * sqrt(explorer.variance))
    if sampled:
        bounds = {share: interval(round(share * deals), deals) for share in edges.values()}
        error = max(max(share - low, high - share) for share, (low, high) in bounds.items())
    return Odds(*[round(figure, 9) for figure in (*edges.values(), dealt_out, taken, error)])


def _grain(start: Start) -> float:
    foes = 1 + len(start.fray.others) if start.fray else 1
    return foes / _BLOWS_SAMPLED if foes > _FEW_FOES else 0.0


def _exchange(rules: Rules, who: str, start: Start, fight: AnyFight) -> Script[Edge | None]:
    """Somebody who is cut down as he walks off has lost."""
    if start.told and fight[who].status == "out":
        return "loss"
    if start.answer is None:
        return None
    if start.fray and isinstance(rules, MeleeRuleset):
        return (yield from rules.exchange_in(fight, who, start.answer, start.against, start.fray))
    return (yield from rules.exchange(fight, who, start.answer, start.against))


def first_odds(rules: Rules, state: AnyState, seeds: Seeds, query: Query) -> tuple[Run, dict[str, Odds]]:
    """The odds at the fighter's first prompt with a contest. Until then everybody answers by default."""
    for field, key in (("fighter", query.fighter), ("target", query.target)):
        if key is not None and key not in state.fighters:
            raise Refusal("invalid", unknown(key, state.fighters), (field,))
    fighters = {key: each._replace(entered=(), by_hand=False) for key, each in state.fighters.items()}
    run = Run(rules, state._replace(fighters=fighters), seeds)
    while (prompt := run.prompt) and run.state.round <= _MOST_ROUNDS_WAITED:
        if query.fighter in prompt.menus and (found := odds(run, query)):
            return run, found
        for who in prompt.waiting:
            run.answer(who, prompt.menus[who].default)
    return run, {}
