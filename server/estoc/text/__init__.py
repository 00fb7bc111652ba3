"""Catalogues of text in French and English, and their rendering.

A catalogue is a YAML file of `key: {fr: …, en: …}`. In a template `{name}` is a parameter, and
`{name|one|many}` picks a word by that parameter's number. For a fighter it is `{name|feminine|masculine}`,
and a text within another agrees with that one's `fighter`. Where a parameter is a veiled fighter's `?`, the
key's twin `KEY.veiled` is used if there is one. Keys are stored in logs: never remove one.

Each file beside this one is a namespace, which clients get from the server. The module needs some texts
before it has a connection: those of `panel/` (keys under `panel.`) and of `foundry/` (under `ESTOC.`, and
formatted by Foundry, which has no plurals). `scripts/generate.py` copies them to `foundry-module/lang/`.
"""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Literal, NamedTuple, get_args

import yaml

from estoc.text import names
from estoc.text.trades import Lexicon

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
Catalogue = Mapping[str, str]

_PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}")
NEWCOMER = "newcomer"
"""The parameter for somebody who is seen for the first time: « un garde », and not « le garde »."""
_SPACE_BEFORE_PUNCTUATION = re.compile(r" ([:;!?»%])")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_resource(resource: Traversable) -> Any:
    """A YAML file that ships in a package."""
    return yaml.load(resource.read_text(encoding="utf-8"), Loader=_LOADER)


def read_catalogue(resource: Traversable, namespace: str) -> dict[Language, dict[str, str]]:
    entries = read_resource(resource)
    return {
        language: {f"{namespace}.{key}": typeset(entry[language], language) for key, entry in entries.items()}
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


def render(value: Any, catalogue: Catalogue, language: Language, *, prose: bool = False) -> str:
    """A text or a parameter, in the form that it has on the wire, as plain text.

    In `prose`, `Garde 2` is « le deuxième garde ».
    """
    return names.fit(Filler(catalogue, language, prose).fill(value), language)


class Filler(NamedTuple):
    """Fills templates, and leaves fighters' names marked for `names.fit`."""

    catalogue: Catalogue
    language: Language
    prose: bool = False

    def fill(self, value: Any, subject: Any = None) -> str:
        if isinstance(value, list):
            return self._list(value, subject)
        if isinstance(value, int | float):
            digits = f"{value:.10g}".replace("-", "−")
            return digits.replace(".", ",") if self.language == "fr" else digits
        if not isinstance(value, dict):
            return str(value)
        if _is_fighter(value):
            return self._name(value)
        key, params = value["key"], value.get("params", {})
        if "?" in params.values() and f"{key}.veiled" in self.catalogue:
            key += ".veiled"
        subject = params.get("fighter", subject)

        def substitute(found: re.Match[str]) -> str:
            name, first, second = found.groups()
            param = subject if name == "fighter" else params.get(name)
            if first is not None:
                is_first = (
                    self._is_feminine(param) if _is_fighter(param) else _is_singular(param, self.language)
                )
                return first if is_first else second
            if name == NEWCOMER and _is_fighter(param):
                return self._name(param, known=False)
            return self.fill(params.get(name, "?"), subject)

        return _PLACEHOLDER.sub(substitute, self.catalogue.get(key, key))

    def _list(self, values: list[Any], subject: Any) -> str:
        told = [self.fill(item, subject) for item in values]
        if not (self.prose and told[1:]):
            return ", ".join(told)
        series = self.fill({"key": "names.and", "params": {"first": ", ".join(told[:-1]), "last": told[-1]}})
        return names.marked_list(series) if _is_fighter(values[0]) else series

    def _name(self, fighter: Any, *, known: bool = True) -> str:
        lexicon, name = Lexicon(self.catalogue, self.language), fighter["name"]
        if not self.prose:
            return names.marked(names.as_label(name, lexicon))
        return names.marked(names.in_prose(name, lexicon, known=known, feminine=self._is_feminine(fighter)))

    def _is_feminine(self, fighter: Any) -> bool:
        return names.gender_of(fighter, Lexicon(self.catalogue, self.language)) == "feminine"


def _is_fighter(value: Any) -> bool:
    return isinstance(value, dict) and "name" in value


def _is_singular(number: Any, language: Language) -> bool:
    if isinstance(number, list):
        number = len(number)
    if not isinstance(number, int | float):
        return False
    return abs(number) < 2 if language == "fr" else abs(number) == 1


def typeset(template: str, language: Language) -> str:
    """Authors type plain spaces; French wants no line to start with its double punctuation."""
    if language != "fr":
        return template
    return _SPACE_BEFORE_PUNCTUATION.sub("\u00a0\\1", template).replace("« ", "«\u00a0")
