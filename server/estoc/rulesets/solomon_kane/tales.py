"""Blows and perils as sentences, and each test's verdict."""

from estoc.combat import reaches
from estoc.engine import Event, Rolled, Text, Who
from estoc.rulesets.solomon_kane.stance import CombatState, t

_BLOWS = ("attaque", "furie", "charger", "a_revers", "desarmer", "tir", "second_shot")
_PERILS = ("feu", "bataille", "heroisme")


def tale(event: Event, state: CombatState) -> list[Text]:
    name = event.text.name.removeprefix("event.")
    if not event.lines:
        return []
    result = event.lines[-1].name.removeprefix("line.")
    if name in _BLOWS and event.actor and event.target:
        target = Who(event.target)
        deed = t(f"tale.{'attaque' if name == 'furie' else name}", attacker=Who(event.actor), target=target)
        if not state.fighters[event.actor].active:
            deed = t("tale.falling", attacker=Who(event.actor), target=target)
        return [t("tale.sentence", deed=deed, result=t(f"tale.result.{result}", target=target))]
    if name in _PERILS and event.actor and result != "already_down":
        deed = t(f"tale.{name}", fighter=Who(event.actor))
        outcome = result if result in ("unscathed", "endures") else "fails"
        return [t("tale.sentence", deed=deed, result=t(f"tale.peril.{outcome}"))]
    if name == "clash":
        return [_clash(event)]
    return []


def remarks(rolled: Rolled) -> list[Text]:
    """K15: a peril's roll is the enemy's attack, which he hopes will fail."""
    passed = reaches(rolled.score)
    if rolled.roll.purpose in _PERILS:
        return [t("remark.hit" if passed else "remark.missed")]
    return [t("remark.passed" if passed else "remark.failed")]


def _clash(event: Event) -> Text:
    if not event.harms:
        return t("tale.undecided", one=event.text.param("one"), other=event.text.param("other"))
    winner, loser, _ = event.harms[0]
    return t("tale.carries", winner=Who(winner or ""), loser=Who(loser))
