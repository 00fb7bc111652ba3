"""Rest and treatment. No game that Estoc plays says how fast wounds mend, so the GM gives the amounts."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from estoc.campaign import rolls
from estoc.campaign.alone import as_fighter
from estoc.campaign.characters import Cast, Member
from estoc.campaign.stored_wounds import StoredWounds
from estoc.campaign.wounds import Wounds, changed_by, fresh_fighter, lasting_conditions, unhurt, wounded
from estoc.engine import Fighter, Refusal, Text, formula
from estoc.engine.cast_rulings import condition_key
from estoc.engine.fields import fill
from estoc.engine.lineup import Rules
from estoc.engine.refusal import unknown
from estoc.engine.telling import Json, plain_text
from estoc.store.database import Database, Statement
from estoc.text.keys import cast_text, sheet_text

ALL = "all"


class Care(NamedTuple):
    gauges: Mapping[str, str]
    """How much each gauge mends: a number, dice, or `ALL`."""
    conditions: Collection[str]
    """Those that are lifted."""


class Given(NamedTuple):
    lines: list[Json]
    rolls: list[Json]
    changes: dict[str, dict[str, int]]
    """By character, keyed as in `Fighter.elsewhere`."""


def give(cast: Cast, rules: Rules, members: Sequence[Member], care: Care) -> Given:
    """Dice are rolled for each who needs them. Nobody ends up better than fresh."""
    fighters = {member.id: as_fighter(cast, rules, member) for member in members}
    _check(rules, fighters.values(), care)
    given = Given([], [], {})
    for key, fighter in fighters.items():
        options = _options(rules, cast.wounds(key).get(rules.id, Wounds()))
        fresh, told = unhurt(rules, fighter, options), list[Text]()
        change = given.changes[key] = {}
        for gauge in rules.gauges(fighter):
            value, sign = fighter.gauges[gauge.id], -1 if gauge.rising else 1
            harm = sign * (fresh.gauges.get(gauge.id, 0) - value)
            if harm > 0 and gauge.id in care.gauges:
                change[gauge.id] = sign * _mended(fighter.name, care.gauges[gauge.id], harm, given.rolls)
                after = value + change[gauge.id]
                told.append(cast_text("change.gauge", gauge=gauge.label, before=value, after=after))
        for condition in rules.conditions():
            if condition.id in care.conditions and condition.id in fighter.conditions:
                change[condition_key(condition.id)] = -1
                told.append(cast_text("change.lost", condition=condition.label))
        changes = tuple(told) or sheet_text("line.unchanged")
        given.lines.append(plain_text(sheet_text("line.cared", name=fighter.name, changes=changes)))
    return given


async def applied(
    db: Database, cast: Cast, rules: Rules, changes: Mapping[str, Mapping[str, int]], sign: int = 1
) -> list[Statement]:
    """What to commit to make these changes, or with a `sign` of -1 to take them back. Other wounds stay."""
    statements = []
    for character, change in changes.items():
        if change and (member := cast.find(character)):
            stored = await StoredWounds.read(db, cast.campaign, member.id, rules.id)
            options = _options(rules, stored.wounds)
            fresh = fresh_fighter(rules, member.sheets.get(rules.id, {}), options)
            signed = {key: sign * amount for key, amount in change.items()}
            wounds = changed_by(rules, wounded(rules, fresh, stored.wounds), options, stored.wounds, signed)
            statements.append(stored.replaced_by(wounds))
    return statements


def _options(rules: Rules, wounds: Wounds) -> dict[str, Any]:
    return fill(rules.option_fields(), wounds.options)


def _mended(name: str, amount: str, harm: int, shown: list[Json]) -> int:
    if amount == ALL:
        return harm
    total = formula(amount).bonus
    if formula(amount).number:
        (roll,) = rolls.free_roll(name, amount, None)["rolls"]
        shown.append(roll)
        total = roll["total"]
    return min(harm, max(0, total))


def _check(rules: Rules, fighters: Collection[Fighter[Any]], care: Care) -> None:
    lasting = {gauge.id: gauge for each in fighters for gauge in rules.gauges(each) if gauge.lasting}
    for key, amount in care.gauges.items():
        if key not in lasting:
            raise Refusal("invalid", unknown(key, lasting), ("gauges", key))
        if amount != ALL and not _is_an_amount(amount):
            text = sheet_text("error.amount", gauge=lasting[key].label, found=amount)
            raise Refusal("invalid", text, ("gauges", key))
    for index, condition in enumerate(care.conditions):
        if condition not in lasting_conditions(rules):
            raise Refusal("invalid", unknown(condition, lasting_conditions(rules)), ("conditions", index))


def _is_an_amount(expression: str) -> bool:
    try:
        read = formula(expression)
    except ValueError:
        return False
    return read.number > 0 or read.bonus >= 0
