"""`estoc rules`."""

import shutil
import textwrap
from collections.abc import Sequence
from typing import Annotated

import typer

from estoc import rulesets
from estoc.cli import manual, terminal
from estoc.cli.options import AsJson, Lang
from estoc.text.keys import manual_text


def register(app: typer.Typer) -> None:
    app.command()(rules)


def rules(
    ruleset: Annotated[str | None, typer.Argument(metavar="[RULESET]", help="A game's id.")] = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    """List the games, or show one: its sheet, its actions, its tables, and where each rule comes from."""
    if ruleset is None:
        _list_games(as_json=as_json)
    elif as_json:
        terminal.write_json(manual.as_json(ruleset))
    else:
        _show(ruleset)


def _list_games(*, as_json: bool) -> None:
    games = [
        {
            "id": key,
            "name": manual.game_name(key),
            "credit": manual.credit(key),
            "examples": list(rulesets.examples(key)),
        }
        for key in rulesets.installed()
    ]
    if as_json:
        terminal.write_json(games)
    else:
        terminal.write_table((str(game["id"]), str(game["name"])) for game in games)
        terminal.write()
        terminal.write(manual_text("more"))


def _show(ruleset: str) -> None:
    sections = manual.sections(ruleset)
    _wrap(f"{manual.game_name(ruleset)} ({ruleset})")
    _wrap(manual.credit(ruleset))
    for section in sections:
        terminal.write(f"\n{section.title}\n{'─' * len(section.title)}")
        _wrap(section.intro)
        width = max((len(row[0]) for row in section.rows), default=0)
        for row in section.rows:
            _wrap(_details(section.headers, row), f"  {row[0]:<{width}}  ")
        if section.listing:
            terminal.write(f"\n{section.listing}")


def _details(headers: Sequence[str], row: Sequence[str]) -> str:
    """A row's cells after the first. Ids and values are labelled with their column's name; prose is not."""
    cells = zip(headers[1:], row[1:], strict=True)
    return " · ".join(
        f"{header} {cell}" if isinstance(cell, manual.Code) else cell for header, cell in cells if cell
    )


def _wrap(text: str, lead: str = "") -> None:
    width = min(110, max(60, shutil.get_terminal_size().columns - 1))
    terminal.write(
        textwrap.fill(
            text, width, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
        )
    )
