"""The commands, and their errors. Each module of `commands` adds its own, in a function `register(app)`."""

import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from estoc import __version__
from estoc.cli import commands, french_help, terminal
from estoc.cli.options import Lang
from estoc.engine import Refusal
from estoc.text.keys import cli_text

BAD_INPUT = 2


def run(arguments: Sequence[str] | None) -> int:
    """Run one command, and return its exit code."""
    terminal.set_up()
    try:
        _check_encoding(sys.argv[1:] if arguments is None else arguments)
        command = typer.main.get_command(_application())
        french_help.add_to(command)
        command.main(arguments, prog_name="estoc")
    except Refusal as refusal:
        terminal.warn(terminal.explain(refusal))
        return BAD_INPUT
    except SystemExit as end:
        if isinstance(end.code, str):
            raise
        return end.code or 0
    return 0


def _check_encoding(arguments: Sequence[str]) -> None:
    """Refuse an argument that is not UTF-8, which could not be stored, unless it names an existing file."""
    for argument in arguments:
        legible = argument.encode(errors="replace").decode()
        if legible != argument and not Path(argument).exists():
            raise Refusal("invalid", cli_text("error.not_utf8", found=legible[:80]))


def _application() -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, rich_markup_mode=None)
    app.callback()(_root)
    for found in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
        import_module(found.name).register(app)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        terminal.write(f"estoc {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
    lang: Lang = None,
) -> None:
    """A referee for swashbuckling role-playing fights. Start with: estoc open"""
