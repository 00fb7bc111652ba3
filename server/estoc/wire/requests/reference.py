"""Requests for what does not change in play: texts and games."""

from typing import Literal

from pydantic import Field

from estoc.engine.orders import Argument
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


class OrdersChoice(Shape):
    """An order, or a condition that switches orders."""

    id: str = Field(description="Its `kind`.")
    label: Text
    hint: Text
    takes: Argument | None = Field(description="What the GM picks for it.")
    key: str | None = Field(description="The key under which that is sent.")
    required: bool
    needs_map: bool = Field(description="A cell always needs one.")


class Rulesets(Shape):
    rulesets: list[Ruleset] = Field(description="With the campaign's house rules.")
    pilots: list[Pilot]
    orders: list[OrdersChoice] = []
    order_conditions: list[OrdersChoice] = []


class ListRulesets(Request):
    """The games, with their forms, and the pilots."""

    type: Literal["rulesets"] = "rulesets"
    result = Rulesets
