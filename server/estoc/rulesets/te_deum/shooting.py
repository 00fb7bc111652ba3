"""Ranges, shots and reloading (T6 to T9)."""

from collections.abc import Sequence
from functools import lru_cache

from estoc.combat import COVER, engaged_with, has_cover, paces_between, reaches
from estoc.engine import Event, Harm, Record, Script, Secret, Text, Values, Who
from estoc.rulesets.te_deum import rolls
from estoc.rulesets.te_deum.data import DIFFICULTIES, Difficulty, TeDeumData
from estoc.rulesets.te_deum.stance import AIMING, Combat, CombatState, Soldier, t, weapon_name, without

BANDS = ("point_blank", "short", "medium", "long", "extreme")
HARDER = ("petite", "mouvante")


class Sight(Record):
    """A target as the shooter has him. `paces` is None at point-blank; `steps` move the threshold."""

    paces: float | None
    steps: int
    harder: tuple[str, ...] = ()
    """Of `HARDER` and cover, those that apply. They are not counted in `steps`."""


class Shot(Record):
    band: str
    difficulty: Difficulty


def sight(
    data: TeDeumData, state: CombatState, shooter: Soldier, target: str, engaged: Sequence[str] | None = None
) -> Sight:
    """T7, T8: what the fight itself says of a shot, before the GM's word. Give `engaged` if it is at hand."""
    steps = -1 if AIMING in shooter.conditions else 0
    harder: tuple[str, ...] = ("mouvante",) if state.fighters[target].ran else ()
    if state.map and has_cover(state, shooter.id, target):
        harder += (COVER.id,)
    if target in (engaged_with(state, shooter) if engaged is None else engaged):
        return Sight(None, steps, harder)
    placed = shooter.at or shooter.place
    paces = paces_between(state, shooter.id, target, state.options["pas_en_metres"]) if placed else None
    # Rounded, so that a token set on a band's last pace is within it.
    return Sight(data.tir.distance if paces is None else round(paces, 2), steps, harder)


def ruled(seen: Sight, word: Values) -> Sight:
    """The same, with the GM's parameters."""
    touching = seen.paces is None or word.get("bout_portant")
    harder = tuple([key for key in (*HARDER, COVER.id) if word.get(key, key in seen.harder)])
    return Sight(None if touching else word.get("distance", seen.paces), seen.steps, harder)


def shot(data: TeDeumData, weapon: str, seen: Sight) -> Shot | Text:
    """T6, T8: the band and the threshold, or why there is no shot."""
    missile, paces = data.missile(weapon), seen.paces
    if paces is None:
        if not missile.point_blank:
            return t("barred.point_blank", weapon=weapon_name(data, weapon))
        band = 0
    elif paces > missile.ranges[-1]:
        return t("barred.range", weapon=weapon_name(data, weapon), paces=paces, limit=missile.ranges[-1])
    else:
        band = 1 + sum([paces > last for last in missile.ranges])
    step = band + seen.steps + sum([data.map.cover if key == COVER.id else 1 for key in seen.harder])
    if step >= len(DIFFICULTIES):
        return t("barred.hopeless")
    return Shot(BANDS[band], DIFFICULTIES[max(0, step)])


def no_shot(data: TeDeumData, weapon: str, seen: Sight) -> Text | None:
    found = shot(data, weapon, seen)
    return None if isinstance(found, Shot) else found


def ready(data: TeDeumData, fighter: Soldier) -> tuple[str, ...]:
    """What he can shoot or throw now. Blades come last, since a thrown one is gone."""
    return _missiles(data, fighter.sheet["armes"], fighter.stance.thrown + fighter.stance.unloaded)


@lru_cache(maxsize=1024)
def _missiles(data: TeDeumData, weapons: tuple[str, ...], spent: tuple[str, ...]) -> tuple[str, ...]:
    missiles = [weapon for weapon in dict.fromkeys(without(weapons, spent)) if data.armes[weapon].tir]
    return tuple(sorted(missiles, key=lambda weapon: data.armes[weapon].size is not None))


def weapon_for(data: TeDeumData, weapons: tuple[str, ...], seen: Sight, params: Values) -> str:
    """The weapon that he named, else the first that can make the shot."""
    able = (weapon for weapon in weapons if no_shot(data, weapon, seen) is None)
    return str(params.get("arme") or next(able, weapons[0]))


def shoot(data: TeDeumData, fight: Combat, who: str, params: Values) -> Script[list[Harm]]:
    """A shot allows no defence."""
    target, action = params["target"], t("action.tir")
    seen = ruled(sight(data, fight.state, fight[who], target), params)
    weapon = weapon_for(data, ready(data, fight[who]), seen, params)
    taken, missile = shot(data, weapon, seen), data.missile(weapon)
    if not isinstance(taken, Shot):
        text = t("event.no_shot", fighter=Who(who), reason=taken)
        fight.emit(Event("action", text, actor=who, target=target, action=action))
        return []
    goal, modifier = data.seuils[taken.difficulty], params.get("modifier", 0)
    roll = rolls.skill_test(
        data, fight.state, who, "tir", missile.skill, modifier=modifier, opponent=target, goal=goal
    )
    hit, rolled = yield from fight.test([roll], reaches)
    harms, outcome = [], t("line.shot_misses")
    if hit:
        damage = missile.damage or data.armes[weapon].damage
        harm, damage_rolled, outcome = yield from rolls.wound(fight, who, target, damage)
        harms, rolled = [harm], rolled + damage_rolled
    key = "event.throw" if missile.reload == "thrown" else "event.shot"
    text = t(key, shooter=Who(who), target=Who(target), weapon=weapon_name(data, weapon, fight[who]))
    lines = (_why_that_threshold(fight[who], seen, taken), outcome)
    fight.emit(Event("exchange", text, lines, rolled, who, target, action, tuple(harms)))
    stance = fight[who].stance
    if missile.reload == "thrown":
        fight.update_stance(who, thrown=(*stance.thrown, weapon))
    else:
        fight.update_stance(who, unloaded=(*stance.unloaded, weapon))
    return harms


def reload_turns(data: TeDeumData, fighter: Soldier, weapon: str) -> int:
    return max(1, data.tir.reload_turns - int(fighter.sheet[data.missile(weapon).skill]))


def reload(data: TeDeumData, fight: Combat, who: str, weapon: str) -> None:
    """T9: a bow or a sling is ready at once. For the others, this turn will count at its end."""
    if data.missile(weapon).reload == "action":
        _loaded(data, fight, who, weapon)
    else:
        fight.update_stance(who, reloading=weapon)


def count_the_turn(data: TeDeumData, fight: Combat, who: str) -> None:
    stance = fight[who].stance
    if (weapon := stance.reloading) is None:
        return
    spent = (*stance.turns_spent, weapon)
    fight.update_stance(who, reloading=None, turns_spent=spent)
    done, needed = spent.count(weapon), reload_turns(data, fight[who], weapon)
    if done >= needed:
        _loaded(data, fight, who, weapon)
    else:
        name = weapon_name(data, weapon, fight[who])
        text = t(
            "event.reloading",
            fighter=Who(who),
            weapon=name,
            done=done,
            needed=Secret(who, needed, health=False),
        )
        fight.emit(Event("action", text, actor=who, action=t("action.recharger")))


def _loaded(data: TeDeumData, fight: Combat, who: str, weapon: str) -> None:
    stance = fight[who].stance
    spent = tuple([each for each in stance.turns_spent if each != weapon])
    fight.update_stance(who, unloaded=without(stance.unloaded, (weapon,)), turns_spent=spent)
    text = t("event.reloaded", fighter=Who(who), weapon=weapon_name(data, weapon, fight[who]))
    fight.emit(Event("action", text, actor=who, action=t("action.recharger")))


def _why_that_threshold(shooter: Soldier, seen: Sight, taken: Shot) -> Text:
    causes = [t(f"band.{taken.band}", paces=seen.paces or 0)]
    if AIMING in shooter.conditions:
        causes.append(t("cause.aimed"))
    causes += [t(f"cause.{key}") for key in seen.harder]
    return t("line.threshold", causes=tuple(causes), difficulty=t(f"seuil.{taken.difficulty}"))
