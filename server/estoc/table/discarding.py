"""Erases a fight that was begun by mistake."""

from collections.abc import Sequence

from estoc.engine import Event
from estoc.engine.rulings import End
from estoc.store import encounters
from estoc.store.database import Statement
from estoc.table.draft import Command, Draft
from estoc.table.past import Past
from estoc.table.table import Table
from estoc.text.keys import prepared_text


def discard(table: Table, also: Sequence[Statement]) -> Command:
    """Go back to the opening and close there, in the transaction that deletes the fight.

    So the cast takes back its wounds as after any undo, and a tabletop tidies up as after any fight.
    """

    async def command(draft: Draft) -> None:
        past = Past(table.db, table.encounter, table.rules, draft.recorder.number)
        opening = await past.position(1)
        draft.switch_to(past.run_at(opening))
        draft.tell(Event("undo", prepared_text("discarded", title=table.encounter.title)))
        if draft.run.state.outcome is None:
            draft.add(draft.run.rule(End(private=True)))
        draft.write(before=(opening.entry, opening.state))
        draft.also += [*encounters.delete_encounter(table.encounter), *also]
        draft.closes = True

    return command
