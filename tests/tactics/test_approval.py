"""One approval a round, "Let it run", and the balance check of a map, on a server."""

import pytest

from estoc.client import Refused
from estoc.engine import GM
from tests.support.arenas import GAMES, brawl
from tests.support.fights import begin, fighter
from tests.support.grounds import MAPPED, at_the_door, mapped_brawl


async def watched(gm, encounter):
    return await gm.watch((await gm.request("start", encounter=encounter, seed=3))["encounter"])


@pytest.mark.parametrize("game", GAMES)
async def test_one_approval_covers_a_round(local, game):
    encounter = (mapped_brawl if game in MAPPED else brawl)(game) | {"settings": {"pace": 0}}
    encounter["fighters"][0] |= {"control": "auto", "hero": True}
    encounter["fighters"][1]["control"] = "suggest"
    fight, approved = await watched(await local.gm(), encounter), []

    def is_asked(view):
        return view["outcome"] or view["suggestions"]

    while not (view := await fight.until(is_asked))["outcome"] and view["round"] <= 3:
        if game in MAPPED and not approved:
            arrow = view["suggestions"]["guard-1"]
            assert arrow["path"][0] == view["fighters"]["guard-1"]["at"]
            assert arrow["target"].startswith("hero")
        approved.append(view["round"])
        await fight.request("approve", prompt=view["prompt"]["id"])
    assert approved == list(range(1, len(approved) + 1))
    assert len(approved) >= 2
    if game == "flamberge":
        assert "flamberge.event.suggested" in [event["text"]["key"] for event in fight.events]


async def test_a_gm_who_asks_to_be_consulted_is_asked_again_in_the_round(local):
    encounter = brawl("flamberge") | {"settings": {"pace": 0, "consult": True}}
    encounter["fighters"][0]["control"], encounter["fighters"][1]["control"] = "auto", "suggest"
    fight = await watched(await local.gm(), encounter)
    first = (await fight.until(lambda view: view["suggestions"]))["prompt"]["id"]
    await fight.request("approve", prompt=first)
    view = await fight.until(lambda view: view["suggestions"] and view["prompt"]["id"] != first)
    assert view["round"] == 1


async def test_one_suggestion_is_changed_and_a_hidden_villain_comes_with_a_warning(local):
    foes = [fighter(key, "foes", pilot="plain", control="suggest") for key in ("g", "h")]
    villain = fighter("villain", "foes", pilot="plain", control="suggest", visibility="hidden")
    fight = await begin(await local.gm(), fighter("a"), *foes, villain)
    view = await fight.until(lambda view: len(view["suggestions"]) == 3)
    assert [who for who, each in view["suggestions"].items() if each["reveals"]] == ["villain"]

    await fight.answer("villain", "lurk")
    await fight.request("approve", prompt=view["prompt"]["id"])
    assert [fight.view["answers"][who]["action"] for who in ("g", "villain")] == ["attaque", "lurk"]


async def test_let_it_run_runs_arrivals_asks_before_a_hero_falls_and_keeps_dice_by_hand(local):
    hero = fighter("a", by_hand=True, gauges={"pv": 1})
    fight = await begin(await local.gm(), hero, fighter("b", hero=False, sheet={"pv": 500, "escrime": 9}))
    await fight.rule("join", fighters=[fighter("late", "b", hero=False)])
    await fight.rule("settings", settings={"unattended": True, "guard_heroes": True, "pace": 0})
    while (view := await fight.until(lambda view: view["prompt"]["kind"] == "fall"))["round"] < 2:
        await fight.answer(GM, "spare")
    assert "late" in view["fighters"]

    await fight.rule("settings", settings={"unattended": False})
    assert [fight.view["fighters"]["a"]["gm"][key] for key in ("by_hand", "control")] == [True, "manual"]


async def test_the_check_plays_the_map_and_compares_two_set_ups(local):
    gm = await local.gm()
    held = at_the_door("gant-epee")
    held["fighters"].append(fighter("dead", "hero", at=[0, 0], gauges={"pv": 0}))
    versus = {"title": "In the open", "draft": at_the_door("gant-epee", walls=False)}

    checked = await gm.request("simulate", draft=held, versus=versus, even="guard", runs=25, seed=1)

    assert checked["balance"]["wins"]["hero"] > checked["versus"]["wins"]["hero"]
    cells = [each for each in checked["balance"]["falls"]["cells"] if each["side"] == "guards"]
    assert max(cells, key=lambda each: each["mean"])["cell"] == [10, 4]
    assert list(checked["balance"]["absent"]) == ["dead"]
    assert checked["report"].count("<svg") == 2
    assert "left out of the check: dead" in checked["report"]
    with pytest.raises(Refused, match="versus"):
        rulings = [{"kind": "orders", "side": "nobody", "orders": {"kind": "flee"}}]
        await gm.request("simulate", draft=held, versus={"rulings": rulings})
