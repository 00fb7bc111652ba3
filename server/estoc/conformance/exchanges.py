"""`Ruleset.exchange` plays any option alone, as odds and pilots will ask it to."""

from random import Random
from typing import Any, NamedTuple

from estoc.combat import RUN
from estoc.conformance.faults import require, require_same
from estoc.conformance.secrets import with_other_scores
from estoc.conformance.variations import any_answer
from estoc.engine import Answer, Edge, Event, Fight, Rolled
from estoc.engine.chance import Chance, Seeds
from estoc.engine.dice import Die, Draw, Test
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.open_prompt import LURK, OpenPrompt
from estoc.engine.prompts import accept, with_circumstances
from estoc.engine.run import Run
from estoc.engine.throwing import Thrower


class LoneExchange(NamedTuple):
    edge: Edge | None
    tests: list[Test]
    rolls: list[Rolled]
    dice: list[Die]
    events: list[Event]


def check_exchanges(run: Run, who: str, rng: Random) -> None:
    assert run.prompt is not None
    rules, state, menus = run.rules, run.state, run.prompt.menus
    before = repr(state)
    other_scores = with_other_scores(rules, state, rng)
    for option in menus[who].legal:
        if option is LURK or option.action is RUN:
            continue
        answer = accept(menus[who], any_answer(option, rng), by_gm=True)
        answer = with_circumstances(option, answer, state.fighters[who].circumstances)
        replies = menus.get(answer.params.get("target", ""))
        against = (
            rng.choice([None, *(each.action.id for each in replies.legal if each is not LURK)])
            if replies
            else None
        )
        seeds = Seeds.chosen(rng.getrandbits(32))
        try:
            shown = _play(rules, state, who, answer, against, seeds)
            otherwise = (
                _play(rules, other_scores, who, answer, against, seeds) if other_scores != state else {}
            )
        except Exception as error:
            error.add_note(f"in the exchange of {who}: {answer} against {against}")
            raise
        for term in sorted(shown.keys() & otherwise.keys()):
            detail = f"a roll shows a veiled fighter's score ({term}), which calls for Term(of=…)"
            require(shown[term] == otherwise[term], "secrets", detail)
    require_same(before, repr(run.state), "exchange", "exchange() changed the fight that it was given")


def play_alone(
    rules: Rules, state: AnyState, who: str, answer: Answer, against: str | None, chance: Chance
) -> LoneExchange:
    fight: Fight[Any, Any] = Fight(state)
    for fighter_id in state.fighters:
        fight.update(fighter_id, by_hand=False)
    thrower, script = Thrower(fight, chance), rules.exchange(fight, who, answer, against)
    tests: list[Test] = []
    rolls: list[Rolled] = []
    reply: Any = None
    while True:
        try:
            request = script.send(reply)
        except StopIteration as end:
            require(end.value in ("win", "tie", "loss", None), "exchange", f"it returns {end.value!r}")
            return LoneExchange(end.value, tests, rolls, thrower.dice, [event for event, _ in fight.told])
        if isinstance(request, Test):
            tests.append(request)
            reply = _thrown(thrower, request)
            rolls += reply[1]
        elif isinstance(request, Draw):
            reply = thrower.draw(request)
        else:
            prompt = OpenPrompt(request, "", fight.state)
            prompt.answer_by_default()
            reply = prompt.close(fight)


def _play(
    rules: Rules, state: AnyState, who: str, answer: Answer, against: str | None, seeds: Seeds
) -> dict[str, Any]:
    """Returns the numbers that players would read in its first test, which no die has yet swayed."""
    tests = play_alone(rules, state, who, answer, against, seeds).tests
    return _public_numbers(state, tests[0]) if tests else {}


def _thrown(thrower: Thrower, test: Test) -> Any:
    try:
        next(thrower.test(test))
    except StopIteration as end:
        require(_hashable(end.value[0]), "exchange", "a judge's outcome must be hashable")
        return end.value
    raise AssertionError("nobody rolls by hand here")


def _hashable(value: Any) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


def _public_numbers(state: AnyState, test: Test) -> dict[str, Any]:
    def is_open(fighter_id: str | None) -> bool:
        return fighter_id is None or state.fighters[fighter_id].visibility == "open"

    numbers: dict[str, Any] = {}
    for index, roll in enumerate(test.rolls):
        if is_open(roll.fighter):
            numbers[f"roll {index}, its goal"] = roll.goal
            numbers |= {f"roll {index}, {term.label}": term.value for term in roll.terms if is_open(term.of)}
    return numbers
