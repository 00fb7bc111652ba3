"""A new GM's first ten minutes: the guide follows what he does, and each screen opens its manual."""

import sys

from playwright.async_api import expect

from tests.browser.map_page import MapPage
from tests.browser.table_page import TablePage
from tests.support.launcher import Computer


async def test_the_guide_ticks_each_step_as_it_is_done(tmp_path, new_page, request):
    computer = Computer(tmp_path, [sys.executable, "-m", "estoc"])
    request.addfinalizer(computer.switch_off)
    page = await new_page(locale="fr-FR")
    table, guide = TablePage(page), page.get_by_role("complementary", name="Premiers pas")

    async def has_done(count, and_is_told):
        await expect(guide.locator(".done")).to_have_count(count)
        await expect(guide).to_contain_text(and_is_told)

    await page.goto(await computer.double_click())
    await table.press("Essayer la démo")
    await has_done(0, "Vous jouez Aude")
    await table.play("tenir")
    await has_done(1, "faites-en glisser un")
    await expect(page.locator(".fight-title")).to_contain_text("Tour 2")
    ground = MapPage(table)
    column, row = map(int, (await ground.token("aude").get_attribute("data-at")).split(","))
    await ground.drag((column + 0.5, row + 0.5), (1.5, 6.5))
    await has_done(2, "porte-voix")
    await table.press("Ordres : Gardes du Cardinal")
    await table.confirm("Tenir")
    await has_done(3, "dernier mot")
    await table.press("Revenir")
    await table.confirm("Annuler")
    await page.reload()
    await has_done(3, "dernier mot")
    await table.press("Revenir")
    await table.dialog.get_by_role("button", name="Revenir").first.click()
    await has_done(4, "Ouvrir ma campagne")

    await table.press("Ouvrir ma campagne")
    await table.press("Ouvrir")
    await has_done(5, "Créez un héros")
    await table.open_tab("Personnages")
    await table.press("Nouveau personnage")
    await table.dialog.get_by_label("Nom", exact=True).fill("Ninon")
    await table.confirm("Enregistrer")
    await has_done(6, "Invitez son joueur")
    await table.open_tab("Joueurs")
    await page.get_by_label("Ninon").check()
    await table.press("Créer le lien")
    await has_done(7, "Engager le combat")
    await table.open_tab("Nouveau combat")
    await table.press("Ninon")
    await table.press("Un adversaire")
    await page.locator(".lineup-row").last.get_by_label("Nom", exact=True).fill("Rochefort")
    await table.press("Engager le combat")
    await has_done(8, "Vous savez l’essentiel")

    await guide.locator("label").nth(2).click()
    await has_done(8, "porte-voix")

    await table.press("Masquer le guide")
    await page.reload()
    link, addresses = page.get_by_role("link", name="Manuel", exact=True), set()
    await expect(page.get_by_role("tab")).to_have_count(8)
    await expect(guide).to_have_count(0)
    for tab in await page.get_by_role("tab").all():
        await tab.click()
        addresses.add(await link.evaluate("(link) => link.href"))
    assert [(await page.request.get(address)).status for address in addresses] == [200] * 8

    await table.open_tab("Préparés")
    async with page.expect_popup() as opening:
        await link.click()
    await expect((await opening.value).locator(":target")).to_have_text("Préparer pour plus tard")

    await table.press("Accueil")
    await table.press("Revoir le guide des premiers pas")
    await has_done(0, "Vous jouez Aude")
