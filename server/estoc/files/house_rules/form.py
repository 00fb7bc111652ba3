"""The form for a game's house rules, drawn from the JSON Schema of its data."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from estoc import rulesets
from estoc.engine import named
from estoc.engine.data import house_rules_text
from estoc.engine.telling import Json, plain_text
from estoc.text import LANGUAGES
from estoc.wire.requests.house_rules import RulesField
from estoc.wire.shapes import Choice, Text

Path = tuple[str, ...]
"""Keys of the data, without the ids of entries or the numbers of rows."""

_SIMPLE = {"integer": "number", "number": "decimal", "boolean": "flag", "string": "text"}


@cache
def form_of(ruleset: str) -> RulesField:
    schema = rulesets.load(ruleset).data_type.model_json_schema()
    return _Builder(ruleset, schema.get("$defs", {})).field(schema, (), shipped_values(ruleset))


def shipped_values(ruleset: str) -> Json:
    values: Json = rulesets.load(ruleset).data.model_dump(mode="json", by_alias=True)
    return values


def sources(ruleset: str) -> dict[str, str]:
    """Where each value comes from, by dotted path. What is partly a house default is called one."""
    notes = sorted(rulesets.about(ruleset).get("notes", ()), key=lambda note: note["mark"] == "H")
    return {key: rulesets.MARKS[note["mark"]] for note in notes for key in note.get("keys", ())}


def member(field: RulesField, key: str) -> RulesField | None:
    """What a group or a table holds under that key."""
    if field.kind == "table":
        return field.item
    return next((each for each in field.fields if each.id == key), None)


class _Builder:
    def __init__(self, ruleset: str, definitions: Json) -> None:
        self._ruleset = ruleset
        self._definitions = definitions
        self._catalogue = rulesets.catalogue(LANGUAGES[0])
        own = [key.split(".") for key in self._catalogue if key.startswith(f"{ruleset}.")]
        self._by_last_word = {
            words[2]: ".".join(words) for words in reversed(own) if len(words) == 3 and words[1] != "data"
        }

    def field(self, schema: Json, path: Path, shipped: Any = None) -> RulesField:
        ways = [self._resolved(each) for each in schema.get("anyOf", [schema])]
        given = [each for each in ways if each.get("type") != "null"]
        shape = self._single(given[0], path, shipped) if len(given) == 1 else self._union(given, path)
        field = RulesField(
            **{
                "id": path[-1] if path else "",
                "label": self._label(path),
                "hint": self._text((*path, "hint"), least=2),
                "optional": len(given) < len(ways),
                "default": schema.get("default"),
            }
            | shape
        )
        if field.kind == "group" and field.optional:
            field.blank = _blank(field, given[0])
        return field

    def _resolved(self, schema: Json) -> Json:
        return dict(self._definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema)

    def _single(self, schema: Json, path: Path, shipped: Any) -> Json:
        if schema.get("format") == "description":
            return {"kind": "description"}
        if schema.get("format") == "dice":
            return self._dice(schema, path)
        if _words_of(schema):
            return {"kind": "choice", "choices": self._choices(_words_of(schema), path)}
        if schema.get("type") == "object":
            return self._mapping(schema, path, shipped or {})
        if schema.get("type") == "array" and "items" in schema:
            return self._list(schema, path)
        return {"kind": _SIMPLE.get(schema.get("type", ""), "other")} | _bounds(schema)

    def _union(self, ways: list[Json], path: Path) -> Json:
        first, *others = ways
        if [each.get("propertyNames", {}).get("enum") for each in others] == [list(LANGUAGES)]:
            return {"kind": "name"}
        if _words_of(first) and [each.get("type") for each in others] == ["integer"]:
            return self._single(first, path, None) | {"or_number": True} | _bounds(others[0])
        return {"kind": "other"}

    def _dice(self, schema: Json, path: Path) -> Json:
        scores = self._choices(schema.get("scores", ()), ())
        example = scores[0].label.model_dump() if scores and scores[0].label else None
        hint = {"key": house_rules_text("dice.scores.hint").key, "params": {"score": example}}
        return {"kind": "dice", "scores": scores, "thrown": schema.get("thrown", False)} | (
            {"hint": hint} if example else {}
        )

    def _mapping(self, schema: Json, path: Path, shipped: Json) -> Json:
        if "properties" in schema:
            members = schema["properties"].items()
            fields = [self.field(each, (*path, key), shipped.get(key)) for key, each in members]
            return {"kind": "group", "fields": fields}
        values = next(iter(schema.get("patternProperties", {}).values()), schema.get("additionalProperties"))
        if not isinstance(values, dict):
            return {"kind": "other"}
        if keys := _words_of(self._resolved(schema.get("propertyNames", {}))):
            fields = [self.field(values, (*path, key), shipped.get(key)) for key in keys]
            for field in fields:
                field.optional = field.id not in shipped and field.kind != "group"
            return {"kind": "group", "fields": fields}
        if "name" not in self._resolved(values).get("properties", ()):
            return {"kind": "other"}
        return {"kind": "table", "choices": self._entries(shipped), "item": self._item(values, path)}

    def _list(self, schema: Json, path: Path) -> Json:
        if tables := schema.get("entries_of"):
            data = shipped_values(self._ruleset)
            return {
                "kind": "choices",
                "choices": [each for key in tables for each in self._entries(data[key])],
            }
        if words := _words_of(self._resolved(schema["items"])):
            return {"kind": "choices", "choices": self._choices(words, path)}
        item = self._item(schema["items"], path)
        item.label = self._text((*path, "row"), least=2) or Text(key=house_rules_text("row").key)
        least, most = schema.get("minItems", 0), schema.get("maxItems")
        labels = [self._text((*path, str(row + 1)), least=2) for row in range(least if least == most else 0)]
        shape = {"kind": "rows", "item": item, "minimum": least, "maximum": most}
        return shape | {"row_labels": labels if all(labels) else []}

    def _item(self, schema: Json, path: Path) -> RulesField:
        item = self.field(schema, path)
        item.hint, item.blank = None, _blank(item, self._resolved(schema))
        return item

    def _entries(self, table: Json) -> list[Choice]:
        return [
            Choice(value=key, label=_named(entry["name"]) if entry["name"] else self._game_word(key))
            for key, entry in table.items()
        ]

    def _choices(self, words: Iterable[str], path: Path) -> list[Choice]:
        return [Choice(value=word, label=self._label((*path, word))) for word in words]

    def _label(self, path: Path) -> Text:
        return self._text(path) or self._game_word(path[-1] if path else self._ruleset)

    def _text(self, path: Path, least: int = 1) -> Text | None:
        """The label under the longest end of the path: the game's own, or else one that games share."""
        keys = (
            f"{namespace}.data.{'.'.join(path[start:])}"
            for start in range(len(path) - least + 1)
            for namespace in (self._ruleset, "house_rules")
        )
        return next((Text(key=key) for key in keys if key in self._catalogue), None)

    def _game_word(self, word: str) -> Text:
        key = self._by_last_word.get(word)
        return Text(key=key) if key else _named(word.replace("_", " "))


def _named(name: str | Mapping[str, str]) -> Text:
    return Text.model_validate(plain_text(named(name)))


def _words_of(schema: Json) -> list[str]:
    words = schema.get("enum", [])
    return words if all(isinstance(each, str) for each in words) else []


def _bounds(schema: Json) -> Json:
    return {"minimum": schema.get("minimum"), "maximum": schema.get("maximum")}


def _blank(field: RulesField, schema: Json) -> Any:
    return _completed(field, next(iter(schema.get("examples", ())), None))


def _completed(field: RulesField, value: Any) -> Any:
    """The value, with a default for all that it leaves out."""
    if field.kind == "group":
        given = value or {}
        return {
            each.id: None if each.optional and each.id not in given else _completed(each, given.get(each.id))
            for each in field.fields
        }
    if field.kind == "rows" and field.item:
        rows = value or field.default or [None] * int(field.minimum or 0)
        return [_completed(field.item, row) for row in rows]
    return field.default if value is None else value
