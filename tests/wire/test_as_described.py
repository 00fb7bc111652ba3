"""What the protocol's text says of cases that a stranger would have to guess."""

import pytest

from estoc.client import Refused
from tests.support.fights import begin, fighter, play_round


async def code_of(request):
    with pytest.raises(Refused) as refused:
        await request
    return refused.value.code


async def test_a_second_watch_replaces_the_first(local):
    gm = await local.gm()
    fight = await begin(gm)
    gm.frames.clear()
    await fight.request("watch", since=1)
    await fight.rule("gauge", fighter="a", gauge="pv", value=5)
    told = [
        (each["type"], [event["seq"] for event in each["events"]]) for each in gm.frames if "events" in each
    ]
    assert told == [("snapshot", [2]), ("update", [3])]


async def test_a_pilot_leaves_a_die_by_hand_to_people(local):
    fight = await begin(await local.gm(), fighter("a"), fighter("b", pilot="plain", by_hand=True))
    await fight.answer("a", "attaque")
    await fight.until(lambda view: view["prompt"]["kind"] == "die")
    assert fight.view["prompt"]["fighters"] == ["b"]
    await fight.answer("b", "enter", face=1)


async def test_the_opening_and_an_undo_cannot_be_undone(local):
    fight = await begin(await local.gm())
    await play_round(fight)
    await fight.request("undo")
    for event in (fight.events[0], fight.events[-1]):
        assert await code_of(fight.request("undo", entry=event["entry"])) == "not_found"


async def test_a_bound_of_the_schema_is_invalid_and_any_other_a_limit(local):
    gm = await local.gm()
    assert await code_of(begin(gm, fighter("a"), fighter("b", count=201))) == "invalid"
    assert await code_of(begin(gm, fighter("a"), fighter("b", name="b" * 121))) == "invalid"
    assert await code_of(begin(gm, fighter("a"), fighter("b", count=200))) == "limit"
