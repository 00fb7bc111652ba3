"""The panel and the HUD among Foundry's own keys, clicks and windows."""

import time

import pytest
from playwright.async_api import expect


async def test_escape_leaves_an_option_before_it_closes_the_window(tavern):
    await tavern.seat_gm()
    anne = await tavern.seat("anne")
    await tavern.begin("Aude", "guard1", "guard2")
    await anne.open_panel()
    await anne.panel.locator('[data-action="attaque"]').click()
    await expect(anne.panel.locator(".parameters :focus")).to_be_visible()

    await anne.page.keyboard.press("Escape")
    await expect(anne.panel.locator('[data-action="attaque"]')).to_be_visible()

    await anne.page.keyboard.press("Escape")
    await expect(anne.panel).to_be_hidden()


async def test_a_token_can_be_targeted_after_a_click_on_a_greyed_option(tavern):
    await tavern.seat_gm()
    anne = await tavern.seat("anne")
    await tavern.begin("Aude", "guard1", "guard2")
    await anne.token("Aude").click(button="right")
    await anne.hud.locator('[aria-disabled="true"]').first.click(force=True)
    await expect(anne.notifications).not_to_be_empty()

    await anne.target("guard2")

    assert await anne.page.evaluate("game.user.targets.size") == 1


async def test_an_option_whose_id_is_close_leaves_the_window_open(tavern):
    await tavern.seat_gm()
    anne = await tavern.seat("anne")
    await tavern.begin("Aude", "guard1", "guard2")
    await anne.open_panel()

    # As a house rule could name it.
    await anne.panel.locator('[data-action="attaque"]').evaluate(
        "(option) => { option.dataset.action = 'close'; option.click(); }"
    )

    await expect(anne.panel.locator(".parameters")).to_be_visible()


async def test_the_focus_follows_in_a_detached_window(new_tavern):
    tavern = await new_tavern(generation=14)
    await tavern.seat_gm()
    anne = await tavern.seat("anne")
    await tavern.begin("Aude", "guard1", "guard2")
    await anne.open_panel()
    await expect(anne.panel.locator('[data-action="attaque"]')).to_be_visible()
    async with anne.page.expect_popup() as opening:
        await anne.page.evaluate("standin.detach()")
    detached = await opening.value

    # As in Firefox, where they take the classes of their new window.
    await anne.page.evaluate("void Object.defineProperty(Node, Symbol.hasInstance, {value: () => false})")

    await detached.locator('[data-action="attaque"]').press("Enter")

    await expect(detached.locator(".parameters :focus")).to_be_visible()


async def test_the_options_keep_their_size_at_any_zoom_and_cards_ignore_the_gms_clock(tavern):
    await (await tavern.browser_of("gm")).add_init_script(
        "const now = Date.now; Date.now = () => now() + 36e5"
    )
    gm = await tavern.seat_gm()
    await tavern.begin("Aude", "guard1")
    await gm.token("Aude").click(button="right")

    for scale in (0.4, 2):
        await gm.page.evaluate("(scale) => standin.zoom(scale)", scale)
        options = "document.querySelector('.estoc-hud:not(.estoc-hud-right)')"
        await gm.page.wait_for_function(f"Math.round({options}.getBoundingClientRect().width) === 290")
        await expect(gm.hud.locator("section")).to_be_in_viewport(ratio=0.99)

    assert tavern.cards()[-1]["timestamp"] / 1000 == pytest.approx(time.time(), abs=300)


async def test_each_tab_links_to_the_manual_for_those_who_can_reach_the_server(tavern):
    gm = await tavern.seat_gm()
    anne = await tavern.seat("anne", far=True)
    await gm.open_panel()
    await anne.open_panel()
    link = gm.panel.get_by_role("link", name="Manual")

    for tab, page in [("actors", "foundry.md#sheets-from-actors"), ("connection", "connecting.md")]:
        await gm.panel.get_by_label("More", exact=True).select_option(tab)
        await expect(link).to_have_attribute("href", f"{tavern.estoc.url}/manual/docs/{page}")
    await expect(link).to_be_in_viewport(ratio=1)
    await expect(anne.panel.get_by_role("tab").first).to_be_visible()
    await expect(anne.panel.get_by_role("link")).to_have_count(0)
