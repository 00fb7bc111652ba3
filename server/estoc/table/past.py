"""A fight's journal, as an undo or an amendment reads it: a page at a time, and never all at once."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

from estoc.engine.lineup import AnyState, Rules
from estoc.engine.run import Run
from estoc.engine.steps import RoundLog
from estoc.store import encounters
from estoc.store.database import Database
from estoc.store.encounters import Encounter
from estoc.store.entry import Entry
from estoc.table import recovery
from estoc.table.plans import StoredPlans, prepare_round
from estoc.table.recorder import read_round_log


class Position(NamedTuple):
    """Where an entry left the fight."""

    entry: Entry
    round_log: RoundLog
    state: AnyState
    plans: StoredPlans

    @classmethod
    async def read(cls, db: Database, rules: Rules, entries: list[Entry]) -> "Position":
        """From a checkpoint and the entries since. It decodes in a thread, for walls are slow to check."""
        plans = await StoredPlans.read(db, entries)
        round_log, state = await asyncio.to_thread(read_round_log, rules, entries, plans)
        await prepare_round(round_log)
        return cls(entries[-1], round_log, state, plans)


class Past(NamedTuple):
    """The entries up to `last`. Those that stand are undos, and what no undo has cancelled."""

    db: Database
    encounter: Encounter
    rules: Rules
    last: int

    async def standing(self, first: int) -> AsyncIterator[Entry]:
        """Those that stand, from the entry `first` on."""
        for low, high in reversed(await self._spans()):
            if high >= first:
                async for entry in encounters.forwards(self.db, self.encounter.id, max(low, first) - 1):
                    if entry.number > high:
                        break
                    yield entry

    async def latest(self, is_wanted: Callable[[Entry], bool], up_to: int | None = None) -> Entry | None:
        """The last that stands, is wanted and could be undone: so neither an undo nor the fight's opening."""
        for low, high in await self._spans():
            start = high if up_to is None else min(high, up_to)
            async for entry in encounters.backwards(self.db, self.encounter.id, start):
                if entry.number < low:
                    break
                if entry.undoes is None and is_wanted(entry):
                    return entry
        return None

    async def position(self, number: int) -> Position:
        entries = await encounters.since_checkpoint(self.db, self.encounter.id, number)
        return await Position.read(self.db, self.rules, entries)

    def run_at(self, position: Position) -> Run:
        """It replays a round, which takes long in a crowded fight: call it in a thread."""
        arguments = self.rules, position.round_log, position.state, self.encounter.setup.seeds
        return recovery.resume(*arguments) or recovery.restart_round(*arguments)

    async def is_unseen_since(self, number: int) -> bool:
        """Whether players have been told and shown nothing since that entry."""
        db, key = self.db, self.encounter.id
        (_, then), (_, now) = [await encounters.last_hashes(db, key, each) for each in (number, self.last)]
        return then == now

    async def _spans(self) -> list[tuple[int, int]]:
        """The first and last numbers of each stretch that stands, the newest first."""
        spans, high = [], self.last
        for first_undone, undo in reversed(await encounters.undos(self.db, self.encounter.id, self.last)):
            if undo <= high:
                spans.append((undo, high))
                high = first_undone - 1
        return [*spans, (2, high)]
