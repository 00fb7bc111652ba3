"""Brings to the fights in memory what befalls their characters elsewhere. Others catch up when loaded."""

import logging
from collections.abc import Hashable, Iterable

from estoc.campaign.carrying import catching_up
from estoc.engine import Refusal
from estoc.engine.lineup import AnyState
from estoc.table.draft import Draft
from estoc.table.recorder import SERVER
from estoc.table.table import Table

log = logging.getLogger(__name__)


def health_of(state: AnyState) -> Hashable:
    """It differs whenever a sheet, or another fight, may have to follow."""
    fighters = tuple(
        (each.id, each.status, each.visibility, each.token, each.conditions, *each.gauges.values())
        for each in state.fighters.values()
    )
    return state.outcome is None, state.epoch, fighters


def has_characters(table: Table) -> bool:
    return hasattr(table, "run") and any(each.character for each in table.run.state.fighters.values())


async def share_wounds(tables: Iterable[Table]) -> None:
    for table in [each for each in tables if not each.closed and has_characters(each)]:
        try:
            await _catch_up(table)
        except Refusal as refusal:
            # The cast is right all the same, and the fight tries again at its next change.
            log.warning("Encounter %s did not take in wounds: %s", table.encounter.id, refusal.code)


async def _catch_up(table: Table) -> None:
    async def command(draft: Draft) -> None:
        for ruling in await catching_up(table.db, table.encounter.campaign, table.rules, draft.run.state):
            draft.rule(ruling)

    # Looking first spares the table's lock, and leaves an idle table idle.
    if await catching_up(table.db, table.encounter.campaign, table.rules, table.run.state):
        await table.carry_out(SERVER, command)
