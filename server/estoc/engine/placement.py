"""Puts fighters on the map: at the start, as they arrive, and when a ruling leaves one where he cannot be."""

import math
from collections.abc import Collection, Iterable
from typing import Any

from estoc.engine.events import Event
from estoc.engine.fight import Fight
from estoc.engine.map_spec import cell_name, check_cell
from estoc.engine.refusal import Refusal
from estoc.engine.state import Fighter, State
from estoc.engine.text import Who, map_text
from estoc.terrain.grid import Cell
from estoc.terrain.ground import Ground

AnyFight = Fight[Any, Any]


def map_of(state: State[Any, Any]) -> Ground:
    if state.map is None:
        raise Refusal("invalid", map_text("error.no_map"))
    return state.map


def put_at(fight: AnyFight, who: str, cell: Cell) -> None:
    """On that very cell, or not at all."""
    check_cell(map_of(fight.state), cell)
    for other in fight.state.active():
        if other.at == cell and other.id != who and fight[who].active:
            raise Refusal("invalid", map_text("error.taken", cell=cell_name(cell), name=other.name))
    fight.update(who, at=cell)


def rallying_point(state: State[Any, Any], fighter: Fighter[Any]) -> Cell | None:
    """The cell round which he is to stand: his own, or else a comrade's. None if he needs none."""
    if fighter.at is not None:
        check_cell(map_of(state), fighter.at)
        return fighter.at
    if state.ground is None:
        return None
    comrades = [each for each in state.fighters.values() if each.side == fighter.side and each.at]
    # Beside a hidden comrade, he would show where that one is.
    comrades = [each for each in comrades if each.visibility != "hidden" or fighter.visibility == "hidden"]
    if not comrades:
        raise Refusal("invalid", map_text("error.no_cell", name=fighter.name))
    return min(comrades, key=lambda each: not each.active).at


def put_near(fight: AnyFight, who: str, cell: Cell) -> None:
    """On the nearest free cell. A hidden fighter makes way for one who is seen, lest a gap betray him."""
    others = [each for each in fight.state.active() if each.id != who and each.at]
    lurking = {each.at: each.id for each in others if each.visibility == "hidden"}
    gives_way = lurking if fight[who].visibility != "hidden" else {}
    free = _nearest_free(map_of(fight.state), cell, {each.at for each in others if each.at not in gives_way})
    if free is None:
        raise Refusal("invalid", map_text("error.full"))
    fight.update(who, at=free)
    if free in gives_way:
        put_near(fight, gives_way[free], free)


def check_space(state: State[Any, Any], newcomers: int) -> None:
    if state.map and len(state.active()) + newcomers > state.map.plan.geometry.standable.sum():
        raise Refusal("invalid", map_text("error.full"))


def make_room(fight: AnyFight, fighters: Iterable[str]) -> None:
    """Move aside those of them who stand in a wall, or on another's cell."""
    for who in fighters:
        if fight.state.map and fight[who].active and (cell := fight[who].at):
            put_near(fight, who, cell)


def warn_of_the_walled_in(fight: AnyFight) -> None:
    """Tell the GM of those from whom no way leads to a foe, even through doors that he could unlock."""
    if (ground := fight.state.ground) is None:
        return
    ways, fighters = ground._replace(barred=frozenset()).ways, fight.state.active()
    regions = {each.id: ways.region(each.at) for each in fighters if each.at}
    for fighter in fighters:
        foes = {regions[other.id] for other in fighters if other.side != fighter.side}
        if foes and regions[fighter.id] not in foes:
            fight.emit(Event("note", map_text("warning.walled_in", fighter=Who(fighter.id)), gm_only=True))


def _nearest_free(ground: Ground, cell: Cell, taken: Collection[Cell | None]) -> Cell | None:
    """In the same room if there is space, and else beyond its walls."""
    if ground.can_stand(cell):
        if cell not in taken:
            return cell
        shut = ground._replace(barred=frozenset(ground.plan.doors) - ground.opened)
        for budget in (4, math.inf):
            if free := next((each for each in shut.ways.within(cell, budget) if each not in taken), None):
                return free
    nearest = ground.plan.geometry.standable_near(cell, len(taken) + 1)
    return next((each for each in nearest if each not in taken), None)
