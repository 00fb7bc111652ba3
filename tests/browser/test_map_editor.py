"""The map editor, in New fight and in mid-fight."""

from playwright.async_api import expect

from tests.browser.map_page import MapPage
from tests.browser.table_page import invite
from tests.support.fights import begin, fighter
from tests.support.map_files import inn, picture, saved
from tests.support.maps import two_rooms, wall


async def upload(table, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    await table.page.get_by_label("Picture or Universal VTT file").set_input_files(file)


async def test_a_fight_starts_on_a_map_drawn_in_a_few_strokes(local, new_page):
    gm = await local.gm()
    table = await invite(new_page, gm, role="gm")
    await table.open_tab("New fight")
    for index, (kind, name) in enumerate([("A hero", "Aude"), ("An opponent", "Garde")]):
        await table.press(kind)
        await table.page.get_by_role("textbox", name="Name").nth(index).fill(name)
    await table.page.get_by_label("How many").last.fill("2")
    await table.press("Blank grid")
    ground = MapPage(table)
    await ground.drag((2.1, 1.9), (8.2, 6.1))
    for tool, point in [("Door", (8, 3.5)), ("Door", (8, 3.5)), ("Window", (4.5, 2)), ("Exit", (0.5, 0.5))]:
        await table.press(tool)
        await ground.click(*point)
    await table.press("Erase")
    await ground.drag((2.4, 6), (4.6, 6))
    await ground.click(2, 3.5)
    await table.press("Undo the stroke")
    await table.press("Low wall")
    await ground.surface.focus()
    await ground.type("ArrowDown Enter ArrowRight ArrowRight Enter")
    await table.press("Place")
    at = [int(part) + 0.5 for part in (await ground.token("0-0").get_attribute("data-at")).split(",")]
    await ground.drag(at, (4.5, 4.5))
    assert await table.raw_keys() == []
    await table.press("Start the fight")

    await ground.shows_at("aude", [4, 4])
    gm = await local.gm()
    fight = await gm.watch(gm.welcome["encounters"][-1]["id"])
    drawn = {(each["kind"], *each["from"], *each["to"]) for each in fight.view["map"]["walls"]}
    (low,) = [each for each in drawn if each[0] == "low"]
    assert (low[3] - low[1], low[4] - low[2]) == (2, 0)
    assert drawn - {low} == {
        *[("wall", 2, 2, 4, 2), ("window", 4, 2, 5, 2), ("wall", 5, 2, 8, 2)],
        *[("wall", 8, 2, 8, 3), ("door", 8, 3, 8, 4), ("wall", 8, 4, 8, 6)],
        *[("wall", 8, 6, 5, 6), ("wall", 2, 6, 2, 2)],
    }
    assert (list(fight.view["doors"].values()), fight.view["map"]["exits"]) == (["open"], [[0, 0]])


async def test_in_mid_fight_walls_are_redrawn_and_doors_stay_as_they_stand(local, new_page):
    gm = await local.gm()
    fight = await begin(gm, fighter("a", at=[7, 4]), fighter("b", at=[13, 4]), map=two_rooms())
    table = await invite(new_page, gm, role="gm")
    await table.press("Map")
    ground = MapPage(table, table.dialog)
    await table.press("Wall")
    await ground.drag((3, 1), (3, 5))
    await fight.rule("door", door=1, state="locked")
    await expect(table.log).to_contain_text("A door is locked.")
    await table.confirm()
    await fight.until(lambda view: len(view["map"]["walls"]) == 4)
    assert (fight.view["map"]["walls"][3], fight.view["doors"]) == (wall(3, 1, 3, 5), {"1": "locked"})


async def test_a_file_gives_a_map_to_a_fight_that_had_none(local, new_page):
    gm = await local.gm()
    fight = await begin(gm)
    table = await invite(new_page, gm, role="gm")
    ground = MapPage(table, table.dialog)
    await table.press("Map")
    await upload(table, "notes.png", b"These are my notes.")
    await expect(table.dialog.get_by_role("alert")).to_contain_text("picture")
    await upload(table, "inn.dd2vtt", saved(inn()))
    await expect(table.dialog.get_by_label("Columns", exact=True)).to_have_value("12")
    await upload(table, "yard.png", picture(size=(600, 300)))
    await expect(ground.view.locator("img")).to_have_js_property("naturalWidth", 600)
    await table.dialog.get_by_label("Columns", exact=True).fill("16")
    await table.confirm()
    await fight.until(lambda view: view["map"]["picture"])
    assert fight.view["map"]["size"] == [16, 8]
    await expect(table.page.locator(".map-column img")).to_have_js_property("naturalWidth", 600)
