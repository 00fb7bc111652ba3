"""A number's stated bounds are values that it can take."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, product
from random import Random
from typing import Any

from estoc.conformance.faults import Broken, explain
from estoc.conformance.game import Game
from estoc.conformance.variations import any_value
from estoc.engine import Answer, Field, Menu, Option, Refusal
from estoc.engine.fields import fill
from estoc.engine.lineup import enlist
from estoc.engine.prompts import accept

_MOST_TRIES = 50


def check_menu_bounds(menu: Menu, rng: Random) -> None:
    """A veto may refuse a bound with some target or weapon, but not with all."""
    for option in [each for each in menu.legal if each.veto]:
        action = option.action.id
        for key, bound in _bounds(option.fields):
            answers = (Answer(action, params | {key: bound}) for params in _ways_to_take(option, rng))
            _require_one(answers, lambda answer: accept(menu, answer, by_gm=True), f"{action}.{key}", bound)


def check_form_bounds(game: Game) -> None:
    """Each bound of the sheet and of the options suits at least one of the examples."""
    rules, examples = game.rules, game.examples.values()
    for key, bound in _bounds(rules.option_fields()):
        specs = (each.model_copy(update={"options": each.options | {key: bound}}) for each in examples)
        _require_one(specs, game.open, f"the option {key}", bound)
    for key, bound in _bounds(rules.sheet_fields()):
        newcomers = (
            (each.model_copy(update={"sheet": each.sheet | {key: bound}}), example.options)
            for example in examples
            for each in example.fighters
        )
        _require_one(
            newcomers,
            lambda given: enlist(rules, given[0], fill(rules.option_fields(), given[1]), ()),
            f"the sheet's {key}",
            bound,
        )


def _bounds(fields: Sequence[Field]) -> list[tuple[str, float]]:
    numbers = [each for each in fields if each.kind in ("number", "decimal")]
    return [(each.id, bound) for each in numbers for bound in (each.minimum, each.maximum)]


def _ways_to_take(option: Option, rng: Random) -> Iterator[dict[str, Any]]:
    required = {each.id: any_value(each, rng) for each in option.fields if each.required}
    chosen = [each for each in option.fields if each.kind in ("choice", "fighter") and each.open_choices]
    for values in islice(product(*(each.open_choices for each in chosen)), _MOST_TRIES):
        yield required | {each.id: value for each, value in zip(chosen, values, strict=True)}


def _require_one(tries: Iterable[Any], attempt: Callable[[Any], object], what: str, bound: float) -> None:
    reason = ""
    for each in tries:
        try:
            attempt(each)
        except Refusal as refusal:
            reason = explain(refusal)
        else:
            return
    raise Broken("menus", f"{what} offers {bound}, which is refused. {reason}")
