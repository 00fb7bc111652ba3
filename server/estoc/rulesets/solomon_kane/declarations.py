"""What a fighter may declare in single combat, and why not."""

from estoc.combat import aimed_option, in_view, once_a_state, takes_part
from estoc.engine import Answer, Choice, Field, Menu, Option, Record
from estoc.rulesets.solomon_kane.actions import MODIFIER, Actions
from estoc.rulesets.solomon_kane.data import SolomonKaneData
from estoc.rulesets.solomon_kane.stance import (
    CombatState,
    attacks_all,
    has,
    is_creature,
    is_surprised,
    t,
    usual_aim,
)

_FROM_BEHIND = Field("a_revers", "flag", t("action.a_revers"), gm_only=True)


class Opponent(Record):
    id: str
    armed: bool
    can_be_surrounded: bool
    too_near_to_charge: bool


class Situation(Record):
    """All that a menu rests on. It seldom changes from one assaut to the next, so menus are cached by it."""

    surprised: bool
    disarmed: bool
    rider: bool
    first_assaut: bool
    furious: bool
    prone_to_fury: bool
    hurt_enough: bool
    attacks_all: bool
    loaded: int
    pistols: int
    kept_target: str | None
    plain_target: str | None
    opponents: tuple[Opponent, ...]


def situation(data: SolomonKaneData, state: CombatState, fighter_id: str) -> Situation:
    fighter = state.fighters[fighter_id]
    opponents = _opponents(data, state, fighter.side, not takes_part(fighter) and fighter.active)
    if state.ground and has(fighter, "a_cheval"):
        opponents = tuple(
            each._replace(too_near_to_charge=(state.distance(fighter_id, each.id) or 0) < data.map.charge)
            for each in opponents
        )
    # A creature has no wounds to count: what it has lost of its Malignité stands for them.
    hurt = (
        fighter.gauges["blessures"] + fighter.sheet.get("malignite", 0) - fighter.gauges.get("malignite", 0)
    )
    return Situation(
        is_surprised(fighter),
        "desarme" in fighter.conditions,
        has(fighter, "a_cheval"),
        state.round == 1,
        "furie" in fighter.conditions,
        has(fighter, "furie"),
        hurt >= data.blessures.for_furie,
        attacks_all(fighter),
        fighter.gauges.get("pistolets", 0),
        fighter.sheet["pistolets"],
        *usual_aim(state, fighter, [other.id for other in opponents]),
        opponents,
    )


@once_a_state
def _opponents(data: SolomonKaneData, state: CombatState, side: str, lurks: bool) -> tuple[Opponent, ...]:
    """Somebody who `lurks` counts himself with those whom all can see."""
    sides = [each.side for each in in_view(state)] + [side] * lurks
    return tuple(
        Opponent(
            other.id,
            not ("desarme" in other.conditions or is_creature(other) or has(other, "mastodonte")),
            len(sides) - sides.count(other.side) > data.numbers.de_front,
            False,
        )
        for other in state.against(side)
    )


def menu(data: SolomonKaneData, actions: Actions, now: Situation) -> Menu:
    def option(action: str, fields: tuple[Field, ...] = (), **bars: bool) -> Option:
        """Each keyword is a reason to bar it, and the first that holds is given."""
        bars = {"surpris": now.surprised and action != "attendre"} | bars
        if reason := next((key for key, holds in bars.items() if holds), None):
            return Option(actions[action], barred=t(f"barred.{reason}"))
        return Option(actions[action], fields)

    def aimed(action: str, choices: list[Choice], default: str | None, **bars: bool) -> Option:
        found = option(action, (), **bars)
        return (
            found
            if found.barred
            else aimed_option(found.action, choices, default, MODIFIER, nobody=t("barred.nobody"))
        )

    anybody = [Choice(each.id) for each in now.opponents]
    armed = [Choice(each.id, barred=None if each.armed else t("barred.unarmed")) for each in now.opponents]
    no_run_up = t("barred.no_run_up", metres=data.map.charge)
    far_enough = [
        Choice(each.id, barred=no_run_up if each.too_near_to_charge else None) for each in now.opponents
    ]
    too_few = t("barred.too_few", others=data.numbers.de_front)
    surrounded = [
        Choice(each.id, barred=None if each.can_be_surrounded else too_few) for each in now.opponents
    ]
    duration = Field(
        "assauts", "number", t("field.assauts"), data.incanter, minimum=1, maximum=20, gm_only=True
    )
    kept, plain = now.kept_target, now.plain_target
    attack = aimed("attaque", anybody, plain if now.attacks_all else kept)
    if not attack.barred and any(each.can_be_surrounded for each in now.opponents):
        attack = attack._replace(fields=(*attack.fields, _FROM_BEHIND))
    options = (
        attack._replace(note=t("note.attacks_all")) if now.attacks_all else attack,
        aimed("charger", far_enough, kept, on_foot=not now.rider, too_late=not now.first_assaut),
        aimed("a_revers", surrounded, kept),
        aimed(
            "furie",
            anybody,
            plain,
            furious=now.furious,
            no_fury=not now.prone_to_fury,
            unhurt=not now.hurt_enough,
        ),
        aimed("tir", anybody, kept, empty=now.loaded < 1),
        aimed("deux_pistolets", anybody, kept, two_pistols=now.loaded < 2),
        option("recharger", nothing_to_load=now.loaded >= now.pistols),
        option("defense_totale"),
        aimed("desarmer", armed, kept),
        option("ramasser", nothing_dropped=not now.disarmed),
        option("incanter", (duration,)),
        option("attendre"),
        option("fuir"),
        option("se_rendre"),
    )
    return Menu(options, _plain_answer(now))


def _plain_answer(now: Situation) -> Answer:
    if now.surprised:
        return Answer("attendre")
    if now.disarmed:
        return Answer("ramasser")
    return Answer("attaque", {"target": now.plain_target}) if now.plain_target else Answer("attendre")
