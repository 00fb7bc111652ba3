"""What a map settles in single combat: who is taken by surprise (K3), and whether a charge is one (K5)."""

from collections.abc import Collection, Mapping

from estoc.combat import engaged_with, straight_run, unseen_by
from estoc.engine import Answer, Event, Who
from estoc.rulesets.solomon_kane.attacks import MELEE
from estoc.rulesets.solomon_kane.data import SolomonKaneData
from estoc.rulesets.solomon_kane.stance import Combat, CombatState, t


def unseen_attackers(state: CombatState, declared: Mapping[str, Answer]) -> set[tuple[str, str]]:
    """Each attacker with his target, where that one is not yet fighting and cannot see him."""

    def is_fighting(who: str) -> bool:
        fighter, answer = state.fighters[who], declared.get(who)
        on_guard = answer is not None and ("target" in answer.params or answer.action == "defense_totale")
        has_fought = fighter.stance.target or fighter.gauges["blessures"] or "furie" in fighter.conditions
        return on_guard or bool(has_fought or engaged_with(state, fighter))

    pairs = [(who, answer.params["target"]) for who, answer in declared.items() if "target" in answer.params]
    return {
        (who, target) for who, target in pairs if not is_fighting(target) and unseen_by(state, who, target)
    }


def surprise(fight: Combat, attacks: Mapping[str, Answer], unseen: Collection[tuple[str, str]]) -> list[str]:
    """Returns those whom these attacks take by surprise, for this assaut."""
    surprised = []
    for who, answer in attacks.items():
        target = answer.params["target"]
        if (who, target) in unseen and fight[target].active and "surpris" not in fight[target].conditions:
            fight.set_condition(target, "surpris")
            text = t("event.surprised", attacker=Who(who), target=Who(target))
            fight.emit(Event("note", text, actor=who, target=target))
            surprised.append(target)
    return surprised


def judge_charges(data: SolomonKaneData, before: CombatState, fight: Combat, left: dict[str, Answer]) -> None:
    """After the move, a charge with no straight run is a plain attack."""
    for who, answer in left.items():
        start, needed = before.fighters[who].at, data.map.charge
        charges = answer.action == "charger" and fight[who].active and fight.state.ground
        if charges and start and straight_run(fight.state, fight[who], start) < needed:
            left[who] = answer._replace(action="attaque")
            fight.emit(Event("note", t("event.no_charge", fighter=Who(who), metres=needed), actor=who))


def melee_attacks(data: SolomonKaneData, declared: Mapping[str, Answer]) -> dict[str, Answer]:
    spared = [
        who for who, answer in declared.items() if answer.action == "fuir" and data.tactics.fuir_at_once
    ]
    attacks = {who: answer for who, answer in declared.items() if answer.action in MELEE}
    return {who: answer for who, answer in attacks.items() if answer.params["target"] not in spared}
