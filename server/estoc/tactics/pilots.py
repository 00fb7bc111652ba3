"""Pilots answer prompts for fighters."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from estoc.engine import Answer, Field, Text, texts
from estoc.engine.refusal import Refusal, unknown
from estoc.engine.run import Run

t = texts("pilot")


class Proposal(NamedTuple):
    answer: Answer
    reason: Text


Pilot = Callable[[Run, str, Random], Proposal]
"""Proposes an answer to the run's open prompt for one fighter, and leaves the run as it is."""


def plain(run: Run, who: str, rng: Random) -> Proposal:
    assert run.prompt is not None
    return Proposal(run.prompt.menus[who].default, t("reason.plain"))


def random(run: Run, who: str, rng: Random) -> Proposal:
    """Any legal answer but giving up."""
    assert run.prompt is not None
    legal = run.prompt.menus[who].legal
    option = rng.choice([each for each in legal if each.action.intent not in ("flee", "yield")] or legal)
    return Proposal(Answer(option.action.id, random_params(option.fields, rng)), t("reason.random"))


def random_params(fields: Sequence[Field], rng: Random) -> dict[str, Any]:
    """Legal values for the parameters that a player may set."""
    params: dict[str, Any] = {}
    for field in fields:
        if field.gm_only:
            continue
        if field.kind == "cards" and field.sets:
            params[field.id] = rng.choice(field.sets)
        elif field.kind in ("choice", "fighter") and field.open_choices:
            params[field.id] = rng.choice(field.open_choices)
        elif field.kind in ("list", "fighters") and field.open_choices:
            params[field.id] = [rng.choice(field.open_choices)]
        elif field.kind == "flag":
            params[field.id] = rng.random() < 0.5
        elif field.kind in ("number", "decimal") and field.required:
            params[field.id] = rng.randint(int(field.minimum), int(field.maximum))
    return params


PILOTS: dict[str, Pilot] = {"plain": plain, "random": random}


def check_pilot(name: str) -> None:
    if name not in PILOTS:
        raise Refusal("invalid", unknown(name, PILOTS))
