"""Taking a seat at the browser table, keeping it and losing it."""

from playwright.async_api import expect

from tests.browser.table_page import TablePage, sit
from tests.support.fights import begin


async def test_a_gm_pairs_and_tries_a_player_s_link_in_another_tab(local, new_context):
    await begin(await local.gm())
    context = await new_context()
    master = TablePage(await context.new_page())
    await master.page.goto(local.url)
    code = master.page.get_by_label("Pairing code")
    await code.fill("AAAA-BBBB-CC")
    await code.press("Enter")
    await expect(master.page.get_by_role("alert").first).to_contain_text("wrong")
    await code.fill((await local.pair()).lower())
    await code.press("Enter")

    await master.open_tab("Players")
    await master.page.get_by_label("Name").fill("Léa")
    await master.page.get_by_role("checkbox", name="a", exact=True).check()
    await master.press("Make the link")
    link = await master.page.get_by_label("Invitation link").input_value()
    await expect(master.page.get_by_text("This link works on this computer alone")).to_be_visible()
    player = await sit(context.new_page, link)
    await expect(player.page.locator(".who")).to_have_text("Fora")

    await player.page.goto("about:blank")
    await player.page.goto(link)
    await master.page.reload()
    await expect(player.page.locator(".seat-name")).to_have_text("Léa")
    await expect(player.page.locator(".toolbar")).to_have_count(0)
    await expect(master.page.locator(".toolbar")).to_be_visible()

    await master.open_tab("Players")
    await master.button("Revoke", master.page.get_by_role("row", name="Léa")).click()
    await master.confirm("Revoke")
    await expect(player.page.get_by_label("Pairing code")).to_be_visible()
    await player.page.reload()
    await expect(player.page.get_by_label("Pairing code")).to_be_visible()

    later = await sit(context.new_page, local.url)
    await expect(later.page.locator(".toolbar")).to_be_visible()


async def test_a_used_link_says_so_to_somebody_else(local, new_page):
    link = (await (await local.gm()).request("invite", role="spectator"))["link"]
    spectator = await sit(new_page, link)
    await expect(spectator.page.get_by_text("No fight is under way.")).to_be_visible()

    page = await new_page()
    await page.goto(link)
    await expect(page.locator(".door").get_by_role("alert")).to_contain_text("used")
