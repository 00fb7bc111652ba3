"""`estoc house-rules set`, `show` and `clear`."""

from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.options import Campaign, Data, Database, Lang, Output, RulesetId


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Keep a campaign's house rules, one file a game.", no_args_is_help=True)
    group.command("set")(set_)
    group.command()(show)
    group.command()(clear)
    app.add_typer(group, name="house-rules")


def set_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="House rules, in YAML or JSON.")],
    ruleset: Annotated[
        str | None, typer.Option(metavar="ID", help="The game, if the file names none.")
    ] = None,
    campaign: Campaign = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Replace the campaign's house rules for one game. Fights under way keep theirs."""
    from estoc.cli import campaign_files

    campaign_files.set_house_rules(campaign_files.Location(data, database, campaign), file, ruleset)


def show(
    ruleset: RulesetId,
    output: Output = None,
    campaign: Campaign = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Print the campaign's house rules for one game, as they were written."""
    from estoc.cli import campaign_files

    campaign_files.show_house_rules(campaign_files.Location(data, database, campaign), ruleset, output)


def clear(
    ruleset: RulesetId,
    campaign: Campaign = None,
    data: Data = None,
    database: Database = None,
    lang: Lang = None,
) -> None:
    """Go back to the game as it ships."""
    from estoc.cli import campaign_files

    campaign_files.clear_house_rules(campaign_files.Location(data, database, campaign), ruleset)
