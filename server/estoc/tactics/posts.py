"""Where to stand: round a post, in front of a friend, behind cover, or out of harm's way."""

from functools import lru_cache

from estoc.combat.space import cell_of, covered
from estoc.tactics.assault import way
from estoc.tactics.bearings import Bearings
from estoc.terrain.grid import Cell
from estoc.terrain.ground import Ground

_FOES_MINDED = 3
_CELLS_TRIED = 150
_WORTH_A_MOVE = 0.6
"""How much better than his own another cell must be, so that he does not dither."""


def place_at_post(bearings: Bearings, post: Cell) -> Cell:
    """The post for the nearest of those who hold it. The others gather round, on its side of any door."""
    ground, me = bearings.ground, bearings.me
    distance = ground.plan.grid.distance
    holders = [each for each in bearings.friends if each.orders and each.orders.cell == post]
    holders.sort(key=lambda each: distance(cell_of(each), post))
    others = bearings.taken - {cell_of(each) for each in holders} - bearings.blocked
    free = {cell: cost for cell, cost in _around(ground, post).items() if cell not in others}
    for index, holder in enumerate(holders):
        at, waiting = cell_of(holder), {cell_of(each) for each in holders[index + 1 :]}
        cells = [cell for cell in free if cell not in waiting]
        # The post comes first. Round it, each keeps to the side from which he comes.
        best = min(cells, key=lambda cell: (cell != post, free[cell] + 0.7 * distance(at, cell)), default=at)
        if holder is me:
            return best
        free.pop(best, None)
    return post


@lru_cache(maxsize=64)
def _around(ground: Ground, post: Cell) -> dict[Cell, float]:
    return ground._replace(barred=frozenset(ground.plan.doors)).ways.within(post, 4)


def place_before(bearings: Bearings, ward: Cell, foe: Cell) -> Cell:
    """Beside the ward, on the way by which that foe would come."""
    ground, at = bearings.ground, bearings.at
    cells = [cell for cell in sorted(ground.ways.beside(ward)) if cell not in bearings.taken]
    distance = ground.plan.grid.distance

    def cost(cell: Cell) -> float:
        return min(way(ground, foe, cell), 1000 + distance(foe, cell)) - _WORTH_A_MOVE * (cell == at)

    return min(cells, key=cost, default=ward)


def has_clear_shot(bearings: Bearings, cell: Cell, foe: Cell) -> bool:
    return bearings.ground.sees(cell, foe) and not covered(bearings.ground, cell, foe, bearings.taken)


def has_cover(bearings: Bearings, cell: Cell) -> bool:
    return bearings.ground.low_wall_covers(bearings.nearest_foes[0], cell)


def firing_post(bearings: Bearings, budget: float, *, with_cover: bool = False) -> Cell | None:
    """The nearest cell from which he has a clear shot at one of the nearest foes."""
    foes = bearings.nearest_foes[:_FOES_MINDED]
    for cell in _within(bearings, budget):
        if (not with_cover or has_cover(bearings, cell)) and any(
            has_clear_shot(bearings, cell, foe) for foe in foes
        ):
            return cell
    return None


def shelter(bearings: Bearings) -> Cell | None:
    """Where to walk while he reloads: further from his foes, behind cover or out of sight. None to stay."""
    ground, foes = bearings.ground, bearings.nearest_foes[:_FOES_MINDED]
    distance, far_enough = ground.plan.grid.distance, bearings.run(bearings.foes[foes[0]]) + 2

    def safety(cell: Cell) -> float:
        away = min(far_enough, *[distance(cell, foe) for foe in foes])
        screened = has_cover(bearings, cell) or not ground.sees(foes[0], cell)
        return away + 3 * screened + _WORTH_A_MOVE * (cell == bearings.at)

    best = max(_within(bearings, bearings.walk()), key=safety, default=bearings.at)
    return None if best == bearings.at else best


def out_of_a_walk(bearings: Bearings) -> Cell | None:
    """The nearest cell that he can walk to, and beside which no foe can come without running."""
    distance = bearings.ground.plan.grid.distance
    reaches = {cell: bearings.walk(foe) + 1.5 for cell, foe in bearings.foes.items()}
    cells = _within(bearings, bearings.walk())
    return next(
        (cell for cell in cells if all(distance(cell, at) > far for at, far in reaches.items())), None
    )


def _within(bearings: Bearings, budget: float) -> list[Cell]:
    """Free cells out of every foe's reach, the nearest first."""
    ways = bearings.ground.ways
    shunned = bearings.taken.union(*map(ways.beside, bearings.foes))
    return [cell for cell in ways.within(bearings.at, budget, bearings.blocked) if cell not in shunned][
        :_CELLS_TRIED
    ]
