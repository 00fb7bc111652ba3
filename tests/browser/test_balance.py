"""Odds and the balance check, in a real browser."""

import pytest
from playwright.async_api import expect

from tests.support.arenas import duel


@pytest.fixture
async def gm(local):
    return await local.gm()


@pytest.fixture
def open_table(gm, new_page):
    async def open_on(encounter, **options):
        if encounter:
            await gm.request("start", encounter=encounter, seed=1)
        page = await new_page(**options)
        await page.goto((await gm.request("invite", role="gm"))["link"])
        return page

    return open_on


async def test_each_option_shows_its_odds(open_table):
    page = await open_table(duel("gant-epee"))
    await expect(page.get_by_role("button", name="Feint").locator(".odds")).to_contain_text("38")


async def test_a_french_gm_checks_the_fight_under_way_and_keeps_the_report(open_table):
    encounter = duel(
        "gant-epee", {"name": "<b>Aude</b>"}, {"name": "Garde", "pilot": "plain", "control": "manual"}
    )
    page = await open_table(encounter | {"title": "Au pré"}, locale="fr-FR")
    await page.get_by_role("tab", name="Équilibre").click()
    await page.get_by_label("Nombre de combats").fill("100")
    await page.get_by_label("Combien en faut-il").select_option(label="Garde")
    await page.get_by_role("button", name="Tester l’équilibre").click()

    await expect(page.get_by_role("paragraph").filter(has_text="1 × Garde")).to_be_visible()
    await expect(page.get_by_role("rowheader")).to_have_text(["<b>Aude</b>"])
    async with page.expect_download() as downloading:
        await page.get_by_role("button", name="Télécharger le rapport").click()
    report = (await (await downloading.value).path()).read_text(encoding="utf-8")
    assert "100 combats simulés" in report


async def test_a_fight_is_checked_before_it_starts_and_the_check_can_be_cancelled(open_table):
    page = await open_table(None)
    await page.get_by_role("tab", name="Balance").click()
    await expect(page.get_by_text("Set up a fight with two sides")).to_be_visible()
    await page.get_by_role("tab", name="New fight").click()
    await page.get_by_role("button", name="1626").click()
    await page.get_by_role("button", name="A hero").click()
    await page.get_by_role("button", name="An opponent").click()

    await page.get_by_role("tab", name="Balance").click()
    await page.get_by_label("Number of fights").fill("100000")
    await page.get_by_role("button", name="Check the balance").click()
    await expect(page.get_by_role("progressbar")).not_to_have_js_property("value", 0)
    await page.get_by_role("button", name="Cancel").click()

    await page.get_by_label("Number of fights").fill("20")
    await page.get_by_role("button", name="Check the balance").click()
    await expect(page.get_by_text("20 simulated fights")).to_be_visible()
