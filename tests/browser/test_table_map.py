"""Fighting on the map at the browser table."""

import re

from playwright.async_api import expect
from pytest import approx

from estoc import rulesets
from tests.browser.map_page import COURTYARD, MapPage, ambush
from tests.browser.table_page import invite
from tests.support.fights import begin, fighter, play_round
from tests.support.maps import field, two_rooms

GAMES = ("gant-epee", "te-deum", "solomon-kane", "flamberge")
PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
SHOOTER = {"armes": ["rapiere", "pistolet"], "perception": 5, "armes_de_tir": 5}

OVERFLOWING = """() => [...document.querySelectorAll(".fight button")]
    .filter((each) => each.scrollWidth > each.clientWidth || each.getBoundingClientRect().right > innerWidth)
    .map((each) => each.innerText)"""

RECORD_WALKS = """() => {
    const { animate } = Element.prototype;
    window.walks = {};
    Element.prototype.animate = function (frames, ...rest) {
        walks[this.dataset.token] = frames.length;
        return animate.call(this, frames, ...rest);
    };
}"""


def events(fight, kind):
    return [event for event in fight.events if event["kind"] == kind]


async def test_the_courtyard_ambush_needs_no_ruling(local, new_page):
    gm = await local.gm()
    fight = await begin(gm, *ambush(), map=COURTYARD)
    table = await invite(new_page, gm, "aude", reduced_motion="no-preference")
    ground = MapPage(table)
    await expect(ground.mark("area", "walk")).to_be_visible()
    await expect(ground.token("g3").locator("[data-badge=defend]")).to_be_visible()

    await ground.click(18.5, 4.5)
    await expect(ground.bar).to_contain_text("Garde 5 · 22.5 m · more than a run away · out of sight")
    await expect(ground.bar).to_contain_text("A wall or a door hides the target.")

    await ground.click(6.5, 4.5)
    await expect(ground.bar).to_contain_text("aude closes on Garde 1.")
    await expect(ground.mark("arrow", "plan")).to_be_visible()
    assert await table.raw_keys() == []
    await table.page.evaluate(RECORD_WALKS)
    await table.option("attaque").click()
    await fight.until(lambda view: view["round"] == 2)
    await table.press("Skip")

    strikers = {harm["by"] for event in fight.events for harm in event.get("harms", ())}
    assert set() < strikers <= {"aude", "g1", "g2"}, "the others are more than an action's pace away"
    assert events(fight, "ruling") == []
    for who, each in fight.view["fighters"].items():
        await ground.shows_at(who, each["at"])
    await expect(ground.mark("lines", "engaged").locator("path")).to_have_attribute("d", re.compile("M"))
    walked = {event["actor"]: len(event["path"]) for event in events(fight, "move")}
    assert "g5" in walked
    assert await table.page.evaluate("walks") == walked


async def test_a_phone_pans_pinches_and_picks_a_destination(local, new_page):
    gm = await local.gm()
    fight = await begin(gm, *ambush(), map=COURTYARD)
    table = await invite(new_page, gm, "aude", locale="fr-FR", **PHONE)
    ground = MapPage(table)
    await expect(ground.mark("area", "walk")).to_be_visible()
    await expect(table.option("attaque")).to_be_in_viewport()
    screen = await table.page.context.new_cdp_session(table.page)

    async def touch(*moments):
        for index, fingers in enumerate((*moments, ())):
            kind = "touchEnd" if not fingers else "touchMove" if index else "touchStart"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    x, y = await ground.pixel(5, 8)
    cell = (await ground.pixel(6, 8))[0] - x
    await touch([(x, y)], [(x + 30, y)], [(x + 60, y - 20)])
    x, y = x + 60, y - 20
    assert await ground.pixel(5, 8) == approx([x, y], abs=1)
    await touch([(x - 40, y), (x + 40, y)], [(x - 60, y), (x + 60, y)], [(x - 80, y), (x + 80, y)])
    assert await ground.pixel(6, 8) == approx([x + 2 * cell, y], abs=1)
    await expect(ground.mark("ring", "plan")).to_have_count(0)

    await table.page.evaluate(RECORD_WALKS)
    await table.page.touchscreen.tap(*await ground.pixel(2.5, 8.5))
    await expect(ground.bar).to_contain_text("aude se déplace de 5,1 m.")
    await table.button("Y aller, sans agir").tap()
    await fight.until(lambda view: view["round"] == 2)
    await ground.shows_at("aude", fight.view["fighters"]["aude"]["at"])
    assert next(each["path"] for each in events(fight, "move") if each["actor"] == "aude")[1][1] == 6
    assert await table.page.evaluate("walks") == {}, "motion is reduced"
    assert await table.page.evaluate("document.querySelector('.page').scrollWidth") <= 390


async def test_hexes_are_played_by_keyboard(local, new_page):
    gm = await local.gm()
    fighters = fighter("a", at=[2, 3]), fighter("b", at=[25, 4])
    fight = await begin(gm, *fighters, map=field(grid="hex-rows"))
    table = await invite(new_page, gm, "a")
    ground = MapPage(table)
    await expect(ground.mark("area", "walk")).to_be_visible()
    await table.button("Zoom in").focus()
    await ground.type("Shift+Tab n")
    await expect(ground.status).to_contain_text("b · unhurt")
    await ground.type("n Shift+ArrowRight Shift+ArrowRight Shift+ArrowRight Enter")
    await expect(ground.bar).to_contain_text("Too far: 22.5 m")
    await expect(ground.mark("ring", "bad")).to_be_visible()
    await ground.type("Escape Shift+ArrowLeft Shift+ArrowLeft ArrowUp Enter")
    await expect(ground.status).to_have_text("Within reach at a run · [7, 2]")
    await expect(ground.mark("arrow", "plan")).to_be_visible()
    await ground.type("Tab Tab Tab Tab Enter")
    await expect(ground.mark("arrow", "sealed")).to_be_visible()
    await fight.until(lambda view: "a" in view["answers"])
    assert fight.view["answers"]["a"] == {"action": "courir", "params": {"to": [7, 2]}}


async def test_the_gm_moves_fighters_works_doors_and_brings_people_in(local, new_page):
    gm = await local.gm()
    fight = await begin(gm, fighter("a", at=[7, 4]), fighter("b", at=[13, 4]), map=two_rooms())
    table = await invite(new_page, gm, role="gm")
    ground = MapPage(table)
    await ground.drag((13.5, 4.5), (12.5, 2.5))
    await ground.shows_at("b", [12, 2])
    await ground.type("Space ArrowDown Space")
    await ground.shows_at("b", [12, 3])
    await ground.click(10, 4.5)
    await table.press("Locked door")
    await expect(table.page.locator(".barred").first).to_contain_text("No way leads there.")
    await table.press("Open door")
    await fight.until(lambda view: view["doors"] == {"1": "open"})

    await table.press("Reinforcements")
    await table.press("An opponent")
    await table.dialog.get_by_role("textbox", name="Name").fill("Late")
    await table.press("Pick on the map")
    await MapPage(table, table.dialog.last).click(20.5, 7.5)
    await expect(table.button("[20, 7]")).to_be_visible()
    await table.dialog.locator("footer .primary").click()
    await fight.until(lambda view: view["arrivals"])
    await play_round(fight)
    await ground.shows_at("late", [20, 7])

    await fight.rule("end")
    await table.press("Read the recap")
    await table.press("Replay")
    await ground.shows_at("b", [13, 4])
    await table.page.get_by_role("slider").press("End")
    await ground.shows_at("b", fight.view["fighters"]["b"]["at"])


async def test_odds_follow_the_destination_and_the_gms_word_on_cover(local, new_page):
    gm = await local.gm()
    fighters = fighter("a", at=[4, 4], sheet=SHOOTER), fighter("b", at=[15, 4])
    fight = await begin(gm, *fighters, map=two_rooms("low"))
    table = await invite(new_page, gm, role="gm")
    ground, cover = MapPage(table), table.page.get_by_label("Target in cover")
    attack, shot = (table.option(action).locator(".odds") for action in ("attaque", "tir"))
    await expect(shot).to_be_visible()
    await expect(attack).to_have_count(0)
    await ground.click(8.5, 4.5)
    await expect(attack).to_be_visible()
    await table.press("Forget the cell and the target")

    await table.page.get_by_text("Circumstances").click()
    await cover.select_option("no")
    await table.play("tir")
    await fight.until(lambda view: "a" in view["answers"])
    assert fight.view["answers"]["a"]["params"]["couvert"] is False

    await table.button("a", table.prompt).click()
    await table.page.get_by_text("Circumstances").click()
    await cover.select_option("Automatic")
    await ground.click(3.5, 4.5)
    await table.play("tir")
    await fight.until(lambda view: "to" in view["answers"]["a"]["params"])
    assert "couvert" not in fight.view["answers"]["a"]["params"]


async def test_each_mapped_example_starts_on_its_map(local, new_page):
    table = await invite(new_page, await local.gm(), role="gm", viewport={"width": 1400, "height": 800})
    ground = MapPage(table)
    examples = [(game, rulesets.example(game, name)) for game in GAMES for name in rulesets.examples(game)]
    mapped = [(game, example) for game, example in examples if "map" in example]
    assert {game for game, _ in mapped} == set(GAMES)
    for game, example in mapped:
        await table.open_tab("New fight")
        await table.page.locator(".setup .choice").nth(list(rulesets.installed()).index(game)).click()
        await table.press(example["title"])
        await expect(table.page.locator(".fight-title h2")).to_have_text(example["title"])
        await expect(ground.token(example["fighters"][0]["id"])).to_be_visible()
        assert await table.page.evaluate(OVERFLOWING) == []
