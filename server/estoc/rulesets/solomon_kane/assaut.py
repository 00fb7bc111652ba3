"""One assaut of single combat (K2 to K13). Its attacks are simultaneous: whoever falls still strikes."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from typing import Literal

from estoc.combat import take_flight, target_is_gone
from estoc.engine import Answer, Event, Rolled, Script, Term, Who
from estoc.rulesets.solomon_kane import on_map, rolls, sorcery, wounds
from estoc.rulesets.solomon_kane.attacks import MELEE, SHOTS, Attack, Plan, attack_roll, defence_roll, plan
from estoc.rulesets.solomon_kane.data import SolomonKaneData
from estoc.rulesets.solomon_kane.stance import Combat, Game, t


@dataclass(slots=True)
class Blow:
    attack: Attack
    rolls: tuple[Rolled, ...]
    result: Literal["missed", "parried", "landed"]

    @property
    def wounds(self) -> bool:
        return self.result == "landed" and self.attack.answer.action != "desarmer"


def play(game: Game, fight: Combat, declared: Mapping[str, Answer]) -> Script[None]:
    data = game.data
    surprised = [fighter.id for fighter in fight.state.active() if "surpris" in fighter.conditions]
    begin(data, fight, declared)
    _tell_lost_targets(fight, declared, SHOTS)
    blows: list[Blow] = []
    attacking = declared
    if fight.state.ground:
        # Shots come first, from where all stood when they declared.
        shots = {who: answer for who, answer in declared.items() if answer.action in SHOTS}
        unseen = on_map.unseen_attackers(fight.state, declared)
        surprised += on_map.surprise(fight, shots, unseen)
        blows = yield from trade_blows(data, fight, declared, plan(data, fight.state, shots))
        declared = yield from game.move(fight, declared)
        attacking = on_map.melee_attacks(data, declared)
        surprised += on_map.surprise(fight, attacking, unseen)
    _tell_lost_targets(fight, attacking, MELEE)
    planned = plan(data, fight.state, attacking)
    _take_places(fight, declared, planned)
    blows += yield from trade_blows(data, fight, declared, planned)
    wounded = {blow.attack.target for blow in blows if blow.wounds}
    for who, answer in declared.items():
        free = fight[who].active and who not in planned.caught
        if free and answer.action == "incanter":
            yield from sorcery.chant(data, fight, who, answer.params["assauts"], wounded=who in wounded)
        elif fight[who].stance.casting:
            fight.update_stance(who, casting=0)
        if free and answer.action == "recharger":
            _reload(data, fight, who)
        elif free and answer.action == "ramasser":
            fight.set_condition(who, "desarme", active=False)
            _tell_action(fight, who, answer.action)
    for who, answer in declared.items():
        if answer.action == "fuir" and fight[who].active:
            take_flight(fight, who)
    game.run_away(fight)
    for who in surprised:
        fight.set_condition(who, "surpris", active=False)


def begin(data: SolomonKaneData, fight: Combat, declared: Mapping[str, Answer]) -> None:
    """What takes effect before any roll."""
    for who, answer in declared.items():
        if answer.action == "se_rendre":
            fight.set_status(who, "surrendered")
        elif answer.action == "fuir" and data.tactics.fuir_at_once:
            take_flight(fight, who)
        elif answer.action == "furie":
            fight.set_condition(who, "furie")
            _tell_action(fight, who, answer.action)
        elif answer.action == "defense_totale":
            _tell_action(fight, who, answer.action)


def trade_blows(
    data: SolomonKaneData, fight: Combat, declared: Mapping[str, Answer], planned: Plan
) -> Script[list[Blow]]:
    """Every attack, then every Défense, then every wound."""
    blows = []
    for attack in planned.attacks:
        if fight[attack.attacker].active and not target_is_gone(fight, attack.attacker, attack.target):
            if attack.is_shot:
                fight.set_gauge(
                    attack.attacker, "pistolets", max(0, fight[attack.attacker].gauges["pistolets"] - 1)
                )
            passed, rolled = yield from rolls.test(fight, attack_roll(data, fight.state, attack))
            blows.append(Blow(attack, rolled, "landed" if passed else "missed"))
    for blow in blows:
        attack, target = blow.attack, blow.attack.target
        if (
            blow.result == "landed"
            and fight[target].active
            and (data.tir.allows_defense or not attack.is_shot)
        ):
            defence = defence_roll(data, fight.state, attack, declared.get(target), target in planned.caught)
            passed, rolled = yield from rolls.test(fight, defence)
            blow.rolls += rolled
            blow.result = "parried" if passed else "landed"
    for blow in blows:
        yield from _conclude(data, fight, blow)
    return blows


def parting_blow(data: SolomonKaneData, fight: Combat, who: str, leaver: str) -> Script[None]:
    attack = Attack(who, leaver, Answer("attaque"))
    passed, rolled = yield from rolls.test(fight, attack_roll(data, fight.state, attack))
    yield from _conclude(data, fight, Blow(attack, rolled, "landed" if passed else "missed"))


def _conclude(data: SolomonKaneData, fight: Combat, blow: Blow) -> Script[None]:
    if blow.result != "landed" and not fight.narrates:
        return
    attack, action, target = blow.attack, blow.attack.answer.action, Who(blow.attack.target)
    if action in ("a_revers", "furie") and not attack.from_behind:
        action = "attaque"
    elif action == "attaque" and attack.from_behind:
        action = "a_revers"
    wording = "second_shot" if attack.second_shot else "tir" if attack.is_shot else action
    text = t(f"event.{wording}", attacker=Who(attack.attacker), target=target)
    late = () if fight[attack.attacker].active else (t("line.simultaneous", fighter=Who(attack.attacker)),)
    card = Event("exchange", text, late, blow.rolls, attack.attacker, target.id, t(f"action.{action}"))
    if blow.result != "landed":
        line = t(f"line.{blow.result}", fighter=target)
    elif not fight[target.id].active:
        line = t("line.already_down", fighter=target)
    elif action == "desarmer":
        fight.set_condition(target.id, "desarme")
        line = t("line.disarmed", fighter=target)
    else:
        impact = [Term(t("term.charge"), data.riders.charge_wound, "K5")] if action == "charger" else []
        yield from wounds.suffer(data, fight, card, attack.attacker, target.id, impact)
        return
    fight.emit(card._replace(lines=(*late, line)))


def _tell_lost_targets(fight: Combat, declared: Mapping[str, Answer], actions: Container[str]) -> None:
    for who, answer in declared.items():
        if answer.action in actions and "target" in answer.params:
            target_is_gone(fight, who, answer.params["target"])


def _take_places(fight: Combat, declared: Mapping[str, Answer], planned: Plan) -> None:
    """Tell who cannot act as he meant to, and remember who faces whom."""
    for attack in planned.crowded_out:
        text = t("event.crowded_out", attacker=Who(attack.attacker), target=Who(attack.target))
        fight.emit(Event("note", text, actor=attack.attacker))
    for who in planned.caught:
        fight.emit(Event("note", t("event.caught", fighter=Who(who)), actor=who))
    facing: dict[str, dict[str, None]] = {fighter_id: {} for fighter_id in fight.state.fighters}
    for attack in planned.attacks:
        if not attack.is_shot:
            facing[attack.attacker][attack.target] = facing[attack.target][attack.attacker] = None
    mapped = fight.state.ground
    for who, others in facing.items():
        stance = fight[who].stance
        target = declared[who].params.get("target", stance.target) if who in declared else stance.target
        fight.update_stance(who, target=target, engaged=stance.engaged if mapped else tuple(others))


def _reload(data: SolomonKaneData, fight: Combat, who: str) -> None:
    """K6: the assauts need not follow one another."""
    done, needed = fight[who].stance.reloading + 1, data.tir.recharger
    fight.update_stance(who, reloading=done if done < needed else 0)
    if done >= needed:
        fight.set_gauge(who, "pistolets", fight[who].gauges["pistolets"] + 1)
    text = t(
        "event.reloading" if done < needed else "event.reloaded", fighter=Who(who), done=done, needed=needed
    )
    fight.emit(Event("action", text, actor=who, action=t("action.recharger")))


def _tell_action(fight: Combat, who: str, action: str) -> None:
    fight.emit(
        Event("action", t(f"event.{action}", fighter=Who(who)), actor=who, action=t(f"action.{action}"))
    )
