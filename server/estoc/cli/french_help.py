"""`--help` in French. The English stays in each command's code; `french_help.yaml` is keyed by it."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.resources import files
from typing import Any

from estoc.cli import terminal
from estoc.text import read_resource


def add_to(root: Any) -> None:
    """Typer has no hook for a language, so each command's `get_help` is wrapped."""
    for command in _commands(root):
        command.get_help = partial(_get_help, command.get_help, command)


def helped(root: Any) -> Iterator[Any]:
    """The commands and parameters that have a text of help."""
    for command in _commands(root):
        yield from (each for each in (command, *command.params) if getattr(each, "help", None))


def translations() -> dict[str, dict[str, str]]:
    """Ours under `texts`, and what Typer writes around them under `labels`."""
    found: dict[str, dict[str, str]] = read_resource(files("estoc.cli") / "french_help.yaml")
    return found


def _commands(command: Any) -> Iterator[Any]:
    yield command
    for each in getattr(command, "commands", {}).values():
        yield from _commands(each)


def _get_help(english: Callable[[Any], str], command: Any, context: Any) -> str:
    if terminal.language() != "fr":
        return english(context)
    french = translations()
    for each in helped(command):
        each.help = french["texts"].get(each.help, each.help)
    page = english(context)
    for label, translated in french["labels"].items():
        page = page.replace(label, translated)
    return page
