"""The map at the browser table, worked as a person would: at the pixels where its cells show."""

from playwright.async_api import expect

from tests.support.fights import fighter
from tests.support.maps import field, wall

TO_PIXELS = """(world, [x, y]) => {
    const pixel = new DOMPoint(x, y).matrixTransform(world.getScreenCTM());
    return [pixel.x, pixel.y];
}"""

# The hero stands under an arch. Four guards are in the yard, and two are 22 m from him, behind its east wall.
COURTYARD = field(
    24,
    12,
    *[wall(1, 1, 16, 1), wall(1, 11, 16, 11), wall(1, 1, 1, 5), wall(1, 6, 1, 11)],
    *[wall(16, 1, 16, 9), wall(16, 9, 16, 10, "door"), wall(16, 10, 16, 11)],
    wall(9, 2, 9, 4, "low"),
    exits=[[0, 5]],
)
GUARDS = {"g1": [6, 4], "g2": [6, 7], "g3": [9, 3], "g4": [12, 8], "g5": [18, 4], "g6": [18, 6]}


def ambush():
    hero = fighter("aude", "roi", hero=True, at=[3, 5], sheet={"pv": 60, "armes": ["rapiere", "pistolet"]})
    guards = [
        fighter(key, "cardinal", name=f"Garde {key[1]}", at=cell, pilot="plain")
        for key, cell in GUARDS.items()
    ]
    return [hero, *guards]


class MapPage:
    def __init__(self, table, within=None):
        self.page = table.page
        self.view = (within or table.page).locator(".map-view")
        self.surface = self.view.locator(".map-surface")
        self.status = self.view.locator(".map-status")
        self.bar = table.page.locator(".map-bar")

    def token(self, fighter_id):
        return self.view.locator(f'[data-token="{fighter_id}"]')

    def mark(self, kind, tone):
        return self.view.locator(f".mark-{kind}.tone-{tone}")

    async def shows_at(self, fighter_id, cell):
        await expect(self.token(fighter_id)).to_have_attribute("data-at", f"{cell[0]},{cell[1]}")

    async def pixel(self, x, y):
        """Where a point of the map is on the screen, once the map has been laid out and drawn."""
        await self.surface.scroll_into_view_if_needed()
        await self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return await self.view.locator(".map-world").evaluate(TO_PIXELS, [x, y])

    async def click(self, x, y):
        await self.page.mouse.click(*await self.pixel(x, y))

    async def drag(self, start, end):
        mouse = self.page.mouse
        await mouse.move(*await self.pixel(*start))
        await mouse.down()
        await mouse.move(*await self.pixel(*end), steps=3)
        await mouse.up()

    async def type(self, keys):
        for key in keys.split():
            await self.page.keyboard.press(key)
