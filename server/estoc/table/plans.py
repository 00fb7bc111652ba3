"""Maps in the journal. A state names its plan by a key, and the plan itself is stored once a fight.

An entry whose states name a plan lists it under `plans`: in full the first time, and afterwards as the number
of the entry that holds it.
"""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress

import orjson

from estoc.engine.lineup import AnyState
from estoc.engine.map_rulings import SetMap, SetWalls
from estoc.engine.refusal import Refusal, within
from estoc.engine.steps import Input, RoundLog
from estoc.engine.telling import Json
from estoc.store import encounters
from estoc.store.database import Database
from estoc.store.entry import Entry
from estoc.terrain.ground import Ground
from estoc.terrain.plan import Plan, plan_of


class StoredPlans:
    """The plans that a fight is known to have stored, and where."""

    def __init__(self) -> None:
        self.by_key: dict[str, Plan] = {}
        self._entries: dict[str, int] = {}

    def listing(self, states: Iterable[AnyState], entry: int) -> Json:
        """The `plans` of the entry with that number, which stores those states."""
        listed: Json = {}
        for plan in {state.map.plan for state in states if state.map}:
            holder = self._entries.setdefault(plan.key, entry)
            listed[plan.key] = plan.encoded.decode() if holder == entry else holder
        return listed

    @classmethod
    async def read(cls, db: Database, entries: Sequence[Entry]) -> "StoredPlans":
        """Those that the entries name."""
        stored = cls()
        for entry in entries:
            for key, found in orjson.loads(entry.play).get("plans", {}).items():
                if key not in stored.by_key:
                    holder = (
                        entry
                        if isinstance(found, str)
                        else await encounters.entry(db, entry.encounter, found)
                    )
                    stored._entries[key] = holder.number
                    stored.by_key[key] = await asyncio.to_thread(_plan_in, holder, key)
        return stored


async def prepare_for(given: Input, state: AnyState) -> None:
    """Prepare in a thread the map that an input brings, so that taking it holds up no other table."""
    if isinstance(given, SetMap | SetWalls):
        await asyncio.to_thread(_map_after, given, state.map)


async def prepare_round(round_log: RoundLog) -> None:
    """Likewise for a round that is about to be replayed. A map that is refused is left to the replay."""
    ground = round_log.start.map
    for given in round_log.inputs:
        if isinstance(given, SetMap | SetWalls):
            with suppress(Refusal):
                ground = await asyncio.to_thread(_map_after, given, ground)


def _map_after(ruling: SetMap | SetWalls, ground: Ground | None) -> Ground | None:
    if isinstance(ruling, SetWalls):
        return ground and ruling.redrawn(ground).ground()
    with within("map"):
        return ruling.map.ground() if ruling.map else None


def _plan_in(entry: Entry, key: str) -> Plan:
    plan = plan_of(orjson.loads(entry.play)["plans"][key].encode())
    plan.ways(frozenset(), frozenset())
    return plan
