"""A game's manual, drawn from its forms, its data and its `about.yaml`: for the terminal and for the docs."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from estoc import rulesets
from estoc.cli.terminal import language, say
from estoc.engine import Field, Text, named
from estoc.engine.forms import describe
from estoc.engine.telling import Json
from estoc.engine.text import core
from estoc.text.keys import manual_text


class Code(str):
    """Text to be shown as code: ids and keys, separated by commas."""

    __slots__ = ()


class Section(NamedTuple):
    title: str
    intro: str
    headers: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    listing: str = ""


def game_name(ruleset: str) -> str:
    return say(Text(f"{ruleset}.name"))


def credit(ruleset: str) -> str:
    return str(rulesets.about(ruleset)["credit"][language()])


def sections(ruleset: str) -> list[Section]:
    rules = rulesets.load(ruleset)
    actions = [(Code(each.id), say(each.label), _said(each.hint)) for each in rules.actions()]
    conditions = [
        (
            Code(each.id),
            say(each.label),
            " ".join(filter(None, (_said(each.hint), _said(each.lasting and manual_text("lasting"))))),
        )
        for each in rules.conditions()
    ]
    extras = [(Code(key), say(named(each["name"]))) for key, each in rulesets.extras(ruleset).items()]
    examples = [(Code(key), title) for key, title in _examples(ruleset).items()]
    tables = [
        _table("sheet", ("key", "name", "values", "default"), list(map(_field_row, rules.sheet_fields()))),
        _table("options", ("key", "name", "values", "default"), list(map(_field_row, rules.option_fields()))),
        _table("actions", ("id", "name", "effect"), actions),
        _table("conditions", ("id", "name", "effect"), conditions),
        *_by_mark(ruleset),
        _table("extras", ("id", "name"), extras),
        _table("examples", ("id", "name"), examples, ruleset=ruleset),
    ]
    listing = Section(
        say(manual_text("data")), say(manual_text("data.intro")), listing=rulesets.data_as_written(ruleset)
    )
    return [*(table for table in tables if table.rows), listing]


def as_json(ruleset: str) -> Json:
    """The protocol's description of the game with its texts rendered, and all the rest of the manual."""
    rules = rulesets.load(ruleset)
    notes = [
        {
            "rule": note["rule"],
            "source": rulesets.MARKS[note["mark"]],
            "text": note[language()],
            "keys": note.get("keys", []),
        }
        for note in rulesets.about(ruleset)["notes"]
    ]
    return {
        **_rendered(describe(rules)),
        "credit": credit(ruleset),
        "notes": notes,
        "data": rules.data.model_dump(mode="json"),
        "extras": {
            key: {"name": say(named(each["name"])), "sheet": each["sheet"]}
            for key, each in rulesets.extras(ruleset).items()
        },
        "examples": _examples(ruleset),
    }


def value_in_words(field: Field, value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(value_in_words(field, item) for item in value) or say(core("none"))
    if isinstance(value, dict):
        return f"{value['name']} ({value_in_words(field, value['kind'])})"
    if isinstance(value, bool):
        return say(core("yes" if value else "no"))
    label = next((choice.label for choice in field.choices if choice.value == value), None)
    return say(label) if label else str(value)


def _examples(ruleset: str) -> dict[str, str]:
    return {name: rulesets.example(ruleset, name).get("title", name) for name in rulesets.examples(ruleset)}


def _table(name: str, headers: Sequence[str], rows: Sequence[Sequence[str]], **params: str) -> Section:
    return Section(
        say(manual_text(name)),
        say(manual_text(f"{name}.intro", **params)),
        [say(manual_text(f"column.{key}")) for key in headers],
        rows,
    )


def _by_mark(ruleset: str) -> Iterator[Section]:
    notes = rulesets.about(ruleset)["notes"]
    for mark, name in rulesets.MARKS.items():
        marked = [note for note in notes if note["mark"] == mark]
        rows = [
            (str(note["rule"]), note[language()], Code(", ".join(note.get("keys", ())))) for note in marked
        ]
        width = 3 if any(keys for *_, keys in rows) else 2
        yield _table(name, ("rule", "note", "data_keys")[:width], [row[:width] for row in rows])


def _field_row(field: Field) -> tuple[str, ...]:
    choices = ", ".join(choice.value for choice in field.choices)
    kind = say(
        manual_text(f"kind.{field.kind}", minimum=field.minimum, maximum=field.maximum, choices=choices)
    )
    return (
        Code(field.id),
        say(field.label),
        f"{kind}. {_said(field.hint)}" if field.hint else kind,
        _default(field),
    )


def _default(field: Field) -> str:
    if isinstance(field.default, tuple):
        return Code(", ".join(field.default))
    return Code(
        "" if field.default is None else str(field.default).replace("True", "true").replace("False", "false")
    )


def _said(text: Text | bool | None) -> str:
    return say(text) if isinstance(text, Text) else ""


def _rendered(form: Any) -> Any:
    if isinstance(form, list):
        return list(map(_rendered, form))
    if not isinstance(form, dict):
        return form
    if isinstance(form.get("key"), str):
        return say(form)
    return {key: _rendered(value) for key, value in form.items()}
