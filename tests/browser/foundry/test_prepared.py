"""An encounter that is prepared on a scene, and launched when the scene has changed."""

from playwright.async_api import expect

from tests.browser.foundry.courtyard import Courtyard
from tests.browser.foundry.tavern import CELL, until
from tests.support.fights import play_round


async def test_a_launch_finds_today_s_tokens_and_walls_and_a_discard_tidies_up(tavern):
    yard = Courtyard(tavern)
    yard.token("captain").update(hidden=True)
    gm = await tavern.seat_gm()
    await gm.select("Aude", "guard1")
    await gm.tool("start")
    await expect(gm.panel.locator(".lineup-row")).to_have_count(2)
    await gm.panel.get_by_label("Play on the scene “Tavern”").check()
    await gm.press("A wave of reinforcements")
    await gm.select("captain")
    await gm.press("Add the selected tokens", gm.panel.locator(".wave"))
    await expect(gm.panel.locator(".lineup-row")).to_have_count(3)
    await gm.press("Keep for later")
    await gm.press("Edit")
    await expect(gm.panel.get_by_label("Play on the scene “Tavern”")).to_be_checked()
    await gm.press("Save")
    assert (tavern.cards(), tavern.world.all("Combat")) == ([], [])

    await gm.update(tavern.tokens["Aude"], {"x": 6 * CELL})
    await gm.update(yard.walls["gate"], {"ds": 1})
    await yard.stands("Aude", (5, 5))
    await gm.press("Launch")
    await expect(gm.panel.locator(".prompt")).to_be_visible()
    outside = await tavern.estoc.gm()
    fight = await outside.watch(outside.welcome["encounters"][-1]["id"])
    places = {each["token"]: each["at"] for each in fight.view["fighters"].values()}
    assert places == {tavern.tokens["Aude"]: [5, 5], tavern.tokens["guard1"]: yard.cell("guard1")}
    assert fight.view["doors"]["1"] == "open"

    await gm.update(tavern.tokens["captain"], {"y": 3 * CELL})
    await yard.stands("captain", (11, 2))
    await gm.press("Call in: Wave 1")
    await fight.until(lambda view: view["arrivals"])
    assert (fight.view["arrivals"][0]["at"], yard.token("captain")["hidden"]) == ([11, 2], True)
    while fight.view["arrivals"]:
        await play_round(fight)
    assert [each["visibility"] for each in fight.view["fighters"].values()] == ["open"] * 3
    await until(lambda: not yard.token("captain")["hidden"])

    await fight.request("discard")
    await until(lambda: tavern.world.all("Combat") == [] and tavern.setting("cursors") == {})
    await expect(gm.panel.locator(".fight")).to_have_count(0)
