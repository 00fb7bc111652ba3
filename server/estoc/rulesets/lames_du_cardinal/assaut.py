"""The start and the end of an assaut (L2, L8, L10)."""

from estoc.engine import Answer, Ask, Event, Menu, Option, Script, Who
from estoc.rulesets.lames_du_cardinal import gm, la_main, piles
from estoc.rulesets.lames_du_cardinal.actions import ACTIONS
from estoc.rulesets.lames_du_cardinal.data import SUITS, LamesData
from estoc.rulesets.lames_du_cardinal.display import attitude
from estoc.rulesets.lames_du_cardinal.moves import consult
from estoc.rulesets.lames_du_cardinal.stance import (
    POOLS,
    Scene,
    Stance,
    Table,
    adversaries,
    assaut_of,
    is_lame,
    ronde_of,
    t,
)
from estoc.rulesets.lames_du_cardinal.tarot import suit_name


def deal_in(data: LamesData, fight: Table) -> Script[None]:
    """Ready everybody who is not yet: all of them in prime, and later a newcomer."""
    fight.update_board(step="start")
    if ronde_of(fight.state) == 0:
        fight.update_board(la_main={})
    yield from _choose_postures(fight)
    assaut = assaut_of(fight.state)
    newcomers = [fighter.id for fighter in fight.state.active() if fighter.stance.assaut != assaut]
    for who in newcomers:
        _refresh(fight, who, assaut)
    lames = [who for who in newcomers if is_lame(fight[who])]
    yield from _deal(fight, lames)
    yield from la_main.draw_for_it(data, fight)
    state = fight.state
    lacking = tuple(
        who
        for who in lames
        if any(la_main.holds(state, other, fight[who]) for other in adversaries(state, fight[who]))
    )
    for who in lacking:
        fight.update_stance(who, started_without_la_main=True)
    yield from consult(data, fight, "start", t("ask.start"), lacking)


def _choose_postures(fight: Table) -> Script[None]:
    undecided = tuple(
        fighter.id
        for fighter in fight.state.active()
        if is_lame(fighter) and not (fighter.stance.posture or fighter.stance.fencing)
    )
    if not undecided:
        return
    answers = yield from fight.ask(Ask("posture", t("ask.posture"), undecided, _postures, reaction=True))
    for who, answer in answers.items():
        suit = answer.action.removeprefix("posture_")
        fight.update_stance(who, posture=suit)
        text = t(
            "event.posture", fighter=Who(who), suit=suit_name(suit), attitude=attitude(fight.state, suit)
        )
        fight.emit(Event("action", text, actor=who, action=ACTIONS[answer.action].label))


def _postures(state: Scene, who: str) -> Menu:
    options = tuple(Option(ACTIONS[f"posture_{suit}"], note=attitude(state, suit)) for suit in SUITS)
    return Menu(options, Answer("posture_griffe"))


def _refresh(fight: Table, who: str, assaut: int) -> None:
    fighter = fight[who]
    old = fighter.stance
    if not old.closed:
        # The last assaut was cut short by a ruling.
        piles.discard_hand(fight, who)
    fresh = Stance(old.fencing, old.posture, old.worn, old.distance, old.group, old.shots, assaut)
    fight.update(who, stance=fresh)
    for pool in () if is_lame(fighter) else POOLS:
        fight.set_gauge(who, pool, fighter.sheet[pool])


def _deal(fight: Table, lames: list[str]) -> Script[None]:
    """A card each in turn, so that a crowd shares a deck that runs short."""
    skill = fight.state.options["competence"]
    for turn in range(max((fight[who].sheet[skill] for who in lames), default=0)):
        for who in lames:
            if turn < fight[who].sheet[skill]:
                piles.give(fight, who, (yield from piles.draw(fight, who, 1, "donne")))


def close(data: LamesData, fight: Table) -> Script[None]:
    """After sixte: a last feinte, the discards, and the GM's word if the assauts have run out."""
    yield from consult(
        data, fight, "end", t("ask.end"), tuple(fighter.id for fighter in fight.state.active())
    )
    for fighter in fight.state.active():
        if not fighter.stance.closed:
            piles.discard_hand(fight, fighter.id)
            fight.update_stance(fighter.id, closed=True)
    if assaut_of(fight.state) >= (fight.state.options.get("assauts") or data.assauts):
        yield from gm.ask_outcome(fight)
