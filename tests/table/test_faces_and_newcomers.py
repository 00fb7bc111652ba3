"""Faces entered beforehand, gauges out of bounds, and people who come into a fight."""

import pytest

from estoc.client import Refused
from tests.support.fights import begin, exchanges, faces, fighter, keys, play_round, pv


async def test_a_face_that_the_die_lacks_is_asked_for_again_and_blocks_no_player(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a", dice=[1]), fighter("garde", visibility="veiled"))
    seen = await (await local.player(gm, "a")).watch(fight.encounter)
    await fight.rule("dice", fighter="garde", faces=[20, 15, 4])
    assert fight.view["fighters"]["garde"]["gm"]["faces"] == [20, 15, 4]
    await fight.answer("garde", "attaque")

    await seen.answer("a", "attaque")

    await fight.until(lambda view: view["prompt"]["kind"] == "die")
    assert fight.events[-1]["text"]["params"]["fault"]["params"]["face"] == 15
    assert "core.event.face_set_aside" not in keys(seen.events)
    await local.restart()
    await fight.answer("garde", "enter", face=5)
    assert sorted(faces(exchanges(fight.events))) == [1, 5, 20]
    assert fight.view["fighters"]["garde"]["gm"]["faces"] == [4]


async def test_pilots_do_not_pause_at_a_face_that_the_die_lacks(local):
    pilots = fighter("a", dice=[1]), fighter("b", dice=[20, 15])
    fight = await begin(await local.gm(), *pilots, settings={"pace": 0, "unattended": True})
    await fight.until(lambda view: view["outcome"] or view["settings"]["paused"])
    assert not fight.view["settings"]["paused"]
    assert "core.event.face_set_aside" in keys(fight.events)


async def test_a_gauge_cannot_be_ruled_above_its_maximum(local):
    fight = await begin(await local.gm(), fighter("a", sheet={"pv": 25}), fighter("b"))
    with pytest.raises(Refused, match="200 is above the maximum for a, which is 25"):
        await fight.rule("gauge", fighter="a", gauge="pv", value=200)
    await fight.rule("gauge", fighter="a", gauge="pv", value=25)


async def test_an_arrival_is_veiled_before_players_see_him(local):
    gm = await local.gm()
    fight = await begin(gm)
    player = await local.player(gm, "a")
    seen = await player.watch(fight.encounter)
    await fight.rule("join", fighters=[fighter("rochefort", "b")])
    await fight.rule("visibility", fighter="rochefort", visibility="veiled", alias="Un borgne")
    assert fight.view["arrivals"][0]["alias"] == "Un borgne"
    await play_round(fight)
    await seen.until(lambda view: view["round"] == 2)
    assert seen.view["fighters"]["~1"]["name"] == "Un borgne"
    assert "rochefort" not in str(player.frames)


async def test_a_character_comes_back_once_removed_and_never_twice(local):
    aude = fighter("aude", "a", name="Aude", character="aude")
    fight = await begin(await local.gm(), fighter("a"), aude, fighter("b"))
    await fight.rule("gauge", fighter="aude", gauge="pv", value=9)
    with pytest.raises(Refused, match="Aude is already in this fight"):
        await fight.rule("join", fighters=[aude | {"id": "aude_2"}])
    await fight.rule("remove", fighter="aude")
    assert fight.view["removed"] == ["aude"]
    await fight.rule("join", fighters=[aude | {"id": "aude_2"}])
    await play_round(fight)
    assert pv(fight.view, "aude_2") == 9


async def test_extras_are_numbered_from_their_first_number(local):
    more = fighter("more", "b", name="Garde", count=2, first_number=3)
    fight = await begin(await local.gm(), fighter("a"), more)
    assert [each["name"] for each in fight.view["fighters"].values()] == ["a", "Garde 3", "Garde 4"]
