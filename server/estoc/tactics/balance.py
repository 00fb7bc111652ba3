"""The balance check: plays a fight many times, to estimate who wins, how soon, and each one's risks."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from typing import NamedTuple

from estoc.engine import Refusal
from estoc.engine.chance import Seeds
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.refusal import within
from estoc.engine.rulings import Act, BaseRuling, SetStatus
from estoc.engine.run import Run
from estoc.tactics import estimates
from estoc.tactics.even import Troop, bracket, nearest_to_even, unnumbered, within_reach
from estoc.tactics.falls import falls_of
from estoc.tactics.pilots import check_pilot, searches
from estoc.tactics.simulation import Scenario, Tally, Turn, play_many
from estoc.tactics.tactician import EFFORT
from estoc.tactics.workers import PackedRules, Workers
from estoc.text.keys import balance_text
from estoc.wire.requests.tactics import Absent, Balance, EvenFight, Trial

USUAL_RUNS = 1100
"""Enough for a 95% interval of ±3 points."""
MOST_RUNS = 1_000_000
_RUNS_A_COUNT = 400
_USUAL_TRIALS = 4


class Subject(NamedTuple):
    """A fight to check. Each run begins at the `start` of the current round, and applies `rulings`."""

    rules: Rules
    now: AnyState
    start: AnyState
    rulings: tuple[BaseRuling, ...] = ()

    @classmethod
    def under_way(cls, run: Run) -> "Subject":
        """A live fight. This round's rulings and falls are kept; its answers and dice are not."""
        if run.state.outcome is not None:
            raise Refusal("invalid", balance_text("error.over"))
        rulings = [each for each in run.inputs if isinstance(each, BaseRuling) and not isinstance(each, Act)]
        for each in run.start.active():
            status = run.state.fighters[each.id].status
            if status != "active" and status != "removed":
                rulings.append(SetStatus(fighter=each.id, status=status))
        return cls(run.rules, run.state, run.start, tuple(rulings))

    def after(self, rulings: Sequence[BaseRuling]) -> "Subject":
        """The same fight with more rulings, such as other orders or two more guards."""
        if not rulings:
            return self
        run = Run(self.rules, self.start, Seeds.chosen(0))
        for ruling in self.rulings:
            with suppress(Refusal):
                run.rule(ruling)
        for index, ruling in enumerate(rulings):
            with within("rulings", index):
                run.rule(ruling)
                for fighter in (*run.state.fighters.values(), *run.state.arrivals):
                    check_pilot(fighter.pilot)
        return self._replace(now=run.state, rulings=(*self.rulings, *rulings))


class Check:
    def __init__(
        self,
        subject: Subject,
        *,
        runs: int | None = None,
        seed: int | None = None,
        search: bool = False,
        even: str | None = None,
        versus: Subject | None = None,
        most_runs: int = MOST_RUNS,
    ) -> None:
        """Refuses what cannot be done, before any process is started."""
        self._subject, self._search = subject, search
        self._runs = USUAL_RUNS if runs is None else runs
        if not 1 <= self._runs <= most_runs:
            raise Refusal(
                "invalid", balance_text("error.runs", found=str(runs)[:40], most=most_runs), ("runs",)
            )
        self._seed = secrets.randbelow(10**6) if seed is None else seed
        self._troop = None if even is None else Troop(subject.rules, subject.now, even)
        self._other = versus
        self.versus: Balance | None = None
        """The figures of the other set-up, once the check is carried out."""
        self._done = 0
        self._total = self._runs * (2 if versus else 1)
        self._total += _USUAL_TRIALS * self._runs_a_count if self._troop else 0
        self._progress: Callable[[int, int], None] = lambda _done, _total: None
        self._turn: Turn = nullcontext

    async def carry_out(
        self, cores: int, progress: Callable[[int, int], None] | None = None, turn: Turn = nullcontext
    ) -> Balance:
        """Run the check, calling `progress(done, total)`. Cancel the task to stop the processes."""
        self._progress, self._turn = progress or self._progress, turn
        self._progress(0, self._total)
        workers = Workers(min(cores, self._runs))
        try:
            balance = await self._balance(workers, self._subject)
            self.versus = await self._balance(workers, self._other) if self._other else None
            balance.even = await self._even(workers, self._troop) if self._troop else None
        finally:
            await workers.close()
        self._progress(self._total, self._total)
        return balance

    @property
    def _runs_a_count(self) -> int:
        return min(self._runs, _RUNS_A_COUNT)

    async def _balance(self, workers: Workers, subject: Subject) -> Balance:
        now = subject.now
        absent = frozenset(each.id for each in now.fighters.values() if not each.active)
        scenario = self._scenario(subject.rules, now)._replace(
            state=subject.start, rulings=subject.rulings, absent=absent
        )
        tally = await self._play(workers, scenario, self._runs)
        timed = [each for wave in now.waves if wave.round for each in wave.fighters]
        fighters = [*now.active(), *now.arrivals, *timed]
        sides = dict.fromkeys([*[each.side for each in fighters], *sorted(filter(None, tally.winners))])
        return Balance(
            runs=self._runs,
            seed=self._seed,
            search=self._search,
            held_back=[each.id for each in fighters if searches(each.pilot) and not self._search],
            wins={side: tally.winners[side] / self._runs for side in sides},
            draws=tally.winners[None] / self._runs,
            intervals={side: estimates.interval(tally.winners[side], self._runs) for side in sides},
            draws_interval=estimates.interval(tally.winners[None], self._runs),
            rounds=estimates.length(tally.rounds),
            fighters=estimates.risks(tally, fighters),
            absent={
                each.id: Absent(name=each.name, status=each.status)
                for each in now.fighters.values()
                if each.status not in ("active", "removed")
            },
            falls=falls_of(tally, now),
        )

    async def _even(self, workers: Workers, troop: Troop) -> EvenFight:
        runs, model = self._runs_a_count, troop.model

        async def try_out(count: int) -> Trial:
            self._total = max(self._total, self._done + runs)
            scenario = self._scenario(self._subject.rules, troop.state_with(count))
            return estimates.trial(await self._play(workers, scenario, runs), model.side, count)

        trials = await bracket(troop.count, troop.most, try_out)
        return EvenFight(
            fighter=model.id,
            name=unnumbered(model.name),
            side=model.side,
            count=nearest_to_even(trials),
            within_reach=within_reach(trials),
            runs=runs,
            trials=trials,
        )

    async def _play(self, workers: Workers, scenario: Scenario, runs: int) -> Tally:
        return await play_many(workers, scenario, self._seed, runs, self._advanced, self._turn)

    def _scenario(self, rules: Rules, state: AnyState) -> Scenario:
        pilots = {each.id: each.pilot for each in state.everybody()}
        return Scenario(PackedRules.of(rules), state, pilots, EFFORT if self._search else 0)

    def _advanced(self, runs: int) -> None:
        self._done += runs
        self._progress(self._done, self._total)
