"""Puts a step's question, and carries out each answer: cards to the table, feintes, purchases."""

from collections.abc import Mapping
from functools import partial

from estoc.engine import Answer, Ask, Event, Script, Text, Who, named
from estoc.rulesets.lames_du_cardinal import chase, feintes, losses, menus, piles, plays
from estoc.rulesets.lames_du_cardinal.actions import ACTIONS
from estoc.rulesets.lames_du_cardinal.data import Draw, LamesData
from estoc.rulesets.lames_du_cardinal.stance import Play, Step, Table, companions, t
from estoc.rulesets.lames_du_cardinal.tarot import DECK

Given = Mapping[tuple[Step, str], Answer]
"""Answers that are known beforehand, by step and fighter, when an exchange is played for its odds."""


def consult(
    data: LamesData, fight: Table, step: Step, text: Text, who: tuple[str, ...], given: Given | None = None
) -> Script[None]:
    """Ask until each has made his move. Moves are made at once, so that no ruling finds one half made."""
    fight.update_board(step=step)
    known = {each: given[step, each] for each in who if (step, each) in given} if given else {}
    while who:
        asked = tuple([each for each in who if each not in known])
        answers = known
        if asked:
            ask = Ask(step, text, asked, partial(menus.menu, data), reaction=step != "attack")
            answers = known | (yield from fight.ask(ask))
        again = []
        for each, answer in answers.items():
            if (yield from _carry_out(data, fight, each, answer)):
                again.append(each)
        who, known = tuple(again), {}


def is_preparation(data: LamesData, step: Step, answer: Answer) -> bool:
    feinte = data.feintes.get(answer.action)
    return feintes.moment_in(feinte, step) in feintes.PREPARATIONS if feinte else answer.action == "acheter"


def _carry_out(data: LamesData, fight: Table, who: str, answer: Answer) -> Script[bool]:
    """True if he is to be asked again."""
    step = fight.state.board.step
    if answer.action in data.feintes:
        yield from _use_feinte(data, fight, who, answer)
    elif answer.action == "acheter":
        _pay(data, fight, who)
        yield from _draw(fight, who, Draw(cards=data.purchase.cards))
        text = t(
            "event.purchase", fighter=Who(who), tenacite=data.purchase.tenacite, count=data.purchase.cards
        )
        fight.emit(Event("action", text, actor=who, action=ACTIONS["acheter"].label))
    elif answer.action == "tir":
        chase.take_aim(data, fight, who, answer)
    elif answer.action == "conceder":
        losses.leave(fight, who, "surrendered", t("event.concedes", fighter=Who(who)))
    elif answer.action == "passer":
        fight.emit(
            Event("action", t("event.passes", fighter=Who(who)), actor=who, action=ACTIONS["passer"].label)
        )
    elif "nombre" in answer.params:
        pool, count = "attaques" if step == "attack" else "defenses", answer.params["nombre"]
        fight.set_gauge(who, pool, fight[who].gauges[pool] - count)
        piles.lay(fight, Play(who, step, _against(fight, answer), _modified(fight, who, count)))
    elif "cards" in answer.params:
        _lay(data, fight, who, answer)
    long_push = step == "push" and len(answer.params.get("cards", ())) == plays.PUSHED_AT_ONCE
    return long_push or is_preparation(data, step, answer)


def _lay(data: LamesData, fight: Table, who: str, answer: Answer) -> None:
    step, cards, feinte = (
        fight.state.board.step,
        tuple(answer.params["cards"]),
        data.feintes.get(answer.action),
    )
    posture = fight[who].stance.posture
    worth, share = plays.worth(cards, posture, feinte)
    if step == "push" and not data.losses.push_by_worth:
        worth = len(cards)
    riposte = 0
    if step == "defence" and feinte and feinte.riposte == "instead":
        worth, riposte = worth - share, share
    elif step == "defence" and feinte and feinte.riposte == "free":
        riposte = 1
    elif step == "defence" and not (feinte and feinte.riposte) and plays.doubled(cards, posture, feinte):
        riposte = data.posture_riposte_in_a_chase if fight.state.board.quarry else data.posture_riposte
    value = plays.highest(cards) if step in ("attack", "defence") else None
    key = answer.action if feinte else None
    worth = _modified(fight, who, worth)
    piles.lay(fight, Play(who, step, _against(fight, answer), worth, cards, key, value, riposte))


def _modified(fight: Table, who: str, worth: int) -> int:
    """With no die to add it to, a made-up condition changes what each attack and defence counts for."""
    counts = fight.state.board.step in ("attack", "defence", "riposte", "parry")
    return max(0, worth + fight[who].modifier) if counts else worth


def _against(fight: Table, answer: Answer) -> tuple[str, ...]:
    board = fight.state.board
    if board.step == "attack":
        return companions(fight.state, fight[answer.params["target"]])
    if board.step == "push":
        return board.facing[0].against
    attackers = tuple(attack.by for attack in board.facing)
    return attackers[:1] if board.step == "riposte" else attackers


def _use_feinte(data: LamesData, fight: Table, who: str, answer: Answer) -> Script[None]:
    feinte, step, stance = data.feintes[answer.action], fight.state.board.step, fight[who].stance
    moment = feintes.moment_in(feinte, step)
    last_round = stance.feinte_round if step in feintes.BETWEEN_RONDES else fight.state.round
    fight.update_stance(who, feintes=(*stance.feintes, answer.action), feinte_round=last_round)
    lines = []
    if moment == "purchase":
        _pay(data, fight, who)
        lines.append(t("line.pays", fighter=Who(who), count=data.purchase.tenacite))
    elif moment == "yielding":
        lines.append(t("event.passes", fighter=Who(who)))
    elif moment == "end":
        piles.discard_hand(fight, who, keeping=tuple(answer.params["cards"]))
        fight.update_stance(who, closed=True)
        lines.append(t("line.keeps", fighter=Who(who)))
    elif feinte.card:
        _lay(data, fight, who, answer)
    if feinte.draw:
        yield from _draw(fight, who, feinte.draw)
        lines.append(t("line.draws", fighter=Who(who), count=feinte.draw.cards))
    # A feinte that only bears on the cards laid is told with its exchange.
    if lines:
        text = t("event.feinte", fighter=Who(who), feinte=named(feinte.name))
        fight.emit(Event("action", text, tuple(lines), actor=who, action=named(feinte.name)))


def _pay(data: LamesData, fight: Table, who: str) -> None:
    fight.set_gauge(who, "tenacite", fight[who].gauges["tenacite"] - data.purchase.tenacite)
    fight.update_stance(who, bought=True)


def _draw(fight: Table, who: str, draw: Draw) -> Script[None]:
    drawn = yield from piles.draw(fight, who, draw.cards, "pioche")
    kept = tuple(card for card in drawn if draw.keep in (None, DECK[card].suit))
    piles.discard(fight, tuple(card for card in drawn if card not in kept), face_up=False)
    board = fight.state.board
    if kept and draw.lay and board.step == "defence":
        worth, _ = plays.worth(kept, fight[who].stance.posture)
        piles.lay(fight, Play(who, "defence", tuple(attack.by for attack in board.facing), worth, kept))
    else:
        piles.give(fight, who, kept)
