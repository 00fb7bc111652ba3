"""The game's actions, with hints written from the data so that they stay true under house rules."""

from estoc import combat
from estoc.engine import Action, Intent, signed
from estoc.rulesets.solomon_kane.data import SolomonKaneData
from estoc.rulesets.solomon_kane.stance import t

Actions = dict[str, Action]

MODIFIER = combat.MODIFIER._replace(minimum=-12, maximum=12)
DESTIN = Action("destin", t("action.destin"), t("action.destin.hint"), intent="defend")
SUBIR = Action("subir", t("action.subir"), t("action.subir.hint"), intent="yield")


def all_actions(data: SolomonKaneData) -> Actions:
    def action(key: str, group: str | None, intent: Intent, **figures: str | int) -> Action:
        hint = t(f"action.{key}.hint", **figures)
        return Action(
            key,
            t(f"action.{key}"),
            hint,
            t(f"group.{group}") if group else None,
            intent,
            "shot" if (group, intent) == ("shooting", "attack") else None,
        )

    prouesse, riders, tactics = signed(data.prouesse), data.riders, data.tactics
    listed = (
        action("attaque", "attack", "attack"),
        action("charger", "attack", "attack", bonus=signed(riders.charge), wound=signed(riders.charge_wound)),
        action("a_revers", "attack", "attack", others=data.numbers.de_front),
        action("furie", "attack", "attack"),
        action("tir", "shooting", "attack"),
        action("deux_pistolets", "shooting", "attack", prouesse=prouesse),
        action("recharger", "shooting", "prepare", assauts=data.tir.recharger),
        action("defense_totale", "tactics", "defend", bonus=signed(tactics.defense_totale)),
        action("desarmer", "tactics", "prepare", prouesse=prouesse, penalty=signed(tactics.desarme)),
        action("ramasser", "tactics", "prepare"),
        action("incanter", "other", "other"),
        action("attendre", "other", "wait"),
        action("fuir", "other", "flee"),
        action("se_rendre", "other", "yield"),
        DESTIN,
        SUBIR,
        action("aborder", None, "attack"),
        action("amener_pavillon", None, "yield"),
        action("heroisme", "battle", "attack", bonus=signed(data.abordage.heroisme)),
        action("tenir_son_rang", "battle", "wait"),
    )
    return {each.id: each for each in listed}
