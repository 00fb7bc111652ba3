"""Tests and duels (F1), and the scores that go into them."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache
from typing import Literal, TypeVar

from estoc.combat import modifier_terms
from estoc.engine import Dice, Event, Harm, Roll, Rolled, Score, Script, Term, Text, formula
from estoc.rulesets.flamberge.data import Duels, FlambergeData
from estoc.rulesets.flamberge.stance import Combat, Duellist, skill_name, t

Zone = Literal["echec", "incertitude", "reussite"]
DUELS = ("attaque", "surprise", "chute", "menacer", "intimider")
"""The purposes of the rolls that fall in a zone."""
H = TypeVar("H", bound=Hashable)


class Account:
    """Gathers an exchange's rolls, lines and harms across its prompts, so that it is told whole."""

    def __init__(self, data: FlambergeData, fight: Combat) -> None:
        self.data, self.fight = data, fight
        self.lines: list[Text] = []
        self.rolls: list[Rolled] = []
        self.harms: list[Harm] = []

    def roll(
        self,
        who: str,
        purpose: str,
        dice: str,
        terms: Sequence[Term],
        judge: Callable[[Score], H],
        opponent: str | None = None,
        goal: int | None = None,
    ) -> Script[H]:
        label, thrown, bonus = _throw(purpose, dice)
        roll = Roll(who, purpose, label, thrown, (*terms, *bonus), opponent, goal, is_test=purpose != "gene")
        outcome, rolled = yield from self.fight.test([roll], judge)
        self.rolls += rolled
        return outcome

    def test(
        self,
        who: str,
        purpose: str,
        skill: str,
        difficulty: int,
        opponent: str | None = None,
        modifier: int = 0,
        more: Sequence[Term] = (),
    ) -> Script[bool]:
        rule = self.data.test
        terms = [*score(self.data, self.fight[who], skill), *more, *modifier_terms(modifier)]
        return self.roll(who, purpose, rule.dice, terms, passes(rule.natural_failure), opponent, difficulty)

    def duel(self, who: str, purpose: str, own: list[Term], opponent: str, his: list[Term]) -> Script[Zone]:
        """The attacker alone rolls, with the defender's score taken off."""
        opposed = [_opposed(each, opponent) for each in his]
        rule = self.data.duel
        zone = yield from self.roll(who, purpose, rule.dice, own + opposed, zone_of(rule), opponent)
        if self.fight.narrates:
            self.lines.append(t("line.zone", duel=t(f"roll.{purpose}"), zone=t(f"zone.{zone}")))
        return zone

    def tell(self, text: Text, actor: str, action: Text | None = None, target: str | None = None) -> None:
        lines, rolls, harms = tuple(self.lines), tuple(self.rolls), tuple(self.harms) if target else ()
        self.fight.emit(
            Event("exchange" if target else "test", text, lines, rolls, actor, target, action, harms)
        )


@lru_cache(maxsize=256)
def _throw(purpose: str, dice: str) -> tuple[Text, tuple[Dice, ...], list[Term]]:
    """A roll's label, its dice, and the term for any number that is written with them."""
    thrown, label = formula(dice), t(f"roll.{purpose}")
    return label, thrown.dice(), term(label, thrown.bonus, "F1")


@lru_cache(maxsize=1024)
def _opposed(his: Term, opponent: str) -> Term:
    return Term(t("term.opposed", term=his.label), -his.value, his.rule, opponent)


def term(label: Text, value: int, rule: str) -> list[Term]:
    """A term, or none if it is worth nothing."""
    return [Term(label, value, rule)] if value else []


def score(data: FlambergeData, fighter: Duellist, skill: str) -> list[Term]:
    """F3: fatigue weighs on every skill."""
    weariness = fighter.gauges["fatigue"] // data.fatigue.per_penalty
    return list(_score(data, skill, fighter.sheet[skill], weariness))


@lru_cache(maxsize=1024)
def _score(data: FlambergeData, skill: str, value: int, weariness: int) -> tuple[Term, ...]:
    return Term(skill_name(data, skill), value, "F1"), *term(t("gauge.fatigue"), -weariness, "F3")


@cache
def passes(natural_failure: int) -> Callable[[Score], bool]:
    return lambda rolled: rolled.natural > natural_failure and rolled.margin >= 0


@cache
def zone_of(rule: Duels) -> Callable[[Score], Zone]:
    def zone(rolled: Score) -> Zone:
        if rolled.natural <= rule.natural_echec:
            return "echec"
        if rolled.natural >= rule.natural_reussite or rolled.total >= rule.reussite:
            return "reussite"
        return "incertitude" if rolled.total >= rule.incertitude else "echec"

    return zone


def zone_limits(rule: Duels) -> dict[str, int]:
    """The totals at which the three zones meet, as a text's parameters."""
    low, success = rule.incertitude, rule.reussite
    return {"failure": low - 1, "low": low, "high": success - 1, "success": success}
