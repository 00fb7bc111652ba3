"""The base of a game in which fighters declare an action, and fight hand to hand or shoot."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from estoc.combat.engagement import engaged_with
from estoc.engine.fight import Fight, Script
from estoc.engine.prompts import Answer, Ask, Menu
from estoc.engine.ruleset import D, Ruleset
from estoc.engine.state import B, Fighter, S, State
from estoc.engine.text import Text

Situation = TypeVar("Situation", bound=Hashable)


class MeleeRuleset(Ruleset[D, S, B]):
    @abstractmethod
    def menu(self, state: State[S, B], fighter_id: str) -> Menu:
        """What he may declare. It is a pure function of the state."""

    def declare(
        self, fight: Fight[S, B], text: Text, among: Iterable[str] | None = None
    ) -> Script[dict[str, Answer]]:
        """Ask these fighters, or all who are active, for their actions."""
        who = tuple([fighter.id for fighter in fight.state.active()] if among is None else among)
        return fight.ask(Ask("declaration", text, who, self.menu))

    def engaged(self, state: State[S, B], fighter: Fighter[S]) -> Sequence[str]:
        return engaged_with(state, fighter)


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
