"""Take the manual's pictures from the real product: python -m tests.browser.pictures

It walks through a first evening once in each language, and writes the pictures that the pages name.
"""

import asyncio
import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import async_playwright, expect

from estoc import rulesets
from estoc.text import LANGUAGES, render
from scripts.generate import TEXTS, read_folder
from tests.browser.conftest import chromium_path
from tests.browser.map_page import MapPage
from tests.browser.table_page import TablePage
from tests.support.launcher import Computer

DOCS = Path(__file__).parents[2] / "docs"
FOLDERS = {"fr": DOCS / "manuel", "en": DOCS}
SCREEN = {"width": 1280, "height": 760}
PHONE = {"width": 390, "height": 760}
ROWS = """nom;camp;agilité;escrime;bravoure;armes
Aude de Brissac;Mousquetaires;7;8;7;rapière, main-gauche
Gaspard;Mousquetaires;5;6;6;sabre
"""
# The temporary folder's name would mean nothing to a reader.
SHORTEN = "(line, folder) => (line.textContent = line.textContent.replace(folder, '…'))"
STUNT = {
    "fr": "Je saute sur la table et renverse le chandelier",
    "en": "I leap on the table and kick the lamp",
}


class Walk(TablePage):
    """A screen in one language, whose controls are named by their keys."""

    def __init__(self, page, language):
        super().__init__(page)
        self.language = language
        self._texts = {**rulesets.catalogue(language), **read_folder(TEXTS / "panel", "panel")[language]}

    def t(self, key, **params):
        return render({"key": key, "params": params}, self._texts, self.language)

    async def click(self, key, within=None, **params):
        await self.button(self.t(key, **params), within).first.click()

    async def go(self, tab):
        await self.open_tab(self.t(tab))

    async def shoot(self, name, part=None):
        folder = FOLDERS[self.language]
        pages = [*folder.glob("*.md"), folder.parent / "README.md"]
        if not any(f"images/{name}.webp" in page.read_text("utf-8") for page in pages if page.exists()):
            return
        await self.page.mouse.move(0, 0)
        await self.page.wait_for_timeout(500)
        (folder / "images").mkdir(exist_ok=True)
        shot = Image.open(io.BytesIO(await (part or self.page).screenshot()))
        shot.save(folder / "images" / f"{name}.webp", quality=72, method=6)


async def demo(gm):
    await gm.click("panel.home.demo.go")
    await expect(gm.option("attaque").locator(".odds")).to_contain_text("%")
    await gm.shoot("demo")
    await gm.click("panel.guide.dismiss")
    await gm.click("panel.demo.leave")
    await gm.click("panel.home.campaigns.open")


async def cast(gm):
    await gm.go("cast.tab")
    await gm.page.get_by_label(gm.t("cast.game")).select_option("gant-epee")
    await gm.click("cast.import")
    await gm.dialog.get_by_label(gm.t("cast.import.paste")).fill(ROWS)
    await expect(gm.dialog.get_by_role("list")).to_contain_text("Gaspard")
    await gm.shoot("import", gm.dialog)
    await gm.confirm(gm.t("cast.import.go"))
    await gm.click("panel.dismiss")
    await gm.go("sheet.tab")
    await gm.shoot("sheet")


async def house_rules(gm):
    await gm.go("cast.tab")
    await gm.click("cast.rules")
    await gm.dialog.get_by_text(gm.t("gant-epee.arme.rapiere"), exact=True).click()
    damage = gm.dialog.locator("details[open]").get_by_role("textbox", name=gm.t("house_rules.data.damage"))
    await damage.fill("1d8+4")
    await damage.scroll_into_view_if_needed()
    await gm.shoot("house-rules", gm.dialog)
    await gm.confirm(gm.t("cast.save"))


async def preparing(gm):
    await gm.go("panel.tab.setup")
    for name in ("Aude de Brissac", "Gaspard"):
        await gm.press(name)
    await gm.press({"fr": "Garde", "en": "Guard"}[gm.language])
    await gm.page.locator(".lineup-row").last.get_by_label(gm.t("panel.setup.count")).fill("4")
    await gm.page.get_by_label(gm.t("panel.setup.title"), exact=True).fill("Le bac de Conflans")
    await gm.page.locator(".page").evaluate("(page) => page.scrollTo(0, 0)")
    await gm.shoot("setup")
    await gm.go("balance.tab")
    await gm.click("balance.go")
    await expect(gm.page.get_by_text(gm.t("balance.who_wins"))).to_be_visible(timeout=120_000)
    await gm.page.get_by_text(gm.t("balance.risks"), exact=True).scroll_into_view_if_needed()
    await gm.shoot("balance")
    await gm.go("panel.tab.setup")
    await gm.click("prepared.save_for_later")


async def invite(gm, browser):
    await gm.go("panel.tab.seats")
    await gm.page.get_by_label("Aude de Brissac").first.check()
    await gm.shoot("seats")
    await gm.click("panel.seats.invite.go")
    player = await screen(browser, gm.language, PHONE)
    await player.page.goto(await gm.page.locator(".secret-box input").input_value())
    return player


async def evening(gm, player):
    await gm.go("prepared.tab")
    await gm.click("prepared.launch")
    await player.is_asked()
    await player.shoot("phone")
    await player.page.get_by_label(gm.t("panel.words")).fill(STUNT[gm.language])
    await player.click("improvised.stunt")
    await expect(gm.prompt).to_contain_text(STUNT[gm.language])
    await gm.shoot("stunt", gm.page.locator("section.stunt"))
    await gm.click("panel.stunt.decline")
    await player.play("attaque")
    await gm.page.locator(".suggestions .primary").click()
    await gm.play("attaque")
    await gm.log.locator(".event-exchange summary").first.click()
    await gm.shoot("table")
    await gm.click("panel.rule.on", name="Gaspard")
    await gm.shoot("ruling", gm.dialog)
    await gm.page.keyboard.press("Escape")

    await gm.click("panel.unattended")
    await gm.dialog.get_by_role("spinbutton").fill("0")
    await gm.confirm(gm.t("panel.unattended.go"))
    await gm.button(gm.t("panel.fight.recap")).click(timeout=120_000)
    await gm.shoot("recap")


async def inn(gm):
    await gm.go("panel.tab.setup")
    await gm.press("L’auberge du Coq hardi")
    await gm.is_asked()
    await MapPage(gm).click(10.5, 6.5)
    await gm.shoot("map")
    await gm.click("panel.orders.for", name="Gardes du Cardinal")
    await gm.shoot("orders", gm.dialog)
    await gm.page.keyboard.press("Escape")
    await gm.click("panel.map")
    await gm.shoot("editor", gm.dialog)
    await gm.click("panel.cancel", gm.dialog)


async def screen(browser, language, viewport):
    return Walk(await browser.new_page(locale=language, viewport=viewport, reduced_motion="reduce"), language)


async def walk(browser, language, folder):
    computer = Computer(folder, [sys.executable, "-m", "estoc"])
    (computer.home / "FoundryVTT" / "Data").mkdir(parents=True)
    try:
        gm = await screen(browser, language, SCREEN)
        await gm.page.goto(await computer.double_click())
        await gm.page.get_by_text(str(computer.home)).evaluate(SHORTEN, str(computer.home))
        await gm.shoot("home")
        await demo(gm)
        await cast(gm)
        await preparing(gm)
        await evening(gm, await invite(gm, browser))
        await inn(gm)
        await house_rules(gm)
    finally:
        computer.switch_off()


async def main():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_path())
        for language in LANGUAGES:
            with TemporaryDirectory() as folder:
                await walk(browser, language, Path(folder))


if __name__ == "__main__":
    asyncio.run(main())
