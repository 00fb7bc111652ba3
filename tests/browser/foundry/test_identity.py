"""A character stays one man while Foundry's tokens, actors and worlds come and go."""

import re

from playwright.async_api import expect

from tests.browser.foundry.tavern import until
from tests.support.fights import pv


async def start(tavern, gm):
    await gm.press("Start the fight")
    await expect(gm.panel.locator(".prompt")).to_be_visible()
    outside = await tavern.estoc.gm()
    fight = await outside.watch(outside.welcome["encounters"][-1]["id"])
    await tavern.written(fight)
    return outside, fight, {each["name"]: key for key, each in fight.view["fighters"].items()}


async def test_tokens_are_numbered_deleted_replaced_marked_and_renamed(tavern, local):
    documents, tokens = tavern.world.documents, tavern.tokens
    documents[tokens["guard3"]]["name"] = "Garde (7)"
    tavern.world.all("Item", tavern.actors["Aude"])[1]["name"] = "Rapière de Tolède"
    rows = "nom;nombre;bravoure\nAude;;4\nGarde;6;9\n"
    await (await local.gm()).request("roster_import", ruleset="gant-epee", text=rows)
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne")
    await gm.open_panel("Actors")
    await gm.panel.get_by_label("Game").select_option("gant-epee")
    await gm.press("Match by name")
    await expect(gm.panel.get_by_label("Weapons")).to_have_value("@items")
    await expect(gm.panel).to_contain_text("Rapière de Tolède (Rapier)")
    await gm.close_panel()

    await gm.select("Aude", "guard1", "guard2", "guard3")
    await gm.tool("start")
    await expect(gm.panel.locator(".lineup-row").first).to_contain_text("leaves them out: Chapeau à plume.")
    outside, fight, ids = await start(tavern, gm)
    aude, fighters = ids["Aude"], lambda: fight.view["fighters"]
    assert list(ids) == ["Aude", "Garde 1", "Garde 2", "Garde (7)"]
    assert [documents[tokens[key]]["name"] for key in ("Aude", "guard1", "guard2", "guard3")] == list(ids)
    assert [sheet["bravoure"] for sheet in fight.view["sheets"].values()][1:] == [9, 9, 9]
    assert list(fight.view["sheets"][aude]["armes_names"]) == ["Rapière de Tolède"]

    # She is asked after, and her actor's next token is she, for her player too.
    await fight.rule("gauge", fighter=aude, gauge="pv", value=12)
    await gm.close_panel()
    await gm.delete("Aude")
    await expect(gm.panel).to_contain_text("The token of Aude is gone")
    await gm.drop("Aude", "Aude", actorLink=True)
    await fight.until(lambda view: view["fighters"][aude]["token"] == tokens["Aude"])
    await expect(gm.panel).not_to_contain_text("is gone")
    await expect(anne.tracker.locator(".name")).to_have_text(list(ids))
    await anne.act("Aude", "Attack", against="guard3")
    await fight.until(lambda view: aude in view["answers"])
    assert pv(fight.view, aude) == 12

    # A guard comes back too, unless he is said to have fled: then the next one is a newcomer.
    await gm.delete("guard1")
    await gm.press("Has fled", gm.panel.get_by_role("group", name="Garde 1", exact=True))
    await fight.until(lambda view: view["fighters"][ids["Garde 1"]]["status"] == "fled")
    await gm.drop("newcomer", "guard", x=60)
    await gm.delete("guard2")
    await gm.drop("guard2", "guard", x=120)
    await until(lambda: documents[tokens["guard2"]]["name"] == "Garde 2")
    assert tokens["newcomer"] not in [each["token"] for each in fighters().values()]

    # The skull is a ruling, and goes with its undoing.
    await gm.row("Garde 2").dblclick()
    await fight.until(lambda view: view["fighters"][ids["Garde 2"]]["status"] == "out")
    await until(lambda: tavern.icons("guard2") == ["dead", "out"])
    await fight.request("undo")
    await until(lambda: tavern.icons("guard2") == [])
    await expect(anne.row("Garde 2")).not_to_have_class(re.compile("defeated"))
    skull = "(uuid) => void standin.find(uuid).actor.toggleStatusEffect('dead', {active: true})"
    await gm.page.evaluate(skull, tokens["guard2"])
    await gm.press("Take the skull off")
    await until(lambda: tavern.icons("guard2") == [])

    await anne.page.evaluate("void ui.combat.viewed.turns[0].update({defeated: true})")
    await expect(anne.notifications).to_contain_text("Aude: the defeated mark was put back")
    await expect(anne.row("Aude")).not_to_have_class(re.compile("defeated"))
    assert fighters()[aude]["status"] == "active"

    await gm.update(tavern.actors["Aude"], {"name": "Aude de Brissac"})
    await expect(anne.row("Aude de Brissac")).to_be_visible()
    await gm.show_tab("Actors")
    await gm.press("Copy the players’ actors into the cast")
    await expect(gm.dialog).to_contain_text("Basile: Estoc has no place for these")
    await outside.request("roster_import", ruleset="gant-epee", text=rows)
    cast = (await outside.request("cast"))["characters"]
    assert [each["name"] for each in cast] == ["Aude de Brissac", "Basile", "Colombe", "Denis", "Garde"]
    assert (cast[0]["id"], cast[0]["wounds"]["gant-epee"]["gauges"][0]["value"]) == ("aude", 12)


async def test_a_copy_of_a_world_asks_before_it_plays_the_same_campaign(tavern, local):
    gm = await tavern.seat_gm()
    tavern.world.id = "taverne-essai"
    await gm.page.reload()
    await gm.shows("copied")
    await expect(gm.panel).to_contain_text("This world is a copy of another")

    for answer, state in (("Keep out of it", "copied"), ("Go on with that campaign here", "direct")):
        await gm.pair(local.url, await local.pair())
        await expect(gm.panel).to_contain_text("played by the world “taverne”")
        assert tavern.setting("server")["world"] == "taverne"
        await gm.press(answer)
        await gm.shows(state)
    assert tavern.setting("server")["world"] == "taverne-essai"
