"""Writes YAML that `document` reads back as it was."""

from typing import Any

import yaml

from estoc.files.document import plain_scalar


class OnOneLine(dict[str, Any]):
    pass


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    """Our reader's numbers are not PyYAML's: `1e3` needs quotes too."""
    style = "|" if "\n" in text else None if plain_scalar(text) == text else '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(
    OnOneLine, lambda dumper, pairs: dumper.represent_mapping("tag:yaml.org,2002:map", pairs, True)
)


def yaml_text(keys: dict[str, Any], flow_style: bool | None = None) -> str:
    """By default, a list or a mapping that holds no other is on one line."""
    return yaml.dump(
        keys, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=flow_style, width=110
    )
