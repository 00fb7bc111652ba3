"""A file of house rules: keys of a game's data, to lay over it, and the game's id under `ruleset`."""

from typing import Any, NamedTuple

from estoc import rulesets
from estoc.engine import Refusal
from estoc.engine.refusal import within
from estoc.engine.text import core
from estoc.files.document import Document
from estoc.text.keys import files_text


class HouseRules(NamedTuple):
    ruleset: str
    overrides: dict[str, Any]


def house_rules_of(document: Document, ruleset: str | None = None) -> HouseRules:
    """The rules, checked against their game. The file need not name it if the caller does."""
    overrides = dict(document.value)
    named = overrides.pop("ruleset", None) or ruleset
    with document.located():
        if named is None:
            raise Refusal("invalid", core("error.required", field="ruleset"))
        named = str(named)
        with within("ruleset"):
            rulesets.load(named)
            if ruleset not in (None, named):
                raise Refusal("invalid", files_text("error.other_game", found=named, expected=str(ruleset)))
        rulesets.load(named, overrides)
    return HouseRules(named, overrides)


def shipped_data(ruleset: str) -> str:
    """The game's data as its author wrote it, less any comment on a file that the GM does not see."""
    lines = rulesets.resource(ruleset, "data.yaml").read_text(encoding="utf-8").splitlines()
    return "\n".join(line for line in lines if not (line.startswith("#") and "about.yaml" in line)).strip()
