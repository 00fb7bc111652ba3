"""One attack, from its announcement to where it lands (F3, F4, F8, F10 to F12, F15)."""

from typing import Literal

from estoc.combat import modifier_terms
from estoc.engine import Answer, Event, Script, Term, Values, Who
from estoc.rulesets.flamberge import reactions, wounds
from estoc.rulesets.flamberge.actions import AIMS, PRECISE
from estoc.rulesets.flamberge.data import FISTS, POMMEL, FlambergeData
from estoc.rulesets.flamberge.rolls import Account, score, term
from estoc.rulesets.flamberge.stance import (
    EXPOSED,
    PRONE,
    Blow,
    Combat,
    CombatState,
    add,
    alert,
    carried,
    note_turn,
    t,
    too_large,
    usable,
    weapon_name,
)

Landing = Literal["stopped", "uncertain", "clean", "unopposed"]
"""`clean` is a réussite; `unopposed` is one that met no defence at all."""


def announce(data: FlambergeData, state: CombatState, who: str, answer: Answer) -> Blow:
    action, params = answer
    weapons = usable(data, state, state.fighters[who])
    weapon, aim = params.get("arme", weapons[0]), params.get("coup", AIMS[action])
    if action == "coup_de_poing":
        weapon = FISTS
    elif weapon not in weapons:
        # He has just walked into a place too narrow for it.
        weapon = weapons[0]
    if aim == "assommer" and not data.armes[weapon].stuns:
        weapon = POMMEL if data.armes[weapon].pommel else FISTS
    total = action == "attaque_totale" or params.get("totale", False)
    energy, modifier = params.get("energie", False) and weapon != FISTS, params.get("modifier", 0)
    return Blow(who, params["target"], action, weapon, aim, total, energy, modifier)


def tell_changes(data: FlambergeData, fight: Combat, answer: Answer, blow: Blow) -> None:
    """F8, F9: say where the blow cannot be what he asked for."""
    who, wanted = blow.attacker, answer.params.get("arme")
    if wanted and too_large(data, fight.state, fight[who], wanted):
        names = {"weapon": weapon_name(data, wanted), "other": weapon_name(data, blow.weapon)}
        fight.emit(Event("note", t("event.no_room", fighter=Who(who), **names), actor=who))
    if answer.params.get("energie") and not blow.energy:
        fight.emit(Event("note", t("event.no_energy", fighter=Who(who)), actor=who))


def strike(data: FlambergeData, fight: Combat, blow: Blow) -> Script[bool]:
    """Play the attack and tell it. True if it lands."""
    account = Account(data, fight)
    _commit(fight, blow)
    if blow.action == "attaque_surprise":
        landing = yield from _surprise(account, blow)
    else:
        landing = yield from meet(account, blow, (yield from reactions.defence(data, fight, blow)))
    return (yield from conclude(account, blow, landing))


def parting_blow(data: FlambergeData, fight: Combat, who: str, leaver: str) -> Script[None]:
    """It is not his attack of the turn, and does not commit him."""
    account, blow = (
        Account(data, fight),
        announce(data, fight.state, who, Answer("attaque", {"target": leaver})),
    )
    yield from conclude(account, blow, (yield from meet(account, blow, None)))
    yield from wounds.meet_fate(data, fight, leaver)


def meet(account: Account, blow: Blow, defence: Answer | None) -> Script[Landing]:
    """The blow against the defence that was chosen."""
    data, fight, target = account.data, account.fight, blow.target
    if defence is None or defence.action == "subir":
        account.lines.append(t("line.undefended", fighter=Who(target)))
        return "unopposed"
    modifier = defence.params.get("modifier", 0)
    if defence.action == "esquive":
        note_turn(fight, target, dodged=True)
        difficulty = data.difficultes.esquive
        eased = term(t("term.precise"), data.attaque_precise.dodge, "F4") if blow.aim in PRECISE else []
        dodged = yield from account.test(
            target, "esquive", "acrobatie", difficulty, blow.attacker, modifier, eased
        )
        account.lines.append(t("line.dodged" if dodged else "line.dodge_failed", fighter=Who(target)))
        return "stopped" if dodged else "clean"
    note_turn(fight, target, parried=True)
    parade = _parade(data, fight.state, target) + modifier_terms(modifier)
    zone = yield from account.duel(
        blow.attacker, "attaque", _attaque(data, fight.state, blow), target, parade
    )
    if zone == "incertitude":
        return force(account, blow, (yield from reactions.forcing(data, fight, blow, "forcing")))
    if zone == "echec":
        account.lines.append(t("line.parried", fighter=Who(target)))
    return "clean" if zone == "reussite" else "stopped"


def force(account: Account, blow: Blow, answer: Answer | None) -> Landing:
    """F3, F11: in incertitude, one fatigue stops the blow."""
    if answer is None or answer.action != "forcer":
        return "unopposed" if blow.action == "attaque_surprise" else "uncertain"
    add(account.fight, blow.target, "fatigue", 1)
    account.lines.append(t("line.forced", fighter=Who(blow.target)))
    return "stopped"


def conclude(account: Account, blow: Blow, landing: Landing) -> Script[bool]:
    data, fight, attacker, target = account.data, account.fight, blow.attacker, blow.target
    aim, lands = blow.aim, landing != "stopped" and fight[target].active
    if lands and landing == "unopposed" and aim in PRECISE:
        difficulty = data.attaque_precise.passive
        if not (yield from account.test(attacker, "precision", "bagarre", difficulty, target, blow.modifier)):
            account.lines.append(t("line.imprecise"))
            aim = "ordinaire"
    if lands and aim == "faire_tomber" and landing != "uncertain":
        lands = yield from trip(account, blow, (yield from reactions.footing(fight, blow)))
    elif lands:
        yield from wounds.inflict(account, blow, aim)
    fight.update_board(blow=None)
    if fight.narrates:
        move = reactions.move(data, fight, blow)
        text = t("event.attack", attacker=Who(attacker), target=Who(target), move=move)
        account.tell(text, attacker, t(f"action.{blow.action}"), target)
    return lands


def trip(account: Account, blow: Blow, footing: Answer | None) -> Script[bool]:
    """F15: no damage, but a duel that anything short of an échec wins."""
    data, fight, target = account.data, account.fight, blow.target
    his = score(data, fight[target], footing.action if footing else "bagarre")
    zone = yield from account.duel(
        blow.attacker, "chute", score(data, fight[blow.attacker], "bagarre"), target, his
    )
    if zone != "echec":
        fight.set_condition(target, PRONE)
    account.lines.append(t("line.stands" if zone == "echec" else "line.falls", fighter=Who(target)))
    return zone != "echec"


def strike_an_object(data: FlambergeData, fight: Combat, who: str, params: Values) -> Script[None]:
    """F10, F12: a total attack needs no test. What becomes of the object is for the GM to say."""
    account, modifier = Account(data, fight), params.get("modifier", 0)
    note_turn(fight, who, attacked=True)
    if params.get("totale"):
        _go_all_out(fight, who)
        category = wounds.against_an_object(data, usable(data, fight.state, fight[who])[0])
        account.lines.append(t("line.category", category=t(f"categorie.{category}")))
        account.tell(t("event.object_smashed", fighter=Who(who)), who, t("action.viser_un_objet"))
        return
    hit = yield from account.test(who, "precision", "bagarre", data.attaque_precise.passive, None, modifier)
    text = t("event.object_hit" if hit else "event.object_missed", fighter=Who(who))
    account.tell(text, who, t("action.viser_un_objet"))


def _commit(fight: Combat, blow: Blow) -> None:
    attacker = blow.attacker
    fight.update_board(blow=blow)
    alert(fight, blow.target)
    stance = fight[attacker].stance
    weapon = blow.weapon if blow.weapon in carried(fight[attacker]) else stance.weapon
    if (stance.target, stance.weapon) != (blow.target, weapon):
        fight.update_stance(attacker, target=blow.target, weapon=weapon)
    note_turn(fight, attacker, attacked=True)
    if blow.total:
        _go_all_out(fight, attacker)


def _go_all_out(fight: Combat, who: str) -> None:
    note_turn(fight, who, attitude="agressive")
    fight.set_condition(who, EXPOSED)


def _surprise(account: Account, blow: Blow) -> Script[Landing]:
    """F11."""
    data, fight, target = account.data, account.fight, blow.target
    own = score(data, fight[blow.attacker], "furtivite") + modifier_terms(blow.modifier)
    zone = yield from account.duel(
        blow.attacker, "surprise", own, target, score(data, fight[target], "vigilance")
    )
    if zone == "incertitude":
        return force(account, blow, (yield from reactions.forcing(data, fight, blow, "forcing_surprise")))
    account.lines.append(t("line.ready" if zone == "echec" else "line.surprised", fighter=Who(target)))
    return "stopped" if zone == "echec" else "unopposed"


def _attaque(data: FlambergeData, state: CombatState, blow: Blow) -> list[Term]:
    fighter = state.fighters[blow.attacker]
    attitude = fighter.stance.turn.attitude
    terms = score(data, fighter, data.armes[blow.weapon].skill or blow.weapon)
    terms += term(t(f"action.{attitude}"), data.attitudes[attitude].attaque, "F2")
    if blow.aim in PRECISE:
        terms += term(t("action.attaque_precise"), data.attaque_precise.modifier, "F12")
    return terms + modifier_terms(blow.modifier)


def _parade(data: FlambergeData, state: CombatState, who: str) -> list[Term]:
    fighter = state.fighters[who]
    weapon, attitude = fighter.stance.weapon, fighter.stance.turn.attitude
    terms = score(data, fighter, data.armes[weapon].skill or weapon)
    terms += term(t(f"action.{attitude}"), data.attitudes[attitude].parade, "F2")
    if too_large(data, state, fighter, weapon):
        terms += term(t("term.too_large"), data.place.parade, "F8")
    if PRONE in fighter.conditions:
        terms += term(t(f"condition.{PRONE}"), data.parade_a_terre, "F15")
    return terms
