"""The actions that are not feintes."""

from estoc.engine import Action, Intent
from estoc.rulesets.lames_du_cardinal.data import ORDINARY_ACTIONS
from estoc.rulesets.lames_du_cardinal.stance import t

_INTENTS: dict[str, Intent] = {
    "attaquer": "attack",
    "pousser": "attack",
    "riposter": "attack",
    "tir": "attack",
    "defendre": "defend",
    "acheter": "prepare",
    "passer": "wait",
    "encaisser": "wait",
    "en_rester_la": "wait",
    "conceder": "yield",
}

ACTIONS = {
    key: Action(key, t(f"action.{key}"), t(f"action.{key}.hint"), intent=_INTENTS.get(key, "other"))
    for key in ORDINARY_ACTIONS
}
