"""Sheets as their players read them: as they stand in a fight under way, or else between fights."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from estoc.campaign.alone import as_fighter
from estoc.campaign.characters import Cast, Member
from estoc.campaign.house_rules import Games
from estoc.engine import Fighter, Refusal
from estoc.engine.fields import names_key
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.telling import Json, plain_text
from estoc.engine.views import Viewer


class Running(NamedTuple):
    """A fight under way, and the reader's seat at it."""

    id: str
    title: str
    rules: Rules
    state: AnyState
    viewer: Viewer


def sheets_of(
    cast: Cast, games: Games, members: Sequence[Member], fights: Sequence[Running], *, gm: bool
) -> list[Json]:
    """One for each game of each of these members, then one for each other fighter that a player plays."""
    forms, listed = [], {member.id for member in members}
    for member in members:
        for ruleset in member.sheets:
            # The game may be uninstalled, or the sheet may rest on one encounter's own house rules.
            with suppress(Refusal):
                forms.append(_member_form(cast, games, member, ruleset, fights, gm=gm))
    for fight, fighter in _played(fights):
        if not gm and fighter.character not in listed:
            forms.append(_form(fight.rules, fighter) | _place(fight, fighter))
    return forms


def _played(fights: Sequence[Running]) -> Iterator[tuple[Running, Fighter[Any]]]:
    """The newest fight first."""
    for fight in reversed(fights):
        for fighter in fight.state.fighters.values():
            if fighter.status != "removed" and fight.viewer.plays(fighter):
                yield fight, fighter


def _member_form(
    cast: Cast, games: Games, member: Member, ruleset: str, fights: Sequence[Running], *, gm: bool
) -> Json:
    own = {
        "character": member.id,
        "links": cast.links_to(member.id),
        "name": member.name,
        "hero": member.hero,
        "portrait": member.portrait,
        "editable": gm or member.editable,
        "given": member.sheets[ruleset],
    }
    for fight, fighter in _played(fights):
        if fighter.character == member.id and fight.rules.id == ruleset:
            return _form(fight.rules, fighter) | _place(fight, fighter) | own
    return _form(games[ruleset], as_fighter(cast, games[ruleset], member)) | own


def _place(fight: Running, fighter: Fighter[Any]) -> Json:
    known_as = fighter.id if fight.viewer.gm else fighter.handle
    return {"fight": {"encounter": fight.id, "fighter": known_as, "title": fight.title}}


def _form(rules: Rules, fighter: Fighter[Any]) -> Json:
    lists = [field.id for field in rules.sheet_fields() if field.kind == "list"]
    gauges = [
        gauge._asdict() | {"label": plain_text(gauge.label), "value": fighter.gauges[gauge.id]}
        for gauge in rules.gauges(fighter)
    ]
    return {
        "ruleset": rules.id,
        "name": fighter.name,
        "values": fighter.sheet,
        "items": {key: list(_items(rules, fighter, key)) for key in lists},
        "gauges": gauges,
        "conditions": list(dict.fromkeys(fighter.conditions)),
    }


def _items(rules: Rules, fighter: Fighter[Any], field: str) -> Iterator[Json]:
    kinds = fighter.sheet.get(field, ())
    for kind, name in zip(kinds, fighter.sheet.get(names_key(field)) or [""] * len(kinds), strict=False):
        effect = rules.explain(field, kind)
        yield {"kind": kind, "name": name or None, "effect": effect and plain_text(effect)}
