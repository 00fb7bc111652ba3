import pytest

from estoc.client import Refused
from tests.support.fights import begin, exchanges, faces, fighter, play_round, pv
from tests.support.postgres import on_both_stores

pytestmark = on_both_stores


async def test_undoing_a_pistol_shot_gives_back_the_pv_the_bind_and_the_load(local):
    gm = await local.gm()
    fight = await begin(
        gm,
        fighter("aude", "roi", dice=[1]),
        fighter("ninon", "roi", sheet={"armes": ["pistolet"]}, dice=[20, 3]),
        fighter("garde", gauges={"pv": 3}, dice=[20]),
    )
    await fight.answer("garde", "liement", target="aude")
    await fight.answer("aude", "attaque")
    await fight.answer("ninon", "attendre")
    before = fight.view["fighters"]
    await fight.answer("garde", "liement")
    await fight.answer("aude", "attaque")
    await fight.answer("ninon", "tir")
    assert (pv(fight.view, "garde"), fight.view["outcome"]["winner"]) == (0, "roi")

    preview = await fight.request("undo_preview")
    assert [event["kind"] for event in preview["events"]] == ["exchange", "status", "note", "end"]
    await fight.request("undo", entry=preview["entry"])

    assert fight.view["fighters"] == before
    assert fight.view["outcome"] is None
    assert set(fight.view["answers"]) == {"garde", "aude"}
    assert fight.events[-1]["undoes"] == [preview["events"][0]["seq"], preview["events"][-1]["seq"]]


async def test_kept_dice_fall_the_same_and_dice_rolled_anew_are_marked(local):
    fight = await begin(await local.gm())
    for _ in range(3):
        await play_round(fight)
    first = exchanges(fight.events)

    await fight.request("undo", entry=first[0]["entry"])
    for _ in range(3):
        await play_round(fight)
    assert faces(exchanges(fight.events)) == faces(first)

    await fight.request("undo", entry=exchanges(fight.events)[1]["entry"], dice="anew")
    for _ in range(2):
        await play_round(fight)
    anew = exchanges(fight.events)
    assert faces(anew[:1]) == faces(first[:1])
    assert faces(anew) != faces(first)
    assert {die.get("take") for event in anew[1:] for roll in event["rolls"] for die in roll["dice"]} == {1}

    await fight.request("undo", entry=anew[0]["entry"])
    for _ in range(3):
        await play_round(fight)
    assert faces(exchanges(fight.events)) == faces(anew)


async def test_dice_rolled_by_hand_are_not_asked_for_again_after_an_undo(local):
    fight = await begin(await local.gm(), fighter("a", by_hand=True), fighter("b", dice=[1]))
    await play_round(fight)
    assert fight.view["prompt"]["kind"] == "die"
    await fight.answer("a", "enter", face=18)
    await fight.answer("a", "enter", face=7)
    assert pv(fight.view, "b") == 50

    await fight.request("undo", entry=2)
    await play_round(fight)
    assert (fight.view["round"], pv(fight.view, "b")) == (2, 50)


async def test_a_forgotten_bonus_keeps_the_dice_and_changes_the_result(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a", dice=[10, 5]), fighter("b", dice=[11, 4]))
    seen = await (await local.player(gm, "a")).watch(fight.encounter)
    await play_round(fight)
    await play_round(fight, a="esquive", b="esquive")
    original = exchanges(fight.events)[0]
    assert (pv(fight.view, "a"), pv(fight.view, "b")) == (53, 60)

    await fight.request("amend", roll=original["rolls"][0]["id"], value=2, reason="Sur la table")

    amended = exchanges(fight.events)[0]
    assert faces([amended]) == [10, 11, 5]
    assert amended["rolls"][0]["terms"][-1]["value"] == 2
    assert (fight.view["round"], pv(fight.view, "a"), pv(fight.view, "b")) == (3, 60, 52)
    assert original in fight.events
    await seen.until(lambda view: pv(view, "b") == 52 and view["round"] == 3)
    assert len(exchanges(seen.events)) == 2


async def test_a_roll_made_by_hand_some_entries_before_it_is_told_can_be_amended(local):
    fight = await begin(await local.gm(), fighter("a", by_hand=True), fighter("b", dice=[5]))
    await play_round(fight)
    await fight.answer("a", "enter", face=18)
    await fight.answer("a", "enter", face=7)
    await fight.request("amend", roll=exchanges(fight.events)[0]["rolls"][0]["id"], value=1)
    assert exchanges(fight.events)[0]["rolls"][0]["total"] == 29
    assert (fight.view["round"], pv(fight.view, "b")) == (2, 50)


async def test_undo_after_undo_walks_back_and_stops_at_the_start(local):
    fight = await begin(await local.gm())
    await play_round(fight)
    await fight.rule("gauge", fighter="a", gauge="pv", value=5)
    await fight.rule("settings", settings={"paused": True})
    await fight.request("undo")
    assert pv(fight.view, "a") != 5
    await fight.request("undo")
    assert (fight.view["round"], fight.view["settings"]["paused"]) == (1, True)
    with pytest.raises(Refused, match="nothing to undo"):
        await fight.request("undo")


async def test_a_click_from_before_an_undo_is_late(local):
    fight = await begin(await local.gm())
    old = fight.view["prompt"]["id"]
    await play_round(fight)
    await fight.request("undo")
    with pytest.raises(Refused) as refused:
        await fight.request("answer", prompt=old, fighter="b", action="attaque")
    assert refused.value.code == "late"


async def test_an_undo_outlives_a_restart(local):
    fight = await begin(await local.gm())
    await play_round(fight)
    first = faces(fight.events)
    await fight.request("undo", entry=2)
    view = fight.view
    await local.restart()
    fight = await (await local.gm()).watch(fight.encounter)
    assert fight.view == view
    await play_round(fight)
    assert faces(exchanges(fight.events)) == first


async def test_undoing_what_pilots_did_pauses_them(local):
    pilots = [fighter(key, pilot="plain") for key in "ab"]
    fight = await begin(await local.gm(), *pilots, settings={"pace": 0})
    await fight.until(lambda view: view["outcome"])
    await fight.request("undo")
    assert (fight.view["outcome"], fight.view["settings"]["paused"]) == (None, True)
    await fight.rule("settings", settings={"paused": False})
    await fight.until(lambda view: view["outcome"])


async def test_amending_an_early_roll_by_hand_keeps_the_later_rounds(local):
    fight = await begin(await local.gm(), fighter("a", by_hand=True), fighter("b", by_hand=True))
    while fight.view["round"] < 4:
        prompt = fight.view["prompt"]
        if prompt["kind"] == "die":
            await fight.answer(prompt["fighters"][0], "enter", face=4 if prompt["fighters"] == ["a"] else 2)
        else:
            await play_round(fight)
    before = faces(fight.events)
    await fight.request("amend", roll=exchanges(fight.events)[0]["rolls"][0]["id"], value=1)
    assert (fight.view["round"], faces(exchanges(fight.events))) == (4, before)


async def test_an_amended_shot_keeps_its_distance_though_the_tokens_have_moved(local):
    fight = await begin(
        await local.gm(), fighter("a", sheet={"armes": ["pistolet", "pistolet"]}), fighter("b")
    )
    await fight.rule("places", places={"a": [0, 0, 0], "b": [3, 0, 0]})
    await fight.answer("a", "tir")
    await fight.answer("b", "attendre")
    await fight.rule("places", places={"b": [14, 0, 0]})
    await fight.request("amend", roll=exchanges(fight.events)[0]["rolls"][0]["id"], value=1)
    await fight.answer("a", "tir")
    await fight.answer("b", "attendre")
    assert [event["rolls"][0]["goal"] for event in exchanges(fight.events)] == [15, 20]


async def test_a_private_test_leaves_players_no_trace_even_when_amended(local):
    gm = await local.gm()
    fight = await begin(gm)
    await fight.rule("act", action="test", params={"fighter": "a"}, private=True)
    (roll,) = fight.events[-1]["rolls"]
    await fight.request("amend", roll=roll["id"], value=-5)
    await fight.rule("act", action="test", params={"fighter": "a"})
    seen = await (await local.player(gm, "a")).watch(fight.encounter)
    assert roll["dice"][0]["source"] == "secret"
    assert [event["kind"] for event in seen.events] == ["start", "round", "test"]
    assert seen.events[-1]["rolls"][0]["id"] == "1/a/test//0"


async def test_a_kept_die_that_went_unused_is_still_kept_by_a_second_undo(local):
    fight = await begin(await local.gm(), fighter("a", by_hand=True), fighter("b"))
    await play_round(fight)
    await fight.answer("a", "enter", face=1)
    await fight.request("undo", entry=2)
    await fight.answer("a", "attendre")
    await fight.answer("b", "attendre")
    await fight.request("undo")
    await fight.answer("b", "attaque")
    assert 1 in faces(exchanges(fight.events))
    assert fight.view["round"] == 2
