"""Ténacité and wounds, and what their loss brings (L7 to L9, L14)."""

from collections.abc import Sequence

from estoc.combat import scores_shown
from estoc.engine import Harm, Script, Secret, Status, Text, Who
from estoc.rulesets.lames_du_cardinal import gm, piles
from estoc.rulesets.lames_du_cardinal.data import LamesData
from estoc.rulesets.lames_du_cardinal.stance import OUTRUN, Duellist, Scene, Table, is_lame, t, tenacite_lost


def floor(state: Scene, fighter: Duellist) -> int:
    """The ténacité at which he is beaten: 0, or higher if the GM has capped a lame's losses."""
    cap = state.options.get("perte_max")
    if not (cap and is_lame(fighter)):
        return 0
    return max(0, fighter.gauges["tenacite"] + tenacite_lost(fighter) - int(cap))


def why_no_purchase(data: LamesData, state: Scene, fighter: Duellist) -> Text | None:
    if fighter.stance.bought:
        return t("barred.bought")
    if fighter.gauges["tenacite"] - data.purchase.tenacite <= floor(state, fighter):
        return t("barred.last_point")
    return None


def inflict(fight: Table, by: str, to: str, amount: int) -> tuple[Harm, Text]:
    """Wounds in fencing, and ténacité in anything else: the one never becomes the other."""
    fighter = fight[to]
    if fighter.stance.fencing:
        fight.set_gauge(to, "blessures", fighter.gauges["blessures"] + amount)
        return Harm(by, to, amount), t("line.wounds", fighter=Who(to), count=amount)
    tenacite = fighter.gauges["tenacite"]
    left = max(tenacite - amount, min(tenacite, floor(fight.state, fighter)))
    fight.set_gauge(to, "tenacite", left)
    if left and scores_shown(fighter) and not fighter.health_hidden:
        # The cap may have cut the loss short. Under a veil, saying so would give away his score.
        amount = tenacite - left
    return Harm(by, to, amount), t("line.loses", fighter=Who(to), count=amount, left=Secret(to, left))


def is_beaten(state: Scene, fighter: Duellist) -> bool:
    return _downfall(state, fighter) is not None


def _downfall(state: Scene, fighter: Duellist) -> str | None:
    gauges = fighter.gauges
    if fighter.stance.fencing and gauges["blessures"] >= fighter.sheet["vitalite"]:
        return "escrime"
    if fighter.stance.distance == OUTRUN:
        return "outrun"
    if gauges["tenacite"] <= floor(state, fighter):
        return str(state.options["competence"]) if state.board.quarry is None else "winded"
    return None


def reckon(fight: Table, before: Scene, harms: Sequence[Harm]) -> Script[None]:
    """Defeats, then partial successes against those who hold on."""
    yield from fell_the_beaten(fight)
    every = fight.state.options.get("reussite_partielle")
    for who in dict.fromkeys(harm.to for harm in harms):
        earlier, lost = max(0, tenacite_lost(before.fighters[who])), tenacite_lost(fight[who])
        if every and fight[who].active and lost // every > earlier // every:
            yield from gm.ask_partial_success(fight, who, lost)


def fell_the_beaten(fight: Table) -> Script[None]:
    for who in [fighter.id for fighter in fight.state.active()]:
        fighter = fight[who]
        if not (_downfall(fight.state, fighter) and fighter.active):
            continue
        if not (yield from fight.may_fall(who)):
            revive(fight, who)
            continue
        settle(fight, who)
        if fight[who].status == "out" and fight.state.options["sequelles"]:
            yield from gm.ask_lasting_mark(fight, who)


def settle(fight: Table, who: str) -> None:
    fighter = fight[who]
    if fighter.stance.worn is None:
        fight.update_stance(who, worn=tenacite_lost(fighter))
    if not fighter.active:
        _deal_out(fight, who)
    elif downfall := _downfall(fight.state, fight[who]):
        leave(fight, who, "out", t(f"event.beaten.{downfall}", fighter=Who(who)))


def leave(fight: Table, who: str, status: Status, text: Text) -> None:
    fight.set_status(who, status, text)
    _deal_out(fight, who)


def _deal_out(fight: Table, who: str) -> None:
    """His cards go back. Should he return, he is dealt in as a newcomer is."""
    piles.discard_hand(fight, who)
    fight.update_stance(who, assaut=0)


def revive(fight: Table, who: str) -> None:
    """One step short of whatever had beaten him."""
    fighter = fight[who]
    gauges = dict(fighter.gauges)
    gauges["tenacite"] = max(gauges["tenacite"], floor(fight.state, fighter) + 1)
    if fighter.stance.fencing:
        gauges["blessures"] = min(gauges["blessures"], fighter.sheet["vitalite"] - 1)
    fight.update(who, gauges=gauges)
    if fighter.stance.distance == OUTRUN:
        fight.update_stance(who, distance=OUTRUN - 1)
