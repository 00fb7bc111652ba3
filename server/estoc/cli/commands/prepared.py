"""`estoc prepared add`, `list`, `export` and `remove`."""

from typing import Annotated

import typer

from estoc.cli.options import AsJson, Campaign, Data, Database, EncounterPath, Lang, Output

PreparedId = Annotated[str, typer.Argument(metavar="ID", help="From `estoc prepared list`.")]


def register(app: typer.Typer) -> None:
    prepared = typer.Typer(help="Keep encounters in a campaign, to launch them later.", no_args_is_help=True)
    prepared.command("add")(add)
    prepared.command("list")(list_)
    prepared.command("export")(export)
    prepared.command("remove")(remove)
    app.add_typer(prepared, name="prepared")


def add(
    file: EncounterPath,
    as_json: AsJson = False,
    campaign: Campaign = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Check an encounter file, keep it with its map, and print its id."""
    from estoc.cli import prepared

    prepared.add(prepared.Location(data, database, campaign), file, as_json=as_json)


def list_(
    as_json: AsJson = False,
    campaign: Campaign = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """List the prepared encounters."""
    from estoc.cli import prepared

    prepared.show_list(prepared.Location(data, database, campaign), as_json=as_json)


def export(
    key: PreparedId,
    output: Output = None,
    campaign: Campaign = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Print one as an encounter file. With --output, its map's picture is saved beside the file."""
    from estoc.cli import prepared

    prepared.export(prepared.Location(data, database, campaign), key, output)


def remove(
    key: PreparedId,
    campaign: Campaign = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Forget one. The fights that were launched from it stay."""
    from estoc.cli import prepared

    prepared.remove(prepared.Location(data, database, campaign), key)
