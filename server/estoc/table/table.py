"""One live fight. Commands take turns; each is committed before anybody hears of it."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from estoc import rulesets
from estoc.campaign import cast
from estoc.engine import GM, Event, Refusal
from estoc.engine.chance import commitment
from estoc.engine.forms import describe
from estoc.engine.lineup import AnyState
from estoc.engine.rulings import BaseRuling
from estoc.engine.run import Input, Run, Spoiled
from estoc.engine.telling import Json
from estoc.engine.text import core
from estoc.engine.views import Viewer
from estoc.store import encounters
from estoc.store.database import Conflict, Database, Statement
from estoc.store.encounters import Encounter, Standing
from estoc.table import recovery, sequels
from estoc.table.audience import Audience, Listener, ViewSource, encode
from estoc.table.draft import Command, Draft
from estoc.table.recorder import SERVER, Author, Recorder, Written, as_written, read_round_log
from estoc.text.keys import server_text
from estoc.wire.shapes import Stream

log = logging.getLogger(__name__)
T = TypeVar("T")

_WAITING = Standing("running", None, 0, driven=False)
_DRIVEN = _WAITING._replace(driven=True)
_TRIES = 20
"""Each lost race is another server's success, so a few tries are enough."""


class Table:
    def __init__(self, db: Database, encounter: Encounter, on_change: Callable[["Table"], None]) -> None:
        self.db = db
        self.encounter = encounter
        self.rules = rulesets.with_data(encounter.ruleset, encounter.setup.data)
        self.audience = Audience(encounter.id)
        self.last_used = time.monotonic()
        self.suggestions: Json = {}
        self.deadline: float | None = None
        self.run: Run
        """Ahead of the store while a command is under way: read it inside `look` or a command."""
        self._recorder: Recorder
        self._on_change = on_change
        self._turn = asyncio.Lock()
        self._stale = True
        self._told = 0
        """The last entry that is committed and that the audience has heard of."""
        self._suggested_for: tuple[str | None, AnyState] | None = None

    @property
    def closed(self) -> bool:
        return self.encounter.standing.status == "closed"

    @property
    def busy(self) -> bool:
        return self._turn.locked()

    async def begin(self, run: Run, author: Author, also: Sequence[Statement]) -> None:
        """Commit a new fight with its first entry."""
        encounter = self.encounter = self.encounter._replace(standing=_standing(run))
        run.fight.told.insert(0, (Event("start", core("event.start", title=encounter.title)), run.start))
        header = {
            "encounter": encounter.id,
            "title": encounter.title,
            "ruleset": encounter.ruleset,
            "commitments": self._commitments(),
            "seed_chosen": encounter.setup.seed_chosen,
        }
        draft = Draft(run, Recorder(encounter.id), author)
        draft.write([], header=header)
        entry = (encounters.APPEND, draft.written[0].entry)
        await self.db.write(
            encounters.insert_encounter(encounter), entry, *also, news=listing_news(encounter)
        )
        self.run, self._recorder, self._stale, self._told = run, draft.recorder, False, 1

    async def carry_out(self, author: Author, command: Command) -> None:
        """Run a command and commit it. One that was carried out before is not, and does not fail."""
        async with self._turn:
            self.last_used = time.monotonic()
            for _ in range(_TRIES):
                if self._stale:
                    await self._load()
                try:
                    return await self._attempt(author, command)
                except (Refusal, Conflict) as failure:
                    if isinstance(failure, Refusal) and failure.code == "unavailable":
                        raise
                    last, done = await encounters.head(self.db, self.encounter.id, author.command)
                    behind = last != self._told
                    if behind or self._stale:
                        await self._catch_up()
                    if done:
                        return None
                    if not behind:
                        raise
            raise Refusal("unavailable", server_text("contended"))

    async def look(self, read: Callable[[Run], T]) -> T:
        """Call `read` on the run at the committed position, while no command can move it."""
        async with self._turn:
            self.last_used = time.monotonic()
            if self._stale:
                await self._load()
            return read(self.run)

    async def catch_up(self) -> None:
        """Another server may have written: tell the audience what it did."""
        async with self._turn:
            await self._catch_up()

    async def watch(self, listener: Listener, viewer: Viewer, stream: Stream, since: int | None) -> None:
        """Send a snapshot, with the events after `since` if that is given, and then each update."""
        async with self._turn:
            # The client may have seen more on another server than news has yet brought to this one.
            if self._stale or self.db.shared:
                await self._catch_up()
            seq = (self._recorder.gm if viewer.gm else self._recorder.public).seq
            events = [] if since is None or since >= seq else await self._events_after(since, gm=viewer.gm)
            snapshot = {
                "type": "snapshot",
                "encounter": self.encounter.id,
                "stream": stream,
                "title": self.encounter.title,
                "ruleset": describe(self.rules),
                "commitments": self._commitments(),
                "view": self.audience.join(listener, viewer, stream, self._view_source()),
                "events": events,
                "seq": seq,
            }
            listener.send(encode(snapshot))

    def suggest(self, suggestions: Json) -> None:
        """Show the GM these suggestions while the prompt and the state stand. Call it inside `look`."""
        self.suggestions, self._suggested_for = suggestions, (self.run.prompt_id, self.run.state)
        self.show()

    def show(self) -> None:
        """Tell the audience of a new deadline. Call it inside `look`."""
        self.audience.tell(self._view_source())

    async def _attempt(self, author: Author, command: Command) -> None:
        if self.closed:
            raise Refusal("closed", server_text("closed"))
        run = self.run
        state, prompt, inputs, count = run.state, run.prompt, run.inputs, len(run.inputs)
        draft = Draft(run, self._recorder, author)
        # Until the commit is known to have landed, the run and the recorder cannot be trusted.
        self._stale = True
        try:
            await command(draft)
        except Refusal:
            self._stale = bool(draft.written) or run.inputs is not inputs or len(inputs) != count
            raise
        except Spoiled as spoiled:
            raise explain(spoiled, self.encounter) from None
        if not draft.written:
            self._stale = False
            return
        await self._commit(draft, state)
        untold = len(draft.written) == 1 and draft.written[0].entry.gm_record is None
        if untold and self.run.state is state and self.run.prompt is prompt and _all_answers(draft.given):
            self._tell_sealed(draft.given)
        else:
            self._tell(draft.written)
        self._on_change(self)

    async def _commit(self, draft: Draft, before: AnyState) -> None:
        encounter, after = self.encounter, draft.run.state
        statements: list[Statement] = [(encounters.APPEND, each.entry) for each in draft.written]
        statements += draft.also
        if after is not before:
            statements += cast.carry_over(encounter.campaign, self.rules, before, after)
        # One more answer to the same prompt cannot make a fight wait on a pilot.
        prompt = draft.run.prompt
        may_differ = encounter.standing.driven or after is not before or prompt is None or not prompt.answers
        if may_differ and (standing := _standing(draft.run, closed=draft.closes)) != encounter.standing:
            statements.append(encounters.update_standing(encounter.id, standing))
            encounter = encounter._replace(standing=standing)
        await self.db.write(
            *statements, news=listing_news(encounter) if draft.closes else f"entry {encounter.id}"
        )
        self.encounter, self.run, self._told, self._stale = encounter, draft.run, draft.recorder.number, False

    def _tell_sealed(self, given: Sequence[Input]) -> None:
        if self.suggestions:
            self._tell([])
        else:
            self.audience.tell_sealed(self.run, given)

    def _tell(self, written: Sequence[Written]) -> None:
        waiting = self.run.prompt.waiting if self.run.prompt else ()
        stands = self._suggested_for == (self.run.prompt_id, self.run.state)
        self.suggestions = {who: each for who, each in self.suggestions.items() if stands and who in waiting}
        self.audience.tell(self._view_source(), written)

    async def _catch_up(self) -> None:
        """Sealed answers, which most entries are, go to the run as it stands. Anything else loads it anew."""
        if not self._stale:
            entries = [entry async for entry in encounters.forwards(self.db, self.encounter.id, self._told)]
            if not entries:
                return
            self._stale = True
            if given := recovery.take_sealed(self.run, entries):
                self._told = self._recorder.number = entries[-1].number
                self.encounter, self._stale = self.encounter._replace(standing=_standing(self.run)), False
                self._tell_sealed(given)
                self._on_change(self)
                return
        await self._load()

    async def _load(self) -> None:
        """Rebuild the run from the store, and tell the audience whatever it has missed."""
        self._stale = True
        db, key = self.db, self.encounter.id
        # The standing is read last, so that it is never older than the entries.
        entries = await encounters.since_checkpoint(db, key)
        encounter = await encounters.find_encounter(db, key)
        if encounter is None or not entries:
            raise Refusal("not_found", server_text("no_encounter"))
        last = entries[-1]
        position, state = read_round_log(self.rules, entries)
        recorder = Recorder.after(last, await encounters.last_hashes(db, key, last.number), self.rules, state)
        missed = []
        if self.audience and last.number > self._told:
            async for entry in encounters.forwards(db, key, self._told):
                if entry.number <= last.number:
                    missed.append(as_written(entry))
        self.encounter, self._recorder = encounter, recorder
        if run := recovery.resume(self.rules, position, state, encounter.setup.seeds):
            recorder.follow(run)
            self.run, self._told, self._stale = run, last.number, False
        else:
            log.warning("Round %s of encounter %s no longer replays alike", state.round, key)
            try:
                run = recovery.restart_round(self.rules, position, state, encounter.setup.seeds)
            except Spoiled as spoiled:
                raise explain(spoiled, encounter) from None
            draft = Draft(run, recorder, SERVER)
            draft.write([])
            await self._commit(draft, state)
            missed += draft.written
        self._tell(missed)
        self._on_change(self)

    async def _events_after(self, since: int, *, gm: bool) -> list[Json]:
        events: list[Json] = []
        async for entry in encounters.backwards(self.db, self.encounter.id, self._told):
            if (entry.gm_seq if gm else entry.public_seq) <= since:
                break
            events += reversed([event for event in entry.events(gm=gm) if event["seq"] > since])
        return events[::-1]

    def _view_source(self) -> ViewSource:
        for_gm = {"suggestions": self.suggestions, "sequels": sequels.offered(self.rules, self.run.state)}
        return ViewSource(
            self.run, self._recorder, {"closed": self.closed, "deadline": self.deadline}, for_gm
        )

    def _commitments(self) -> Json:
        return {use: commitment(seed) for use, seed in self.encounter.setup.seeds._asdict().items()}


def explain(spoiled: Spoiled, encounter: Encounter) -> Refusal:
    """What stopped the rules halfway: bad input that showed late, or a fault of theirs."""
    if isinstance(spoiled.__cause__, Refusal):
        return spoiled.__cause__
    log.error(
        "The ruleset %s failed in encounter %s", encounter.ruleset, encounter.id, exc_info=spoiled.__cause__
    )
    return Refusal("internal", server_text("rules_failed"))


def listing_news(encounter: Encounter) -> str:
    return f"encounters {encounter.campaign} {encounter.id}"


def _all_answers(given: Sequence[Input]) -> bool:
    return bool(given) and not any(isinstance(each, BaseRuling) for each in given)


def _standing(run: Run, *, closed: bool = False) -> Standing:
    state, prompt = run.state, run.prompt
    if prompt is None:
        assert state.outcome is not None
        return Standing("closed" if closed else "finished", state.outcome.winner, state.round, driven=False)
    if state.settings.paused:
        return _WAITING
    if GM in prompt.menus:
        driven = all(fighter.control == "auto" for fighter in state.active())
    else:
        driven = state.settings.timer is not None or bool(prompt.awaited_pilots(state))
    return _DRIVEN if driven else _WAITING
