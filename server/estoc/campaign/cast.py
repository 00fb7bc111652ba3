"""The campaign's characters, as fights take them and leave them."""

from collections.abc import Sequence

from estoc.campaign.characters import Cast, Member, put_wounds, restore_wounds
from estoc.campaign.wounds import Wounds, fresh_fighter, wounded, wounds_of
from estoc.engine import Values
from estoc.engine.fields import fill
from estoc.engine.lineup import AnyState, FighterSpec, Rules, enlist
from estoc.engine.refusal import within
from estoc.store.database import Database, Statement


async def dress(
    db: Database, campaign: str, rules: Rules, fighters: Sequence[FighterSpec], options: Values
) -> tuple[list[FighterSpec], list[Statement]]:
    """Those who play a character, with his sheets and wounds; and what to commit along with their entry."""
    if not any(spec.character for spec in fighters):
        return list(fighters), []
    with within("options"):
        options = fill(rules.option_fields(), options)
    cast = await Cast.read(db, campaign)
    dressed: list[FighterSpec] = []
    for index, spec in enumerate(fighters):
        with within("fighters", index):
            if spec.character:
                is_double = any(other.character == spec.character for other in dressed)
                member = _member(cast, rules, spec, spec.character)
                spec = _as_member(rules, spec, member)
                if spec.count == member.headcount == 1 and not is_double:
                    spec = _in_person(cast, rules, spec, member, options)
            dressed.append(spec)
    return dressed, cast.statements


def carry_over(campaign: str, rules: Rules, before: AnyState, after: AnyState) -> list[Statement]:
    """What to commit with a change of state, an undo included, so that characters keep their wounds."""
    statements = []
    for key, now in after.fighters.items():
        then = before.fighters.get(key)
        if now.character and (then is None or (then.gauges, then.conditions) != (now.gauges, now.conditions)):
            wounds = wounds_of(rules, now, after.options)
            if then is None or wounds != wounds_of(rules, then, before.options):
                statements.append(put_wounds(campaign, now.character, rules.id, wounds))
    for key in before.fighters.keys() - after.fighters.keys():
        if character := before.fighters[key].character:
            statements.append(restore_wounds(campaign, character, rules.id))
    return statements


def _member(cast: Cast, rules: Rules, spec: FighterSpec, character: str) -> Member:
    """The cast's member, who is added to it, or given his first sheet for this game, if need be."""
    member = cast.recognise(character, spec.name or spec.id)
    given = {key: value for key, value in spec.sheet.items() if value is not None}
    is_new = member.id not in cast.members
    if is_new:
        hero = spec.count == 1 and spec.pilot is None and spec.visibility == "open"
        member = member._replace(
            side=spec.side, headcount=spec.count, hero=hero if spec.hero is None else spec.hero
        )
    if is_new or not member.sheets.get(rules.id):
        member = member._replace(
            sheets={**member.sheets, rules.id: {**member.sheets.get(rules.id, {}), **given}}
        )
    cast.put(member)
    return member


def _as_member(rules: Rules, spec: FighterSpec, member: Member) -> FighterSpec:
    """A fighter who has his looks and scores, but is not yet the man himself."""
    changes = {
        "name": spec.name or member.name,
        "hero": False if spec.hero is None and not member.hero else spec.hero,
        "sheet": {**member.sheets[rules.id], **spec.sheet},
        "sheets": {**member.sheets, **spec.sheets},
        "character": None,
    }
    return spec.model_copy(update=changes)


def _in_person(cast: Cast, rules: Rules, spec: FighterSpec, member: Member, options: Values) -> FighterSpec:
    carried = cast.wounds(member.id).get(rules.id, Wounds())
    hurt = wounded(rules, fresh_fighter(rules, spec.sheet, options), carried)
    changes = {
        "character": member.id,
        "token": spec.token or member.token,
        "gauges": {key: value for key, value in hurt.gauges.items() if key in carried.gauges} | spec.gauges,
        "conditions": [*spec.conditions, *hurt.conditions],
    }
    is_overruled = spec.gauges or spec.conditions
    spec = spec.model_copy(update=changes)
    if is_overruled:
        carried = wounds_of(rules, enlist(rules, spec, options, ())[0], options)
    cast.put(member._replace(token=spec.token))
    cast.enter(member.id, rules.id, carried)
    return spec
