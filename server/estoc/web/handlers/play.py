"""Starting, following and playing a fight."""

from estoc import rulesets
from estoc.campaign import seating
from estoc.engine import Answer, Event, Refusal
from estoc.engine.open_prompt import Stunt
from estoc.engine.refusal import within
from estoc.engine.rulings import Join
from estoc.engine.telling import Json
from estoc.engine.validation import validated
from estoc.store import encounters
from estoc.table import amendment, commands, sequels, stunts, undo
from estoc.table.draft import Draft
from estoc.text.keys import server_text
from estoc.web.connection import Connection
from estoc.web.handlers import handles
from estoc.web.seating import bind_seats, change_seats
from estoc.wire.encounter import EncounterSpec
from estoc.wire.requests import play
from estoc.wire.requests.base import Request


@handles(play.Start)
async def start(connection: Connection, request: play.Start) -> Json:
    with within("encounter"):
        return await start_fight(connection, request, request.encounter, request.seed)


@handles(play.StartExample)
async def start_example(connection: Connection, request: play.StartExample) -> Json:
    return await start_fight(
        connection, request, validated(EncounterSpec, rulesets.example(request.ruleset, request.name))
    )


@handles(play.GoOn)
async def sequel(connection: Connection, request: play.GoOn) -> Json:
    table = await connection.table(request.encounter)
    title = rulesets.say(server_text("sequel_title", title=table.encounter.title[:100]), connection.language)
    spec = await table.look(lambda run: sequels.describe_sequel(run.rules, run.state, title, request.ruleset))
    started, campaign = await start_fight(connection, request, spec), connection.seat.campaign
    seated = await seating.go_on(connection.db, campaign, request.encounter, started["encounter"])
    await change_seats(connection.server, campaign, seated)
    if request.close and not table.closed:

        async def close_with_a_note(draft: Draft) -> None:
            draft.tell(Event("note", server_text("event.goes_on", title=title)))
            draft.write()
            await commands.close(draft)

        await connection.carry_out(table, request, close_with_a_note)
        await connection.campaign_sockets.list_encounters()
    return started


@handles(play.Watch)
async def watch(connection: Connection, request: play.Watch) -> None:
    await connection.watch(
        await connection.table(request.encounter), request.stream, request.since, peeks=request.peek
    )


@handles(play.Unwatch)
async def unwatch(connection: Connection, request: play.Unwatch) -> None:
    connection.unwatch(request.encounter, request.stream)


@handles(play.GiveAnswer)
async def answer(connection: Connection, request: play.GiveAnswer) -> None:
    table, given = await connection.table(request.encounter), Answer(request.action, request.params)
    players = connection.campaign_sockets.players.viewer(table.encounter.id)
    command = commands.answer(
        connection.viewer(table), request.prompt, request.fighter, given, players, request.words
    )
    await connection.carry_out(table, request, command)


@handles(play.GiveAnswers)
async def answers(connection: Connection, request: play.GiveAnswers) -> None:
    table = await connection.table(request.encounter)
    given = {who: Answer(each.action, each.params) for who, each in request.answers.items()}
    players = connection.campaign_sockets.players.viewer(table.encounter.id)
    await connection.carry_out(table, request, commands.gm_answers(request.prompt, given, players))


@handles(play.TryStunt)
async def stunt(connection: Connection, request: play.TryStunt) -> None:
    table = await connection.table(request.encounter)
    tried = None if request.words is None else Stunt(request.words, request.target, request.to)
    command = stunts.try_stunt(connection.viewer(table), request.prompt, request.fighter, tried)
    await connection.carry_out(table, request, command)


@handles(play.AnswerByDefault)
async def answer_by_default(connection: Connection, request: play.AnswerByDefault) -> None:
    command = commands.answer_by_default(request.prompt, request.fighters, "server.event.answered_for")
    await connection.carry_out(await connection.table(request.encounter), request, command)


@handles(play.Approve)
async def approve(connection: Connection, request: play.Approve) -> None:
    table = await connection.table(request.encounter)

    async def command(draft: Draft) -> None:
        commands.open_prompt(draft.run, request.prompt)
        answers = {
            who: Answer(form["action"], form["params"])
            for who, form in table.suggestions.items()
            if request.fighters is None or who in request.fighters
        }
        if not answers:
            raise Refusal("not_asked", server_text("no_suggestion"))
        await commands.answer_all(request.prompt, answers)(draft)

    await connection.carry_out(table, request, command)


@handles(play.Rule)
async def rule(connection: Connection, request: play.Rule) -> None:
    table, ruling = await connection.table(request.encounter), request.ruling
    if not isinstance(ruling, Join):
        return await connection.carry_out(table, request, commands.rule(ruling))
    await bind_seats(connection.server, connection.seat.campaign)
    await connection.carry_out(table, request, connection.server.tables.reinforce(table, ruling))
    if any(each.character for each in ruling.fighters):
        await connection.server.cast_news.tell(connection.seat.campaign)
        await connection.campaign_sockets.refresh_seats()
    return None


@handles(play.PreviewUndo)
async def preview_undo(connection: Connection, request: play.PreviewUndo) -> Json:
    table = await connection.table(request.encounter)
    last, _ = await encounters.head(connection.db, table.encounter.id, None)
    return await undo.preview(table.past(last), request.entry)


@handles(play.Undo)
async def go_back(connection: Connection, request: play.Undo) -> None:
    table = await connection.table(request.encounter)

    async def command(draft: Draft) -> None:
        await undo.undo(table.past(draft.recorder.number), draft, request.entry, anew=request.dice == "anew")

    await connection.carry_out(table, request, command)


@handles(play.Amend)
async def amend(connection: Connection, request: play.Amend) -> None:
    table = await connection.table(request.encounter)

    async def command(draft: Draft) -> None:
        past = table.past(draft.recorder.number)
        await amendment.amend(past, draft, request.roll, request.value, request.reason)

    await connection.carry_out(table, request, command)


@handles(play.Close)
async def close(connection: Connection, request: play.Close) -> None:
    table = await connection.table(request.encounter)
    await bind_seats(connection.server, connection.seat.campaign)
    await connection.carry_out(table, request, commands.close)
    await connection.campaign_sockets.list_encounters()


async def start_fight(
    connection: Connection, request: Request, spec: EncounterSpec, seed: int | None = None
) -> Json:
    await bind_seats(connection.server, connection.seat.campaign)
    table = await connection.server.tables.start(
        connection.seat.campaign, spec, connection.author(request), seed
    )
    # A character may have been linked to a player's actor.
    await connection.campaign_sockets.refresh_seats()
    await connection.campaign_sockets.list_encounters()
    return {"encounter": table.encounter.id}
