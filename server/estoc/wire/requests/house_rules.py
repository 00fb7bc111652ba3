"""Requests about a campaign's house rules, and the form in which a GM edits them."""

from typing import Any, Literal

from pydantic import Field

from estoc.wire.requests.base import Id, Request
from estoc.wire.requests.cast import Upload
from estoc.wire.shapes import Choice, Shape, Text

RulesKind = Literal[
    "group", "table", "rows", "number", "decimal", "flag", "text", "dice", "name", "description", "choice",
    "choices", "other",
]  # fmt: skip
Source = Literal["book", "reading", "second_hand", "house_default", "departure"]


class RulesField(Shape):
    """One value of a game's data, or a part that holds others."""

    id: str
    kind: RulesKind
    label: Text
    hint: Text | None = None
    optional: bool = Field(default=False, description="It may be null.")
    default: Any = Field(default=None, description="What it is where house rules do not give it.")
    minimum: float | None = Field(default=None, description="Of a number, or of the count of `rows`.")
    maximum: float | None = None
    choices: list[Choice] = Field(default=[], description="For a `table`, the entries that the game ships.")
    or_number: bool = Field(default=False, description="A `choice` that may be a whole number instead.")
    scores: list[Choice] = Field(default=[], description="The keys of the sheet that `dice` may add.")
    thrown: bool = Field(default=False, description="`dice` that cannot be a plain number.")
    fields: list["RulesField"] = Field(default=[], description="Of a `group`.")
    item: "RulesField | None" = Field(default=None, description="Each entry of a `table`, or each row.")
    row_labels: list[Text] = Field(default=[], description="For `rows` of a fixed count.")
    blank: Any = Field(default=None, description="What a new entry, row or optional group starts as.")


class HouseRulesDraft(Shape):
    text: str
    values: dict[str, Any] = Field(description="The game's whole data, with the house rules laid over it.")
    pages: dict[str, str] = Field(description="The GM's notes of his book's pages, by dotted path.")


class HouseRulesText(HouseRulesDraft):
    shipped: str = Field(description="The game's own data, in YAML, over which `text` is laid.")
    shipped_values: dict[str, Any] = Field(description="The same, in the shape of `values`.")
    form: list[RulesField]
    sources: dict[str, Source] = Field(description="By dotted path. The longest that fits a value holds.")


class GetHouseRules(Request):
    """The campaign's house rules for one game, as they were written and as a form."""

    type: Literal["house_rules"] = "house_rules"
    result = HouseRulesText

    ruleset: Id


class TrialOdds(Shape):
    label: Text
    success: float = Field(description="The chance of winning all of its exchanges.")
    damage_dealt: float = Field(description="The mean, for each round that it takes.")
    damage_taken: float


class EntryPreview(Shape):
    hint: Text | None = Field(default=None, description="What players will read of it.")
    setting: Text | None = Field(default=None, description="The duel that `odds` are for.")
    odds: list[TrialOdds] = Field(default=[], description="Its own, then those of a plain attack.")


class CheckedHouseRules(HouseRulesDraft):
    preview: EntryPreview | None = None


class CheckHouseRules(Request):
    """Turn a form's values into text, or text into values. It changes nothing."""

    type: Literal["house_rules_check"] = "house_rules_check"
    result = CheckedHouseRules

    ruleset: Id
    text: str = Field(default="", description="With `values`, only its comments are kept.")
    values: dict[str, Any] | None = None
    pages: dict[str, str] = Field(default={}, description="With `values`.")
    preview: tuple[Id, Id] | None = Field(default=None, description="A table, and the key of an entry.")


class SaveHouseRules(Upload):
    """Replace the campaign's house rules for one game. Fights under way keep theirs."""

    type: Literal["house_rules_save"] = "house_rules_save"
