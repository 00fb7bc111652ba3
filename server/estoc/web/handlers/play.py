"""Starting, following and playing a fight."""

from estoc import rulesets
from estoc.engine import Answer, Refusal
from estoc.engine.refusal import within
from estoc.engine.rulings import Join
from estoc.engine.telling import Json
from estoc.engine.validation import validated
from estoc.journal.database import t
from estoc.table import commands, sequels, undo
from estoc.table.draft import Draft
from estoc.web.handlers import handles
from estoc.web.session import Session
from estoc.wire.encounter import EncounterSpec
from estoc.wire.requests import play
from estoc.wire.requests.base import Request


@handles(play.Start)
async def start(session: Session, request: play.Start) -> Json:
    with within("encounter"):
        return await _start(session, request, request.encounter, request.seed)


@handles(play.StartExample)
async def start_example(session: Session, request: play.StartExample) -> Json:
    return await _start(
        session, request, validated(EncounterSpec, rulesets.example(request.ruleset, request.name))
    )


@handles(play.GoOn)
async def sequel(session: Session, request: play.GoOn) -> Json:
    table = await session.table(request.encounter)
    title = table.encounter.title
    spec = await table.look(lambda run: sequels.describe_sequel(run.rules, run.state, title, request.ruleset))
    return await _start(session, request, spec)


@handles(play.Watch)
async def watch(session: Session, request: play.Watch) -> None:
    await session.watch(
        await session.table(request.encounter), request.stream, request.since, peeks=request.peek
    )


@handles(play.Unwatch)
async def unwatch(session: Session, request: play.Unwatch) -> None:
    session.unwatch(request.encounter, request.stream)


@handles(play.GiveAnswer)
async def answer(session: Session, request: play.GiveAnswer) -> None:
    table, given = await session.table(request.encounter), Answer(request.action, request.params)
    claimed = session.hall.room(session).claimed
    command = commands.answer(session.lens(), request.prompt, request.fighter, given, claimed)
    await session.carry_out(table, request, command)


@handles(play.AnswerByDefault)
async def answer_by_default(session: Session, request: play.AnswerByDefault) -> None:
    command = commands.answer_by_default(request.prompt, request.fighters, "server.event.answered_for")
    await session.carry_out(await session.table(request.encounter), request, command)


@handles(play.Approve)
async def approve(session: Session, request: play.Approve) -> None:
    table = await session.table(request.encounter)

    async def command(draft: Draft) -> None:
        commands.open_prompt(draft.run, request.prompt)
        answers = {
            who: Answer(form["action"], form["params"])
            for who, form in table.suggestions.items()
            if request.fighters is None or who in request.fighters
        }
        if not answers:
            raise Refusal("not_asked", t("no_suggestion"))
        await commands.answer_all(request.prompt, answers)(draft)

    await session.carry_out(table, request, command)


@handles(play.Rule)
async def rule(session: Session, request: play.Rule) -> None:
    table, ruling = await session.table(request.encounter), request.ruling
    command = (
        session.hall.tables.reinforce(table, ruling) if isinstance(ruling, Join) else commands.rule(ruling)
    )
    await session.carry_out(table, request, command)


@handles(play.PreviewUndo)
async def preview_undo(session: Session, request: play.PreviewUndo) -> Json:
    tail = await undo.preview(await session.table(request.encounter), request.entry)
    return {"events": tail.events, "answers": tail.answers, "entry": tail.entries[0].number}


@handles(play.Undo)
async def go_back(session: Session, request: play.Undo) -> None:
    table = await session.table(request.encounter)
    await session.carry_out(table, request, undo.undo(table, request.entry, anew=request.dice == "anew"))


@handles(play.Amend)
async def amend(session: Session, request: play.Amend) -> None:
    table = await session.table(request.encounter)
    await session.carry_out(table, request, undo.amend(table, request.roll, request.value, request.reason))


@handles(play.Close)
async def close(session: Session, request: play.Close) -> None:
    await session.carry_out(await session.table(request.encounter), request, commands.close)
    await session.hall.room(session).list_encounters()


async def _start(session: Session, request: Request, spec: EncounterSpec, seed: int | None = None) -> Json:
    table = await session.hall.tables.start(session.seat.campaign, spec, session.author(request), seed)
    await session.hall.room(session).list_encounters()
    return {"encounter": table.encounter.id}
