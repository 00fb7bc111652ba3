"""What a fighter may do at his rank, and why not."""

from collections.abc import Sequence
from functools import lru_cache

from estoc.combat import MODIFIER, aim, aimed_option, takes_part, unseen_by
from estoc.engine import Answer, Choice, Field, Menu, Option, Record, Text, Values, signed
from estoc.rulesets.flamberge.actions import ACTIONS, AIMS, PRECISE, THREATS, option
from estoc.rulesets.flamberge.data import FISTS, POMMEL, FlambergeData
from estoc.rulesets.flamberge.stance import (
    EXPOSED,
    HESITANT,
    IMMOBILISED,
    PRONE,
    CombatState,
    Duellist,
    armoured,
    t,
    too_large,
    usable,
    weapon_name,
)

_TOTAL = Field("totale", "flag", t("action.attaque_totale"), False, hint=t("action.attaque_totale.hint"))
_ENERGY = Field("energie", "flag", t("field.energie"), False, hint=t("field.energie.hint"))
_NO_ENERGY = _ENERGY._replace(hint=t("field.energie.bare"), gm_only=True)
"""F9: kept for bare hands, out of players' sight, so that asking for it is refused with the reason."""
_ALERT = t("barred.alert")
_IMMOBILISED = Menu((option("sortir"), option("renoncer"), option("se_rendre")), Answer("sortir"))


class Opponent(Record):
    id: str
    no_surprise: Text | None
    armed: bool
    armoured: bool
    no_threat: Text | None


class Situation(Record):
    """All that a menu rests on. It seldom changes from one turn to the next, so menus are cached by it."""

    weapons: tuple[str, ...]
    oversized: tuple[str, ...]
    cramped: str | None
    """The weapon in his hand, if it is too large for the place."""
    dropped: bool
    immobilised: bool
    no_attack: Text | None
    committed: bool
    delayed: bool
    later: tuple[str, ...]
    kept_target: str | None
    plain_target: str | None
    opponents: tuple[Opponent, ...]


def attitudes(data: FlambergeData) -> Menu:
    options = [
        option(key, note=t("note.attitude", attaque=signed(each.attaque), parade=signed(each.parade)))
        for key, each in data.attitudes.items()
    ]
    return Menu(tuple(options), Answer("normale"))


def situation(data: FlambergeData, state: CombatState, fighter_id: str) -> Situation:
    fighter = state.fighters[fighter_id]
    stance, turn = fighter.stance, fighter.stance.turn
    ids, opponents = _opponents(state, fighter)
    return Situation(
        usable(data, state, fighter),
        tuple([key for key in dict.fromkeys(fighter.sheet["armes"]) if too_large(data, state, fighter, key)]),
        stance.weapon if too_large(data, state, fighter, stance.weapon) else None,
        bool(stance.dropped),
        IMMOBILISED in fighter.conditions,
        no_attack(fighter),
        turn.attacked or turn.parried or EXPOSED in fighter.conditions,
        turn.delayed,
        tuple([key for key in state.board.waiting if key != fighter_id and takes_part(state.fighters[key])]),
        *aim(state, fighter, ids),
        opponents,
    )


def _opponents(state: CombatState, fighter: Duellist) -> tuple[list[str], tuple[Opponent, ...]]:
    foes = state.against(fighter.side)
    return [foe.id for foe in foes], tuple(
        [
            Opponent(
                foe.id,
                _no_surprise(state, fighter, foe),
                foe.stance.weapon != FISTS,
                armoured(foe),
                _no_threat(fighter, foe),
            )
            for foe in foes
        ]
    )


def no_attack(fighter: Duellist) -> Text | None:
    """F4, F7, F9, F15."""
    for condition in (PRONE, HESITANT, IMMOBILISED):
        if condition in fighter.conditions:
            return t(f"barred.{condition}")
    return t("barred.dodged") if fighter.stance.turn.dodged else None


def menu(data: FlambergeData, now: Situation) -> Menu:
    if now.immobilised:
        return _IMMOBILISED
    options = (
        *[_attack(data, now, action) for action in AIMS if now.cramped or action != "coup_de_poing"],
        option("viser_un_objet", *([] if now.committed else [_TOTAL]), MODIFIER, barred=now.no_attack),
        *[_aimed(action, now, [foe.no_threat for foe in now.opponents], MODIFIER) for action in THREATS],
        *([_change(data, now)] if now.cramped else []),
        _delay(now),
        option("ramasser", barred=None if now.dropped else t("barred.nothing_dropped")),
        *[option(action) for action in ("attendre", "fuir", "se_rendre")],
    )
    return Menu(options, _plain_answer(now))


def _plain_answer(now: Situation) -> Answer:
    foe = next((foe for foe in now.opponents if foe.id == now.plain_target), None)
    if now.dropped and (now.no_attack or now.weapons == (FISTS,)):
        return Answer("ramasser")
    if foe is None or now.no_attack:
        return Answer("attendre")
    if now.weapons == (FISTS,):
        return Answer("coup_de_poing" if now.cramped else "attaque", {"target": foe.id})
    return Answer("attaque", {"target": foe.id, "energie": foe.armoured})


def _attack(data: FlambergeData, now: Situation, action: str) -> Option:
    if barred := _why_not(data, now, action):
        return option(action, barred=barred)
    reasons: list[Text | None] = [None] * len(now.opponents)
    if action == "coup_de_poing":
        return _aimed(action, now, reasons, *([] if now.committed else [_TOTAL]), MODIFIER)
    fields = [_weapon(data, now)]
    if action == "attaque_precise":
        fields.append(_blows("tete", "precis"))
    elif action == "attaque_surprise":
        fields.append(_blows("ordinaire", *PRECISE, "faire_tomber"))
        reasons = [foe.no_surprise for foe in now.opponents]
    elif action == "desarmer":
        reasons = [None if foe.armed else t("barred.unarmed") for foe in now.opponents]
    if action not in ("attaque", "attaque_totale") and not now.committed:
        fields.append(_TOTAL._replace(default=action == "attaque_surprise"))
    bare_handed = now.weapons == (FISTS,)
    aimed = _aimed(action, now, reasons, *fields, _NO_ENERGY if bare_handed else _ENERGY, MODIFIER)
    if aimed.barred:
        return aimed
    return aimed._replace(note=_room_note(data, now), veto=_no_energy if bare_handed else None)


def _why_not(data: FlambergeData, now: Situation, action: str) -> Text | None:
    if now.no_attack:
        return now.no_attack
    if now.cramped and now.weapons == (FISTS,) and action in ("attaque", "attaque_totale"):
        return t("barred.no_room", weapon=weapon_name(data, now.cramped))
    return t("barred.committed") if action == "attaque_totale" and now.committed else None


def _weapon(data: FlambergeData, now: Situation) -> Field:
    """F8: his fists never stand in for a weapon unless he names them."""
    choices = [Choice(key, weapon_name(data, key)) for key in now.weapons]
    choices += [Choice(key, weapon_name(data, key), t("barred.too_large")) for key in now.oversized]
    field = Field("arme", "choice", t("field.arme"), now.weapons[0], choices=tuple(choices))
    return field._replace(default=None, required=True) if now.cramped and now.weapons == (FISTS,) else field


def _room_note(data: FlambergeData, now: Situation) -> Text | None:
    if now.cramped:
        other = weapon_name(data, now.weapons[0])
        return t("note.instead", weapon=weapon_name(data, now.cramped), other=other)
    return t("note.too_large", weapon=weapon_name(data, now.oversized[0])) if now.oversized else None


def _no_energy(params: Values) -> Text | None:
    return t("barred.no_energy", field=_ENERGY.id) if params.get(_ENERGY.id) else None


def _change(data: FlambergeData, now: Situation) -> Option:
    shorter = [key for key in now.weapons if key not in (FISTS, POMMEL)] or [FISTS]
    choices = tuple(Choice(key, weapon_name(data, key)) for key in shorter)
    weapon = Field("arme", "choice", t("field.arme"), shorter[0], choices=choices)
    return option("changer_d_arme", weapon, barred=t("barred.no_shorter") if shorter == [FISTS] else None)


def _blows(*aims: str) -> Field:
    choices = tuple(Choice(key, t(f"coup.{key}")) for key in aims)
    return Field("coup", "choice", t("field.coup"), aims[0], choices=choices)


def _delay(now: Situation) -> Option:
    if now.delayed or not now.later:
        return option("retarder", barred=t("barred.delayed" if now.delayed else "barred.last"))
    after = Field("apres", "fighter", t("field.apres"), now.later[-1], choices=tuple(map(Choice, now.later)))
    return option("retarder", after, MODIFIER)


def _aimed(action: str, now: Situation, reasons: Sequence[Text | None], *fields: Field) -> Option:
    """An action on one opponent. `reasons` says why not, for each."""
    choices = _choices(now.opponents, tuple(reasons))
    return aimed_option(ACTIONS[action], choices, now.kept_target, *fields, nobody=t("barred.nobody"))


@lru_cache(maxsize=64)
def _choices(opponents: tuple[Opponent, ...], reasons: tuple[Text | None, ...]) -> tuple[Choice, ...]:
    """Most of a menu's options have the same."""
    return tuple([Choice(foe.id, barred=why) for foe, why in zip(opponents, reasons, strict=True)])


def _no_surprise(state: CombatState, fighter: Duellist, foe: Duellist) -> Text | None:
    """F11."""
    if foe.stance.alert or state.options["sur_leurs_gardes"]:
        return _ALERT
    return t("barred.in_sight") if state.ground and not unseen_by(state, fighter.id, foe.id) else None


def _no_threat(fighter: Duellist, foe: Duellist) -> Text | None:
    if foe.id in fighter.stance.turn.may_not_threaten:
        return t("barred.refused")
    return t("barred.threatened") if foe.stance.turn.threatened else None
