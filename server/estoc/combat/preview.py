"""What a fighter could do on the map, and what an answer would make him do if everybody else stood still."""

import math
from typing import Literal, NamedTuple

from estoc.combat.move_events import move_text
from estoc.combat.movement import work_out
from estoc.combat.moving import parting_blows
from estoc.combat.paces import RUN, Footwork
from estoc.combat.routes import route_for
from estoc.combat.space import AnyState, cell_of, cells_in_reach, foes_cells, has_cover, in_reach, in_sight
from estoc.combat.visibility import in_view
from estoc.engine.prompts import Answer, Menu
from estoc.engine.text import Text, Who, map_text
from estoc.terrain.grid import Cell

Approach = Literal["beside", "walk", "run", "far", "none"]


class FoeSeen(NamedTuple):
    metres: float
    approach: Approach
    sight: bool
    cover: bool


class Surroundings(NamedTuple):
    walk: list[Cell]
    run: list[Cell]
    """Beyond those of `walk`."""
    foes: dict[str, FoeSeen]


class PlannedMove(NamedTuple):
    path: list[Cell]
    runs: bool
    """He would make no other action."""
    notes: list[Text]


def surroundings(game: Footwork, state: AnyState, who: str, menu: Menu) -> Surroundings:
    assert state.map is not None
    ground, fighter = state.map, state.fighters[who]
    ways, start, paces, run = ground.ways, cell_of(fighter), game.paces_of(fighter), menu.find(RUN.id)
    budget = paces.run / ground.plan.cell if run and not run.barred else 0
    taken = {cell_of(each) for each in in_view(state)} | {start}
    reached = ways.within(start, budget, foes_cells(state, fighter))
    metres = {cell: cost * ground.plan.cell - 1e-6 for cell, cost in reached.items() if cell not in taken}

    def approach(foe: str, there: Cell) -> Approach:
        if in_reach(state, who, foe, game.long_reach(fighter)):
            return "beside"
        if ways.region(there) != ways.region(start):
            return "none"
        striking = cells_in_reach(ground, there, game.long_reach(fighter))
        # From any other of his neighbours, there is a door to open first.
        costs = [
            metres.get(cell, 0 if cell == start else math.inf) + ground.plan.cell * (cell not in striking)
            for cell in striking.union(ways.steps(there))
        ]
        nearest = min(costs, default=math.inf)
        return "walk" if nearest <= paces.walk else "run" if nearest <= paces.run else "far"

    foes = {}
    for foe in state.opponents(who):
        sight, distance = in_sight(state, who, foe.id), round(ground.metres(start, cell_of(foe)), 1)
        cover = sight and has_cover(state, who, foe.id)
        foes[foe.id] = FoeSeen(distance, approach(foe.id, cell_of(foe)), sight, cover)
    walk = [cell for cell, cost in metres.items() if cost <= paces.walk]
    return Surroundings(walk, [cell for cell, cost in metres.items() if cost > paces.walk], foes)


def planned_move(game: Footwork, state: AnyState, who: str, answer: Answer) -> PlannedMove | None:
    """None if he would stay where he is. It is worked out as if nobody else were hidden on the map."""
    seen = {each.id for each in in_view(state)} | {who}
    fighters = {
        key: each if key in seen else each._replace(status="removed") for key, each in state.fighters.items()
    }
    state = state._replace(fighters=fighters)
    if (route := route_for(game, state, who, answer)) is None:
        return None
    movement = work_out(state, {who: route}, game.can_strike)
    mover = movement.movers[who]
    if len(mover.trail) < 2:
        return None
    notes = [move_text(movement.ground, mover)]
    if strikers := tuple([Who(foe) for foe, _ in parting_blows(game, state, {who: route})]):
        notes.append(map_text("note.parting_blow", fighters=strikers))
    if stoppers := mover.stoppers:
        notes.append(map_text("line.stopped", fighters=tuple(map(Who, stoppers))))
    return PlannedMove(mover.trail, mover.ran, notes)
