"""The dialog that imports a cast."""

from playwright.async_api import expect

from tests.browser.table_page import sit


async def test_the_dialog_asks_for_its_game_and_forgets_an_old_error(local, new_page):
    gm = await local.gm()
    invitation = await gm.request("invite", role="gm")
    page = (await sit(new_page, f"{local.url}/#ticket={invitation['ticket']}", locale="fr-FR")).page
    await page.get_by_role("tab", name="Personnages").click()
    await page.get_by_role("button", name="Importer une liste").click()
    dialog = page.get_by_role("dialog")

    await dialog.get_by_label("Ou collez").fill("nom\tescrime\nAude\thuit")
    await expect(dialog).to_contain_text("Choisissez d’abord le jeu")
    await dialog.get_by_label("Cette liste est pour le jeu").select_option("gant-epee")
    await dialog.get_by_role("button", name="Importer", exact=True).click()
    await expect(dialog.get_by_role("alert")).to_contain_text("colonne B")
    file = {"name": "troupe.csv", "mimeType": "text/csv", "buffer": b"nom;Aude;Bastien\nescrime;8;4"}
    await dialog.get_by_label("Choisir un fichier").set_input_files(file)

    await expect(dialog.get_by_role("listitem")).to_have_count(2)
    await expect(dialog.locator(".error")).to_have_count(0)
