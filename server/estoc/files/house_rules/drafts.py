"""House rules that are checked and ready to keep, from a text or from a form."""

from collections.abc import Mapping
from typing import NamedTuple

from estoc.engine import Refusal
from estoc.engine.refusal import within
from estoc.engine.telling import Json
from estoc.files.document import parse_document
from estoc.files.house_rules.reading import house_rules_of
from estoc.files.house_rules.values import Changes
from estoc.files.house_rules.writing import rewritten
from estoc.files.source import FileRefusal, text_of


class Draft(NamedTuple):
    text: str
    """As the GM wrote it, with his comments."""
    overrides: Json
    pages: dict[str, str]


def draft_of_text(ruleset: str, content: bytes | str, file: str, saved: Draft) -> Draft:
    text = text_of(content, file)
    rules = house_rules_of(parse_document(text, file), ruleset, saved.overrides)
    return Draft(text, rules.overrides, rules.pages)


def draft_of_values(
    ruleset: str, values: Json, pages: Mapping[str, str], earlier: str, saved: Draft
) -> tuple[Draft, Changes]:
    """The form is written out, then read like any file. `earlier` is the text whose comments it keeps."""
    with within("values"):
        changes = Changes(ruleset, values)
    text = rewritten(changes.overrides, changes.pages(pages), earlier)
    try:
        return draft_of_text(ruleset, text, "", saved), changes
    except FileRefusal as refusal:
        place = changes.in_values(refusal.place)
        raise Refusal(
            refusal.code, refusal.text, place if place[:1] == ("pages",) else ("values", *place)
        ) from None
