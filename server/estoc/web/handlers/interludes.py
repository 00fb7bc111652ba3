"""Rolls from a sheet, and what else happens between fights."""

from collections.abc import Sequence

from estoc.campaign import care, interludes, rolls
from estoc.campaign.alone import as_fighter
from estoc.campaign.characters import Cast
from estoc.campaign.house_rules import Games
from estoc.campaign.interludes import Interlude
from estoc.engine import Refusal
from estoc.engine.fields import check_given
from estoc.engine.lineup import Rules
from estoc.engine.refusal import within
from estoc.engine.rulings import Act
from estoc.engine.telling import Json, plain_text
from estoc.store.database import Statement
from estoc.table.commands import own_fighter
from estoc.table.draft import Draft
from estoc.text.keys import server_text, sheet_text
from estoc.web.connection import Connection
from estoc.web.handlers import handles
from estoc.web.handlers.cast import Change, once
from estoc.web.handlers.sheets import own_character
from estoc.wire.requests import sheets as requests

_Logged = requests.MakeTest | requests.MakeOpposedTest | requests.RollDice | requests.GiveCare


@handles(requests.MakeTest)
@once
async def make_test(connection: Connection, request: requests.MakeTest) -> Change:
    cast, rules = await _read(connection, request.ruleset)
    fighter = as_fighter(cast, rules, own_character(connection, cast, request.character))
    event = rolls.plain_test(rules, fighter, request.params, gm=connection.is_gm)
    return await _log(connection, request, Interlude(event, rules.id))


@handles(requests.MakeFightersTest)
async def make_fighters_test(connection: Connection, request: requests.MakeFightersTest) -> Json:
    table = await connection.table(request.encounter)
    told: list[Json] = []

    async def command(draft: Draft) -> None:
        run, who = draft.run, request.fighter
        if not connection.is_gm:
            who = own_fighter(run, connection.viewer(table), who)
            if run.state.settings.paused:
                raise Refusal("paused", server_text("paused"))
        with within("params"):
            check_given(rolls.fields_of_a_test(run.rules, run.state, gm=connection.is_gm), request.params)
        draft.rule(Act(action=rolls.TEST, params=request.params | {"fighter": who}, private=request.secret))
        told[:] = draft.written[-1].entry.events(gm=connection.is_gm)

    await connection.carry_out(table, request, command)
    return {"event": next((event for event in told if event["kind"] == "test"), None)}


@handles(requests.MakeOpposedTest)
@once
async def make_opposed_test(connection: Connection, request: requests.MakeOpposedTest) -> Change:
    cast, rules = await _read(connection, request.ruleset)
    sides = [
        (as_fighter(cast, rules, cast[side.character], key), side.params)
        for key, side in zip("ab", request.sides, strict=True)
    ]
    return await _log(connection, request, Interlude(rolls.opposed_test(rules, sides), rules.id))


@handles(requests.RollDice)
@once
async def roll_dice(connection: Connection, request: requests.RollDice) -> Change:
    event = rolls.free_roll(connection.seat.name, request.dice, request.label)
    return await _log(connection, request, Interlude(event))


@handles(requests.GiveCare)
@once
async def give_care(connection: Connection, request: requests.GiveCare) -> Change:
    cast, rules = await _read(connection, request.ruleset)
    amounts = {key: str(amount) for key, amount in request.gauges.items()}
    members = [cast[each] for each in request.characters]
    given = care.give(cast, rules, members, care.Care(amounts, request.conditions))
    text = plain_text(sheet_text(f"event.{request.kind}"))
    event = {"kind": "ruling", "round": 0, "text": text, "lines": given.lines, "rolls": given.rolls}
    changes = await care.applied(connection.db, cast, rules, given.changes)
    return await _log(connection, request, Interlude(event, rules.id, given.changes), changes)


@handles(requests.UndoInterlude)
@once
async def undo_interlude(connection: Connection, request: requests.UndoInterlude) -> Change:
    interlude, strike = await interludes.undone(connection.db, connection.seat.campaign, request.interlude)
    if not (interlude.wounds and interlude.ruleset):
        return [strike], {}
    cast, rules = await _read(connection, interlude.ruleset)
    return [strike, *await care.applied(connection.db, cast, rules, interlude.wounds, -1)], {}


async def _read(connection: Connection, ruleset: str) -> tuple[Cast, Rules]:
    db, campaign = connection.db, connection.seat.campaign
    return await Cast.read(db, campaign), (await Games.read(db, campaign))[ruleset]


async def _log(
    connection: Connection, request: _Logged, interlude: Interlude, also: Sequence[Statement] = ()
) -> Change:
    seat, command = connection.seat, connection.command(request)
    statements, entry = await interludes.record(
        connection.db, seat.campaign, command, seat.name, interlude, private=request.secret
    )
    return [*also, *statements], {"interlude": entry if connection.is_gm or not request.secret else None}
