"""Sheets, and what happens between fights, over the protocol."""

import asyncio
import json

import pytest

from estoc import rulesets
from estoc.client import Refused
from estoc.wire.requests.sheets import Logged, SheetGame, SheetList
from tests.support.fights import begin, faces, fighter, pv
from tests.support.postgres import on_both_stores

GAME = "gant-epee"
AUDE = {"agilite": 7, "escrime": 8, "pv": 30, "armes": ["rapiere"]}


@pytest.fixture
async def gm(local):
    gm = await local.gm()
    hurt = {GAME: {"gauges": {"pv": 10}, "conditions": ["douleur_insoutenable"]}}
    others = {game: {} for game in rulesets.installed()}
    await gm.request(
        "cast_save",
        characters=[
            {"name": "Aude", "sheets": others | {GAME: AUDE}, "wounds": hurt},
            {"name": "Bastien", "sheets": {GAME: {"pv": 20}}, "wounds": {GAME: {"gauges": {"pv": 18}}}},
            {"name": "Milady", "hero": False, "sheets": others},
        ],
    )
    return gm


@pytest.fixture
async def player(local, gm):
    return await local.player(gm, "aude")


async def listing(client, **body):
    found = await client.request("sheets", **body)
    SheetList.model_validate(found)
    return found


async def health(gm):
    sheets = [each for each in (await listing(gm))["sheets"] if each["ruleset"] == GAME]
    return [(each["gauges"][0]["value"], each["conditions"]) for each in sheets]


async def chronicle(client):
    return [note["text"] for each in (await client.request("sessions"))["sessions"] for note in each["notes"]]


async def code_of(request):
    with pytest.raises(Refused) as refused:
        await request
    return refused.value.code


@pytest.mark.parametrize("game", rulesets.installed())
async def test_in_every_game_he_rolls_a_test_and_the_gm_an_opposed_one(gm, player, game):
    SheetGame.model_validate(await player.request("sheet_game", ruleset=game))
    own = await player.request("test", character="aude", ruleset=game)
    sides = [{"character": "aude"}, {"character": "milady"}]
    opposed = await gm.request("opposed_test", ruleset=game, sides=sides)
    for result in (own, opposed):
        event = Logged.model_validate(result).interlude.event
        assert event.rolls or event.lines
    assert own["interlude"]["event"]["text"]["key"].startswith(f"{game}.event.test_")
    first, second = await chronicle(player)
    assert "Aude" in first
    assert second.startswith("Opposed test")
    assert "Milady" in second


async def test_a_test_counts_his_scores_and_his_wounds_and_the_higher_total_prevails(gm, player):
    params = {"attribut": "agilite", "talent": "escrime"}
    event = (await player.request("test", character="aude", ruleset=GAME, params=params))["interlude"][
        "event"
    ]
    assert event["rolls"][0]["total"] == faces([event])[0] + 7 + 8 - 4
    sides = [{"character": "aude"}, {"character": "milady", "params": {"modifier": 50}}]
    await gm.request("opposed_test", ruleset=GAME, sides=sides)
    assert "Milady prevails over Aude" in (await chronicle(gm))[-1]


async def test_he_has_his_own_sheets_and_no_other_and_edits_only_if_allowed(gm, player):
    assert {each["name"] for each in (await listing(player, characters=["milady"]))["sheets"]} == {"Aude"}
    assert await code_of(player.request("test", character="milady", ruleset=GAME)) == "forbidden"
    assert (
        await code_of(player.request("test", character="aude", ruleset=GAME, params={"modifier": 9}))
        == "invalid"
    )
    edit = {"character": "aude", "ruleset": GAME, "sheet": {"escrime": 9}}
    assert await code_of(player.request("sheet_save", **edit)) == "forbidden"

    await gm.request("cast_save", characters=[{"id": "aude", "editable": True}])
    assert await code_of(player.request("sheet_save", **edit, portrait="bm90")) == "invalid"
    await player.request("sheet_save", **edit)
    assert "Fencing from 8 to 9" in (await chronicle(gm))[0]


async def test_a_secret_roll_reaches_the_gm_alone(gm, player):
    await listing(player, follow=True)
    await gm.request("roll", dice="2d6+1", label="Embuscade", secret=True)
    assert await player.request("roll", dice="1d20", label="Fouille", secret=True) == {"interlude": None}
    assert (await chronicle(player), (await listing(player))["interludes"]) == ([], [])
    assert not any(word in json.dumps(player.frames) for word in ("Embuscade", "Fouille"))
    event = (await listing(gm))["interludes"][1]["event"]
    assert (event["private"], event["rolls"][0]["total"]) == (True, sum(faces([event])) + 1)
    assert await code_of(player.request("roll", dice="two dice")) == "invalid"


@on_both_stores
async def test_the_party_rests_and_an_undo_leaves_the_wounds_taken_since(gm):
    party = {"ruleset": GAME, "characters": ["aude", "bastien"]}
    rest = (await gm.request("care", **party, gauges={"pv": "1d4+5"}, conditions=["douleur_insoutenable"]))[
        "interlude"
    ]
    mended = rest["event"]["rolls"][0]["total"]
    assert await health(gm) == [(10 + mended, []), (20, [])]

    fight = await begin(gm, {"id": "a", "side": "a", "character": "aude"}, fighter("b"))
    await fight.rule("gauge", fighter="a", gauge="pv", value=10 + mended - 3)
    await gm.request("interlude_undo", interlude=rest["id"])
    assert (await health(gm), pv(fight.view, "a")) == ([(7, ["douleur_insoutenable"]), (18, [])], 7)
    assert (await chronicle(gm))[0].startswith("Rest. (undone)")
    assert await code_of(gm.request("interlude_undo", interlude=rest["id"])) == "illegal"
    assert await code_of(gm.request("care", **party, gauges={"pv": "-3"})) == "invalid"


async def test_in_a_fight_his_sheet_follows_it_and_his_tests_go_to_its_log(local, gm, player):
    await listing(player, follow=True)
    fight = await begin(gm, {"id": "a", "side": "a", "character": "aude"}, fighter("b"))
    pushed = asyncio.Queue()
    player.listeners.append(lambda frame: frame["type"] == "sheets" and pushed.put_nowait(frame))
    await fight.rule("condition", fighter="a", condition="sonne")
    while "sonne" not in str((await asyncio.wait_for(pushed.get(), 20))["sheets"]):
        pass

    tested = await player.request("fighter_test", encounter=fight.encounter, fighter="a")
    await gm.request("ping")
    assert faces([tested["event"]]) == faces(fight.events[-1:]) != []
    assert (
        await code_of(player.request("fighter_test", encounter=fight.encounter, fighter="b")) == "forbidden"
    )
    (sheet,) = (await listing(await local.player(gm, "b")))["sheets"]
    assert (sheet["fight"]["fighter"], sheet["items"]["armes"][0]["effect"]["key"]) == ("b", "sheet.damage")


async def test_hit_points_are_a_gauges_ceiling_and_the_score_that_they_rest_on_is_not(gm):
    assert (await gm.request("sheet_game", ruleset="gant-epee"))["ceilings"] == ["pv"]
