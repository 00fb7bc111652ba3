"""Makes moves happen in a fight, and tells them."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from estoc.combat.engagement import MeleeStance, engaged_with
from estoc.combat.movement import Movement, Mover, work_out
from estoc.combat.paces import RUN, Footwork
from estoc.combat.routes import Route
from estoc.combat.space import cell_of
from estoc.engine.events import Event
from estoc.engine.fight import Fight
from estoc.engine.lineup import bring_out
from estoc.engine.text import Text, Who, map_text
from estoc.terrain.ground import Ground

AnyFight = Fight[Any, Any]

_BY_AN_OPENING = 1.0
"""An exit this near a window or a door, in cells, is a way out through it."""


def carry_out(game: Footwork, fight: AnyFight, routes: Mapping[str, Route]) -> dict[str, Mover]:
    """Move them all at once. Returns how it went for each."""
    movement = work_out(fight.state, routes, game.can_strike)
    movers = [mover for mover in movement.movers.values() if mover.spent]
    for who in movement.betrayed:
        bring_out(fight, who)
    for door, who in movement.opened:
        assert fight.state.map is not None
        fight.state = fight.state._replace(map=fight.state.map.with_doors({door: "open"}))
        fight.emit(Event("door", map_text("event.opens", fighter=Who(who)), actor=who, door=door))
    unseen = [mover for mover in movers if fight[mover.id].visibility == "hidden"]
    seen = list(_in_order([mover for mover in movers if mover not in unseen]))
    for mover in (*unseen, *seen):
        _tell_move(fight, movement.ground, mover)
    for who in movement.found:
        bring_out(fight, who)
    for mover in movement.movers.values():
        if mover.escaped:
            fight.set_status(mover.id, "fled", _way_out(movement.ground, mover) if fight.narrates else None)
    if fight.narrates:
        _tell_held_doors(fight, movement, seen)
    _remember_engagements(fight, [mover.id for mover in sorted(seen, key=lambda each: each.clock)])
    return movement.movers


def move_text(ground: Ground, mover: Mover) -> Text:
    route, metres = mover.route, round(sum(ground.metres(*step) for step in pairwise(mover.trail)), 1)
    if route.quarry is None:
        return map_text(f"event.{route.kind}", fighter=Who(mover.id), metres=metres)
    key = "run_at" if route.kind == "run" else "too_far" if mover.ran else "attack"
    return map_text(f"event.{key}", fighter=Who(mover.id), target=Who(route.quarry), metres=metres)


def _in_order(movers: list[Mover]) -> Iterator[Mover]:
    """As they finished, except that whoever leaves a cell comes before the one who takes it."""
    waiting = sorted(movers, key=lambda mover: mover.clock)
    while waiting:
        starts = {mover.trail[0]: mover for mover in waiting}
        first = next((mover for mover in waiting if starts.get(mover.trail[-1], mover) is mover), waiting[0])
        waiting = [mover for mover in waiting if mover is not first]
        yield first


def _tell_move(fight: AnyFight, ground: Ground, mover: Mover) -> None:
    who, route = mover.id, mover.route
    moved = round(fight[who].moved + mover.spent, 6)
    fight.update(who, at=mover.trail[-1], moved=moved, ran=fight[who].ran or mover.ran)
    if len(mover.trail) < 2 or not fight.narrates:
        return
    stoppers = tuple([Who(foe) for foe in mover.stoppers if fight[foe].visibility != "hidden"])
    lines = (map_text("line.stopped", fighters=stoppers),) if stoppers else ()
    action = RUN.label if mover.ran else None
    event = Event("move", move_text(ground, mover), lines, actor=who, target=route.quarry, action=action)
    fight.emit(event._replace(path=tuple(mover.trail)))


def _way_out(ground: Ground, mover: Mover) -> Text:
    walls = ground.plan.walls

    def is_an_opening(wall: int) -> bool:
        return walls[wall].kind in ("window", "door") and wall not in ground.barred

    opening = ground.plan.geometry.nearest(mover.trail[-1], _BY_AN_OPENING, is_an_opening)
    kind = "exit" if opening is None else walls[opening].kind
    return map_text(f"event.fled.{kind}", fighter=Who(mover.id))


def _tell_held_doors(fight: AnyFight, movement: Movement, movers: list[Mover]) -> None:
    """Somebody holds a door if he stood still, and a foe has been stopped on its other side."""
    for mover in movers:
        for foe in mover.stopped_by:
            step = movement.ground.ways.steps(mover.trail[-1]).get(cell_of(fight[foe]))
            if step and step.doorway and not fight[foe].moved:
                text = map_text("event.holds_door", fighter=Who(foe), target=Who(mover.id))
                fight.emit(Event("note", text, actor=foe, target=mover.id))


def _remember_engagements(fight: AnyFight, arrivals: list[str]) -> None:
    """Bring each stance in line with the map, with his foes in the order in which they came."""
    for fighter in fight.state.active():
        if isinstance(stance := fighter.stance, MeleeStance):
            beside = engaged_with(fight.state, fighter)
            if beside == stance.engaged and set(stance.close).issubset(beside):
                continue
            still_there = [foe for foe in beside if foe not in arrivals]
            engaged = dict.fromkeys([*stance.engaged, *still_there, *arrivals])
            close = tuple([foe for foe in stance.close if foe in beside])
            fight.update_stance(
                fighter.id, engaged=tuple([foe for foe in engaged if foe in beside]), close=close
            )
