"""Whom the rules may count. A rule that counted a hidden fighter would betray him by its result."""

from typing import Any

from estoc.engine.state import B, Fighter, S, State


def takes_part(fighter: Fighter[Any]) -> bool:
    """Whether he is in the fight for all to see: not down, gone, or lying in wait."""
    return fighter.status == "active" and fighter.visibility != "hidden"


def in_view(state: State[S, B]) -> list[Fighter[S]]:
    """Those who take part, in listed order."""
    return [fighter for fighter in state.fighters.values() if takes_part(fighter)]


def known_to(state: State[S, B], fighter_id: str) -> list[Fighter[S]]:
    """Those on whom his menu may rest: all who take part, and himself."""
    return [each for each in state.active() if each.visibility != "hidden" or each.id == fighter_id]


def scores_shown(fighter: Fighter[Any]) -> bool:
    """Whether players know his scores. If not, nothing public may rest on them, not even a pause."""
    return fighter.visibility == "open"
