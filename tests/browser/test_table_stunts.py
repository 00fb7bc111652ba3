"""Own words, a stunt, a made-up condition and hidden health, at the browser table."""

from playwright.async_api import expect

from tests.browser.table_page import invite
from tests.support.fights import begin, fighter


async def test_a_player_has_his_flourish_and_the_gm_rules_in_two_clicks(local, new_page):
    gm = await local.gm()
    fight = await begin(gm, fighter("a", dice=[20]), fighter("b", hero=False))
    screen, table = await invite(new_page, gm, role="gm"), await invite(new_page, gm, "a")
    words = table.page.get_by_label("Your own words")

    await words.fill("<i>The chandelier</i>")
    await table.press("Stunt")
    await expect(table.prompt).to_contain_text("The GM is setting its stakes")
    await expect(table.option("attaque")).to_have_count(0)
    await expect(screen.prompt).to_contain_text("a tries a stunt: “<i>The chandelier</i>”")
    assert await screen.raw_keys() == []
    await screen.press("Perception")
    await screen.press("Disarms the target, Daring")
    await expect(table.log).to_contain_text("House rule (Perception and Daring).")
    assert "badge.dropped" in str(fight.view["fighters"]["b"]["badges"])
    await expect(table.button("Stunt")).to_have_count(0)

    await screen.press("Rule on b")
    await screen.dialog.get_by_label("Condition’s name").fill("Blinded")
    await screen.dialog.get_by_label("To each test").fill("-4")
    await screen.dialog.get_by_label("Hide health from players").check()
    await screen.confirm()
    await expect(table.fighter("b")).to_contain_text("Blinded −4")
    await expect(table.fighter("b")).to_contain_text("Health hidden")
    await expect(table.gauge("b")).to_have_count(0)
    await expect(screen.gauge("b")).to_have_text("60")

    await words.fill("Yield!")
    await table.play("attaque")
    await fight.until(lambda view: view["answers"].get("a", {}).get("words") == "Yield!")
    await words.fill("Yield, sir!")
    await words.press("Enter")
    await fight.until(lambda view: view["answers"]["a"]["words"] == "Yield, sir!")
    await screen.play("attaque")
    await expect(table.log).to_contain_text("a: “Yield, sir!”")
    await expect(words).to_have_value("")

    await screen.press("Rule on b")
    await screen.dialog.get_by_label("Blinded −4").uncheck()
    await screen.confirm()
    await expect(table.fighter("b")).not_to_contain_text("Blinded")
    assert await table.raw_keys() == []
