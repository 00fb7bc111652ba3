"""The house rules that a campaign keeps, one set a game."""

from estoc.journal.campaigns import Json, documents
from estoc.journal.database import Database


async def house_rules(db: Database, campaign: str) -> dict[str, Json]:
    """The overrides of each game's data, by ruleset."""
    return {key: body["rules"] for key, body in (await documents(db, campaign, "house_rules")).items()}
