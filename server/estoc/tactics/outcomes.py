"""The chance of each outcome of a test, found by showing its judge every way in which the dice can fall."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, product
from math import prod, sqrt
from typing import NamedTuple

from estoc.engine.dice import UNTHROWN, Again, Chain, Roll, Score, Term, Test, is_double, score
from estoc.engine.text import Text

RAREST_CHAIN = 1e-5
"""An open die is followed until its chain is this unlikely, and is then taken to stop."""

Pool = tuple[tuple[int, int, Again], ...]
_Faces = tuple[int, ...] | None
"""The faces so far, while they are few enough to make a double."""

_WIDE = 100
"""Dice whose sum can pass this are large."""
_UNNAMED = Text("")
_STRIDES = tuple(sqrt(prime) % 1 for prime in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37))


class Chances(NamedTuple):
    """Outcomes with their probabilities, which may be off by `error` in all."""

    outcomes: tuple[tuple[Hashable, float], ...]
    error: float = 0.0


class _Shape(NamedTuple):
    """All of a roll that bears on its score."""

    pool: Pool
    bonus: int
    goal: int | None
    under: bool


def chances(test: Test, most: int) -> Chances:
    """Exact if the dice can fall in `most` ways or fewer. Otherwise from that many, evenly spread."""
    return _chances(test.judge, tuple([_shape(roll) for roll in test.rolls]), most)


def _shape(roll: Roll) -> _Shape:
    pool = tuple([(dice.number, dice.faces, dice.again) for dice in roll.dice])
    return _Shape(pool, sum([term.value for term in roll.terms]), roll.goal, roll.under)


@lru_cache(maxsize=8192)
def _chances(judge: Callable[..., Hashable], shapes: tuple[_Shape, ...], most: int) -> Chances:
    tables = [_scores(shape) for shape in shapes]
    scores, weights = [each[0] for each in tables], [each[1] for each in tables]
    error = sum(each[2] for each in tables)
    falls: Iterable[tuple[Sequence[Score], float]]
    if prod(map(len, scores)) <= most:
        falls = zip(product(*scores), map(prod, product(*weights)), strict=True)
    else:
        columns = [_spread(scores[index], weights[index], index, most) for index in range(len(shapes))]
        falls = ((fall, 1 / most) for fall in zip(*columns, strict=True))
        error += 1 / sqrt(most)
    found: defaultdict[Hashable, float] = defaultdict(float)
    for fall, chance in falls:
        found[judge(*fall)] += chance
    return Chances(tuple(found.items()), error)


def _spread(scores: Sequence[Score], weights: Sequence[float], column: int, count: int) -> list[Score]:
    """Each roll steps through its scores by its own irrational stride, so that rolls do not keep in step."""
    stride = _STRIDES[(column - 1) % len(_STRIDES)] / (1 + column // len(_STRIDES)) if column else 1 / count
    bounds = list(accumulate(weights))[:-1]
    return [scores[bisect(bounds, (step + 0.5) * stride % 1)] for step in range(count)]


@lru_cache(maxsize=2048)
def _scores(shape: _Shape) -> tuple[list[Score], list[float], float]:
    naturals, error = _naturals(shape.pool)
    roll = Roll("", "", _UNNAMED, (), (Term(_UNNAMED, shape.bonus),), goal=shape.goal, under=shape.under)
    return [score(roll, *fall) for fall, _ in naturals], [chance for _, chance in naturals], error


@lru_cache(maxsize=256)
def _naturals(pool: Pool) -> tuple[list[tuple[tuple[int, bool], float]], float]:
    """The chance of each (sum of the dice, whether they are a double), the lowest first."""
    if sum(number * faces for number, faces, _ in pool) > _WIDE and not any(again for *_, again in pool):
        return _wide_naturals(pool)
    sums: dict[tuple[int, _Faces], float] = {(0, ()): 1.0}
    error = 0.0
    for number, faces, again in pool:
        chains, cut = _chains(faces, again)
        error += number * cut
        for _ in range(number):
            longer: defaultdict[tuple[int, _Faces], float] = defaultdict(float)
            for (total, seen), chance in sums.items():
                for chain, likelihood in chains:
                    few = None if seen is None or len(seen + chain.shown) > 2 else seen + chain.shown
                    longer[total + chain.total, few] += chance * likelihood
            sums = longer
    naturals: defaultdict[tuple[int, bool], float] = defaultdict(float)
    for (total, seen), chance in sums.items():
        naturals[total, seen is not None and is_double(seen)] += chance
    return sorted(naturals.items()), error


def _wide_naturals(pool: Pool) -> tuple[list[tuple[tuple[int, bool], float]], float]:
    """The same for large dice that are not open, by running totals: one step a sum, and not one a face."""
    dice = [faces for number, faces, _ in pool for _ in range(number)]
    sums = [1.0]
    for faces in dice:
        below = [0.0] * faces + list(accumulate(sums + [0.0] * (faces - 1)))
        sums = [(high - low) / faces for low, high in zip(below, below[faces:], strict=False)]
    naturals = []
    for total, chance in enumerate(sums, len(dice)):
        double = 1 / prod(dice) if len(dice) == 2 and total % 2 == 0 and total <= 2 * min(dice) else 0
        naturals += [((total, False), chance - double), ((total, True), double)]
    return [each for each in naturals if each[1] > 1e-15], 0.0


def _chains(faces: int, again: Again) -> tuple[list[tuple[Chain, float]], float]:
    """Each way in which one die can end, with its chance, and the chance of those cut short."""
    ended, cut, rolling = [], 0.0, [UNTHROWN]
    while rolling:
        so_far = rolling.pop()
        chance = float(faces) ** -(len(so_far.shown) + 1)
        for face in range(1, faces + 1):
            chain = so_far.after(face, faces, again)
            if chain.sign and chance > RAREST_CHAIN:
                rolling.append(chain)
            else:
                ended.append((chain, chance))
                cut += chance if chain.sign else 0
    return ended, cut
