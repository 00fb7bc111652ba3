"""What the games have in common: who sees, faces and aims at whom, the rules of space, and shared forms.

Like the engine, it has no I/O. The names below are the public surface; the modules behind them are not.
"""

from estoc.combat.afflictions import Affliction
from estoc.combat.damage import AddsScores, damage_in_words, read_damage
from estoc.combat.engagement import MeleeStance, disengage, engage, engaged_with
from estoc.combat.flight import take_flight
from estoc.combat.forms import MODIFIER, fighter_field, free_test, modifier_terms, reaches
from estoc.combat.paces import RUN, STILL, Metres, Paces
from estoc.combat.ruleset import Fray, MeleeRuleset, cached_menus, surrender, target_is_gone
from estoc.combat.sharing import once_a_state
from estoc.combat.space import (
    COVER,
    has_cover,
    has_room_behind,
    in_narrow_place,
    in_reach,
    in_sight,
    paces_between,
    straight_run,
    unseen_by,
)
from estoc.combat.stunts import MeleeStunts
from estoc.combat.targets import Aim, aim, aimed_option, open_targets, target_field
from estoc.combat.visibility import in_view, known_to, scores_shown, takes_part
from estoc.combat.weapons import damage_text, own_name

__all__ = [
    "COVER", "MODIFIER", "RUN", "STILL", "AddsScores", "Affliction", "Aim", "Fray", "MeleeRuleset",
    "MeleeStance", "MeleeStunts", "Metres", "Paces", "aim", "aimed_option", "cached_menus", "damage_in_words",
    "damage_text", "disengage", "engage", "engaged_with", "fighter_field", "free_test", "has_cover",
    "has_room_behind", "in_narrow_place", "in_reach", "in_sight", "in_view", "known_to", "modifier_terms",
    "once_a_state", "open_targets", "own_name", "paces_between", "reaches", "read_damage", "scores_shown",
    "straight_run", "surrender", "take_flight", "takes_part", "target_field", "target_is_gone", "unseen_by",
]  # fmt: skip
