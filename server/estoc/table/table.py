"""One live fight: it carries out commands one at a time, and commits each before anybody hears of it.

`carry_out` is the path of every answer and ruling:

1. It takes the table's lock, and loads the run from the store if the one in memory cannot be trusted.
2. The command drives the run, and adds each `Step` that it returns to a `Draft`, whose `Recorder` turns
   them into journal entries.
3. The entries are committed in one transaction, with what follows from them, such as the cast's wounds.
4. The `Audience` sends each watcher what has changed for him, and the autopilot is woken.

The store takes one entry at each number. So if another server wrote first, the commit fails: the table
catches up and tries the command again. Whenever a command fails after the run has moved, the run is marked
stale, and is loaded again from the last checkpoint.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import orjson

from estoc import rulesets
from estoc.campaign.carrying import carry_over
from estoc.engine import GM, Event, Refusal
from estoc.engine.chance import commitment
from estoc.engine.forms import describe
from estoc.engine.lineup import AnyState
from estoc.engine.run import BrokenRun, Run
from estoc.engine.steps import Step
from estoc.engine.telling import Json
from estoc.engine.text import core
from estoc.engine.views import Viewer
from estoc.store import encounters
from estoc.store.campaigns import dumps
from estoc.store.database import Conflict, Database, Statement
from estoc.store.encounters import Encounter, Progress
from estoc.table import amendment, recovery, sequels
from estoc.table.audience import Audience, Listener, ViewSource, encode
from estoc.table.draft import Command, Draft
from estoc.table.past import Past, Position
from estoc.table.recorder import SERVER, Author, Recorder, Unfinished, Written, as_written, unfinished_in
from estoc.text.keys import server_text
from estoc.wire.shapes import Stream

log = logging.getLogger(__name__)
T = TypeVar("T")

_WAITING = Progress("running", None, 0, driven=False)
_DRIVEN = _WAITING._replace(driven=True)
_TRIES = 20
"""A commit fails only when another server's has succeeded, so a few tries are enough."""


class Table:
    def __init__(
        self, db: Database, encounter: Encounter, on_change: Callable[["Table", bool], None]
    ) -> None:
        """`on_change` is also told whether the change is only that answers were sealed."""
        self.db = db
        self.encounter = encounter
        self.rules = rulesets.with_data(encounter.ruleset, encounter.setup.data)
        self.audience = Audience(encounter.id)
        self.last_used = time.monotonic()
        self.suggestions: Json = {}
        self.deadline: float | None = None
        self.discarded = False
        self.run: Run
        """Ahead of the store while a command is under way: read it inside `look` or a command."""
        self._recorder: Recorder
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._stale = True
        self._last_entry = 0
        """The last entry that is committed and that the audience has heard of."""
        self._unfinished: Unfinished | None = None
        self._suggested_for: tuple[str | None, AnyState] | None = None
        self._closing: tuple[str | None, asyncio.Future[None]] | None = None

    @property
    def closed(self) -> bool:
        return self.encounter.progress.status == "closed"

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    def past(self, last: int) -> Past:
        return Past(self.db, self.encounter, self.rules, last)

    async def begin(self, run: Run, author: Author, also: Sequence[Statement]) -> None:
        """Commit a new fight with its first entry."""
        encounter = self.encounter = self.encounter._replace(progress=_progress(run))
        header = {
            "encounter": encounter.id,
            "title": encounter.title,
            "ruleset": encounter.ruleset,
            "commitments": self._commitments(),
            "seed_chosen": encounter.setup.seed_chosen,
        }
        draft = Draft(run, Recorder(encounter.id), author)
        start = Event("start", core("event.start", title=encounter.title))
        draft.add(Step(told=[(start, run.start)]).then(run.opening))
        draft.write(header=header)
        entry = encounters.append(draft.written[0].entry)
        await self.db.write(
            encounters.insert_encounter(encounter), entry, *also, news=listing_news(encounter)
        )
        self.run, self._recorder, self._stale, self._last_entry = run, draft.recorder, False, 1

    async def carry_out(self, author: Author, command: Command) -> None:
        """Run a command and commit it. Sent a second time, it does nothing, and succeeds."""
        async with self._lock:
            self.last_used = time.monotonic()
            for _ in range(_TRIES):
                if self._stale:
                    await self._load()
                try:
                    if self._unfinished:
                        await self._finish_amendment()
                    await self._attempt(author, command)
                    return await self._finish_amendment() if self._unfinished else None
                except (Refusal, Conflict) as failure:
                    if isinstance(failure, Refusal) and failure.code == "unavailable":
                        raise
                    last, done = await encounters.head(self.db, self.encounter.id, author.command)
                    behind = last != self._last_entry
                    if behind or self._stale:
                        await self._catch_up()
                    if done:
                        return None
                    # A conflict may also mean that another fight has just wounded one of the same characters.
                    if not behind and isinstance(failure, Refusal):
                        raise
            raise Refusal("unavailable", server_text("contended"))

    async def look(self, read: Callable[[Run], T]) -> T:
        """Call `read` on the run as it was last committed, while no command can move it."""
        async with self._lock:
            self.last_used = time.monotonic()
            if self._stale:
                await self._load()
            return read(self.run)

    async def catch_up(self) -> None:
        """Another server may have written: tell the audience what it did."""
        async with self._lock:
            await self._catch_up()

    async def notice_if_discarded(self) -> None:
        """Tell the audience if the fight is gone from the store, by this server's doing or another's."""
        async with self._lock:
            if self.discarded or await encounters.find_encounter(self.db, self.encounter.id):
                return
            closed = self.encounter.progress._replace(status="closed", driven=False)
            self.encounter, self.discarded = self.encounter._replace(progress=closed), True
            if self.audience:
                self.show()

    async def watch(self, listener: Listener, viewer: Viewer, stream: Stream, since: int | None) -> None:
        """Send a snapshot, with the events after `since` if that is given, and then each update."""
        async with self._lock:
            # The client may come from another server, whose last entries this one has not yet heard of.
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
                "history": self.encounter.setup.history,
            }
            listener.send(encode(snapshot))

    def prompt_closing(self) -> asyncio.Future[None]:
        """It is done once the open prompt has closed. Call it inside `look`."""
        self._closing = self._closing or (self.run.prompt_id, asyncio.get_running_loop().create_future())
        return self._closing[1]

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
        state, draft = self.run.state, Draft(self.run, self._recorder, author)
        # Until the commit is known to have landed, the run and the recorder cannot be trusted.
        self._stale, self.run.strict = True, False
        try:
            await command(draft)
        except Refusal:
            self._stale = draft.has_moved
            raise
        except BrokenRun as broken:
            raise explain(broken, self.encounter) from None
        if (step := draft.so_far) is None:
            self._stale = False
            return
        await self._commit(draft, state)
        if step.only_sealed:
            self._tell_sealed(step)
        else:
            self._tell(draft.written)
        self._on_change(self, step.only_sealed)

    async def _finish_amendment(self) -> None:
        while rest := self._unfinished:
            try:
                await self._attempt(SERVER, partial(amendment.go_on, self.past(rest.last), rest=rest))
            except Refusal as refusal:
                if refusal.code == "unavailable":
                    raise
                # It would fail again at each command, and the fight could never go on.
                await self._load()
                await self._attempt(SERVER, amendment.stop)

    async def _commit(self, draft: Draft, before: AnyState) -> None:
        encounter, after = self.encounter, draft.run.state
        statements = [encounters.append(each.entry) for each in draft.written]
        statements += draft.also
        if after is not before:
            statements += await carry_over(self.db, encounter, self.rules, before, after)
        # A sealed answer can end a wait on a pilot, but cannot begin one.
        may_differ = encounter.progress.driven or not (draft.so_far and draft.so_far.only_sealed)
        if may_differ and (progress := _progress(draft.run, closed=draft.closes)) != encounter.progress:
            statements.append(encounters.update_progress(encounter.id, progress))
            encounter = encounter._replace(progress=progress)
        await self.db.write(
            *statements, news=listing_news(encounter) if draft.closes else f"entry {encounter.id}"
        )
        self._unfinished = draft.unfinished
        self.encounter, self.run, self._last_entry, self._stale = (
            encounter,
            draft.run,
            draft.recorder.number,
            False,
        )

    def _tell_sealed(self, step: Step) -> None:
        if self.suggestions:
            self._tell([])
        else:
            self.audience.tell_sealed(self.run, step)

    def _tell(self, written: Sequence[Written]) -> None:
        if self._closing and self._closing[0] != self.run.prompt_id:
            self._closing[1].set_result(None)
            self._closing = None
        waiting = self.run.prompt.waiting if self.run.prompt else ()
        stands = self._suggested_for == (self.run.prompt_id, self.run.state)
        self.suggestions = {who: each for who, each in self.suggestions.items() if stands and who in waiting}
        self.audience.tell(self._view_source(), written)

    async def _catch_up(self) -> None:
        """Follow other servers' entries. Sealed answers go to the run in memory; anything else reloads it."""
        if not self._stale:
            entries = [
                entry async for entry in encounters.forwards(self.db, self.encounter.id, self._last_entry)
            ]
            if not entries:
                return
            self._stale = True
            if step := recovery.take_sealed(self.run, entries):
                self._last_entry = self._recorder.number = entries[-1].number
                self._unfinished = unfinished_in(entries[-1])
                self.encounter, self._stale = self.encounter._replace(progress=_progress(self.run)), False
                self._tell_sealed(step)
                self._on_change(self, False)
                return
        await self._load()

    async def _load(self) -> None:
        """Rebuild the run from the store, and tell the audience whatever it has missed."""
        self._stale = True
        db, key = self.db, self.encounter.id
        # The progress is read last, so that it is never older than the entries.
        entries = await encounters.since_checkpoint(db, key)
        encounter = await encounters.find_encounter(db, key)
        if encounter is None or not entries:
            raise Refusal("not_found", server_text("no_encounter"))
        last, round_log, state, plans = await Position.read(db, self.rules, entries)
        recorder = Recorder.after(last, await encounters.last_hashes(db, key, last.number), self.rules, state)
        recorder.plans = plans
        missed = []
        if self.audience and last.number > self._last_entry:
            async for entry in encounters.forwards(db, key, self._last_entry):
                if entry.number <= last.number:
                    missed.append(as_written(entry))
        self.encounter, self._recorder, self._unfinished = encounter, recorder, unfinished_in(last)
        if run := await asyncio.to_thread(
            recovery.resume, self.rules, round_log, state, encounter.setup.seeds
        ):
            recorder.state = run.state
            self.run, self._last_entry, self._stale = run, last.number, False
        else:
            log.warning("Round %s of encounter %s no longer replays alike", state.round, key)
            try:
                run = recovery.restart_round(self.rules, round_log, state, encounter.setup.seeds)
            except BrokenRun as broken:
                raise explain(broken, encounter) from None
            draft = Draft(run, recorder, SERVER)
            draft.switch_to(run)
            draft.tell(Event("note", core("event.restarted")))
            draft.write()
            await self._commit(draft, state)
            missed += draft.written
        self._tell(missed)
        self._on_change(self, False)

    async def _events_after(self, since: int, *, gm: bool) -> list[orjson.Fragment]:
        """Each is encoded as it is read, lest a long fight's fill memory and hold the event loop."""
        events: list[orjson.Fragment] = []
        async for entry in encounters.backwards(self.db, self.encounter.id, self._last_entry):
            if (entry.gm_seq if gm else entry.public_seq) <= since:
                break
            events += [
                orjson.Fragment(dumps(each)) for each in reversed(entry.events(gm=gm)) if each["seq"] > since
            ]
        return events[::-1]

    def _view_source(self) -> ViewSource:
        for_gm: Json = {
            "suggestions": self.suggestions,
            "removed": [key for key, each in self.run.state.fighters.items() if each.status == "removed"],
            "sequels": sequels.offered(self.rules, self.run.state),
        }
        for_all: Json = {"closed": self.closed, "deadline": self.deadline}
        if notes := self.encounter.setup.notes:
            for_gm |= {"notes": notes}
        if self.discarded:
            for_all["discarded"] = True
        return ViewSource(self.run, self._recorder, for_all, for_gm)

    def _commitments(self) -> Json:
        return {use: commitment(seed) for use, seed in self.encounter.setup.seeds._asdict().items()}


def explain(broken: BrokenRun, encounter: Encounter) -> Refusal:
    """Why the rules stopped halfway: bad input, such as a face that the die lacks, or a bug."""
    if isinstance(broken.__cause__, Refusal):
        return broken.__cause__
    log.error(
        "The ruleset %s failed in encounter %s", encounter.ruleset, encounter.id, exc_info=broken.__cause__
    )
    return Refusal("internal", server_text("rules_failed"))


def listing_news(encounter: Encounter) -> str:
    return f"encounters {encounter.campaign} {encounter.id}"


def _progress(run: Run, *, closed: bool = False) -> Progress:
    state, prompt = run.state, run.prompt
    if prompt is None:
        assert state.outcome is not None
        return Progress("closed" if closed else "finished", state.outcome.winner, state.round, driven=False)
    if state.settings.paused:
        return _WAITING
    timed = state.settings.timer is not None and GM not in prompt.menus
    return _DRIVEN if timed or prompt.awaited_pilots(state) else _WAITING
