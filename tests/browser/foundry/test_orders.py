"""The GM's orders from a token's HUD, and his pilots' suggestions on the scene."""

from playwright.async_api import expect

from tests.browser.foundry.courtyard import Courtyard, centre


def ring(tab, cell):
    x, y = centre(cell)
    return tab.page.locator(f'[data-ring="{x:.0f} {y:.0f}"]').first


async def test_the_gm_gives_orders_from_the_hud_and_alone_sees_the_arrows(tavern):
    yard = Courtyard(tavern)
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne")
    guards = [tavern.fighter(key, control="suggest", pilot="plain") for key in ("guard3", "guard4")]
    fight = await yard.begin(gm, "Aude", *guards)
    view = await fight.until(lambda view: view["suggestions"].get("guard4", {}).get("path"))
    await expect(ring(gm, view["suggestions"]["guard4"]["path"][-1])).to_be_attached()

    await gm.token("guard4").click(button="right")
    await expect(gm.hud).to_contain_text("Goes for Aude")
    await gm.press("Order to all of guards: Hold", gm.hud)
    await fight.until(lambda view: all(view["fighters"][each["id"]]["gm"]["orders"] for each in guards))

    await gm.token("guard4").click(button="right")
    await gm.press("Order: Hold a cell…", gm.hud)
    await expect(gm.notifications).to_contain_text("Click a cell")
    await gm.page.mouse.click(*centre((12, 3)))
    await expect(gm.notifications).to_contain_text("Orders for Garde 4: Hold [12, 3].")
    await gm.token("guard4").click(button="right")
    for label in ("Order: Add a condition…", "when somebody falls…", "Garde 3", "Flee"):
        await gm.press(label, gm.hud.get_by_role("region", name="Orders: Garde 4"))
    view = await fight.until(lambda view: view["fighters"]["guard4"]["gm"]["orders"].get("when"))
    orders = view["fighters"]["guard4"]["gm"]["orders"]
    assert (orders["cell"], orders["when"]["fighter"], orders["then"]["kind"]) == ([12, 3], "guard3", "flee")
    await expect(ring(gm, (12, 3))).to_be_attached()
    await yard.shows_rings(anne)

    await anne.token("Aude").click(button="right")
    await expect(anne.hud).to_contain_text("Attack")
    await expect(anne.hud).not_to_contain_text("Orders")
    await gm.open_panel()
    await gm.press("Orders: Garde 3")
    await gm.press("Hold a cell…", gm.dialog)
    await expect(gm.dialog).to_have_count(0)
    await gm.page.mouse.click(*centre((7, 8)))
    await expect(ring(gm, (7, 8))).to_be_attached()
