"""Running away. With no map a fugitive is gone at once. On one, he must reach an exit or lose pursuit."""

from collections.abc import Iterable
from typing import Any

from estoc.combat.move_events import carry_out
from estoc.combat.paces import Footwork
from estoc.combat.routes import flight_route, open_path
from estoc.combat.space import AnyState, cell_of, foes_cells, in_sight
from estoc.engine.fight import Fight
from estoc.engine.state import Fighter
from estoc.engine.text import Who, map_text

AnyFight = Fight[Any, Any]


def take_flight(fight: AnyFight, fighter_id: str, *, routed: bool = False) -> None:
    """He is free of the melee. On a map he then runs, when the game calls `run_away`.

    Somebody who is `routed` cannot change his mind.
    """
    if fight.state.ground is None:
        fight.set_status(fighter_id, "fled")
    elif fight[fighter_id].flight != "routed":
        fight.update(fighter_id, flight="routed" if routed else "chosen")


def run_away(game: Footwork, fight: AnyFight, among: Iterable[str]) -> None:
    fugitives = [
        each
        for each in map(fight.__getitem__, among)
        if each.flight and each.active and game.paces_of(each).run
    ]
    if not fugitives:
        return
    carry_out(game, fight, {each.id: flight_route(game, each, each.moved) for each in fugitives})
    for who in [each.id for each in fugitives if fight[each.id].active]:
        state, fighter = fight.state, fight[who]
        if not has_way_out(state, fighter) or not (fighter.moved or _has_open_way_out(state, fighter)):
            fight.set_status(who, "surrendered", map_text("event.cornered", fighter=Who(who)))
        elif not any(_is_after(game, state, foe, fighter) for foe in state.opponents(who)):
            fight.set_status(who, "fled", map_text("event.fled.unseen", fighter=Who(who)))


def has_way_out(state: AnyState, fighter: Fighter[Any]) -> bool:
    """Whether the walls leave him one, whoever stands in it."""
    assert state.map is not None
    ways = state.map.ways
    return ways.region(cell_of(fighter)) in ways.regions(state.map.plan.exits)


def _has_open_way_out(state: AnyState, fighter: Fighter[Any]) -> bool:
    assert state.map is not None
    return (
        open_path(state.map, cell_of(fighter), state.map.plan.exits, (), foes_cells(state, fighter))
        is not None
    )


def _is_after(game: Footwork, state: AnyState, foe: Fighter[Any], fugitive: Fighter[Any]) -> bool:
    """Whether that foe sees him, or could come beside him in one run."""
    assert state.map is not None
    if in_sight(state, foe.id, fugitive.id):
        return True
    ways = state.map.ways
    reached = ways.within(cell_of(foe), game.paces_of(foe).run / state.map.plan.cell)
    return not reached.keys().isdisjoint(ways.steps(cell_of(fugitive)))
