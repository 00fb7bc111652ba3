"""Benchmarks of pilots on maps.

    python -m tests.bench.ground [--quick] [mirrors] [door] [decisions] [cost] [stalls]

With no part named it runs them all, in one process. `--quick` plays a fifth of the fights.
"""

import argparse
import sys
import time
from random import Random
from statistics import mean, stdev

from estoc.tactics import assault, search
from estoc.tactics.balance import USUAL_RUNS
from estoc.tactics.estimates import interval
from estoc.tactics.pilots import PILOTS
from estoc.tactics.rehearsal import rehearse
from estoc.tactics.simulation import Scenario, play
from estoc.tactics.tactician import EFFORT
from estoc.tactics.workers import PackedRules
from tests.support.arenas import opened, questions, started
from tests.support.grounds import MAPPED, at_the_door, courtyard, mapped_brawl, random_fight


def share(count, fights):
    low, high = interval(count, fights)
    return f"{count / fights:.1%} ({low * 100:.1f} to {high * 100:.1f})"


def tally(encounter, fights, effort=0, seed=1):
    rules, state = opened(encounter)
    pilots = {who: each.pilot for who, each in state.fighters.items()}
    return play(Scenario(PackedRules.of(rules), state, pilots, effort), seed, range(fights))


def mirrors(game, scale):
    """Three against three in the courtyard, from each side in turn."""
    each = round(100 * scale)
    won = tally(courtyard(game, "tactician", "plain"), each, EFFORT).winners["west"]
    won += tally(courtyard(game, "plain", "tactician"), each, EFFORT, seed=2).winners["east"]
    return f"tactician beats plain in {share(won, 2 * each)} of {2 * each}"


def door(game, scale):
    fights = round(300 * scale)
    held, open_ground = (
        tally(at_the_door(game, walls=walls), fights).winners["hero"] for walls in (True, False)
    )
    return f"holding the door {share(held, fights)}, in the open {share(open_ground, fights)} of {fights}"


def decisions(game, scale):
    """Processor time with nothing remembered, at every third question. The interval is by ranks."""
    count, times, seed = max(60, round(200 * scale)), [], 0
    while len(times) < count:
        run = started(random_fight(game, seed := seed + 1, size=40, fighters=20))
        for number, who in enumerate(questions(run)):
            if number % 3 == 0 and run.prompt.ask.kind == "declaration":
                search._rankings.clear()
                assault.places.cache_clear()
                assault.way.cache_clear()
                began = time.process_time()
                PILOTS["tactician"](run, who, Random(number))
                times.append((time.process_time() - began) * 1000)
            if len(times) == count:
                break
    times.sort()
    margin = 1.96 * (count * 0.95 * 0.05) ** 0.5
    low, p95, high = (times[min(count - 1, round(0.95 * count + shift))] for shift in (-margin, 0, margin))
    return f"95th percentile {p95:.0f} ms ({low:.0f} to {high:.0f}) of {count}"


def cost(game, scale):
    """Processor time for each round of a balance check, in batches that take turns.

    A batch has as many fights as one of the default check, and the first of each kind is not counted.
    """
    fights, mapped = USUAL_RUNS // 100, mapped_brawl(game)
    bare = {"ruleset": game, "fighters": [each | {"at": None} for each in mapped["fighters"]]}

    def a_round(encounter, seed):
        began = time.process_time()
        rounds = tally(encounter, fights, seed=seed).rounds
        return (time.process_time() - began) / sum(length * count for length, count in rounds.items())

    ratios = [a_round(mapped, seed) / a_round(bare, seed) for seed in range(1 + round(100 * scale))][1:]
    half = 2.1 * stdev(ratios) / len(ratios) ** 0.5  # Student's t, for twenty batches or more.
    return f"{mean(ratios):.2f}× ({mean(ratios) - half:.2f} to {mean(ratios) + half:.2f})"


def stalls(game, scale):
    """Random maps, with random orders."""
    fights, stalled = round(400 * scale), []
    for seed in range(fights):
        rules, state = opened(random_fight(game, seed, ordered=True))
        if rehearse(rules, state, {}, Random(seed)).outcome.reason == "core.outcome.round_limit":
            stalled.append(seed)
    return f"{share(len(stalled), fights)} of {fights} reach the round limit {stalled or ''}"


PARTS = {part.__name__: part for part in (mirrors, door, decisions, cost, stalls)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--game", choices=MAPPED, action="append")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    for name in arguments.parts or PARTS:
        for game in arguments.game or MAPPED:
            began = time.process_time()
            figure = PARTS[name](game, 0.2 if arguments.quick else 1)
            print(f"{name}, {game}: {figure} ({time.process_time() - began:.0f} s)")


if __name__ == "__main__":
    main()
