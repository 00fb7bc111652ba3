"""A fight played by pilots alone, as fast as can be: the same run, with dice that nobody records."""

from collections.abc import Generator, Hashable, Mapping, Sequence
from contextlib import suppress
from random import Random

from estoc.engine import Answer, Ask, Refusal, Rolled, Score
from estoc.engine.chance import Seeds
from estoc.engine.dice import UNTHROWN, Draw, Roll, Test, is_double, score
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.open_prompt import OpenPrompt
from estoc.engine.rulings import BaseRuling
from estoc.engine.run import Run
from estoc.engine.throwing import Thrower
from estoc.tactics.pilots import Pilot, plain

_UNUSED = Seeds.chosen(0)


class _QuickThrower(Thrower):
    __slots__ = ("_random",)

    def __init__(self, run: Run, rng: Random) -> None:
        super().__init__(run.fight, run)
        self._random = rng.random

    def test(self, test: Test) -> Generator[Ask, dict[str, Answer], tuple[Hashable, tuple[Rolled, ...]]]:
        return test.judge(*map(self._score, test.rolls)), ()
        yield

    def draw(self, draw: Draw) -> int:
        return int(self._random() * draw.among)

    def _score(self, roll: Roll) -> Score:
        random, natural = self._random, 0
        shown: tuple[int, ...] = ()
        for dice in roll.dice:
            for _ in range(dice.number):
                face = int(random() * dice.faces) + 1
                if dice.again is None:
                    natural += face
                    shown += (face,)
                    continue
                chain = UNTHROWN.after(face, dice.faces, dice.again)
                while chain.sign:
                    chain = chain.after(int(random() * dice.faces) + 1, dice.faces, dice.again)
                natural += chain.total
                shown += chain.shown
        return score(roll, natural, is_double(shown))


class _Rehearsal(Run):
    def __init__(self, rules: Rules, state: AnyState, dice: Random) -> None:
        self._dice = dice
        super().__init__(rules, state, _UNUSED)

    def _new_thrower(self, suffix: str) -> None:
        if not isinstance(self._thrower, _QuickThrower):
            self._thrower = _QuickThrower(self, self._dice)

    def _next_mark(self, prompt: OpenPrompt) -> str:
        return ""

    def play_prompt(self, pilots: Mapping[str, Pilot]) -> None:
        """Have everybody answer, with none of the log and the steps that a table needs."""
        prompt = self.prompt
        assert prompt is not None
        for who in prompt.waiting:
            answer = pilots.get(who, plain)(self, who, self._dice).answer
            prompt.answers[who] = prompt.checked(self.fight.state, who, answer, by_gm=True)
        self._approved = True
        self._advance(prompt)
        self.fight.told.clear()


def rehearse(
    rules: Rules,
    state: AnyState,
    pilots: Mapping[str, Pilot],
    rng: Random,
    rulings: Sequence[BaseRuling] = (),
) -> AnyState:
    """The state in which the fight ends. Those with no pilot, and the GM, answer by default."""
    run = _begun(rules, state, rng, rulings)
    while run.prompt:
        run.play_prompt(pilots)
    return run.state._replace(settings=state.settings)


def before_any_chance(
    rules: Rules, state: AnyState, pilots: Mapping[str, Pilot], rulings: tuple[BaseRuling, ...]
) -> tuple[AnyState, tuple[BaseRuling, ...]]:
    """The start of the first round in which chance has a part, and the rulings that are still to be made.

    The rounds before it, in which the sides come together on a map, are the same in every run.
    """
    rng, start = Random(0), state
    untouched = rng.getstate()
    run = _begun(rules, state, rng, rulings)
    while run.prompt and rng.getstate() == untouched:
        if run.start.round > state.round:
            start = run.start
        run.play_prompt(pilots)
    return start, rulings if start is state else ()


def _begun(rules: Rules, state: AnyState, rng: Random, rulings: Sequence[BaseRuling]) -> _Rehearsal:
    settings = state.settings.model_copy(update={"unattended": True})
    run = _Rehearsal(rules, state._replace(settings=settings), rng)
    for ruling in rulings:
        with suppress(Refusal):
            run.rule(ruling)
    return run
