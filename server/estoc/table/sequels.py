"""The fight that follows from a finished one, with the same people."""

from estoc import rulesets
from estoc.engine import Refusal
from estoc.engine.lineup import AnyState, FighterSpec, Rules
from estoc.text.keys import server_text
from estoc.wire.encounter import EncounterSpec


def offered(rules: Rules, state: AnyState) -> list[str]:
    """This ruleset, and any other for which one of those who go on has a sheet. The rest get its defaults."""
    sequel = rules.sequel(state) if state.outcome else None
    if sequel is None:
        return []
    people = [state.fighters[key] for key in sequel.sheets]
    others = [key for key in rulesets.installed() if any(key in fighter.sheets for fighter in people)]
    return list(dict.fromkeys([rules.id, *others]))


def describe_sequel(rules: Rules, state: AnyState, title: str, ruleset: str) -> EncounterSpec:
    """Gauges are not carried over: what was lost in a chase or a debate is not a wound."""
    sequel = rules.sequel(state)
    if sequel is None or ruleset not in offered(rules, state):
        raise Refusal("illegal", server_text("no_sequel", ruleset=ruleset))
    same = ruleset == rules.id
    fighters = []
    for key, sheet in sequel.sheets.items():
        fighter = state.fighters[key]
        carried = (
            "id",
            "name",
            "side",
            "sheets",
            "hero",
            "visibility",
            "health_hidden",
            "alias",
            "gender",
            "pilot",
            "control",
            "by_hand",
        )
        values = {name: getattr(fighter, name) for name in (*carried, "token", "character")}
        fighters.append(FighterSpec(**values, sheet=dict(sheet) if same else fighter.sheets.get(ruleset, {})))
    return EncounterSpec(
        ruleset=ruleset,
        title=title,
        options=dict(sequel.options) if same else {},
        settings=state.settings,
        house_rules=rules.data.model_dump(mode="json") if same else {},
        fighters=fighters,
    )
