"""Wounds, pugnacité and shock (G20, G21)."""

from collections.abc import Collection, Iterable, Sequence

from estoc.combat import take_flight
from estoc.engine import Event, Harm, Roll, Score, Script, Secret, Status, Term, Who, formula
from estoc.rulesets.gant_epee.data import GantEpeeData
from estoc.rulesets.gant_epee.stance import Bretteur, Combat, CombatState, t

FOR_A_ROUND = frozenset({"prudence", "forces_decuplees", "sonne"})
PAIN = "douleur_insoutenable"
FATES: dict[str, Status] = {
    "estropie": "out",
    "evanouissement": "out",
    "reddition": "surrendered",
    "fuite": "fled",
}
"""The gravest first."""


def pugnacite(fighter: Bretteur) -> int:
    return int(fighter.sheet["endurance"] + fighter.sheet["bravoure"])


def lose_pv(fight: Combat, harms: Iterable[Harm]) -> None:
    for harm in harms:
        fight.set_gauge(harm.to, "pv", max(0, fight[harm.to].gauges["pv"] - harm.amount))


def suffer(
    data: GantEpeeData, fight: Combat, harms: Sequence[Harm], fleeing: Collection[str] = ()
) -> Script[None]:
    """All the blows come off, then each that calls for a shock gets one, then each meets his fate."""
    lose_pv(fight, harms)
    shocks: dict[str, list[str]] = {who: [] for who in (*[harm.to for harm in harms], *fleeing)}
    for harm in harms:
        victim = fight[harm.to]
        if victim.active and victim.gauges["pv"] > 0 and harm.amount > pugnacite(victim):
            shocks[harm.to].append((yield from _shock(data, fight, harm)))
    for who, suffered in shocks.items():
        if fight[who].active:
            yield from _meet_fate(fight, who, suffered, who in fleeing)


def fate(state: CombatState, fighter: Bretteur, conditions: Collection[str]) -> Status | None:
    """The gravest status that his PV and these conditions call for."""
    if fighter.gauges["pv"] == 0:
        return "out"
    if not conditions:
        return None
    gravest = next((status for condition, status in FATES.items() if condition in conditions), None)
    return "fled" if gravest == "surrendered" and state.options["a_mort"] else gravest


def undergo(fight: Combat, who: str, status: Status) -> None:
    if status == "fled":
        take_flight(fight, who, routed=True)
    else:
        fight.set_status(who, status)


def turn_the_round(fight: Combat) -> None:
    """Conditions that lasted this round end, and those that its shocks called for begin."""
    for fighter in fight.state.fighters.values():
        shocks = fighter.stance.shocks
        if shocks or not FOR_A_ROUND.isdisjoint(fighter.conditions):
            lasting = [condition for condition in fighter.conditions if condition not in FOR_A_ROUND]
            if PAIN in shocks and PAIN not in lasting:
                lasting.append(PAIN)
            fight.update(fighter.id, conditions=(*lasting, *[each for each in shocks if each in FOR_A_ROUND]))
            fight.update_stance(fighter.id, shocks=())


def _shock(data: GantEpeeData, fight: Combat, harm: Harm) -> Script[str]:
    table, die, limit = data.choc.table, formula(data.choc.die), pugnacite(fight[harm.to])
    excess = Term(t("term.excess"), harm.amount - limit + die.bonus, "G20")

    def row(score: Score) -> str:
        return next((row.condition for row in table if score.total <= row.up_to), table[-1].condition)

    condition, rolled = yield from fight.test(
        [Roll(harm.to, "choc", t("roll.choc"), die.dice(), (excess,), harm.by)], row
    )
    text = t("event.shock", fighter=Who(harm.to), condition=t(f"condition.{condition}"))
    lines = (
        t("line.shock", damage=harm.amount, pugnacite=Secret(harm.to, limit, health=False)),
        t(f"condition.{condition}.hint"),
    )
    fight.emit(Event("test", text, lines, rolled, harm.to))
    return condition


def _meet_fate(fight: Combat, who: str, shocks: list[str], fleeing: bool) -> Script[None]:
    if fate(fight.state, fight[who], shocks) == "out" and not (yield from fight.may_fall(who)):
        fight.set_gauge(who, "pv", max(1, fight[who].gauges["pv"]))
        shocks = [shock for shock in shocks if FATES.get(shock) != "out"]
    for shock in shocks:
        if shock in FATES:
            fight.set_condition(who, shock)
        else:
            fight.update_stance(who, shocks=(*fight[who].stance.shocks, shock))
    if status := fate(fight.state, fight[who], shocks):
        undergo(fight, who, status)
    elif fleeing:
        take_flight(fight, who)
