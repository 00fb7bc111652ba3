"""Wounds as the store keeps them: one document for each character and game, apart from his sheets."""

from typing import NamedTuple

import orjson

from estoc.campaign.wounds import Wounds
from estoc.store.campaigns import Json, document, put_document, replace_document
from estoc.store.database import Database, Statement
from estoc.store.encounters import Encounter

KIND = "wounds"
_ON_ENTRY = "wounds_on_entry"


class StoredWounds(NamedTuple):
    campaign: str
    key: str
    text: str | None
    """The document as it was read."""

    @classmethod
    async def read(cls, db: Database, campaign: str, character: str, ruleset: str) -> "StoredWounds":
        key = wounds_key(ruleset, character)
        return cls(campaign, key, await document(db, campaign, KIND, key))

    @property
    def wounds(self) -> Wounds:
        return wounds_in(orjson.loads(self.text)) if self.text else Wounds()

    @property
    def reaches_fights(self) -> bool:
        """Not if the first release wrote it: opening an old store must change none of its fights."""
        return self.text is not None and "live" in orjson.loads(self.text)

    def replaced_by(self, wounds: Wounds) -> Statement:
        """A statement that conflicts if the wounds have changed since they were read."""
        return replace_document(self.campaign, KIND, self.key, self.text, _body(wounds))


def put_wounds(campaign: str, character: str, ruleset: str, wounds: Wounds) -> Statement:
    return put_document(campaign, KIND, wounds_key(ruleset, character), _body(wounds))


def note_entry(campaign: str, encounter_id: str, character: str, wounds: Wounds) -> Statement:
    """He joins a fight under way in this condition."""
    return put_document(campaign, _ON_ENTRY, wounds_key(encounter_id, character), wounds._asdict())


async def wounds_on_entry(db: Database, encounter: Encounter, character: str) -> Wounds:
    # The first release noted them by game, and not by fight.
    for scope in (encounter.id, encounter.ruleset):
        if text := await document(db, encounter.campaign, _ON_ENTRY, wounds_key(scope, character)):
            return wounds_in(orjson.loads(text))
    return Wounds()


def wounds_in(body: Json) -> Wounds:
    return Wounds(body["gauges"], tuple(body["conditions"]), body["options"])


def wounds_key(scope: str, character: str) -> str:
    return f"{scope}/{character}"


def _body(wounds: Wounds) -> Json:
    return wounds._asdict() | {"live": True}
