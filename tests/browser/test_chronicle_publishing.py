"""Editing and posting a recap, and the exported map, in a real browser."""

import base64
import io

from PIL import Image
from playwright.async_api import expect

from estoc.chronicle.webhook import MORE_ORIGINS
from estoc.store import campaigns, pictures
from tests.browser.table_page import invite
from tests.support.discord import TOKEN, discord_stand_in
from tests.support.fights import begin, fighter, play_round
from tests.support.logs import ambush, exported
from tests.support.maps import two_rooms, wall


async def test_the_gm_edits_a_recap_and_posts_it(local, new_page, monkeypatch):
    gm = await local.gm()
    await ambush(gm)
    table = await invite(new_page, gm, role="gm", locale="fr-FR")
    await table.open_tab("Chronique")
    await table.page.get_by_role("button", name="Derrière les Carmes").click()
    await table.press("Retoucher et publier")
    await table.dialog.get_by_label("Passage 1", exact=True).fill("Quelle nuit !")
    for box in (await table.dialog.get_by_label("Garder le passage").all())[1:]:
        await box.uncheck()
    async with discord_stand_in() as discord:
        monkeypatch.setenv(MORE_ORIGINS, discord.origin)
        await table.dialog.get_by_label("Adresse du webhook").fill(discord.address)
        assert await table.raw_keys() == []
        await table.confirm("Publier sur Discord")
    (message,) = discord.messages
    assert "Quelle nuit !" in message and "La victoire" not in message
    await expect(table.page.locator(".chronicle-recap")).to_have_text("Quelle nuit !")
    assert TOKEN not in await table.page.content()


async def test_the_replay_names_an_undo_and_the_recap_follows_the_language(local, new_page):
    gm = await local.gm()
    fight = await begin(gm, title="Au Louvre")
    await play_round(fight)
    await fight.request("undo", dice="keep")
    table = await invite(new_page, gm, role="gm")
    await table.open_tab("Chronicle")
    await table.page.get_by_role("button", name="Au Louvre").click()
    await table.page.get_by_label("View").select_option("gm")
    await table.press("Replay")
    await table.press("End")
    await expect(table.page.locator(".chronicle-scrub output")).to_contain_text("Undo, back to Round 1")
    await table.press("Recap")
    await table.press("Français")
    await expect(table.page.locator(".chronicle-recap")).to_contain_text("Rien n’est encore joué.")


async def test_the_exported_page_shows_the_map_and_no_secret(local, new_page):
    gm, content = await local.gm(), io.BytesIO()
    Image.new("RGB", (60, 18), "tan").save(content, "PNG")
    campaign = await campaigns.ensure_campaign(local.db)
    plan = two_rooms() | {
        "picture": await pictures.keep(local.db, campaign.id, content.getvalue(), "image/png")
    }
    plan["walls"] += [wall(20, 0, 20, 1, "door", secret=True), wall(5, 6, 8, 6, "low")]
    hidden = fighter("milady", "b", name="Milady", visibility="hidden", at=[28, 8])
    fight = await begin(
        gm, fighter("a", name="<Aude>", at=[7, 2]), fighter("b", at=[14, 6]), hidden, map=plan
    )
    await fight.answer("milady", "lurk")
    await play_round(fight)
    players, whole = [await exported(gm, fight.encounter, "html", view=view) for view in ("players", "gm")]
    assert players.count(base64.b64encode(content.getvalue()).decode()) == 1
    assert "Milady" not in players and "<Aude>" not in players and "stroke secret" not in players
    assert "<title>Milady" in whole and "stroke secret" in whole

    page = (await invite(new_page, gm, role="spectator")).page
    await page.goto("about:blank")
    await page.set_content(players)
    await expect(page.locator("figcaption")).to_have_text(["Start", "Round 1"])
    last = page.locator("figure").last
    await expect(last.locator(".map-token")).to_have_count(2)
    await expect(last.locator(".mark-arrow")).to_have_count(2)
    await expect(last.locator(".token-face").first).to_have_css("fill", "rgb(37, 77, 125)")
