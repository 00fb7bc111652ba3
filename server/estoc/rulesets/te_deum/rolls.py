"""Tests, open dice and damage (T1 to T3, T5)."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from estoc.combat import modifier_terms, read_damage
from estoc.engine import Dice, Harm, Roll, Rolled, Score, Script, Term, Text, Who
from estoc.rulesets.te_deum.data import CHARACTERISTICS, LEVELS, Level, OpenDice, TeDeumData
from estoc.rulesets.te_deum.stance import Combat, CombatState, t


@cache
def faces(level: Level) -> int:
    return int(level.removeprefix("d"))


def lowered(data: TeDeumData, level: Level, lost: int) -> Level:
    """T1: so many die levels down, as far as the lowest."""
    if not lost:
        return level
    start = LEVELS.index(level)
    return LEVELS[max(start - lost, min(start, LEVELS.index(data.tests.lowest_die)))]


def skill_test(
    data: TeDeumData,
    state: CombatState,
    who: str,
    purpose: str,
    skill: str | None,
    *,
    modifier: int = 0,
    levels_lost: int = 0,
    characteristic: str | None = None,
    opponent: str | None = None,
    goal: int | None = None,
) -> Roll:
    """T1: a characteristic's die and a skill."""
    sheet, characteristic = state.fighters[who].sheet, characteristic or data.tests.characteristic
    dice = _test_die(data, characteristic, sheet[characteristic], levels_lost, state.options["des_ouverts"])
    terms = (_skill_term(skill, sheet[skill]),) if skill else ()
    return Roll(
        who,
        purpose,
        t(f"roll.{purpose}"),
        dice,
        (*terms, *modifier_terms(modifier)),
        opponent,
        goal,
        is_test=True,
    )


@lru_cache(maxsize=1024)
def _test_die(data: TeDeumData, characteristic: str, level: Level, lost: int, opens: bool) -> tuple[Dice]:
    label = t(f"stat.{characteristic}")
    label = t("die.lowered", stat=label, levels=lost) if lost else label
    return (Dice(1, faces(lowered(data, level, lost)), label, _opening(data.des_ouverts) if opens else None),)


@lru_cache(maxsize=1024)
def _skill_term(skill: str, value: int) -> Term:
    return Term(t(f"stat.{skill}"), value, "T1")


def wound(fight: Combat, by: str, to: str, damage: str) -> Script[tuple[Harm, tuple[Rolled, ...], Text]]:
    """T5: roll a hit's damage, whose dice are not open. It lands when the slot ends."""
    (blow, scores), label, sheet = read_damage(damage), t("roll.degats"), fight[by].sheet
    dice = blow.dice()
    terms: tuple[Term, ...] = (Term(label, blow.bonus, "T5"),) if blow.bonus else ()
    for score in scores:
        if score in CHARACTERISTICS:
            dice = (*dice, Dice(1, faces(sheet[score]), t(f"stat.{score}")))
        else:
            terms = (*terms, Term(t(f"stat.{score}"), sheet[score], "T5"))
    amount, rolled = yield from fight.test([Roll(by, "degats", label, dice, terms, to)], _amount)
    return Harm(by, to, amount), rolled, t("line.damage", fighter=Who(to), damage=amount)


def _amount(score: Score) -> int:
    return max(0, score.total)


@cache
def _opening(rule: OpenDice) -> Callable[[Sequence[int], int], int]:
    """T2: the top face adds a die, and a 1 subtracts one."""

    def again(chain: Sequence[int], top: int) -> int:
        *earlier, last = chain
        if 1 in earlier:
            return -1 if last == top and rule.subtracted_die_opens else 0
        if last == top:
            return 1 if rule.added_die_opens or not earlier else 0
        return -1 if last == 1 and not (earlier and rule.only_first_die_subtracts) else 0

    return again
