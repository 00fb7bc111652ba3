"""From counts to the figures of a balance check."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from math import sqrt
from typing import Any

from estoc.engine import Fighter
from estoc.tactics.simulation import Tally
from estoc.wire.requests.tactics import Interval, Length, Risk, Trial

_Z = 1.959964


def interval(count: int, runs: int) -> Interval:
    """Wilson's 95% interval, which stays accurate for shares near 0 and 1."""
    middle = (count + _Z**2 / 2) / (runs + _Z**2)
    half = _Z * sqrt(count * (runs - count) / runs + _Z**2 / 4) / (runs + _Z**2)
    return round(max(0.0, middle - half), 4), round(min(1.0, middle + half), 4)


def length(rounds: Counter[int]) -> Length:
    runs, ordered = rounds.total(), sorted(rounds)
    over_by = list(zip(ordered, accumulate(rounds[number] for number in ordered), strict=True))
    median, p90 = (next(number for number, over in over_by if over >= share * runs) for share in (0.5, 0.9))
    return Length(
        mean=round(sum(number * count for number, count in rounds.items()) / runs, 2),
        median=median,
        p90=p90,
        shares={str(number): rounds[number] / runs for number in ordered},
    )


def risks(tally: Tally, fighters: Iterable[Fighter[Any]]) -> dict[str, Risk]:
    runs, fates = tally.runs, tally.fates
    return {
        each.id: Risk(
            name=each.name,
            side=each.side,
            hero=each.hero,
            down=fates[each.id, "out"] / runs,
            maimed=fates[each.id, "maimed"] / runs,
            fled=fates[each.id, "fled"] / runs,
            surrendered=fates[each.id, "surrendered"] / runs,
            down_interval=interval(fates[each.id, "out"], runs),
            maimed_interval=interval(fates[each.id, "maimed"], runs),
        )
        for each in fighters
    }


def trial(tally: Tally, side: str, count: int) -> Trial:
    runs, wins = tally.runs, tally.winners[side]
    losses = runs - wins - tally.winners[None]
    return Trial(count=count, wins=wins / runs, losses=losses / runs, interval=interval(wins, runs))
