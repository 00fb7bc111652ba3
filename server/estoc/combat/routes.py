"""Where a fighter means to go, and the cells by which he would get there."""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple

from estoc.combat.paces import RUN, TO, Footwork, reach_of
from estoc.combat.space import AnyState, cell_of, cells_in_reach, foes_beside, in_reach
from estoc.combat.targets import nearest_foe
from estoc.engine.prompts import TARGET, Answer
from estoc.engine.state import Fighter
from estoc.terrain.grid import Cell
from estoc.terrain.ground import Ground
from estoc.terrain.walls import OPENING


class Route(NamedTuple):
    """Lengths are in metres. He makes for `cell`, or follows `quarry`; with neither, for the nearest exit."""

    kind: Literal["walk", "run", "attack", "flee", "step_back"]
    budget: float
    speed: float
    """All move at their running pace. Whoever has an action to make only stops sooner."""
    cell: Cell | None = None
    quarry: str | None = None
    reach: float = 0
    walk: float = 0
    """For an attack: beyond this he has run, and strikes no blow."""


def route_for(game: Footwork, state: AnyState, who: str, answer: Answer) -> Route | None:
    """None if that answer leaves him where he stands."""
    fighter, action, target = state.fighters[who], game.action(answer.action), answer.params.get(TARGET)
    paces = game.paces_of(fighter)
    if not (fighter.active and paces.run):
        return None
    beside = foes_beside(state, fighter) if fighter.visibility != "hidden" else ()
    if action.intent == "flee" or fighter.flight == "routed":
        # In a melee, his game's own rule of flight comes first, unless he has only just been routed.
        return None if beside and action.intent == "flee" else flight_route(game, fighter)
    held = bool(beside) and not game.may_walk_off
    if TO in answer.params:
        running = action is RUN
        route = Route("run" if running else "walk", paces.run if running else paces.walk, paces.run)
        return None if held or answer.params[TO] == fighter.at else route._replace(cell=answer.params[TO])
    if action is RUN:
        target = target or nearest_foe(state, fighter, [foe.id for foe in state.opponents(who)])
        route = Route("run", paces.run, paces.run, quarry=target)
    elif reach_of(action, aimed=target is not None) == "melee":
        route = Route("attack", paces.run, paces.run, None, target, game.long_reach(fighter), paces.walk)
    else:
        return None
    if target is None or not state.fighters[target].active:
        return None
    # He follows a foe who walks off, unless another holds him back.
    stays = beside and beside != (target,) and (held or in_reach(state, who, target, route.reach))
    return None if stays else route


def flight_route(game: Footwork, fighter: Fighter[Any], spent: float = 0) -> Route:
    run = game.paces_of(fighter).run
    return Route("flee", max(0, run - spent), run or 1)


def open_path(
    ground: Ground, start: Cell, goals: Collection[Cell], taken: Collection[Cell], foes: frozenset[Cell]
) -> list[Cell] | None:
    """The shortest way round his foes to one of the goals on which nobody else stands."""
    free = frozenset(goals).difference([cell for cell in taken if cell != start])
    return ground.ways.path(start, free, foes)


def path_for(
    ground: Ground,
    route: Route,
    start: Cell,
    quarry: Cell | None,
    taken: Collection[Cell],
    foes: frozenset[Cell],
) -> list[Cell]:
    """Where bodies close every way, it is the way that he would take without them: he goes as far as he can.

    A pursuer's path ends on his quarry's own cell, so that he opens a door that is left between them.
    """
    ways = ground.ways
    if route.cell is not None:
        goal = frozenset([route.cell])
        return ways.path(start, goal, foes) or ways.path(start, goal) or []
    if quarry is None:
        if ways.region(start) not in ways.regions(ground.plan.exits):
            return []
        path = open_path(ground, start, ground.plan.exits, taken, foes)
        return path if path is not None else ways.path(start, ground.plan.exits) or []
    if ways.region(start) != ways.region(quarry):
        return []
    path = _approach(ground, start, quarry, route.reach, taken, foes)
    if path is None:
        path = _approach(ground, start, quarry, route.reach, (), frozenset())
    return [*(path or ()), quarry]


def _approach(
    ground: Ground, start: Cell, quarry: Cell, reach: float, taken: Collection[Cell], foes: frozenset[Cell]
) -> list[Cell] | None:
    """To a free cell from which he can strike. Where a door must be opened first, that counts too."""
    ways, held = ground.ways, {cell for cell in taken if cell != start}
    striking = cells_in_reach(ground, quarry, reach) - held
    by_a_door = frozenset(ways.steps(quarry)) - striking - held
    if by_a_door and ways.cost(start, by_a_door, foes) + OPENING < ways.cost(start, striking, foes):
        return ways.path(start, by_a_door, foes)
    return ways.path(start, striking, foes)


def foes_left(state: AnyState, who: str, route: Route) -> list[str]:
    """Those beside him out of whose reach that route would take him."""
    assert state.map is not None
    fighter, ground = state.fighters[who], state.map
    beside = foes_beside(state, fighter) if fighter.visibility != "hidden" else ()
    if not beside or route.quarry in beside or route.kind == "flee":
        return []
    seen = [each for each in state.active() if each.visibility != "hidden"]
    foes = frozenset([cell_of(each) for each in seen if each.side != fighter.side])
    quarry = state.fighters[route.quarry].at if route.quarry else None
    path = path_for(ground, route, cell_of(fighter), quarry, {cell_of(each) for each in seen}, foes)
    walked = path[: next((index for index, cell in enumerate(path) if cell in foes), len(path))]
    return [foe for foe in beside if not ground.ways.beside(cell_of(state.fighters[foe])).issuperset(walked)]
