"""`estoc run`."""

import typer

from estoc.cli import terminal
from estoc.cli.options import AsJson, EncounterPath, Lang, Seed


def register(app: typer.Typer) -> None:
    app.command()(run)


def run(file: EncounterPath, seed: Seed = None, as_json: AsJson = False, lang: Lang = None) -> None:
    """Play an encounter file, and narrate it."""
    from estoc import rulesets
    from estoc.cli.playing import report
    from estoc.cli.playing.offline import play_offline
    from estoc.files.encounter import read_encounter

    encounter = read_encounter(file)
    ending = play_offline(encounter, seed)
    if as_json:
        terminal.write_json(report.summary(ending))
    else:
        report.narrate(ending, encounter.spec.title, rulesets.load(encounter.spec.ruleset))
