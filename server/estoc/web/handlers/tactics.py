"""Odds, and the balance check."""

import asyncio
from weakref import WeakSet

from estoc import rulesets
from estoc.campaign import cast
from estoc.campaign.house_rules import house_rules
from estoc.engine import Refusal
from estoc.engine.refusal import within
from estoc.engine.run import Run
from estoc.engine.telling import Json
from estoc.opening import open_encounter, rules_for
from estoc.table import commands
from estoc.table.tactics_pool import Snapshot
from estoc.tactics.balance import Check, Subject
from estoc.tactics.odds import Query
from estoc.tactics.report import html_report
from estoc.text.keys import balance_text, server_text
from estoc.web.connection import Connection, RefusalInFight
from estoc.web.handlers import handles
from estoc.wire.encounter import EncounterSpec
from estoc.wire.requests import tactics

MOST_RUNS = 100_000
"""Fewer than on the command line, since every campaign of a server waits on the same cores."""

_simulations: WeakSet[asyncio.Task[None]] = WeakSet()


@handles(tactics.AskOdds, long=True)
async def odds(connection: Connection, request: tactics.AskOdds) -> Json:
    table = await connection.table(request.encounter)
    (snapshot, query), closing = await table.look(
        lambda run: (_query(connection, request, run), table.prompt_closing())
    )
    try:
        found = await connection.server.tables.tactics.odds(snapshot, query, closing)
    except Refusal as refusal:
        raise RefusalInFight(refusal, table.run.state, gm=connection.is_gm) from None
    return {"options": {action: figures._asdict() for action, figures in found.items()}}


def _query(connection: Connection, request: tactics.AskOdds, run: Run) -> tuple[Snapshot, Query]:
    """A player names fighters by their handles, and learns nothing from a name that he should not know."""
    who, target, state = request.fighter, request.target, run.state
    if not connection.is_gm:
        if not state.settings.players_see_odds:
            raise Refusal("forbidden", balance_text("error.no_odds"))
        seen = {each.handle: each for each in state.fighters.values() if each.visibility != "hidden"}
        if who not in seen or not connection.holdings.viewer(request.encounter).plays(seen[who]):
            raise Refusal("forbidden", server_text("not_yours"))
        who, targets = seen[who].id, {handle: each.id for handle, each in seen.items()}
    else:
        targets = {key: key for key in state.fighters}
    if target is not None and target not in targets:
        raise Refusal("invalid", server_text("no_target", found=target[:80]), ("target",))
    commands.open_prompt(run, request.prompt)
    return Snapshot.of(connection.seat.campaign, run), Query(
        who, target and targets[target], request.against, request.params, connection.is_gm
    )


@handles(tactics.Simulate, long=True)
async def simulate(connection: Connection, request: tactics.Simulate) -> Json:
    def progress(done: int, total: int) -> None:
        connection.send({"type": "progress", "id": request.id, "done": done, "total": total})

    _simulations.add(connection.long_requests[request.id])
    try:
        subject, title = await _subject(connection, request)
        options = request.model_dump(include={"runs", "seed", "search", "even"})
        with within("versus"):
            other, other_title = await _versus(connection, request.versus, subject)
        check = Check(subject, versus=other, most_runs=MOST_RUNS, **options)
        balance = await connection.server.tables.tactics.check(connection.seat.campaign, check, progress)
        beside = (check.versus, other_title) if check.versus else None
        report = await asyncio.to_thread(html_report, balance, title, connection.language, beside)
    except asyncio.CancelledError:
        if connection.ended:
            raise
        raise Refusal("cancelled", balance_text("error.cancelled")) from None
    compared = {"versus": check.versus.model_dump(mode="json")} if check.versus else {}
    return {"balance": balance.model_dump(mode="json"), "report": report} | compared


@handles(tactics.CancelSimulation)
async def cancel(connection: Connection, request: tactics.CancelSimulation) -> None:
    # Let the task of a request that came just before this one start.
    await asyncio.sleep(0)
    if (task := connection.long_requests.get(request.request)) and task in _simulations:
        _simulations.discard(task)
        task.cancel()


async def _subject(connection: Connection, request: tactics.Simulate) -> tuple[Subject, str]:
    if request.encounter is not None and request.draft is None:
        table = await connection.table(request.encounter)
        return await table.look(Subject.under_way), table.encounter.title
    if request.draft is not None and request.encounter is None:
        with within("draft"):
            return await _drafted(connection, request.draft)
    raise Refusal("malformed", balance_text("error.subject"))


async def _versus(
    connection: Connection, versus: tactics.Versus | None, subject: Subject
) -> tuple[Subject | None, str]:
    if versus is None:
        return None, ""
    if versus.draft:
        with within("draft"):
            subject, _ = await _drafted(connection, versus.draft)
    title = versus.title or rulesets.say(balance_text("versus"), connection.language)
    return await asyncio.to_thread(subject.after, versus.rulings), title


async def _drafted(connection: Connection, spec: EncounterSpec) -> tuple[Subject, str]:
    """As `start` would open it, with the campaign's house rules and the cast's wounds. Nothing is stored."""
    db, campaign = connection.db, connection.seat.campaign
    overrides = (await house_rules(db, campaign)).get(spec.ruleset, {})
    fighters, _ = await cast.dress(db, campaign, rules_for(spec, overrides), spec.fighters, spec.options)
    rules, state = open_encounter(spec.model_copy(update={"fighters": fighters}), overrides)
    return Subject(rules, state, state), spec.title or rulesets.say(
        {"key": f"{rules.id}.name"}, connection.language
    )
