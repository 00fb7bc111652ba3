"""An exchange played alone agrees with the same exchange in a round. If not, the odds shown are false.

Both are played in a duel, from one prompt, with the same answers and the same faces. A lone exchange may
leave out part of a round, such as initiative or the blow that comes back. So the two are compared only as
far as they roll the same rolls in the same order.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from estoc.conformance.exchanges import play_alone
from estoc.conformance.faults import require, require_same
from estoc.conformance.game import Game
from estoc.conformance.variations import any_answer, least_tried
from estoc.engine import GM, Answer, Event, Menu, Refusal, Roll
from estoc.engine.chance import Seeds
from estoc.engine.dice import Die
from estoc.engine.prompts import accept, with_circumstances
from estoc.engine.run import Run
from estoc.wire.encounter import EncounterSpec

_PROMPTS = 10


class _Round(NamedTuple):
    """The rest of a round, and the action with which the other duellist replied, if not plainly."""

    events: list[Event]
    dice: list[Die]
    against: str | None


class _SameFaces:
    """Gives the round's faces again, in their order."""

    def __init__(self, dice: Iterable[Die], rng: Random) -> None:
        self._dice, self._rng = iter(dice), rng

    def face(self, address: str, faces: int, take: int, secret: bool) -> int:
        die = next(self._dice, None)
        return die.face if die and die.faces == faces else self._rng.randint(1, faces)


def check_agreement(game: Game, example: EncounterSpec, rng: Random) -> None:
    """Every option of both duellists, at the first few prompts of a duel drawn from the example."""
    first = rng.choice(example.fighters)
    second = rng.choice([each for each in example.fighters if each.side != first.side])
    plain = {"count": 1, "visibility": "open", "by_hand": False, "dice": []}
    duellists = [each.model_copy(update=plain) for each in example.fighters if each in (first, second)]
    try:
        rules, state = game.open(example.model_copy(update={"fighters": duellists}))
    except Refusal:
        return
    run, tried = Run(rules, state, Seeds.chosen(rng.getrandbits(32))), Counter[str]()
    for _ in range(_PROMPTS):
        if (prompt := run.prompt) is None:
            return
        for who in [who for who in prompt.menus if who != GM]:
            for option in prompt.menus[who].legal:
                answer = accept(prompt.menus[who], any_answer(option, rng), by_gm=True)
                _compare(run, who, with_circumstances(option, answer, {}), rng)
        for who, menu in prompt.menus.items():
            run.answer(who, menu.default if rng.random() < 0.5 else least_tried(menu.legal, tried, rng))


def _compare(run: Run, who: str, answer: Answer, rng: Random) -> None:
    whole = _play_round(run, who, answer, rng)
    alone = play_alone(run.rules, run.state, who, answer, whole.against, _SameFaces(whole.dice, rng))
    if alone.edge is None:
        return
    context = f"{answer.action} against {whole.against or 'a plain reply'}"
    shown = {rolled.id: rolled.roll for event in whole.events for rolled in event.rolls}
    rolled_alone = {rolled.id: rolled.roll for rolled in alone.rolls}
    shared = set()
    for index, die in enumerate(alone.dice):
        if index == len(whole.dice) or _purpose(die) != _purpose(whole.dice[index]):
            return
        shared.add(roll_id := _roll_id(whole.dice[index]))
        if roll_id in shown:
            detail = f"{context}: the roll “{shown[roll_id].purpose}” differs alone and in a round"
            require_same(_numbers(rolled_alone[_roll_id(die)]), _numbers(shown[roll_id]), "exchange", detail)
        if die.faces != whole.dice[index].faces:
            return
    agree = _damage_agrees(who, alone.events, whole.events, shared)
    require(agree, "exchange", f"{context}: the same dice do other damage alone than in a round")


def _damage_agrees(who: str, alone: Sequence[Event], whole: Sequence[Event], shared: set[str]) -> bool:
    """Alone, he does at least what the `shared` rolls did in the round, and nobody does more in all."""
    found = _damage(alone)
    least = _damage([each for each in whole if each.rolls and shared >= {roll.id for roll in each.rolls}])
    if any(found[pair] < amount for pair, amount in least.items() if pair[0] == who):
        return False
    # Somebody who leaves the fight may do so before the blow that is played alone.
    return found <= _damage(whole) or any(event.status for event in whole)


def _play_round(run: Run, who: str, answer: Answer, rng: Random) -> _Round:
    """On a copy. The other may choose his reply when he is first asked. All else is answered by default."""
    twin, number = Run.resume(run.rules, run.round_log, Seeds.chosen(rng.getrandbits(32))), run.state.round
    assert twin.prompt is not None
    calls_for_a_reply = "target" in answer.params or len(twin.prompt.menus) > 1
    against, may_choose = None, calls_for_a_reply and rng.random() < 0.7
    step = twin.answer(who, answer)
    while twin.prompt and twin.state.round == number:
        asked = twin.prompt.waiting[0]
        menu = twin.prompt.menus[asked]
        reply = menu.default
        if asked not in (who, GM):
            if may_choose:
                against, may_choose = rng.choice(menu.legal).action.id, False
                against = against if _reply(menu, against, who) else None
            reply = _reply(menu, against, who) or reply
        step = step.then(twin.answer(asked, reply))
    events = [event for event, at in step.told if at.round == number]
    return _Round(events, [die for die in step.dice if die.address.startswith(f"{number}/")], against)


def _reply(menu: Menu, action: str | None, to: str) -> Answer | None:
    """That action, if it is legal with no parameter but its target: an exchange is told no other."""
    if action and (option := menu.find(action)):
        aimed = any(field.id == "target" for field in option.fields)
        with suppress(Refusal):
            return accept(menu, Answer(action, {"target": to} if aimed else {}), by_gm=True)
    return None


def _roll_id(die: Die) -> str:
    return die.address.rsplit("/", 2)[0]


def _purpose(die: Die) -> str:
    """Its roll's id, less the count of like rolls earlier in the round."""
    return die.address.rsplit("/", 3)[0]


def _numbers(roll: Roll) -> dict[str, Any]:
    return {
        "dice": [(dice.number, dice.faces, "open" if dice.again else "plain") for dice in roll.dice],
        "terms": sum(term.value for term in roll.terms),
        "goal": "under" if roll.under else roll.goal,
    }


def _damage(events: Sequence[Event]) -> Counter[tuple[str | None, str]]:
    dealt = Counter[tuple[str | None, str]]()
    for event in events:
        for by, to, amount in event.harms:
            dealt[by, to] += amount
    return dealt
