"""Plays an encounter at a table of this process, which records it in a store."""

from pathlib import Path

from estoc.cli.playing.offline import blaming, next_plays
from estoc.cli.playing.script import Ending, Script
from estoc.engine import Refusal
from estoc.engine.scene import scene
from estoc.engine.views import Viewer
from estoc.files.encounter import EncounterFile
from estoc.store import campaigns, encounters, pictures
from estoc.store.connect import open_store
from estoc.table import commands
from estoc.table.recorder import Author
from estoc.table.table import Table
from estoc.table.tables import Tables

_AUTHOR = Author("estoc run")


async def play_recorded(
    encounter: EncounterFile, seed: int | None, data: Path | None, database: str | None, campaign: str | None
) -> Ending:
    async with open_store(data, database, exclusive=True) as db:
        found = await campaigns.ensure_campaign(db, campaign or campaigns.DEFAULT_CAMPAIGN)
        if picture := encounter.picture:
            encounter = encounter.with_picture(
                await pictures.keep(db, found.id, picture.content, picture.media_type)
            )
        tables = Tables(db, piloted=False)
        try:
            with encounter.located():
                table = await tables.start(found.id, encounter.spec, _AUTHOR, seed)
            stalled = await _play(table, encounter)
            last = await table.look(lambda run: scene(run.rules, run.state, gm=True))
            entries = encounters.forwards(db, table.encounter.id)
            events = [event async for entry in entries for event in entry.events(gm=True)]
            return Ending(last, events, stalled, seed, table.encounter.id)
        finally:
            await tables.close()


async def _play(table: Table, encounter: EncounterFile) -> list[str]:
    """Play the fight. It is closed if it ends, or if a play is refused."""
    script = Script(encounter)
    try:
        while (prompt := table.run.prompt_id) is not None:
            plays, stalled = next_plays(table.run, script, table.encounter.setup.pilot_seed)
            for who, (answer, key_path) in plays.items():
                with blaming(encounter, key_path, table.run.state):
                    await table.carry_out(_AUTHOR, commands.answer(Viewer(gm=True), prompt, who, answer))
            if stalled:
                return stalled
    except Refusal:
        await table.carry_out(_AUTHOR, commands.close)
        raise
    await table.carry_out(_AUTHOR, commands.close)
    return []
