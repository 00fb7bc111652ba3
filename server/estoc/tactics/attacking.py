"""How a pilot attacks on a map: whom, by what way, and whether he shoots first."""

from collections.abc import Mapping
from typing import Any

from estoc.combat.paces import RUN
from estoc.combat.space import cell_of
from estoc.engine import Answer, Fighter, Text
from estoc.engine.prompts import TARGET
from estoc.tactics import posts
from estoc.tactics.assault import Attacker, Field, Place, places
from estoc.tactics.bearings import Bearings, Course, because
from estoc.tactics.spreading import quarry_of
from estoc.terrain.grid import Cell

_IN_THE_QUEUE = 2.3
"""Within so many cells of a foe beside whom there is no room, he waits his turn."""


def attack(bearings: Bearings) -> Course:
    game, state, means = bearings.game, bearings.state, bearings.means
    quarry = quarry_of(game, state, bearings.me)
    if bearings.at_hand:
        return fight(bearings, (quarry,) if quarry in bearings.at_hand else bearings.at_hand)
    if not bearings.foes:
        return bearings.wait(because("nobody"))
    if means.shoots_by_choice and (course := shoot(bearings, quarry)):
        return course
    plan = places(_field(bearings))
    place = plan.get(bearings.me.id)
    if place is None:
        return from_afar(bearings) or bearings.wait(because("no_way"))
    foe = bearings.foes[place.foe]
    if place.cell is None:
        return _queue(bearings, foe)
    if bearings.sharp and (course := _first_blow(bearings, plan)):
        return course
    far_round = place.goes_round and place.cost > bearings.walk()
    if far_round and (course := bearings.go([place.cell], because("goes_round", target=foe.id))):
        return course
    key = "named" if foe.id == quarry else "spreads" if place.spreads else "goes_for"
    if foe.id != quarry and _has_empty_gun(bearings, foe):
        key = "reloading"
    return close_on(bearings, foe, because("goes_round" if place.goes_round else key, target=foe.id), place)


def fight(bearings: Bearings, targets: tuple[str, ...], *, stands: bool = False) -> Course:
    """Against those at hand. One who `stands` does not follow a foe who walks off, nor give ground."""
    means = bearings.means
    answer, target = means.menu.default, means.menu.default.params.get(TARGET)
    if target not in targets:
        target = targets[0]
        if means.usual in means.blows or means.usual.action.intent == "attack":
            answer = means.answer(means.usual, target) or means.blow(target) or answer
    if stands and bearings.game.may_walk_off:
        answer = means.going(answer, bearings.at)
    return Course(answer, because("fights", target=target), targets, may_defend=not stands)


def close_on(bearings: Bearings, foe: Fighter[Any], reason: Text, place: Place | None = None) -> Course:
    """The rules take an attack to its target, so it names a cell only where the very cell matters."""
    means = bearings.means
    if means.prepares:
        return Course(means.menu.default, reason)
    if (blow := means.blow(foe.id)) is None:
        return Course(Answer(RUN.id, {TARGET: foe.id}), reason) if means.run else bearings.wait(reason)
    if place is None or place.cell is None or place.cost > bearings.walk():
        return Course(blow, reason)
    stays_put = bearings.game.engaged(bearings.state, foe)
    cell_matters = place.goes_round or (stays_put and _shooters(bearings))
    if cell_matters and place.cell in bearings.ground.ways.beside(place.foe):
        blow = means.going(blow, place.cell)
    return Course(blow, reason, (foe.id,))


def shoot(bearings: Bearings, quarry: str | None = None, *, may_move: bool = True) -> Course | None:
    """At the foe whom nothing screens. If friends screen them all, he first steps aside, once."""
    means = bearings.means
    cells = [cell for cell in bearings.nearest_foes if means.answer(means.shot, bearings.foes[cell].id)]
    cells = [cell for cell in cells if bearings.foes[cell].id == quarry] or cells
    if not cells:
        return None
    clear = next((cell for cell in cells if posts.has_clear_shot(bearings, bearings.at, cell)), None)
    target = bearings.foes[clear or cells[0]].id
    if clear is None and may_move and not bearings.me.moved:
        post = posts.firing_post(bearings, bearings.walk())
        if post and (course := bearings.go([post], because("line_of_fire", target=target))):
            return course
    answer = means.answer(means.shot, target)
    return answer and Course(answer, because("shoots", target=target))


def from_afar(bearings: Bearings) -> Course | None:
    """What a gun can do: shoot, reload, or find a line of fire."""
    means, nearest = bearings.means, bearings.foes[bearings.nearest_foes[0]]
    if course := shoot(bearings):
        return course
    if bearings.loaded:
        post = posts.firing_post(bearings, bearings.run())
        return post and bearings.go([post], because("line_of_fire", target=nearest.id))
    reload = means.answer(means.reload)
    return reload and Course(reload, because("reloads"))


def stand_ready(bearings: Bearings, foe: Fighter[Any], reason: Text) -> Course | None:
    """A blow declared on the spot falls on whoever comes. None where foes move at their own turn."""
    blow = None if bearings.means.prepares else bearings.means.blow(foe.id)
    if blow and bearings.at_once:
        return Course(bearings.means.going(blow, bearings.at), reason)
    return None


def _first_blow(bearings: Bearings, plan: Mapping[str, Place]) -> Course | None:
    """Whoever runs into a melee strikes no blow, so a sharp pilot lets a foe who is coming do the running."""
    game, state, means = bearings.game, bearings.state, bearings.means
    foe = bearings.foes[bearings.nearest_foes[0]]
    # Once a friend is fighting, or is about to, he does not leave him to it.
    has_begun = any(game.engaged(state, each) for each in bearings.friends) or (
        not bearings.at_once and any(each.cost <= bearings.walk() for each in plan.values())
    )
    may_wait = not (has_begun or means.prepares or _is_under_fire(bearings))
    if plan[bearings.me.id].cost <= bearings.walk():
        if may_wait and foe.ran and (course := _give_ground(bearings, foe)):
            return course
        course = shoot(bearings, may_move=False)
        return course and course._replace(targets=(course.answer.params[TARGET],))
    if not (may_wait and (foe.moved > 0 or state.round == 1)):
        return shoot(bearings, may_move=False)
    reason = because("receives", target=foe.id)
    if oncoming := bearings.oncoming():
        course = shoot(bearings, may_move=False) or stand_ready(bearings, oncoming, reason)
        return course or bearings.wait(reason)
    # Next round a shot would cost him his blow at one who arrives running.
    is_last_chance = bearings.gap(cell_of(foe)) <= 2 * bearings.run(foe)
    return (is_last_chance and shoot(bearings, may_move=False)) or bearings.wait(reason)


def _give_ground(bearings: Bearings, foe: Fighter[Any]) -> Course | None:
    """From a foe whose run has ended just short of him. It is only worth it where both move at once."""
    blow = bearings.means.blow(foe.id) if bearings.at_once else None
    cell = blow and posts.out_of_a_walk(bearings)
    if blow is None or not cell:
        return None
    return Course(bearings.means.going(blow, cell), because("gives_ground", target=foe.id))


def _queue(bearings: Bearings, foe: Fighter[Any]) -> Course:
    reason = because("queues", target=foe.id)
    if course := shoot(bearings, may_move=False):
        return course
    if bearings.gap(cell_of(foe)) + 1 <= _IN_THE_QUEUE and bearings.game.engaged(bearings.state, foe):
        return bearings.wait(reason)
    return close_on(bearings, foe, reason)


def _field(bearings: Bearings) -> Field:
    game, state, ways = bearings.game, bearings.state, bearings.ground.ways
    shooters, attackers = _shooters(bearings), []
    for each in bearings.friends:
        at = cell_of(each)
        attacks = each.orders is None or each.orders.kind in ("attack", "gang_up")
        is_free = attacks and not each.flight and at not in shooters
        if each is bearings.me or (is_free and bearings.blocked.isdisjoint(ways.beside(at))):
            quarry = quarry_of(game, state, each)
            attackers.append(
                Attacker(each.id, at, bearings.walk(each), state.fighters[quarry].at if quarry else None)
            )
    return Field(
        bearings.ground,
        tuple(bearings.foes),
        tuple([cell_of(each) for each in bearings.friends]),
        tuple(attackers),
        frozenset([cell for cell, foe in bearings.foes.items() if _has_empty_gun(bearings, foe)]),
        shooters,
    )


def _shooters(bearings: Bearings) -> tuple[Cell, ...]:
    """Friends who mean to shoot."""
    return tuple(
        [
            cell_of(each)
            for each in bearings.friends
            if (each.orders and each.orders.kind == "skirmish")
            or (bearings.has_shots and bearings.means_of(each).shoots_by_choice)
        ]
    )


def _has_empty_gun(bearings: Bearings, foe: Fighter[Any]) -> bool:
    """Of a veiled foe he knows no such thing."""
    return (
        bearings.has_shots
        and foe.visibility == "open"
        and bearings.means_of(foe).reload is not None
        and not bearings.means_of(foe).shot
    )


def _is_under_fire(bearings: Bearings) -> bool:
    return bearings.has_shots and any(
        foe.visibility == "open" and bearings.means_of(foe).shoots_by_choice and not foe.moved
        for foe in bearings.foes.values()
    )
