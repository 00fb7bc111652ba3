"""What is played is what the player chose, once, and he stays in his own fight."""

import time

from playwright.async_api import expect

from tests.browser.table_page import invite
from tests.browser.test_table_cards import by_default, example
from tests.support.fights import begin, fighter


async def test_only_a_meant_choice_is_played(local, new_page):
    gm = await local.gm()
    fight = await begin(gm, fighter("a", name="Aude"), fighter("b", control="auto", pilot="plain"))
    table = await invite(new_page, gm, "a")
    round_name = table.page.locator(".round")

    await table.option("attaque").click(click_count=3, delay=120)
    await expect(round_name).to_have_text("Round 2")

    await table.option("se_rendre").dblclick()
    await expect(table.dialog).to_contain_text("For Aude, the fight may end here")
    await table.confirm("Cancel")
    assert (fight.view["round"], "a" in fight.view["answers"]) == (2, False)

    await local.stop()
    await expect(table.page.locator(".banner")).to_contain_text("The connection is lost")
    await table.option("feinte").click()
    await table.option("se_fendre").click()
    await expect(table.option("se_fendre")).to_have_attribute("aria-current", "true")
    await local.start()
    await expect(round_name).to_have_text("Round 3")
    await fight.until(lambda view: view["round"] == 3)
    assert "se_fendre" in str(fight.events) and "feinte" not in str(fight.events)
    await expect(table.page.locator(".toast")).to_have_count(0)

    await table.option("se_rendre").click()
    await table.confirm("Surrender")
    await expect(table.outcome).to_be_visible()


async def test_a_move_that_the_raised_cards_do_not_make_is_not_played(local, new_page):
    gm = await local.gm()
    fight = await example(gm, "debat")
    while fight.view["prompt"]["kind"] != "attack":
        await by_default(fight)
    asked = fight.view["prompt"]
    table = await invite(new_page, gm, asked["fighters"][0])

    await table.page.locator(".held-card.lit").first.click()
    await table.page.locator(".option.dimmed").first.click()

    await expect(table.page.locator(".toast")).to_contain_text("not played with the cards you raised")
    assert fight.view["prompt"] == asked


async def test_each_stays_in_his_own_fight_whatever_his_clock_says(local, new_page):
    gm = await local.gm()
    his = await begin(gm, fighter("a", hero=True), fighter("b"), title="The yard", settings={"timer": 500})
    table = await invite(new_page, gm, "a")
    onlooker = await invite(new_page, gm, role="spectator")
    await expect(onlooker.prompt.locator("h2")).to_have_text("The fighters are choosing")

    other = await begin(gm, fighter("c"), fighter("d"), title="The cellar")
    await expect(onlooker.page.locator(".fight-title h2")).to_have_text("The cellar")
    title = table.page.locator(".fight-title h2")
    await expect(table.page.locator(".other-fights")).to_contain_text("The cellar")
    await expect(title).to_have_text("The yard")

    await table.page.clock.set_system_time(time.time() + 600)
    await table.page.reload()
    await expect(title).to_have_text("The yard")
    assert 400 < int((await table.page.get_by_role("timer").inner_text()).split()[0]) <= 500

    for fight in (other, his):
        await gm.request("close", encounter=fight.encounter)
    await expect(table.outcome).to_contain_text("This fight is closed")
    await table.page.reload()
    await expect(table.outcome).to_contain_text("This fight is closed")
    await expect(title).to_have_text("The yard")
