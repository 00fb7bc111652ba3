"""Erases a fight that was begun by mistake."""

from collections.abc import Sequence

from estoc.engine import Event
from estoc.engine.rulings import End
from estoc.store import encounters
from estoc.store.database import Statement
from estoc.table import recovery
from estoc.table.draft import Command, Draft
from estoc.table.plans import StoredPlans
from estoc.table.recorder import read_round_log
from estoc.table.table import Table
from estoc.text.keys import prepared_text


def discard(table: Table, also: Sequence[Statement]) -> Command:
    """Go back to the opening and close there, in the transaction that deletes the fight.

    So the cast takes back its wounds as after any undo, and a tabletop tidies up as after any fight.
    """

    async def command(draft: Draft) -> None:
        opening = await encounters.since_checkpoint(table.db, table.encounter.id, 1)
        round_log, state = read_round_log(table.rules, opening, await StoredPlans.read(table.db, opening))
        fight = table.rules, round_log, state, table.encounter.setup.seeds
        draft.switch_to(recovery.resume(*fight) or recovery.restart_round(*fight))
        draft.tell(Event("undo", prepared_text("discarded", title=table.encounter.title)))
        if draft.run.state.outcome is None:
            draft.add(draft.run.rule(End(private=True)))
        draft.write(before=opening[0])
        draft.also += [*encounters.delete_encounter(table.encounter), *also]
        draft.closes = True

    return command
