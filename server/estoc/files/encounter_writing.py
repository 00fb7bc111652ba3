"""Writes an encounter file."""

from typing import Any

import yaml

from estoc.files.document import plain_scalar
from estoc.wire.encounter import EncounterSpec

_ORDER = ("ruleset", "title", "notes", "options", "settings", "house_rules", "waves", "fighters", "map")


class _Wall(dict[str, Any]):
    """Written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    """Our reader's numbers are not PyYAML's: `1e3` needs quotes too."""
    style = "|" if "\n" in text else None if plain_scalar(text) == text else '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(
    _Wall, lambda dumper, wall: dumper.represent_mapping("tag:yaml.org,2002:map", wall, True)
)


def encounter_text(spec: EncounterSpec) -> str:
    given = spec.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    form = {key: given[key] for key in (*_ORDER, *given) if given.get(key)}
    if walls := form.get("map", {}).get("walls"):
        form["map"]["walls"] = list(map(_Wall, walls))
    return yaml.dump(
        form, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
    )
