"""A fight played by pilots alone, as fast as can be: the same run, with dice that nobody records."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any, cast

from estoc.engine import GM, Answer, Ask, Fight, Refusal, Rolled, Score, Script
from estoc.engine.chance import Seeds
from estoc.engine.dice import UNTHROWN, Roll, is_double, score
from estoc.engine.fight import H, T
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.made_up import with_made_up
from estoc.engine.open_prompt import OpenPrompt
from estoc.engine.prompts import accepted_default
from estoc.engine.rulings import BaseRuling
from estoc.engine.run import Run
from estoc.tactics.pilots import Pilot, plain, sharp

_UNUSED = Seeds.chosen(0)


class _UntoldFight(Fight[Any, Any]):
    """It throws its own dice and keeps none. A `yield` that is never reached makes each throw a script."""

    __slots__ = ("_random",)
    narrates = False

    def __init__(self, state: AnyState, rng: Random) -> None:
        super().__init__(state)
        self._random = rng.random

    def test(self, rolls: Sequence[Roll], judge: Callable[..., H]) -> Script[tuple[H, tuple[Rolled, ...]]]:
        return judge(*map(self._score, with_made_up(self.state.fighters, rolls))), ()
        yield

    def draw(self, among: Sequence[T], fighter_id: str, purpose: str) -> Script[T]:
        return among[int(self._random() * len(among))]
        yield

    def _score(self, roll: Roll) -> Score:
        random, natural = self._random, 0
        shown: tuple[int, ...] = ()
        for number, faces, _, again in roll.dice:
            for _ in range(number):
                face = int(random() * faces) + 1
                if again is None or not again([face], faces):
                    natural += face
                    shown += (face,)
                    continue
                chain = UNTHROWN.after(face, faces, again)
                while chain.sign:
                    chain = chain.after(int(random() * faces) + 1, faces, again)
                natural += chain.total
                shown += chain.shown
        return score(roll, natural, is_double(shown))


class _Rehearsal(Run):
    def __init__(self, rules: Rules, state: AnyState, dice: Random) -> None:
        self._dice = dice
        super().__init__(rules, state, _UNUSED)

    def _new_fight(self, state: AnyState) -> Fight[Any, Any]:
        return _UntoldFight(state, self._dice)

    def _new_thrower(self, suffix: str) -> None:
        """It would never be used."""

    def _with_dice(self, script: Script[None]) -> Generator[Ask, dict[str, Answer], None]:
        """Its fight makes no request for dice, so the script has only questions."""
        return cast("Generator[Ask, dict[str, Answer], None]", script)

    def _next_mark(self, prompt: OpenPrompt) -> str:
        return ""

    def play_prompt(self, pilots: Mapping[str, Pilot]) -> None:
        """Have everybody answer, with none of the log and the steps that a table needs."""
        prompt, state = self.prompt, self.fight.state
        assert prompt is not None
        unmapped = state.ground is None
        for who, menu in prompt.menus.items():
            pilot = pilots.get(who, plain)
            unordered = unmapped and (who == GM or not state.fighters[who].orders)
            if unordered and (pilot is plain or pilot is sharp):
                # It is what either would propose.
                prompt.answers[who] = accepted_default(menu)
            else:
                answer = pilot(self, who, self._dice).answer
                prompt.answers[who] = prompt.checked(state, who, answer, by_gm=True)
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
