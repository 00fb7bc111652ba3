"""Who attacks whom (L3)."""

from collections.abc import Iterable, Sequence

from estoc.combat import in_view, takes_part
from estoc.engine import Answer, Ask, Event, Menu, Option, Script, Who
from estoc.rulesets.lames_du_cardinal import piles
from estoc.rulesets.lames_du_cardinal.actions import ACTIONS
from estoc.rulesets.lames_du_cardinal.data import LamesData
from estoc.rulesets.lames_du_cardinal.stance import (
    Duellist,
    Play,
    Scene,
    Table,
    adversaries,
    is_lame,
    party,
    t,
)
from estoc.rulesets.lames_du_cardinal.tarot import ARCANA

Pair = tuple[str, str]
"""The party that has la main, and the one against which it has it."""

_CHOICE = Menu(
    (Option(ACTIONS["prendre_la_main"]), Option(ACTIONS["laisser_la_main"])), Answer("prendre_la_main")
)


def holds(state: Scene, fighter: Duellist, other: Duellist) -> bool:
    return party(other) in state.board.la_main.get(party(fighter), ())


def targets(state: Scene, fighter: Duellist) -> list[str]:
    """Those whom he may attack. Whoever has yet to join the contest may fall on anybody."""
    ambush = fighter.active and not takes_part(fighter)
    held = state.board.la_main.get(party(fighter), ())
    if not (held or ambush):
        return []
    return [other.id for other in adversaries(state, fighter) if ambush or party(other) in held]


def hand_over(fight: Table, pairs: Iterable[Pair]) -> None:
    held = dict(fight.state.board.la_main)
    for holder, other in pairs:
        his = held.setdefault(other, ())
        if holder in his:
            place = his.index(holder)
            held[other] = his[:place] + his[place + 1 :]
        if other not in held.get(holder, ()):
            held[holder] = (*held.get(holder, ()), other)
    fight.update_board(la_main=held)


def draw_for_it(data: LamesData, fight: Table) -> Script[None]:
    """Settle each pair that is not yet: all of them in prime, and later those of a newcomer."""
    unsettled = _unsettled(fight.state)
    if not unsettled:
        return
    for fighter in fight.state.active():
        if is_lame(fighter) and takes_part(fighter) and fighter.stance.arcanum is None:
            card = yield from piles.turn_arcanum(fight, fighter.id)
            fight.update_stance(fighter.id, arcanum=ARCANA[card])
            text = t("event.arcanum", fighter=Who(fighter.id), value=ARCANA[card])
            fight.emit(Event("test", text, actor=fighter.id, cards=(card,)))
    settled, choices = _read_arcana(data, fight.state, unsettled)
    answers = yield from fight.ask(Ask("la_main", t("ask.la_main"), tuple(choices), lambda *_: _CHOICE, True))
    for who, answer in answers.items():
        takes = answer.action == "prendre_la_main"
        settled += [pair if takes else (pair[1], pair[0]) for pair in choices[who]]
        text = t(f"event.{answer.action}", fighter=Who(who))
        fight.emit(Event("action", text, actor=who, action=ACTIONS[answer.action].label))
    hand_over(fight, settled)


def _unsettled(state: Scene) -> list[Pair]:
    pairs: dict[Pair, None] = {}
    held = state.board.la_main
    parties = {key: party(fighter) for key, fighter in state.fighters.items()}
    for fighter in in_view(state):
        own = parties[fighter.id]
        for his in [parties[other.id] for other in adversaries(state, fighter)]:
            if not (his in held.get(own, ()) or own in held.get(his, ()) or (his, own) in pairs):
                pairs[own, his] = None
    return list(pairs)


def _read_arcana(
    data: LamesData, state: Scene, pairs: list[Pair]
) -> tuple[list[Pair], dict[str, list[Pair]]]:
    """The pairs that the arcana settle, and those for which each lame chooses. Listed order breaks ties."""
    best: dict[str, tuple[int, str]] = {}
    for fighter in filter(takes_part, state.fighters.values()):
        arcanum = fighter.stance.arcanum
        if arcanum is not None and arcanum > best.get(party(fighter), (-1,))[0]:
            best[party(fighter)] = arcanum, fighter.id
    settled: list[Pair] = []
    choices: dict[str, list[Pair]] = {}
    for pair in pairs:
        high, low = sorted(pair, key=lambda each: -best.get(each, (-1,))[0])
        if high not in best:
            settled.append(pair)
        elif low in best or best[high][0] >= data.la_main.arcanum_chooses:
            choices.setdefault(best[high][1], []).append((high, low))
        else:
            settled.append((low, high))
    return settled, choices


def yield_unused(fight: Table, only: str | None = None) -> None:
    """Whoever has la main and does not attack yields it. `only` limits that to one party."""
    state = fight.state
    used = {
        (party(fight[play.by]), party(fight[target]))
        for play in state.board.table
        if play.role == "attack"
        for target in play.against
    }
    held = state.board.la_main
    pairs = [(holder, other) for holder in held if only in (None, holder) for other in held[holder]]
    hand_over(fight, [(other, holder) for holder, other in pairs if (holder, other) not in used])


def stays(data: LamesData, state: Scene, attacks: Sequence[Play], defences: Sequence[Play]) -> bool:
    """Whether the attackers still have la main after this bout. Their feinte counts before any other."""
    for plays, stays_on in ((attacks, "keep"), (defences, "lose")):
        for play in plays:
            if play.feinte and (effect := data.feintes[play.feinte].la_main):
                return effect == stays_on
    if not any(is_lame(state.fighters[who]) for play in attacks for who in (play.by, *play.against)):
        return False
    attack, defence = (max((play.value or 0 for play in plays), default=0) for plays in (attacks, defences))
    return not (0 < attack < data.la_main.card_gives or defence >= data.la_main.card_gives)
