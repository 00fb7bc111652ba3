"""The game's actions as menus show them: a name, a group, and a hint written from the data."""

from estoc.engine import Action, Intent, Reach, Text, named, signed
from estoc.rulesets.gant_epee.data import OPENINGS, GantEpeeData, Manoeuvre
from estoc.rulesets.gant_epee.stance import action_name, damage_name, t

_OTHER_ACTIONS: dict[str, tuple[str, Intent]] = {
    "tir": ("shooting", "attack"),
    "pistolero": ("shooting", "attack"),
    "recharger": ("shooting", "prepare"),
    "changer_d_arme": ("other", "other"),
    "attendre": ("other", "wait"),
    "se_rendre": ("other", "yield"),
}


def all_actions(data: GantEpeeData) -> dict[str, Action]:
    actions = {
        key: Action(
            key,
            action_name(data, key),
            _hint(move),
            t(f"group.{_group(data, key, move)}"),
            _intent(move),
            _reach(move),
        )
        for key, move in (data.manoeuvres | data.bottes).items()
    }
    for key, (group, intent) in _OTHER_ACTIONS.items():
        actions[key] = Action(
            key,
            t(f"action.{key}"),
            t(f"action.{key}.hint"),
            t(f"group.{group}"),
            intent,
            "shot" if intent == "attack" else None,
        )
    hint = t("action.changer_d_arme.hint", value=signed(data.melee.changer_d_arme))
    return actions | {"changer_d_arme": actions["changer_d_arme"]._replace(hint=hint)}


def _group(data: GantEpeeData, action: str, manoeuvre: Manoeuvre) -> str:
    if action in data.bottes:
        return "bottes"
    if manoeuvre.success.disarm:
        return "disarming"
    return "defence" if manoeuvre.against_all or manoeuvre.success.pick_up else "attack"


def _intent(manoeuvre: Manoeuvre) -> Intent:
    if manoeuvre.flee:
        return "flee"
    if manoeuvre.against_all:
        return "defend"
    return "attack" if any(step.damage != "none" for step in manoeuvre.steps) else "prepare"


def _reach(manoeuvre: Manoeuvre) -> Reach | None:
    """Whoever only picks up his weapon does not go looking for a foe."""
    return "any" if manoeuvre.success.pick_up else None


def _hint(manoeuvre: Manoeuvre) -> Text:
    """Written from the data, so that it stays true under house rules, and a GM's own bottes have one."""
    parts = []
    if "two_weapons" in manoeuvre.requires:
        parts.append(t("hint.two_weapons"))
    if any(step.modifier for step in manoeuvre.steps):
        parts.append(t("hint.modifiers", modifiers=" / ".join(signed(s.modifier) for s in manoeuvre.steps)))
    if len(manoeuvre.steps) > 1:
        parts.append(t("hint.rounds", rounds=len(manoeuvre.steps)))
    hurting = [step for step in manoeuvre.steps if step.damage != "none"]
    for step in hurting:
        parts.append(
            t(f"hint.{step.damage}") if isinstance(step.damage, str) else t("hint.fixed", damage=step.damage)
        )
    if not hurting:
        parts.append(t("hint.none"))
    parts += [t("hint.on_win", dice=damage_name(step.on_win)) for step in manoeuvre.steps if step.on_win]
    success, failure = manoeuvre.success, manoeuvre.failure
    if success.next_round:
        parts.append(t("hint.bonus", value=signed(success.next_round)))
    effects = ("disarm", "stun", "free_exit", "break_off", "pick_up")
    parts += [t(f"hint.{key}") for key in effects if getattr(success, key)]
    if success.inflicts:
        parts.append(t("hint.inflicts", condition=success.inflicts.in_words))
    if manoeuvre.flee:
        parts.append(t("hint.flee"))
    if failure.damage_less:
        parts.append(t("hint.damage_less", value=failure.damage_less))
    if failure.damage_more:
        parts.append(t("hint.damage_more", dice=failure.damage_more))
    if manoeuvre.next_round:
        parts.append(t("hint.next_round", value=signed(manoeuvre.next_round)))
    parts += [t(f"hint.{need}") for need in manoeuvre.requires if need in OPENINGS]
    if manoeuvre.once_a_fight:
        parts.append(t("hint.once_a_fight"))
    if manoeuvre.description:
        return t("hint.described", description=named(manoeuvre.description), parts=tuple(parts))
    return t("hint", parts=tuple(parts))
