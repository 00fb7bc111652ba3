"""What the GM does with the cast between fights: list it, edit it, import it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from estoc.campaign.characters import Cast, Member
from estoc.campaign.house_rules import Games
from estoc.campaign.wounds import Wounds, fresh_fighter, lasting_conditions, wounded, wounds_of
from estoc.engine import Fighter, Refusal
from estoc.engine.fields import fill
from estoc.engine.lineup import Rules, check_gauge
from estoc.engine.names import name_key
from estoc.engine.refusal import unknown, within
from estoc.engine.telling import Json, plain_text
from estoc.engine.text import core
from estoc.files.roster import Roster
from estoc.files.source import FileRefusal
from estoc.wire.requests.cast import CharacterChange, WoundsChange


def listing(cast: Cast, games: Games) -> list[Json]:
    return [
        {
            "id": member.id,
            "name": member.name,
            "side": member.side,
            "hero": member.hero,
            "count": member.headcount,
            "linked": member.linked,
            "token": member.token,
            "sheets": member.sheets,
            "wounds": dict(_wounds_forms(cast, games, member)),
        }
        for member in sorted(cast.members.values(), key=lambda member: name_key(member.name))
    ]


def save(cast: Cast, games: Games, change: CharacterChange) -> str:
    """Add or change one character, and return his id. A refusal's place is in `change`."""
    member = _to_change(cast, change)
    given = {"name": change.name, "hero": change.hero, "headcount": change.count}
    changes: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    if "side" in change.model_fields_set:
        changes["side"] = change.side
    member = member._replace(**changes)
    for ruleset, sheet in change.sheets.items():
        if sheet is None:
            member = member._replace(
                sheets={key: each for key, each in member.sheets.items() if key != ruleset}
            )
        else:
            with within("sheets", ruleset):
                member = _with_sheet(member, games[ruleset], sheet)
    cast.put(member)
    for ruleset, wounds in change.wounds.items():
        with within("wounds", ruleset):
            cast.wound(member.id, ruleset, _changed_wounds(cast, games[ruleset], member, wounds))
    return member.id


def import_roster(cast: Cast, rules: Rules, roster: Roster) -> Json:
    """An empty cell goes back to the default. A key with no column stays as it is."""
    outcome: Json = {"added": [], "updated": []}
    for row in roster.rows:
        name, count = row.own["name"], row.own.get("count")
        namesakes = cast.named(name)
        outcome["updated" if namesakes else "added"].append(name)
        for member in namesakes or [cast.newcomer(name)._replace(hero=(count or 1) == 1)]:
            member = member._replace(
                name=name,
                side=row.own.get("side", member.side),
                hero=row.own.get("hero", member.hero),
                # One token's guard stays one man, whatever the row of the guards says.
                headcount=member.headcount if member.linked else count or member.headcount,
            )
            try:
                cast.put(_with_sheet(member, rules, dict.fromkeys(roster.keys) | row.sheet))
            except Refusal as refusal:
                raise FileRefusal(
                    roster.file, refusal.text, refusal.place, code=refusal.code, row=row.number
                ) from None
    return outcome


def _to_change(cast: Cast, change: CharacterChange) -> Member:
    if change.id in cast.members:
        return cast[change.id]
    if change.name is None:
        raise Refusal("invalid", core("error.required", field="name"))
    return cast.recognise(change.id, change.name) if change.id else cast.newcomer(change.name)


def _with_sheet(member: Member, rules: Rules, changes: Mapping[str, Any]) -> Member:
    merged = {**member.sheets.get(rules.id, {}), **changes}
    sheet = {key: value for key, value in merged.items() if value is not None}
    fill(rules.sheet_fields(), sheet)
    return member._replace(sheets={**member.sheets, rules.id: sheet})


def _changed_wounds(cast: Cast, rules: Rules, member: Member, change: WoundsChange) -> Wounds:
    carried = cast.wounds(member.id).get(rules.id, Wounds())
    fighter = _between_fights(rules, member, carried)
    for gauge, value in change.gauges.items():
        with within("gauges", gauge):
            check_gauge(fighter, gauge, value)
    conditions = fighter.conditions if change.conditions is None else tuple(change.conditions)
    for index, condition in enumerate(conditions):
        if condition not in lasting_conditions(rules):
            raise Refusal("invalid", unknown(condition, lasting_conditions(rules)), ("conditions", index))
    fighter = fighter._replace(gauges={**fighter.gauges, **change.gauges}, conditions=conditions)
    return wounds_of(rules, fighter, fill(rules.option_fields(), carried.options))


def _between_fights(rules: Rules, member: Member, wounds: Wounds) -> Fighter[Any]:
    return wounded(rules, fresh_fighter(rules, member.sheets.get(rules.id, {}), wounds.options), wounds)


def _wounds_forms(cast: Cast, games: Games, member: Member) -> Iterator[tuple[str, Json]]:
    for ruleset, wounds in cast.wounds(member.id).items():
        # The game may be uninstalled, or the sheet may rest on one encounter's own house rules.
        with suppress(Refusal):
            rules = games[ruleset]
            fighter = _between_fights(rules, member, wounds)
            gauges = [
                {
                    "id": key,
                    "label": plain_text(label),
                    "value": fighter.gauges[key],
                    "maximum": most,
                    "rising": rising,
                }
                for key, label, most, rising, lasting in rules.gauges(fighter)
                if lasting
            ]
            yield ruleset, {"gauges": gauges, "conditions": list(fighter.conditions)}
