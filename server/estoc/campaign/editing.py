"""What the GM does with the cast between fights: list it, edit it, import it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from estoc.campaign.characters import Cast, Member
from estoc.campaign.house_rules import Games
from estoc.campaign.wounds import Wounds, fresh_fighter, lasting_conditions, wounded, wounds_of
from estoc.engine import Field, Fighter, Refusal, Text
from estoc.engine.fields import fill
from estoc.engine.lineup import Rules, check_gauge
from estoc.engine.names import name_key
from estoc.engine.refusal import unknown, within
from estoc.engine.telling import Json, plain_text
from estoc.engine.text import Value, core
from estoc.files.roster import Roster, Row
from estoc.files.source import FileRefusal
from estoc.text.keys import cast_text
from estoc.wire.requests.cast import CharacterChange, WoundsChange


def listing(cast: Cast, games: Games) -> list[Json]:
    links: dict[str, list[str]] = {}
    for link, character in cast.links.items():
        links.setdefault(character, []).append(link)
    return [
        {
            "id": member.id,
            "name": member.name,
            "side": member.side,
            "hero": member.hero,
            "gender": member.gender,
            "count": member.headcount,
            "linked": member.linked,
            "links": links.get(member.id, []),
            "token": member.token,
            "portrait": member.portrait,
            "editable": member.editable,
            "sheets": member.sheets,
            "wounds": dict(_wounds_forms(cast, games, member)),
        }
        for member in sorted(cast.members.values(), key=lambda member: name_key(member.name))
    ]


def save(cast: Cast, games: Games, change: CharacterChange) -> str:
    """Add or change one character, and return his id. A refusal's place is in `change`."""
    member = _to_change(cast, change)
    given = {"hero": change.hero, "headcount": change.count, "editable": change.editable}
    changes: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    changes |= change.model_dump(include={"side", "gender"}, exclude_unset=True)
    member = member.renamed(change.name or member.name)._replace(**changes)
    for ruleset, sheet in change.sheets.items():
        if sheet is None:
            member = member._replace(
                sheets={key: each for key, each in member.sheets.items() if key != ruleset}
            )
        else:
            with within("sheets", ruleset):
                member = with_sheet(member, games[ruleset], sheet)
    cast.put(member)
    for ruleset, wounds in change.wounds.items():
        with within("wounds", ruleset):
            cast.wound(member.id, ruleset, _changed_wounds(cast, games[ruleset], member, wounds))
    return member.id


def import_roster(cast: Cast, rules: Rules, roster: Roster) -> tuple[Json, list[Member]]:
    """The names added and updated, and each row's member.

    An empty cell goes back to the default. A key with no column stays as it is.
    """
    outcome: Json = {"added": [], "updated": []}
    heroic, members = _heroes_sides(cast, roster), []
    listed = {name_key(row.own["name"]) for row in roster.rows}
    for row in roster.rows:
        name, count, side = row.own["name"], row.own.get("count"), row.own.get("side")
        try:
            known = _meant_by(cast, row, listed)
            is_hero = (count or 1) == 1 and (side is None or name_key(side) in heroic)
            member = known or cast.newcomer(name)._replace(hero=is_hero)
            member = member._replace(
                name=name if name_key(name) == name_key(member.name) else member.name,
                side=side or member.side,
                gender=row.own.get("gender", member.gender),
                hero=row.own.get("hero", member.hero),
                # One token's guard stays one man, whatever the row of the guards says.
                headcount=member.headcount if member.linked else count or member.headcount,
            )
            cast.put(with_sheet(member, rules, dict.fromkeys(roster.keys) | row.sheet))
        except Refusal as refusal:
            raise FileRefusal(
                roster.file, refusal.text, refusal.place, code=refusal.code, row=row.number
            ) from None
        outcome["updated" if known else "added"].append(name)
        members.append(member)
    return outcome, members


def _meant_by(cast: Cast, row: Row, listed: set[str]) -> Member | None:
    """The one member who has, or once had, that name. Namesakes are told apart by their side, or count."""
    name = row.own["name"]
    found = cast.named(name) or [each for each in cast.once_named(name) if name_key(each.name) not in listed]
    tests: list[Callable[[Member], bool]] = [
        lambda member: member.id != member.token,
        lambda member: "side" in row.own and name_key(member.side or "") == name_key(row.own["side"]),
        lambda member: "count" in row.own and (member.headcount > 1) == (row.own["count"] > 1),
    ]
    for fits in tests:
        found = list(filter(fits, found)) or found
    if len(found) > 1 and all(member.id == member.token for member in found):
        # The first release kept a row for each guard's token. The list's row is their model.
        return None
    if len(found) > 1:
        raise Refusal("invalid", cast_text("error.namesakes", name=name, count=len(found)))
    return found[0] if found else None


def _heroes_sides(cast: Cast, roster: Roster) -> set[str]:
    """The sides of the heroes that the list or the cast has. Else its first side with no band of extras."""
    rows = [(name_key(row.own["side"]), row.own) for row in roster.rows if "side" in row.own]
    sides = {side for side, own in rows if own.get("hero")}
    sides = sides or {name_key(each.side) for each in cast.members.values() if each.hero and each.side}
    banded = {side for side, own in rows if own.get("count", 1) > 1 or own.get("hero") is False}
    return sides or set(sorted((side for side, _ in rows), key=lambda side: side in banded)[:1])


def _to_change(cast: Cast, change: CharacterChange) -> Member:
    if change.id and (known := cast.find(change.id)):
        return known
    if change.name is None:
        raise Refusal("invalid", core("error.required", field="name"))
    return cast.recognise(change.id, change.name) if change.id else cast.newcomer(change.name)


def with_sheet(member: Member, rules: Rules, changes: Mapping[str, Any]) -> Member:
    merged = {**member.sheets.get(rules.id, {}), **changes}
    sheet = {key: value for key, value in merged.items() if value is not None}
    fill(rules.sheet_fields(), sheet)
    return member._replace(sheets={**member.sheets, rules.id: sheet})


def differences(rules: Rules, before: Member, after: Member) -> tuple[Text, ...]:
    """What has changed in a sheet, in words."""
    then, now = (fresh_fighter(rules, each.sheets.get(rules.id, {}), {}).sheet for each in (before, after))
    return tuple(
        cast_text("change.gauge", gauge=field.label, before=_words(field, old), after=_words(field, new))
        for field in rules.sheet_fields()
        if (old := then.get(field.id)) != (new := now.get(field.id))
    )


def _words(field: Field, value: Any) -> Value:
    if value is None or value == ():
        return core("none")
    if isinstance(value, bool):
        return core("yes" if value else "no")
    if isinstance(value, tuple):
        return tuple(_words(field, item) for item in value)
    labels = {choice.value: choice.label for choice in field.choices if choice.label}
    shown: Value = labels.get(value, value)
    return shown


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
