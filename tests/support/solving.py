"""Solves a duel exactly: `a`'s chance of winning against `plain`, by any way of playing.

It lists every position that the game's own rules can lead to, with every fall of the dice, and then iterates
the values to their limit. It suits a game with few positions, and one declaration a round.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from random import Random

from estoc.engine.chance import Seeds
from estoc.engine.open_prompt import OpenPrompt
from estoc.engine.prompts import accept
from estoc.engine.run import Run
from estoc.tactics.answers import variants
from estoc.tactics.tree import Explorer, by_default
from tests.support.arenas import opened

WON, NOT_WON = "won", "not won"
_DRAWS = 200
"""How many times a pilot is asked in each position, to learn how he mixes his answers."""


class Duel:
    def __init__(self, encounter):
        self.rules, state = opened(encounter)
        self.states, self._after = {}, {}
        self.start = self._position(state)

    def optimum(self):
        """With the best answer in every position. Reactions are answered by default."""
        return self._value(lambda position: [{action: 1.0} for action in self._answers(position)])

    def value_of(self, pilot):
        def habits(position):
            run = Run(self.rules, self.states[position], Seeds.chosen(0))
            taken = Counter(pilot(run, "a", Random(seed)).answer.action for seed in range(_DRAWS))
            return [{action: count / _DRAWS for action, count in taken.items()}]

        return self._value(habits)

    def _value(self, choices):
        """`choices` gives the mixes of actions among which he takes the best."""
        ways, pending = {}, [self.start]
        while pending:
            if (position := pending.pop()) not in ways and position in self.states:
                ways[position] = [self._mixed(position, mix) for mix in choices(position)]
                pending += [after for way in ways[position] for after in way]
        self.values = values = dict.fromkeys(ways, 0.0) | {WON: 1.0, NOT_WON: 0.0}
        change = 1.0
        while change > 1e-10:
            change = 0.0
            for position in reversed(ways):
                best = max(sum(odds * values[after] for after, odds in way.items()) for way in ways[position])
                change, values[position] = max(change, best - values[position]), best
        return values[self.start]

    def _mixed(self, position, mix):
        found = defaultdict(float)
        for action, share in mix.items():
            for after, chance in self._play(position, action).items():
                found[after] += share * chance
        return found

    def _answers(self, position):
        menu = self.rules.menu(self.states[position], "a")
        fighting = [each for each in menu.legal if each.action.intent not in ("flee", "yield")]
        return {each.action.id: next(variants(each, "b", {})) for each in fighting}

    def _play(self, position, action):
        if (position, action) not in self._after:
            self._after[position, action] = found = defaultdict(float)
            answering = partial(_answering, self._answers(position)[action])
            lines = Explorer(most=10_000).lines(self.states[position], self.rules.play_round, answering)
            for chance, fight, _ in lines:
                found[self._position(fight.state)] += chance
        return self._after[position, action]

    def _position(self, state):
        if outcome := state.outcome or self.rules.verdict(state):
            return WON if outcome.winner == "a" else NOT_WON
        # Whom he last faced changes nothing in a duel, and nor does a spell, which harms nobody by itself.
        fighters = {
            key: each._replace(stance=replace(each.stance, target=foe, engaged=(foe,), casting=0))
            for (key, each), foe in zip(state.fighters.items(), "ba", strict=True)
        }
        key = tuple(
            (tuple(each.gauges.items()), frozenset(each.conditions), each.stance)
            for each in fighters.values()
        )
        self.states.setdefault(key, state._replace(fighters=fighters, round=1))
        return key


def _answering(answer, fight, ask, asked):
    if asked:
        return by_default(fight, ask)
    prompt = OpenPrompt(ask, "", fight.state)
    prompt.answers["a"] = accept(prompt.menus["a"], answer, by_gm=True)
    prompt.answer_by_default()
    return prompt.close(fight)
