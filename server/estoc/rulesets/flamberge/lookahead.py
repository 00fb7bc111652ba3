"""One exchange played alone, for odds and pilots."""

from collections.abc import Callable
from typing import Any, TypeVar

from estoc.combat import engaged_with
from estoc.engine import Answer, Ask, Edge, Menu, Script
from estoc.rulesets.flamberge import attack, threats, turn
from estoc.rulesets.flamberge.actions import AIMS, THREATS
from estoc.rulesets.flamberge.data import ATTITUDES, FlambergeData
from estoc.rulesets.flamberge.rolls import Account, Zone
from estoc.rulesets.flamberge.stance import Blow, Combat, CombatState, note_turn

T = TypeVar("T")
Menus = Callable[[CombatState, str], Menu]

_EDGES: dict[Zone, Edge] = {"reussite": "win", "incertitude": "tie", "echec": "loss"}


def exchange(
    data: FlambergeData, fight: Combat, menus: Menus, who: str, answer: Answer, against: str | None
) -> Script[Edge | None]:
    action, blow = answer.action, fight.state.board.blow
    if action in AIMS:
        strike = attack.strike(data, fight, attack.announce(data, fight.state, who, answer))
        target = fight[answer.params["target"]]
        lands = yield from _answered(fight, strike, against)
        forced = fight[target.id].gauges["fatigue"] > target.gauges["fatigue"]
        return "win" if lands else "tie" if forced else "loss"
    if action in THREATS:
        return _EDGES[(yield from _answered(fight, threats.threaten(data, fight, who, answer), against))]
    if action in ATTITUDES:
        return (yield from _answered(fight, _trade_blows(data, fight, menus, who, action, against), None))
    if blow is not None and blow.target == who:
        return "loss" if (yield from _answered(fight, _react(data, fight, blow, answer), None)) else "win"
    turn.without_a_roll(data, fight, who, answer)
    return None


def _react(data: FlambergeData, fight: Combat, blow: Blow, answer: Answer) -> Script[bool]:
    """The rest of the blow under way, from this answer on. True if it lands."""
    account = Account(data, fight)
    if answer.action in ("bagarre", "acrobatie"):
        return (yield from attack.trip(account, blow, answer))
    if answer.action in ("forcer", "ne_pas_forcer"):
        landing = attack.force(account, blow, answer)
    else:
        landing = yield from attack.meet(account, blow, answer)
    return (yield from attack.conclude(account, blow, landing))


def _trade_blows(
    data: FlambergeData, fight: Combat, menus: Menus, who: str, attitude: str, against: str | None
) -> Script[Edge | None]:
    """An attitude is worth what comes of one plain attack each way, and of the others who go for him."""
    own = menus(fight.state, who).default
    if own.action not in AIMS:
        return None
    foe = own.params["target"]
    note_turn(fight, who, attitude=attitude)
    note_turn(fight, foe, attitude=against if against in ATTITUDES else "normale")
    hits = yield from attack.strike(data, fight, attack.announce(data, fight.state, who, own))
    fight.update_stance(foe, target=who)
    is_hit, state = False, fight.state
    others = engaged_with(state, fight[who]) if state.ground else [each.id for each in state.opponents(who)]
    for other in dict.fromkeys([foe, *others]):
        his = menus(fight.state, other).default
        if his.action in AIMS and his.params["target"] == who and fight[other].active:
            is_hit |= yield from attack.strike(data, fight, attack.announce(data, fight.state, other, his))
    return "tie" if hits == is_hit else "win" if hits else "loss"


def _answered(fight: Combat, script: Script[T], wanted: str | None) -> Script[T]:
    """The script, with its reactions answered by `wanted` where that is open, and else by default."""

    def choose(menu: Menu) -> Answer:
        return (
            Answer(wanted) if wanted and wanted in [each.action.id for each in menu.legal] else menu.default
        )

    reply: Any = None
    while True:
        try:
            request = script.send(reply)
        except StopIteration as stop:
            result: T = stop.value
            return result
        if isinstance(request, Ask):
            menus = {who: request.menu(fight.state, who) for who in request.who}
            reply = {who: choose(menu) for who, menu in menus.items() if menu}
        else:
            reply = yield request
