"""`estoc roster check` and `estoc roster import`."""

from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.options import AsJson, Campaign, Data, Database, Lang

RosterPath = Annotated[Path, typer.Argument(metavar="FILE", help="A cast list, in CSV or xlsx.")]
Ruleset = Annotated[str, typer.Option("--ruleset", metavar="ID", help="The game whose sheets it holds.")]


def register(app: typer.Typer) -> None:
    roster = typer.Typer(help="Read a campaign's cast from a spreadsheet.", no_args_is_help=True)
    roster.command("check")(check)
    roster.command("import")(import_)
    app.add_typer(roster, name="roster")


def check(
    file: RosterPath,
    ruleset: Ruleset,
    as_json: AsJson = False,
    campaign: Campaign = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Show what a cast list is understood to say, under the campaign's house rules. Nothing is changed."""
    from estoc.cli import campaign_files

    campaign_files.check_roster(
        campaign_files.Location(data, database, campaign), file, ruleset, as_json=as_json
    )


def import_(
    file: RosterPath,
    ruleset: Ruleset,
    as_json: AsJson = False,
    campaign: Campaign = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Add a list's characters to a campaign, or update those of the same name."""
    from estoc.cli import campaign_files

    campaign_files.import_roster(
        campaign_files.Location(data, database, campaign), file, ruleset, as_json=as_json
    )
