"""The panel's Cast tab, in a real browser."""

import pytest
from playwright.async_api import expect

from tests.support.fights import encounter, fighter

FRENCH_EXCEL = (
    "Nom;Camp;Nombre;Agilité;Escrime;Armes\r\n"
    "Aude de Brissac;Mousquetaires;;7;8;Rapière, Main-gauche\r\n"
    "L’Écorcheur;Cardinal;;6;5,0;Épée\r\n"
    "Garde;Cardinal;6;4;3;Hallebarde\r\n"
).encode("cp1252")


@pytest.fixture
async def gm(local):
    return await local.gm()


@pytest.fixture
def open_cast(gm, new_page):
    async def open_tab(tab="Cast", game="Sheets and rules for", **options):
        page = await new_page(**options)
        await page.goto((await gm.request("invite", role="gm"))["link"])
        await page.get_by_role("tab", name=tab).click()
        await page.get_by_label(game).select_option("gant-epee")
        return page

    return open_tab


async def characters(gm):
    return {each["name"]: each for each in (await gm.request("cast"))["characters"]}


async def test_a_french_gm_imports_a_file_after_seeing_what_it_says(gm, open_cast):
    page = await open_cast("Personnages", "Fiches et règles pour", locale="fr-FR")
    await page.get_by_role("button", name="Importer une liste").click()
    dialog = page.get_by_role("dialog")

    await dialog.get_by_label("Ou collez").fill("nom\tescrime\nAude\thuit")
    await expect(dialog).to_contain_text("ligne 2, colonne B (escrime)")
    file = {"name": "troupe.csv", "mimeType": "text/csv", "buffer": FRENCH_EXCEL}
    await dialog.get_by_label("Choisir un fichier").set_input_files(file)
    await expect(dialog.get_by_role("listitem")).to_have_count(3)
    assert await characters(gm) == {}
    await dialog.get_by_role("button", name="Importer", exact=True).click()

    await expect(page.locator(".cast").get_by_role("listitem")).to_contain_text(
        ["Aude", "Garde ×6", "L’Écorcheur"]
    )
    assert [name for name, each in (await characters(gm)).items() if each["hero"]] == ["Aude de Brissac"]
    assert (await characters(gm))["L’Écorcheur"]["sheets"]["gant-epee"] == {
        "agilite": 6,
        "escrime": 5,
        "armes": ["epee"],
    }


async def test_a_character_is_made_wounded_healed_and_deleted(gm, open_cast):
    name = "<img src=x onerror=alert(1)>"
    page = await open_cast()
    dialog, entry = page.get_by_role("dialog"), page.locator(".cast").get_by_role("listitem")
    await page.get_by_role("button", name="New character").click()
    await dialog.get_by_label("Name", exact=True).fill(name)
    await dialog.get_by_label("Fencing").fill("8")
    await page.keyboard.press("Escape")
    await expect(dialog.get_by_role("alert")).to_contain_text("Press Escape again")
    await dialog.get_by_role("button", name="Save").click()
    await expect(entry).to_contain_text(name)
    await expect(page.locator(".cast img")).to_have_count(0)

    hurt = {"id": "a", "side": "a", "character": (await characters(gm))[name]["id"], "gauges": {"pv": 9}}
    await gm.request("start", encounter=encounter(hurt, fighter("b")))
    await page.get_by_role("tab").first.click()
    await page.get_by_role("tab", name="Cast").click()
    await expect(entry).to_contain_text("HP 9/25")

    await entry.get_by_role("button", name="Heal").click()
    await dialog.get_by_label("HP").fill("20")
    await dialog.get_by_role("button", name="Save").click()
    await expect(entry).to_contain_text("HP 20/25")
    await entry.get_by_role("button", name="Heal").click()
    await dialog.get_by_role("button", name="Heal everything").click()
    await expect(entry).not_to_contain_text("/25")

    await entry.get_by_role("button", name="Edit").click()
    await dialog.get_by_label("Fencing").fill("")
    await dialog.get_by_label("Agility").fill("7")
    await dialog.get_by_role("button", name="Save").click()
    await expect(entry).to_contain_text("Agility")
    assert (await characters(gm))[name]["sheets"] == {"gant-epee": {"agilite": 7}}

    await entry.get_by_role("button", name="Delete").click()
    await dialog.get_by_role("button", name="Delete").click()
    await expect(entry).to_have_count(0)


async def test_a_weapon_from_the_house_rules_is_offered_on_sheets(open_cast):
    page = await open_cast()
    dialog = page.get_by_role("dialog")
    await page.get_by_role("button", name="House rules").click()
    await dialog.get_by_role("button", name="Edit as text").click()
    await dialog.get_by_role("textbox").fill("armes:\n  espadon: {name: Espadon, size: lng, damage: 2d8}")
    await dialog.get_by_role("button", name="Save").click()
    await expect(dialog.get_by_role("alert")).to_contain_text("line 2, armes.espadon.size")

    await dialog.get_by_role("textbox").fill("armes:\n  espadon: {name: Espadon, size: long, damage: 2d8}")
    await dialog.get_by_role("button", name="Save").click()
    await expect(dialog).to_have_count(0)
    await page.get_by_role("button", name="New character").click()
    await expect(dialog.get_by_label("Weapons 1")).to_contain_text("Espadon")


async def test_a_french_gm_writes_a_botte_in_the_form_and_loses_nothing(gm, open_cast):
    page = await open_cast("Personnages", "Fiches et règles pour", locale="fr-FR")
    dialog, opener = page.get_by_role("dialog"), page.get_by_role("button", name="Règles maison")
    sections, entry = dialog.get_by_role("navigation"), dialog.locator("details[open]")
    await opener.click()
    await dialog.get_by_text("Rapière", exact=True).click()
    await entry.get_by_role("textbox", name="Dégâts").fill("1d")
    await expect(entry).to_contain_text("ne se lit pas")

    await sections.get_by_role("button", name="Bottes").click()
    await dialog.get_by_role("button", name="Enregistrer").click()
    await expect(dialog.get_by_role("status")).to_contain_text("Armes › Rapière › Dégâts")
    await entry.get_by_role("textbox", name="Dégâts").fill("1D8 + Agilité")
    await entry.get_by_label("Page de votre livre").fill("p. 42")

    await sections.get_by_role("button", name="Bottes").click()
    await dialog.get_by_label("Nom de votre ajout").fill("Botte <b>de Nevers")
    await page.keyboard.press("Enter")
    odds = dialog.get_by_role("row", name="Botte <b>de Nevers").get_by_role("cell")
    await expect(odds).to_have_text(["48 %", "5", "5"])
    await entry.get_by_label("Modificateur au jet").fill("-4")
    await entry.get_by_role("combobox", name="Dégâts").select_option(label="Le double")
    await entry.get_by_label("Sonne l’adversaire").check()
    await expect(odds).to_have_text(["30 %", "6,5", "6,7"])

    await page.keyboard.press("Escape")
    await expect(dialog).to_have_count(0)
    await page.reload()
    await page.get_by_role("tab", name="Personnages").click()
    await page.get_by_label("Fiches et règles pour").select_option("gant-epee")
    await opener.click()
    await expect(entry.get_by_label("Sonne l’adversaire")).to_be_checked()
    await dialog.get_by_role("button", name="Enregistrer").click()
    await expect(dialog).to_have_count(0)
    saved = await gm.request("house_rules", ruleset="gant-epee")
    assert saved["pages"] == {"armes.rapiere": "p. 42"}
    assert saved["values"]["bottes"]["botte_b_de_nevers"]["success"]["stun"]

    await opener.click()
    await sections.get_by_role("button", name="Allures").click()
    await dialog.get_by_role("spinbutton", name="Marche").fill("4")
    await dialog.get_by_role("button", name="Tout abandonner").click()
    await (
        page.get_by_role("dialog", name="Tout abandonner")
        .get_by_role("button", name="Tout abandonner")
        .click()
    )
    await expect(dialog.get_by_role("spinbutton", name="Marche")).to_have_value("6")
