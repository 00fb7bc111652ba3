"""One truth for a character's wounds, however many fights he is in.

The cast holds that truth. A fight never overwrites it: it adds the change that it has just made itself
(`carry_over`). A fight under way then takes in what happened elsewhere by a ruling (`catching_up`), which
is noted in `Fighter.elsewhere`, so that neither it nor its undoing counts as a change made here.
"""

from collections import Counter
from typing import Any

from estoc.campaign.stored_wounds import StoredWounds, wounds_on_entry
from estoc.campaign.wounds import Wounds, changed_by, unhurt, wounded, wounds_of
from estoc.engine import Fighter
from estoc.engine.cast_rulings import CarryOver, condition_key
from estoc.engine.lineup import AnyState, Rules
from estoc.store.database import Database, Statement
from estoc.store.encounters import Encounter


async def carry_over(
    db: Database, encounter: Encounter, rules: Rules, before: AnyState, after: AnyState
) -> list[Statement]:
    """What to commit with a change of state, an undo included. It conflicts if another wrote meanwhile."""
    statements = []
    for character, (fighter, change) in (await _changes(db, encounter, rules, before, after)).items():
        stored = await StoredWounds.read(db, encounter.campaign, character, rules.id)
        wounds = changed_by(rules, fighter, after.options, stored.wounds, change)
        statements.append(stored.replaced_by(wounds))
    return statements


async def catching_up(db: Database, campaign: str, rules: Rules, state: AnyState) -> list[CarryOver]:
    """The rulings that bring a fight in line with the cast. One that is over stays as it ended."""
    rulings = []
    for fighter in () if state.outcome else state.fighters.values():
        if not fighter.character or fighter.status == "removed":
            continue
        stored = await StoredWounds.read(db, campaign, fighter.character, rules.id)
        if not stored.reaches_fights:
            continue
        true = wounded(rules, unhurt(rules, fighter, state.options), stored.wounds)
        wanted, held = (wounds_of(rules, each, state.options) for each in (true, fighter))
        gauges = {
            key: change
            for key in {**held.gauges, **wanted.gauges}
            if (change := wanted.gauges.get(key, 0) - held.gauges.get(key, 0))
        }
        conditions = {key: 1 for key in wanted.conditions if key not in held.conditions}
        conditions |= {key: -1 for key in held.conditions if key not in wanted.conditions}
        if gauges or conditions:
            ruling = {"fighter": fighter.id, "gauges": gauges, "conditions": conditions}
            rulings.append(CarryOver.model_validate(ruling))
    return rulings


async def _changes(
    db: Database, encounter: Encounter, rules: Rules, before: AnyState, after: AnyState
) -> dict[str, tuple[Fighter[Any], Counter[str]]]:
    """By character: his fighter, and what this fight has itself changed in his wounds."""
    changes: dict[str, tuple[Fighter[Any], Counter[str]]] = {}
    earlier, later = _characters(before), _characters(after)
    for key, then in earlier.items():
        now = later.get(key)
        if now is None:
            # His arrival was undone, and with it all that he suffered here.
            change = _counted(await wounds_on_entry(db, encounter, then.character or ""))
        elif (now.gauges, now.conditions, now.elsewhere) == (then.gauges, then.conditions, then.elsewhere):
            continue
        else:
            change = _suffered_here(rules, now, after)
        change.subtract(_suffered_here(rules, then, before))
        if any(change.values()):
            changes.setdefault(then.character or "", (now or then, Counter()))[1].update(change)
    return changes


def _characters(state: AnyState) -> dict[str, Fighter[Any]]:
    return {each.id: each for each in state.everybody() if each.character}


def _suffered_here(rules: Rules, fighter: Fighter[Any], state: AnyState) -> Counter[str]:
    """With what he had on entering, which cancels out in a difference."""
    counted = _counted(wounds_of(rules, fighter, state.options))
    counted.subtract(fighter.elsewhere)
    return counted


def _counted(wounds: Wounds) -> Counter[str]:
    return Counter({**wounds.gauges, **{condition_key(each): 1 for each in wounds.conditions}})
