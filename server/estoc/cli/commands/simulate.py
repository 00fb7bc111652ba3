"""`estoc simulate`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from estoc.cli import terminal
from estoc.cli.options import AsJson, EncounterPath, Lang, Seed
from estoc.text.keys import balance_text

if TYPE_CHECKING:
    from estoc.tactics.balance import Check
    from estoc.wire.requests.tactics import Balance


def register(app: typer.Typer) -> None:
    app.command()(simulate)


def simulate(
    file: EncounterPath,
    runs: Annotated[
        int | None, typer.Option("--runs", metavar="N", help="By default 1100, which gives ±3 points.")
    ] = None,
    seed: Seed = None,
    even: Annotated[
        str | None, typer.Option("--even", metavar="ID", help="Find how many like him make an even fight.")
    ] = None,
    search: Annotated[
        bool, typer.Option("--search", help="Let pilots look ahead. It is far slower.")
    ] = False,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", metavar="N", min=1, max=60, help="Processes. By default, one a core."),
    ] = None,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="Write a report with charts.")
    ] = None,
    versus: Annotated[
        Path | None, typer.Option("--versus", metavar="FILE", help="Compare with this other set-up.")
    ] = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    """Play an encounter many times: who wins, how soon, and at what risk to the heroes. Ctrl+C cancels."""
    from estoc.cli.encounter_files import open_and_warn, read_and_warn
    from estoc.tactics.balance import Check, Subject
    from estoc.tactics.workers import cores

    def read(path: Path) -> tuple[Subject, str]:
        encounter = read_and_warn(path)
        rules, state = open_and_warn(encounter)
        return Subject(rules, state, state), encounter.spec.title or path.stem

    subject, title = read(file)
    other, other_title = read(versus) if versus else (None, "")
    check = Check(subject, runs=runs, seed=seed, search=search, even=even, versus=other)
    balance = _carry_out(check, jobs or cores())
    if as_json:
        compared = {"versus": check.versus.model_dump(mode="json")} if check.versus else {}
        terminal.write_json(balance.model_dump(mode="json") | compared)
    elif check.versus:
        for each, heading in ((balance, f"{title}\n"), (check.versus, f"\n{other_title}\n")):
            terminal.write(heading)
            _write_tables(each)
    else:
        _write_tables(balance)
    if html:
        from estoc.tactics.report import html_report

        beside = (check.versus, other_title) if check.versus else None
        terminal.deliver(html_report(balance, title, terminal.language(), beside), html)
        terminal.warn(balance_text("written", file=str(html)))


def _carry_out(check: "Check", jobs: int) -> "Balance":
    import asyncio

    if not sys.stderr.isatty():
        return asyncio.run(check.carry_out(jobs))

    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(terminal.say(balance_text("progress")))
        return asyncio.run(
            check.carry_out(jobs, lambda done, total: bar.update(task, completed=done, total=total))
        )


def _write_tables(balance: "Balance") -> None:
    from estoc.tactics.report import Bar, Wording

    words = Wording(balance, terminal.language())

    def write_bars(bars: list[Bar]) -> None:
        terminal.write_table(
            [(bar.label, words.percent(bar.share), words.span(bar.interval)) for bar in bars], "  "
        )

    terminal.write(f"{words.method()} {words.say('use_search') if balance.held_back else ''}".rstrip())
    terminal.write(f"\n{words.say('who_wins')}")
    write_bars(words.sides())
    terminal.write(f"\n{words.say('how_long')}\n  {words.length()}\n\n{words.say('risks')}")
    fates = ("down", "maimed", "fled", "surrendered")
    rows = [
        [risk.name, *[words.percent(getattr(risk, fate)) for fate in fates]]
        for risk in words.at_risk().values()
    ]
    terminal.write_table([["", *map(words.say, fates)], *rows], "  ")
    if balance.even:
        terminal.write(f"\n{words.say('even.title')}\n  {words.even()}")
        write_bars(words.trials())
    terminal.write(f"\n{words.say('intervals')}")
