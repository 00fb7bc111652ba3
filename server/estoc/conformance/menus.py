"""A menu keeps its word: what it offers is accepted, and anything else is refused and changes nothing."""

from collections.abc import Iterator
from random import Random
from typing import Any

from estoc.combat import RUN
from estoc.conformance.bounds import check_menu_bounds
from estoc.conformance.faults import Broken, explain, require, require_same
from estoc.conformance.variations import any_answer
from estoc.engine import GM, Answer, Field, Menu, Refusal, Text
from estoc.engine.open_prompt import LURK
from estoc.engine.prompts import accept
from estoc.engine.run import Run


def check_menu(run: Run, who: str, rng: Random) -> None:
    assert run.prompt is not None
    ask, menu = run.prompt.ask, run.prompt.menus[who]
    ids = [option.action.id for option in menu.options]
    require(len(set(ids)) == len(ids), "menus", f"a menu lists an action twice: {ids}")
    if who != GM and ask.kind != "die":
        listed = {action.id for action in (*run.rules.actions(), LURK.action, RUN)}
        require(listed.issuperset(ids), "menus", f"actions() lacks {sorted(set(ids) - listed)}")
    _require_accepted(menu, menu.default, "the default")
    for option in menu.legal:
        _require_accepted(menu, any_answer(option, rng), "an option that is offered")
    check_menu_bounds(menu, rng)
    fights_on = [each.action.id for each in menu.legal if each.action.intent != "yield"]
    if fights_on and not ask.reaction:
        require(menu.default.action in fights_on, "menus", f"the default is to give up, among {ids}")


def check_refusals(run: Run, who: str, rng: Random) -> list[Text]:
    """Try wrong answers as a player. Returns the reasons that the game gave."""
    assert run.prompt is not None
    menu = run.prompt.menus[who]
    before = (run.state, run.round_log, dict(run.prompt.answers), run.prompt_id)
    reasons = []
    for answer in _wrong_answers(menu, rng):
        try:
            run.answer(who, answer, by_gm=False)
        except Refusal as refusal:
            reasons.append(refusal.text)
        else:
            raise Broken("refusals", f"{answer} was accepted")
    after = (run.state, run.round_log, run.prompt.answers, run.prompt_id)
    require_same(before, after, "refusals", "a refused answer changed something")
    return reasons


def _require_accepted(menu: Menu, answer: Answer, what: str) -> None:
    try:
        accept(menu, answer, by_gm=True)
    except Refusal as refusal:
        raise Broken("menus", f"{what} is refused. {explain(refusal)}") from None


def _wrong_answers(menu: Menu, rng: Random) -> Iterator[Answer]:
    yield Answer("no such action")
    yield from (Answer(option.action.id) for option in menu.options if option.barred and not option.tolerated)
    option = rng.choice(menu.legal)
    own_fields = tuple(field for field in option.fields if not field.gm_only)
    params = dict(any_answer(option._replace(fields=own_fields), rng).params)
    yield Answer(option.action.id, params | {"no such parameter": 1})
    for field in option.fields:
        for value in _wrong_values(field):
            yield Answer(option.action.id, params | {field.id: value})


def _wrong_values(field: Field) -> Iterator[Any]:
    # Players name fighters by their handles, and the table refuses any other before the rules see it.
    if field.kind not in ("fighter", "fighters"):
        yield {"no": "such value"}
    if field.kind in ("number", "decimal"):
        yield field.minimum if field.gm_only else field.maximum + 1
    yield from (choice.value for choice in field.choices if choice.barred)
