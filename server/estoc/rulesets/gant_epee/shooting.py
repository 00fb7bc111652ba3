"""The fusillade, which comes before the melee (G2 to G7)."""

from collections.abc import Mapping

from estoc.combat import has_cover, paces_between, target_is_gone
from estoc.engine import Answer, Event, Harm, Roll, Rolled, Score, Script, Term, Values, Who
from estoc.rulesets.gant_epee import arms, wounds
from estoc.rulesets.gant_epee.data import GantEpeeData
from estoc.rulesets.gant_epee.stance import Combat, action_name, t, weapon_name

SHOTS = ("tir", "pistolero")


def fusillade(data: GantEpeeData, fight: Combat, declared: Mapping[str, Answer]) -> Script[None]:
    def rank(shooter: str) -> tuple[int, int]:
        return declared[shooter].params.get("ordre", 999), -fight[shooter].sheet["perception"]

    for shooter in sorted([who for who, answer in declared.items() if answer.action in SHOTS], key=rank):
        if fight[shooter].active and not target_is_gone(fight, shooter, declared[shooter].params["target"]):
            harms = yield from shoot(data, fight, shooter, declared[shooter])
            yield from wounds.suffer(data, fight, harms)


def shoot(data: GantEpeeData, fight: Combat, shooter_id: str, answer: Answer) -> Script[list[Harm]]:
    """Roll one shot or two, and their damage. One harm a hit."""
    target, owned = answer.params["target"], fight[shooter_id].sheet["armes"]
    fired = _weapons_fired(data, fight, shooter_id, answer)
    aims = [_aim(data, fight, shooter_id, answer, owned[index]) for index in fired]
    margins, rolled = yield from fight.test(aims, _margins)
    rolls: list[Rolled] = list(rolled)
    lines = [t("line.cover", value=data.map.cover)] if _covered(fight, shooter_id, answer.params) else []
    harms = []
    for index, margin in zip(fired, margins, strict=True):
        weapon = data.armes[owned[index]]
        if margin == -1 and weapon.firearm:
            lines.append(t("line.long_feu"))
            continue
        if weapon.reload:
            fight.update_stance(shooter_id, unloaded=(*fight[shooter_id].stance.unloaded, index))
        if margin < 0:
            lines.append(t("line.miss"))
            continue
        dice, terms = arms.damage_parts(data, fight[shooter_id], owned[index])
        blow = Roll(shooter_id, "degats", t("roll.degats"), dice, terms, target)
        damage, rolled = yield from fight.test([blow], _damage)
        rolls += rolled
        lines.append(t("line.damage", fighter=Who(target), damage=damage))
        harms.append(Harm(shooter_id, target, damage))
    weapons = tuple(weapon_name(data, owned[index], fight[shooter_id], index) for index in fired)
    text = t("event.shot", shooter=Who(shooter_id), target=Who(target), weapons=weapons)
    action = action_name(data, answer.action)
    fight.emit(Event("exchange", text, tuple(lines), tuple(rolls), shooter_id, target, action, tuple(harms)))
    return harms


def reload(data: GantEpeeData, fight: Combat, fighter_id: str) -> None:
    """G5: one unengaged round's work on the weapon that was emptied first."""
    fighter = fight[fighter_id]
    first, *others = fighter.stance.unloaded
    weapon = fighter.sheet["armes"][first]
    done, needed = fighter.stance.reloading + 1, data.armes[weapon].reload
    if done >= needed:
        fight.update_stance(fighter_id, unloaded=tuple(others), reloading=0)
        text = t("event.reloaded", fighter=Who(fighter_id), weapon=weapon_name(data, weapon, fighter, first))
    else:
        fight.update_stance(fighter_id, reloading=done)
        text = t("event.reloading", fighter=Who(fighter_id), done=done, needed=needed)
    fight.emit(Event("action", text, actor=fighter_id, action=t("action.recharger")))


def _weapons_fired(data: GantEpeeData, fight: Combat, shooter_id: str, answer: Answer) -> list[int]:
    owned, ready = fight[shooter_id].sheet["armes"], arms.kit(data, fight[shooter_id]).ready
    if answer.action == "pistolero":
        return [index for index in ready if data.armes[owned[index]].one_handed][:2]
    return [index for index in ready if owned[index] == answer.params["arme"]][:1]


def _aim(data: GantEpeeData, fight: Combat, shooter_id: str, answer: Answer, weapon: str) -> Roll:
    state, shooter, target = fight.state, fight[shooter_id], answer.params["target"]
    terms = arms.score_terms(state, shooter, "perception", "armes_de_tir")
    if answer.action == "pistolero":
        deft = "ambidextrie" in shooter.sheet["dons"]
        penalty = data.tir.pistolero_ambidextrie if deft else data.tir.pistolero
        terms.append(Term(t("action.pistolero"), penalty, "G7"))
    terms += arms.passing_terms(data, shooter, answer.params.get("modifier", 0))
    threshold = _threshold(data, answer, paces_between(state, shooter_id, target, data.tir.pace_in_metres))
    threshold += data.map.cover * _covered(fight, shooter_id, answer.params)
    return Roll(
        shooter_id,
        "tir",
        weapon_name(data, weapon, shooter),
        arms.test_dice(state),
        tuple(terms),
        target,
        threshold,
    )


def _covered(fight: Combat, shooter_id: str, params: Values) -> bool:
    """A threshold that the GM sets has the cover in it."""
    return "sr" not in params and has_cover(fight.state, shooter_id, params["target"], params)


def _threshold(data: GantEpeeData, answer: Answer, measured: float | None) -> int:
    """G2: the GM's threshold, else the one for the distance if that is known, else the usual one."""
    if "sr" in answer.params:
        return int(answer.params["sr"])
    paces = answer.params.get("distance", measured)
    if paces is None:
        return data.tir.sr
    return next((band.sr for band in data.tir.sr_by_distance if paces <= band.up_to), data.tir.sr_beyond)


def _margins(*scores: Score) -> tuple[int, ...]:
    """0 for a hit, −1 for a miss by one, −2 for any other."""
    return tuple([max(-2, min(0, score.margin)) for score in scores])


def _damage(score: Score) -> int:
    return max(0, score.total)
