"""One fight's log, as the GM or as the players may read it. Recaps, searches and exports all read this."""

from collections.abc import AsyncIterator
from typing import NamedTuple

import orjson

from estoc import rulesets
from estoc.engine import Refusal
from estoc.engine.lineup import Rules
from estoc.engine.telling import Json
from estoc.store import encounters
from estoc.store.database import Database
from estoc.store.encounters import Encounter
from estoc.store.records import Record, records
from estoc.text.keys import chronicle_text


class Log(NamedTuple):
    """It stops at entry `last`, so that it reads the same twice even if the fight goes on meanwhile."""

    db: Database
    encounter: Encounter
    gm: bool
    last: int

    @property
    def closed(self) -> bool:
        return self.encounter.progress.status == "closed"

    @property
    def rules(self) -> Rules | None:
        """The game's rules, for their labels. None if the game is no longer installed."""
        try:
            return rulesets.with_data(self.encounter.ruleset, self.encounter.setup.data)
        except Refusal:
            return None

    async def parts(self) -> AsyncIterator["Log"]:
        """Itself alone, so that a fight can be read wherever a session can."""
        yield self

    def records(self, after: int = 0) -> AsyncIterator[Record]:
        return records(self.db, self.encounter.id, gm=self.gm, after=after, up_to=self.last)

    async def standing(self) -> AsyncIterator[Json]:
        """The records that have not been undone."""
        async for record in self.records():
            if not record.undone:
                yield orjson.loads(record.body)

    async def events(self, after: int = 0) -> AsyncIterator[Json]:
        """The events, each with its time in seconds as `at`. Only the GM gets those that were `undone`."""
        async for record in self.records(after):
            if self.gm or not record.undone:
                body = orjson.loads(record.body)
                for event in body.get("events", ()):
                    yield event | {"at": body["at"] / 1000, "undone": record.undone}


async def open_log(db: Database, encounter_id: str, campaign: str | None, *, gm: bool) -> Log:
    """Open a fight's log. Another campaign's is refused as not found; a `campaign` of None allows any."""
    # Read the status before the last entry's number, so that a closed log is never missing its end.
    encounter = await encounters.find_encounter(db, encounter_id)
    if encounter is None or campaign not in (None, encounter.campaign):
        raise Refusal("not_found", chronicle_text("error.no_log", id=encounter_id[:80]))
    last, _ = await encounters.head(db, encounter_id, None)
    return Log(db, encounter, gm, last)
