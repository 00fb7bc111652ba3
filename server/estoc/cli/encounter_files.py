"""Opens an encounter file for a command, and tells what is odd in it."""

from pathlib import Path

from estoc.cli import terminal
from estoc.engine.chance import Seeds
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.run import Run
from estoc.engine.telling import Teller
from estoc.files.encounter import EncounterFile, read_encounter
from estoc.opening import open_encounter
from estoc.text.keys import cli_text


def read_and_warn(file: Path) -> EncounterFile:
    encounter = read_encounter(file)
    for warning in encounter.warnings:
        terminal.warn(cli_text("refusal", where=f"{file}, map", cause=warning))
    return encounter


def open_and_warn(encounter: EncounterFile) -> tuple[Rules, AnyState]:
    """For a command that tells no events, among which a fight has the warnings about its map."""
    with encounter.located():
        rules, state = open_encounter(encounter.spec)
    if state.map:
        for event, at in Run(rules, state, Seeds.chosen(0)).opening.told:
            if event.text.key.startswith("map.warning."):
                cause = terminal.say(Teller(at, gm=True).text(event.text))
                terminal.warn(cli_text("refusal", where=f"{encounter.document.file}, map", cause=cause))
    return rules, state
