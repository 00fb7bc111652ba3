"""What each fighter did, in numbers."""

from collections import defaultdict
from dataclasses import dataclass
from math import sqrt

from estoc.engine.telling import Json


@dataclass(slots=True)
class Figures:
    exchanges: int = 0
    hits: int = 0
    dealt: int = 0
    taken: int = 0
    dice: int = 0
    _ranks: float = 0.0

    def count_die(self, die: Json, *, under: bool) -> None:
        rank = (die["face"] - 0.5) / die["faces"]
        self.dice += 1
        self._ranks += 1 - rank if under != die.get("subtracted", False) else rank

    @property
    def luck(self) -> float | None:
        """How his dice rank on average among their faces, from 0, the worst, to 1. Fair dice tend to 0.5."""
        return self._ranks / self.dice if self.dice else None

    @property
    def surprise(self) -> float:
        """His luck's distance from 0.5, in standard errors, taking each die's rank as uniform."""
        return (self._ranks - self.dice / 2) / sqrt(self.dice / 12) if self.dice else 0.0


class Tally:
    def __init__(self) -> None:
        self.of: defaultdict[str, Figures] = defaultdict(Figures)
        self._rolls: set[str] = set()
        """The ids of the rolls counted this round, since one roll may be shown in several events."""

    def count(self, event: Json) -> None:
        if event["kind"] == "round":
            self._rolls.clear()
        if event["kind"] == "exchange":
            for who in {event.get("actor"), event.get("target")}:
                if who:
                    self.of[who].exchanges += 1
        harms = [harm for harm in event.get("harms", ()) if harm["amount"] > 0]
        inflicted = [harm for harm in harms if harm["by"] not in (None, harm["to"])]
        for harm in harms:
            self.of[harm["to"]].taken += harm["amount"]
        for harm in inflicted:
            self.of[harm["by"]].dealt += harm["amount"]
        for who, _ in {(harm["by"], harm["to"]) for harm in inflicted}:
            self.of[who].hits += 1
        for roll in event.get("rolls", ()):
            if "id" in roll and roll["id"] not in self._rolls and _has_a_good_end(roll, event):
                self._rolls.add(roll["id"])
                for die in roll["dice"]:
                    self.of[roll["fighter"]].count_die(die, under=roll.get("under", False))


def _has_a_good_end(roll: Json, event: Json) -> bool:
    """Whether the roll counts for luck. A lone roll with no goal is read on a table: high may be bad."""
    return event["kind"] == "exchange" or "goal" in roll or "under" in roll
