"""From an encounter's description to its rules and its opening state."""

from collections.abc import Mapping
from typing import Any

from estoc import rulesets
from estoc.engine.lineup import AnyState, Rules, opening_state
from estoc.engine.refusal import within
from estoc.tactics.pilots import check_pilot
from estoc.wire.encounter import EncounterSpec


def rules_for(spec: EncounterSpec, campaign_rules: Mapping[str, Any] | None = None) -> Rules:
    """The encounter's house rules lie over the campaign's."""
    with within("ruleset"):
        rulesets.load(spec.ruleset)
    with within("house_rules"):
        return rulesets.load(spec.ruleset, campaign_rules or {}, spec.house_rules)


def open_encounter(
    spec: EncounterSpec, campaign_rules: Mapping[str, Any] | None = None
) -> tuple[Rules, AnyState]:
    """A refusal's place is in `spec`."""
    rules = rules_for(spec, campaign_rules)
    for index, fighter in enumerate(spec.fighters):
        with within("fighters", index, "pilot"):
            check_pilot(fighter.pilot or "plain")
    return rules, opening_state(rules, spec.fighters, spec.options, spec.settings, spec.map, spec.waves)
