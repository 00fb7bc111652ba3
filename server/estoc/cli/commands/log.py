"""`estoc log`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.options import AsJson, Campaign, Data, Database, Lang, Output


class Format(StrEnum):
    md = "md"
    html = "html"
    jsonl = "jsonl"
    csv = "csv"
    discord = "discord"


class View(StrEnum):
    players = "players"
    gm = "gm"


AsView = Annotated[View, typer.Option("--view", help="The GM's has all that players must not know.")]
InSession = Annotated[str | None, typer.Option(metavar="ID", help="By default, the one under way.")]


def register(app: typer.Typer) -> None:
    log = typer.Typer(help="List, follow, export and verify past play.", no_args_is_help=True)
    log.command("list")(list_fights)
    for command in (export, follow, verify, note, session):
        log.command()(command)
    app.add_typer(log, name="log")


def list_fights(
    since: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="From this day on.")] = None,
    until: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Up to this day.")] = None,
    fighter: Annotated[str, typer.Option(metavar="NAME", help="Part of a name, alias or id.")] = "",
    text: Annotated[str, typer.Option(metavar="WORDS", help="In a title, a note, the chat or a log.")] = "",
    campaign: Annotated[str | None, typer.Option(metavar="NAME", help="By default, all of them.")] = None,
    as_json: AsJson = False,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """List sessions and their fights, newest session first, or search them."""
    from estoc.chronicle.search import Query
    from estoc.cli.logs import listing, with_store

    query = Query(listing.day(since, "--since"), listing.day(until, "--until"), fighter, text)
    with_store(data, database, lambda db: listing.show(db, campaign, query, as_json=as_json))


def export(
    key: Annotated[str, typer.Argument(metavar="ID", help="A fight's or a session's, from: estoc log list")],
    form: Annotated[Format, typer.Option("--format")] = Format.md,
    view: AsView = View.players,
    brief: Annotated[bool, typer.Option("--brief", help="Leave out the blow-by-blow.")] = False,
    output: Output = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Export a fight or a session: its recap, its figures and its blow-by-blow."""
    from estoc.cli.logs import reading, with_store

    gm = view is View.gm
    with_store(data, database, lambda db: reading.export(db, key, form.value, output, gm=gm, brief=brief))


def follow(
    key: Annotated[str | None, typer.Argument(metavar="[ID]", help="By default, the newest open.")] = None,
    view: AsView = View.players,
    campaign: Campaign = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Print a fight as it is played, until it is closed or Ctrl+C is pressed."""
    from contextlib import suppress

    from estoc.cli.logs import reading, with_store

    with suppress(KeyboardInterrupt):
        with_store(data, database, lambda db: reading.follow(db, key, campaign, gm=view is View.gm))


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A closed fight's export, in jsonl.")],
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    """Check a fight's chain and dice, offline. Exit 1 names the first entry that is wrong."""
    from estoc.cli.logs.verifying import check

    if not check(file, as_json=as_json):
        raise typer.Exit(1)


def note(
    text: Annotated[str, typer.Argument(metavar="TEXT")],
    public: Annotated[bool, typer.Option("--public", help="Let players read it.")] = False,
    session: InSession = None,
    campaign: Campaign = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Add a note of the GM's to a session."""
    from estoc.cli.logs import editing, with_store

    with_store(data, database, lambda db: editing.note(db, campaign, session, text, private=not public))


def session(
    key: Annotated[str | None, typer.Argument(metavar="[ID]", help="By default, the one under way.")] = None,
    name: Annotated[str | None, typer.Option(help="Give it this name.")] = None,
    close: Annotated[bool, typer.Option("--close", help="The next fight will open another.")] = False,
    campaign: Campaign = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Name a session, or close it."""
    from estoc.cli.logs import editing, with_store

    with_store(data, database, lambda db: editing.change(db, campaign, key, name, close=close))
