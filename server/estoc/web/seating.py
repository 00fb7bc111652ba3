"""Keeps seats tied to their own fighters as fights come and go, and says whom each plays."""

from contextlib import suppress

from estoc.campaign import seating
from estoc.campaign.characters import Cast
from estoc.campaign.seating import Holdings
from estoc.engine import Refusal
from estoc.engine.lineup import AnyState
from estoc.engine.telling import Json
from estoc.store import encounters, seats
from estoc.store.database import Statement
from estoc.web.server import Server


async def bind_seats(server: Server, campaign: str) -> None:
    """Call it before a fight starts, grows or closes: a namesake may come, or a seat's own fighter go."""
    db = server.db
    if waiting := await seating.unbound(db, campaign, await seats.seats_of(db, campaign)):
        cast, fights = await Cast.read(db, campaign), await open_fights(server, campaign)
        bound = [each for seat, body in waiting for each in seating.bind(seat, body, cast.members, fights)]
        await change_seats(server, campaign, bound)


async def change_seats(server: Server, campaign: str, statements: list[Statement]) -> None:
    if statements:
        await server.db.write(*statements, news=seats.seats_news(campaign))
        await server.hear(seats.seats_news(campaign))


async def open_fights(server: Server, campaign: str, among: set[str] | None = None) -> dict[str, AnyState]:
    """Their states by id, the newest last, less any that can no longer be played."""
    states = {}
    for key in (each["id"] for each in await encounters.open_encounters(server.db, campaign)):
        if among is None or key in among:
            with suppress(Refusal):
                states[key] = await (await server.tables.get(key, campaign)).look(lambda run: run.state)
    return states


def played(held: Holdings, cast: Cast, fights: dict[str, AnyState]) -> list[Json]:
    """The characters, then the fighters of open fights who are none of those."""
    forms = [
        {"character": key, "name": each.name} for key, each in cast.members.items() if held.has_character(key)
    ]
    for encounter, state in fights.items():
        viewer = held.viewer(encounter)
        forms += [
            {"encounter": encounter, "fighter": each.id, "name": each.name}
            for each in state.fighters.values()
            if viewer.holds(each)
            and each.status != "removed"
            and not held.has_character(each.character or "")
        ]
    return forms
