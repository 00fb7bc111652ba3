"""A world that is made with Estoc's own game system."""

from playwright.async_api import expect

from tests.browser.foundry.tavern import RAW_KEY, until


async def open_sheet(tab, uuid):
    await tab.page.evaluate("(uuid) => void standin.sheetOf(standin.find(uuid)).render({force: true})", uuid)
    return tab.page.locator(".estoc-actor")


async def test_an_actors_sheet_is_estocs_and_his_bars_need_no_mapping(new_tavern, local):
    tavern = await new_tavern(own_system=True, generation=14)
    documents, outside = tavern.world.documents, await local.gm()
    await outside.request("roster_import", ruleset="gant-epee", text="nom;escrime;pv\nAude;9;30\n")
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne", lang="fr", far=True)

    def bars(key):
        return {
            name: tuple(bar.values())
            for name, bar in documents[tavern.actor_of(key)].get("system", {}).items()
        }

    # She was imported: one click links her, and her player has her sheet, through the GM's tab.
    hers, sheet = await open_sheet(anne, tavern.actors["Aude"]), await open_sheet(gm, tavern.actors["Aude"])
    await expect(hers).to_contain_text("n’a pas encore de fiche")
    await sheet.get_by_role("button", name="1626").click()
    await expect(hers.locator("[data-gauge=pv]")).to_contain_text("30 / 30")
    await hers.get_by_role("button", name="Escrime").click()
    await hers.get_by_role("dialog").locator("button.primary").click()
    await expect(sheet.locator(".interlude")).to_contain_text("Fencing +9")
    await expect(hers).not_to_contain_text(RAW_KEY)

    # Between fights her bar and the cast follow each other, but not at her player's word.
    await until(lambda: bars("Aude") == {"first": (30, 30)})
    await gm.update(tavern.actors["Aude"], {"system.first.value": 21})
    await expect(hers.locator("[data-gauge=pv]")).to_contain_text("21 / 30")
    await anne.update(tavern.actors["Aude"], {"system.first.value": 30})
    await expect(anne.notifications).to_contain_text("la barre a été rétablie")
    await until(lambda: bars("Aude") == {"first": (21, 30)})
    await outside.request("care", ruleset="gant-epee", characters=["aude"], gauges={"pv": 4})
    await expect(anne.token("Aude").locator("meter")).to_have_attribute("value", "25")

    await sheet.get_by_label("Name", exact=True).fill("Aude de Brissac")
    await gm.page.keyboard.press("Enter")
    await expect(hers.get_by_role("heading", name="Aude de Brissac", exact=True)).to_be_visible()
    await expect(anne.token("Aude")).to_contain_text("Aude de Brissac")
    await sheet.get_by_title("Picture of the actor").click()
    await until(lambda: documents[tavern.actors["Aude"]].get("img") == "data:,picked")
    await sheet.get_by_label("Close Window").click()

    # Guards take their actor's sheet under any name. A gauge that counts wounds shows what is left.
    await (await open_sheet(gm, tavern.actors["guard"])).get_by_role("button", name="Flamberge").click()
    await expect(sheet.locator("[data-gauge=graves]")).to_be_visible()
    await sheet.get_by_label("Close Window").click()
    await outside.request(
        "sheet_save", character=tavern.actors["guard"], ruleset="flamberge", sheet={"sabre": 4}
    )
    await gm.update(tavern.tokens["guard1"], {"name": "Sentinelle"})
    await gm.select("Aude", "guard1")
    await gm.tool("start")
    await gm.panel.get_by_role("button", name="Flamberge").first.click()
    await gm.press("Start the fight")
    await until(lambda: bars("guard1") == {"first": (4, 4), "second": (8, 8)})
    await gm.update(tavern.actor_of("guard1"), {"system.second.value": 5})
    await expect(gm.chat).to_contain_text("from 0 to 3")
    assert [each["sabre"] for each in (await gm.api("fight"))["view"]["sheets"].values()][1] == 4
    cast = (await outside.request("cast"))["characters"]
    assert [(each["name"], each["hero"]) for each in cast] == [("Aude de Brissac", True), ("Garde", False)]

    # A new actor shows his bars, and a player's is linked to his tokens.
    made = await gm.page.evaluate("async () => (await Actor.create({name: 'Eudes'})).uuid")
    assert documents[made]["prototypeToken"]["displayBars"] == 40
    await gm.drop("hero", "Basile")
    await gm.drop("extra", "guard")
    assert [documents[tavern.tokens[key]].get("actorLink") for key in ("hero", "extra")] == [True, None]
