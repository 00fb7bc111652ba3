"""Turns a fighter's orders into an answer, for any game. His temperament may then change how he fights."""

import math
from collections.abc import Callable

from estoc.combat import MeleeRuleset
from estoc.combat.flight import has_way_out
from estoc.combat.space import cell_of
from estoc.engine import GM, Menu, Text
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.orders import Order
from estoc.engine.run import Run
from estoc.tactics import posts
from estoc.tactics.answers import target_of
from estoc.tactics.attacking import attack, close_on, fight, from_afar, shoot, stand_ready
from estoc.tactics.bearings import Bearings, Course, because
from estoc.tactics.means import means_of
from estoc.tactics.spreading import quarry_of
from estoc.terrain.grid import Cell

DECLARATION = "declaration"


def course_for(run: Run, who: str, *, sharp: bool = False) -> Course | None:
    """None if his orders have nothing to say to the open prompt."""
    rules, state, prompt = run.rules, run.state, run.prompt
    assert prompt is not None
    if who == GM or prompt.ask.reaction:
        return None
    if not (state.ground and isinstance(rules, MeleeRuleset)):
        return _with_no_map(rules, state, who, prompt.menus[who]) if state.fighters[who].orders else None
    if prompt.ask.kind != DECLARATION:
        return None
    return course_on_map(Bearings(rules, state, who, prompt.menus, sharp=sharp))


def course_on_map(bearings: Bearings) -> Course:
    me = bearings.me
    if me.flight and bearings.means.flee:
        return Course(bearings.means.menu.default, because("flees"))
    order = me.orders
    # A cell may have been walled up since, or be on a map that the fight has left.
    if order is None or (order.cell and not bearings.ground.can_stand(order.cell)):
        return attack(bearings)
    return _ORDERS[order.kind](bearings, order)


def _hold(bearings: Bearings, order: Order) -> Course:
    if bearings.at_hand:
        return fight(bearings, bearings.at_hand, stands=True)
    place = posts.place_at_post(bearings, order.cell) if order.cell else bearings.at
    if place != bearings.at:
        if place in bearings.foes:
            foe = bearings.foes[place]
            return close_on(bearings, foe, because("goes_for", target=foe.id))
        if course := bearings.go([place], because("to_post")):
            return course
    return _keep_watch(bearings, because("holds"))


def _keep_watch(bearings: Bearings, reason: Text) -> Course:
    if bearings.me.visibility == "hidden":
        return bearings.wait(reason)
    foe = bearings.oncoming()
    course = shoot(bearings, may_move=False) or (foe and stand_ready(bearings, foe, reason))
    return course or bearings.wait(reason)


def _guard(bearings: Bearings, order: Order) -> Course:
    ward = next((each for each in bearings.friends if each.id == order.fighter), None)
    if ward is None:
        lurking = bearings.state.fighters.get(order.fighter or "")
        return _hold(bearings, Order()) if lurking and lurking.active else attack(bearings)
    threats = tuple(bearings.game.engaged(bearings.state, ward))
    if bearings.at_hand:
        near = tuple([foe for foe in bearings.at_hand if foe in threats])
        return fight(bearings, near or bearings.at_hand, stands=True)
    if threats:
        reason = because("defends", target=threats[0], ward=ward.id)
        return close_on(bearings, bearings.state.fighters[threats[0]], reason)
    ground, there = bearings.ground, cell_of(ward)
    foe = min(bearings.foes, key=lambda cell: ground.metres(there, cell), default=None)
    place = posts.place_before(bearings, there, foe or bearings.at)
    reason = because("guards", ward=ward.id)
    if place != bearings.at:
        going = because("covers", ward=ward.id, target=bearings.foes[foe].id) if foe else reason
        if course := bearings.go([place], going):
            return course
    return _keep_watch(bearings, reason)


def _skirmish(bearings: Bearings, order: Order) -> Course:
    means = bearings.means
    if bearings.at_hand or not bearings.foes:
        return attack(bearings)
    if not bearings.loaded and (reload := means.answer(means.reload)):
        cell = posts.shelter(bearings) if means.run else None
        return Course(means.going(reload, cell), because("falls_back" if cell else "reloads"))
    # He takes cover once, and only if there is time: one who always sought better would never fire.
    if bearings.loaded and not (
        bearings.me.moved or bearings.oncoming() or posts.has_cover(bearings, bearings.at)
    ):
        post = posts.firing_post(bearings, bearings.run(), with_cover=True)
        if post and (course := bearings.go([post], because("takes_cover"))):
            return course
    return from_afar(bearings) or attack(bearings)


def _ambush(bearings: Bearings, order: Order) -> Course:
    me, ground = bearings.me, bearings.ground
    near = [
        cell
        for cell in bearings.nearest_foes
        if ground.plan.grid.distance(bearings.at, cell) <= bearings.walk() + 1.5
    ]
    prey = next((bearings.foes[cell] for cell in near if bearings.gap(cell) <= bearings.walk()), None)
    if me.visibility != "hidden":
        found_out = me.sprang or prey or any(ground.sees(cell, bearings.at) for cell in bearings.foes)
        return attack(bearings) if found_out else bearings.wait(because("lurks"))
    if prey is None:
        return bearings.wait(because("lurks"))
    course = shoot(bearings, prey.id, may_move=False) if bearings.means.shoots_by_choice else None
    course = course or close_on(bearings, prey, because("springs", target=prey.id))
    return course._replace(targets=(prey.id,))


def _flee(bearings: Bearings, order: Order) -> Course:
    means, ground, reason = bearings.means, bearings.ground, because("flees")
    flight, cell = means.answer(means.flee), order.cell
    if cell and cell not in ground.plan.exits and posts.place_at_post(bearings, cell) == bearings.at:
        return _hold(bearings, order)
    if cell is None or ground.ways.region(cell) != ground.ways.region(bearings.at):
        cell = None
        if not has_way_out(bearings.state, bearings.me):
            return attack(bearings)
    goals = frozenset([cell]) if cell else ground.plan.exits
    if course := _force_the_way(bearings, goals):
        return course
    if cell and cell != bearings.at:
        place = cell if cell in ground.plan.exits else posts.place_at_post(bearings, cell)
        if course := bearings.go([place], reason):
            return course
        if not bearings.at_hand:
            return bearings.wait(reason)
    return Course(flight, reason) if flight else attack(bearings)


def _force_the_way(bearings: Bearings, goals: frozenset[Cell]) -> Course | None:
    """If foes close every way, he goes for the first of them."""
    ways = bearings.ground.ways
    if ways.cost(bearings.at, goals, bearings.blocked) < math.inf:
        return None
    foe = next(
        (bearings.foes[cell] for cell in ways.path(bearings.at, goals) or () if cell in bearings.foes), None
    )
    if foe is None:
        return None
    if not bearings.at_hand:
        return close_on(bearings, foe, because("barred", target=foe.id))
    targets = (foe.id,) if foe.id in bearings.at_hand else bearings.at_hand
    return fight(bearings, targets)._replace(reason=because("barred", target=targets[0]))


_ORDERS: dict[str, Callable[[Bearings, Order], Course]] = {
    "attack": lambda bearings, _: attack(bearings),
    "gang_up": lambda bearings, _: attack(bearings),
    "hold": _hold,
    "guard": _guard,
    "skirmish": _skirmish,
    "ambush": _ambush,
    "flee": _flee,
}


def _with_no_map(rules: Rules, state: AnyState, who: str, menu: Menu) -> Course | None:
    """Orders say whom he fights, whether he shoots, and whether he runs."""
    me, means = state.fighters[who], means_of(menu)
    assert me.orders is not None
    engaged, kind = rules.engaged(state, me), me.orders.kind
    if kind == "flee":
        # A game with no flight has only giving in.
        can_flee = any(each.action.intent == "flee" for each in menu.options)
        giving_in = next((each for each in menu.legal if each.action.intent == "yield"), None)
        answer = means.answer(means.flee if can_flee else giving_in, target_of(menu, menu.default))
        return answer and Course(answer, because("flees"))
    if kind == "skirmish" and not engaged:
        target = target_of(menu, menu.default)
        if target and (answer := means.answer(means.shot, target)):
            return Course(answer, because("shoots", target=target))
        answer = means.answer(means.reload)
        return answer and Course(answer, because("reloads"))
    target, ward = quarry_of(rules, state, me), me.orders.fighter
    reason = target and because("named", target=target)
    if kind == "guard" and ward and ward in state.fighters:
        target = next(iter(rules.engaged(state, state.fighters[ward])), None)
        reason = target and because("defends", target=target, ward=ward)
    if not (target and reason and target_of(menu, menu.default)):
        return None
    answer = means.answer(means.usual, target) or means.blow(target)
    return answer and Course(answer, reason, (target,), may_defend=bool(engaged))
