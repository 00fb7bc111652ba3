"""The campaign's characters and house rules."""

import asyncio
from base64 import b64decode
from collections.abc import Awaitable, Callable, Sequence
from functools import wraps
from typing import TypeVar

from estoc.engine import Refusal
from estoc.engine.muster import Rules
from estoc.engine.refusal import within
from estoc.engine.telling import Json
from estoc.files.house_rules import shipped_data
from estoc.files.roster import Roster, read_roster
from estoc.files.source import FileRefusal, t
from estoc.journal.campaigns import stored_receipt, write_once
from estoc.journal.database import Statement
from estoc.table import casting, house_rules
from estoc.table.characters import Cast
from estoc.table.house_rules import Games
from estoc.web.handlers import Handle, handles
from estoc.web.session import Session
from estoc.wire.requests import cast as requests
from estoc.wire.requests.base import Request

R = TypeVar("R", bound=Request)
Change = tuple[Sequence[Statement], Json]

_NO_FILE_NAME = ""


def _once(prepare: Callable[[Session, R], Awaitable[Change]]) -> Handle[R]:
    """Commit what a handler prepares. A repeated request gets its first receipt."""

    @wraps(prepare)
    async def handle(session: Session, request: R) -> Json:
        campaign, command = session.seat.campaign, session.command(request)
        if (receipt := await stored_receipt(session.db, campaign, command)) is not None:
            return receipt
        try:
            statements, result = await prepare(session, request)
        except FileRefusal as refusal:
            raise refusal.spelled_out() from None
        return await write_once(session.db, campaign, command, statements, result)

    return handle


@handles(requests.ListCast)
async def list_cast(session: Session, request: requests.ListCast) -> Json:
    return {"characters": casting.listing(await _cast(session), await _games(session))}


@handles(requests.SaveCharacters)
@_once
async def save_characters(session: Session, request: requests.SaveCharacters) -> Change:
    games, cast = await _games(session), await _cast(session)
    ids = []
    for index, change in enumerate(request.characters):
        with within("characters", index):
            ids.append(casting.save(cast, games, change))
    return cast.statements, {"ids": ids}


@handles(requests.HealCharacters)
@_once
async def heal_characters(session: Session, request: requests.HealCharacters) -> Change:
    cast = await _cast(session)
    for character in request.characters:
        cast.heal(cast[character].id)
    return cast.statements, {}


@handles(requests.DeleteCharacters)
@_once
async def delete_characters(session: Session, request: requests.DeleteCharacters) -> Change:
    cast = await _cast(session)
    for character in dict.fromkeys(request.characters):
        cast.delete(cast[character].id)
    return cast.statements, {}


@handles(requests.CheckRoster)
async def check_roster(session: Session, request: requests.CheckRoster) -> Json:
    try:
        rules, roster = await _roster(session, request)
        updated = casting.import_roster(await _cast(session), rules, roster)["updated"]
    except FileRefusal as refusal:
        raise refusal.spelled_out() from None
    return {"fighters": [row.form() for row in roster.rows], "updated": updated, "ignored": roster.ignored}


@handles(requests.ImportRoster)
@_once
async def import_roster(session: Session, request: requests.ImportRoster) -> Change:
    rules, roster = await _roster(session, request)
    cast = await _cast(session)
    outcome = casting.import_roster(cast, rules, roster)
    return cast.statements, outcome


@handles(requests.GetHouseRules)
async def get_house_rules(session: Session, request: requests.GetHouseRules) -> Json:
    text = await house_rules.written_rules(session.db, session.seat.campaign, request.ruleset)
    return {"text": text, "shipped": shipped_data(request.ruleset)}


@handles(requests.SaveHouseRules)
@_once
async def save_house_rules(session: Session, request: requests.SaveHouseRules) -> Change:
    campaign, content = session.seat.campaign, _content(request)
    return [
        await house_rules.replace_rules(session.db, campaign, request.ruleset, content, _NO_FILE_NAME)
    ], {}


async def _cast(session: Session) -> Cast:
    return await Cast.read(session.db, session.seat.campaign)


async def _games(session: Session) -> Games:
    return await Games.read(session.db, session.seat.campaign)


async def _roster(session: Session, request: requests.Upload) -> tuple[Rules, Roster]:
    """A big workbook takes a second or two, during which other tables must play on."""
    rules = (await _games(session))[request.ruleset]
    return rules, await asyncio.to_thread(read_roster, _content(request), _NO_FILE_NAME, rules)


def _content(request: requests.Upload) -> bytes | str:
    if request.text is not None and request.base64 is None:
        return request.text
    if request.base64 is not None and request.text is None:
        try:
            return b64decode(request.base64, validate=True)
        except ValueError:
            pass
    raise Refusal("invalid", t("error.upload"))
