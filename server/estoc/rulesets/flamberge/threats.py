"""Threat and intimidation (F7), which only the GM can allow."""

from estoc.combat import MODIFIER, modifier_terms, take_flight
from estoc.engine import Answer, Event, Menu, Script, Text, Who
from estoc.rulesets.flamberge import reactions
from estoc.rulesets.flamberge.actions import THREATS, option
from estoc.rulesets.flamberge.data import FISTS, FlambergeData
from estoc.rulesets.flamberge.rolls import Account, Zone, score, term
from estoc.rulesets.flamberge.stance import (
    HESITANT,
    IMMOBILISED,
    Combat,
    CombatState,
    alert,
    armoured,
    note_turn,
    t,
    wounded,
)

_ALLOW = Menu((option("autoriser", MODIFIER), option("refuser")), Answer("autoriser"))
_REFUSE = Menu(_ALLOW.options, Answer("refuser"))


def suggest(data: FlambergeData, fight: Combat, who: str) -> Script[None]:
    """Before a hero acts, remind the GM of a wounded opponent: once for each, and one at a time."""
    fighter = fight[who]
    if not (fighter.hero and fighter.active) or IMMOBILISED in fighter.conditions:
        return
    for foe in fight.state.opponents(who):
        if wounded(foe) and not (foe.stance.suggested or foe.stance.turn.threatened):
            fight.update_stance(foe.id, suggested=True)
            names = {"fighter": Who(who), "target": Who(foe.id)}
            question = t("ask.suggestion", **names)
            if (yield from _put_to_the_gm(data, fight, who, foe.id, question, routine=True)):
                fight.emit(Event("note", t("event.suggested", **names), actor=who, target=foe.id))
            return


def allowed(data: FlambergeData, fight: Combat, who: str, answer: Answer) -> Script[bool]:
    target = answer.params["target"]
    if target in dict(fight[who].stance.turn.may_threaten):
        return True
    names = {"fighter": Who(who), "target": Who(target)}
    question = t("ask.threat", action=t(f"action.{answer.action}"), **names)
    if (yield from _put_to_the_gm(data, fight, who, target, question)):
        return True
    fight.emit(Event("note", t("event.threat_refused", **names), actor=who, target=target))
    return False


def threaten(data: FlambergeData, fight: Combat, who: str, answer: Answer) -> Script[Zone]:
    account, target = Account(data, fight), answer.params["target"]
    ruled = dict(fight[who].stance.turn.may_threaten).get(target, 0)
    own = score(data, fight[who], THREATS[answer.action])
    if wounded(fight[target]):
        own += term(t("term.wounded"), data.contre_un_blesse, "F7")
    own += modifier_terms(ruled + answer.params.get("modifier", 0))
    note_turn(fight, target, threatened=True)
    alert(fight, target)
    zone = yield from account.duel(who, answer.action, own, target, score(data, fight[target], "courage"))
    routed = zone == "reussite" and IMMOBILISED not in fight[target].conditions
    if zone == "echec":
        account.lines.append(t("line.unmoved", fighter=Who(target)))
    elif fight[target].hero or not routed:
        fight.set_condition(target, HESITANT)
        note_turn(fight, target, hesitates_next=fight[target].stance.turn.attacked)
        account.lines.append(t("line.hesitates", fighter=Who(target)))
    text = t(f"event.{answer.action}", fighter=Who(who), target=Who(target))
    account.tell(text, who, t(f"action.{answer.action}"), target)
    if routed and fight[target].hero:
        choice = yield from reactions.nerve(fight, target)
        routed = choice is not None and choice.action == "fuir"
    if routed and fight[target].active:
        take_flight(fight, target, routed=True)
    return zone


def _lends_itself(data: FlambergeData, state: CombatState, who: str, target: str) -> bool:
    """The GM's default answer. `ouverture` is a drawn weapon, shown to somebody who is not yet fighting."""
    foe = state.fighters[target]
    unready = not (foe.stance.alert or state.options["sur_leurs_gardes"] or armoured(foe))
    holds = {
        "toujours": True,
        "blesse": wounded(foe),
        "ouverture": unready and state.fighters[who].stance.weapon != FISTS,
    }
    return any(holds[occasion] for occasion in data.menace_permise)


def _put_to_the_gm(
    data: FlambergeData, fight: Combat, who: str, target: str, question: Text, *, routine: bool = False
) -> Script[bool]:
    menu = _ALLOW if _lends_itself(data, fight.state, who, target) else _REFUSE
    action, params = yield from fight.ask_gm("intimidation", question, menu, routine=routine)
    turn = fight[who].stance.turn
    if action == "autoriser":
        note_turn(fight, who, may_threaten=(*turn.may_threaten, (target, params.get("modifier", 0))))
    else:
        note_turn(fight, who, may_not_threaten=(*turn.may_not_threaten, target))
    return action == "autoriser"
