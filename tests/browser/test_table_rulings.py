"""Rulings in mid-round, as the GM gives them and as a player learns of them."""

from playwright.async_api import expect

from tests.browser.table_page import invite
from tests.support.fights import begin, fighter, play_round


async def test_a_guard_is_removed_and_others_are_called_in(local, new_page):
    gm = await local.gm()
    aude = fighter("aude", "roi", name="Aude", character="aude")
    fight = await begin(gm, aude, fighter("guard", "gardes", name="Guard", count=4))
    await fight.rule("dice", fighter="guard-1", faces=[20, 15])
    table = await invite(new_page, gm, role="gm")
    player = await invite(new_page, gm, "aude", viewport={"width": 390, "height": 800})
    await fight.answer("aude", "attaque", target="guard-4")

    await table.press("Rule on Guard 1")
    await expect(table.dialog.get_by_label("Next faces")).to_have_value("20 15")
    await expect(table.dialog.get_by_role("spinbutton").first).to_have_attribute("max", "60")
    await table.dialog.get_by_label("Next faces").fill("")
    await table.confirm()
    await fight.until(lambda view: "faces" not in view["fighters"]["guard-1"]["gm"])

    await fight.rule("remove", fighter="guard-4")
    await expect(player.page.locator(".latest")).to_contain_text("must be made again")

    await table.press("Reinforcements")
    for _ in range(2):
        await table.button("Guard", table.dialog).click()
        await table.dialog.get_by_label("How many").last.fill("2")
    await expect(table.button("Aude", table.dialog)).to_have_count(0)
    await table.confirm("Bring them in")
    await table.press("What players will see of Guard 7")
    await table.dialog.get_by_role("combobox").select_option("veiled")
    await table.dialog.get_by_role("textbox").fill("A one-eyed man")
    await table.confirm()
    await fight.answer("aude", "attaque", target="guard-1")
    await play_round(fight)

    names = ["Aude", *(f"Guard {number}" for number in range(1, 7)), "A one-eyed man"]
    await expect(player.page.locator(".fighter .name")).to_have_text(names)
