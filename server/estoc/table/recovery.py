"""From a stored position back to a run, even when the rules have changed since."""

from collections.abc import Sequence
from contextlib import suppress

from estoc.engine import Event, Refusal
from estoc.engine.chance import Seeds
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.rulings import BaseRuling, Rewound
from estoc.engine.run import Input, RoundLog, Run, Spoiled
from estoc.engine.text import core
from estoc.store.encounters import Entry
from estoc.table.recorder import given_in


def resume(rules: Rules, round_log: RoundLog, state: AnyState, seeds: Seeds) -> Run | None:
    """The run, if today's rules replay the round to the stored state. A finished fight needs no replay."""
    with suppress(Refusal, Spoiled):
        run = Run.resume(rules, round_log, seeds)
        if run.state == state:
            return run
    return Run.resume(rules, RoundLog(state), seeds) if state.outcome else None


def take_sealed(run: Run, entries: Sequence[Entry]) -> list[Input]:
    """Give the run these entries' answers, if they leave its prompt open. If not, it must be resumed anew."""
    if any(entry.checkpoint or entry.gm_record for entry in entries):
        return []
    prompt, state = run.prompt, run.state
    given = [each for entry in entries for each in given_in(entry)]
    with suppress(Refusal, Spoiled):
        for each in given:
            run.apply(each)
        if run.prompt is prompt and run.state is state and not any(isinstance(i, BaseRuling) for i in given):
            return given
    return []


def restart_round(rules: Rules, round_log: RoundLog, state: AnyState, seeds: Seeds) -> Run:
    """The round from its start, with its dice and the GM's rulings. The answers are asked for anew."""
    run = Run(rules, round_log.start, seeds)
    for given in round_log.inputs:
        if isinstance(given, BaseRuling):
            with suppress(Refusal):
                run.rule(given)
    kept = [*state.kept.values(), *round_log.dice]
    run.rule(Rewound(epoch=state.epoch + 1, take=state.take, kept=kept, settings=state.settings))
    run.take_news()
    run.fight.emit(Event("note", core("event.restarted")))
    return run
