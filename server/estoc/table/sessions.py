"""Game sessions: the evenings into which a campaign's encounters fall."""

from estoc.journal.database import Database, Statement
from estoc.journal.encounters import Encounter


async def enrol(db: Database, encounter: Encounter) -> list[Statement]:
    """What to commit with a new encounter, after its row, to put it in the current session."""
    return []
