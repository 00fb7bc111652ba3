"""The questions put to one fighter in the middle of somebody else's action."""

from collections.abc import Callable
from functools import lru_cache

from estoc.combat import MODIFIER
from estoc.engine import Answer, Ask, Menu, Script, Text, Who
from estoc.rulesets.flamberge import wounds
from estoc.rulesets.flamberge.actions import option
from estoc.rulesets.flamberge.data import FlambergeData
from estoc.rulesets.flamberge.rolls import zone_limits
from estoc.rulesets.flamberge.stance import Blow, Combat, CombatState, defenceless, t, weapon_name

_NERVE = Menu((option("tenir"), option("fuir")), Answer("tenir"))
_FOOTING = {
    best: Menu((option("bagarre"), option("acrobatie")), Answer(best)) for best in ("bagarre", "acrobatie")
}


def defence(data: FlambergeData, fight: Combat, blow: Blow) -> Script[Answer | None]:
    """F3, F4: a parry, a dodge or nothing. Somebody who cannot defend is not asked."""

    def menu(state: CombatState, who: str) -> Menu | None:
        fighter = state.fighters[who]
        turn = fighter.stance.turn
        stake = wounds.at_stake(data, blow, fighter)
        return None if defenceless(fighter) else _defences(data, turn.attacked or turn.parried, stake)

    words = move(data, fight, blow) if fight.narrates else ()
    text = t("ask.defence", attacker=Who(blow.attacker), target=Who(blow.target), move=words)
    return _react(fight, "defence", text, blow.target, menu)


def forcing(data: FlambergeData, fight: Combat, blow: Blow, question: str) -> Script[Answer | None]:
    """F3, F11. He is asked even when too tired, lest the lack of a pause betray it."""

    def menu(state: CombatState, who: str) -> Menu | None:
        fighter = state.fighters[who]
        spent = fighter.gauges["fatigue"] >= data.fatigue.limit
        return None if defenceless(fighter) else _forcing(spent, wounds.at_stake(data, blow, fighter))

    text = t(f"ask.{question}", attacker=Who(blow.attacker), target=Who(blow.target))
    return _react(fight, "forcing", text, blow.target, menu)


def footing(fight: Combat, blow: Blow) -> Script[Answer | None]:
    """F15: the skill with which he tries to stay on his feet."""

    def menu(state: CombatState, who: str) -> Menu:
        return _FOOTING[max(_FOOTING, key=state.fighters[who].sheet.__getitem__)]

    text = t("ask.footing", attacker=Who(blow.attacker), target=Who(blow.target))
    return _react(fight, "footing", text, blow.target, menu)


def nerve(fight: Combat, who: str) -> Script[Answer | None]:
    """F7: only his player decides that a hero flees."""
    return _react(fight, "nerve", t("ask.nerve", fighter=Who(who)), who, lambda _state, _who: _NERVE)


def move(data: FlambergeData, fight: Combat, blow: Blow) -> tuple[Text, ...]:
    """The blow in words: its kind, then its weapon."""
    words = [t("move.surprise")] if blow.action == "attaque_surprise" else []
    words.append(t("move.total" if blow.total else "move.attack"))
    if blow.aim != "ordinaire":
        words.append(t(f"coup.{blow.aim}"))
    words.append(weapon_name(data, blow.weapon, fight[blow.attacker]))
    return (*words, t("move.energy")) if blow.energy else tuple(words)


def _react(
    fight: Combat, kind: str, text: Text, who: str, menu: Callable[[CombatState, str], Menu | None]
) -> Script[Answer | None]:
    answers = yield from fight.ask(Ask(kind, text, (who,), menu, reaction=True))
    return answers.get(who)


@lru_cache(maxsize=256)
def _defences(data: FlambergeData, committed: bool, stake: Text) -> Menu:
    dodge = option("esquive", MODIFIER, barred=t("barred.committed") if committed else None)
    parry = option("parade", MODIFIER)._replace(note=t("note.zones", **zone_limits(data.duel), stake=stake))
    return Menu((parry, dodge, option("subir")._replace(note=stake)), Answer("parade"))


@lru_cache(maxsize=256)
def _forcing(spent: bool, stake: Text) -> Menu:
    force = option("forcer", barred=t("barred.spent") if spent else None)
    return Menu(
        (force, option("ne_pas_forcer")._replace(note=stake)), Answer("ne_pas_forcer" if spent else "forcer")
    )
