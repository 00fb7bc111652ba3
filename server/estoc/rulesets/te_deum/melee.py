"""A slot's melee: one test each, then the blows that it decides (T10 to T15)."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from estoc.combat import engage, reaches, target_is_gone
from estoc.engine import Answer, Event, Harm, Record, Roll, Rolled, Score, Script, Text, Who
from estoc.rulesets.te_deum import reach, rolls
from estoc.rulesets.te_deum.data import FISTS, TeDeumData
from estoc.rulesets.te_deum.stance import Approach, Combat, CombatState, t, weapon_name

ATTACKS = ("attaque", "escrime")
DEFENCES = ("escrime", "parade", "esquive", "approcher")
SUCCESS, TOO_LOW, STOPPED = "success", "too_low", "stopped"


class Attempt(Record):
    """An attack or an approach, with its weapon as the slot began."""

    who: str
    target: str
    action: str
    weapon: str


class Check(Record):
    """How an attempt is judged, by the indexes of rolls in the slot's test."""

    attack: int
    defence: int | None
    succeeds_on_a_miss: bool = False


class Melee(NamedTuple):
    harms: list[Harm]
    advanced: list[str]
    """Those whose dodge towards a pike succeeded."""


def fight_out(data: TeDeumData, fight: Combat, declared: Mapping[str, Answer]) -> Script[Melee]:
    for who, answer in declared.items():
        if answer.action in ATTACKS or answer.action == "approcher":
            target_is_gone(fight, who, answer.params["target"])
    attempts = _attempts(data, fight.state, declared)
    melee = Melee([], [])
    if not attempts:
        return melee
    tests = _tests(data, fight.state, declared, attempts)
    indexes = {who: index for index, who in enumerate(tests)}
    checks = tuple([_check(attempt, attempts, declared, indexes) for attempt in attempts.values()])
    verdicts, rolled = yield from fight.test(list(tests.values()), _judge(checks))
    results = dict(zip(attempts, verdicts, strict=True))
    unshown = {each.roll.fighter: each for each in rolled}
    for pair in _pairs(attempts):
        one, other = pair[0].who, pair[0].target
        lines, shown, first_harm = [], [], len(melee.harms)
        if fight.narrates:
            # One roll may stand in several exchanges, and is shown in the first.
            both = [one, other] if len(pair) > 1 or (_defends(declared, other) and other in tests) else [one]
            lines = [t("line.same_roll", fighter=Who(who)) for who in both if who not in unshown]
            shown = [unshown.pop(who) for who in both if who in unshown]
        # An attack is concluded before an approach.
        for attempt in pair if pair[0].action in ATTACKS or pair[-1].action not in ATTACKS else pair[::-1]:
            answered = declared[attempt.target].action if attempt.target in declared else None
            lines += yield from _conclude(data, fight, attempt, results[attempt.who], answered, melee, shown)
        if fight.narrates:
            text, harms = _heading(data, fight, pair, declared), tuple(melee.harms[first_harm:])
            action = t(f"action.{pair[0].action}")
            fight.emit(Event("exchange", text, tuple(lines), tuple(shown), one, other, action, harms))
    return melee


def _attempts(data: TeDeumData, state: CombatState, declared: Mapping[str, Answer]) -> dict[str, Attempt]:
    attempts = {}
    for who, (action, params) in declared.items():
        if action in ATTACKS or action == "approcher":
            fighter, target = state.fighters[who], state.fighters[params["target"]]
            # On a map, he may have walked into a place too narrow for the weapon that he chose.
            hampered = action in ATTACKS and reach.cramped(data, state, fighter, fighter.stance.weapon)
            if fighter.active and target.active:
                weapon = FISTS if hampered else reach.weapon_against(data, state, fighter, [target.id])
                attempts[who] = Attempt(who, target.id, action, weapon)
    return attempts


def _tests(
    data: TeDeumData, state: CombatState, declared: Mapping[str, Answer], attempts: Mapping[str, Attempt]
) -> dict[str, Roll]:
    """T11, T12: each rolls once, whoever attacks him. A parry or a dodge is rolled only when attacked."""
    tests = {}
    attacked_by: dict[str, list[str]] = {}
    for each in attempts.values():
        if each.action in ATTACKS:
            attacked_by.setdefault(each.target, []).append(each.who)
    for who, (action, params) in declared.items():
        fighter, attempt, attackers = state.fighters[who], attempts.get(who), attacked_by.get(who, [])
        if attempt is None and not (attackers and action in DEFENCES):
            continue
        opponent = attempt.target if attempt else attackers[0]
        lost, goal = 0, None
        if attempt and action in ATTACKS:
            skill, goal = data.armes[attempt.weapon].skill, data.seuils["par_defaut"]
            lost = reach.levels_lost(data, state, fighter, state.fighters[opponent])
        elif action in ("parade", "escrime"):
            skill = data.armes[reach.weapon_against(data, state, fighter, attackers)].skill
        else:
            skill, goal = "esquive", None if opponent in attackers else data.seuils["par_defaut"]
        modifier = params.get("modifier", 0)
        tests[who] = rolls.skill_test(
            data, state, who, action, skill, modifier=modifier, levels_lost=lost, opponent=opponent, goal=goal
        )
    return tests


def _defends(declared: Mapping[str, Answer], who: str) -> bool:
    return who in declared and declared[who].action in DEFENCES


def _riposte(attempt: Attempt, attempts: Mapping[str, Attempt]) -> Attempt | None:
    """What his target attempts against him."""
    reply = attempts.get(attempt.target)
    return reply if reply and reply.target == attempt.who else None


def _check(
    attempt: Attempt, attempts: Mapping[str, Attempt], declared: Mapping[str, Answer], indexes: dict[str, int]
) -> Check:
    own = indexes[attempt.who]
    if attempt.action in ATTACKS:
        return Check(own, indexes[attempt.target] if _defends(declared, attempt.target) else None)
    # T15: under the pikeman's attack, the approach succeeds if that attack does not.
    if (reply := _riposte(attempt, attempts)) and reply.action in ATTACKS:
        return Check(indexes[reply.who], own, succeeds_on_a_miss=True)
    return Check(own, None)


@lru_cache(maxsize=256)
def _judge(checks: tuple[Check, ...]) -> Callable[..., tuple[str, ...]]:
    """T10, T11: an attack must reach its threshold and beat the defence, which wins a tie."""

    def verdict(check: Check, scores: tuple[Score, ...]) -> str:
        attack = scores[check.attack]
        if not reaches(attack):
            result = TOO_LOW
        elif check.defence is not None and scores[check.defence].total >= attack.total:
            result = STOPPED
        else:
            result = SUCCESS
        if check.succeeds_on_a_miss:
            return STOPPED if result == SUCCESS else SUCCESS
        return result

    return lambda *scores: tuple([verdict(check, scores) for check in checks])


def _pairs(attempts: Mapping[str, Attempt]) -> list[list[Attempt]]:
    """Two who go for each other make one exchange."""
    pairs: dict[frozenset[str], list[Attempt]] = {}
    for attempt in attempts.values():
        pairs.setdefault(frozenset((attempt.who, attempt.target)), []).append(attempt)
    return list(pairs.values())


def _conclude(
    data: TeDeumData,
    fight: Combat,
    attempt: Attempt,
    result: str,
    answered: str | None,
    melee: Melee,
    shown: list[Rolled],
) -> Script[list[Text]]:
    who, target = attempt.who, attempt.target
    if attempt.action == "approcher":
        if result != SUCCESS:
            return [t("line.held_off", fighter=Who(who))]
        melee.advanced.append(who)
        return [_advance(data, fight, who, target)]
    at_pike_length = reach.is_pike(data, fight[who].stance.weapon) or reach.is_pike(
        data, fight[target].stance.weapon
    )
    engage(fight, who, target, close=not at_pike_length)
    if result != SUCCESS and not fight.narrates:
        return []
    if result == TOO_LOW:
        return [t("line.misses", fighter=Who(who))]
    if result == STOPPED:
        return [
            t("line.parried" if answered in ("parade", "escrime") else "line.dodged", fighter=Who(target))
        ]
    harm, rolled, line = yield from rolls.wound(fight, who, target, data.armes[attempt.weapon].damage)
    melee.harms.append(harm)
    shown += rolled
    return [line]


def _advance(data: TeDeumData, fight: Combat, who: str, target: str) -> Text:
    so_far = fight[who].stance.approach
    dodges = 1 + (so_far.dodges if so_far and so_far.target == target else 0)
    needed = reach.dodges_to_close(data, fight.state, fight[who], fight[target])
    if dodges < needed:
        fight.update_stance(who, approach=Approach(target, dodges))
        return t("line.advances", fighter=Who(who), done=dodges, needed=needed)
    fight.update_stance(who, approach=None)
    engage(fight, who, target, close=True)
    return t("line.closes", fighter=Who(who))


def _heading(data: TeDeumData, fight: Combat, pair: list[Attempt], declared: Mapping[str, Answer]) -> Text:
    def move(attempt: Attempt) -> Text:
        action = t(f"action.{attempt.action}")
        weapon = weapon_name(data, attempt.weapon, fight[attempt.who])
        return t("move.armed", action=action, weapon=weapon) if attempt.action in ATTACKS else action

    first = pair[0]
    if len(pair) > 1:
        against = move(pair[1])
    elif _defends(declared, first.target):
        against = t(f"action.{declared[first.target].action}")
    else:
        against = t("move.undefended")
    return t(
        "event.exchange", one=Who(first.who), action=move(first), other=Who(first.target), against=against
    )
