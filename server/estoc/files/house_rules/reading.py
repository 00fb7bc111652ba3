"""Reads keys of a game's data, to lay over it; the game's id under `ruleset`; and the GM's `pages`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from estoc import rulesets
from estoc.engine import Refusal
from estoc.engine.data import house_rules_text
from estoc.engine.refusal import within
from estoc.engine.text import core
from estoc.files.document import Document
from estoc.files.house_rules.respelling import respelt
from estoc.text.keys import files_text

MAX_PAGE = 60


class HouseRules(NamedTuple):
    ruleset: str
    overrides: dict[str, Any]
    pages: dict[str, str]
    """Where the GM's book gives a value, by its dotted path. No rule reads them."""


def house_rules_of(
    document: Document, ruleset: str | None = None, saved: Mapping[str, Any] | None = None
) -> HouseRules:
    """The rules, checked against their game. The file need not name it if the caller does.

    `saved` are the rules that they are to replace.
    """
    given = dict(document.value)
    named = given.pop("ruleset", None) or ruleset
    with document.located():
        if named is None:
            raise Refusal("invalid", core("error.required", field="ruleset"))
        named = str(named)
        with within("ruleset"):
            rulesets.load(named)
            if ruleset not in (None, named):
                raise Refusal("invalid", files_text("error.other_game", found=named, expected=str(ruleset)))
        with within("pages"):
            pages = _pages(given.pop("pages", None) or {})
    document, overrides = respelt(document, named, given, saved=saved)
    with document.located():
        rulesets.load(named, overrides)
    return HouseRules(named, overrides, pages)


def _pages(given: Any) -> dict[str, str]:
    fault = house_rules_text("error.page", limit=MAX_PAGE)
    if not isinstance(given, dict):
        raise Refusal("invalid", fault)
    for key, page in given.items():
        if not isinstance(page, str | int | float) or len(str(page)) > MAX_PAGE:
            raise Refusal("invalid", fault, (key,))
    return {key: str(page) for key, page in given.items()}
