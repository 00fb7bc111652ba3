"""Plays each game's choices against each other, so that one which beats all the others shows.

    python -m tests.bench.choices [--fights N] [--only examples|actions|postures] [GAME...]

`examples` prints each example's length, as its pilots play it. `actions` and `postures` play mirror duels
in which each fighter makes one choice whenever it is open to him, and otherwise answers by default.
"""

import argparse
from collections import Counter
from itertools import combinations
from random import Random
from statistics import mean, quantiles

from estoc import rulesets
from estoc.engine import Answer, Refusal
from estoc.tactics.pilots import Proposal, plain, random_params
from estoc.tactics.rehearsal import rehearse
from tests.support.arenas import GAMES, duel, opened, questions, started

POSTURES = ("posture", "attitude")
"""The prompts at which a fighter says how he will fight, and not what he does."""
ROUND_LIMIT = 60


def ends(encounter, pilots, fights):
    rules, state = opened(encounter)
    return [rehearse(rules, state, pilots, Random(seed)) for seed in range(fights)]


def always(action):
    """A pilot who takes that action whenever he may."""

    def pilot(run, who, rng):
        usual, menu = plain(run, who, rng), run.prompt.menus[who]
        option = menu.find(action)
        if option is None or option.barred or action == menu.default.action:
            return usual
        answer = Answer(action, random_params([each for each in option.fields if each.required], rng))
        try:
            return Proposal(run.prompt.checked(run.state, who, answer, by_gm=True), usual.reason)
        except Refusal:
            return usual

    return pilot


def choices(game, *, postures):
    """What some plain duels offered. Waiting, fleeing and yielding win no fight, and are left out."""
    found = {}
    for seed in range(5):
        run = started(duel(game), seed)
        for who in questions(run):
            ask = run.prompt.ask
            if ask.kind in POSTURES if postures else not (ask.kind in POSTURES or ask.reaction):
                offered = (option.action for option in run.prompt.menus[who].legal)
                found |= {each.id: None for each in offered if each.intent not in ("wait", "flee", "yield")}
    return list(found)


def share(game, one, other, fights):
    """The first choice's share, over both seatings. A draw counts for half."""
    encounter, points = duel(game) | {"settings": {"round_limit": ROUND_LIMIT}}, 0
    for mine, his in ("ab", "ba"):
        played = ends(encounter, {mine: always(one), his: always(other)}, fights // 2)
        winners = Counter(end.outcome.winner for end in played)
        points += winners[mine] + winners[None] / 2
    return points / (fights // 2 * 2)


def tournament(game, fights, *, postures):
    names = choices(game, postures=postures)
    if len(names) < 2:
        return
    shares = {pair: share(game, *pair, fights) for pair in combinations(names, 2)}
    shares |= {(other, one): 1 - value for (one, other), value in shares.items()}
    against = {one: {other: shares[one, other] for other in names if other != one} for one in names}
    print(f"\n{game}: {'postures' if postures else 'actions'}, {fights} duels a pair")
    print("| choice | mean share | worst | against |\n|---|---|---|---|")
    for name, row in sorted(against.items(), key=lambda each: -mean(each[1].values())):
        rival = min(row, key=row.get)
        flag = " (beats all others)" if row[rival] > 0.6 else ""
        print(f"| {name}{flag} | {mean(row.values()):.0%} | {row[rival]:.0%} | {rival} |")


def lengths(game, fights):
    print(f"\n{game}: examples, {fights} plain fights each")
    print("| example | rounds: 10%, median, 90% | over in round 1 | winners | heroes standing |")
    print("|---|---|---|---|---|")
    for name in rulesets.examples(game):
        played = ends(rulesets.example(game, name), {}, fights)
        rounds = [end.round for end in played]
        low, middle, high = quantiles(rounds, n=10)[::4]
        winners = Counter(end.outcome.winner or "nobody" for end in played)
        won = ", ".join(f"{side} {count / fights:.0%}" for side, count in winners.most_common())
        heroes = [each.active for end in played for each in end.fighters.values() if each.hero]
        standing = f"{mean(heroes):.0%}" if heroes else ""
        spread = f"{low:.0f}, {middle:.0f}, {high:.0f}"
        print(f"| {name} | {spread} | {rounds.count(1) / fights:.0%} | {won} | {standing} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--fights", type=int, default=300)
    parser.add_argument("--only", choices=("examples", "actions", "postures"))
    asked = parser.parse_args()
    for game in asked.games:
        if asked.only in (None, "examples"):
            lengths(game, asked.fights)
        for part in ("actions", "postures"):
            if asked.only in (None, part):
                tournament(game, asked.fights, postures=part == "postures")


if __name__ == "__main__":
    main()
