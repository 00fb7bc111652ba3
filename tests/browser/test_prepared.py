"""A campaign over several days: three encounters are prepared, two are played, and the third stays secret."""

import asyncio
import re
import time

from playwright.async_api import expect

from estoc.campaign import sessions
from tests.browser.table_page import TablePage, invite
from tests.support.fights import encounter, fighter, pv
from tests.support.map_files import picture
from tests.support.waiting import eventually
from tests.web.test_pictures import post

GAME = "gant-epee"
ROWS = "nom;camp;agilité;escrime;pv;armes\nAude;Roi;7;8;30;rapière\nBastien;Roi;5;5;20;épée\n"
THIRD = ("Guet-apens", "Rochefort", "Les sbires", "Milady paie")


def card(master, title):
    return master.page.get_by_role("region", name=title, exact=True)


async def add_foe(master, name, within=None):
    place = within or master.page.locator(".lineup").first
    await master.button("Guard", place).click()
    await place.locator(".lineup-row").last.get_by_label("Name", exact=True).fill(name)


async def add_wave(master, name, foe):
    await master.press("A wave of reinforcements")
    wave = master.page.locator(".wave").last
    await wave.get_by_label("The wave’s name").fill(name)
    await add_foe(master, foe, wave)
    return wave


async def prepare_three(master):
    """Returns the id of the third's picture."""
    page = master.page
    await master.open_tab("New fight")
    await master.press("Aude")
    await add_foe(master, "Passeur")
    await add_wave(master, "Le guet", "Sergent")
    await page.get_by_label("Title").fill("Le bac")
    await page.get_by_label("The GM’s notes").fill("Le passeur ment.")
    await page.reload()
    await master.open_tab("New fight")
    await expect(page.locator(".lineup-row")).to_have_count(3)
    await master.press("Keep for later")
    await expect(card(master, "Le bac")).to_contain_text("Sergent")

    await master.press("Prepare an encounter")
    await add_foe(master, "Reître")
    await page.get_by_label("Title").fill("L’auberge")
    await master.press("Save")

    await master.button("Copy", card(master, "Le bac")).click()
    await master.button("Edit", card(master, "Le bac (copy)")).click()
    await page.locator(".lineup-row").nth(1).get_by_label("Name", exact=True).fill(THIRD[1])
    await page.get_by_label("The wave’s name").fill(THIRD[2])
    await page.get_by_label("Comes in round").fill("3")
    await page.get_by_label("Title").fill(THIRD[0])
    await page.get_by_label("The GM’s notes").fill(THIRD[3])
    async with page.expect_response("**/maps") as uploading:
        file = {"name": "cour.png", "mimeType": "image/png", "buffer": picture()}
        await page.get_by_label("Picture or Universal VTT file").set_input_files(file)
    await expect(master.button("No map")).to_be_visible()
    await master.press("Save")
    await expect(page.locator(".prepared-card h2")).to_have_text(["Guet-apens", "L’auberge", "Le bac"])
    return (await (await uploading.value).json())["map"]["picture"]


async def launch(local, master, title):
    """Returns a watch on the fight, and Aude's id in it."""
    await master.open_tab("Prepared")
    await master.button("Launch", card(master, title)).click()
    await expect(master.page.locator(".fight-title h2")).to_have_text(title)
    gm = await local.gm()
    fight = await gm.watch(gm.welcome["encounters"][-1]["id"])
    return fight, next(who for who, each in fight.view["fighters"].items() if each["name"] == "Aude")


async def play_until_she_bleeds(master, player, fight, aude):
    """She attacks from her page, with the worse dice. Returns her points."""
    before, foe = (
        pv(fight.view, aude),
        next(who for who, each in fight.view["fighters"].items() if not each["hero"]),
    )
    await fight.rule("dice", fighter=aude, faces=[2] * 6)
    await fight.rule("dice", fighter=foe, faces=[19, 3, 3])
    await player.page.get_by_role("tab", name="Fight").click()
    await player.play("attaque")
    for who in fight.view["prompt"]["fighters"]:
        if who != aude:
            await fight.answer(who, "attaque", target=aude if who == foe else foe)
    await asyncio.wait_for(fight.until(lambda view: pv(view, aude) < before), 30)
    await expect(master.gauge(aude)).to_have_text(str(pv(fight.view, aude)))
    return pv(fight.view, aude)


async def sheet_shows(player, points):
    await player.open_tab("Sheets")
    await expect(player.page.locator("[data-gauge=pv]")).to_contain_text(f"{points} / 30")


async def test_three_are_prepared_two_are_played_days_apart_and_the_third_stays_secret(
    local, new_page, monkeypatch
):
    gm = await local.gm()
    await gm.request("roster_import", ruleset=GAME, text=ROWS)
    master, player, traffic = await invite(new_page, gm, role="gm"), TablePage(await new_page()), []
    player.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: traffic.append(str(frame)))
    )
    player.page.on("request", lambda request: traffic.append(request.url))
    await player.page.goto((await gm.request("invite", role="player", owns=["aude"]))["link"])
    await sheet_shows(player, 30)

    secret_picture = await prepare_three(master)
    assert await master.raw_keys() == []
    assert "Le bac" not in "".join(traffic)
    await local.restart()
    for table in (master, player):
        await table.page.reload()

    # Friday. The GM first launches the wrong one.
    fight, aude = await launch(local, master, "L’auberge")
    await fight.rule("gauge", fighter=aude, gauge="pv", value=5)
    await sheet_shows(player, 5)
    await master.press("Discard this fight")
    await master.confirm("Discard this fight")
    await sheet_shows(player, 30)

    fight, aude = await launch(local, master, "Le bac")
    await expect(master.page.locator(".gm-notes")).to_have_text("Le passeur ment.")
    await master.press("Call in: Le guet")
    await fight.until(lambda view: view["arrivals"])
    assert "Sergent" not in "".join(traffic)
    friday = await play_until_she_bleeds(master, player, fight, aude)
    await expect(player.page.locator(".cast-column")).to_contain_text("Sergent")
    await fight.request("close")
    await sheet_shows(player, friday)

    await master.open_tab("Sheets")
    await master.press("Rest and treatment")
    await master.dialog.get_by_label("mends by").fill("1")
    await master.confirm()
    await sheet_shows(player, friday + 1)

    # A week later.
    clock = time.time
    monkeypatch.setattr(time, "time", lambda: clock() + 21 * sessions.LULL_SECONDS)
    await local.restart()
    for table in (master, player):
        await table.page.reload()
    fight, aude = await launch(local, master, "L’auberge")
    assert [each["name"] for each in fight.view["fighters"].values()] == ["Reître", "Aude", "Bastien"]
    await expect(master.gauge(aude)).to_have_text(str(friday + 1))
    await sheet_shows(player, await play_until_she_bleeds(master, player, fight, aude))

    await player.open_tab("Chronicle")
    await expect(player.page.get_by_text(re.compile(r"^Session \d"))).to_have_count(2)
    heard = "".join(traffic)
    assert "Passeur" in heard
    assert [each for each in (*THIRD, secret_picture, "Le passeur ment") if each in heard] == []


async def test_an_encounter_and_its_picture_go_through_files_the_form_and_the_balance_check(
    local, new_page, tmp_path
):
    gm = await local.gm()
    _, sent = await post(local, "/maps", picture())
    guards = fighter("garde", "b", count=2, at=[[5, 5], [6, 5]], orders={"attack": "a"}, pilot="plain")
    late = fighter("guet", "b", wave="le guet", at=[9, 9], conditions=["estropie"])
    more = {"map": sent["map"], "waves": [{"name": "Le guet", "round": 2}], "settings": {"paused": True}}
    await gm.request(
        "prepared_save", encounter=encounter(fighter("a", at=[1, 1]), guards, late, title="Cour", **more)
    )
    master, downloads = await invite(new_page, gm, role="gm"), []
    master.page.on("download", lambda download: downloads.append(download))
    await master.open_tab("Prepared")
    await master.press("Export")
    await eventually(lambda: len(downloads) == 2)
    files = [tmp_path / each.suggested_filename for each in downloads]
    for download, file in zip(downloads, files, strict=True):
        await download.save_as(file)
    await master.press("Delete")
    await master.confirm("Delete")
    await expect(master.page.get_by_text("No encounter is prepared.")).to_be_visible()
    await master.page.get_by_label("Import files").set_input_files(files)
    await expect(master.page.get_by_role("status").filter(has_text="imported")).to_have_text(
        "1 encounter imported."
    )

    await master.press("Edit")
    await master.press("Back to the list")
    await master.press("Edit")
    await master.press("Save")
    await expect(card(master, "Cour")).to_be_visible()
    (listed,) = (await gm.request("prepared"))["prepared"]
    kept = (await gm.request("prepared_open", prepared=listed["id"]))["encounter"]
    assert (kept["map"]["picture"], kept["settings"], kept["waves"]) == (
        sent["map"]["picture"],
        *(more[key] for key in ("settings", "waves")),
    )
    _, guards, late = kept["fighters"]
    assert (guards["at"], guards["orders"]["fighter"], guards["control"]) == ([[5, 5], [6, 5]], "a", "auto")
    assert (late["wave"], late["at"], late["conditions"]) == ("Le guet", [9, 9], ["estropie"])

    await master.button("Balance", card(master, "Cour")).click()
    await master.page.get_by_label("Number of fights").fill("2")
    await master.press("Check the balance")
    await expect(master.page.get_by_text("2 simulated fights")).to_be_visible()
