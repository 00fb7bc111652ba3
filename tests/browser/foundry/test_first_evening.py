"""From a double-click to a fight, and to a paired Foundry, with no terminal."""

import json
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import aiohttp
import psutil
import pytest
from playwright.async_api import expect

from tests.support.launcher import Computer, unpacked
from tests.support.server import LocalServer

COUNT_CLICKS = "addEventListener('click', (event) => event.isTrusted && countClick(), true)"


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return unpacked(tmp_path_factory.mktemp("download"))


@pytest.fixture
def computer(tmp_path, program):
    made = Computer(tmp_path, program)
    yield made
    made.switch_off()


@pytest.fixture
def clicks():
    return []


@pytest.fixture
def counting(new_context, clicks):
    async def make(**options):
        context = await new_context(**options)
        await context.expose_function("countClick", lambda: clicks.append(1))
        await context.add_init_script(COUNT_CLICKS)
        return context

    return make


async def visit(new_context, link):
    page = await (await new_context()).new_page()
    await page.goto(link)
    return page


def press(page, name):
    return page.get_by_role("button", name=name, exact=True).first.click()


async def test_the_first_exchange_is_within_five_clicks_and_quitting_leaves_nothing(
    computer, counting, clicks
):
    page = await visit(counting, await computer.double_click())
    await press(page, "Try the demo")
    attack = page.locator("[data-action=attaque]")
    # Odds are worked out in another process.
    await expect(attack.locator(".odds")).to_contain_text("%")
    await attack.click()
    await page.get_by_role("group", name="Target").get_by_role("button").first.click()
    await expect(page.locator(".log .event-exchange").first).to_be_visible()
    assert len(clicks) <= 5
    manual = await page.get_by_role("link", name="Manual").evaluate("(link) => link.href")
    assert "The panel and the browser table" in await (await page.request.get(manual)).text()

    family = psutil.Process(computer.processes[0].pid).children(recursive=True)
    assert family
    await press(page, "Home")
    await press(page, "Quit Estoc")
    await expect(page.get_by_text("Estoc has stopped")).to_be_visible()
    assert await computer.exit_code() == 0
    _, left = psutil.wait_procs(family, 10)
    assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []


async def test_foundry_is_paired_within_twelve_clicks(computer, counting, clicks, new_tavern):
    moved = computer.home / "Jeux de rôle"
    (moved / "Data").mkdir(parents=True)
    (computer.home / "FoundryVTT" / "Config").mkdir(parents=True)
    (computer.home / "FoundryVTT" / "Config" / "options.json").write_text(
        json.dumps({"dataPath": str(moved)})
    )
    link = await computer.double_click()
    page = await visit(counting, link)

    await press(page, "Install in Foundry")
    await expect(page.get_by_text("Estoc is installed in Foundry")).to_be_visible()
    for kind in ("module", "system"):
        (folder,) = (moved / "Data" / f"{kind}s").iterdir()
        manifest = json.loads((folder / f"{kind}.json").read_bytes())
        assert manifest["id"] == folder.name
        assert all((folder / script).is_file() for script in manifest["esmodules"])
    await press(page, "Get a code")
    code = page.get_by_role("textbox", name="Code", exact=True)
    await code.locator("../..").get_by_role("button").click()
    address = await page.get_by_label("Server’s address").input_value()

    tavern = await new_tavern(estoc=SimpleNamespace(port=urlsplit(link).port), new_context=counting)
    gm = await tavern.join("gm")
    await gm.pair(address, await code.input_value())
    await gm.shows("direct")
    # The stand-in has no screens for these: launch the world, Settings, Manage Modules, tick, Save, reload.
    assert len(clicks) + len(["the code's field"]) + 6 <= 12


async def test_campaigns_are_named_backed_up_restored_and_shared(computer, new_context, tmp_path):
    link = await computer.double_click()
    page = await visit(new_context, link)
    listed = page.locator(".campaigns li")
    await press(page, "Rename")
    await page.get_by_label("Name", exact=True).fill("<b>Les Bretteurs</b>")
    await page.keyboard.press("Enter")
    await expect(listed).to_contain_text(["<b>Les Bretteurs</b>"])
    async with page.expect_download() as saving:
        await press(page, "Back up")
    await (await saving.value).save_as(tmp_path / "kept")

    await page.get_by_label("New campaign").fill("demo")
    await press(page, "Create")
    await expect(page.get_by_role("alert")).to_contain_text("is taken")
    await page.get_by_label("New campaign").fill("Malte")
    await press(page, "Create")
    (tmp_path / "letter").write_text("Dear Aude")
    for file, news, count in [("letter", "Nothing was restored", 2), ("kept", "<b>Les Bretteurs</b>", 1)]:
        await page.locator("input[type=file]").set_input_files(tmp_path / file)
        await press(page, "Restore")
        await expect(page.locator("p.notice", has_text=news)).to_be_visible()
        await expect(listed).to_have_count(count)

    address = f"http://estoc.test:{urlsplit(link).port}"
    await page.get_by_label("Where are your players?").select_option("afar")
    await page.get_by_label("The address that leads").fill(address.removeprefix("http://"))
    await press(page, "Use")
    await expect(page.get_by_text("If your firewall asks")).to_be_visible()
    await press(page, "Make the invitations")
    await page.get_by_label("Role").select_option("spectator")
    await page.locator("form button.primary").first.click()
    assert (await page.locator(".secret-box input").input_value()).startswith(f"{address}/#ticket=")


async def test_a_second_double_click_opens_the_running_one_and_a_stranger_gets_nothing(computer, new_context):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        taken, folder = other_program.getsockname()[1], computer.home / "OneDrive - Lycée" / "Estoc"
        first = await computer.double_click("--data", folder, port=taken)
        second = await computer.double_click("--data", folder, port=taken)
    assert await computer.exit_code(1) == 0
    assert urlsplit(first).port == urlsplit(second).port != taken

    page = await visit(new_context, second)
    await expect(page.get_by_role("status")).to_contain_text([f"has port {taken}", "that OneDrive syncs"])
    await page.reload()
    await press(page, "Open")
    await expect(page.get_by_text("No fight is under way.")).to_be_visible()

    await expect((await visit(new_context, second)).get_by_role("alert")).to_contain_text("no longer linked")
    async with aiohttp.ClientSession() as http:
        for action in ("link", "state", "demo", "seat", "code", "install", "backup", "restore", "quit"):
            for headers in ({}, {"Authorization": "Bearer guess"}):
                async with http.post(
                    f"{first.partition('#')[0]}/{action}", json={}, headers=headers
                ) as reply:
                    assert reply.status == 401


async def test_a_fault_at_the_start_is_explained_in_the_browser(computer, new_context):
    async with LocalServer(computer.data):
        page = await visit(new_context, await computer.double_click("--data", computer.data))
        await expect(page.get_by_role("heading")).to_have_text("Estoc could not start")
        await expect(page.locator("main")).to_contain_text(str(computer.data))
        assert await computer.exit_code() == 2
