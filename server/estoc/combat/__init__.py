"""What the games have in common: who sees, faces and aims at whom, and the forms that every game repeats.

Like the engine, it has no I/O. The names below are the public surface; the modules behind them are not.
"""

from estoc.combat.engagement import MeleeStance, disengage, engage, engaged_with
from estoc.combat.forms import MODIFIER, fighter_field, free_test, modifier_terms, reaches
from estoc.combat.ruleset import MeleeRuleset, cached_menus, surrender
from estoc.combat.targets import Aim, aim, aimed_option, open_targets, target_field
from estoc.combat.visibility import in_view, known_to, scores_shown, takes_part

__all__ = [
    "MODIFIER", "Aim", "MeleeRuleset", "MeleeStance", "aim", "aimed_option", "cached_menus", "disengage",
    "engage", "engaged_with", "fighter_field", "free_test", "in_view", "known_to", "modifier_terms",
    "open_targets", "reaches", "scores_shown", "surrender", "takes_part", "target_field",
]  # fmt: skip
