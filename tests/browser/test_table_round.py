"""A round is told, then shown."""

import re

from playwright.async_api import expect

from tests.browser.table_page import invite
from tests.support.fights import begin, fighter, play_round

FRAIL = {"pv": 30, "endurance": 4, "bravoure": 4}


async def test_a_round_is_told_line_by_line_and_holds_up_no_answer(local, new_page):
    gm = await local.gm()
    fight = await begin(
        gm,
        fighter("c", "Héros", name="Camille", gender="feminine", sheet=FRAIL, dice=[1, 5]),
        fighter("g", "Gardes", name="Milady", gender="feminine", visibility="veiled", dice=[20, 7]),
    )
    table = await invite(new_page, gm, "c", locale="fr-FR", reduced_motion="no-preference")
    await expect(table.fighter("~1").locator(".name")).to_have_text("Une silhouette")
    await table.page.clock.install()
    await table.page.clock.pause_at(await table.page.evaluate("Date.now() / 1000 + 60"))
    await play_round(fight, c="feinte")

    async def after(milliseconds):
        await table.page.clock.run_for(milliseconds)

    await table.page.wait_for_timeout(200)
    await after(50)
    await expect(table.log.locator(".reveal")).to_have_text(
        "Les choix Feinte : Camille Attaque : Une silhouette"
    )
    await expect(table.log.locator(".event")).to_have_count(0)
    await expect(table.gauge("c")).to_have_text("30")
    await expect(table.option("tenir")).to_be_enabled()

    await after(1500)
    line = table.log.locator(".event-exchange")
    await expect(line.locator("summary")).to_have_text(
        re.compile("^Camille feinte, mais la silhouette .*−10")
    )
    await expect(table.gauge("c")).to_have_text("20")
    await expect(table.fighter("c")).not_to_contain_text("Sonn")
    await expect(line.locator(".die").first).to_be_hidden()
    await line.locator("summary").click()
    await expect(line.locator(".die").first).to_be_visible()

    await table.press("Passer")
    await after(50)
    await expect(table.fighter("c").locator(".chip.bad")).to_have_text("Sonnée")
    await expect(table.button("Passer")).to_have_count(0)
    await expect(line.locator(".die").first).to_be_visible()
    assert await table.raw_keys() == []
