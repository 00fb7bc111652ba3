"""From declarations to attacks: who reaches whom (K4, K8, K9), and the terms of each test."""

from collections.abc import Mapping

from estoc.combat import has_cover, in_reach, modifier_terms
from estoc.engine import Answer, Record, Roll, Term
from estoc.rulesets.solomon_kane import rolls
from estoc.rulesets.solomon_kane.data import SolomonKaneData
from estoc.rulesets.solomon_kane.stance import (
    Combatant,
    CombatState,
    attacks_all,
    has,
    is_surprised,
    long_reach,
    t,
)

MELEE = ("attaque", "charger", "a_revers", "furie", "desarmer")
SHOTS = {"tir": 1, "deux_pistolets": 2}


class Attack(Record):
    attacker: str
    target: str
    answer: Answer
    second_shot: bool = False
    from_behind: bool = False
    surprises: bool = False

    @property
    def is_shot(self) -> bool:
        return self.answer.action in SHOTS


class Plan(Record):
    """An assaut as its declarations fall out. Attacks are in the listed order of their attackers."""

    attacks: list[Attack]
    crowded_out: list[Attack]
    caught: list[str]
    """Those taken from behind, who lose what they declared."""


def plan(data: SolomonKaneData, state: CombatState, declared: Mapping[str, Answer]) -> Plan:
    wanted = [each for who, answer in declared.items() for each in _declared(data, state, who, answer)]
    melee: dict[str, list[Attack]] = {attack.target: [] for attack in wanted}
    for attack in wanted:
        if not attack.is_shot:
            melee[attack.target].append(attack)
    crowded_out: list[Attack] = []
    behind: list[Attack] = []
    for target, on_him in melee.items():
        if len(on_him) > data.numbers.de_front:
            left_over, fourth = _beyond_the_front(data, state, target, on_him)
            behind += [fourth] if fourth else []
            crowded_out += [attack for attack in left_over if attack is not fourth]
    caught = [attack.target for attack in behind if "furie" not in state.fighters[attack.target].conditions]
    attacks: list[Attack] = []
    for attack in wanted:
        if attack not in crowded_out and attack.attacker not in caught:
            from_behind = attack in behind
            off_guard = is_surprised(state.fighters[attack.target]) or (
                from_behind and attack.target in caught
            )
            surprises = off_guard and not any(
                each.surprises and each.attacker == attack.attacker for each in attacks
            )
            attacks.append(attack._replace(from_behind=from_behind, surprises=surprises))
    return Plan(attacks, crowded_out, caught)


def _beyond_the_front(
    data: SolomonKaneData, state: CombatState, target: str, melee: list[Attack]
) -> tuple[list[Attack], Attack | None]:
    """K4: the attacks for which there is no room in front of him, and the one of them that goes behind."""
    if state.ground:
        # There is no facing: the fourth to come is the one behind, unless the GM says that he is not.
        came = [*state.fighters[target].stance.engaged, *[attack.attacker for attack in melee]]
        left_over = sorted(melee, key=lambda attack: came.index(attack.attacker))[data.numbers.de_front :]
        return left_over, next((each for each in left_over if each.answer.params.get("a_revers", True)), None)
    # Those who would go behind take a place in front while there is one.
    left_over = sorted(melee, key=lambda attack: attack.answer.action == "a_revers")[data.numbers.de_front :]
    return left_over, next((attack for attack in left_over if attack.answer.action == "a_revers"), None)


def attack_roll(data: SolomonKaneData, state: CombatState, attack: Attack) -> Roll:
    attacker, target, action = (
        state.fighters[attack.attacker],
        state.fighters[attack.target],
        attack.answer.action,
    )
    terms = rolls.score_terms(data, attacker, "adresse" if attack.is_shot else "attaque")
    if attack.second_shot or action == "desarmer":
        terms.append(rolls.prouesse(data))
    if attack.surprises:
        label, rule = (t("action.a_revers"), "K4") if attack.from_behind else (t("term.surprise"), "K3")
        terms.append(Term(label, data.surprise.attaque, rule))
    if not attack.is_shot:
        terms += _melee_terms(data, attacker, target, action)
    elif has_cover(state, attacker.id, target.id, attack.answer.params):
        terms.append(Term(t("term.cover"), data.map.cover))
    # K8: kinds of armour do not add up.
    if worn := [
        (data.weak_spot[trait], trait) for trait in target.sheet["traits"] if trait in data.weak_spot
    ]:
        value, trait = min(worn)
        terms.append(Term(t("term.weak_spot", armour=t(f"trait.{trait}")), value, "K8"))
    terms += modifier_terms(attack.answer.params)
    return rolls.roll(attacker.id, "tir" if attack.is_shot else "attaque", terms, target.id)


def defence_roll(
    data: SolomonKaneData, state: CombatState, attack: Attack, answer: Answer | None, caught: bool
) -> Roll:
    """`answer` is what the target declared."""
    target = state.fighters[attack.target]
    terms = rolls.score_terms(data, target, "defense")
    if caught or is_surprised(target):
        terms.append(Term(t("term.off_guard"), data.surprise.defense, "K4" if caught else "K3"))
    elif answer and answer.action == "defense_totale":
        terms.append(Term(t("action.defense_totale"), data.tactics.defense_totale, "K12"))
    return rolls.roll(target.id, "defense", terms, attack.attacker)


def _declared(data: SolomonKaneData, state: CombatState, who: str, answer: Answer) -> list[Attack]:
    if answer.params.get("a_revers"):
        # K4: the GM's word makes a plain attack one from behind.
        answer = answer._replace(action="a_revers")
    fighter, action, target = state.fighters[who], answer.action, answer.params.get("target")
    if target is None or not fighter.active:
        return []
    if action in SHOTS:
        attacks = [Attack(who, target, answer, second_shot=shot > 0) for shot in range(SHOTS[action])]
    elif action in ("attaque", "furie") and attacks_all(fighter):
        attacks = [
            Attack(who, other.id, answer)
            for other in state.opponents(who)
            if other.id == target or _is_near(data, state, fighter, other.id)
        ]
    else:
        attacks = [Attack(who, target, answer)] if action in MELEE else []
    return [attack for attack in attacks if state.fighters[attack.target].active]


def _is_near(data: SolomonKaneData, state: CombatState, fighter: Combatant, other: str) -> bool:
    if state.ground:
        return in_reach(state, fighter.id, other, long_reach(data, fighter))
    return (state.distance(fighter.id, other) or 0) <= data.numbers.reach_in_metres


def _melee_terms(data: SolomonKaneData, attacker: Combatant, target: Combatant, action: str) -> list[Term]:
    terms = []
    disarmed = "desarme" in attacker.conditions
    level = has(attacker, "a_cheval") or (has(attacker, "arme_d_hast") and not disarmed)
    if has(target, "a_cheval") and not level:
        terms.append(Term(t("term.rider"), data.riders.from_foot, "K5"))
    if action == "charger":
        terms.append(Term(t("term.charge"), data.riders.charge, "K5"))
    if disarmed:
        terms.append(Term(t("condition.desarme"), data.tactics.desarme, "K12"))
    return terms
