"""Catalogues of text in French and English, and their rendering.

A catalogue is a YAML file of `key: {fr: …, en: …}`. In a template `{name}` is a parameter, and
`{name|one|many}` picks a word by that parameter's number. Keys are stored in logs: never remove one.

Each file beside this one is a namespace, which clients get from the server. The module needs some texts
before it has a connection: those of `panel/` (keys under `panel.`) and of `foundry/` (under `ESTOC.`, and
formatted by Foundry, which has no plurals). `scripts/generate.py` copies them to `foundry-module/lang/`.
"""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Literal, get_args

import yaml

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
Catalogue = Mapping[str, str]

_PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}")
_SPACE_BEFORE_PUNCTUATION = re.compile(r" ([:;!?»%])")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_resource(resource: Traversable) -> Any:
    """A YAML file that ships in a package."""
    return yaml.load(resource.read_text(encoding="utf-8"), Loader=_LOADER)


def read_catalogue(resource: Traversable, namespace: str) -> dict[Language, dict[str, str]]:
    entries = read_resource(resource)
    return {
        language: {
            f"{namespace}.{key}": _typeset(entry[language], language) for key, entry in entries.items()
        }
        for language in LANGUAGES
    }


@cache
def own_catalogues() -> dict[Language, dict[str, str]]:
    """The texts that belong to no game. Each file beside this one is a namespace."""
    merged: dict[Language, dict[str, str]] = {language: {} for language in LANGUAGES}
    for resource in sorted(files(__name__).iterdir(), key=lambda each: each.name):
        if resource.name.endswith(".yaml"):
            for language, entries in read_catalogue(resource, resource.name.removesuffix(".yaml")).items():
                merged[language] |= entries
    return merged


def render(value: Any, catalogue: Catalogue, language: Language) -> str:
    """A text or a parameter, in the form that it has on the wire, as plain text."""
    if isinstance(value, list):
        return ", ".join(render(item, catalogue, language) for item in value)
    if isinstance(value, int | float):
        digits = f"{value:.10g}".replace("-", "−")
        return digits.replace(".", ",") if language == "fr" else digits
    if not isinstance(value, dict):
        return str(value)
    if "fighter" in value:
        return str(value["name"])
    params = value.get("params", {})

    def substitute(found: re.Match[str]) -> str:
        name, one, many = found.groups()
        if one is None:
            return render(params.get(name, "?"), catalogue, language)
        return one if _is_singular(params.get(name), language) else many

    return _PLACEHOLDER.sub(substitute, catalogue.get(value["key"], value["key"]))


def _is_singular(number: Any, language: Language) -> bool:
    if isinstance(number, list):
        number = len(number)
    if not isinstance(number, int | float):
        return False
    return abs(number) < 2 if language == "fr" else abs(number) == 1


def _typeset(template: str, language: Language) -> str:
    """Authors type plain spaces; French wants no line to start with its double punctuation."""
    if language != "fr":
        return template
    return _SPACE_BEFORE_PUNCTUATION.sub("\u00a0\\1", template).replace("« ", "«\u00a0")
