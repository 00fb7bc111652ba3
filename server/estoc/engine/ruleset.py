"""The one interface between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from estoc.engine.data import Data
from estoc.engine.dice import Rolled
from estoc.engine.display import Card, Condition, Gauge, Part, Suit
from estoc.engine.events import Event
from estoc.engine.fields import Field, Values
from estoc.engine.fight import Fight, Script
from estoc.engine.made_up import improvised_text
from estoc.engine.prompts import Action, Answer, Option
from estoc.engine.state import B, Fighter, Outcome, S, State
from estoc.engine.stunt_rules import StuntRules
from estoc.engine.text import Secret, Text, core

_ENTRANCES = ("core.event.arrives", "core.event.appears")
_EXITS = ("core.event.out", "core.event.fled", "core.event.surrendered")


D = TypeVar("D", bound=Data)
Edge = Literal["win", "tie", "loss"]
UNKNOWN_HEALTH = "unknown"
"""What players are told in place of a health that the GM hides."""


class Sequel(NamedTuple):
    """A fight that follows from this one: who goes on, and with what options and sheets in this ruleset."""

    sheets: Mapping[str, Values]
    options: Values


@dataclass(frozen=True)
class Trial:
    """A duel between two copies of one sheet, in which an action of the game's tables is weighed."""

    FOE: ClassVar[str] = "foe"
    """The id of the one against whom it is tried."""

    setting: Text
    """Who they are, for the GM."""
    sheet: Values
    plain: str
    """The action that it is compared with."""
    stances: Sequence[Any]
    """His stance before each of the exchanges that the action takes, all of which he must win."""
    foe_conditions: tuple[str, ...] = ()
    """In the first exchange."""


class Ruleset(ABC, Generic[D, S, B]):
    """A game, bound to one set of data. It keeps nothing about any fight, so fights share it."""

    id: ClassVar[str]
    data_type: ClassVar[type[Data]]
    stance_type: ClassVar[type] = type(None)
    board_type: ClassVar[type] = type(None)
    difficulty: ClassVar[str | None] = None
    """The parameter of the free test that an opposed test does without."""
    stunt_rules: ClassVar[type[StuntRules]] = StuntRules

    def __init__(self, data: D) -> None:
        self.data = data

    # What the game is made of.

    @abstractmethod
    def sheet_fields(self) -> Sequence[Field]: ...

    def option_fields(self) -> Sequence[Field]:
        return ()

    @abstractmethod
    def actions(self) -> Sequence[Action]:
        """Every action that a prompt may offer to a fighter."""

    def conditions(self) -> Sequence[Condition]:
        return ()

    def suits(self) -> Sequence[Suit]:
        return ()

    def cards(self) -> Sequence[Card]:
        return ()

    def explain(self, field: str, item: str) -> Text | None:
        """What an item of one of the sheet's lists does. By default, the hint of the action of that id."""
        return next((action.hint for action in self.actions() if action.id == item), None)

    def uses_map(self, options: Values) -> bool:
        """Whether its rules take account of a map. If not, one is only shown."""
        return False

    # Playing.

    @abstractmethod
    def enter(self, fighter: Fighter[Any], options: Values) -> Fighter[S]:
        """Give a newcomer his gauges and his stance. His sheet is checked, and has its defaults."""

    def set_up(self, fighters: Mapping[str, Fighter[S]], options: Values) -> B:
        """The opening board. Raise a `Refusal` if these people cannot play this fight."""
        return None  # type: ignore[return-value]

    @abstractmethod
    def play_round(self, fight: Fight[S, B]) -> Script[None]:
        """One round, whose number is already in the state."""

    def verdict(self, state: State[S, B]) -> Outcome | None:
        """How the fight has ended, if it has. Asked between rounds, and after each ruling."""
        sides = {fighter.side for fighter in state.fighters.values() if fighter.status == "active"}
        if len(sides) > 1:
            return None
        return Outcome(sides.pop(), "core.outcome.won") if sides else Outcome(None, "core.outcome.draw")

    def sequel(self, state: State[S, B]) -> Sequel | None:
        """The fight that a finished one calls for, such as the melee at the end of a chase."""
        return None

    # The GM's word.

    def settle(self, fight: Fight[S, B], fighter_id: str) -> None:
        """Draw the consequences of a gauge, a condition or a status that the GM has set."""

    def restore(self, fight: Fight[S, B], fighter_id: str) -> None:
        """Make somebody fit to fight again: the GM has brought him back, or caught him."""

    def gm_options(self, state: State[S, B]) -> Sequence[Option]:
        """What the GM may do at any time. Every game offers a free test, as the action `test`."""
        return ()

    def gm_act(self, fight: Fight[S, B], answer: Answer) -> Script[None]:
        """Carry out one of `gm_options`, while the round waits. Its questions take their defaults."""
        yield from ()

    def opposed_test(self, fight: Fight[S, B], first: Answer, second: Answer) -> Script[Edge]:
        """How it goes for the first of two who each make the free test. Its rolls and lines are shown.

        By default the higher total wins, or the wider margin if one must roll under a score.
        """
        results = []
        for answer in (first, second):
            yield from self.gm_act(fight, answer)
            rolled = [roll for event, _ in fight.told for roll in event.rolls][-1]
            results.append(rolled.score.margin if rolled.roll.under else rolled.score.total)
        return "tie" if results[0] == results[1] else "win" if results[0] > results[1] else "loss"

    # Showing. All of this is public: wrap a fighter's scores in `Secret`.

    @abstractmethod
    def gauges(self, fighter: Fighter[S]) -> Sequence[Gauge]:
        """His gauges, the most telling first."""

    def vitality(self, fighter: Fighter[S]) -> float:
        """From 1, unhurt, to 0. It gives a veiled fighter's health in words, and pilots their bearings."""
        gauge = self.gauges(fighter)[0]
        share = min(1.0, max(0.0, fighter.gauges[gauge.id] / (gauge.maximum or 1)))
        return 1 - share if gauge.rising else share

    def health_keys(self, fighter: Fighter[S]) -> Collection[str]:
        """The gauges and the scores that players lose sight of when the GM hides his health."""
        return fighter.gauges.keys()

    def badges(self, state: State[S, B], fighter: Fighter[S]) -> Sequence[Text | Secret]:
        """Short facts to show beside him: the weapon in hand, a bonus for next round."""
        return ()

    def engaged(self, state: State[S, B], fighter: Fighter[S]) -> Sequence[str]:
        return ()

    def round_name(self, state: State[S, B]) -> Text:
        return core("round", round=state.round)

    def genre(self, options: Values) -> Literal["fight", "battle", "debate", "chase"]:
        """In which words a recap tells it. Troops fight a `battle`; a `debate` is any contest of wills."""
        return "fight"

    def fares(self, options: Values, word: str) -> Text:
        """A status, or health in words, as this genre says it: nobody is wounded in a debate."""
        if word == UNKNOWN_HEALTH:
            return improvised_text("health.unknown")
        if word in ("active", "fled"):
            return core(f"status.{word}")
        if self.genre(options) in ("debate", "chase"):
            return core(f"contest.{word}")
        return core(f"status.{word}" if word in ("out", "surrendered") else f"health.{word}")

    def board(self, state: State[S, B]) -> Sequence[Part]:
        return ()

    def reading(self, fighter: Fighter[S], gauge: str) -> Text | None:
        """What to show in place of a gauge's bar and its `2/5`, where those would mislead."""
        return None

    # Telling. These are called for a table's readers alone, with the state in which the event happened.

    def tale(self, event: Event, state: State[S, B]) -> Sequence[Text]:
        """The event as a sentence or two, with its result. With none, its text and its lines are read.

        A key under `tale.` may have variants, `KEY.2` and so on. Leave the engine's events to `super()`.
        """
        key, word = event.text.key, event.text.key.rpartition(".")[2]
        if key in _ENTRANCES:
            return (core(f"tale.{word}", newcomer=event.text.param("fighter")),)
        if key in _EXITS and self.genre(state.options) == "fight":
            return (core(f"tale.{word}", fighter=event.text.param("fighter")),)
        return ()

    def remarks(self, rolled: Rolled, state: State[S, B]) -> Sequence[Text]:
        """What to say beside a roll, to those who see its dice: passed or failed, and why such a die."""
        return ()

    # Looking ahead.

    @abstractmethod
    def exchange(
        self, fight: Fight[S, B], fighter_id: str, answer: Answer, against: str | None
    ) -> Script[Edge | None]:
        """Play one exchange alone, through the same scripts as a round, on a state that is thrown away.

        `answer` is his, to the open prompt; his target answers with the action `against`, or plainly. Return
        how it went for him, or None if such an answer is no contest. Damage is read from the events' harms.
        """

    def trial(self, table: str, entry: str) -> Trial | None:
        """Where to show a GM the odds of that entry of his house rules, if it is the action of that id."""
        return None

    def advantage(self, state: State[S, B], fighter: Fighter[S]) -> float:
        """What he has beyond his vitality, on the same scale: a loaded gun, a bind under way."""
        return 0.0

    def maimed(self, fighter: Fighter[S]) -> bool:
        """Whether he is harmed for good. By default, by a condition whose `injury` is `maiming`."""
        held = fighter.conditions
        return bool(held) and any(each.severity == "maiming" for each in self.conditions() if each.id in held)

    def imagine(self, state: State[S, B], knower: str | None, below: Callable[[int], int]) -> State[S, B]:
        """A state that `knower` cannot tell from this one, with all that is secret from him dealt anew.

        The result must rest on what he knows and on `below` alone, which gives a random number under its
        argument. Only games with hands or piles need this; veiled sheets are the engine's business.
        """
        return state
