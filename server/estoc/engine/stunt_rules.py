"""How a stunt is rolled in one game, and what its stakes do there. All of this is a house rule."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar, Literal, Protocol

from estoc.engine.dice import Dice, Roll, Rolled, Term, Test
from estoc.engine.display import Gauge
from estoc.engine.events import Event, Harm
from estoc.engine.fields import Values
from estoc.engine.fight import Fight, Script
from estoc.engine.made_up import improvised_text
from estoc.engine.prompts import Answer
from estoc.engine.state import Fighter
from estoc.engine.text import Text, Who

AnyFight = Fight[Any, Any]
Difficulty = Literal["easy", "risky", "daring"]
Difficulties = Mapping[Difficulty, Values]
_STEPS: Mapping[Difficulty, int] = {"easy": 1, "risky": 0, "daring": -1}


class _Game(Protocol):
    data: Any

    def gm_act(self, fight: AnyFight, answer: Answer) -> Script[None]: ...
    def gauges(self, fighter: Fighter[Any]) -> Sequence[Gauge]: ...
    def settle(self, fight: AnyFight, fighter_id: str) -> None: ...


class StuntRules:
    """As it stands, it serves any game that has a free test. A game may derive its own."""

    difficulties: ClassVar[Difficulties] = {}
    """The free test's parameters for each difficulty. Without them, one adds `step` and one takes it off."""
    step: ClassVar[int] = 1
    """The usual size of a bonus or a penalty."""
    damage: ClassVar[int] = 1
    """The usual damage, in the unit of the gauge that `hurt` changes."""
    move_label: ClassVar[Text] = improvised_text("wins.move")

    def __init__(self, rules: _Game) -> None:
        self.rules = rules

    def test(self, fight: AnyFight, answer: Answer, difficulty: Difficulty, foe: str | None) -> Script[bool]:
        """Whether he passes that free test. One that has no goal is made by the foe too, who wins a tie."""
        eased = 0 if self.difficulties else _STEPS[difficulty] * self.step
        terms = (Term(improvised_text(f"difficulty.{difficulty}"), eased),) if eased else ()
        who = answer.params["fighter"]
        outcome, rolled = yield from _last_roll(self.rules.gm_act(fight, answer), terms)
        if isinstance(outcome, bool):
            return outcome
        if rolled is None:
            return (yield from _even_chance(fight, who, terms))
        if rolled.roll.under or rolled.roll.goal is not None or foe is None:
            return rolled.score.margin >= 0
        against = Answer(answer.action, {**answer.params, "fighter": foe})
        _, his = yield from _last_roll(self.rules.gm_act(fight, against), ())
        return his is None or rolled.score.total > his.score.total

    def gauge(self, fighter: Fighter[Any]) -> Gauge:
        """The gauge that damage goes to."""
        return self.rules.gauges(fighter)[0]

    def hurt(self, fight: AnyFight, by: str | None, who: str, amount: int) -> Script[None]:
        """Deal damage, tell it, and draw its consequences."""
        gauge = self.gauge(fight[who])
        value = fight[who].gauges[gauge.id] + (amount if gauge.rising else -amount)
        fight.set_gauge(who, gauge.id, max(0, value))
        change = f"+{amount}" if gauge.rising else f"−{amount}"
        text = improvised_text("event.hurt", fighter=Who(who), gauge=gauge.label, change=change)
        fight.emit(Event("note", text, actor=by, target=who, harms=(Harm(by, who, amount),)))
        self.rules.settle(fight, who)
        yield from ()

    def disarm(self, fight: AnyFight, who: str) -> Text | None:
        """Take the weapon from his hand, and say so. With None he gets a heavy penalty instead."""
        return None

    def move(self, fight: AnyFight, who: str) -> Text:
        """What getting away from his foes does for him where there is no map, and the words for it."""
        return improvised_text("line.breaks_away", fighter=Who(who))


def _last_roll(script: Script[None], terms: tuple[Term, ...]) -> Script[tuple[Hashable, Rolled | None]]:
    """Play a free test with more terms in its first roll. Returns the last outcome, and its roll."""
    last: tuple[Hashable, Rolled | None] = None, None
    reply: Any = None
    while True:
        try:
            request = script.send(reply)
        except StopIteration:
            return last
        if isinstance(request, Test) and request.rolls:
            first, *others = request.rolls
            reply = yield request._replace(rolls=(first._replace(terms=first.terms + terms), *others))
            last, terms = (reply[0], reply[1][0]), ()
        else:
            reply = yield request


def _even_chance(fight: AnyFight, who: str, terms: tuple[Term, ...]) -> Script[bool]:
    """For a game whose free test rolls no die, and whose result therefore cannot be read."""
    label = improvised_text("stunt")
    roll = Roll(who, "stunt", label, (Dice(1, 6),), terms, goal=4)
    passed, rolled = yield from fight.test([roll], lambda score: score.margin >= 0)
    fight.emit(Event("test", label, rolls=rolled, actor=who))
    return bool(passed)
