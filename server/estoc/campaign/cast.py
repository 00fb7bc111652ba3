"""The campaign's characters, as fights take them."""

from collections.abc import Sequence

from estoc.campaign.characters import Cast, Member, is_numbered
from estoc.campaign.stored_wounds import note_entry
from estoc.campaign.wounds import Wounds, fresh_fighter, wounded, wounds_of
from estoc.engine import Refusal, Values
from estoc.engine.cast_rulings import token_holders, token_taken
from estoc.engine.fields import fill
from estoc.engine.lineup import AnyState, FighterSpec, Rules, enlist
from estoc.engine.names import name_key
from estoc.engine.refusal import within
from estoc.store.database import Database, Statement
from estoc.text.keys import cast_text, server_text


async def dress(
    db: Database,
    campaign: str,
    rules: Rules,
    fighters: Sequence[FighterSpec],
    options: Values,
    joining: tuple[str, AnyState] | None = None,
) -> tuple[list[FighterSpec], list[Statement]]:
    """Those who play a character, with his sheets and wounds; and what to commit along with their entry.

    For reinforcements, `joining` is the fight's id and its state.
    """
    tokens = _tokens(fighters, token_holders(joining[1]) if joining else {})
    if not any(spec.character for spec in fighters):
        return list(fighters), []
    with within("options"):
        options = fill(rules.option_fields(), options)
    cast = await Cast.read(db, campaign)
    present = joining[1].everybody() if joining else []
    fighting = {each.character for each in present if each.status != "removed"}
    dressed: list[FighterSpec] = []
    for index, spec in enumerate(fighters):
        with within("fighters", index):
            if spec.character and _is_a_mere_token(cast, spec):
                spec = _as_token(cast, rules, spec, fighting)
            if spec.character:
                member = _member(cast, rules, spec, spec.character)
                if joining and member.id in fighting and spec.count == 1 and not spec.token:
                    raise Refusal(
                        "invalid", server_text("already_fighting", name=member.name), ("character",)
                    )
                is_double = member.id in fighting or any(other.character == member.id for other in dressed)
                spec = _as_member(rules, spec, member)
                if spec.count == member.headcount == 1 and not is_double:
                    if spec.token is None and member.token not in tokens:
                        spec = spec.model_copy(update={"token": member.token})
                    spec, carried = _in_person(cast, rules, spec, member, options)
                    tokens.add(spec.token)
                    fighting.add(member.id)
                    if joining:
                        cast.statements.append(note_entry(campaign, joining[0], member.id, carried))
            dressed.append(spec)
    return dressed, cast.statements


def _tokens(fighters: Sequence[FighterSpec], holders: dict[str, str]) -> set[str | None]:
    """All the tokens in the fight, each of which must be one fighter's."""
    for index, spec in enumerate(fighters):
        with within("fighters", index):
            if spec.token and spec.token in holders:
                raise token_taken(holders[spec.token])
            if spec.token and spec.count > 1:
                raise Refusal("invalid", cast_text("error.token_shared", count=spec.count), ("token",))
        if spec.token:
            holders[spec.token] = spec.name or spec.id
    return set(holders)


def _is_a_mere_token(cast: Cast, spec: FighterSpec) -> bool:
    """An extra who has no actor of his own. He leaves no trace in the cast."""
    return spec.character == spec.token and not spec.hero and cast.find(spec.token or "") is None


def _as_token(cast: Cast, rules: Rules, spec: FighterSpec, fighting: set[str | None]) -> FighterSpec:
    """He is the single member who bears his very name, or a copy of the member that he is named after."""
    name = spec.name or spec.id
    member = cast.only_one_named(name)
    if member and member.id not in fighting:
        return spec.model_copy(update={"character": member.id})
    return _as_member(rules, spec, cast.match("", name) or Member("", name, hero=False))


def _member(cast: Cast, rules: Rules, spec: FighterSpec, character: str) -> Member:
    """The cast's member, who is added to it, renamed, or given his first sheet for this game, if need be."""
    member = cast.recognise(character, spec.name or spec.id)
    if spec.name and _tells_of_a_new_name(cast, spec, member):
        member = member.renamed(spec.name)
    given = {key: value for key, value in spec.sheet.items() if value is not None}
    is_new = member.id not in cast.members
    if is_new:
        hero = spec.count == 1 and spec.pilot is None and spec.visibility == "open"
        member = member._replace(
            side=spec.side,
            gender=spec.gender,
            headcount=spec.count,
            hero=hero if spec.hero is None else spec.hero,
        )
    if is_new or not member.sheets.get(rules.id):
        member = member._replace(
            sheets={**member.sheets, rules.id: {**member.sheets.get(rules.id, {}), **given}}
        )
    cast.put(member)
    return member


def _tells_of_a_new_name(cast: Cast, spec: FighterSpec, member: Member) -> bool:
    """His actor's token bears another name, which is neither a disguise nor a copy's number."""
    by_actor = member.linked and spec.token and (spec.character in cast.links or not cast.links_to(member.id))
    name = spec.name or ""
    differs = name_key(name) != name_key(member.name)
    return bool(by_actor and differs and spec.visibility == "open" and not is_numbered(name))


def _as_member(rules: Rules, spec: FighterSpec, member: Member) -> FighterSpec:
    """A fighter who has his looks and scores, but is not yet the man himself."""
    changes = {
        "name": spec.name or member.name,
        "gender": spec.gender or member.gender,
        "hero": (member.hero and spec.count == 1 and not spec.pilot) if spec.hero is None else spec.hero,
        "sheet": {**member.sheets.get(rules.id, {}), **spec.sheet},
        "sheets": {**member.sheets, **spec.sheets},
        "character": None,
    }
    return spec.model_copy(update=changes)


def _in_person(
    cast: Cast, rules: Rules, spec: FighterSpec, member: Member, options: Values
) -> tuple[FighterSpec, Wounds]:
    carried = cast.wounds(member.id).get(rules.id, Wounds())
    hurt = wounded(rules, fresh_fighter(rules, spec.sheet, options), carried)
    changes = {
        "character": member.id,
        "gauges": {key: value for key, value in hurt.gauges.items() if key in carried.gauges} | spec.gauges,
        "conditions": [*spec.conditions, *hurt.conditions],
    }
    is_overruled = spec.gauges or spec.conditions
    spec = spec.model_copy(update=changes)
    entering = wounds_of(rules, enlist(rules, spec, options, ())[0], options)
    if is_overruled:
        cast.wound(member.id, rules.id, entering)
    cast.put(member._replace(token=spec.token or member.token))
    return spec, entering
