"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from estoc.cli import terminal
from estoc.engine import Refusal
from estoc.text.keys import cli_text


def _one_store(context: typer.Context, url: str | None) -> str | None:
    """Refuse `--data` while ESTOC_DATABASE is set: the user may have forgotten the variable.

    `serve` is exempt, because it prints which store it uses, and in a container it is given both.
    """
    source = context.get_parameter_source("database")
    inherited = url and source and source.name == "ENVIRONMENT"
    if inherited and context.params.get("data") and context.info_name != "serve":
        raise Refusal("invalid", cli_text("error.two_stores"), ("--data",))
    return url


Lang = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="fr|en",
        callback=terminal.choose_language,
        is_eager=True,
        help="By default ESTOC_LANG, else the system's language.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document, and nothing else.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file.")]
Data = Annotated[
    Path | None, typer.Option("--data", metavar="DIR", help="Where campaigns are kept. By default, yours.")
]
Database = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="ESTOC_DATABASE",
        callback=_one_store,
        help="A PostgreSQL database, in place of SQLite.",
    ),
]
Campaign = Annotated[
    str | None, typer.Option("--campaign", metavar="NAME", help="A campaign other than the default one.")
]
Seed = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", min=-(2**63), max=2**63 - 1, help="The same seed gives the same dice."
    ),
]
EncounterPath = Annotated[Path, typer.Argument(metavar="FILE", help="An encounter, in YAML or JSON.")]
RulesetId = Annotated[str, typer.Argument(metavar="RULESET", help="A game's id, from `estoc rules`.")]
