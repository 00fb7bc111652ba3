"""Encounters kept for later, and fights begun by mistake."""

import base64
import json
import time

import pytest

from estoc.chronicle.backup import Restore, back_up, restore
from estoc.store import pictures
from estoc.wire.requests.prepared import PreparedList
from tests.support.fights import begin, encounter, fighter, play_round, pv
from tests.support.map_files import inn, picture, saved
from tests.support.maps import field
from tests.support.postgres import on_both_stores, on_postgres
from tests.support.server import LocalServer
from tests.table.test_cast import GAME, ROWS, playing, refusal, wounds
from tests.web.test_pictures import FIGHTERS, get, post

GUARDS = {
    "id": "garde",
    "name": "Garde",
    "side": "Cardinal",
    "count": 3,
    "character": "garde",
    "pilot": "plain",
}
PAUSED = {"settings": {"paused": True}}


@pytest.fixture
async def gm(local):
    gm = await local.gm()
    await gm.request("roster_import", ruleset=GAME, text=ROWS)
    return gm


async def keep(gm, *fighters, **keys):
    return (await gm.request("prepared_save", encounter=encounter(*fighters, **keys)))["prepared"]


async def listed(gm):
    return PreparedList.model_validate(await gm.request("prepared")).prepared


async def launch(gm, key, **body):
    return await gm.watch((await gm.request("prepared_launch", prepared=key, **body))["encounter"])


def upload(text):
    return base64.b64encode(text.encode()).decode()


@on_both_stores
async def test_the_gm_keeps_edits_copies_and_deletes_and_a_player_gets_no_frame(local, gm):
    player = await local.player(gm, "aude")
    await player.request("sheets", follow=True)
    player.frames.clear()
    key = await keep(gm, title="Le bac")
    await gm.request("prepared_save", prepared=key, encounter=encounter(title="Le gué", notes="Brume"))
    copy = (await gm.request("prepared_copy", prepared=key, title="Au gué"))["prepared"]
    assert [(each.id, each.title, each.notes) for each in await listed(gm)] == [
        (copy, "Au gué", "Brume"),
        (key, "Le gué", "Brume"),
    ]
    await gm.request("prepared_delete", prepared=key)
    assert (await gm.request("prepared_open", prepared=copy))["encounter"]["title"] == "Au gué"
    assert "no prepared encounter" in await refusal(gm, "prepared_launch", prepared=key)
    assert "no prepared encounter" in await refusal(await local.gm("Other"), "prepared_open", prepared=copy)
    assert "escrime" in await refusal(
        gm, "prepared_save", encounter=encounter(fighter("a", sheet={"escrim": 1}))
    )
    assert (await player.request("sessions"))["sessions"] == []
    assert [frame["type"] for frame in player.frames] == ["receipt"]


async def test_a_launch_takes_the_cast_of_the_day_but_for_what_was_changed_for_this_fight(gm):
    aude = playing("aude", name="Aude", sheet={"escrime": 5, "pv": 30, "armes": ["poignard"]})
    key = await keep(gm, aude, fighter("b"))
    today = {
        "name": "Aude de Brissac",
        "sheets": {GAME: {"escrime": 8}},
        "wounds": {GAME: {"gauges": {"pv": 12}}},
    }
    await gm.request("cast_save", characters=[{"id": "aude", **today}])
    view = (await launch(gm, key)).view
    assert (view["fighters"]["a"]["name"], pv(view, "a")) == ("Aude de Brissac", 12)
    assert (view["sheets"]["a"]["escrime"], view["sheets"]["a"]["armes"]) == (8, ["poignard"])
    assert (await listed(gm))[0].launched

    await gm.request("cast_delete", characters=["aude"])
    assert "Aude is no longer in" in await refusal(gm, "prepared_launch", prepared=key)


async def test_opponents_alone_face_the_heroes_of_the_day(gm):
    key = await keep(gm, GUARDS, **PAUSED)
    await gm.request("roster_import", ruleset=GAME, text="nom;camp;pv\nBastien;Roi;22\n")
    fighters = (await launch(gm, key)).view["fighters"].values()
    assert [(each["name"], each["side"]) for each in fighters if each["hero"]] == [
        ("Aude", "Roi"),
        ("Bastien", "Roi"),
    ]


async def test_a_launch_finds_the_scene_s_tokens_by_id_then_character_then_name(gm):
    def token(key, name, column, **more):
        return {"token": key, "name": name, "character": key, "at": [column, 1], **more}

    spy = fighter("espion", "Cardinal", name="Rochefort", alias="Un moine", visibility="veiled", token="gone")
    known = fighter("valet", "Cardinal", name="Valet", token="T.v", character="T.v", hero=False)
    key = await keep(gm, playing("aude"), GUARDS, spy, known, **PAUSED)
    tokens = [
        token("T.x", "Valet", 9),
        token("T.v", "Grimaud", 8),
        token("T.2", "Garde (2)", 3),
        token("T.1", "garde (1)", 2),
        token("T.m", "Un moine", 6),
        token("T.a", "Aude", 1, character="Actor.a", sheet={"escrime": 9}),
    ]
    launched = await gm.request("prepared_launch", prepared=key, tokens=tokens, map=field())
    view = (await gm.watch(launched["encounter"])).view
    assert [
        (each["name"], each.get("token"), each["at"][0])
        for each in view["fighters"].values()
        if "token" in each
    ] == [
        ("Aude", "T.a", 1),
        ("garde (1)", "T.1", 2),
        ("Garde (2)", "T.2", 3),
        ("Rochefort", "T.m", 6),
        ("Valet", "T.v", 8),
    ]
    assert launched["tokenless"] == ["Garde 3"]
    assert (view["sheets"]["a"]["escrime"], pv(view, "garde-1")) == (9, 10)
    cast = (await gm.request("cast"))["characters"]
    assert [(each["id"], each["links"]) for each in cast] == [("aude", ["Actor.a"]), ("garde", [])]


@on_both_stores
async def test_a_picture_outlasts_the_sweep_and_comes_back_from_a_backup(local, gm, tmp_path):
    _, sent = await post(local, "/maps", saved(inn()))
    key = await keep(gm, *FIGHTERS, map=sent["map"], title="L’auberge")
    await pictures.drop_unused(local.db, time.time() + 2 * pictures.SECONDS_UNUSED)
    await back_up(local.db, tmp_path / "all.estoc-backup")
    await restore(Restore(tmp_path / "all.estoc-backup", tmp_path / "again"))
    async with LocalServer(tmp_path / "again") as again:
        view = (await launch(await again.gm(), key)).view
        assert (await get(again, view["map"]["picture"]))[1] == picture()


async def test_a_file_goes_out_and_comes_back_whole_in_another_campaign(local, gm):
    _, sent = await post(local, "/maps", saved(inn()))
    late = fighter("1e3", "no", name="010", wave="Ronde", at=[9, 3], orders={"hold": [9, 3]})
    more = {"notes": "Un : deux\n  trois ", "waves": [{"name": "Ronde", "round": 2}], "map": sent["map"]}
    key = await keep(gm, playing("aude", at=[2, 2]), FIGHTERS[1], late, title="L’auberge", **more)
    file = await gm.request("prepared_export", prepared=key)
    other = await local.gm("Other")
    kept = await other.request("prepared_import", name=file["name"], base64=upload(file["text"]))
    before, after = [
        (await who.request("prepared_open", prepared=each))["encounter"]
        for who, each in ((gm, key), (other, kept["prepared"]))
    ]
    assert after["fighters"][0].pop("sheet")["pv"] == 30
    assert (await get(local, after["map"].pop("picture")))[1] == picture()
    assert file["picture"] == before["map"].pop("picture") + ".png"
    assert (after, kept["warnings"]) == (before, [])


async def test_a_file_whose_map_is_another_file_needs_both(local, gm):
    text = upload(json.dumps(encounter(*FIGHTERS, map="auberge.dd2vtt")))
    assert "Choose both files" in await refusal(gm, "prepared_import", base64=text)
    _, sent = await post(local, "/maps", saved(inn()))
    await gm.request("prepared_import", name="rixe.json", base64=text, map=sent["map"])
    assert [(each.title, each.has_map) for each in await listed(gm)] == [("rixe", True)]


@on_both_stores
async def test_a_discarded_fight_leaves_no_trace_and_takes_back_only_its_own_wounds(local, gm):
    await gm.request("cast_save", characters=[{"id": "aude", "wounds": {GAME: {"gauges": {"pv": 25}}}}])
    fight = await launch(gm, await keep(gm, playing("aude"), fighter("b")))
    seen = await (await local.player(gm)).watch(fight.encounter)
    await fight.rule("gauge", fighter="a", gauge="pv", value=20)
    await fight.rule("condition", fighter="a", condition="estropie")
    await gm.request("cast_save", characters=[{"id": "aude", "wounds": {GAME: {"gauges": {"pv": 18}}}}])
    for _ in range(2):
        await gm.request("discard", id="once", encounter=fight.encounter)

    await seen.until(lambda view: view.get("discarded"))
    assert await wounds(gm, "aude") == (23, [])
    assert ((await gm.request("sessions"))["sessions"], (await listed(gm))[0].launched) == ([], None)
    assert await local.db.read("SELECT * FROM entries") == []
    assert "no such fight" in await refusal(gm, "watch", encounter=fight.encounter)


async def test_a_closed_fight_stays_and_so_does_its_session(gm):
    played, mistake = await begin(gm), await begin(gm)
    await play_round(played)
    await played.request("close")
    await mistake.request("discard")
    assert "closed" in await refusal(gm, "discard", encounter=played.encounter)
    assert [len(each["encounters"]) for each in (await gm.request("sessions"))["sessions"]] == [1]


@on_postgres
async def test_another_server_tells_its_watchers_of_a_discard(gm, tmp_path, database):
    fight = await begin(gm)
    async with LocalServer(tmp_path / "other", database) as other:
        seen = await (await other.gm()).watch(fight.encounter)
        await fight.request("discard")
        await seen.until(lambda view: view.get("discarded"))
