"""Random maps, and fighters to put on them. The same `Random` gives the same map."""

from estoc.engine.map_spec import MapSpec
from tests.support.maps import wall

GRIDS = ("square", "square", "hex-rows", "hex-columns")
_DOORS = ({}, {}, {}, {"open": True}, {"open": True}, {"locked": True}, {"secret": True})

SHEETS = {
    "gant-epee": [
        {"armes": armes, "pv": 30} for armes in (["rapiere"], ["poignard"], ["pistolet", "rapiere"])
    ],
    "te-deum": [{"armes": armes} for armes in (["rapiere"], ["hallebarde"], ["arquebuse", "dague"])],
    "solomon-kane": [{}, {"pistolets": 2}, {"traits": ["a_cheval"]}, {"traits": ["mastodonte"]}],
    "flamberge": [{"armes": armes} for armes in (["sabre", "dague"], ["dague"], ["flamberge"])],
}
"""The games that are played on a map, each with sheets that use it in different ways."""


def random_map(random, columns=16, rows=12, *, partitions=5, grid=None):
    """As in an encounter file. Half of its partitions are off the grid, and most have an opening."""
    grid = grid or random.choice(GRIDS)
    walls = [each for _ in range(partitions) for each in _partition(random, columns, rows)]
    return {"size": [columns, rows], "grid": grid, "even": random.random() < 0.5, "walls": walls}


def free_cells(random, map, count):
    """Different cells, on each of which one can stand."""
    ground = MapSpec.model_validate(map).ground()
    return [
        list(cell) for cell in random.sample([*filter(ground.can_stand, ground.plan.grid.cells())], count)
    ]


def random_fighters(random, ruleset, map, count=6):
    """As in an encounter file: `f0`, `f1` and so on, by turns on the sides `red` and `blue`."""
    return [
        {"id": f"f{n}", "side": ("red", "blue")[n % 2], "at": cell, "sheet": random.choice(SHEETS[ruleset])}
        for n, cell in enumerate(free_cells(random, map, count))
    ]


def _partition(random, columns, rows):
    length = random.randint(3, 8)
    if random.random() < 0.5:
        x, y = random.randrange(columns), random.randrange(rows)
        dx, dy = random.choice([(1, 0), (0, 1)])
        gap, width = random.randint(1, length - 2), 1
    else:
        x, y = random.uniform(0, columns), random.uniform(0, rows)
        dx, dy = random.choice([(1, 0), (0, 1), (0.6, 0.8), (0.8, -0.6)])
        gap, width = random.uniform(0.5, length - 2), random.uniform(0.4, 1.4)

    def piece(start, end, kind="wall", **door):
        ends = (x + dx * start, y + dy * start, x + dx * end, y + dy * end)
        return wall(*[round(each, 3) for each in ends], kind, **door)

    kind = random.choice(["door", "door", "door", "window", "low", "wall"])
    if kind in ("low", "wall"):
        return [piece(0, length, kind)]
    door = random.choice(_DOORS) if kind == "door" else {}
    return [piece(0, gap), piece(gap, gap + width, kind, **door), piece(gap + width, length)]
