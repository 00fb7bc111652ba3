"""Moves a fight on by itself: pilots' answers and suggestions, and the timer."""

import asyncio
import logging
import time
from typing import NamedTuple

from estoc.engine import GM, Event, Refusal
from estoc.engine.rulings import ChangeSettings
from estoc.engine.run import Run
from estoc.engine.state import Settings
from estoc.engine.text import core
from estoc.table import commands
from estoc.table.draft import Draft
from estoc.table.recorder import SERVER
from estoc.table.suggestions import needs_approval, suggestion
from estoc.table.table import Table
from estoc.table.tactics_pool import Snapshot, TacticsPool
from estoc.tactics.pilots import Proposal, propose, propose_in_haste, searches

log = logging.getLogger(__name__)

_RETRY_AFTER = 1.0


class _Work(NamedTuple):
    prompt: str
    snapshot: Snapshot
    auto: list[str]
    suggest: list[str]
    ready: dict[str, Proposal]
    """The proposals of the pilots that do not search, which need no worker."""
    pace: float


class Autopilot:
    def __init__(self, table: Table, tactics: TacticsPool) -> None:
        self._table = table
        self._tactics = tactics
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._timed: tuple[str | None, int | None] = (None, None)
        self._searching: tuple[str, asyncio.Task[dict[str, Proposal]]] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None

    def nudge(self) -> None:
        """The fight has changed."""
        table = self._table
        self._changed.set()
        if self._searching and (table.closed or table.run.prompt_id != self._searching[0]):
            self._searching[1].cancel()
        wanted = table.encounter.progress.driven or table.deadline is not None
        if self._task is None and (wanted or _suggesting(table.run)):
            self._task = asyncio.create_task(self._drive())

    async def stop(self) -> None:
        if task := self._task:
            task.cancel()
            await asyncio.wait([task])

    async def _drive(self) -> None:
        try:
            while self._changed.is_set():
                self._changed.clear()
                try:
                    await self._step()
                except Refusal as refusal:
                    if refusal.code == "unavailable":
                        await asyncio.sleep(_RETRY_AFTER)
                        self._changed.set()
                    elif refusal.code not in ("late", "not_asked", "closed", "not_found"):
                        await self._give_up()
                except Exception:
                    await self._give_up()
        finally:
            self._task = None

    async def _step(self) -> None:
        table = self._table
        if (work := await table.look(self._find_work)) is None:
            return
        if work.auto or work.suggest:
            await self._pilot(work)
        elif table.deadline is not None and not await self._changes_within(table.deadline - time.time()):
            await table.carry_out(SERVER, commands.answer_by_default(work.prompt, None, "core.event.timeout"))

    def _find_work(self, run: Run) -> _Work | None:
        table, state, prompt = self._table, run.state, run.prompt
        settings = state.settings
        timed = prompt is not None and not settings.paused and prompt.waiting != [GM] and not prompt.stunts
        if (timing := (run.prompt_id, settings.timer if timed else None)) != self._timed:
            deadline = time.time() + timing[1] if timing[1] else None
            self._timed, changed, table.deadline = timing, deadline != table.deadline, deadline
            if changed:
                table.show()
        if prompt is None or run.prompt_id is None or table.closed or settings.paused:
            return None
        auto = [who for who in prompt.awaited_pilots(state) if who not in table.suggestions]
        suggest = [who for who in prompt.awaited_pilots(state, "suggest") if who not in table.suggestions]
        alone = len(auto) == len(prompt.menus)
        quick = [who for who in auto + suggest if who == GM or not searches(state.fighters[who].pilot)]
        ready = propose(run, quick, table.encounter.setup.pilot_seed)
        snapshot = Snapshot.of(table.encounter.campaign, run)
        return _Work(run.prompt_id, snapshot, auto, suggest, ready, settings.pace if alone else 0)

    async def _pilot(self, work: _Work) -> None:
        table = self._table
        began, proposals = time.monotonic(), work.ready
        if unready := [who for who in work.auto + work.suggest if who not in proposals]:
            proposals = proposals | await self._search(work, unready)
        if work.pace and await self._changes_within(began + work.pace - time.monotonic()):
            return

        def suggest(run: Run) -> None:
            if run.prompt_id == work.prompt and not self._changed.is_set():
                held = [who for who in work.auto if needs_approval(run, who, proposals[who].answer)]
                if forms := {who: suggestion(run, who, proposals[who]) for who in work.suggest + held}:
                    table.suggest(table.suggestions | forms)

        async def answer(draft: Draft) -> None:
            if not self._changed.is_set():
                answers = {who: proposals[who].answer for who in work.auto if who not in table.suggestions}
                await commands.answer_all(work.prompt, answers)(draft)

        await table.look(suggest)
        await table.carry_out(SERVER, answer)
        self._changed.set()

    async def _search(self, work: _Work, fighters: list[str]) -> dict[str, Proposal]:
        """Refused as `late` if the prompt closes meanwhile."""
        table = self._table
        seed = table.encounter.setup.pilot_seed
        search = asyncio.create_task(self._tactics.propose(work.snapshot, fighters, seed))
        self._searching = work.prompt, search
        try:
            await asyncio.wait([search])
        finally:
            self._searching = None
            if search.cancel():
                await asyncio.wait([search])
        if search.cancelled():
            raise Refusal("late", core("error.late"))
        found = search.result()

        def in_haste(run: Run) -> dict[str, Proposal]:
            waiting = commands.open_prompt(run, work.prompt).waiting
            if not set(waiting).issuperset(left):
                raise Refusal("late", core("error.late"))
            return propose_in_haste(run, left, seed)

        left = [who for who in fighters if who not in found]
        return found | await table.look(in_haste) if left else found

    async def _changes_within(self, seconds: float) -> bool:
        try:
            await asyncio.wait_for(self._changed.wait(), max(0, seconds))
        except TimeoutError:
            return False
        return True

    async def _give_up(self) -> None:
        """Pause the fight and say so, rather than fail again and again."""
        log.exception("A pilot failed in encounter %s", self._table.encounter.id)

        async def pause(draft: Draft) -> None:
            draft.tell(Event("note", core("event.pilot_failed")))
            draft.rule(ChangeSettings(settings=Settings(paused=True), private=True))

        try:
            await self._table.carry_out(SERVER, pause)
        except Refusal:
            log.exception("Encounter %s could not be paused", self._table.encounter.id)


def _suggesting(run: Run) -> bool:
    return run.prompt is not None and bool(run.prompt.awaited_pilots(run.state, "suggest"))
