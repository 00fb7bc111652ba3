"""`estoc example`."""

from typing import Annotated

import typer

from estoc import rulesets
from estoc.cli import terminal
from estoc.cli.options import Lang, Output, RulesetId
from estoc.engine.refusal import Refusal, unknown


def register(app: typer.Typer) -> None:
    app.command()(example)


def example(
    ruleset: RulesetId,
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="One of those that `estoc rules RULESET` lists.")
    ] = None,
    output: Output = None,
    lang: Lang = None,
) -> None:
    """Print a commented encounter file, which runs as it is."""
    examples = rulesets.examples(ruleset)
    name = name or next(iter(examples), "")
    if name not in examples:
        raise Refusal("invalid", unknown(name, examples))
    terminal.deliver(examples[name].read_text(encoding="utf-8"), output)
