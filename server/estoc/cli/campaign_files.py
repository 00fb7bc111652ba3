"""The work of `estoc roster` and `estoc house-rules`. A server may be running on the same store."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from estoc.campaign import editing, house_rules
from estoc.campaign.characters import Cast
from estoc.campaign.house_rules import Games
from estoc.cli import terminal
from estoc.cli.manual import value_in_words
from estoc.engine import Refusal
from estoc.engine.lineup import Rules
from estoc.engine.refusal import within
from estoc.engine.telling import Json
from estoc.files.document import parse_document
from estoc.files.house_rules.reading import house_rules_of
from estoc.files.roster import Roster, read_roster
from estoc.files.source import read_bytes
from estoc.store.campaigns import DEFAULT_CAMPAIGN, ensure_campaign, find_campaign
from estoc.store.connect import open_store
from estoc.store.database import Database
from estoc.text.keys import cast_text

T = TypeVar("T")


class Location(NamedTuple):
    """Which store and campaign a command is for, from `--data`, `--database` and `--campaign`."""

    data: Path | None
    database: str | None
    campaign: str | None

    @property
    def name(self) -> str:
        return self.campaign or DEFAULT_CAMPAIGN

    def run(self, work: Callable[[Database, str], Awaitable[T]], *, create: bool = False) -> T:
        """Open the store, and return the result of `work(db, campaign_id)`."""

        async def in_store() -> T:
            async with open_store(self.data, self.database, create=create) as db:
                return await work(
                    db, (await (ensure_campaign if create else find_campaign)(db, self.name)).id
                )

        return asyncio.run(in_store())


def check_roster(where: Location, file: Path, ruleset: str, *, as_json: bool) -> None:
    rules, roster = _read_roster(where, file, ruleset)
    if as_json:
        terminal.write_json({"fighters": [row.form() for row in roster.rows]})
        return
    fields = {field.id: field for field in rules.sheet_fields()}
    for row in roster.rows:
        name, side, count, sheet = row.form().values()
        terminal.write(name + (f" ×{count}" if count > 1 else "") + (f" ({side})" if side else ""))
        scores = (
            f"{terminal.say(fields[key].label)} {value_in_words(fields[key], sheet[key])}" for key in sheet
        )
        terminal.write("  " + " · ".join(scores))
    terminal.write(cast_text("read", count=len(roster.rows)))


def import_roster(where: Location, file: Path, ruleset: str, *, as_json: bool) -> None:
    rules, roster = _read_roster(where, file, ruleset)

    async def store(db: Database, campaign: str) -> Json:
        cast = await Cast.read(db, campaign)
        outcome, _ = editing.import_roster(cast, rules, roster)
        await db.write(*cast.statements)
        return outcome

    outcome = where.run(store, create=True)
    if as_json:
        terminal.write_json(outcome)
    else:
        counts = cast_text("imported", added=len(outcome["added"]), updated=len(outcome["updated"]))
        terminal.write(cast_text("in_campaign", campaign=where.name, news=counts))


def set_house_rules(where: Location, file: Path, ruleset: str | None) -> None:
    content = read_bytes(file)
    checked = house_rules_of(parse_document(content, str(file)), ruleset)
    _replace_rules(where, checked.ruleset, content, str(file))
    terminal.write(cast_text("in_campaign", campaign=where.name, news=cast_text("rules.saved")))


def clear_house_rules(where: Location, ruleset: str) -> None:
    _replace_rules(where, ruleset, b"", ruleset)
    terminal.write(cast_text("in_campaign", campaign=where.name, news=cast_text("rules.cleared")))


def show_house_rules(where: Location, ruleset: str, output: Path | None) -> None:
    if text := where.run(lambda db, campaign: house_rules.saved_rules(db, campaign, ruleset)).text:
        terminal.deliver(text, output)
    else:
        terminal.warn(cast_text("in_campaign", campaign=where.name, news=cast_text("rules.none")))


def _replace_rules(where: Location, ruleset: str, content: bytes, file: str) -> None:
    async def store(db: Database, campaign: str) -> None:
        await db.write(await house_rules.replace_rules(db, campaign, ruleset, content, file))

    where.run(store, create=bool(content))


def _read_roster(where: Location, file: Path, ruleset: str) -> tuple[Rules, Roster]:
    try:
        games = where.run(Games.read)
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise
        games = Games({})
    with within("--ruleset"):
        rules = games[ruleset]
    roster = read_roster(read_bytes(file), str(file), rules)
    if roster.ignored:
        terminal.warn(cast_text("ignored", headers=tuple(roster.ignored)))
    return rules, roster
