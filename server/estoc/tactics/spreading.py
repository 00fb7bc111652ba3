"""Whom a pilot is told to attack and, with no map, how a side spreads over its foes."""

from collections import Counter
from typing import Any

from estoc.combat.visibility import known_to
from estoc.engine import Fighter
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.scene import HEALTH, health

_VITALITY = dict(HEALTH)


def quarry_of(rules: Rules, state: AnyState, fighter: Fighter[Any]) -> str | None:
    """The foe whom his orders name. To gang up is to take the one who looks worst hurt."""
    orders = fighter.orders
    if orders is None or orders.kind not in ("attack", "gang_up"):
        return None
    foes = state.opponents(fighter.id)
    if orders.kind == "gang_up" and foes:
        return min(foes, key=lambda foe: _VITALITY[health(rules, foe)]).id
    return next((foe.id for foe in foes if foe.id == orders.fighter), None)


def share_of(rules: Rules, state: AnyState, who: str) -> tuple[str, ...]:
    """The foes who are left to a fighter who is at grips with nobody: those whom fewest friends have."""
    side, foes = state.fighters[who].side, [each.id for each in state.opponents(who)]
    crowd: Counter[str] = Counter()
    free = []
    for friend in known_to(state, who):
        if friend.side == side:
            quarry = quarry_of(rules, state, friend)
            busy_with = [quarry] if quarry else rules.engaged(state, friend)
            crowd.update(busy_with)
            free += [] if busy_with and friend.id != who else [friend.id]
    if not foes:
        return ()
    for _ in free[: free.index(who)]:
        crowd[min(foes, key=crowd.__getitem__)] += 1
    fewest = min(crowd[foe] for foe in foes)
    left = tuple([foe for foe in foes if crowd[foe] == fewest])
    # Only the last to choose has a choice: the others count on what those before them take.
    return left if who == free[-1] else left[:1]
