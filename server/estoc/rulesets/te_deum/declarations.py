"""What a fighter may declare, and why not."""

from collections.abc import Mapping, Sequence
from functools import partial

from estoc.combat import COVER, MODIFIER, aim, aimed_option, engaged_with, in_sight, open_targets
from estoc.engine import Action, Answer, Choice, Field, Intent, Menu, Option, Record, Text, Values
from estoc.rulesets.te_deum import reach, shooting
from estoc.rulesets.te_deum.data import LIMBS, TeDeumData
from estoc.rulesets.te_deum.shooting import Sight
from estoc.rulesets.te_deum.stance import CombatState, Soldier, t, weapon_name

_KINDS: dict[str, tuple[str, Intent]] = {
    "escrime": ("attack", "attack"),
    "attaque": ("attack", "attack"),
    "approcher": ("attack", "prepare"),
    "parade": ("defence", "defend"),
    "esquive": ("defence", "defend"),
    "tir": ("shooting", "attack"),
    "viser": ("shooting", "prepare"),
    "recharger": ("shooting", "prepare"),
    "changer_d_arme": ("other", "prepare"),
    "attendre": ("other", "wait"),
    "fuir": ("other", "flee"),
    "se_rendre": ("other", "yield"),
}
ACTIONS = {
    key: Action(
        key,
        t(f"action.{key}"),
        t(f"action.{key}.hint"),
        t(f"group.{group}"),
        intent,
        "shot" if key == "tir" else None,
    )
    for key, (group, intent) in _KINDS.items()
}

_DISTANCE = Field("distance", "decimal", t("field.distance"), minimum=0, gm_only=True)
_FLAGS = [Field(key, "flag", t(f"field.{key}"), gm_only=True) for key in ("bout_portant", *shooting.HARDER)]
GM_WORD = (_DISTANCE, *_FLAGS)


class Opponent(Record):
    id: str
    behind_a_pike: bool
    levels_lost: int
    sight: Sight | None
    behind_a_wall: bool


class Situation(Record):
    """All that a menu rests on. It seldom changes from one slot to the next, so menus are cached by it."""

    weapon: str
    spare: tuple[str, ...]
    useless: tuple[str, ...]
    """Of his melee weapons: too long for the place, or a pike when he is pressed."""
    cramped: bool
    ready: tuple[str, ...]
    unloaded: tuple[str, ...]
    reloadable: tuple[str, ...]
    """T9: reloading a firearm or a crossbow counts once a turn."""
    engaged: bool
    word: tuple[tuple[str, float], ...]
    """What the GM has laid down about his shots."""
    kept_target: str | None
    plain_target: str | None
    opponents: tuple[Opponent, ...]


def situation(data: TeDeumData, state: CombatState, fighter_id: str) -> Situation:
    fighter = state.fighters[fighter_id]
    stance, ready, carried = fighter.stance, shooting.ready(data, fighter), reach.carried(data, fighter)
    engaged, unloaded = engaged_with(state, fighter), tuple(dict.fromkeys(stance.unloaded))
    opponents = [
        Opponent(
            other.id,
            reach.dodges_to_close(data, state, fighter, other) > 0,
            reach.levels_lost(data, state, fighter, other),
            shooting.sight(data, state, fighter, other.id, engaged) if ready else None,
            bool(ready and state.map) and not in_sight(state, fighter_id, other.id),
        )
        for other in state.against(fighter.side)
    ]
    useless = [
        weapon
        for weapon in carried
        if data.sizes[weapon] in reach.LONG
        and (
            reach.cramped(data, state, fighter, weapon)
            or (reach.is_pike(data, weapon) and reach.pressed(data, state, fighter))
        )
    ]
    return Situation(
        stance.weapon,
        tuple([weapon for weapon in carried if weapon != stance.weapon]),
        tuple(useless),
        reach.cramped(data, state, fighter, stance.weapon),
        ready,
        unloaded,
        tuple([each for each in unloaded if not stance.reloading or data.missile(each).reload == "action"]),
        bool(engaged),
        _standing_word(fighter) if fighter.circumstances else (),
        *aim(state, fighter, [opponent.id for opponent in opponents], engaged=engaged),
        tuple(opponents),
    )


def menu(data: TeDeumData, now: Situation) -> Menu:
    better = next((weapon for weapon in now.spare if weapon not in now.useless), now.spare[0])
    options = {
        "escrime": _blow(data, now, "escrime"),
        "attaque": _blow(data, now, "attaque"),
        "approcher": _aimed(
            "approcher", now, [None if foe.behind_a_pike else t("barred.no_pike") for foe in now.opponents]
        ),
        "parade": Option(ACTIONS["parade"], (MODIFIER,)),
        "esquive": Option(ACTIONS["esquive"], (MODIFIER,)),
        "tir": _shot(data, now),
        "viser": Option(ACTIONS["viser"], barred=None if now.ready else _nothing_to_shoot(now)),
        "recharger": _reload(data, now),
        "changer_d_arme": Option(ACTIONS["changer_d_arme"], (_weapon(data, now.spare, better),)),
        **{key: Option(ACTIONS[key]) for key in ("attendre", "fuir", "se_rendre")},
    }
    return Menu(tuple(options.values()), _plain_answer(data, now, options, better))


def _reload(data: TeDeumData, now: Situation) -> Option:
    if not now.unloaded:
        return Option(ACTIONS["recharger"], barred=t("barred.loaded"))
    weapons = now.reloadable or now.unloaded
    barred = None if now.reloadable else t("barred.reloading")
    return Option(ACTIONS["recharger"], (_weapon(data, weapons, weapons[0]),), barred, tolerated=True)


def other_weapon(data: TeDeumData, shots: Mapping[str, Answer], state: CombatState, who: str) -> Menu | None:
    """The weapons that can make his shot, if the one that he named cannot."""
    params, ready = shots[who].params, shooting.ready(data, state.fighters[who])
    seen = shooting.ruled(shooting.sight(data, state, state.fighters[who], params["target"]), params)
    able = [weapon for weapon in ready if shooting.no_shot(data, weapon, seen) is None]
    if not able or params.get("arme", able[0]) in able:
        return None
    why = shooting.no_shot(data, params["arme"], seen)
    shoot = Option(ACTIONS["tir"], (_weapon(data, able, able[0]),), note=why)
    return Menu((shoot, Option(ACTIONS["attendre"])), Answer("tir", {"arme": able[0]}))


def _plain_answer(data: TeDeumData, now: Situation, options: Mapping[str, Option], better: str) -> Answer:
    """Shoot until the melee begins, take up a weapon that can fight, get past a pike, and fence or attack."""

    def open_against_him(action: str) -> bool:
        return now.plain_target in open_targets(options[action])

    if now.plain_target is None:
        return Answer("attendre")
    at_him, bare_handed = {"target": now.plain_target}, now.weapon in LIMBS
    if (bare_handed or not now.engaged) and open_against_him("tir"):
        seen = _sights(now)[now.plain_target]
        if data.armes[shooting.weapon_for(data, now.ready, seen, {})].size is None:
            return Answer("tir", at_him)
    if now.cramped or ((bare_handed or now.weapon in now.useless) and better not in LIMBS):
        return Answer("changer_d_arme", {"arme": better})
    if bare_handed and now.unloaded and not now.engaged:
        return Answer("recharger", {"arme": now.reloadable[0]}) if now.reloadable else Answer("attendre")
    if data.melee.fences_by_default and open_against_him("escrime"):
        return Answer("escrime", at_him)
    return Answer("attaque" if open_against_him("attaque") else "approcher", at_him)


def _blow(data: TeDeumData, now: Situation, action: str) -> Option:
    name = weapon_name(data, now.weapon)
    if action == "escrime" and data.armes[now.weapon].skill != "escrime":
        return Option(ACTIONS[action], barred=t("barred.fencing"))
    if now.cramped:
        return Option(ACTIONS[action], barred=t("barred.narrow", weapon=name))
    option = _aimed(action, now, [t("barred.pike") if foe.behind_a_pike else None for foe in now.opponents])
    lost = {foe.levels_lost for foe in now.opponents if not foe.behind_a_pike}
    if now.weapon in now.useless:
        return option._replace(note=t("note.fists"))
    if len(lost) == 1 and (levels := lost.pop()):
        return option._replace(note=t("note.levels", levels=levels))
    return option


def _shot(data: TeDeumData, now: Situation) -> Option:
    if not now.ready:
        return Option(ACTIONS["tir"], barred=_nothing_to_shoot(now))
    if not now.opponents:
        return Option(ACTIONS["tir"], barred=t("barred.nobody"))
    # A row a target, a column a weapon: why there is no such shot.
    table = [[shooting.no_shot(data, weapon, seen) for weapon in now.ready] for seen in _sights(now).values()]
    weapons = tuple(
        Choice(weapon, weapon_name(data, weapon), column[0] if all(column) else None)
        for weapon, column in zip(now.ready, zip(*table, strict=True), strict=True)
    )
    weapon = Field("arme", "choice", t("field.arme"), choices=weapons, hint=t("field.arme.hint"))
    reasons = [row[0] if all(row) else None for row in table]
    rows = zip(now.opponents, _sights(now).values(), reasons, strict=True)
    sights = [seen for foe, seen, why in rows if not (why or foe.behind_a_wall)]
    distance = _DISTANCE._replace(maximum=_longest_shot(data, now.ready, sights))
    option = _aimed("tir", now, reasons, weapon, distance, *_FLAGS)
    return option if option.barred else option._replace(veto=partial(_veto, data, now))


def _longest_shot(data: TeDeumData, weapons: Sequence[str], sights: Sequence[Sight]) -> float:
    """In paces, with any of these weapons at any of these targets."""
    possible = (
        paces
        for weapon in weapons
        for paces in data.missile(weapon).ranges
        if any(
            not shooting.no_shot(data, weapon, shooting.ruled(seen, {"distance": paces})) for seen in sights
        )
    )
    return max(possible, default=0)


def _veto(data: TeDeumData, now: Situation, params: Values) -> Text | None:
    """The GM's own parameters may rule out a shot that the menu left open."""
    if not any(field.id in params for field in (*GM_WORD, COVER)):
        return None
    seen = _sights(now, params)[params["target"]]
    return shooting.no_shot(data, shooting.weapon_for(data, now.ready, seen, params), seen)


def _sights(now: Situation, params: Values | None = None) -> dict[str, Sight]:
    word = {**dict(now.word), **(params or {})}
    return {foe.id: shooting.ruled(foe.sight, word) for foe in now.opponents if foe.sight}


def _aimed(action: str, now: Situation, reasons: Sequence[Text | None], *fields: Field) -> Option:
    """An action on one opponent. `reasons` says why not, for each."""
    choices = [Choice(foe.id, barred=why) for foe, why in zip(now.opponents, reasons, strict=True)]
    return aimed_option(
        ACTIONS[action], choices, now.kept_target, *fields, MODIFIER, nobody=t("barred.nobody")
    )


def _weapon(data: TeDeumData, weapons: Sequence[str], default: str) -> Field:
    choices = tuple(Choice(weapon, weapon_name(data, weapon)) for weapon in weapons)
    return Field("arme", "choice", t("field.arme"), default, choices=choices)


def _nothing_to_shoot(now: Situation) -> Text:
    return t("barred.empty" if now.unloaded else "barred.no_ranged")


def _standing_word(fighter: Soldier) -> tuple[tuple[str, float], ...]:
    """Circumstances are free-form: keep those that are of their field's type."""
    given = [(field, fighter.circumstances.get(field.id)) for field in (*GM_WORD, COVER)]
    return tuple(
        (field.id, value)
        for field, value in given
        if isinstance(value, int | float)
        and isinstance(value, bool) == (field.kind == "flag")
        and field.minimum <= value <= field.maximum
    )
