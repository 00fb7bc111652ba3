"""Wounds, Endurance, Destin and Malignité (K7, K10, K11), and what a fight leaves behind (K9, K10)."""

from collections.abc import Sequence
from typing import Literal

from estoc.combat import reaches
from estoc.engine import Answer, Ask, Event, Harm, Menu, Option, Score, Script, Secret, Term, Who
from estoc.rulesets.solomon_kane import rolls
from estoc.rulesets.solomon_kane.actions import DESTIN, SUBIR
from estoc.rulesets.solomon_kane.data import SolomonKaneData
from estoc.rulesets.solomon_kane.stance import Combat, Combatant, CombatState, is_creature, t

DOWN = ("coup_mortel", "inconscient")
"""Conditions with which nobody fights on."""

Resistance = Literal["endures", "fails", "mortal", "persists", "unshaken", "gives_way"]

_DESTIN = Menu((Option(DESTIN), Option(SUBIR)), Answer("destin"))


def suffer(
    data: SolomonKaneData, fight: Combat, card: Event, by: str | None, who: str, terms: Sequence[Term] = ()
) -> Script[None]:
    """Take one hit. `card` tells how it came, and goes out with the test that it calls for."""
    creature = is_creature(fight[who])
    if not creature:
        fight.set_gauge(who, "blessures", fight[who].gauges["blessures"] + 1)
    score = "malignite" if creature else "endurance"
    roll = rolls.roll(who, score, (*rolls.score_terms(data, fight[who], score), *terms), by)
    judge = _malignite if creature else _endurance_or_death if data.blessures.mortal_double else _endurance
    result, rolled = yield from fight.test([roll], judge)
    if result == "persists":
        _wear_down(fight, who)
    if fight.narrates:
        lines = (*card.lines, t("line.hit", fighter=Who(who)), t(f"line.{result}", fighter=Who(who)))
        fight.emit(card._replace(lines=lines, rolls=card.rolls + rolled, harms=(Harm(by, who, 1),)))
    if result in ("fails", "mortal", "gives_way"):
        yield from _face_defeat(fight, who, "coup_mortel" if result == "mortal" else None)
        if creature and fight[who].active:
            _wear_down(fight, who)


def force_destin(fight: Combat, who: str) -> None:
    left = fight[who].gauges["destin"] - 1
    fight.set_gauge(who, "destin", left)
    fight.set_condition(who, "destin_force")
    fight.update_stance(who, forced=fight[who].stance.forced + 1)
    text = t("event.destin", fighter=Who(who), left=Secret(who, left, health=False))
    fight.emit(Event("action", text, actor=who, action=DESTIN.label))


def has_reckoning(fighter: Combatant) -> bool:
    """Whether the end of the fight has something in store for him."""
    furious = fighter.active and "furie" in fighter.conditions
    return furious or (fighter.stance.forced > 0 and fighter.status != "removed")


def reckon(data: SolomonKaneData, fight: Combat, who: str) -> Script[None]:
    """Once the fight is decided: fury's collapse, and a reminder that Destin has its price."""
    if fight[who].active and "furie" in fight[who].conditions:
        roll = rolls.roll(who, "endurance", rolls.score_terms(data, fight[who], "endurance"))
        passed, rolled = yield from rolls.test(fight, roll)
        fight.set_condition(who, "furie", active=False)
        line = t("line.endures" if passed else "line.fails", fighter=Who(who))
        fight.emit(Event("test", t("event.fury_ends", fighter=Who(who)), (line,), rolled, who))
        if not passed:
            yield from _face_defeat(fight, who, "inconscient")
    if points := fight[who].stance.forced:
        fight.update_stance(who, forced=0)
        fight.emit(Event("note", t("event.price", fighter=Who(who), points=points), actor=who, gm_only=True))


def _face_defeat(fight: Combat, who: str, condition: str | None) -> Script[None]:
    text = t("ask.destin_mortal" if condition == "coup_mortel" else "ask.destin", fighter=Who(who))
    answers = yield from fight.ask(Ask("destin", text, (who,), _destin_menu, reaction=True))
    if who in answers and answers[who].action == "destin":
        force_destin(fight, who)
    elif fight[who].active and (yield from fight.may_fall(who)) and fight[who].active:
        fight.set_condition(who, "furie", active=False)
        if condition:
            fight.set_condition(who, condition)
        fight.set_status(who, "out", t(f"event.{condition}", fighter=Who(who)) if condition else None)


def _destin_menu(state: CombatState, who: str) -> Menu | None:
    return _DESTIN if state.fighters[who].gauges["destin"] else None


def _wear_down(fight: Combat, who: str) -> None:
    fight.set_gauge(who, "malignite", max(1, fight[who].gauges["malignite"] - 1))


def _endurance(score: Score) -> Resistance:
    return "endures" if reaches(score) else "fails"


def _endurance_or_death(score: Score) -> Resistance:
    return "mortal" if score.double and not reaches(score) else _endurance(score)


def _malignite(score: Score) -> Resistance:
    if not reaches(score):
        return "gives_way"
    return "unshaken" if score.double else "persists"
