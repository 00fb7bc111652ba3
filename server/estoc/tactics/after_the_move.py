"""Where an exchange will take place. On a map, odds are those of the ground once both have moved."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from estoc.combat import RUN, MeleeRuleset, engaged_with
from estoc.combat.paces import reach_of
from estoc.engine import Answer, Menu
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.open_prompt import OpenPrompt
from estoc.engine.prompts import TARGET
from estoc.engine.steps import Told
from estoc.tactics.tree import Explorer

_MOST_FALLS = 10_000


class Start(NamedTuple):
    """One way in which the move can go. There are several only if a parting blow is struck."""

    state: AnyState
    answer: Answer | None
    """What is left of his action. None if he gets to nobody this time."""
    against: str | None
    chance: float = 1.0
    told: Sequence[Told] = ()


def after_the_move(
    rules: Rules, state: AnyState, prompt: OpenPrompt, who: str, answer: Answer, against: str | None
) -> Iterator[Start]:
    """His opponent comes at him if his reply is a blow, and he is free to. All others stand still."""
    if not (state.ground and prompt.ask.check and isinstance(rules, MeleeRuleset)):
        yield Start(state, answer, against)
        return
    foe = answer.params.get(TARGET) or prompt.menus[who].default.params.get(TARGET, "")
    menu = prompt.menus.get(foe)
    reply = menu.find(against or menu.default.action) if menu else None
    strikes = reply is not None and reach_of(reply.action, aimed=bool(reply.field(TARGET))) == "melee"
    declared = {who: answer}
    if reply and strikes and engaged_with(state, state.fighters[foe]) in ((), (who,)):
        declared[foe] = Answer(reply.action.id, {TARGET: who})
    is_shot = reach_of(rules.action(answer.action), aimed=TARGET in answer.params) == "shot"
    for chance, fight, left in Explorer(most=_MOST_FALLS).lines(
        state, partial(rules.move, declared=declared)
    ):
        own, his = left.get(who), left.get(foe)
        arrives = his.action != RUN.id if his else foe in engaged_with(fight.state, fight[who])
        replies = _idle(menu) if menu and strikes and not arrives else against
        if is_shot:
            # Shots come before the move.
            yield Start(state, answer, replies)
            return
        yield Start(fight.state, own if own and own.action != RUN.id else None, replies, chance, fight.told)


def _idle(menu: Menu) -> str | None:
    return next((option.action.id for option in menu.legal if option.action.intent == "wait"), None)
