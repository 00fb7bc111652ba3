"""The fights that one process has in memory. Each is loaded when it is wanted, and leaves when it is idle."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Iterable
from functools import lru_cache

from estoc import rulesets
from estoc.campaign import cast, sessions
from estoc.campaign.house_rules import house_rules
from estoc.engine import Refusal
from estoc.engine.chance import Seeds
from estoc.engine.lineup import Rules
from estoc.engine.refusal import within
from estoc.engine.rulings import Join
from estoc.engine.run import BrokenRun, Run
from estoc.opening import open_encounter, rules_for
from estoc.store import encounters
from estoc.store.campaigns import Json, new_id
from estoc.store.database import Conflict, Database, Unavailable
from estoc.store.encounters import Encounter, Progress, Setup
from estoc.store.seats import hashed
from estoc.table import commands
from estoc.table.autopilot import Autopilot
from estoc.table.draft import Command, Draft
from estoc.table.recorder import Author
from estoc.table.table import Table, explain
from estoc.table.tactics_pool import TacticsPool
from estoc.text.keys import server_text
from estoc.wire.encounter import EncounterSpec

log = logging.getLogger(__name__)


class Tables:
    def __init__(self, db: Database, *, piloted: bool = True) -> None:
        """Without `piloted`, no pilot or timer runs: only commands move a fight."""
        self.db = db
        self.tactics = TacticsPool()
        self.loaded: dict[str, Table] = {}
        self.listeners: list[Callable[[Table], None]] = []
        """Called after each change to a fight's state, and when one is loaded."""
        self._piloted = piloted
        self._autopilots: dict[str, Autopilot] = {}
        self._driven: dict[str, int] = {}

    async def get(self, encounter_id: str, campaign: str | None) -> Table:
        """Another campaign's fight is as unknown as one that does not exist. None stands for any campaign."""
        table = self.loaded.get(encounter_id)
        if table is None:
            found = await encounters.find_encounter(self.db, encounter_id)
            if found and campaign in (None, found.campaign):
                table = self.loaded.setdefault(encounter_id, Table(self.db, found, self._changed))
        if table is None or table.discarded or campaign not in (None, table.encounter.campaign):
            raise Refusal("not_found", server_text("no_encounter"))
        table.last_used = time.monotonic()
        return table

    def of_campaign(self, campaign: str) -> list[Table]:
        """Those in memory, the newest last."""
        found = [table for table in self.loaded.values() if table.encounter.campaign == campaign]
        return sorted(found, key=lambda table: table.encounter.started)

    async def start(
        self, campaign: str, spec: EncounterSpec, author: Author, seed: int | None = None
    ) -> Table:
        """The fight's id comes from the command's, so a repeated command finds the fight that it started."""
        db = self.db
        key = hashed(f"{campaign}/{author.command}")[:12] if author.command else new_id()
        if await encounters.find_encounter(db, key):
            return await self.get(key, campaign)
        if spec.map:
            with within("map"):
                await asyncio.to_thread(spec.map.ground)
        overrides = (await house_rules(db, campaign)).get(spec.ruleset, {})
        fighters, also = await cast.dress(
            db, campaign, rules_for(spec, overrides), spec.fighters, spec.options
        )
        rules, state = open_encounter(spec.model_copy(update={"fighters": fighters}), overrides)
        seeds = Seeds(secrets.token_hex(32), secrets.token_hex(32)) if seed is None else Seeds.chosen(seed)
        pilot_seed = secrets.token_hex(16) if seed is None else str(seed)
        setup = Setup(_data_of(rules), seeds, pilot_seed, seed is not None, spec.notes)
        title = spec.title or rulesets.say({"key": f"{rules.id}.name"})
        encounter = Encounter(
            key, campaign, title, rules.id, time.time(), Progress("running", None, 0, False), setup
        )
        table = Table(db, encounter, self._changed)
        try:
            run = Run(table.rules, state, seeds)
            await table.begin(run, author, [*also, *await sessions.enrol(db, encounter)])
        except BrokenRun as broken:
            raise explain(broken, encounter) from None
        except Conflict:
            return await self.get(key, campaign)
        table = self.loaded.setdefault(key, table)
        await self._start_autopilot(table)
        return table

    def reinforce(self, table: Table, ruling: Join) -> Command:
        """The ruling `join`, for newcomers who may be of the cast."""

        async def command(draft: Draft) -> None:
            encounter, state = table.encounter, draft.run.state
            fighters, also = await cast.dress(
                self.db,
                encounter.campaign,
                table.rules,
                ruling.fighters,
                state.options,
                (encounter.id, state),
            )
            await commands.rule(ruling.model_copy(update={"fighters": fighters}))(draft)
            draft.also += also

        return command

    async def wake(self, keys: Iterable[str]) -> None:
        """Load these fights, so that their pilots and timers go on."""
        for key in keys:
            if key not in self._autopilots or not self._autopilots[key].running:
                try:
                    await self._start_autopilot(await self.get(key, None))
                except Unavailable:
                    raise
                except Exception:
                    log.exception("Encounter %s cannot be resumed", key)

    async def wake_stalled(self) -> None:
        """Wake the fights that have waited on a pilot since the last call: their server may be dead.

        If it is only slow, no harm is done, for the store takes one entry at each number.
        """
        earlier, self._driven = self._driven, await encounters.driven_encounters(self.db)
        await self.wake(key for key, last in self._driven.items() if earlier.get(key) == last)

    def unload_idle(self, seconds: float) -> None:
        limit = time.monotonic() - seconds
        for key, table in list(self.loaded.items()):
            piloted = key in self._autopilots and self._autopilots[key].running
            if table.last_used <= limit and not (table.audience or table.busy or piloted):
                del self.loaded[key]
                self._autopilots.pop(key, None)

    async def close(self) -> None:
        self._piloted = False
        for autopilot in list(self._autopilots.values()):
            await autopilot.stop()
        await self.tactics.close()

    async def _start_autopilot(self, table: Table) -> None:
        await table.look(lambda _: self._changed(table, False))

    def _changed(self, table: Table, only_sealed: bool) -> None:
        key = table.encounter.id
        if only_sealed and key in self._autopilots and not self._autopilots[key].running:
            # An answer leaves the state as it was, and gives no pilot more to do.
            return
        for listener in self.listeners:
            listener(table)
        if self._piloted and self.loaded.get(key) is table:
            if key not in self._autopilots:
                self._autopilots[key] = Autopilot(table, self.tactics)
            self._autopilots[key].nudge()


@lru_cache(maxsize=32)
def _data_of(rules: Rules) -> Json:
    """Fights with the same rules share one copy."""
    data: Json = rules.data.model_dump(mode="json")
    return data
