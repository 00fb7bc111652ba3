"""Fights that are played on a Foundry scene."""

import json
import math

import pytest
from playwright.async_api import expect

from tests.browser.foundry.courtyard import PLACES, Courtyard, centre
from tests.browser.foundry.tavern import CELL, GUARDS, until
from tests.support.fights import play_round


def told(fight, kind):
    return [event for event in fight.events if event["kind"] == kind]


async def test_the_courtyard_ambush_needs_no_ruling_on_distance(tavern):
    yard = Courtyard(tavern)
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne")
    sheet = {"agilite": "attributes.Agilité.value", "escrime": "attributes.escrime.value", "armes": "@items"}
    mappings = {"gant-epee": {"sheet": sheet, "bars": {}}}
    await gm.page.evaluate("(value) => game.settings.set('estoc', 'mappings', value)", mappings)
    await gm.select("Aude", *GUARDS)
    await gm.tool("start")
    await expect(gm.panel.locator(".lineup-row")).to_have_count(7)
    await gm.panel.get_by_label("Play on the scene “Tavern”").check()
    await gm.press("Start the fight")
    await expect(gm.panel.locator(".prompt")).to_be_visible()
    outside = await tavern.estoc.gm()
    fight = await outside.watch(outside.welcome["encounters"][-1]["id"])
    by_token = {fighter["token"]: who for who, fighter in fight.view["fighters"].items()}
    ids = {key: by_token[tavern.tokens[key]] for key in ("Aude", *GUARDS)}

    ground = fight.view["map"]
    assert (ground["size"], ground["cell"], ground["grid"]) == ([20, 12], 1.524, "square")
    assert [wall["kind"] for wall in ground["walls"]] == [
        "wall",
        "door",
        "wall",
        "window",
        "door",
        "door",
        "low",
    ]
    assert fight.view["doors"] == {"1": "closed", "4": "secret", "5": "locked"}
    assert {
        key: tuple(fight.view["fighters"][who]["at"]) for key, who in ids.items()
    }.items() <= PLACES.items()
    assert round(math.dist(PLACES["Aude"], PLACES["guard5"]) * ground["cell"]) == 22
    for who in ids.values():
        await expect(gm.panel.locator(f'[data-fighter="{who}"]')).to_be_in_viewport(ratio=1)
    assert (await gm.panel.bounding_box())["width"] <= 420

    # She falls at once, so that the fight's last round is the one that has to be shown.
    await fight.rule("gauge", fighter=ids["Aude"], gauge="pv", value=1)
    for key, who in ids.items():
        await fight.rule("dice", fighter=who, faces=[1 if key == "Aude" else 10] * 20)
    await tavern.written(fight)
    loaded = len(told(fight, "ruling"))
    for guard in GUARDS:
        await fight.answer(ids[guard], "attaque", target=ids["Aude"])
    await anne.act("Aude", "Attack", against="guard2")
    await fight.until(lambda view: view["round"] == 2 or view["outcome"])
    assert fight.view["outcome"]
    await tavern.written(fight)

    paths = {move["actor"]: move["path"] for move in told(fight, "move")}
    for key, who in ids.items():
        assert yard.cell(key) == fight.view["fighters"][who]["at"]
        assert yard.walked(key) == paths[who][1:]
    rolled = {roll["fighter"] for event in fight.events for roll in event.get("rolls", ())}
    assert ids["guard2"] in rolled
    for far in ("guard5", "guard6"):
        assert ids[far] not in rolled
        assert [13, 5] in yard.walked(far)
    await until(lambda: yard.wall("gate").get("ds") == 1)
    assert len(told(fight, "ruling")) == loaded == 8

    await outside.request("undo", encounter=fight.encounter)
    for key in ids:
        await yard.stands(key, PLACES[key])
    await until(lambda: yard.wall("gate")["ds"] == 0)


async def test_a_players_drag_proposes_a_destination_to_him_and_the_gm_alone(new_tavern):
    tavern = await new_tavern(generation=14)
    yard = Courtyard(tavern)
    gm, anne, bruno = await tavern.seat_gm(), await tavern.seat("anne", far=True), await tavern.seat("bruno")
    fight = await yard.begin(gm, "Aude", "Basile", "guard5")
    await expect(anne.chat).to_contain_text("map")

    await anne.drag("Aude", *centre((13, 0)))
    await expect(anne.notifications).to_contain_text("Too far: 18.4 m")
    await anne.drag("Aude", *centre((10, 5)))
    await expect(anne.notifications).to_contain_text("it takes a run")
    await anne.drag("Aude", *centre((3, 3)))
    for tab in (anne, gm):
        await yard.shows_rings(tab, (3, 3))
    assert "Aude" not in fight.view["answers"]

    await anne.act("Aude", "Attack", against="guard5")
    await fight.until(lambda view: view["answers"].get("Aude", {}).get("params", {}).get("to") == [3, 3])
    await anne.token("Aude").click(button="right")
    await anne.press("Drop the destination", anne.hud)
    await yard.shows_rings(gm)
    await anne.press("Choose a destination", anne.hud)
    await anne.page.mouse.click(*centre((5, 4)))
    await fight.until(lambda view: view["answers"]["Aude"]["params"].get("to") == [5, 4])
    await yard.shows_rings(gm, (5, 4))
    await yard.shows_rings(bruno)
    assert yard.cell("Aude") == [3, 5]
    assert not any('"to":[5,4]' in frame or '"destination"' in frame for frame in bruno.received)

    await play_round(fight)
    await yard.stands("Aude", (5, 4))
    await yard.shows_rings(anne)


async def test_a_gms_drag_is_a_ruling_and_a_hidden_token_gives_nothing_away(tavern):
    yard = Courtyard(tavern)
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne")
    fight = await yard.begin(gm, "Aude", "guard1", "guard2", tavern.fighter("captain", visibility="hidden"))
    outside = await tavern.estoc.gm()

    await gm.select("guard1", "guard2")
    await gm.drag("guard1", *centre((16, 3)))
    await yard.stands("guard2", (16, 5))
    assert [fight.view["fighters"][who]["at"] for who in ("guard1", "guard2")] == [[16, 3], [16, 5]]
    await outside.request("undo", encounter=fight.encounter)
    for guard in ("guard1", "guard2"):
        await yard.stands(guard, PLACES[guard])
    await tavern.written(fight)

    world = json.dumps(tavern.world.documents)
    await gm.drag("captain", *centre((9, 9)))
    await yard.shows_rings(gm, (9, 9))
    await yard.shows_rings(anne)
    assert json.dumps(tavern.world.documents) == world

    await fight.rule("visibility", fighter="captain", visibility="veiled")
    await until(lambda: not yard.token("captain")["hidden"])
    assert (yard.cell("captain"), yard.walked("captain")) == ([9, 9], [])

    await gm.select("guard7")
    await gm.tool("reinforce")
    await expect(gm.dialog.locator(".lineup-row")).to_have_count(1)
    await gm.dialog.locator("button.primary").click()
    await fight.until(lambda view: view["arrivals"])
    assert fight.view["arrivals"][0]["at"] == [11, 10]
    await fight.rule("move", at={"guard1": [11, 10]})
    newcomer = fight.view["arrivals"][0]["id"]
    await fight.answer("guard1", "courir", to=[11, 10])
    await fight.until(lambda view: "guard1" in view["answers"])
    await play_round(fight)
    await fight.until(lambda view: newcomer in view["fighters"])
    assert fight.view["fighters"][newcomer]["at"] != [11, 10]
    await yard.stands("guard7", fight.view["fighters"][newcomer]["at"])


async def test_doors_and_walls_stay_in_step_both_ways_with_no_echo(tavern):
    yard = Courtyard(tavern)
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne")
    fight = await yard.begin(gm, "Aude", "guard5")
    gate = (15 * CELL, 6.5 * CELL)

    await expect(anne.chat).to_contain_text("map")
    await anne.page.mouse.click(*gate)
    await expect(anne.notifications).to_contain_text("by walking through it")
    await gm.page.mouse.click(*gate)
    await fight.until(lambda view: view["doors"]["1"] == "open")
    await fight.rule("door", door=1, state="locked")
    await until(lambda: yard.wall("gate")["ds"] == 2)
    await gm.update(yard.walls["postern"], {"ds": 1})
    await fight.until(lambda view: view["doors"]["4"] == "open")
    await (await tavern.estoc.gm()).request("undo", encounter=fight.encounter)
    await until(lambda: (yard.wall("postern")["door"], yard.wall("postern")["ds"]) == (2, 0))

    await gm.update(yard.walls["north"], {"sight": 0})
    await fight.until(lambda view: view["map"]["walls"][0]["kind"] == "window")
    assert fight.view["doors"] == {"1": "locked", "4": "secret", "5": "locked"}
    drawn = {"from": [1.333, 2], "to": [4, 2], "kind": "door", "open": True}
    await fight.rule("walls", walls=[fight.view["map"]["walls"][0], drawn])
    await until(
        lambda: any(wall["c"] == [140, 180, 300, 180] for wall in tavern.world.all("Wall", tavern.scene))
    )
    *kept, door = tavern.world.all("Wall", tavern.scene)
    assert kept == [yard.wall("north"), yard.wall("lamplight")]
    assert (door["door"], door["ds"]) == (1, 1)

    await expect(gm.page.locator(f'[data-wall$="{door["_id"]}"]')).to_be_attached()
    await gm.page.mouse.click(220, 180)
    await fight.until(lambda view: view["doors"] == {"1": "closed"})
    keys = [event["text"]["key"].removeprefix("map.ruling.") for event in fight.events]
    assert [key for key in keys if key.startswith(("door", "walls"))] == [
        *("door.open", "door.locked", "door.open", "walls", "walls", "door.closed"),
    ]


@pytest.mark.parametrize(("grid", "kind"), [(0, "square"), (2, "hex-rows"), (5, "hex-columns")])
async def test_other_grids_and_large_tokens_agree_with_the_servers_cells(tavern, grid, kind):
    yard = Courtyard(tavern)
    scene = tavern.world.documents[tavern.scene]
    scene.update(grid={"type": grid, "size": CELL, "distance": 2, "units": "mètres"}, padding=0.04)
    yard.token("guard1").update(width=2, height=2)
    # Off the grid, and a hair to the left of a wall that has his cell's centre on its right.
    yard.token("Aude").update(x=215, y=400)
    tavern.world.add("Wall", tavern.scene, c=[255, 300, 255, 560])
    gm = await tavern.seat_gm()
    fight = await yard.begin(gm, "Aude", "guard1")
    ground = fight.view["map"]
    assert (ground["grid"], ground["cell"]) == (kind, 2)

    def centre_of(key):
        return gm.page.evaluate("(uuid) => standin.find(uuid).getCenterPoint()", tavern.tokens[key])

    def pixel(cell):
        """By the protocol's formula, and the server's own idea of where that wall starts."""
        line, along = cell if kind == "hex-columns" else cell[::-1]
        point = [along + 0.5, line + 0.5]
        if kind != "square":
            point = [along + (line + ground["even"]) % 2 / 2, line * math.sqrt(3) / 2 + 1 / math.sqrt(3)]
        x, y = point[::-1] if kind == "hex-columns" else point
        start = ground["walls"][-1]["from"]
        return 255 + (x - start[0]) * CELL, 300 + (y - start[1]) * CELL

    assert pixel(fight.view["fighters"]["Aude"]["at"])[0] < 255
    before = await centre_of("guard1")
    start = pixel(fight.view["fighters"]["guard1"]["at"])
    await fight.rule("move", at={"Aude": [8, 3], "guard1": [10, 6]})
    await tavern.written(fight)

    aude, large = await centre_of("Aude"), await centre_of("guard1")
    assert (aude["x"], aude["y"]) == pytest.approx(pixel([8, 3]), abs=1)
    end = pixel([10, 6])
    shift = (large["x"] - before["x"], large["y"] - before["y"])
    assert shift == pytest.approx((end[0] - start[0], end[1] - start[1]), abs=1)
    await gm.drag("Aude", *pixel([5, 7]))
    await fight.until(lambda view: view["fighters"]["Aude"]["at"] == [5, 7])


async def test_the_gm_is_told_of_a_scene_that_does_not_fit(tavern):
    yard = Courtyard(tavern)
    gm = await tavern.seat_gm()
    fight = await tavern.begin("Aude", "guard8")
    await gm.open_panel()

    await gm.tool("map")
    await expect(gm.notifications).to_contain_text("Garde 8: Cell [11, 12] is off the map")
    await gm.drag("guard8", *centre((9, 9)))
    await yard.stands("guard8", (9, 9))
    await gm.update(tavern.scene, {"grid": {"distance": 100}})
    await gm.page.wait_for_function("canvas.scene.grid.distance === 100")
    await gm.tool("map")
    await expect(gm.notifications).to_contain_text("A cell of this scene is 30.48 m long")

    await gm.update(tavern.scene, {"grid": {"units": "cubits"}})
    await expect(gm.panel).to_contain_text("“cubits”, is not known")
    await gm.tool("map")
    await expect(gm.panel).to_contain_text("a cell counts as 1.5 m")
    await gm.update(tavern.scene, {"grid": {"distance": 2, "units": "m"}})
    await gm.press("Take this scene")
    await fight.until(lambda view: view["map"]["cell"] == 2)
    await gm.tool("map")
    await fight.until(lambda view: view.get("map") is None and view["fighters"]["Aude"].get("at") is None)
