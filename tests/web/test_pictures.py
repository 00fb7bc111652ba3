"""Maps and pictures over HTTP, and how long the store keeps them."""

import asyncio
import io
import time

import aiohttp
import pytest

from estoc import rulesets
from estoc.chronicle.backup import Restore, back_up, restore
from estoc.files import picture as picture_file
from estoc.store import campaigns, pictures
from tests.support.command import estoc
from tests.support.map_files import inn, picture, saved
from tests.support.postgres import on_both_stores
from tests.support.server import GM_KEY, LocalServer

FIGHTERS = [{"id": "a", "side": "a", "at": [2, 2]}, {"id": "b", "side": "b", "at": [9, 2]}]


async def post(server, route, body, key=GM_KEY):
    headers = {"Authorization": f"Bearer {key}"}
    async with aiohttp.request("POST", server.url + route, data=io.BytesIO(body), headers=headers) as answer:
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
        return answer.status, await answer.json()


async def get(server, key):
    async with aiohttp.request("GET", f"{server.url}/pictures/{key}") as answer:
        return answer, await answer.read()


async def test_an_uploaded_map_starts_a_fight_whose_picture_anybody_with_its_id_may_see(local):
    _, sent = await post(local, "/maps", saved(inn()))
    gm = await local.gm()
    fight = {"ruleset": "gant-epee", "map": sent["map"], "fighters": FIGHTERS}
    watch = await gm.watch((await gm.request("start", encounter=fight))["encounter"])
    answer, body = await get(local, watch.view["map"]["picture"])
    assert (body, answer.content_type, sent["warnings"]) == (picture(), "image/png", [])
    assert "immutable" in answer.headers["Cache-Control"]
    assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert (await get(local, "0" * 32))[0].status == 404


async def test_a_bare_picture_gets_a_grid_and_is_kept_once(local):
    _, sent = await post(local, "/maps", picture("WEBP"))
    assert sent["map"]["size"] == [30, 20]
    assert "30 × 20" in rulesets.say(sent["warnings"][0])
    assert (await post(local, "/pictures", picture("WEBP")))[1]["picture"] == sent["map"]["picture"]


async def test_only_a_gm_uploads_and_only_a_picture_within_the_limit(local, monkeypatch):
    player = await local.player(await local.gm(), "a")
    assert (await post(local, "/maps", picture(), "wrong"))[0] == 401
    assert (await post(local, "/maps", picture(), player.key))[0] == 403
    status, refusal = await post(local, "/pictures", b"<svg xmlns='http://www.w3.org/2000/svg'/>")
    assert (status, refusal["text"]["key"]) == (400, "map_file.no_picture")
    monkeypatch.setattr(picture_file, "MAX_BYTES", 1000)
    assert (await post(local, "/pictures", picture()))[1]["code"] == "limit"
    async with aiohttp.request("OPTIONS", f"{local.url}/maps") as answer:
        assert "Authorization" in answer.headers["Access-Control-Allow-Headers"]


@on_both_stores
async def test_a_picture_of_many_parts_comes_back_from_a_backup(local, tmp_path):
    large = picture(size=(700, 700))
    key = (await post(local, "/pictures", large))[1]["picture"]
    assert (await get(local, key))[1] == large
    await back_up(local.db, tmp_path / "backup", await campaigns.ensure_campaign(local.db))
    await restore(Restore(tmp_path / "backup", tmp_path / "other"))
    async with LocalServer(tmp_path / "other") as other:
        assert (await get(other, key))[1] == large


@on_both_stores
async def test_a_picture_that_nothing_uses_goes_after_a_week(local):
    drawn = (await post(local, "/maps", saved(inn())))[1]["map"]
    portrait, unused = [
        (await post(local, "/pictures", picture(kind)))[1]["picture"] for kind in ("JPEG", "WEBP")
    ]
    gm = await local.gm()
    await gm.request("start", encounter={"ruleset": "gant-epee", "map": drawn, "fighters": FIGHTERS})
    campaign = await campaigns.ensure_campaign(local.db)
    await local.db.write(campaigns.put_document(campaign.id, "any", "one", {"portrait": portrait}))
    for days, last in ((6, 200), (8, 404)):
        await pictures.drop_unused(local.db, time.time() + days * 86400)
        assert [(await get(local, key))[0].status for key in (drawn["picture"], portrait, unused)] == [
            200,
            200,
            last,
        ]


@pytest.mark.parametrize("where", ["server", "folder"])
async def test_a_run_brings_its_picture_along(local, tmp_path, where):
    (tmp_path / "inn.uvtt").write_bytes(saved(inn()))
    file = tmp_path / "fight.yaml"
    file.write_text(f"ruleset: gant-epee\nmap: inn.uvtt\nfighters: {FIGHTERS}")
    if where == "folder":
        await local.stop()
    option = ("--server", local.url) if where == "server" else ("--data", local.data)
    done = await asyncio.to_thread(estoc, "run", file, "--seed", 1, "--json", *option, ESTOC_GM_KEY=GM_KEY)
    if where == "folder":
        await local.start()
    watch = await (await local.gm()).watch(done.json["encounter"])
    assert (await get(local, watch.view["map"]["picture"]))[1] == picture()
