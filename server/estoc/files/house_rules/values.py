"""Between house rules, which hold only what changes, and a form's values, which hold all of the data."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from estoc import rulesets
from estoc.combat.damage import with_scores_as
from estoc.engine import Refusal
from estoc.engine.data import house_rules_text
from estoc.engine.lineup import Rules
from estoc.engine.names import as_id
from estoc.engine.refusal import KeyPath
from estoc.engine.telling import Json
from estoc.files.house_rules.form import form_of, member, shipped_values
from estoc.files.house_rules.respelling import MAX_ID
from estoc.text import Language
from estoc.wire.requests.house_rules import RulesField

NEW = "+"
"""It begins the key of an entry that has no id yet."""


def values_of(rules: Rules, language: Language) -> Json:
    """With the scores that damage adds named in that language."""

    def shown(field: RulesField | None, value: Any) -> Any:
        if field and isinstance(value, dict):
            return {key: shown(member(field, key), each) for key, each in value.items()}
        if field and isinstance(value, list):
            return [shown(field.item, each) for each in value]
        if field and field.scores and value:
            labels = {each.value: each.label.model_dump() for each in field.scores if each.label}
            return with_scores_as(value, lambda word: rulesets.say(labels[as_id(word)], language))
        return value

    return dict(shown(form_of(rules.id), rules.data.model_dump(mode="json", by_alias=True)))


class Changes:
    """The least house rules that give a form's values. A refusal's place is among the values."""

    def __init__(self, ruleset: str, values: Json) -> None:
        self._paths: dict[KeyPath, KeyPath] = {}
        """For each new entry, its place in the house rules by its place in the values."""
        self.overrides = self._mapping(form_of(ruleset), values, shipped_values(ruleset), ())

    def in_rules(self, place: KeyPath) -> KeyPath:
        return _moved(place, self._paths)

    def in_values(self, place: KeyPath) -> KeyPath:
        return _moved(place, {to: origin for origin, to in self._paths.items()})

    def pages(self, pages: Mapping[str, str]) -> dict[str, str]:
        """Those that say something, under the ids that new entries were given."""
        return {
            ".".join(map(str, self.in_rules(tuple(key.split("."))))): page.strip()
            for key, page in pages.items()
            if page.strip()
        }

    def _mapping(self, field: RulesField, given: Json, base: Any, place: KeyPath) -> Json:
        if not isinstance(base, dict):
            base = {each.id: each.default for each in field.fields}
        changes: Json = {}
        for key, typed in given.items():
            inner, before, here = member(field, key), base.get(key), (*place, key)
            value = self._value(inner, typed, before, here) if inner else typed
            if field.kind == "table" and key.startswith(NEW):
                key = _new_id(value, {*given, *changes}, here)
                self._paths[here] = (*place, key)
            if inner and inner.kind in ("group", "table") and value == {}:
                is_changed = before is None and (inner.optional or field.kind == "table")
            else:
                is_changed = value != before and not (inner and inner.kind == "rows" and typed == before)
            if is_changed:
                changes[key] = value
        return changes

    def _value(self, field: RulesField, value: Any, base: Any, place: KeyPath) -> Any:
        """Of a mapping, only what differs from `base`."""
        if field.kind in ("name", "description") and isinstance(value, dict):
            value = {language: words for language, words in value.items() if words}
            value = value if len(value) > 1 else next(iter(value.values()), None)
        if value is None or (isinstance(value, str) and not value.strip()):
            if field.optional:
                return None
            raise Refusal("invalid", house_rules_text("error.blank"), place)
        if field.kind in ("group", "table") and isinstance(value, dict):
            return self._mapping(field, value, base, place)
        if field.kind == "rows" and field.item and isinstance(value, list):
            return [self._value(field.item, row, None, (*place, index)) for index, row in enumerate(value)]
        return value


def _new_id(entry: Any, taken: set[str], place: KeyPath) -> str:
    name = entry.get("name") if isinstance(entry, dict) else None
    if not name:
        raise Refusal("invalid", house_rules_text("error.blank"), (*place, "name"))
    stem = as_id(str(next(iter(name.values())) if isinstance(name, dict) else name))[:MAX_ID] or "x"
    return next(
        key for number in count(1) if (key := f"{stem}_{number}" if number > 1 else stem) not in taken
    )


def _moved(place: KeyPath, moves: Mapping[KeyPath, KeyPath]) -> KeyPath:
    found = (moves[place[:end]] + place[end:] for end in range(len(place) + 1) if place[:end] in moves)
    return next(found, place)
