"""`estoc backup`, `estoc restore` and `estoc campaign`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from estoc.cli import terminal
from estoc.cli.options import AsJson, Data, Database, Lang, Output
from estoc.engine import Refusal
from estoc.text.keys import chronicle_text

if TYPE_CHECKING:
    from estoc.store.database import Database as Store


OneCampaign = Annotated[str | None, typer.Option("--campaign", metavar="NAME", help="This campaign alone.")]
Force = Annotated[bool, typer.Option("--force", help="Overwrite what is there.")]


def register(app: typer.Typer) -> None:
    app.command()(backup)
    app.command()(restore)
    campaign = typer.Typer(help="List campaigns, or delete one.", no_args_is_help=True)
    campaign.command("list")(list_campaigns)
    campaign.command()(delete)
    app.add_typer(campaign, name="campaign")


def backup(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="By default, a dated name.")] = None,
    output: Output = None,
    campaign: OneCampaign = None,
    force: Force = False,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Write everything, or one campaign, to one file. The server may be running."""
    import time

    from estoc.chronicle.backup import back_up
    from estoc.cli.logs import with_store
    from estoc.files.source import FileRefusal
    from estoc.store.backup_file import SUFFIX
    from estoc.store.campaigns import find_campaign

    target = file or output or Path(time.strftime(f"%Y-%m-%d-%H%M%S{SUFFIX}"))
    if target.exists() and not force:
        raise FileRefusal(str(target), chronicle_text("backup.file_exists"))

    async def work(db: "Store") -> None:
        await back_up(db, target, await find_campaign(db, campaign) if campaign else None)

    with_store(data, database, work)
    terminal.write(chronicle_text("backup.written", file=str(target)))


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, of everything or of one campaign.")],
    campaign: OneCampaign = None,
    rename: Annotated[str | None, typer.Option("--as", metavar="NAME", help="Rename the campaign.")] = None,
    force: Force = False,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Bring a backup back. One campaign is added beside the others. Stop the server first."""
    import asyncio

    from estoc.chronicle.backup import Restore
    from estoc.chronicle.backup import restore as run_restore

    done = asyncio.run(run_restore(Restore(file, data, database, campaign, rename, force)))
    if done.damaged:
        terminal.write(chronicle_text("backup.set_aside", folder=str(done.damaged)))
    if done.replaced:
        terminal.write(chronicle_text("backup.replaced", file=str(done.replaced)))
    names = tuple(each.name for each in done.campaigns)
    terminal.write(chronicle_text("backup.restored", count=len(names), names=names or "—"))
    for title in done.stuck:
        terminal.warn(chronicle_text("backup.stuck", title=title))


def list_campaigns(
    as_json: AsJson = False, data: Data = None, database: Database = None, lang: Lang = None
) -> None:
    """The campaigns, each with its number of fights."""
    from estoc.cli.logs import with_store
    from estoc.store.backups import count_fights
    from estoc.store.sessions import all_campaigns

    async def work(db: "Store") -> dict[str, int]:
        return {each.name: await count_fights(db, each.id) for each in await all_campaigns(db)}

    found = with_store(data, database, work).items()
    if as_json:
        terminal.write_json([{"name": name, "fights": count} for name, count in found])
    else:
        terminal.write_table(
            [name, terminal.say(chronicle_text("campaign.fights", count=count))] for name, count in found
        )


def delete(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    yes: Annotated[bool, typer.Option("--yes", help="Do it. Without this, only say what would go.")] = False,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Delete a campaign for good, with its fights, cast and seats. Stop the server first."""
    from estoc.cli.logs import with_store
    from estoc.store import backups, encounters, seats
    from estoc.store.campaigns import find_campaign

    async def work(db: "Store") -> None:
        found = await find_campaign(db, name)
        if not yes:
            count = await backups.count_fights(db, found.id)
            raise Refusal("invalid", chronicle_text("campaign.confirm", name=found.name, count=count))
        # A running server may hold an open fight in memory, and would resume from that copy after a restore.
        if await encounters.open_encounters(db, found.id):
            await db.lock_out_servers()
        await db.write(backups.delete_campaign(found.id), news=seats.seats_news(found.id))

    with_store(data, database, work, exclusive=True)
    terminal.write(chronicle_text("campaign.deleted", name=name))
