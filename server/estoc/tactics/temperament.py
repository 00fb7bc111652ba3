"""Temperaments are data, in temperaments.yaml, which says what each key means."""

from functools import cache
from importlib.resources import files

from estoc.engine import Data, Intent
from estoc.engine.lineup import AnyState, Rules
from estoc.text import read_resource


class Temperament(Data):
    caution: float = 1.0
    leanings: dict[Intent, float] = {}
    breaks_below: float = 0.0
    breaks_at_odds: float | None = None
    breaks_to: tuple[Intent, ...] = ()
    spares_below: float | None = None
    fair: bool = False

    def broken(self, rules: Rules, state: AnyState, who: str) -> str | None:
        """Why his morale gives way, if it does: he is `hurt`, or `outmatched`."""
        fighter = state.fighters[who]
        if rules.vitality(fighter) < self.breaks_below:
            return "hurt"
        if self.breaks_at_odds is None:
            return None
        ours = sum(rules.vitality(each) for each in state.active() if each.side == fighter.side)
        theirs = sum(rules.vitality(each) for each in state.opponents(who))
        return "outmatched" if theirs > self.breaks_at_odds * ours else None

    def spares(self, rules: Rules, state: AnyState, target: str) -> bool:
        if self.spares_below is None:
            return False
        fighter = state.fighters[target]
        return rules.vitality(fighter) + min(0.0, rules.advantage(state, fighter)) < self.spares_below


@cache
def temperaments() -> dict[str, Temperament]:
    described = read_resource(files(__package__) / "temperaments.yaml")
    return {name: Temperament(**traits) for name, traits in described.items()}
