"""What a menu offers a pilot, sorted by what orders need: a blow, a shot, a reload, a wait, a flight."""

from functools import lru_cache
from typing import NamedTuple

from estoc.combat.paces import RUN, TO, reach_of
from estoc.engine import Answer, Menu, Option
from estoc.engine.open_prompt import LURK
from estoc.tactics.answers import target_field, variants
from estoc.terrain.grid import Cell

RELOAD = "recharger"
"""The id by which pilots know the action that loads a gun."""


class Means(NamedTuple):
    """The legal options. `usual` is that of the default answer."""

    menu: Menu
    usual: Option
    blows: tuple[Option, ...]
    """The usual one first, then attacks, then what prepares one."""
    shot: Option | None
    reload: Option | None
    wait: Option | None
    flee: Option | None
    run: Option | None

    @property
    def prepares(self) -> bool:
        """Whether he must first see to his weapon: pick it up, or draw another."""
        action = self.usual.action
        return action.intent == "prepare" and action.id != RELOAD and not target_field(self.usual)

    @property
    def shoots_by_choice(self) -> bool:
        return self.usual.action.reach == "shot"

    def blow(self, target: str) -> Answer | None:
        return next(filter(None, (self.answer(option, target) for option in self.blows)), None)

    def answer(self, option: Option | None, target: str | None = None) -> Answer | None:
        """The plainest answer with that option. None if it cannot be aimed at him."""
        return _plainest(self.menu, option.action.id, target) if option else None

    def going(self, answer: Answer, cell: Cell | None) -> Answer:
        """With that destination, if the action allows a move."""
        option = self.menu.find(answer.action)
        moves = cell is not None and option is not None and option.field(TO) is not None
        return Answer(answer.action, {**answer.params, TO: cell}) if moves else answer


@lru_cache(maxsize=1024)
def means_of(menu: Menu) -> Means:
    legal, usual = menu.legal, menu.find(menu.default.action)
    assert usual is not None

    def first(intent: str) -> Option | None:
        return next((each for each in legal if each.action.intent == intent and _is_plain(each)), None)

    blows = [each for each in legal if each.action.intent in ("attack", "prepare") and _is_melee(each)]
    blows.sort(key=lambda each: (each is not usual, each.action.intent != "attack"))
    by_id = {each.action.id: each for each in legal}
    shot = next((each for each in legal if each.action.reach == "shot"), None)
    wait = by_id.get(LURK.action.id) or first("wait")
    return Means(menu, usual, tuple(blows), shot, by_id.get(RELOAD), wait, first("flee"), by_id.get(RUN.id))


def _is_melee(option: Option) -> bool:
    return reach_of(option.action, aimed=target_field(option) is not None) == "melee"


def _is_plain(option: Option) -> bool:
    """A wait that names somebody puts his action off, and is not one."""
    return option.action.intent != "wait" or target_field(option) is None


@lru_cache(maxsize=4096)
def _plainest(menu: Menu, action: str, target: str | None) -> Answer | None:
    option = menu.find(action)
    assert option is not None
    return next(variants(option, target, menu.default.params if action == menu.default.action else {}), None)
