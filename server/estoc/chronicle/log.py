"""One fight's log, as the GM or as the players may read it. All that is told or exported starts here."""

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
    """The entries up to `last`, so that two readings agree while the fight goes on."""

    db: Database
    encounter: Encounter
    gm: bool
    last: int

    @property
    def closed(self) -> bool:
        return self.encounter.progress.status == "closed"

    @property
    def rules(self) -> Rules | None:
        """For its labels. A log can be read without them, once its game is no longer installed."""
        try:
            return rulesets.with_data(self.encounter.ruleset, self.encounter.setup.data)
        except Refusal:
            return None

    def records(self, after: int = 0) -> AsyncIterator[Record]:
        return records(self.db, self.encounter.id, gm=self.gm, after=after, up_to=self.last)

    async def standing(self) -> AsyncIterator[Json]:
        """The records that no undo has struck out."""
        async for record in self.records():
            if not record.undone:
                yield orjson.loads(record.body)

    async def events(self, after: int = 0) -> AsyncIterator[Json]:
        """Each with its entry's time as `at`. The GM also gets those that were `undone`."""
        async for record in self.records(after):
            if self.gm or not record.undone:
                body = orjson.loads(record.body)
                for event in body.get("events", ()):
                    yield event | {"at": body["at"] / 1000, "undone": record.undone}


async def open_log(db: Database, encounter_id: str, campaign: str | None, *, gm: bool) -> Log:
    """Another campaign's fight is as unknown as one that does not exist. None stands for any campaign."""
    # The progress is read first: if it says closed, the entries are all there.
    encounter = await encounters.find_encounter(db, encounter_id)
    if encounter is None or campaign not in (None, encounter.campaign):
        raise Refusal("not_found", chronicle_text("error.no_log", id=encounter_id[:80]))
    last, _ = await encounters.head(db, encounter_id, None)
    return Log(db, encounter, gm, last)
