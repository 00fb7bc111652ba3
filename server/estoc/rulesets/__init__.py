"""Finds the games, through the entry point group `estoc.rulesets`, and reads the files beside each.

A game's package holds `data.yaml` (tables and house defaults), `text.yaml` (its catalogue), `about.yaml`
(credit, and where each rule comes from), `extras.yaml` (ready-made sheets), `form.yaml` (the labels of its
data, in the form for house rules) and `examples/*.yaml`.
"""

import logging
import sys
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.metadata import EntryPoint, entry_points
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import orjson
from pydantic import BaseModel

from estoc.engine.lineup import Rules
from estoc.engine.refusal import Refusal, unknown
from estoc.engine.telling import plain_text
from estoc.engine.text import Text
from estoc.engine.validation import validated, with_choices_respelt
from estoc.text import Catalogue, Language, own_catalogues, read_catalogue, read_resource, render

log = logging.getLogger(__name__)

MARKS = {"S": "book", "R": "reading", "P": "second_hand", "H": "house_default", "D": "departure"}
"""Where a rule comes from, by the mark of its note in `about.yaml`."""


@cache
def installed() -> dict[str, type[Rules]]:
    """Ruleset classes by id. A plug-in that fails to load is reported and left out."""
    return {key: kind for key in sorted(_entry_points()) if (kind := _loaded(key))}


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="estoc.rulesets")}


@cache
def _loaded(ruleset_id: str) -> type[Rules] | None:
    try:
        kind: type[Rules] = _entry_points()[ruleset_id].load()
        kind.data_type.model_rebuild()
        _catalogue_of(kind)
    except Exception as error:
        log.warning("The ruleset %s cannot be loaded: %s", ruleset_id, error)
        return None
    return kind


def load(ruleset_id: str, *house_rules: Mapping[str, Any]) -> Rules:
    """The game, with each set of house rules laid over its data in turn.

    A refusal's place is within the house rules.
    """
    data = shipped = _shipped_data(ruleset_id)
    for overrides in house_rules:
        data = overlay(data, overrides)
    try:
        rules = with_data(ruleset_id, data)
    except Refusal:
        data = with_choices_respelt(_kind(ruleset_id).data_type, data)
        rules = with_data(ruleset_id, data)
    names = _missing_names(rules.data, shipped) if any(house_rules) else {}
    return with_data(ruleset_id, overlay(data, names)) if names else rules


def with_data(ruleset_id: str, data: Mapping[str, Any]) -> Rules:
    """The game with this data, as an encounter stored it. Fights with the same data share it.

    A key that the game has gained since then takes the default that its model gives it, which is how the
    game played without it. A table that has no default is taken as it ships.
    """
    kind = _kind(ruleset_id)
    optional = {key for key, field in kind.data_type.model_fields.items() if not field.is_required()}
    shipped = _shipped_data(ruleset_id)
    data = {**data, **{key: shipped[key] for key in shipped if key not in data and key not in optional}}
    try:
        return _bound(ruleset_id, orjson.dumps(data))
    except TypeError:
        return kind(validated(kind.data_type, data))


def overlay(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Mappings merge key by key; anything else is replaced."""
    merged = dict(base)
    for key, value in overrides.items():
        both_map = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = overlay(base[key], value) if both_map else value
    return merged


def resource(ruleset_id: str, name: str) -> Traversable:
    return _package(_kind(ruleset_id)) / name


def data_as_written(ruleset_id: str) -> str:
    """The game's data as its author wrote it, less any comment on a file that the GM does not see."""
    lines = resource(ruleset_id, "data.yaml").read_text(encoding="utf-8").splitlines()
    return "\n".join(line for line in lines if not (line.startswith("#") and "about.yaml" in line)).strip()


def about(ruleset_id: str) -> dict[str, Any]:
    """`credit`, and `notes`: each with its `rule`, a `mark` of `MARKS`, `fr`, `en` and data `keys`."""
    return dict(read_resource(resource(ruleset_id, "about.yaml")))


@cache
def extras(ruleset_id: str) -> dict[str, Any]:
    """Ready-made extras by id, each with a `name` in both languages and a `sheet`."""
    file = resource(ruleset_id, "extras.yaml")
    return dict(read_resource(file)) if file.is_file() else {}


def examples(ruleset_id: str) -> dict[str, Traversable]:
    """Example encounters by name. A number before a file's name sets its rank: `1-duel.yaml` is `duel`."""
    folder = resource(ruleset_id, "examples")
    found = sorted(folder.iterdir(), key=lambda each: each.name) if folder.is_dir() else []
    return {each.name.removesuffix(".yaml").lstrip("0123456789-"): each for each in found}


@cache
def example(ruleset_id: str, name: str) -> Mapping[str, Any]:
    """One example, as an encounter's description."""
    known = examples(ruleset_id)
    if name not in known:
        raise Refusal("not_found", unknown(name, known))
    return dict(read_resource(known[name]))


@cache
def catalogue(language: Language) -> Catalogue:
    """Every text, the games' included."""
    merged = dict(own_catalogues()[language])
    for kind in installed().values():
        merged |= _catalogue_of(kind)[language]
    return merged


def say(text: Text | Mapping[str, Any], language: Language = "en") -> str:
    """A text in its wire form, or one that names no fighter, as plain text."""
    return render(plain_text(text) if isinstance(text, Text) else text, catalogue(language), language)


def _missing_names(value: Any, shipped: Mapping[str, Any]) -> dict[str, Any]:
    """Overrides that name after its id whatever a GM added without a name, since no catalogue has one."""
    names: dict[str, Any] = {}
    for key, item in dict(value).items():
        if isinstance(item, BaseModel) and key not in shipped and getattr(item, "name", "") is None:
            names[key] = {"name": str(key).replace("_", " ").capitalize()}
        elif isinstance(item, BaseModel | dict) and (inner := _missing_names(item, shipped.get(key) or {})):
            names[key] = inner
    return names


def _kind(ruleset_id: str) -> type[Rules]:
    """It loads no other game."""
    if ruleset_id in _entry_points() and (kind := _loaded(ruleset_id)):
        return kind
    raise Refusal("invalid", unknown(ruleset_id, installed()))


def _package(kind: type[Rules]) -> Traversable:
    return files(sys.modules[kind.__module__].__package__ or kind.__module__)


@cache
def _catalogue_of(kind: type[Rules]) -> dict[Language, dict[str, str]]:
    texts = read_catalogue(_package(kind) / "text.yaml", kind.id)
    if (form := _package(kind) / "form.yaml").is_file():
        for language, labels in read_catalogue(form, f"{kind.id}.data").items():
            texts[language] |= labels
    return texts


@cache
def _shipped_data(ruleset_id: str) -> Mapping[str, Any]:
    return dict(read_resource(resource(ruleset_id, "data.yaml")))


@lru_cache(maxsize=64)
def _bound(ruleset_id: str, data: bytes) -> Rules:
    kind = _kind(ruleset_id)
    return kind(validated(kind.data_type, orjson.loads(data)))
