"""K1: a test is 2d6, at or under a score."""

from collections.abc import Iterable
from functools import lru_cache

from estoc.combat import reaches
from estoc.engine import Dice, Roll, Rolled, Script, Term
from estoc.rulesets.solomon_kane.data import SolomonKaneData
from estoc.rulesets.solomon_kane.stance import Combat, Combatant, t

_TWO_DICE = (Dice(2, 6),)


def roll(fighter_id: str, purpose: str, terms: Iterable[Term], opponent: str | None = None) -> Roll:
    return Roll(fighter_id, purpose, t(f"roll.{purpose}"), _TWO_DICE, tuple(terms), opponent, under=True)


def test(fight: Combat, asked: Roll) -> Script[tuple[bool, tuple[Rolled, ...]]]:
    return fight.test([asked], reaches)


def score_terms(data: SolomonKaneData, fighter: Combatant, score: str) -> list[Term]:
    """A score as it stands: Malignité and Combativité wear down, and wounds weaken Endurance (K7)."""
    value = fighter.gauges.get(score, fighter.sheet.get(score, 0))
    terms = [_score_term(score, value, score in fighter.gauges)]
    if score == "endurance" and fighter.gauges.get("blessures"):
        weakness = data.blessures.each * fighter.gauges["blessures"]
        terms.append(Term(t("stat.blessures"), weakness, "K7", health=True))
    return terms


@lru_cache(maxsize=256)
def _score_term(score: str, value: int, is_health: bool) -> Term:
    return Term(t(f"stat.{score}"), value, "K1", health=is_health)


def prouesse(data: SolomonKaneData) -> Term:
    return Term(t("term.prouesse"), data.prouesse, "K1")
