"""Scores one answer of a fighter, by playing it out on the state as he knows it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import hypot, sqrt
from typing import Any, NamedTuple

from estoc.engine import Answer, Ask, Fight, Fighter, Menu, Refusal, State
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.open_prompt import OpenPrompt
from estoc.engine.prompts import accept, with_circumstances
from estoc.tactics.knowledge import dealt
from estoc.tactics.tree import AnyFight, Explorer, Line, by_default

_MOST_FALLS = 500
"""The most combinations of dice that are looked at for one test."""
_MOST_DEALS = 24
_STANDING = 0.2
"""The bonus to a fighter's strength, in vitality, for being still in the fight."""
_BLOW = 0.3
"""About the vitality that one blow takes. Below it, vitality matters little: the next blow fells him."""
_STEEPNESS = 1.7
"""The exponent that turns a ratio of strengths into odds, set so that two against one wins 3 times in 4."""

Items = tuple[tuple[str, Any], ...]


class Prospect(NamedTuple):
    """The mean outcome of an answer.

    `worth` is a rough chance of winning the fight, and `finishes` the chance of putting the target out of it.
    `dealt` and `taken` are in vitality. `doubt` is about how far `worth` may be off, for want of lines.
    """

    worth: float
    finishes: float
    dealt: float
    taken: float
    doubt: float = 0.0


class Lookahead:
    """Looks ahead for one fighter against one target.

    It plays one exchange for each answer. After `widen` it may play a whole round instead, among the few
    fighters nearby, where all the others give their default answers.
    """

    def __init__(self, rules: Rules, state: AnyState, who: str, target: str | None, caution: float) -> None:
        self.rules, self.state, self.who, self.target = rules, state, who, target
        self._caution = caution
        self._side = state.fighters[who].side
        self._near = _neighbourhood(rules, state, who, target)
        self._kind: str | None = None
        self._weight = 1.0
        self._worlds: list[AnyState] = []

    @property
    def crowd(self) -> int:
        """How many fighters take part in each line of play, which is what a line costs."""
        return len(self.state.active()) if self._kind else 2

    def widen(self, ask: Ask) -> None:
        """Switch from exchanges to whole rounds, if `ask` is the first question of a round."""
        rules, near = self.rules, self._near
        fighters = self.state.fighters
        local = self.state._replace(
            fighters={
                key: each if key in near else each._replace(status="removed")
                for key, each in fighters.items()
            }
        )
        if self.target is None:
            return
        ours, theirs = fighters[self.who], fighters[self.target]
        self._weight = _damage_ratio(rules, _items(ours.sheet), _items(theirs.sheet), _items(local.options))
        if rules.verdict(local) is not None or rules.cards():
            return
        fight: AnyFight = Fight(local)
        first = next(rules.play_round(fight), None)
        if (
            isinstance(first, Ask)
            and (first.kind, first.text) == (ask.kind, ask.text)
            and self.who in first.who
        ):
            self.state, self._kind = local, ask.kind

    def prospect(self, menu: Menu, answer: Answer, lines: int) -> Prospect | None:
        """The mean over about that many lines of play. None if the answer is refused or has no effect."""
        rules, who, start = self.rules, self.who, self.state
        if len(self._worlds) < (deals := min(lines, _MOST_DEALS) if rules.cards() else 1):
            self._worlds = dealt(rules, start, who, deals)
        worth = squares = finishes = dealt_out = taken = 0.0
        try:
            for number, world in enumerate(self._worlds[:deals]):
                explorer = Explorer(
                    most=_MOST_FALLS, grain=deals / lines, focus=who, offset=(number + 0.5) / deals
                )
                for chance, fight, edge in self._lines(explorer, world, menu, answer):
                    if edge is None and self._kind is None and fight.state is world:
                        return None
                    share, after = chance / deals, fight.state
                    found = self._worth(after)
                    worth, squares = worth + share * found, squares + share * found**2
                    taken += share * _lost(rules, start, after, who)
                    if self.target is not None:
                        dealt_out += share * _lost(rules, start, after, self.target)
                        finishes += share * (not after.fighters[self.target].active)
        except Refusal:
            return None
        # Lines are spread evenly, so the error falls with their number, and not with its root.
        return Prospect(worth, finishes, dealt_out, taken, sqrt(max(0.0, squares - worth**2)) / lines)

    def _lines(self, explorer: Explorer, world: AnyState, menu: Menu, answer: Answer) -> Iterator[Line]:
        if self._kind is not None:
            return explorer.lines(world, self.rules.play_round, partial(self._answering, answer))
        option = menu.find(answer.action)
        assert option is not None
        answer = with_circumstances(option, answer, world.fighters[self.who].circumstances)
        return explorer.lines(
            world, partial(self.rules.exchange, fighter_id=self.who, answer=answer, against=None)
        )

    def _answering(self, answer: Answer, fight: AnyFight, ask: Ask, asked: int) -> dict[str, Answer] | None:
        if asked:
            return None if ask.kind == self._kind else by_default(fight, ask)
        prompt = OpenPrompt(ask, "", fight.state)
        if self.who not in prompt.menus:
            return None
        prompt.answers[self.who] = accept(prompt.menus[self.who], answer, by_gm=True)
        prompt.answer_by_default()
        return prompt.close(fight)

    def _worth(self, state: AnyState) -> float:
        """A rough chance that his side wins from that state, by the strengths of those nearby."""
        rules = self.rules
        if outcome := state.outcome or rules.verdict(state):
            return 0.5 if outcome.winner is None else float(outcome.winner == self._side)
        ours = theirs = 0.0
        for key in self._near:
            fighter = state.fighters[key]
            if fighter.status == "active":
                body = hypot(rules.vitality(fighter), _BLOW) + _STANDING
                strength = max(0.02, body + rules.advantage(state, fighter))
                if fighter.side == self._side:
                    ours += strength
                else:
                    theirs += strength
        # Caution inflates his own side's strength. He then has more to lose, and takes fewer risks.
        ours *= self._weight * self._caution
        return float(1 / (1 + (theirs / ours) ** _STEEPNESS)) if ours else 0.0


def _neighbourhood(rules: Rules, state: AnyState, who: str, target: str | None) -> Sequence[str]:
    """The fighter, his target, and at most one more who is engaged with each. With no target, everybody."""
    if target is None:
        return [fighter.id for fighter in state.active()]
    near = [who, target]
    for key in (who, target):
        near += [other for other in rules.engaged(state, state.fighters[key]) if other not in near][:1]
    return near


def _lost(rules: Rules, before: AnyState, after: AnyState, who: str) -> float:
    fighter = after.fighters[who]
    left = 0.0 if fighter.status == "out" else rules.vitality(fighter)
    return rules.vitality(before.fighters[who]) - left


@lru_cache(maxsize=1024)
def _damage_ratio(rules: Rules, ours: Items, theirs: Items, options: Items) -> float:
    """Damage dealt over damage taken, in a round of default answers between these two when unhurt.

    It weights a side's strength. Otherwise the weaker fighter would always find that dodging loses least, and
    would never strike.
    """
    if ours == theirs or rules.cards():
        return 1.0
    try:
        fighters = {
            key: rules.enter(Fighter(key, key, key, dict(sheet), None, handle=key), dict(options))
            for key, sheet in (("us", ours), ("them", theirs))
        }
        fresh = State(fighters, rules.set_up(fighters, dict(options)), dict(options), round=2)
    except Refusal:
        return 1.0
    lines = list(Explorer(most=_MOST_FALLS, grain=1 / 12).lines(fresh, rules.play_round))
    taken, given = (
        sum(each.chance * _lost(rules, fresh, each.fight.state, key) for each in lines) for key in fighters
    )
    return (max(given, 0) + 0.01) / (max(taken, 0) + 0.01)


def _items(values: Any) -> Items:
    return tuple(values.items())
