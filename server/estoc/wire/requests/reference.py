"""Requests for what does not change in play: texts and games."""

from typing import Literal

from pydantic import Field

from estoc.text import Language
from estoc.wire.requests.base import ANYBODY, Request
from estoc.wire.shapes import Ruleset, Shape, Text


class Ping(Request):
    """Check that the server still answers."""

    type: Literal["ping"] = "ping"
    roles = ANYBODY


class Texts(Shape):
    texts: dict[str, str]


class GetCatalogue(Request):
    """Every template, by key, in one language."""

    type: Literal["catalogue"] = "catalogue"
    roles = ANYBODY
    result = Texts

    lang: Language


class Pilot(Shape):
    id: str
    label: Text
    hint: Text


class Rulesets(Shape):
    rulesets: list[Ruleset] = Field(description="With the campaign's house rules.")
    pilots: list[Pilot]


class ListRulesets(Request):
    """The games, with their forms, and the pilots."""

    type: Literal["rulesets"] = "rulesets"
    result = Rulesets
