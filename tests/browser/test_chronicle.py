"""The panel's Chronicle tab and the replay, in a real browser."""

import pytest
from playwright.async_api import expect

from tests.browser.table_page import invite
from tests.support.fights import begin, fighter, play_round, pv
from tests.support.logs import REAL_NAME, ambush, exported


@pytest.fixture
async def gm(local):
    return await local.gm()


async def open_fight(table, title, tab="Chronicle"):
    await table.open_tab(tab)
    await table.page.get_by_role("button", name=title).click()
    await table.page.locator(".chronicle-recap").wait_for()


async def test_a_replay_steps_and_scrubs_through_what_the_table_saw(gm, new_page):
    fight = await begin(gm, title="Au Louvre")
    seen = [pv(fight.view, "a")]
    for _ in range(4):
        await play_round(fight)
        seen.append(pv(fight.view, "a"))
    await fight.request("close")
    assert len(set(seen)) > 1

    table = await invite(new_page, gm, role="spectator")
    await open_fight(table, "Au Louvre")
    await table.press("Replay")
    for value in seen:
        await expect(table.gauge("a")).to_have_text(str(value))
        await expect(table.page.locator(".chronicle-chart li b").first).to_have_text(str(value))
        await table.press("Next step")
    slider = table.page.get_by_role("slider")
    await slider.fill("2")
    await expect(table.gauge("a")).to_have_text(str(seen[2]))
    await expect(table.page.locator(".chronicle-scrub output")).to_contain_text("Round 2 · step 3")
    await slider.press("ArrowLeft")
    await expect(table.page.locator(".event-exchange")).to_have_attribute("data-seq", "3")
    drawn = await table.page.locator('[data-line="a"]').get_attribute("d")
    assert drawn.startswith("M" + "L".join(f"{step} {-value}" for step, value in enumerate(seen)))
    await table.page.get_by_role("img", name="HP, step by step").click(position={"x": 1, "y": 20})
    await expect(slider).to_have_value("0")


async def test_the_gm_replays_either_view_and_a_player_only_his(gm, new_page):
    await ambush(gm)
    table = await invite(new_page, gm, role="gm", locale="fr-FR")
    page = table.page.locator(".chronicle")
    await open_fight(table, "Derrière les Carmes", "Chronique")
    await expect(page).to_contain_text("L’homme masqué prend la fuite.")
    assert REAL_NAME not in await page.inner_text()
    await table.page.get_by_label("Version").select_option("gm")
    await expect(page.locator(".event-exchange.undone").first).to_contain_text(
        f"(Se fendre) contre {REAL_NAME}"
    )
    assert await table.raw_keys() == []
    await table.press("Revoir")
    await expect(page.locator("[data-line]")).to_have_count(3)
    assert await table.raw_keys() == []

    player = await invite(new_page, gm, "aude")
    await open_fight(player, "Derrière les Carmes")
    await expect(player.page.get_by_label("View")).to_have_count(0)
    await player.press("Replay")
    await expect(player.page.locator("[data-line]")).to_have_count(1)
    for _ in range(int(await player.page.get_by_role("slider").get_attribute("max")) + 1):
        shown = await player.page.content()
        assert REAL_NAME not in shown and "Milady" not in shown and "Lunge" not in shown
        await player.press("Next step")
    await expect(player.page.locator(".event-close")).to_be_visible()


async def test_a_gm_keeps_his_session_searches_it_and_exports_it(gm, new_page):
    trap = "<img src=x onerror=alert(1)>"
    fight = await begin(gm, fighter("a", name=trap), fighter("b"), title="Au Louvre")
    await play_round(fight)
    await begin(gm, title="Sur le pont")
    table = await invite(new_page, gm, role="gm")
    page = table.page
    await table.open_tab("Chronicle")

    await table.press("Add a note")
    await table.dialog.get_by_label("Note", exact=True).fill(trap)
    await table.confirm("Save")
    await table.press("Name")
    await table.dialog.get_by_role("textbox").fill("Prologue")
    await table.confirm("Save")
    await expect(page.get_by_role("region", name="Session 1: Prologue")).to_contain_text(f"{trap}GM only")
    await table.press("Close the session")
    await table.confirm("Close the session")
    await expect(table.button("Close the session")).to_have_count(0)
    assert await table.raw_keys() == []

    await page.get_by_label("Fighter").fill("onerror")
    await table.press("Search")
    await expect(page.locator(".chronicle-fight b")).to_have_text(["Au Louvre"])
    await page.get_by_role("button", name="Au Louvre").click()
    await expect(page.locator(".chronicle-recap")).to_contain_text(trap)
    await expect(page.locator(".chronicle img")).to_have_count(0)

    await table.press("Export")
    await table.dialog.get_by_label("Format").select_option("csv")
    async with page.expect_download() as saving:
        await table.confirm("Export")
    saved = await saving.value
    assert saved.suggested_filename.endswith("-au-louvre.csv")
    assert (await saved.path()).read_bytes().decode() == await exported(gm, fight.encounter, "csv")

    await table.press("Export")
    await table.dialog.get_by_label("Format").select_option("discord")
    await table.button("Export", table.dialog).click()
    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await table.button("Copy").first.click()
    await expect(table.button("Copied")).to_be_visible()
    assert (await page.evaluate("navigator.clipboard.readText()")).startswith("# Au Louvre")
