"""From a round's stored log back to a run, even when the rules have changed since."""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce

from estoc.engine import Refusal
from estoc.engine.chance import Seeds
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.rulings import BaseRuling, Rewound
from estoc.engine.run import BrokenRun, Run
from estoc.engine.steps import RoundLog, Step
from estoc.store.entry import Entry
from estoc.table.recorder import given_in


def resume(rules: Rules, round_log: RoundLog, state: AnyState, seeds: Seeds) -> Run | None:
    """The run, if today's rules replay the round to the stored state. A finished fight needs no replay."""
    with suppress(Refusal, BrokenRun):
        run = Run.resume(rules, round_log, seeds)
        if run.state == state:
            return run
    return Run.resume(rules, RoundLog(state), seeds) if state.outcome else None


def take_sealed(run: Run, entries: Sequence[Entry]) -> Step | None:
    """Give the run these entries, if they are only sealed answers. After None, it must be resumed anew."""
    if any(entry.checkpoint or entry.gm_record for entry in entries):
        return None
    try:
        steps = [run.apply(given) for entry in entries for given in given_in(entry)]
    except (Refusal, BrokenRun):
        return None
    return reduce(Step.then, steps) if steps and all(step.only_sealed for step in steps) else None


def restart_round(rules: Rules, round_log: RoundLog, state: AnyState, seeds: Seeds) -> Run:
    """The round from its start, with its dice and the GM's rulings. The answers are asked for anew."""
    run = Run(rules, round_log.start, seeds, strict=False)
    for given in round_log.inputs:
        if isinstance(given, BaseRuling):
            with suppress(Refusal):
                run.rule(given)
    kept = [*state.kept.values(), *round_log.dice]
    run.rule(Rewound(epoch=state.epoch + 1, take=state.take, kept=kept, settings=state.settings))
    return run
