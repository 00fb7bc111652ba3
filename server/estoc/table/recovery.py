"""From a stored position back to a run, even when the rules have changed since."""

from contextlib import suppress

from estoc.engine import Event, Refusal
from estoc.engine.chance import Seeds
from estoc.engine.muster import AnyState, Rules
from estoc.engine.rulings import BaseRuling, Rewound
from estoc.engine.run import Position, Run, Spoiled
from estoc.engine.text import core


def resume(rules: Rules, position: Position, state: AnyState, seeds: Seeds) -> Run | None:
    """The run, if today's rules replay the round to the stored state. A finished fight needs no replay."""
    with suppress(Refusal, Spoiled):
        run = Run.resume(rules, position, seeds)
        if run.state == state:
            return run
    return Run.resume(rules, Position(state), seeds) if state.outcome else None


def restart_round(rules: Rules, position: Position, state: AnyState, seeds: Seeds) -> Run:
    """The round from its start, with its dice and the GM's rulings. The answers are asked for anew."""
    run = Run(rules, position.start, seeds)
    for given in position.inputs:
        if isinstance(given, BaseRuling):
            with suppress(Refusal):
                run.rule(given)
    kept = [*state.kept.values(), *position.dice]
    run.rule(Rewound(epoch=state.epoch + 1, take=state.take, kept=kept, settings=state.settings))
    run.take_news()
    run.fight.emit(Event("note", core("event.restarted")))
    return run
