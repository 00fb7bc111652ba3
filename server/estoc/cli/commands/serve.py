"""`estoc open`, `estoc serve`, `estoc pair` and `estoc invite`."""

from typing import Annotated

import typer

from estoc.cli import terminal
from estoc.cli.options import Campaign, Data, Database, Lang
from estoc.engine import Refusal
from estoc.text.keys import server_text

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8626


def register(app: typer.Typer) -> None:
    app.command("open")(open_home)
    for command in (serve, pair, invite):
        app.command()(command)


def open_home(
    port: Annotated[
        int, typer.Option(min=0, max=65535, envvar="ESTOC_PORT", help="If it is taken, another is used.")
    ] = DEFAULT_PORT,
    data: Data = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    lang: Lang = None,
) -> None:
    """Start Estoc, or find it running, and open its home page in the browser."""
    from estoc.cli.launcher.start import Launcher
    from estoc.store.connect import data_folder

    raise typer.Exit(Launcher(data_folder(data), port, browser=not no_browser).run())


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 is all of them.")
    ] = DEFAULT_HOST,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = DEFAULT_PORT,
    data: Data = None,
    database: Database = None,
    public_url: Annotated[str | None, typer.Option(help="The address for links and the manifest.")] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Another name that the server answers to. It may be repeated."),
    ] = None,
    demo: Annotated[
        bool, typer.Option("--demo", help="Print a link to a fight against piloted guards.")
    ] = False,
    json_logs: Annotated[
        bool, typer.Option("--json-logs", help="Log one JSON object a line, for operators.")
    ] = False,
    lang: Lang = None,
) -> None:
    """Run the server. ESTOC_GM_KEY sets a key for the default campaign's GM."""
    from estoc.cli.serving import Serving, serve_until_stopped

    serve_until_stopped(
        Serving(host, port, data, database, public_url, demo, json_logs, tuple(allow_host or ()))
    )


def pair(campaign: Campaign = None, data: Data = None, database: Database = None, lang: Lang = None) -> None:
    """Print a fresh pairing code, and make the campaign if it is new."""
    import asyncio

    from estoc.store import campaigns, seats
    from estoc.store.connect import open_store

    async def make() -> str:
        async with open_store(data, database) as db:
            found = await campaigns.ensure_campaign(db, campaign or campaigns.DEFAULT_CAMPAIGN)
            return (await seats.new_code(db, found.id)).secret

    terminal.write(asyncio.run(make()))


def invite(
    campaign: Campaign = None,
    gm: Annotated[bool, typer.Option("--gm", help="A GM's seat.")] = False,
    fighter: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="A player's seat, for this fighter. It may be repeated."),
    ] = None,
    spectator: Annotated[bool, typer.Option("--spectator", help="A seat that only watches.")] = False,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Print a link to the browser table. It works once."""
    import asyncio

    from estoc.store import campaigns, seats
    from estoc.store.connect import open_store
    from estoc.wire.shapes import Role

    if gm + bool(fighter) + spectator != 1:
        raise Refusal("invalid", server_text("invite_whom"))
    role: Role = "gm" if gm else "player" if fighter else "spectator"
    name = ", ".join(fighter or ())[:120] or terminal.say(server_text(f"role.{role}"))

    async def make() -> str:
        async with open_store(data, database) as db:
            found = await (
                campaigns.find_campaign(db, campaign) if campaign else campaigns.ensure_campaign(db)
            )
            address = await campaigns.last_address(db) or f"http://{DEFAULT_HOST}:{DEFAULT_PORT}"
            return seats.link(address, await seats.invite(db, found.id, role, name, fighter or ()))

    terminal.write(asyncio.run(make()))
