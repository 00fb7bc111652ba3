"""A turn, slot by slot (T4, T5)."""

from collections.abc import Callable, Mapping
from functools import partial

from estoc.combat import MeleeRuleset, surrender, take_flight, takes_part, target_is_gone
from estoc.engine import Answer, Ask, Event, Harm, Script, Who
from estoc.rulesets.te_deum import declarations, melee, reach, shooting
from estoc.rulesets.te_deum.data import FISTS, TeDeumData
from estoc.rulesets.te_deum.stance import AIMING, Board, Combat, Soldier, Stance, t, weapon_name

Move = Callable[[Combat, Mapping[str, Answer]], Script[dict[str, Answer]]]


def actions_a_turn(data: TeDeumData, fighter: Soldier) -> int:
    return data.actions[fighter.sheet["adresse"]]


def play(rules: MeleeRuleset[TeDeumData, Stance, Board], fight: Combat) -> Script[None]:
    data = rules.data
    for slot in range(1, max(data.actions.values()) + 1):
        standing = fight.state.active()
        acting = [fighter for fighter in standing if actions_a_turn(data, fighter) >= slot]
        if not acting or len({fighter.side for fighter in standing}) < 2:
            break
        # The board is public, so it shows a slot only if somebody is seen to act in it.
        seen, who = slot == 1 or any(map(takes_part, acting)), tuple([fighter.id for fighter in acting])
        fight.update_board(slot=slot if seen else fight.state.board.slot, acting=who)
        declared = yield from rules.declare(
            fight, t("ask.declaration", slot=slot), who, t("board.slot", slot=slot)
        )
        declared |= yield from _other_weapons(data, fight, declared)
        result = yield from resolve(data, fight, declared, rules.move)
        yield from _leave_the_fight(fight, declared, result.harms)
        rules.run_away(fight, who)
    for fighter in fight.state.active():
        shooting.count_the_turn(data, fight, fighter.id)


def resolve(
    data: TeDeumData, fight: Combat, declared: Mapping[str, Answer], move: Move | None = None
) -> Script[melee.Melee]:
    """One slot. All act on the fight as it stood when they declared, and the wounds land together."""
    surrender(fight, declared)
    harms: list[Harm] = []
    for who, (action, params) in declared.items():
        if action == "tir" and fight[who].active and not target_is_gone(fight, who, params["target"]):
            harms += yield from shooting.shoot(data, fight, who, params)
    after_moving = (yield from move(fight, declared)) if move else declared
    blows, advanced = yield from melee.fight_out(data, fight, after_moving)
    harms += blows
    _lose_pv(fight, harms)
    for who, answer in declared.items():
        if fight[who].active:
            _finish_action(data, fight, who, answer, who in advanced)
    return melee.Melee(harms, advanced)


def parting_blow(data: TeDeumData, fight: Combat, who: str, leaver: str) -> Script[None]:
    """T10. Its wound lands at once, since it may stop him."""
    harms, _ = yield from melee.fight_out(data, fight, {who: Answer("attaque", {"target": leaver})})
    _lose_pv(fight, harms)
    yield from _leave_the_fight(fight, {}, harms)


def _lose_pv(fight: Combat, harms: list[Harm]) -> None:
    for harm in harms:
        fight.set_gauge(harm.to, "pv", max(0, fight[harm.to].gauges["pv"] - harm.amount))


def _other_weapons(
    data: TeDeumData, fight: Combat, declared: Mapping[str, Answer]
) -> Script[dict[str, Answer]]:
    """A weapon may suit one target and not another. Whoever paired them ill picks again, before any roll."""
    shots = {who: answer for who, answer in declared.items() if answer.action == "tir"}
    if not shots:
        return {}
    menu = partial(declarations.other_weapon, data, shots)
    again = yield from fight.ask(Ask("weapon", t("ask.weapon"), tuple(shots), menu, reaction=True))
    return {who: Answer(action, {**shots[who].params, **params}) for who, (action, params) in again.items()}


def _finish_action(data: TeDeumData, fight: Combat, who: str, answer: Answer, advanced: bool) -> None:
    action, params = answer
    stance = fight[who].stance
    if stance.approach and not advanced:
        fight.update_stance(who, approach=None)
    if params.get("target", stance.target) != stance.target:
        fight.update_stance(who, target=params["target"])
    if action == "tir" and stance.weapon not in reach.carried(data, fight[who]):
        fight.update_stance(who, weapon=FISTS)
    fight.set_condition(who, AIMING, active=action == "viser")
    if action == "viser":
        fight.emit(Event("action", t("event.aims", fighter=Who(who)), actor=who, action=t("action.viser")))
    elif action == "recharger":
        shooting.reload(data, fight, who, params["arme"])
    elif action == "changer_d_arme":
        fight.update_stance(who, weapon=params["arme"])
        text = t("event.changes", fighter=Who(who), weapon=weapon_name(data, params["arme"], fight[who]))
        fight.emit(Event("action", text, actor=who, action=t("action.changer_d_arme")))


def _leave_the_fight(fight: Combat, declared: Mapping[str, Answer], harms: list[Harm]) -> Script[None]:
    for who in dict.fromkeys([harm.to for harm in harms]):
        if fight[who].active and fight[who].gauges["pv"] == 0:
            if not (yield from fight.may_fall(who)):
                fight.set_gauge(who, "pv", max(1, fight[who].gauges["pv"]))
            elif fight[who].active and fight[who].gauges["pv"] == 0:
                fight.set_status(who, "out")
    for who, answer in declared.items():
        if answer.action == "fuir" and fight[who].active:
            take_flight(fight, who)
