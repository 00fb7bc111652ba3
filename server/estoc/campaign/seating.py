"""Whom each seat plays: characters, or one fight's fighters, and never somebody else of the same id.

A seat's `owns` holds bare keys, which may be a fighter's id, a token or a character. Each is bound to what it
first meets: see `bind`. What a seat plays is kept in a document, beside its row.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from estoc.campaign.characters import links_of
from estoc.engine import Fighter
from estoc.engine.lineup import AnyState
from estoc.engine.views import Viewer
from estoc.store.campaigns import Json, documents, put_document
from estoc.store.database import Database, Statement
from estoc.store.seats import PLAYS, Seat


class Holdings(NamedTuple):
    keys: frozenset[str] = frozenset()
    """Those of `owns` that are not bound."""
    characters: frozenset[str] = frozenset()
    heroes: frozenset[str] = frozenset()
    """Bound keys that go on naming a token, a character, or a hero's id in any fight."""
    fighters: frozenset[tuple[str, str]] = frozenset()
    """Each with its encounter first."""

    def viewer(self, encounter_id: str | None) -> Viewer:
        return _viewer(self, encounter_id)

    def has_character(self, character: str) -> bool:
        return character in self.characters or character in self.keys or character in self.heroes

    def joined(self, other: "Holdings") -> "Holdings":
        return Holdings._make(mine | theirs for mine, theirs in zip(self, other, strict=True))


@lru_cache(maxsize=1024)
def _viewer(held: Holdings, encounter_id: str | None) -> Viewer:
    here = frozenset(fighter for encounter, fighter in held.fighters if encounter == encounter_id)
    return Viewer(owns=held.keys, characters=held.characters, heroes=held.heroes, fighters=here)


async def holdings_of(db: Database, campaign: str, seats: Sequence[Seat]) -> dict[str, Holdings]:
    """By seat, for players. Whoever owns an actor plays the character who is linked to it."""
    players = [seat for seat in seats if seat.role == "player"]
    if not players:
        return {}
    stored, links = await documents(db, campaign, PLAYS), await links_of(db, campaign)
    found = {}
    for seat in players:
        held = _holdings(seat, stored.get(seat.id, {}))
        linked = {links[key] for key in held.keys | held.heroes if key in links}
        found[seat.id] = held._replace(characters=held.characters | linked)
    return found


def plays(seat: Seat, characters: Sequence[str], fighters: Sequence[tuple[str, str]]) -> Statement:
    """He plays these, and no others but those that his tabletop says he owns."""
    bound = [] if seat.user else sorted(seat.owns)
    body = {"bound": bound, "characters": characters, "fighters": fighters, "waits": True}
    return put_document(seat.campaign, PLAYS, seat.id, body)


async def unbound(db: Database, campaign: str, seats: Sequence[Seat]) -> list[tuple[Seat, Json]]:
    """The seats that `bind` has yet to settle. A tabletop's keys are its own unique ids, and stay so."""
    invited = [seat for seat in seats if seat.role == "player" and seat.owns and seat.user is None]
    stored = await documents(db, campaign, PLAYS) if invited else {}
    bodies = [(seat, stored.get(seat.id, {})) for seat in invited]
    return [(seat, body) for seat, body in bodies if _holdings(seat, body).keys]


def bind(seat: Seat, body: Json, cast: Mapping[str, Any], fights: Mapping[str, AnyState]) -> list[Statement]:
    """Bind each key to a member of the cast, or else to its fighter in the newest of these open fights.

    A key that meets nobody waits for him. A seat of the first release has no document: its fights may be
    closed, so its keys do not wait, and name heroes only.
    """
    held = _holdings(seat, body)
    bound, heroes, fighters = set(body.get("bound", ())), set(held.heroes), set(held.fighters)
    characters = set(held.characters)
    for key in held.keys:
        found = None if key in cast else _newest(fights, key)
        if found:
            encounter, fighter = found
            fighters.add((encounter, key))
            characters |= {fighter.character} if fighter.character else set()
            heroes |= {key} if fighter.hero else set()
        elif key in cast or not body.get("waits"):
            heroes.add(key)
        else:
            continue
        bound.add(key)
    if bound == set(body.get("bound", ())):
        return []
    parts = {"bound": bound, "characters": characters, "heroes": heroes, "fighters": fighters}
    changed = body | {name: sorted(values) for name, values in parts.items()}
    return [put_document(seat.campaign, PLAYS, seat.id, changed)]


async def go_on(db: Database, campaign: str, ended: str, sequel: str) -> list[Statement]:
    """A sequel has the same people, and the same players."""
    statements = []
    for seat_id, body in (await documents(db, campaign, PLAYS)).items():
        held = body.get("fighters", [])
        if more := [[sequel, who] for fight, who in held if fight == ended and [sequel, who] not in held]:
            statements.append(put_document(campaign, PLAYS, seat_id, body | {"fighters": held + more}))
    return statements


def _holdings(seat: Seat, body: Json) -> Holdings:
    return Holdings(
        seat.owns.difference(body.get("bound", ())),
        frozenset(body.get("characters", ())),
        frozenset(body.get("heroes", ())),
        frozenset(map(tuple, body.get("fighters", ()))),
    )


def _newest(fights: Mapping[str, AnyState], fighter_id: str) -> tuple[str, Fighter[Any]] | None:
    for encounter, state in reversed(list(fights.items())):
        for fighter in (*state.fighters.values(), *state.arrivals):
            if fighter.id == fighter_id:
                return encounter, fighter
    return None
