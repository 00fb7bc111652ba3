"""`estoc odds`."""

from math import ceil
from typing import TYPE_CHECKING, Annotated

import typer

from estoc.cli import terminal
from estoc.cli.options import AsJson, EncounterPath, Lang
from estoc.engine import Text
from estoc.text.keys import balance_text

if TYPE_CHECKING:
    from estoc.engine.run import Run
    from estoc.tactics.odds import Odds


_DEALS = 2500
"""Enough for ±2 points in a game of cards."""


def register(app: typer.Typer) -> None:
    app.command()(odds)


def odds(
    file: EncounterPath,
    fighter: Annotated[str, typer.Option("--fighter", metavar="ID", help="Whose options to weigh.")],
    against: Annotated[
        str | None,
        typer.Option("--against", metavar="ACTION", help="What the target does. By default, attack."),
    ] = None,
    target: Annotated[
        str | None, typer.Option("--target", metavar="ID", help="By default, whom he would plainly attack.")
    ] = None,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Deals his hand, in a game of cards.")] = 0,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    """The chance and the mean damage of each of a fighter's first options, over one exchange."""
    from estoc.cli.encounter_files import open_and_warn, read_and_warn
    from estoc.engine.chance import Seeds
    from estoc.tactics.odds import Query, first_odds

    encounter = read_and_warn(file)
    rules, state = open_and_warn(encounter)
    run, found = first_odds(rules, state, Seeds.chosen(seed), Query(fighter, target, against, deals=_DEALS))
    if as_json:
        terminal.write_json({"options": {action: figures._asdict() for action, figures in found.items()}})
    else:
        _write_table(run, fighter, found)


def _write_table(run: "Run", fighter: str, found: dict[str, "Odds"]) -> None:
    terminal.write(balance_text("odds.title", fighter=run.state.fighters[fighter].name))
    if not found:
        terminal.write(balance_text("odds.none"))
        return
    labels = {action.id: action.label for action in run.rules.actions()}
    rows: list[list[Text]] = [
        [Text(""), *[balance_text(f"odds.{key}") for key in ("win", "tie", "loss", "dealt", "taken")]]
    ]
    for action, (win, tie, loss, dealt, taken, _) in found.items():
        chances = [balance_text("percent", value=round(100 * share, 1)) for share in (win, tie, loss)]
        rows.append(
            [
                labels[action],
                *chances,
                *[balance_text("number", value=round(mean, 2)) for mean in (dealt, taken)],
            ]
        )
    terminal.write_table([[terminal.say(cell) for cell in row] for row in rows], "  ")
    if error := max(figures.error for figures in found.values()):
        terminal.write(balance_text("odds.error", points=ceil(error * 10_000) / 100))
