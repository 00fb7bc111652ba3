"""The campaign's characters, as fights take them and leave them."""

from collections.abc import Sequence

from estoc.engine.muster import AnyState, FighterSpec, Rules
from estoc.journal.database import Database, Statement


async def dress(
    db: Database, campaign: str, rules: Rules, fighters: Sequence[FighterSpec]
) -> tuple[list[FighterSpec], list[Statement]]:
    """Those who play a character, with his sheets and wounds; and what to commit along with their entry."""
    return list(fighters), []


def carry_over(campaign: str, rules: Rules, before: AnyState, after: AnyState) -> list[Statement]:
    """What to commit with a change of state, an undo included, so that characters keep their wounds."""
    return []
