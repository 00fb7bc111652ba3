"""Who takes part in an exchange, and where: on a map, odds are those of the ground once they have moved."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from estoc.combat import RUN, Fray, MeleeRuleset, engaged_with, open_targets
from estoc.combat.paces import reach_of
from estoc.engine import Answer, Menu, Refusal
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.open_prompt import OpenPrompt
from estoc.engine.prompts import TARGET, accept
from estoc.engine.steps import Told
from estoc.tactics.tree import Explorer

_MOST_FALLS = 10_000
_MOST_OUTCOMES = 24


class Start(NamedTuple):
    """One way in which the move can go. There are several only if a parting blow is struck."""

    state: AnyState
    answer: Answer | None
    """What is left of his action. None if he gets to nobody this time."""
    against: str | None
    fray: Fray | None = None
    chance: float = 1.0
    told: Sequence[Told] = ()


def after_the_move(
    rules: Rules, state: AnyState, prompt: OpenPrompt, who: str, answer: Answer, against: str | None
) -> Iterator[Start]:
    """His opponent comes at him if his reply is a blow, and he is free to. So do those who plainly would."""
    if not (prompt.ask.check and isinstance(rules, MeleeRuleset)):
        yield Start(state, answer, against)
        return
    foe = answer.params.get(TARGET) or prompt.menus[who].default.params.get(TARGET, "")
    menu, others = prompt.menus.get(foe), _going_for(state, prompt, who, foe)
    reply = menu.find(against or menu.default.action) if menu else None
    reach = reply and reach_of(reply.action, aimed=bool(reply.field(TARGET)))
    if menu and reply and reach == "shot" and who in open_targets(reply):
        with suppress(Refusal):
            others[foe] = accept(menu, Answer(reply.action.id, {TARGET: who}), by_gm=True)
    strikes, declared = reach == "melee", {who: answer, **others}
    is_free = not state.ground or (menu and engaged_with(state, state.fighters[foe]) in ((), (who,)))
    if reply and strikes and is_free:
        declared[foe] = Answer(reply.action.id, {TARGET: who})
    if not state.ground:
        yield Start(state, answer, against, Fray(state, declared, others))
        return
    is_shot = reach_of(rules.action(answer.action), aimed=TARGET in answer.params) == "shot"
    for chance, fight, left in Explorer(most=_MOST_FALLS, most_outcomes=_MOST_OUTCOMES).lines(
        state, partial(rules.move, declared=declared)
    ):
        own, his = left.get(who), left.get(foe)
        arrives = his.action != RUN.id if his else foe in engaged_with(fight.state, fight[who])
        replies = _idle(menu) if menu and strikes and not arrives else against
        comers = {key: each for key, each in left.items() if key in others or (key == foe and not arrives)}
        fray = Fray(state, declared, comers)
        if is_shot:
            # Shots come before the move.
            yield Start(state, answer, replies, fray)
            return
        own = own if own and own.action != RUN.id else None
        yield Start(fight.state, own, replies, fray, chance, fight.told)


def _going_for(state: AnyState, prompt: OpenPrompt, who: str, target: str) -> dict[str, Answer]:
    """His other foes whose default answer is aimed at him. Sealed answers are not looked at."""
    menus = {foe.id: prompt.menus.get(foe.id) for foe in state.opponents(who) if foe.id != target}
    return {
        foe: accept(menu, menu.default, by_gm=True)
        for foe, menu in menus.items()
        if menu and menu.default.params.get(TARGET) == who
    }


def _idle(menu: Menu) -> str | None:
    return next((option.action.id for option in menu.legal if option.action.intent == "wait"), None)
