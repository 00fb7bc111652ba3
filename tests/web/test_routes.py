import io
import json
import zipfile

import aiohttp
import pytest
from yarl import URL

from estoc.web.module_files import write_release
from tests.support.fights import begin, fighter
from tests.support.server import LocalServer


async def get(url, **options):
    async with aiohttp.ClientSession() as http, http.get(URL(url, encoded=True), **options) as reply:
        return reply.status, reply.headers, await reply.read()


@pytest.mark.parametrize("kind", ["module", "system"])
async def test_a_manifest_s_download_is_its_package(local, kind):
    manifest = json.loads((await get(f"{local.url}/foundry/{kind}.json"))[2])
    archive = zipfile.ZipFile(io.BytesIO((await get(manifest["download"]))[2]))
    assert json.loads(archive.read(f"{kind}.json")) == manifest
    assert manifest["manifest"] == f"{local.url}/foundry/{kind}.json"
    assert {*manifest["esmodules"], *(each["path"] for each in manifest["languages"])} <= set(
        archive.namelist()
    )
    assert ("system.js" in str(archive.namelist())) == (kind == "system")


def test_a_release_has_the_system_beside_the_module_which_it_requires(tmp_path):
    tagged, latest = "https://a.example/download/v1", "https://a.example/latest/download"
    write_release(tmp_path, f"{tagged}/module.zip", f"{latest}/module.json")
    system = json.loads(zipfile.ZipFile(tmp_path / "system.zip").read("system.json"))
    assert system == json.loads((tmp_path / "system.json").read_bytes())
    assert (system["download"], system["manifest"]) == (f"{tagged}/system.zip", f"{latest}/system.json")
    module = json.loads((tmp_path / "module.json").read_bytes())
    assert system["relationships"]["requires"] == [
        {"id": module["id"], "type": "module", "manifest": module["manifest"]}
    ]


async def test_the_public_address_is_a_known_host_and_stands_in_links(tmp_path):
    async with LocalServer(tmp_path, public_url="https://jeu.example/duel/") as server:
        status, _, body = await get(f"{server.url}/foundry/module.json", headers={"Host": "jeu.example"})
        link = (await (await server.gm()).request("invite", role="spectator"))["link"]
    assert (status, json.loads(body)["download"]) == (200, "https://jeu.example/duel/foundry/module.zip")
    assert link.startswith("https://jeu.example/duel/#ticket=")


async def test_the_table_is_served_with_no_cookie_and_no_outside_script(local):
    status, headers, body = await get(f"{local.url}/")
    assert (status, b"<html" in body) == (200, True)
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "Set-Cookie" not in headers


@pytest.mark.parametrize("path", ["../package.json", "%2e%2e/package.json", "..%5cpackage.json", "absent.js"])
async def test_only_the_module_s_files_are_served(local, path):
    assert (await get(f"{local.url}/module/{path}"))[0] == 404


async def test_metrics_count_and_name_nobody(local):
    await begin(await local.gm("Les Bretteurs"), fighter("aude"), fighter("garde"), title="Aux Carmes")
    text = (await get(f"{local.url}/metrics"))[2].decode()
    assert "estoc_sockets 1.0" in text
    assert "estoc_fights_in_memory 1.0" in text
    assert not [name for name in ("Bretteurs", "aude", "Carmes") if name in text]
