"""What a game's tables are made of. The form for house rules is drawn from these types."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, WithJsonSchema

from estoc.engine.dice import MAX_DICE, MAX_FACES, formula
from estoc.engine.fields import MAX_TEXT
from estoc.engine.refusal import DataError
from estoc.engine.text import core, texts

house_rules_text = texts("house_rules")


class Data(BaseModel):
    """The base of a ruleset's tables and house defaults. Unknown keys are errors."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def number_as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


def _valid_formula(expression: str) -> str:
    try:
        formula(expression)
    except ValueError:
        raise DataError(core("error.dice", found=expression[:80], dice=MAX_DICE, faces=MAX_FACES)) from None
    return expression


def _short(description: "Name") -> "Name":
    wordings = [description] if isinstance(description, str) else description.values()
    if any(len(each) > MAX_TEXT for each in wordings):
        raise DataError(core("error.too_long", limit=MAX_TEXT))
    return description


DiceExpression = Annotated[
    str,
    BeforeValidator(number_as_text),
    AfterValidator(_valid_formula),
    WithJsonSchema({"type": "string", "format": "dice"}),
]
"""Dice, or a plain number."""
ThrownDice = Annotated[DiceExpression, WithJsonSchema({"type": "string", "format": "dice", "thrown": True})]
"""For the dice of a test, where `20` can only be a slip for `1d20`. A file is refused for it, but what was
stored with it still opens."""
Name = str | dict[Literal["fr", "en"], str]
"""What a GM calls something that he adds. See `named`."""
Description = Annotated[Name, AfterValidator(_short), WithJsonSchema({"format": "description"})]
"""A GM's own words on something that he adds. It is read with `named` too."""
