"""What a fighter may declare, and why not."""

from estoc.combat import (
    MODIFIER,
    aim,
    aimed_option,
    engaged_with,
    has_room_behind,
    once_a_state,
    open_targets,
    target_field,
)
from estoc.engine import Action, Answer, Choice, Field, Menu, Option, Record, Text
from estoc.rulesets.gant_epee import arms
from estoc.rulesets.gant_epee.data import BARE_HANDS, OPENINGS, GantEpeeData, Manoeuvre, Opening
from estoc.rulesets.gant_epee.stance import Bind, Bretteur, CombatState, t, weapon_name

SHIELD = Field("bouclier", "flag", t("stat.bouclier"), default=False, hint=t("field.bouclier.hint"))
AIM = (
    Field("sr", "number", t("field.sr"), minimum=0, maximum=99, gm_only=True),
    Field("distance", "decimal", t("field.distance"), minimum=0, gm_only=True),
    Field("ordre", "number", t("field.ordre"), minimum=1, maximum=200, gm_only=True),
    MODIFIER,
)


class Opponent(Record):
    id: str
    weapon: str
    openings: tuple[Opening, ...] = ()
    """Those that hold against him."""


class Situation(Record):
    """All that a menu rests on. It seldom changes from one round to the next, so menus are cached by it."""

    weapons: tuple[str, ...]
    spare: tuple[str, ...]
    loaded: tuple[str, ...]
    marksman: bool
    """The weapon that his sheet lists first is ranged, and loaded."""
    owns_ranged: bool
    unloaded: bool
    disarmed: bool
    shield: bool
    bottes: tuple[str, ...]
    spent: tuple[str, ...]
    stunned: bool
    engaged: bool
    room: bool
    bind: Bind | None
    kept_target: str | None
    plain_target: str | None
    opponents: tuple[Opponent, ...]
    close: tuple[str, ...]
    """Left empty where all the weapons are of one length, since it then bars nothing."""


def situation(data: GantEpeeData, state: CombatState, fighter_id: str) -> Situation:
    fighter = state.fighters[fighter_id]
    stance = fighter.stance
    ids, lengths, opponents = _opponents(data, state, fighter.side)
    if data.needs_openings:
        opponents = tuple(
            [each._replace(openings=_openings(fighter, state.fighters[each.id])) for each in opponents]
        )
    engaged = engaged_with(state, fighter)
    kept, plain = aim(state, fighter, ids, engaged=engaged)
    kit = arms.kit(data, fighter)
    return Situation(
        kit.both_hands,
        kit.spare,
        kit.loaded,
        0 in kit.ready,
        bool(kit.loaded or stance.unloaded),
        bool(stance.unloaded),
        bool(stance.dropped),
        fighter.sheet["bouclier"],
        fighter.sheet["bottes"],
        stance.spent,
        "sonne" in fighter.conditions,
        bool(engaged),
        _has_room(data, state, fighter, engaged) or stance.free_exit is not None,
        stance.bind,
        plain if len(engaged) == 1 else kept,
        plain,
        opponents,
        ()
        if lengths <= {arms.length(data, kit.both_hands[:1])}
        else tuple([each for each in stance.close if each in ids]),
    )


@once_a_state
def _opponents(
    data: GantEpeeData, state: CombatState, side: str
) -> tuple[list[str], set[int], tuple[Opponent, ...]]:
    """With their ids, and the lengths of their weapons."""
    found = tuple([Opponent(other.id, arms.in_hand(data, other)[0]) for other in state.against(side)])
    return [each.id for each in found], {arms.length(data, (each.weapon,)) for each in found}, found


def _openings(fighter: Bretteur, other: Bretteur) -> tuple[Opening, ...]:
    holds: dict[Opening, bool] = {
        "stunned_opponent": "sonne" in other.conditions,
        "disarmed_opponent": bool(other.stance.dropped),
        "hindered_opponent": any(each.modifier < 0 for each in other.made_up),
        "wounded": fighter.gauges["pv"] < fighter.sheet["pv"],
        "advantage": any(value > 0 for _, value in fighter.stance.bonuses),
    }
    return tuple([opening for opening in holds if holds[opening]])


def _has_room(data: GantEpeeData, state: CombatState, fighter: Bretteur, engaged: tuple[str, ...]) -> bool:
    """G16: two paces behind him, by the GM's word and, on a map, by the ground."""
    boxed_in = state.ground and engaged and not has_room_behind(state, fighter, data.two_paces)
    return bool(state.options["place_pour_rompre"]) and not boxed_in


def menu(data: GantEpeeData, actions: dict[str, Action], now: Situation) -> Menu:
    known = data.manoeuvres | {botte: data.bottes[botte] for botte in now.bottes}
    options = [_melee_option(data, actions[key], manoeuvre, now) for key, manoeuvre in known.items()]
    options += _shooting_options(data, actions, now)
    if now.spare:
        spare = tuple(Choice(weapon, weapon_name(data, weapon)) for weapon in now.spare)
        weapon = Field("arme", "choice", t("field.arme"), required=True, choices=spare)
        options.append(
            Option(actions["changer_d_arme"], (weapon,), t("barred.sonne") if now.stunned else None)
        )
    options.append(Option(actions["attendre"], barred=_busy(now) if now.opponents else None))
    options.append(Option(actions["se_rendre"]))
    return Menu(tuple(options), _plain_answer(options, now))


def _plain_answer(options: list[Option], now: Situation) -> Answer:
    legal = {option.action.id: option for option in options if option.barred is None}
    for action in ("tir" if now.marksman else "attaque", "attaque", "esquive", *legal):
        if action in legal:
            if not (targets := open_targets(legal[action])):
                return Answer(action)
            return Answer(action, {"target": now.plain_target if now.plain_target in targets else targets[0]})
    raise AssertionError("surrender is always legal")


def _melee_option(data: GantEpeeData, action: Action, manoeuvre: Manoeuvre, now: Situation) -> Option:
    if barred := _barred_to_him(data, action.id, manoeuvre, now):
        return Option(action, barred=barred)
    choices = [
        Choice(
            each.id,
            barred=_barred_against(data, manoeuvre, now, each)
            or _cannot_begin(action.id, manoeuvre, now, each),
        )
        for each in now.opponents
    ]
    fields = (SHIELD, MODIFIER) if manoeuvre.shield and now.shield else (MODIFIER,)
    option = aimed_option(action, choices, now.kept_target, *fields)
    if now.bind and now.bind.action == action.id and not option.barred:
        return option._replace(note=t("note.step", step=now.bind.won + 1, steps=len(manoeuvre.steps)))
    return option


def _barred_to_him(data: GantEpeeData, action: str, manoeuvre: Manoeuvre, now: Situation) -> Text | None:
    needs = manoeuvre.requires
    if not now.opponents:
        return t("barred.nobody")
    if now.stunned and action not in data.choc.when_sonne:
        return t("barred.sonne")
    if "two_weapons" in needs and len(now.weapons) < 2:
        return t("barred.two_weapons")
    if "two_weapons" in needs and arms.length(data, now.weapons) == arms.LENGTH["long"]:
        return t("barred.long_weapon")
    if "dropped_weapon" in needs and not now.disarmed:
        return t("barred.nothing_dropped")
    if "room" in needs and not now.room:
        return t("barred.room")
    return None


def _barred_against(data: GantEpeeData, manoeuvre: Manoeuvre, now: Situation, other: Opponent) -> Text | None:
    needs = manoeuvre.requires
    own, his = arms.length(data, now.weapons[:1]), arms.length(data, (other.weapon,))
    close = other.id in now.close or own == his
    if "fencing" in needs and not own == his == arms.LENGTH["medium"]:
        return t("barred.fencing")
    if own < his and not (close or manoeuvre.from_distance or now.stunned):
        return t("barred.distance")
    if "close" in needs and not close:
        return t("barred.not_close")
    if "armed_opponent" in needs and other.weapon == BARE_HANDS:
        return t("barred.bare_hands")
    return None


def _cannot_begin(action: str, manoeuvre: Manoeuvre, now: Situation, other: Opponent) -> Text | None:
    if now.bind and (now.bind.action, now.bind.target) == (action, other.id):
        return None
    if action in now.spent:
        return t("barred.spent")
    unmet = (need for need in manoeuvre.requires if need in OPENINGS and need not in other.openings)
    return next((t(f"barred.{need}") for need in unmet), None)


def _shooting_options(data: GantEpeeData, actions: dict[str, Action], now: Situation) -> list[Option]:
    if not now.owns_ranged:
        return [
            Option(actions[key], barred=t("barred.no_ranged")) for key in ("tir", "pistolero", "recharger")
        ]
    cannot_aim = _busy(now) or (None if now.opponents else t("barred.nobody"))
    pistols = sum(data.armes[weapon].one_handed for weapon in now.loaded)
    target = target_field([Choice(each.id) for each in now.opponents], now.kept_target)
    weapons = tuple(Choice(weapon, weapon_name(data, weapon)) for weapon in dict.fromkeys(now.loaded))
    weapon = Field("arme", "choice", t("field.arme"), now.loaded[0] if now.loaded else None, choices=weapons)
    return [
        Option(
            actions["tir"], (target, weapon, *AIM), cannot_aim or (None if now.loaded else t("barred.empty"))
        ),
        Option(
            actions["pistolero"], (target, *AIM), cannot_aim or (None if pistols > 1 else t("barred.pistols"))
        ),
        Option(actions["recharger"], (), _busy(now) or (None if now.unloaded else t("barred.loaded"))),
    ]


def _busy(now: Situation) -> Text | None:
    return t("barred.sonne") if now.stunned else t("barred.engaged") if now.engaged else None
