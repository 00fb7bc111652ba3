"""Pilots answer prompts for fighters."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from estoc.engine import GM, Answer, Field
from estoc.engine.refusal import Refusal, unknown
from estoc.engine.run import Run
from estoc.tactics.obeying import course_for
from estoc.tactics.proposal import Pilot, Proposal
from estoc.tactics.tactician import Tactician
from estoc.tactics.temperament import Temperament, temperaments
from estoc.text.keys import pilot_text

__all__ = [
    "PILOTS",
    "Pilot",
    "Proposal",
    "check_pilot",
    "propose",
    "propose_in_haste",
    "random_params",
    "searches",
    "with_effort",
]

_PLAIN = pilot_text("reason.plain")


def plain(run: Run, who: str, rng: Random) -> Proposal:
    return _simply(run, who, sharp=False)


def sharp(run: Run, who: str, rng: Random) -> Proposal:
    """A tactician who does not look ahead: he keeps his footwork, and fights plainly."""
    return _simply(run, who, sharp=True)


def _simply(run: Run, who: str, *, sharp: bool) -> Proposal:
    assert run.prompt is not None
    if course := course_for(run, who, sharp=sharp):
        return Proposal(course.answer, course.reason)
    return Proposal(run.prompt.menus[who].default, _PLAIN)


def random(run: Run, who: str, rng: Random) -> Proposal:
    """Any legal answer but giving up. If he has orders, they take him to his foe."""
    assert run.prompt is not None
    course = course_for(run, who) if run.state.fighters[who].orders else None
    if course and not course.targets:
        return Proposal(course.answer, course.reason)
    legal = run.prompt.menus[who].legal
    option = rng.choice([each for each in legal if each.action.intent not in ("flee", "yield")] or legal)
    return Proposal(Answer(option.action.id, random_params(option.fields, rng)), pilot_text("reason.random"))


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


PILOTS: dict[str, Pilot] = {"plain": plain, "random": random} | {
    name: Tactician(temperament) for name, temperament in temperaments().items()
}


def propose(run: Run, fighters: Iterable[str], seed: str) -> dict[str, Proposal]:
    """Each fighter's answer, from his own pilot. It is the same for a given seed, whoever else is asked."""
    return {who: pilot_of(run, who)(run, who, Random(f"{seed}/{run.prompt_id}/{who}")) for who in fighters}


def propose_in_haste(run: Run, fighters: Iterable[str], seed: str) -> dict[str, Proposal]:
    """With no looking ahead, for when that has taken too long."""
    found = {}
    for who in fighters:
        pilot, rng = with_effort(run.state.fighters[who].pilot, 0), Random(f"{seed}/{run.prompt_id}/{who}")
        answer, reason = pilot(run, who, rng)
        found[who] = Proposal(answer, pilot_text("reason.no_time") if reason == _PLAIN else reason)
    return found


def pilot_of(run: Run, who: str) -> Pilot:
    return plain if who == GM else PILOTS[run.state.fighters[who].pilot]


def searches(name: str) -> bool:
    """Whether that pilot looks ahead, and so is slow."""
    return isinstance(PILOTS[name], Tactician)


def with_effort(name: str, effort: int) -> Pilot:
    pilot = PILOTS[name]
    if not isinstance(pilot, Tactician):
        return pilot
    return sharp if not effort and pilot.temperament == Temperament() else replace(pilot, effort=effort)


def check_pilot(name: str) -> None:
    if name not in PILOTS:
        raise Refusal("invalid", unknown(name, PILOTS))
