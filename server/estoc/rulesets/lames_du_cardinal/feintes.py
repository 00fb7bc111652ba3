"""When a feinte may be used (L7, L11), and what its data says, in words (L12)."""

from functools import lru_cache

from estoc.engine import Action, Intent, Text, named
from estoc.rulesets.lames_du_cardinal.data import HIGHEST, CardRule, Feinte, LamesData, Moment, Requirement
from estoc.rulesets.lames_du_cardinal.stance import Duellist, Scene, Step, in_sixte, t
from estoc.rulesets.lames_du_cardinal.tarot import suit_name

MOMENTS: dict[Step, tuple[Moment, ...]] = {
    "start": ("start_without_la_main",),
    "attack": ("attack", "before_acting", "purchase", "yielding"),
    "defence": ("defence", "attacked", "before_acting", "purchase"),
    "push": ("push",),
    "riposte": (),
    "parry": (),
    "end": ("end",),
}
PREPARATIONS = ("before_acting", "attacked", "purchase")
"""These cost no action, so the question is put again."""
BETWEEN_RONDES = ("start", "end")

_INTENTS: dict[Moment, Intent] = {
    "attack": "attack",
    "push": "attack",
    "defence": "defend",
    "yielding": "wait",
}


def moment_in(feinte: Feinte, step: Step) -> Moment | None:
    # A converted card serves wherever its new suit does.
    if step == "push" and "attack" in feinte.when and feinte.only_converts:
        return "push"
    if step == "parry" and "defence" in feinte.when and feinte.only_converts:
        return "defence"
    return next(filter(feinte.when.__contains__, MOMENTS[step]), None)


def learnt(data: LamesData, state: Scene, fighter: Duellist) -> list[str]:
    """His feintes for the skill in play."""
    skill = state.options["competence"]
    return [key for key in dict.fromkeys(fighter.sheet["feintes"]) if skill in data.feintes[key].skills]


def why_not(data: LamesData, state: Scene, fighter: Duellist, key: str) -> Text | None:
    """What bars the feinte at this step, whatever he holds."""
    feinte, stance, step = data.feintes[key], fighter.stance, state.board.step
    if key not in fighter.sheet["feintes"]:
        return t("barred.not_learnt")
    if state.options["competence"] not in feinte.skills:
        return t("barred.other_skill", skills=_skills(feinte))
    if key in stance.feintes:
        return t("barred.used")
    moment = moment_in(feinte, step)
    if moment is None:
        return t("barred.not_now", when=_when(feinte))
    if stance.feinte_round == state.round and step not in BETWEEN_RONDES:
        return t("barred.one_a_ronde")
    if moment == "before_acting" and any(play.by == fighter.id for play in state.board.table):
        return t("barred.has_acted")
    unmet = next((each for each in feinte.requires if not _holds(each, state, fighter)), None)
    return t(f"barred.{unmet}") if unmet else None


def _holds(requirement: Requirement, state: Scene, fighter: Duellist) -> bool:
    match requirement:
        case "audience":
            return bool(state.options["public"])
        case "sixte":
            return in_sixte(state)
        case "started_without_la_main":
            return fighter.stance.started_without_la_main
        case "first_card":
            return not fighter.stance.laid


@lru_cache(maxsize=64)
def actions(data: LamesData) -> dict[str, Action]:
    return {key: _action(key, each) for key, each in data.feintes.items()}


def _action(key: str, feinte: Feinte) -> Action:
    """Its hint is worded from its data, so that it stays true under house rules."""
    terms = [_when(feinte), *(t(f"requires.{each}") for each in feinte.requires)]
    if feinte.card:
        terms.append(t("feinte.with", card=needs(feinte.card)))
    effects = _effects(feinte)
    hint = t("feinte.hint" if effects else "feinte.bare_hint", terms=tuple(terms), effects=effects)
    if feinte.description:
        hint = t("data.described", description=named(feinte.description), hint=hint)
    return Action(key, named(feinte.name), hint, t("group.feintes"), _INTENTS.get(feinte.when[0], "prepare"))


def needs(rule: CardRule) -> Text:
    card = t(f"needs.{rule.suit}")
    if (rule.min, rule.max) != (1, HIGHEST):
        card = t("needs.between", card=card, min=rule.min, max=rule.max)
    return card if rule.chain == "optional" else t(f"needs.chain_{rule.chain}", card=card)


def _effects(feinte: Feinte) -> tuple[Text, ...]:
    effects = [t(f"effect.{moment}") for moment in ("push", "end") if moment in feinte.when]
    if "attack" in feinte.when and "push" in feinte.when:
        effects.remove(t("effect.push"))
    if feinte.becomes:
        effects.append(t("effect.becomes", suit=suit_name(feinte.becomes)))
    if feinte.worth is not None:
        effects.append(t("effect.worth", count=feinte.worth))
    if feinte.bonus:
        effects.append(
            t("effect.attacks" if "attack" in feinte.when else "effect.defences", count=feinte.bonus)
        )
    if feinte.cost:
        key = "effect.cost" if feinte.cost_of == "play" else f"effect.cost_of_{feinte.cost_of}"
        effects.append(t(key, count=feinte.cost))
    if feinte.riposte:
        effects.append(t(f"effect.riposte_{feinte.riposte}"))
    if draw := feinte.draw:
        effects.append(t("effect.draw", count=draw.cards))
        if draw.keep:
            effects.append(t("effect.keep", suit=suit_name(draw.keep)))
        if draw.lay:
            effects.append(t("effect.lay"))
    if feinte.take_back:
        effects.append(t("effect.take_back"))
    if feinte.la_main:
        effects.append(t(f"effect.{feinte.la_main}_la_main"))
    return tuple(effects)


def _when(feinte: Feinte) -> Text:
    told, *others = (t(f"when.{moment}") for moment in feinte.when)
    for other in others:
        told = t("when.or", one=told, other=other)
    return told


def _skills(feinte: Feinte) -> tuple[Text, ...]:
    return tuple(t(f"stat.{skill}") for skill in feinte.skills)
