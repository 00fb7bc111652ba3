"""House rules as people type them: `Rapière`, `Dégâts` and `Longue` for `rapiere`, `damage` and `long`."""

from collections.abc import Iterable, Mapping
from typing import Any

from estoc.combat.damage import with_scores_as
from estoc.engine import Refusal, Text, formula
from estoc.engine.data import house_rules_text
from estoc.engine.dice import MAX_FACES
from estoc.engine.names import as_id
from estoc.engine.refusal import KeyPath
from estoc.files.document import Document
from estoc.files.house_rules.form import form_of, member
from estoc.files.spelling import spellings
from estoc.wire.requests.house_rules import RulesField
from estoc.wire.shapes import Choice

MAX_ID = 50
"""Of an id made from a name. It leaves room for a number."""


def respelt(
    document: Document, ruleset: str, rules: Any, at: KeyPath = (), saved: Mapping[str, Any] | None = None
) -> tuple[Document, Any]:
    """The rules that stand `at` that place, with the game's ids, and the document with lines for these.

    An entry that the `saved` rules have keeps its id, since sheets may hold it.
    """
    speller = _Speller(document)
    with document.located():
        value = speller.value(form_of(ruleset), rules, saved, at, at)
    return document._replace(lines={**document.lines, **speller.lines}), value


def id_of(word: str, known: Iterable[Choice | RulesField]) -> str | None:
    """The one that the word spells, by its id or by its label in either language."""
    labels = {each.value if isinstance(each, Choice) else each.id: each.label for each in known}
    if word in labels:
        return word
    forms = [(key, label.model_dump() if label else None) for key, label in labels.items()]
    return spellings(forms).get(as_id(word))


class _Speller:
    """What it does not understand it leaves as it is, for the game's own checks to refuse."""

    def __init__(self, document: Document) -> None:
        self._typed_lines = document.lines
        self.lines: dict[KeyPath, int] = {}

    def value(self, field: RulesField | None, value: Any, saved: Any, typed: KeyPath, path: KeyPath) -> Any:
        """`typed` is its place as the document spells it, and `path` as the game does."""
        if typed in self._typed_lines:
            self.lines[path] = self._typed_lines[typed]
        match field and field.kind, value:
            case "group" | "table", dict() if field:
                return self._mapping(field, value, saved if isinstance(saved, dict) else {}, typed, path)
            case "rows", list() if field:
                rows = enumerate(value)
                return [self.value(field.item, row, None, (*typed, at), (*path, at)) for at, row in rows]
            case "choices", list() if field:
                return [_choice(each, field.choices) for each in value]
            case "choice", str() if field:
                return _choice(value, field.choices)
            case "dice", str() | int() if field:
                return _dice(field, value, typed)
        return value

    def _mapping(
        self, field: RulesField, given: dict[str, Any], saved: dict[str, Any], typed: KeyPath, path: KeyPath
    ) -> dict[str, Any]:
        found: dict[str, Any] = {}
        spelt_as: dict[str, str] = {}
        for word, value in given.items():
            if field.kind == "group":
                key = id_of(word, field.fields) or word
            else:
                key, value = (word, value) if word in saved else _entry(field, word, value)
            if key in found:
                fault = house_rules_text("error.same_key", found=word[:80], first=spelt_as[key][:80])
                raise Refusal("invalid", fault, (*typed, word))
            spelt_as[key] = word
            found[key] = self.value(member(field, key), value, saved.get(key), (*typed, word), (*path, key))
        return found


def _entry(table: RulesField, word: str, entry: Any) -> tuple[str, Any]:
    """Its key, and itself. One with a name of its own is new, even if its key translates a shipped one."""
    fields = table.item.fields if table.item else []
    is_named = isinstance(entry, dict) and any(id_of(key, fields) == "name" for key in entry)
    shipped = id_of(word, table.choices)
    if shipped and (shipped in (word, as_id(word)) or not is_named):
        return shipped, entry
    if word.replace("_", "").isalnum() or not (as_id(word) and isinstance(entry, dict)):
        return word, entry
    return as_id(word)[:MAX_ID], entry if is_named else {"name": word} | entry


def _choice(word: Any, choices: list[Choice]) -> Any:
    return (id_of(word, choices) or word) if isinstance(word, str) else word


def _dice(field: RulesField, value: str | int, place: KeyPath) -> str | int:
    if field.thrown and (fault := _no_dice(str(value))):
        raise Refusal("invalid", fault, place)
    if field.scores and isinstance(value, str):
        return with_scores_as(value, lambda word: _choice(word, field.scores))
    return value


def _no_dice(expression: str) -> Text | None:
    try:
        number, _, bonus = formula(expression)
    except ValueError:
        return None
    faces = bonus if 2 <= bonus <= MAX_FACES else 6
    return None if number else house_rules_text("error.no_dice", found=expression, faces=faces)
