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
    await dialog.get_by_role("textbox").fill("armes:\n  espadon: {name: Espadon, size: lng, damage: 2d8}")
    await dialog.get_by_role("button", name="Save").click()
    await expect(dialog.get_by_role("alert")).to_contain_text("line 2, armes.espadon.size")

    await dialog.get_by_role("textbox").fill("armes:\n  espadon: {name: Espadon, size: long, damage: 2d8}")
    await dialog.get_by_role("button", name="Save").click()
    await expect(dialog).to_have_count(0)
    await page.get_by_role("button", name="New character").click()
    await expect(dialog.get_by_label("Weapons 1")).to_contain_text("Espadon")
