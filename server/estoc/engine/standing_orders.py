"""Orders in a fight: checks them, words them, and switches them when their condition holds."""

from operator import attrgetter
from typing import Any

from estoc.engine.events import Event
from estoc.engine.fight import Fight
from estoc.engine.map_spec import cell_name, check_cell
from estoc.engine.orders import Order, Orders, OrdersCondition, orders_text
from estoc.engine.placement import map_of
from estoc.engine.refusal import Refusal, unknown, within
from estoc.engine.ruleset import Ruleset
from estoc.engine.state import Fighter, State
from estoc.engine.text import Text, Who

AnyState = State[Any, Any]
AnyFight = Fight[Any, Any]

HURT = 0.5
"""The vitality at which the condition `hurt` holds."""
LULL, LULL_WITH_PEOPLE = 3, 10
"""After so many rounds in which nothing happens, those who wait attack. People get longer to think."""
LONG_FIGHT = 40
"""After this round they do so too, if pilots alone are left."""
_ORDERS = attrgetter("orders")
_WAITING = ("hold", "guard", "skirmish", "ambush")


def check_orders(state: AnyState, fighter: Fighter[Any], orders: Orders | None) -> None:
    if orders is None:
        return
    if (orders.when is None) != (orders.then is None):
        raise Refusal("invalid", orders_text("error.when_and_then"))
    _check(state, fighter, orders)
    for key, clause in (("when", orders.when), ("then", orders.then)):
        if clause:
            with within(key):
                _check(state, fighter, clause)


def _check(state: AnyState, fighter: Fighter[Any], clause: Order | OrdersCondition) -> None:
    usage, label = clause.usages[clause.kind], orders_text(clause.kind)
    given = clause.model_dump(include={"fighter", "cell", "round"}, exclude_none=True)
    if extra := sorted(given.keys() - {usage.key}):
        raise Refusal("invalid", orders_text("error.takes_no", order=label, key=extra[0]))
    if usage.required and not given:
        raise Refusal("invalid", orders_text(f"error.needs_{usage.key}", order=label))
    if state.ground is None and (usage.needs_map or "cell" in given):
        raise Refusal("invalid", orders_text("error.needs_map", order=label))
    if "cell" in given:
        check_cell(map_of(state), given["cell"])
    if clause.fighter is not None:
        known = {each.id: each for each in state.everybody()}
        if clause.fighter not in known:
            raise Refusal("invalid", unknown(clause.fighter, known))
        other = known[clause.fighter]
        is_friend = other.side == fighter.side
        if usage.takes == "foe" and is_friend:
            raise Refusal("invalid", orders_text("error.not_a_foe", name=other.name))
        if usage.takes == "friend" and (not is_friend or other.id == fighter.id):
            raise Refusal("invalid", orders_text("error.not_a_friend", name=other.name))


def in_words(state: AnyState, orders: Orders | None) -> Text:
    """For the GM alone: it names fighters whatever their visibility."""
    names = {each.id: each.name for each in state.everybody()}

    def words(clause: Order | OrdersCondition) -> Text:
        if clause.fighter:
            return orders_text(f"{clause.kind}.of", what=names.get(clause.fighter, clause.fighter))
        if isinstance(clause, Order):
            what = clause.cell and cell_name(clause.cell)
            return orders_text(f"{clause.kind}.of", what=what) if what else orders_text(clause.kind)
        return orders_text("round.of", what=clause.round) if clause.round else orders_text(clause.kind)

    if orders and orders.when and orders.then:
        return orders_text("switch", now=words(orders), when=words(orders.when), then=words(orders.then))
    return words(orders or Order())


def review(rules: Ruleset[Any, Any, Any], fight: AnyFight) -> None:
    """Switch the orders whose condition now holds."""
    for fighter in filter(_ORDERS, fight.state.fighters.values()):
        if (orders := fighter.orders) and orders.when and _holds(rules, fight.state, fighter, orders.when):
            _change(fight, fighter.id, orders.switched(), "event.switched")


def note_shot(fight: AnyFight, who: str) -> None:
    if (orders := fight[who].orders) and orders.when and orders.when.kind == "fired":
        _change(fight, who, orders.switched(), "event.switched")


def end_a_standoff(rules: Ruleset[Any, Any, Any], fight: AnyFight, start: AnyState) -> None:
    """At the end of a round that began as `start`: sides that wait for each other stop waiting."""
    state = fight.state
    ordered = filter(_ORDERS, state.fighters.values())
    waiting = [each for each in ordered if each.orders and each.active and _waits(each.orders)]
    if not waiting:
        return
    active = state.active()
    quiet = all(_unchanged(each, start) and not rules.engaged(state, each) for each in active)
    lull = state.lull + 1 if quiet and len(active) == len(start.active()) else 0
    with_people = any(state.control_of(each) == "manual" for each in active)
    if lull >= (LULL_WITH_PEOPLE if with_people else LULL) or (state.round >= LONG_FIGHT and not with_people):
        for fighter in waiting:
            assert fighter.orders is not None
            orders = fighter.orders.model_copy(update={"kind": "attack", "fighter": None, "cell": None})
            _change(fight, fighter.id, orders, "event.impatient")
        lull = 0
    if lull != state.lull:
        fight.state = fight.state._replace(lull=lull)


def _waits(orders: Orders) -> bool:
    """Those whose orders are to change at a set round wait for it."""
    waits = orders.kind in _WAITING or (orders.kind == "flee" and orders.cell is not None)
    return waits and not (orders.when and orders.when.kind == "round")


def _unchanged(fighter: Fighter[Any], start: AnyState) -> bool:
    then = start.fighters.get(fighter.id)
    return then is not None and all(
        getattr(then, part) == getattr(fighter, part) for part in ("at", "gauges", "stance")
    )


def _holds(
    rules: Ruleset[Any, Any, Any], state: AnyState, fighter: Fighter[Any], when: OrdersCondition
) -> bool:
    if not fighter.active:
        return False
    match when.kind:
        case "falls":
            watched = state.fighters.get(when.fighter or "")
            return watched is not None and not watched.active
        case "hurt":
            return rules.vitality(fighter) <= HURT
        case "engaged":
            return bool(rules.engaged(state, fighter))
        case "round":
            return state.round >= (when.round or 0)
    return False


def _change(fight: AnyFight, who: str, orders: Orders, key: str) -> None:
    fight.update(who, orders=orders)
    text = orders_text(key, fighter=Who(who), orders=in_words(fight.state, orders))
    fight.emit(Event("note", text, actor=who, gm_only=True))
