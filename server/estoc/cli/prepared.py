"""The work of `estoc prepared`. A server keeps none of it in memory, so it may be running."""

from pathlib import Path

from estoc.campaign import prepared, prepared_files
from estoc.cli import terminal
from estoc.cli.campaign_files import Location as Location
from estoc.engine import Refusal
from estoc.files.encounter import read_encounter
from estoc.store import pictures
from estoc.store import prepared as stored
from estoc.store.database import Database
from estoc.text.keys import cli_text, prepared_text


def add(where: Location, file: Path, *, as_json: bool) -> None:
    encounter, language = read_encounter(file), terminal.language()

    async def keep(db: Database, campaign: str) -> prepared_files.Added:
        added = await prepared_files.add(db, campaign, encounter, language)
        await db.write(*added.statements)
        return added

    added = where.run(keep, create=True)
    for warning in added.warnings:
        terminal.warn(cli_text("refusal", where=str(file), cause=warning))
    if as_json:
        terminal.write_json({"id": added.id})
    else:
        terminal.write(added.id)


def show_list(where: Location, *, as_json: bool) -> None:
    try:
        listed = where.run(stored.summaries)
    except Refusal as refusal:
        # A GM who has no data yet has prepared nothing. A campaign that he names may be a typing mistake.
        if refusal.code != "not_found" or where.campaign:
            raise
        listed = []
    if as_json:
        terminal.write_json({"prepared": listed})
    elif not listed:
        terminal.write(prepared_text("none"))
    else:
        terminal.write_table(
            (
                each["id"],
                each["title"],
                each["ruleset"],
                terminal.say(prepared_text("fighters", count=sum(row["count"] for row in each["fighters"]))),
                terminal.say(prepared_text("launched")) if each["launched"] else "",
            )
            for each in listed
        )


def export(where: Location, key: str, output: Path | None) -> None:
    async def write(db: Database, campaign: str) -> None:
        _, text, picture = await prepared_files.export(db, campaign, key, picture_beside=output is not None)
        terminal.deliver(text, output)
        if picture and output:
            terminal.deliver(await pictures.content(db, picture), output.with_name(picture.file_name))
        elif picture:
            terminal.warn(prepared_text("warning.picture_stays"))

    where.run(write)


def remove(where: Location, key: str) -> None:
    async def forget(db: Database, campaign: str) -> str:
        title, statements = await prepared.remove(db, campaign, key)
        await db.write(*statements)
        return title

    terminal.write(prepared_text("deleted", title=where.run(forget)))
