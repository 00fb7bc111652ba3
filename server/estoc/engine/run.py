"""A fight under way: it drives a ruleset's scripts from one prompt to the next.

A paused run is data, its `Position`. The generator is only a cache of it, and `Run.resume` builds another.
"""

from collections.abc import Generator, Iterable, Sequence
from typing import Any, NamedTuple

from estoc.engine.chance import Chance
from estoc.engine.dice import Die, Draw, Test
from estoc.engine.events import Event
from estoc.engine.fields import Values
from estoc.engine.fight import Fight, Script
from estoc.engine.lineup import AnyState, Rules, admit
from estoc.engine.open_prompt import OpenPrompt
from estoc.engine.prompts import Answer, Ask, Menu, accept
from estoc.engine.refusal import Refusal
from estoc.engine.rulings import BEHIND_THE_SCREEN, Act, BaseRuling
from estoc.engine.state import Outcome
from estoc.engine.text import Text, Who, core
from estoc.engine.throwing import BY_HAND, Thrower

Told = tuple[Event, AnyState]


class Answered(NamedTuple):
    """An answer as a position keeps it. `prompt` is the prompt's mark."""

    prompt: str
    fighter: str
    action: str
    params: Values

    @property
    def is_a_die(self) -> bool:
        return "d" in self.prompt


Input = Answered | BaseRuling


class RoundLog(NamedTuple):
    """The state before a round, and all that has come in since."""

    start: AnyState
    inputs: Sequence[Input] = ()
    dice: Sequence[Die] = ()


class Spoiled(Exception):
    """The rules stopped halfway, with `__cause__`. The run is of no further use: resume its last position."""


class Run:
    """`answer` and `rule` raise `Refusal` and change nothing, or raise `Spoiled`."""

    def __init__(self, rules: Rules, state: AnyState, chance: Chance) -> None:
        """Start from a state between rounds, and play up to the first prompt."""
        self.rules = rules
        self.chance = chance
        self.fight: Fight[Any, Any] = Fight(state)
        self.prompt: OpenPrompt | None = None
        self.start = state
        self.inputs: list[Input] = []
        self._thrower = Thrower(self.fight, self)
        self._earlier_dice: list[Die] = []
        self._dice_taken = 0
        self._script: Generator[Ask, dict[str, Answer], None] | None = None
        self._asked: dict[str, int] = {}
        self._advance(None)

    @classmethod
    def resume(cls, rules: Rules, round_log: RoundLog, chance: Chance) -> "Run":
        """The run at that position, with nothing new to tell. Its dice are the recorded ones."""
        run = cls(rules, round_log.start, _Recorded(round_log.dice, chance))
        for given in round_log.inputs:
            run.apply(given)
        run.chance = chance
        run.take_news()
        return run

    @property
    def state(self) -> AnyState:
        return self.fight.state

    @property
    def round_log(self) -> RoundLog:
        return RoundLog(self.start, tuple(self.inputs), tuple(self._thrower.dice))

    @property
    def prompt_id(self) -> str | None:
        return f"{self.state.epoch}.{self.prompt.mark}" if self.prompt else None

    def take_news(self) -> tuple[list[Told], list[Die]]:
        """The events told and the dice thrown since the last call."""
        told, self.fight.told = self.fight.told, []
        dice, self._earlier_dice = self._earlier_dice + self._thrower.dice[self._dice_taken :], []
        self._dice_taken = len(self._thrower.dice)
        return told, dice

    def face(self, address: str, faces: int, take: int, secret: bool) -> int:
        return self.chance.face(address, faces, take, secret)

    def apply(self, given: Input) -> None:
        """Take an input that was accepted once, at this same point."""
        if isinstance(given, BaseRuling):
            self.rule(given)
        elif self.prompt is None or self.prompt.mark != given.prompt:
            raise Refusal("late", core("error.late"))
        else:
            self.answer(given.fighter, Answer(given.action, given.params))

    def answer(self, who: str, answer: Answer, *, by_gm: bool = True) -> None:
        """Seal an answer to the open prompt, in place of any earlier one. The last one plays on."""
        prompt = self.prompt
        if prompt is None:
            raise Refusal("late", core("error.late"))
        menu = prompt.menus.get(who)
        if menu is None:
            raise Refusal("not_asked", core("error.not_asked"))
        answer = prompt.answers[who] = accept(menu, answer, by_gm=by_gm)
        self.inputs.append(Answered(prompt.mark, who, answer.action, answer.params))
        if prompt.complete:
            self._advance(prompt)

    def rule(self, ruling: BaseRuling) -> None:
        fight = self.fight
        before, told, was_decided = fight.state, len(fight.told), self.rules.verdict(fight.state) is not None
        if isinstance(ruling, Act):
            self._act(ruling)
        else:
            try:
                text = ruling.apply(self.rules, fight)
            except Refusal:
                fight.state = before
                del fight.told[told:]
                raise
            except Exception as error:
                raise Spoiled from error
            if text is not None:
                gm_only = ruling.private or isinstance(ruling, BEHIND_THE_SCREEN)
                fight.told.insert(told, (Event("ruling", text, gm_only=gm_only), fight.state))
        self.inputs.append(ruling)
        self._after_ruling(before, was_decided)

    def _act(self, ruling: Act) -> None:
        asked = Answer(ruling.action, ruling.params)
        answer = accept(Menu(tuple(self.rules.gm_options(self.state)), asked), asked, by_gm=True)
        told = len(self.fight.told)
        script = self._with_dice(self.rules.gm_act(self.fight, answer))
        self._thrower.behind_the_screen = ruling.private
        try:
            ask = next(script)
            while True:
                aside = OpenPrompt(ask, "", self.state)
                aside.answer_by_default()
                ask = script.send(aside.close(self.fight))
        except StopIteration:
            pass
        except Exception as error:
            raise Spoiled from error
        self._thrower.behind_the_screen = False
        if ruling.private:
            self.fight.told[told:] = [
                (event._replace(gm_only=True), at) for event, at in self.fight.told[told:]
            ]

    def _after_ruling(self, before: AnyState, was_decided: bool) -> None:
        state, prompt = self.state, self.prompt
        if prompt is None:
            self._reconsider_the_end(before)
            return
        # A round that was already decided, and waits on a last question, plays itself out.
        decided = not was_decided and self.rules.verdict(state) is not None
        if decided or state.outcome != before.outcome:
            self._script = self.prompt = None
            self._advance(None)
            return
        try:
            dropped = prompt.refresh(state)
        except Exception as error:
            raise Spoiled from error
        for who in dropped:
            self.fight.emit(Event("note", core("event.asked_again", fighter=Who(who)), gm_only=True))
        if prompt.complete:
            self._advance(prompt)

    def _reconsider_the_end(self, before: AnyState) -> None:
        """A finished fight goes on if a ruling gives it two sides again. Tidying up changes no result."""
        state, outcome = self.state, self.state.outcome
        assert outcome is not None
        if outcome != before.outcome:
            self._tell_the_end()
            return
        joins = len(state.arrivals) > len(before.arrivals) or state.turncoats != before.turncoats
        returns, verdict = len(state.active()) > len(before.active()), self._verdict()
        if joins or (verdict is None and (returns or not outcome.declared)):
            self.fight.state = state._replace(outcome=None)
            self._advance(None)
        elif returns and not outcome.declared and verdict != outcome:
            self.fight.state = state._replace(outcome=verdict)
            self._tell_the_end()

    def _advance(self, answered: OpenPrompt | None) -> None:
        try:
            self._play(answered.close(self.fight) if answered else None)
        except Exception as error:
            raise Spoiled from error

    def _play(self, reply: Any) -> None:
        self.prompt = None
        while self._script is not None or self._begin_round():
            assert self._script is not None
            try:
                ask = self._script.send(reply)
            except StopIteration:
                self._script = reply = None
                continue
            prompt = OpenPrompt(ask, "", self.state)
            if prompt.menus:
                prompt.mark = self._next_mark(prompt)
                self.prompt = prompt
                return
            reply = {}

    def _begin_round(self) -> bool:
        fight = self.fight
        self.start, self.inputs = fight.state, []
        if fight.state.outcome is None:
            self._bring_in_newcomers()
            fight.state = fight.state._replace(outcome=self._verdict())
        if fight.state.outcome is not None:
            # A finished fight starts from its outcome, so that no later rule can decide it again.
            self.start = fight.state
            # A free test after the end must not find the dice of one made in the last round.
            self._new_thrower("+")
            self._tell_the_end()
            return False
        self._new_thrower("")
        state, number = fight.state, fight.state.round + 1
        if state.kept or state.adjustments:
            state = state._replace(
                kept=_from(number, state.kept), adjustments=_from(number, state.adjustments)
            )
        fight.state = state._replace(round=number)
        fight.emit(Event("round", self.rules.round_name(fight.state)))
        self._asked = {}
        self._script = self._with_dice(self.rules.play_round(fight))
        return True

    def _new_thrower(self, suffix: str) -> None:
        self._earlier_dice += self._thrower.dice[self._dice_taken :]
        self._dice_taken = 0
        self._thrower = Thrower(self.fight, self, suffix)

    def _verdict(self) -> Outcome | None:
        state = self.state
        outcome = self.rules.verdict(state)
        if outcome is None and state.round >= state.settings.round_limit:
            return Outcome(None, "core.outcome.round_limit")
        return outcome

    def _tell_the_end(self) -> None:
        assert self.state.outcome is not None
        self.fight.emit(Event("end", outcome_text(self.state.outcome)))

    def _bring_in_newcomers(self) -> None:
        fight, state = self.fight, self.fight.state
        if not (state.arrivals or state.turncoats):
            return
        fight.state = state._replace(arrivals=(), turncoats={})
        for fighter_id, side in state.turncoats.items():
            fight.update(fighter_id, side=side)
        for fighter in state.arrivals:
            admit(fight, fighter)
            fight.emit(Event("note", core("event.arrives", fighter=Who(fighter.id)), actor=fighter.id))
            self.rules.settle(fight, fighter.id)

    def _next_mark(self, prompt: OpenPrompt) -> str:
        # Two kinds are counted apart: those that players cannot see, lest a gap in the numbers betray them,
        # and dice by hand, which are not asked for again once an undo has kept them.
        series = ("" if prompt.seen_by_players(self.state) else "g") + (
            "d" if prompt.ask.kind == BY_HAND else ""
        )
        number = self._asked[series] = self._asked.get(series, 0) + 1
        return f"{self.state.round}.{series}{number}"

    def _with_dice(self, script: Script[None]) -> Generator[Ask, dict[str, Answer], None]:
        """The script, with only its questions left to answer."""
        reply: Any = None
        while True:
            try:
                request = script.send(reply)
            except StopIteration:
                return
            if isinstance(request, Test):
                reply = yield from self._thrower.test(request)
            elif isinstance(request, Draw):
                reply = self._thrower.draw(request)
            else:
                reply = yield request


def outcome_text(outcome: Outcome) -> Text:
    return Text(outcome.reason, (("winner", outcome.winner or ""),))


def _from(round_number: int, by_address: Any) -> dict[str, Any]:
    return {key: value for key, value in by_address.items() if int(key.split("/")[0]) >= round_number}


class _Recorded:
    def __init__(self, dice: Iterable[Die], otherwise: Chance) -> None:
        self._faces = {die.address: die.face for die in dice}
        self._otherwise = otherwise

    def face(self, address: str, faces: int, take: int, secret: bool) -> int:
        return self._faces.get(address) or self._otherwise.face(address, faces, take, secret)
