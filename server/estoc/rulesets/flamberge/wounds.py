"""What a blow does (F5, F6, F9, F12, F13)."""

from collections.abc import Callable
from functools import cache, lru_cache

from estoc.engine import Harm, Score, Script, Text, Who
from estoc.rulesets.flamberge.data import CATEGORIES, FISTS, Category, FlambergeData
from estoc.rulesets.flamberge.rolls import Account, passes, score
from estoc.rulesets.flamberge.stance import (
    DYING,
    IMMOBILISED,
    STUNNED,
    Blow,
    Combat,
    Duellist,
    add,
    armoured,
    t,
    weapon_name,
)

AT_THE_HEAD = ("tete", "assommer")


def inflict(account: Account, blow: Blow, aim: str) -> Script[None]:
    """`aim` is the blow as it landed, which may be less than what was announced."""
    data, fight, target = account.data, account.fight, blow.target
    if blow.energy:
        yield from _short_circuit(account, blow)
        return
    category = _category(data, blow, aim, fight[target])
    if category is None:
        account.lines.append(t("line.harmless"))
        return
    account.lines.append(t("line.category", category=t(f"categorie.{category}")))
    dealt = data.categories[category]
    if dealt.mortal:
        fight.set_condition(target, DYING)
        account.harms.append(Harm(blow.attacker, target, data.limits.graves))
        return
    graves = yield from _resist(account, blow, dealt.graves)
    wounds = {"graves": graves, "legeres": dealt.legeres, "permanentes": dealt.permanentes}
    if graves and aim in AT_THE_HEAD and data.armes[blow.weapon].stuns:
        fight.set_condition(target, STUNNED)
        # F13: it is the intent to stun that spares him the grave wounds.
        spared = aim == "assommer"
        if spared:
            wounds = {"legeres": sum(wounds.values())}
        account.lines.append(t("line.stunned" if spared else "line.felled", fighter=Who(target)))
    for gauge, number in wounds.items():
        add(fight, target, gauge, number)
    if listed := _listed(wounds):
        account.lines.append(t("line.wounds", fighter=Who(target), wounds=listed))
        account.harms.append(Harm(blow.attacker, target, sum(wounds.values())))
    if graves and aim == "desarmer" and fight[target].stance.weapon != FISTS:
        account.lines.append(disarm(data, fight, target))


def at_stake(data: FlambergeData, blow: Blow, victim: Duellist) -> Text:
    """What the blow does if it lands as announced, before any test of Résistance."""
    if blow.aim == "faire_tomber":
        return t("stake.fall")
    if blow.energy:
        return t("stake.gene" if armoured(victim) else "stake.none")
    if (category := _category(data, blow, blow.aim, victim)) is None:
        return t("stake.none")
    dealt = data.categories[category]
    return t("stake.mortal") if dealt.mortal else _stake(dealt.graves, dealt.legeres, dealt.permanentes)


@lru_cache(maxsize=64)
def _stake(graves: int, legeres: int, permanentes: int) -> Text:
    wounds = {"graves": graves, "legeres": legeres, "permanentes": permanentes}
    return t("stake.wounds", wounds=_listed(wounds))


def _listed(wounds: dict[str, int]) -> tuple[Text, ...]:
    return tuple([t(f"wounds.{gauge}", number=number) for gauge, number in wounds.items() if number])


def is_down(data: FlambergeData, fighter: Duellist) -> bool:
    """F6."""
    gauges, limits = fighter.gauges, data.limits
    beaten = gauges["graves"] >= limits.graves or gauges["legeres"] >= limits.legeres
    return beaten or DYING in fighter.conditions or STUNNED in fighter.conditions


def meet_fate(data: FlambergeData, fight: Combat, who: str) -> Script[None]:
    if not (fight[who].active and is_down(data, fight[who])):
        return
    if not (yield from fight.may_fall(who)):
        revive(data, fight, who)
    elif fight[who].active and is_down(data, fight[who]):
        fight.set_status(who, "out")


def revive(data: FlambergeData, fight: Combat, who: str) -> None:
    """Leave him just able to fight."""
    for gauge, limit in (("graves", data.limits.graves), ("legeres", data.limits.legeres)):
        fight.set_gauge(who, gauge, min(fight[who].gauges[gauge], limit - 1))
    for condition in (DYING, STUNNED):
        fight.set_condition(who, condition, active=False)


def seized_up(data: FlambergeData, fighter: Duellist) -> bool:
    """F9: his line of gênes is full."""
    return armoured(fighter) and fighter.gauges["genes"] >= data.exosquelette.genes


def against_an_object(data: FlambergeData, weapon: str) -> Category:
    """F10: the category of a total attack."""
    rank = CATEGORIES.index(data.armes[weapon].category) + data.attaque_totale
    return CATEGORIES[max(0, min(rank, len(CATEGORIES) - 1))]


def _category(data: FlambergeData, blow: Blow, aim: str, victim: Duellist) -> Category | None:
    rank = CATEGORIES.index(data.armes[blow.weapon].category)
    rank += data.attaque_totale if blow.total else 0
    rank += data.attaque_precise.head if aim in AT_THE_HEAD else 0
    rank += data.exosquelette.categories if armoured(victim) else 0
    worst = data.attaque_precise.stun_at_most if blow.aim == "assommer" else CATEGORIES[-1]
    return None if rank < 0 else CATEGORIES[min(rank, CATEGORIES.index(worst))]


def _resist(account: Account, blow: Blow, graves: int) -> Script[int]:
    """F6: the grave wounds that are left after his test."""
    data, target = account.data, blow.target
    if not graves:
        return 0
    judge = _resisted(tuple(data.resistance), data.test.natural_failure, graves)
    terms, goal = score(data, account.fight[target], "resistance"), min(data.resistance, default=None)
    resisted = yield from account.roll(
        target, "resistance", data.test.dice, terms, judge, blow.attacker, goal
    )
    if resisted:
        account.lines.append(t("line.resisted", fighter=Who(target), number=resisted))
    return graves - resisted


@cache
def _resisted(totals: tuple[int, ...], natural_failure: int, at_most: int) -> Callable[[Score], int]:
    def judge(rolled: Score) -> int:
        reached = sum([rolled.total >= total for total in totals])
        return min(reached, at_most) if passes(natural_failure)(rolled) else 0

    return judge


def _short_circuit(account: Account, blow: Blow) -> Script[None]:
    """F9: energy mode wounds nobody, and may hamper an exoskeleton."""
    rule, fight, target = account.data.exosquelette, account.fight, blow.target
    if not armoured(fight[target]):
        account.lines.append(t("line.harmless"))
        return
    if not (
        yield from account.roll(blow.attacker, "gene", rule.gene_die, (), passes(0), target, rule.gene_on)
    ):
        account.lines.append(t("line.no_gene"))
        return
    fight.set_gauge(target, "genes", min(rule.genes, fight[target].gauges["genes"] + 1))
    account.lines.append(t("line.gene", fighter=Who(target)))
    if seized_up(account.data, fight[target]):
        fight.set_condition(target, IMMOBILISED)
        fight.update_stance(target, stuck=True)
        account.lines.append(t("line.immobilised", fighter=Who(target)))


def disarm(data: FlambergeData, fight: Combat, who: str) -> Text:
    stance = fight[who].stance
    fight.update_stance(who, weapon=FISTS, dropped=(*stance.dropped, stance.weapon))
    return t("line.disarmed", fighter=Who(who), weapon=weapon_name(data, stance.weapon, fight[who]))
