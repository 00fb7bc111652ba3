"""The game's actions and conditions, as menus and cards show them."""

from estoc.engine import Action, Condition, Field, Intent, Option, Reach, Text
from estoc.rulesets.flamberge import stance
from estoc.rulesets.flamberge.stance import t

AIMS = {
    "attaque": "ordinaire",
    "attaque_totale": "ordinaire",
    "attaque_precise": "tete",
    "desarmer": "desarmer",
    "assommer": "assommer",
    "faire_tomber": "faire_tomber",
    "attaque_surprise": "ordinaire",
    "coup_de_poing": "ordinaire",
}
"""Each attack, with the blow that it seeks unless its `coup` says otherwise."""
PRECISE = ("tete", "precis", "desarmer", "assommer")
THREATS = {"menacer": "menace", "intimider": "intimidation"}

_GROUPS: dict[str | None, dict[str, Intent]] = {
    "attack": {**dict.fromkeys(AIMS, "attack"), "viser_un_objet": "other"},
    "words": dict.fromkeys(THREATS, "other"),
    "other": {
        "retarder": "wait", "ramasser": "prepare", "sortir": "prepare", "attendre": "wait", "fuir": "flee",
        "se_rendre": "yield", "renoncer": "yield", "changer_d_arme": "prepare",
    },
    None: {
        "agressive": "attack", "normale": "other", "defensive": "defend", "parade": "defend",
        "esquive": "defend", "subir": "wait", "forcer": "defend", "ne_pas_forcer": "wait",
        "bagarre": "defend", "acrobatie": "defend", "tenir": "other", "autoriser": "other",
        "refuser": "other", "continuer": "other", "arreter": "other", "attendre_son_rang": "wait",
    },
}  # fmt: skip
_REACH: dict[str, Reach] = {
    "menacer": "sight",
    "intimider": "sight",
    "retarder": "still",
    "changer_d_arme": "still",
}
ACTIONS = {
    key: Action(
        key,
        t(f"action.{key}"),
        t(f"action.{key}.hint"),
        t(f"group.{group}") if group else None,
        intent,
        _REACH.get(key),
    )
    for group, intents in _GROUPS.items()
    for key, intent in intents.items()
}


def _described(key: str) -> tuple[str, Text, Text]:
    return key, t(f"condition.{key}"), t(f"condition.{key}.hint")


CONDITIONS = (
    Condition(*_described(stance.PRONE), icon="prone"),
    Condition(*_described(stance.EXPOSED), icon="down"),
    Condition(*_described(stance.HESITANT), icon="fear"),
    Condition(*_described(stance.LEAVING), icon="fear"),
    Condition(*_described(stance.IMMOBILISED), icon="bound"),
    Condition(*_described(stance.STUNNED), icon="sleep"),
    Condition(*_described(stance.DYING), lasting=True, icon="blood", injury="maiming"),
)


def option(action: str, *fields: Field, barred: Text | None = None, note: Text | None = None) -> Option:
    return Option(ACTIONS[action], () if barred else fields, barred, note)
