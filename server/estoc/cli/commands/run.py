"""`estoc run`."""

from pathlib import Path
from typing import Annotated

import typer

from estoc import rulesets
from estoc.cli import terminal
from estoc.cli.options import AsJson, Campaign, EncounterPath, Lang, Seed
from estoc.engine import Refusal
from estoc.text.keys import cli_text


def register(app: typer.Typer) -> None:
    app.command()(run)


def run(
    file: EncounterPath,
    seed: Seed = None,
    as_json: AsJson = False,
    lang: Lang = None,
    data: Annotated[Path | None, typer.Option(metavar="DIR", help="Record the fight in this folder.")] = None,
    database: Annotated[str | None, typer.Option(metavar="URL", help="Record it in PostgreSQL.")] = None,
    campaign: Campaign = None,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="Play it on this server, with the key in ESTOC_GM_KEY.")
    ] = None,
) -> None:
    """Play an encounter file, and narrate it. By default nothing is recorded."""
    import asyncio

    from estoc.cli.encounter_files import read_and_warn
    from estoc.cli.playing import report

    if server and (data or database or campaign):
        raise Refusal("invalid", cli_text("run.two_tables"))
    if campaign and not (data or database):
        raise Refusal("invalid", cli_text("run.campaign_alone"))
    encounter = read_and_warn(file)
    if server is not None:
        from estoc.cli.playing.remote import play_remote

        ending = asyncio.run(play_remote(encounter, seed, server))
    elif data or database:
        from estoc.cli.playing.recorded import play_recorded

        ending = asyncio.run(play_recorded(encounter, seed, data, database, campaign))
    else:
        from estoc.cli.playing.offline import play_offline

        ending = play_offline(encounter, seed)
    if as_json:
        terminal.write_json(report.summary(ending))
    else:
        report.narrate(ending, encounter.spec.title, rulesets.load(encounter.spec.ruleset))
