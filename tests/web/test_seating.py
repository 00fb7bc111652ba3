"""A seat plays a character or one fight's fighter, and never a namesake."""

import pytest

from estoc.client import Refused
from estoc.store import seats
from tests.support.fights import begin, fighter
from tests.support.postgres import on_both_stores

ALLY = fighter("captain", "a", hero=False)
VILLAIN = fighter("captain", "b", visibility="veiled")


async def mine(player, fight):
    return (await player.watch(fight.encounter)).view["mine"]


@pytest.mark.parametrize("invited", ["before", "during"])
async def test_a_namesake_in_another_fight_is_not_his(local, invited):
    gm = await local.gm()
    player = await local.player(gm, "captain") if invited == "before" else None
    first = await begin(gm, ALLY, fighter("b"))
    player = player or await local.player(gm, "captain")
    assert await mine(player, first) == ["captain"]
    await first.request("close")

    second = await begin(gm, fighter("a"), VILLAIN)
    assert await mine(player, second) == []
    prompt = second.view["prompt"]["id"]
    with pytest.raises(Refused) as refused:
        await player.request(
            "answer", encounter=second.encounter, prompt=prompt, fighter="~1", action="se_rendre"
        )
    assert refused.value.code == "forbidden"


@on_both_stores
async def test_a_seat_of_the_first_release_keeps_its_heroes_and_its_open_fight_and_gains_no_villain(local):
    gm = await local.gm()
    old = await begin(gm, fighter("a"), fighter("valet", "a", hero=False), fighter("b"))
    ticket = await seats.invite(
        local.db, gm.welcome["campaign"]["id"], "player", "Léa", ["a", "valet", "captain"]
    )
    await local.db.write(("DELETE FROM documents WHERE kind = ?", (seats.PLAYS,)))
    player = await local.connect(ticket=ticket.secret)
    new = await begin(gm, fighter("a"), fighter("valet", "b", hero=False), VILLAIN)
    assert (await mine(player, old), await mine(player, new)) == (["a", "valet"], ["a"])


async def test_the_gm_changes_what_a_seat_plays_while_it_watches(local):
    gm = await local.gm()
    await gm.request("cast_save", characters=[{"name": "Aude"}])
    fight = await begin(gm, fighter("a", character="aude"), fighter("aude", "b"), ALLY)
    invitation = await gm.request("invite", role="player", plays=[{"character": "aude"}])
    player = await local.connect(ticket=invitation["ticket"])
    seat, seen = player.welcome["seat"]["id"], await player.watch(fight.encounter)
    assert seen.view["mine"] == ["a"]

    captain = {"encounter": fight.encounter, "fighter": "captain"}
    await gm.request("seat_change", seat=seat, name="Léa", plays=[captain])
    await seen.until(lambda view: view["mine"] == ["captain"])
    listing = await gm.request("seats")
    assert (listing["seats"][-1]["name"], listing["plays"][seat]) == ("Léa", [captain | {"name": "captain"}])
    for wrong in ({"character": "nobody"}, captain | {"fighter": "nobody"}, {"fighter": "a"}):
        with pytest.raises(Refused, match=r"plays\.0"):
            await gm.request("seat_change", seat=seat, plays=[wrong])


async def test_paired_screens_have_names_of_their_own(local):
    assert [(await local.gm("Mardi")).welcome["seat"]["name"] for _ in range(2)] == ["GM", "GM 2"]
