"""Changing a health that the GM hides changes no figure that players receive."""

import re
from collections.abc import Sequence
from typing import Any

import orjson

from estoc.conformance.faults import require_same
from estoc.engine import Fighter, Refusal, Ruleset
from estoc.engine.improvised_rulings import HideHealth
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.run import BrokenRun, Run
from estoc.engine.steps import Input, RoundLog, Step, Told
from estoc.engine.telling import Json, Teller

_FIGURES = re.compile(rb"-?\d+")


def with_other_health(rules: Rules, state: AnyState) -> AnyState:
    """The same state if no health is hidden."""
    changed = {key: _nudged(rules, each) for key, each in state.fighters.items() if each.health_hidden}
    return state._replace(fighters={**state.fighters, **changed}) if changed else state


def check_hidden_health(run: Run, before: RoundLog, given: Input, step: Step) -> None:
    """Give the same input in a round that began with other health. `before` is the log without that input."""
    start = with_other_health(run.rules, before.start)
    if start is before.start or any(isinstance(each, HideHealth) for each in (*before.inputs, given)):
        return
    try:
        other = Run.resume(run.rules, before._replace(start=start), run.chance).apply(given)
    except (Refusal, BrokenRun):
        return
    told, told_otherwise = _public(run.rules, step.told), _public(run.rules, other.told)
    # Other health may rightly lead to other events, such as a fall.
    if _without_figures(told) == _without_figures(told_otherwise):
        require_same(told, told_otherwise, "secrets", "an event betrays a health that the GM hides")


def _nudged(rules: Rules, fighter: Fighter[Any]) -> Fighter[Any]:
    """Whether a gauge is empty often shows in what he can still do, so an empty one stays so."""
    keys = rules.health_keys(fighter)
    gauges = {key: value + (bool(value) and key in keys) for key, value in fighter.gauges.items()}
    return fighter._replace(gauges=gauges)


def _public(rules: Rules, told: Sequence[Told]) -> list[Json]:
    forms = [form for event, at in told if (form := Teller(at, gm=False).event(event, at.round))]
    if type(rules).health_keys is not Ruleset.health_keys:
        return forms
    # A game written before health could be hidden has had no way to mark the terms that tell it.
    return [form | {"rolls": None} for form in forms]


def _without_figures(forms: list[Json]) -> bytes:
    return _FIGURES.sub(b"", orjson.dumps(forms))
