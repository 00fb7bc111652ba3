"""Backup and restore. A backup of an SQLite or a PostgreSQL store can be restored into either."""

import asyncio
import gzip
import secrets
import time
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from estoc.chronicle.output import whole_file
from estoc.engine import Event, Refusal
from estoc.engine.rulings import Rewound
from estoc.engine.text import core
from estoc.files.source import FileRefusal
from estoc.store import backup_file, backups, encounters
from estoc.store.backup_file import BackupFile
from estoc.store.campaigns import Campaign, find_campaign
from estoc.store.connect import data_folder, open_store
from estoc.store.damaged_database import set_aside_if_damaged
from estoc.store.database import Batch, Conflict, Database, Statement
from estoc.store.sessions import all_campaigns
from estoc.table.draft import Draft
from estoc.table.recorder import SERVER
from estoc.table.tables import Tables
from estoc.text.keys import chronicle_text

_TAKES = 1_000_000


class Restore(NamedTuple):
    file: Path
    data: Path | None
    url: str | None = None
    campaign: str | None = None
    """Restore only this campaign."""
    rename: str | None = None
    force: bool = False


class Restored(NamedTuple):
    campaigns: list[Campaign]
    stuck: list[str]
    """The titles of open fights that this version cannot play on, as when their game is not installed."""
    damaged: Path | None
    replaced: Path | None
    """A backup of what was overwritten."""


async def back_up(db: Database, file: Path, campaign: Campaign | None = None) -> None:
    with whole_file(file) as raw, gzip.GzipFile("", "wb", 4, raw) as packed:
        async with db.snapshot() as scan:
            async for line in backup_file.lines(scan, campaign):
                packed.write(line.encode())


async def restore(asked: Restore) -> Restored:
    """Load and check the backup in a temporary store, then copy it to the real one in one transaction."""
    with TemporaryDirectory(prefix="estoc-") as scratch:
        async with open_store(Path(scratch)) as staged:
            whole = await _stage(asked, staged)
            arriving = await all_campaigns(staged)
            stuck = await _renew_dice(staged, arriving)
            folder = data_folder(asked.data)
            damaged = None if asked.url else await asyncio.to_thread(set_aside_if_damaged, folder)
            async with open_store(asked.data, asked.url, exclusive=True) as db:
                removals, replaced = await _make_room(db, arriving, asked, whole=whole)
                try:
                    async with aclosing(_copy(staged, removals, None if whole else arriving[0].id)) as rows:
                        await db.write_all(rows)
                except Conflict:
                    raise Refusal("invalid", chronicle_text("backup.clash")) from None
    return Restored(arriving, stuck, damaged, replaced)


async def _stage(asked: Restore, staged: Database) -> bool:
    """Load the file into the temporary store. Returns True for a whole server, False for one campaign."""

    async def batches(file: BackupFile) -> AsyncIterator[Batch]:
        for page in file.pages():
            yield page.insertion()

    try:
        file = BackupFile(asked.file)
        try:
            await staged.write_all(batches(file))
        except (Conflict, OverflowError):
            raise backup_file.damaged() from None
        held = await all_campaigns(staged)
        kept = [await find_campaign(staged, asked.campaign)] if asked.campaign else held
        whole = file.is_whole and not (asked.campaign or asked.rename)
        if not whole and len(kept) != 1:
            raise Refusal("invalid", chronicle_text("backup.which", names=tuple(each.name for each in held)))
    except Refusal as refusal:
        raise FileRefusal(str(asked.file), refusal.text, code=refusal.code) from None
    changes = [backups.delete_campaign(each.id) for each in held if each not in kept]
    if asked.rename:
        changes.append(backups.rename_campaign(kept[0].id, asked.rename))
    await staged.write(*changes)
    return whole


async def _renew_dice(db: Database, campaigns: Sequence[Campaign]) -> list[str]:
    """Give each open fight new dice, since players have seen those rolled after the backup was made.

    Returns the titles of the fights that could not be opened.
    """
    stuck, tables = [], Tables(db, piloted=False)
    for campaign in campaigns:
        for fight in await encounters.open_encounters(db, campaign.id):
            try:
                table = await tables.get(fight["id"], None)
                await table.carry_out(SERVER, _raise_take)
                setup = table.encounter.setup._replace(history=secrets.token_hex(8))
                await db.write(encounters.update_setup(fight["id"], setup))
            except Refusal:
                stuck.append(fight["title"])
            tables.unload_idle(0)
    await tables.close()
    return stuck


async def _raise_take(draft: Draft) -> None:
    state = draft.run.state
    # Add a random amount: the next take may already have been used, after the backup or by an earlier
    # restore.
    take = state.take + 1 + secrets.randbelow(_TAKES)
    draft.tell(Event("undo", core("event.restored")))
    draft.rule(Rewound(epoch=state.epoch + 1, take=take, kept=[], settings=state.settings))


async def _make_room(
    db: Database, arriving: Sequence[Campaign], asked: Restore, *, whole: bool
) -> tuple[Sequence[Statement], Path | None]:
    """Back up what the restore would overwrite. Returns the statements that delete it, and that backup."""
    present = await all_campaigns(db)
    doomed = [each for each in present if whole or each.id == arriving[0].id or each.name == arriving[0].name]
    removals = backups.EMPTYING if whole else [backups.delete_campaign(each.id) for each in doomed]
    if not doomed:
        return removals, None
    if not asked.force:
        may_rename = not whole and all(each.id != arriving[0].id for each in doomed)
        key = "backup.name_taken" if may_rename else "backup.would_overwrite"
        raise Refusal("exists", chronicle_text(key, names=tuple(each.name for each in doomed)))
    await db.lock_out_servers()
    stem = time.strftime("replaced-%Y-%m-%d-%H%M%S-") + secrets.token_hex(2)
    copy = (asked.file.parent if asked.url else data_folder(asked.data)) / f"{stem}{backup_file.SUFFIX}"
    await back_up(db, copy, None if whole or doomed[1:] else doomed[0])
    return removals, copy


async def _copy(
    source: Database, first: Sequence[Statement], campaign: str | None
) -> AsyncGenerator[Batch, None]:
    for sql, params in first:
        yield sql, [params]
    async with source.snapshot() as scan:
        async for page in backups.pages(scan, campaign):
            yield page.packed_insertion()
