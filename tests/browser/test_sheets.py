"""Sheets, rolls and rests, and the Players tab, in a real browser."""

import io

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.table_page import invite
from tests.support.fights import begin, fighter

GAME = "gant-epee"
ROWS = """nom;camp;agilité;escrime;pv;armes;bottes
Aude;Roi;7;8;30;Rapière de Tolède, main-gauche;{botte}
Bastien;Roi;5;5;20;épée;"""
PHONE = {"viewport": {"width": 390, "height": 800}, "locale": "fr-FR"}
MOUNT = """async (ticket) => {
    const { Connection } = await import("/module/client/connection.js");
    const { mountSheet } = await import("/module/panel/sheet/mount.js");
    const openSocket = () => new WebSocket(`ws://${location.host}/ws`);
    const connection = new Connection({ credential: () => ({ ticket }), openSocket, language: "fr" });
    document.body.innerHTML = '<main style="height: 100vh"></main>';
    mountSheet(document.querySelector("main"), connection, { language: () => "fr" }, "Actor.c");
    connection.start();
}"""


@pytest.fixture
async def gm(local):
    gm = await local.gm()
    fields = (await gm.request("sheet_game", ruleset=GAME))["ruleset"]["sheet"]
    await gm.request("roster_import", ruleset=GAME, text=ROWS.format(botte=fields[-1]["choices"][0]["value"]))
    hurt = {GAME: {"gauges": {"pv": 12}, "conditions": ["douleur_insoutenable"]}}
    await gm.request("cast_save", characters=[{"id": "aude", "wounds": hurt, "editable": True}])
    return gm


async def test_a_player_rolls_and_edits_on_his_phone_while_the_gm_grants_a_rest(gm, new_page):
    player, master = (
        await invite(new_page, gm, "aude", **PHONE),
        await invite(new_page, gm, role="gm", locale="fr-FR"),
    )
    for table in (player, master):
        await table.open_tab("Fiches")
    sheet = player.page.get_by_role("article", name="Aude")
    points = sheet.locator("[data-gauge=pv]")
    await expect(points).to_contain_text("12 / 30")
    await expect(sheet).to_contain_text("Rapière de Tolède")

    await sheet.get_by_title("Tester Escrime").click()
    await player.button("Lancer", player.dialog).click()
    await expect(player.dialog.locator(".roll")).to_contain_text("Escrime")
    await player.page.keyboard.press("Escape")
    await expect(master.page.locator(".interlude")).to_contain_text("Aude")

    await player.press("Modifier")
    await player.dialog.get_by_label("Escrime").fill("9")
    await player.dialog.get_by_label("Nom propre").last.fill("Miséricorde")
    picture = io.BytesIO()
    Image.new("RGB", (900, 1200), "teal").save(picture, "JPEG")
    file = {"name": "aude.jpg", "mimeType": "image/jpeg", "buffer": picture.getvalue()}
    await player.dialog.get_by_label("Portrait").set_input_files(file)
    await player.confirm("Enregistrer")
    await expect(sheet).to_contain_text("Miséricorde")
    await expect(sheet.get_by_alt_text("Aude, en portrait")).to_have_js_property("naturalHeight", 320)

    await master.press("Repos et soins")
    await master.dialog.get_by_label("guérison").fill("tout")
    await master.confirm("Appliquer")
    await expect(points).to_contain_text("30 / 30")
    await master.button("Annuler cette ligne").first.click()
    await expect(points).to_contain_text("12 / 30")

    await master.press("Test opposé")
    await master.dialog.get_by_label("Contre qui").select_option(label="Bastien")
    await master.button("Lancer", master.dialog).click()
    await expect(player.page.locator(".interlude").first).to_contain_text("Test opposé")
    await expect(master.dialog.locator(".roll")).to_have_count(2)
    await master.page.keyboard.press("Escape")

    villain = {
        "name": "Milady",
        "hero": False,
        "sheets": {GAME: {"pv": 20}},
        "wounds": {GAME: {"gauges": {"pv": 4}}},
    }
    await gm.request("cast_save", characters=[villain])
    for tab in ("Combat", "Fiches"):
        await master.open_tab(tab)
    await master.page.get_by_label("Un autre personnage").select_option(label="Milady")
    hers = master.page.get_by_role("article", name="Milady")
    await master.button("Soigner", hers).click()
    await master.dialog.get_by_label("guérison").fill("6")
    await master.confirm("Appliquer")
    await expect(hers).to_contain_text("10 / 20")
    await expect(player.page.locator(".interludes")).not_to_contain_text("Milady")
    assert await player.raw_keys() == await master.raw_keys() == []
    assert await player.page.evaluate("document.documentElement.scrollWidth") <= 390


async def test_the_gm_gives_a_seat_another_fighter_and_is_told_of_a_namesake(gm, new_page):
    await begin(gm, {"id": "a", "side": "a", "character": "aude"}, fighter("b", name="Capitaine"))
    await gm.request("invite", role="player", name="Léa", plays=[{"character": "aude"}])
    master = await invite(new_page, gm, role="gm")
    await master.open_tab("Players")
    row = master.page.get_by_role("row", name="Léa")
    await master.button("Edit", row).click()
    await master.dialog.get_by_label("Capitaine").check()
    await master.dialog.get_by_label("Name").fill(" ")
    await master.button("Apply", master.dialog).click()
    await expect(master.dialog.get_by_role("alert")).to_contain_text("Name")
    await master.dialog.get_by_label("Name").fill("Léa")
    await master.confirm()
    await expect(row).to_contain_text("Aude, Capitaine")

    await master.open_tab("New fight")
    await master.page.locator(".adders button").first.click()
    typed = master.page.locator(".lineup-row").last
    await typed.get_by_label("Name", exact=True).fill("bastien")
    await master.button("He is the same", typed).click()
    await expect(typed.get_by_label("Name", exact=True)).to_have_value("Bastien")
    await expect(typed.locator(".gist")).to_contain_text("20")


async def test_a_sheet_mounts_alone_for_an_actor_and_draws_cards(local, gm, new_page):
    game = "lames-du-cardinal"
    fields = (await gm.request("sheet_game", ruleset=game))["ruleset"]["sheet"]
    feinte = next(each for each in fields if each["id"] == "feintes")["choices"][0]["value"]
    await gm.request("cast_save", characters=[{"name": "Colombe", "sheets": {game: {"feintes": [feinte]}}}])
    await gm.request("cast_save", characters=[{"id": "Actor.c", "name": "Colombe"}])
    page = await new_page(**PHONE)
    await page.goto(local.url)
    await page.evaluate(MOUNT, (await gm.request("invite", role="player", owns=["Actor.c"]))["ticket"])

    sheet = page.get_by_role("article", name="Colombe")
    await expect(sheet.locator(".sheet-items li span")).not_to_be_empty()
    await expect(page.get_by_role("tab")).to_have_count(0)
    await sheet.get_by_title("Tester Escrime").click()
    await page.get_by_role("dialog").get_by_role("button", name="Lancer").click()
    await expect(page.locator(".interlude .playing-card").first).to_be_attached()
