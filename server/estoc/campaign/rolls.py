"""Dice between fights: a game's own test, an opposed test, or any dice at all. Each gives one event."""

import secrets
from collections.abc import Sequence
from typing import Any, TypeVar

from estoc.campaign.alone import state_of
from estoc.engine import (
    Answer,
    Event,
    Field,
    Fight,
    Fighter,
    Refusal,
    Roll,
    Script,
    State,
    Term,
    Values,
    Who,
    formula,
    named,
)
from estoc.engine.chance import Seeds
from estoc.engine.dice import Draw, Test
from estoc.engine.fields import check, fill
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.refusal import within
from estoc.engine.telling import Json, Teller
from estoc.engine.throwing import Thrower
from estoc.text.keys import sheet_text

T = TypeVar("T")

TEST = "test"
_DICE = Field("dice", "dice", sheet_text("dice"))


def fields_of_a_test(rules: Rules, state: AnyState, *, gm: bool) -> list[Field]:
    """What the game's free test asks for, besides who makes it."""
    option = next((each for each in rules.gm_options(state) if each.action.id == TEST), None)
    if option is None:
        raise Refusal("illegal", sheet_text("error.no_test"))
    return [field for field in option.fields if field.id != "fighter" and (gm or not field.gm_only)]


def plain_test(rules: Rules, fighter: Fighter[Any], params: Values, *, gm: bool) -> Json:
    fight: Fight[Any, Any] = Fight(state_of(rules, [fighter]))
    _play(fight, rules.gm_act(fight, _answer(rules, fight.state, fighter, params, gm=gm)))
    return _told(fight.state, _as_one(fight))


def opposed_test(rules: Rules, sides: Sequence[tuple[Fighter[Any], Values]]) -> Json:
    fight: Fight[Any, Any] = Fight(state_of(rules, [fighter for fighter, _ in sides]))
    answers = []
    for index, (fighter, params) in enumerate(sides):
        with within("sides", index):
            answers.append(_answer(rules, fight.state, fighter, params, gm=True))
    edge = _play(fight, rules.opposed_test(fight, *answers))
    first, second = (Who(fighter.id) for fighter, _ in sides)
    if edge == "loss":
        first, second = second, first
    text = sheet_text("event.tie" if edge == "tie" else "event.prevails", first=first, second=second)
    event = _as_one(fight)
    rolls = tuple(each._replace(roll=each.roll._replace(goal=None)) for each in event.rolls)
    return _told(fight.state, event._replace(text=text, rolls=rolls, cards=()))


def free_roll(name: str, dice: str, label: str | None) -> Json:
    """`name` is the roller's, who need be no character."""
    thrown, dice = formula(check(_DICE, dice)), dice.strip()
    roller: Fighter[Any] = Fighter("a", name, "a", {}, None, handle="a")
    fight: Fight[Any, Any] = Fight(State({"a": roller}, None, {}))
    terms = (Term(sheet_text("bonus"), thrown.bonus),) if thrown.bonus else ()
    roll = Roll("a", "free", named(label or dice), thrown.dice(), terms)
    total, rolled = _play(fight, fight.test([roll], lambda score: score.total))
    text = sheet_text("event.rolls", name=name, dice=dice, total=total)
    return _told(fight.state, Event("test", text, rolls=rolled))


def _answer(rules: Rules, state: AnyState, fighter: Fighter[Any], params: Values, *, gm: bool) -> Answer:
    with within("params"):
        return Answer(TEST, fill(fields_of_a_test(rules, state, gm=gm), params) | {"fighter": fighter.id})


def _play(fight: Fight[Any, Any], script: Script[T]) -> T:
    """Nobody here rolls by hand, and a question to a player is left unanswered."""
    thrower = Thrower(fight, Seeds(secrets.token_hex(32), secrets.token_hex(32)))
    reply: Any = None
    try:
        while True:
            request = script.send(reply)
            if isinstance(request, Test):
                reply = _play(fight, thrower.test(request))
            else:
                reply = thrower.draw(request) if isinstance(request, Draw) else {}
    except StopIteration as end:
        result: T = end.value
        return result


def _as_one(fight: Fight[Any, Any]) -> Event:
    events = [event for event, _ in fight.told]
    lines = tuple(line for event in events for line in event.lines)
    rolls = tuple(roll for event in events for roll in event.rolls)
    return Event("test", events[-1].text, lines, rolls, cards=events[-1].cards)


def _told(state: AnyState, event: Event) -> Json:
    form = Teller(state, gm=True).event(event, 0)
    assert form is not None
    return form
