"""The base of a game in which fighters declare an action, and fight hand to hand or shoot."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import Any, ClassVar, NamedTuple, TypeVar

from estoc.combat import flight, moving
from estoc.combat.engagement import engaged_with
from estoc.combat.map_menus import menu_on_map, why_not_there
from estoc.combat.paces import RUN, Paces
from estoc.combat.stunts import MeleeStunts
from estoc.engine.events import Event
from estoc.engine.fields import Values
from estoc.engine.fight import Fight, Script
from estoc.engine.prompts import Action, Answer, Ask, Menu
from estoc.engine.ruleset import D, Edge, Ruleset
from estoc.engine.state import B, Fighter, S, State
from estoc.engine.stunt_rules import StuntRules
from estoc.engine.text import Text, Who, core

Situation = TypeVar("Situation", bound=Hashable)
_CHOICES = core("reveal")


class Fray(NamedTuple):
    """The round in which an exchange takes place, as odds expect it to go."""

    start: State[Any, Any]
    """Before anybody moved."""
    declared: Mapping[str, Answer]
    """By the fighter, and by all who go for him."""
    others: Mapping[str, Answer]
    """What is left of it after the move, for the foes besides his target, and for a target who has run."""


class MeleeRuleset(Ruleset[D, S, B]):
    """To be played on a map, a game states its `paces`, and calls `move` before its blows."""

    stunt_rules: ClassVar[type[StuntRules]] = MeleeStunts
    paces: Paces | None = None
    may_walk_off = False
    """Whether one may walk out of a melee, at the price of a `parting_blow`. If not, one must flee."""
    damage_rolls: tuple[str, ...] = ()
    """The purposes of rolls that give an amount of damage, on which no win rests. Odds take their mean."""

    @abstractmethod
    def menu(self, state: State[S, B], fighter_id: str) -> Menu:
        """What he may declare. It is a pure function of the state."""

    def declare(
        self, fight: Fight[S, B], text: Text, among: Iterable[str] | None = None, reveal: Text | None = None
    ) -> Script[dict[str, Answer]]:
        """Ask these fighters, or all who are active, for their actions.

        Those of all are revealed together, and so are those of a few under the heading `reveal`.
        """
        who = tuple([fighter.id for fighter in fight.state.active()] if among is None else among)
        reveal = reveal or (_CHOICES if among is None else None)
        check = partial(why_not_there, self)
        return fight.ask(Ask("declaration", text, who, self.full_menu, check=check, reveal=reveal))

    def offer(
        self,
        fight: Fight[S, B],
        kind: str,
        text: Text,
        among: Iterable[str],
        menu: Callable[[State[S, B], str], Menu | None],
    ) -> Script[dict[str, Answer]]:
        """Ask out of turn, with a part of `full_menu`. The answers may be given to `move`."""
        return fight.ask(Ask(kind, text, tuple(among), menu, True, check=partial(why_not_there, self)))

    def engaged(self, state: State[S, B], fighter: Fighter[S]) -> Sequence[str]:
        return engaged_with(state, fighter)

    def full_menu(self, state: State[S, B], fighter_id: str) -> Menu:
        """His `menu`, with what the map adds to it and bars."""
        menu = self.menu(state, fighter_id)
        return menu_on_map(self, state, fighter_id, menu) if state.ground else menu

    def exchange_in(
        self, fight: Fight[S, B], fighter_id: str, answer: Answer, against: str | None, fray: Fray
    ) -> Script[Edge | None]:
        """An `exchange` with the blows of all who go for him, for odds. By default they are left out."""
        return self.exchange(fight, fighter_id, answer, against)

    def action(self, action_id: str) -> Action:
        return self._actions_by_id[action_id]

    @cached_property
    def _actions_by_id(self) -> dict[str, Action]:
        return {RUN.id: RUN} | {action.id: action for action in self.actions()}

    # What a round calls. With no map, each does nothing.

    def move(
        self, fight: Fight[S, B], declared: Mapping[str, Answer], *, in_turn: bool = False
    ) -> Script[dict[str, Answer]]:
        """Move all who have declared, at once, and return what is left of their actions.

        A melee action that is returned is within reach of its target, who may now be whoever barred the way.
        One that got to nobody is missing, and whoever ran has the action `courir`. Where fighters act one
        after another, say `in_turn`.
        """
        if fight.state.ground is None:
            return dict(declared)
        return (yield from moving.move(self, fight, declared, self.full_menu, in_turn=in_turn))

    def step_back(self, fight: Fight[S, B], fighter_id: str, metres: float) -> None:
        """Take him out of his foes' reach, if there is room."""
        if fight.state.ground:
            moving.step_back(self, fight, fighter_id, metres)

    def run_away(self, fight: Fight[S, B], among: Iterable[str] | None = None) -> None:
        """Fugitives, or those `among` these, use what is left of their run. They may get away, or yield."""
        if fight.state.ground:
            flight.run_away(self, fight, fight.state.fighters if among is None else among)

    # What a game may add to its paces.

    def uses_map(self, options: Values) -> bool:
        return self.paces is not None

    def paces_of(self, fighter: Fighter[S]) -> Paces:
        """`STILL` for somebody who cannot move. Players see how far he goes, so it rests on no secret."""
        assert self.paces is not None
        return self.paces

    def can_strike(self, state: State[S, B], fighter: Fighter[S]) -> bool:
        """Whether he stops a foe who comes by, and strikes one who walks off."""
        return True

    def long_reach(self, fighter: Fighter[S]) -> float:
        """How many metres his blows reach, if that is beyond his neighbours."""
        return 0

    def parting_blow(self, fight: Fight[S, B], fighter_id: str, leaver: str) -> Script[None]:
        """One blow with no defence, and its consequences."""
        yield from ()


def cached_menus(build: Callable[[Situation], Menu]) -> Callable[[Situation], Menu]:
    """`build`, called once for each situation: a hashable value with all that a menu rests on.

    Situations seldom change between rounds, and a menu that is the same object is not encoded or sent again.
    """
    return lru_cache(maxsize=1024)(build)


def surrender(fight: Fight[Any, Any], declared: Mapping[str, Answer], action: str = "se_rendre") -> None:
    """Those who declared that action yield, before any roll."""
    for who, answer in declared.items():
        if answer.action == action:
            fight.set_status(who, "surrendered")


def target_is_gone(fight: Fight[Any, Any], who: str, target: str) -> bool:
    """Whether the target that he declared has left the fight. If so, say that his action is lost."""
    if fight[target].active:
        return False
    if fight[who].active:
        text = core(f"event.target_{fight[target].status}", fighter=Who(who), target=Who(target))
        fight.emit(Event("note", text, actor=who, target=target))
    return True
