"""Players' sheets."""

import asyncio
from base64 import b64decode, b64encode

from estoc.campaign import editing, interludes, rolls
from estoc.campaign.alone import as_fighter, ceilings, state_of
from estoc.campaign.characters import Cast, Member
from estoc.campaign.house_rules import Games
from estoc.campaign.interludes import Interlude
from estoc.campaign.sheets import Running, sheets_of
from estoc.engine import Refusal
from estoc.engine.forms import describe, field_form
from estoc.engine.refusal import unknown, within
from estoc.engine.telling import Json, Teller, plain_text
from estoc.files.cells import read_item
from estoc.files.picture import read_picture
from estoc.store import encounters, pictures
from estoc.store.database import Statement
from estoc.text.keys import server_text, sheet_text
from estoc.web.connection import Connection
from estoc.web.handlers import handles
from estoc.web.handlers.cast import Change, once
from estoc.wire.requests import sheets as requests


class _Reader:
    """Sends one socket its sheets, each time that they differ from the last."""

    def __init__(self, connection: Connection, wanted: list[str], sent: Json) -> None:
        self.connection, self.wanted, self.sent = connection, wanted, sent

    async def __call__(self) -> None:
        now = await _listing(self.connection, self.wanted)
        if now != self.sent and not self.connection.ended:
            self.sent = now
            self.connection.send({"type": "sheets", **now})


@handles(requests.ListSheets)
async def list_sheets(connection: Connection, request: requests.ListSheets) -> Json:
    campaign, news = connection.seat.campaign, connection.server.cast_news
    for newest in (await encounters.open_encounters(connection.db, campaign))[-1:]:
        await connection.table(newest["id"])
    async with news.turn(campaign):
        listing = await _listing(connection, request.characters)
        if request.follow and not connection.ended:
            news.readers.setdefault(campaign, {})[connection] = _Reader(
                connection, request.characters, listing
            )
    return listing


@handles(requests.GetSheetGame)
async def sheet_game(connection: Connection, request: requests.GetSheetGame) -> Json:
    rules = (await Games.read(connection.db, connection.seat.campaign))[request.ruleset]
    state = state_of(rules, [as_fighter(Cast("", {}, {}, {}), rules, Member("", ""))])
    fields = rolls.fields_of_a_test(rules, state, gm=connection.is_gm)
    test = [field_form(field, Teller(state, gm=True)) for field in fields]
    return {
        "ruleset": describe(rules),
        "test": test,
        "difficulty": rules.difficulty,
        "ceilings": ceilings(rules),
    }


@handles(requests.SaveSheet)
@once
async def save_sheet(connection: Connection, request: requests.SaveSheet) -> Change:
    db, campaign = connection.db, connection.seat.campaign
    cast = await Cast.read(db, campaign)
    member = own_character(connection, cast, request.character)
    if not (connection.is_gm or member.editable):
        raise Refusal("forbidden", sheet_text("error.not_editable"))
    rules, statements = (await Games.read(db, campaign))[request.ruleset], list[Statement]()
    with within("sheet"):
        changed = editing.with_sheet(member, rules, request.sheet)
        edits = editing.differences(rules, member, changed)
    if request.portrait is not None:
        with within("portrait"):
            changed = changed._replace(portrait=await _portrait(connection, request.portrait))
    cast.put(changed)
    if edits and not connection.is_gm:
        text = sheet_text("event.edited", author=connection.seat.name, name=member.name, changes=edits)
        event = {"kind": "note", "round": 0, "text": plain_text(text)}
        statements, _ = await interludes.record(
            db, campaign, connection.command(request), connection.seat.name, Interlude(event), private=True
        )
    return [*cast.statements, *statements], {}


@handles(requests.GetPortrait)
async def get_portrait(connection: Connection, request: requests.GetPortrait) -> Json:
    db = connection.db
    member = own_character(connection, await Cast.read(db, connection.seat.campaign), request.character)
    picture = await pictures.find(db, member.portrait) if member.portrait else None
    if picture is None:
        return {"url": None}
    content = b"".join([chunk async for chunk in pictures.chunks(db, picture)])
    return {"url": f"data:{picture.media_type};base64,{b64encode(content).decode()}"}


@handles(requests.ReadItems)
async def match_items(connection: Connection, request: requests.ReadItems) -> Json:
    rules = (await Games.read(connection.db, connection.seat.campaign))[request.ruleset]
    lists = {field.id: field for field in rules.sheet_fields() if field.kind == "list"}
    if request.field not in lists:
        raise Refusal("invalid", unknown(request.field, lists), ("field",))
    read: Json = {"items": [], "unplaced": []}
    for name in request.names:
        try:
            read["items"].append(read_item(lists[request.field], name))
        except Refusal:
            read["unplaced"].append(name)
    return read


def own_character(connection: Connection, cast: Cast, character: str) -> Member:
    """Somebody else's character and nobody at all get the same refusal."""
    if connection.is_gm:
        return cast[character]
    member = cast.find(character)
    if member is None or not connection.holdings.has_character(member.id):
        raise Refusal("forbidden", server_text("not_yours"))
    return member


async def _listing(connection: Connection, wanted: list[str]) -> Json:
    db, campaign, gm = connection.db, connection.seat.campaign, connection.is_gm
    cast = await Cast.read(db, campaign)
    if gm:
        heroes = [each for each in cast.members.values() if each.hero and each.headcount == 1]
        found = [*heroes[: requests.MAX_SHEETS], *filter(None, map(cast.find, wanted))]
        members = list({each.id: each for each in found}.values())
    else:
        members = [each for each in cast.members.values() if connection.holdings.has_character(each.id)]
    fights = []
    for table in connection.server.tables.of_campaign(campaign):
        if table.encounter.progress.status == "running":
            state = await table.look(lambda run: run.state)
            about = table.encounter
            fights.append(Running(about.id, about.title, table.rules, state, connection.viewer(table)))
    return {
        "sheets": sheets_of(cast, await Games.read(db, campaign), members, fights, gm=gm),
        "interludes": await interludes.recent(db, campaign, gm=gm),
    }


async def _portrait(connection: Connection, encoded: str) -> str | None:
    if not encoded:
        return None
    try:
        found = await asyncio.to_thread(read_picture, b64decode(encoded, validate=True), "")
    except (ValueError, Refusal):
        raise Refusal("invalid", sheet_text("error.picture")) from None
    return await pictures.keep(connection.db, connection.seat.campaign, found.content, found.media_type)
