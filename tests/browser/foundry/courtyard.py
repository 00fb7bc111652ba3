"""The tavern's scene as a courtyard of 20 × 12 cells of 5 ft, inside a cell of padding."""

from playwright.async_api import expect

from tests.browser.foundry.tavern import CELL, GUARDS, until

WALLS = {
    "north": ((14, 0), (14, 5), {}),
    "gate": ((14, 5), (14, 6), {"door": 1}),
    "south": ((14, 6), (14, 9), {}),
    "window": ((14, 9), (14, 10), {"sight": 0}),
    "postern": ((14, 10), (14, 11), {"door": 2}),
    "cellar": ((14, 11), (14, 12), {"door": 1, "ds": 2}),
    "trough": ((5, 10), (8, 10), {"sight": 10}),
    "lamplight": ((1, 1), (2, 1), {"move": 0, "sight": 0}),
}
PLACES = {
    "Aude": (3, 5),
    "Basile": (2, 8),
    **dict(zip(GUARDS, [(6, 3), (6, 5), (7, 7), (9, 1), (17, 1), (17, 2)], strict=True)),
    "guard7": (11, 10),
    "captain": (11, 7),
}


def centre(cell):
    """In pixels."""
    return [(length + 1.5) * CELL for length in cell]


class Courtyard:
    def __init__(self, tavern):
        self.tavern, world = tavern, tavern.world
        self.walls = {
            name: world.add(
                "Wall", tavern.scene, c=[(length + 1) * CELL for length in (*start, *end)], **more
            )
            for name, (start, end, more) in WALLS.items()
        }
        for index, key in enumerate(tavern.tokens):
            column, row = PLACES.get(key, (index, 12))
            self.token(key).update(x=(column + 1) * CELL, y=(row + 1) * CELL)

    def token(self, key):
        return self.tavern.world.documents[self.tavern.tokens[key]]

    def wall(self, name):
        return self.tavern.world.documents[self.walls[name]]

    def cell(self, key):
        """Of his token."""
        return [self.token(key)[axis] / CELL - 1 for axis in "xy"]

    def walked(self, key):
        """The cells of his token's last move."""
        steps = self.token(key).get("_movementHistory", ())
        return [[step[axis] / CELL - 1 for axis in "xy"] for step in steps if step["action"] == "walk"]

    async def begin(self, gm, *fighters, **keys):
        """Start a fight from outside Foundry, and have the GM put it on the scene."""
        self.fight = await self.tavern.begin(*fighters, **keys)
        await gm.tool("map")
        await self.fight.until(lambda view: view.get("map"))
        await self.tavern.written(self.fight)
        return self.fight

    async def stands(self, key, cell):
        await until(lambda: self.cell(key) == list(cell))

    async def shows_rings(self, tab, *cells):
        rings = tab.page.locator("[data-ring]")
        await expect(rings).to_have_count(len(cells))
        for x, y in map(centre, cells):
            await expect(tab.page.locator(f'[data-ring="{x:.0f} {y:.0f}"]')).to_have_count(1)
