"""Damage that adds its dealer's scores to its dice: `1d8 + Agilité`."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from estoc.engine.data import house_rules_text, number_as_text
from estoc.engine.dice import MAX_DICE, MAX_FACES, Formula, formula
from estoc.engine.names import as_id
from estoc.engine.refusal import DataError, unknown
from estoc.engine.text import Text

_LONGEST = 100
_WORDS = re.compile(r"[^\W\d](?:[^\W\d]|[\s'’])*")


class Damage(NamedTuple):
    formula: Formula
    scores: tuple[str, ...]
    """Keys of the sheet."""


def damage_terms(expression: str) -> tuple[list[str], list[str]]:
    """What stands between the plus signs: the dice and numbers, then the words."""
    parts = [part.strip() for part in re.sub("([-−])", r"+\1", expression).split("+")]
    parts = parts[1:] if parts[1:] and not parts[0] else parts
    return [each for each in parts if not _WORDS.fullmatch(each)], list(filter(_WORDS.fullmatch, parts))


@lru_cache(maxsize=512)
def read_damage(expression: str) -> Damage:
    """Raises ValueError."""
    numbers, words = damage_terms(expression)
    return Damage(formula(_sum(numbers) if numbers else "0"), tuple(map(as_id, words)))


def with_scores_as(expression: str, spell: Callable[[str], str]) -> str:
    """The same damage, with each score spelt anew."""
    numbers, words = damage_terms(expression)
    return " + ".join([*([_sum(numbers)] if numbers else []), *map(spell, words)]) if words else expression


def damage_in_words(expression: str, label: Callable[[str], Text]) -> str | Text:
    """`label` names a score."""
    numbers, words = damage_terms(expression)
    if not words:
        return expression
    parts: list[str | Text] = [*([_sum(numbers)] if numbers else []), *(label(as_id(word)) for word in words)]
    told = parts[0]
    for part in parts[1:]:
        told = house_rules_text("plus", first=told, second=part)
    return told


def _sum(numbers: list[str]) -> str:
    return re.sub(r"\+(?=[-−])", "", "+".join(numbers))


class AddsScores:
    """`Annotated[str, AddsScores(ids)]` is damage that may name those keys of the sheet."""

    def __init__(self, scores: Sequence[str]) -> None:
        self._scores = scores

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        checked = core_schema.no_info_after_validator_function(self._check, handler(source))
        return core_schema.no_info_before_validator_function(number_as_text, checked)

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return {"type": "string", "format": "dice", "scores": list(self._scores)}

    def _check(self, expression: str) -> str:
        try:
            if len(expression) > _LONGEST:
                raise ValueError(expression)
            read_damage(expression)
        except ValueError:
            fault = house_rules_text("error.damage", found=expression[:80], dice=MAX_DICE, faces=MAX_FACES)
            raise DataError(fault) from None
        for word in damage_terms(expression)[1]:
            if as_id(word) not in self._scores:
                raise DataError(unknown(word, self._scores))
        return expression
