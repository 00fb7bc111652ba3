"""Writes an encounter file."""

from estoc.files.yaml_writing import OnOneLine, yaml_text
from estoc.wire.encounter import EncounterSpec

_ORDER = ("ruleset", "title", "notes", "options", "settings", "house_rules", "waves", "fighters", "map")


def encounter_text(spec: EncounterSpec) -> str:
    given = spec.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    form = {key: given[key] for key in (*_ORDER, *given) if given.get(key)}
    if walls := form.get("map", {}).get("walls"):
        form["map"]["walls"] = list(map(OnOneLine, walls))
    return yaml_text(form)
