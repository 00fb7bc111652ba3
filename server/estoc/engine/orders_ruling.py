"""The ruling that gives pilots their orders."""

from typing import Any, Literal

from pydantic import Field

from estoc.engine.base_ruling import AnyFight, BaseRuling
from estoc.engine.lineup import MAX_FIGHTERS, Label, Rules, known_side
from estoc.engine.orders import Orders, orders_text
from estoc.engine.refusal import Refusal, unknown, within
from estoc.engine.standing_orders import check_orders, in_words
from estoc.engine.state import Fighter
from estoc.engine.text import Text


class GiveOrders(BaseRuling):
    """Orders for these fighters, or for a whole side. Those who join next round can be given theirs."""

    kind: Literal["orders"] = "orders"
    fighters: list[str] = Field(default=[], max_length=MAX_FIGHTERS)
    side: Label | None = None
    orders: Orders | None = Field(description="Null takes them back, which is to attack.")

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        state, chosen = fight.state, self._chosen(fight)
        for fighter in chosen.values():
            with within("orders"):
                check_orders(state, fighter, self.orders)
        arrivals = [
            each._replace(orders=self.orders) if each.id in chosen else each for each in state.arrivals
        ]
        fight.state = state._replace(arrivals=tuple(arrivals), lull=0)
        for who in [who for who in chosen if who in state.fighters]:
            fight.update(who, orders=self.orders)
            # Somebody who runs of his own will can be called back.
            if fight[who].flight == "chosen" and not (self.orders and self.orders.kind == "flee"):
                fight.update(who, flight=None)
        names = tuple(each.name for each in chosen.values())
        return orders_text("ruling", fighters=names, orders=in_words(state, self.orders))

    def _chosen(self, fight: AnyFight) -> dict[str, Fighter[Any]]:
        state = fight.state
        present = [each for each in state.fighters.values() if each.status != "removed"]
        known = {each.id: each for each in (*present, *state.arrivals)}
        if bool(self.fighters) == (self.side is not None):
            raise Refusal("invalid", orders_text("error.whom"))
        if self.side is None:
            if missing := [who for who in self.fighters if who not in known]:
                raise Refusal("not_found", unknown(missing[0], known), ("fighters",))
            return {who: known[who] for who in self.fighters}
        side = known_side(state, self.side)
        members = {who: each for who, each in known.items() if each.side == side and each.active}
        if not members:
            sides = dict.fromkeys(each.side for each in known.values() if each.active)
            raise Refusal("not_found", unknown(side, sides), ("side",))
        # Whoever the side is to guard keeps his own orders.
        clauses = (self.orders, self.orders.then) if self.orders else ()
        wards = {each.fighter for each in clauses if each and each.kind == "guard"}
        return {who: each for who, each in members.items() if who not in wards} or members
