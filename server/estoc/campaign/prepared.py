"""Encounters that the GM keeps for later.

Of a member of the cast, one keeps only what the GM changed for this fight. His name, his scores and his
wounds are read from the cast on the day.
"""

import asyncio
import secrets
import time
from collections.abc import Mapping
from typing import NamedTuple

from estoc import rulesets
from estoc.campaign.cast import dress
from estoc.campaign.characters import Cast, Member
from estoc.campaign.house_rules import house_rules
from estoc.engine import Refusal
from estoc.engine.lineup import FighterSpec
from estoc.engine.names import name_key
from estoc.engine.refusal import within
from estoc.engine.text import core
from estoc.opening import open_encounter, rules_for
from estoc.store import prepared as stored
from estoc.store.database import Database, Statement
from estoc.text import Language
from estoc.text.keys import prepared_text
from estoc.wire.encounter import EncounterSpec
from estoc.wire.requests.prepared import MAX_PREPARED

_NOTES_IN_A_LIST = 280


class Prepared(NamedTuple):
    spec: EncounterSpec
    """Its characters have today's names."""
    gone: Mapping[int, str]
    """The names of those who have left the cast since it was saved, by their place in `fighters`."""

    def check_cast(self) -> None:
        for index, name in self.gone.items():
            raise Refusal("invalid", prepared_text("error.gone", name=name), ("fighters", index))


async def save(
    db: Database, campaign: str, spec: EncounterSpec, language: Language, key: str | None = None
) -> tuple[str, list[Statement]]:
    """Its id, and what to commit. A refusal's place is in `spec`."""
    await _check(db, campaign, spec)
    spec = _with_waves_spelt_alike(spec)
    cast = await Cast.read(db, campaign)
    members = [cast.find(each.character or "") for each in spec.fighters]
    title = spec.title or rulesets.say({"key": f"{spec.ruleset}.name"}, language)
    fighters = [
        _less_the_cast(each, member, spec.ruleset)
        for each, member in zip(spec.fighters, members, strict=True)
    ]
    kept = spec.model_copy(update={"title": title, "fighters": fighters})
    names = [member and member.name for member in members]
    summary = {
        "title": title,
        "ruleset": spec.ruleset,
        "fighters": [
            {"name": each.name or name or each.id, "side": each.side, "count": each.count, "wave": each.wave}
            for each, name in zip(spec.fighters, names, strict=True)
        ],
        "has_map": spec.map is not None,
        "notes": spec.notes[:_NOTES_IN_A_LIST] + "…" * (len(spec.notes) > _NOTES_IN_A_LIST),
    }
    body = {
        "encounter": kept.model_dump(mode="json", exclude_unset=True, exclude_none=True),
        "members": names,
    }
    return await _put(db, campaign, stored.Stored(summary, body), key)


async def copy(db: Database, campaign: str, key: str, title: str) -> tuple[str, list[Statement]]:
    summary, body = await _find(db, campaign, key)
    titled = body | {"encounter": body["encounter"] | {"title": title}}
    return await _put(db, campaign, stored.Stored(summary | {"title": title}, titled), None)


async def remove(db: Database, campaign: str, key: str) -> tuple[str, list[Statement]]:
    """Its title, and what to commit."""
    return (await _find(db, campaign, key)).summary["title"], stored.delete(campaign, key)


async def read(db: Database, cast: Cast, key: str) -> Prepared:
    body = (await _find(db, cast.campaign, key)).body
    spec = await asyncio.to_thread(EncounterSpec.model_validate, body["encounter"])
    gone = {}
    for index, (fighter, name) in enumerate(zip(spec.fighters, body["members"], strict=True)):
        if member := cast.find(fighter.character or ""):
            fighter.name = fighter.name or member.name
        elif name:
            fighter.name, fighter.character = fighter.name or name, None
            gone[index] = name
    return Prepared(spec, gone)


def party_for(spec: EncounterSpec, cast: Cast, language: Language) -> list[FighterSpec]:
    """The cast's heroes, for an encounter that lists only their opponents."""
    starting = [each for each in spec.fighters if not each.wave]
    sides = {name_key(each.side) for each in starting}
    listed = [cast.find(each.character or "") for each in spec.fighters]
    if len(sides) > 1 or any(each.hero for each in starting):
        return []
    heroes = [
        each
        for each in cast.members.values()
        if each.hero and each.headcount == 1 and spec.ruleset in each.sheets and each not in listed
    ]
    usual = rulesets.say(prepared_text("heroes"), language)
    side = next((each.side for each in heroes if each.side and name_key(each.side) not in sides), usual)
    return [
        FighterSpec(id=f"hero.{number}", name=each.name, side=side, hero=True, character=each.id)
        for number, each in enumerate(heroes, 1)
    ]


def standing_alone(spec: EncounterSpec, cast: Cast) -> EncounterSpec:
    """With the cast's sheets written in, for a file that is played without the campaign."""

    def whole(fighter: FighterSpec) -> FighterSpec:
        member = cast.find(fighter.character or "")
        sheet = member and {**member.sheets.get(spec.ruleset, {}), **fighter.sheet}
        return fighter.model_copy(update={"sheet": sheet}) if sheet else fighter

    return spec.model_copy(update={"fighters": list(map(whole, spec.fighters))})


async def _check(db: Database, campaign: str, spec: EncounterSpec) -> None:
    if spec.map:
        with within("map"):
            await asyncio.to_thread(spec.map.ground)
    overrides = (await house_rules(db, campaign)).get(spec.ruleset, {})
    fighters, _ = await dress(db, campaign, rules_for(spec, overrides), spec.fighters, spec.options)
    try:
        open_encounter(spec.model_copy(update={"fighters": fighters}), overrides)
    except Refusal as refusal:
        # Who will face them may be left for the day, and so may the tokens that give them their cells.
        awaits_token = spec.map and spec.map.scene and refusal.text.key == "map.error.no_cell"
        if refusal.text != core("error.one_side") and not awaits_token:
            raise


def _with_waves_spelt_alike(spec: EncounterSpec) -> EncounterSpec:
    """A file may write `le guet` for `Le guet`. A client then need not know that they are one."""
    names = {name_key(wave.name): wave.name for wave in spec.waves}
    fighters = [
        each.model_copy(update={"wave": names.get(name_key(each.wave), each.wave)}) if each.wave else each
        for each in spec.fighters
    ]
    return spec.model_copy(update={"fighters": fighters})


def _less_the_cast(fighter: FighterSpec, member: Member | None, ruleset: str) -> FighterSpec:
    given = fighter.model_dump(exclude_unset=True)
    if member:
        usual = member.sheets.get(ruleset, {})
        given["sheet"] = {key: value for key, value in fighter.sheet.items() if value != usual.get(key)}
        given["sheets"] = {
            key: each for key, each in fighter.sheets.items() if each != member.sheets.get(key)
        }
        if fighter.name == member.name:
            del given["name"]
    return FighterSpec.model_validate({key: value for key, value in given.items() if value != {}})


async def _find(db: Database, campaign: str, key: str) -> stored.Stored:
    found = await stored.find(db, campaign, key)
    if found is None:
        raise Refusal("not_found", prepared_text("error.unknown", id=key[:80]))
    return found


async def _put(
    db: Database, campaign: str, kept: stored.Stored, key: str | None
) -> tuple[str, list[Statement]]:
    known = {each["id"] for each in await stored.summaries(db, campaign)}
    if key not in known and len(known) >= MAX_PREPARED:
        raise Refusal("limit", prepared_text("error.full", limit=MAX_PREPARED))
    key = key or secrets.token_hex(4)
    return key, stored.put(campaign, key, kept._replace(summary=kept.summary | {"saved": time.time()}))
