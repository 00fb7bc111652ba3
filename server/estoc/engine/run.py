"""A fight under way: it drives a ruleset's scripts from one prompt to the next.

1. A round begins: newcomers come in, and the rules say whether the fight is over. If it is not, the
   ruleset's `play_round` starts. That is a generator, called a script.
2. The script yields requests. A `Test` or a `Draw` is answered at once, by the `Thrower`. An `Ask` becomes
   the open prompt, and the run waits.
3. `answer` seals one fighter's answer. With the last one, the script gets them all and goes on to its next
   `Ask`, or to the next round.
4. `rule` applies a GM's ruling while the run waits. The prompt's menus are then made again, and an answer
   that is no longer legal is asked for again.

`answer` and `rule` each return a `Step`, which says what happened. The run keeps no events.

A generator cannot be stored, so a waiting run is stored as its `RoundLog`, which `Run.resume` replays.
"""

from collections.abc import Generator, Iterable
from typing import Any

from estoc.engine import standing_orders
from estoc.engine.chance import Chance
from estoc.engine.dice import Die, Draw, Test
from estoc.engine.events import Event
from estoc.engine.fight import Fight, Script
from estoc.engine.improvised_rulings import end_conditions
from estoc.engine.lineup import AnyState, Rules, admit
from estoc.engine.made_up import improvised_text
from estoc.engine.open_prompt import OpenPrompt, asked_again
from estoc.engine.own_words import tell_words
from estoc.engine.placement import make_room, warn_of_the_walled_in
from estoc.engine.prompts import GM, Answer, Ask, Menu, accept
from estoc.engine.refusal import Refusal
from estoc.engine.rulings import ALWAYS_PRIVATE, Act, BaseRuling
from estoc.engine.state import Outcome
from estoc.engine.steps import Answered, Input, RoundLog, Step
from estoc.engine.stunts import StuntRuling, let_go
from estoc.engine.text import Text, Who, core
from estoc.engine.throwing import BY_HAND, Thrower
from estoc.engine.waves import with_waves_due


class BrokenRun(Exception):
    """The rules stopped halfway, with `__cause__`. The run is of no further use: resume its last log."""


class Run:
    """`answer` and `rule` raise `Refusal` and change nothing, or raise `BrokenRun`."""

    def __init__(self, rules: Rules, state: AnyState, chance: Chance, *, strict: bool = True) -> None:
        """Start from a state between rounds, and play up to the first prompt."""
        self.rules = rules
        self.chance = chance
        self.strict = strict
        """Whether an entered face that its die lacks breaks the run. If not, that die is asked for."""
        self.fight = self._new_fight(state)
        self.prompt: OpenPrompt | None = None
        self.start = state
        self.inputs: list[Input] = []
        self._thrower = Thrower(self.fight, self)
        self._earlier_dice: list[Die] = []
        self._dice_taken = 0
        self._script: Generator[Ask, dict[str, Answer], None] | None = None
        self._asked: dict[str, int] = {}
        self._new_log = False
        self._approved = False
        self._advance(None)
        self.opening = self._end_step()
        """What happened before the first prompt."""

    @classmethod
    def resume(cls, rules: Rules, round_log: RoundLog, chance: Chance) -> "Run":
        """Replay a round's log, with its recorded dice. Later dice come from `chance`."""
        run = cls(rules, round_log.start, _Recorded(round_log.dice, chance), strict=False)
        for given in round_log.inputs:
            run.apply(given)
        run.chance = chance
        return run

    @property
    def state(self) -> AnyState:
        return self.fight.state

    @property
    def round_log(self) -> RoundLog:
        return RoundLog(self.start, tuple(self.inputs), tuple(self._thrower.dice))

    @property
    def prompt_id(self) -> str | None:
        return f"{self.fight.state.epoch}.{self.prompt.mark}" if self.prompt else None

    def face(self, address: str, faces: int, take: int, secret: bool) -> int:
        return self.chance.face(address, faces, take, secret)

    def apply(self, given: Input) -> Step:
        """Replay an input that was accepted earlier, at this same point."""
        if isinstance(given, BaseRuling):
            return self.rule(given)
        if self.prompt is None or self.prompt.mark != given.prompt:
            raise Refusal("late", core("error.late"))
        return self.answer(given.fighter, Answer(given.action, given.params), words=given.words)

    def answer(self, who: str, answer: Answer, *, by_gm: bool = True, words: str = "") -> Step:
        """Seal an answer to the open prompt, in place of any earlier one. After the last, play goes on."""
        prompt = self.prompt
        if prompt is None:
            raise Refusal("late", core("error.late"))
        if words and who == GM:
            raise Refusal("invalid", improvised_text("error.gm_words"), ("words",))
        answer = prompt.answers[who] = prompt.checked(self.state, who, answer, by_gm=by_gm)
        given = Answered(prompt.mark, who, answer.action, answer.params, words)
        self.inputs.append(given)
        prompt.words[who] = words
        if had_a_stunt := prompt.stunts.pop(who, None):
            self.fight.emit(let_go(who))
        if prompt.complete:
            self._advance(prompt)
        elif not had_a_stunt:
            return Step((given,), only_sealed=True)
        return self._end_step(given)

    def rule(self, ruling: BaseRuling) -> Step:
        """Apply a ruling. If it decides the fight, or leaves nobody to wait for, play goes on."""
        before, was_decided = self.state, self.rules.verdict(self.state) is not None
        # Choices that wait to be revealed must not go with a ruling's events, which may be private.
        reveal, self.fight.reveal = self.fight.reveal, None
        try:
            if isinstance(ruling, Act):
                self._act(ruling)
            elif isinstance(ruling, StuntRuling):
                self._play_aside(ruling.start(self.rules, self.fight, self.prompt), private=ruling.private)
            else:
                self._change_state(ruling)
        finally:
            self.fight.reveal = reveal
        self.inputs.append(ruling)
        self._after_ruling(before, was_decided)
        return self._end_step(ruling)

    def _end_step(self, *given: Input) -> Step:
        """Hand over the events and the dice since the last step."""
        told, self.fight.told = self.fight.told, []
        thrown = self._thrower.dice
        step = Step(given, told, self._earlier_dice + thrown[self._dice_taken :], new_log=self._new_log)
        self._earlier_dice, self._dice_taken, self._new_log = [], len(thrown), False
        return step

    def _change_state(self, ruling: BaseRuling) -> None:
        fight, before = self.fight, self.fight.state
        try:
            text = ruling.apply(self.rules, fight)
        except Refusal:
            fight.state, fight.told = before, []
            raise
        except Exception as error:
            raise BrokenRun from error
        if text is not None:
            # The ruling is told first, and then its consequences.
            gm_only = ruling.private or isinstance(ruling, ALWAYS_PRIVATE)
            fight.told.insert(0, (Event("ruling", text, gm_only=gm_only), fight.state))

    def _act(self, ruling: Act) -> None:
        asked = Answer(ruling.action, ruling.params)
        answer = accept(Menu(tuple(self.rules.gm_options(self.state)), asked), asked, by_gm=True)
        self._play_aside(self.rules.gm_act(self.fight, answer), private=ruling.private)

    def _play_aside(self, aside_script: Script[None], *, private: bool) -> None:
        """Play a script to its end while the round waits. Its questions take their defaults."""
        script = self._with_dice(aside_script)
        self._thrower.private = private
        try:
            ask = next(script)
            while True:
                aside = OpenPrompt(ask, "", self.state)
                aside.answer_by_default()
                ask = script.send(aside.close(self.fight))
        except StopIteration:
            pass
        except Exception as error:
            raise BrokenRun from error
        self._thrower.private = False
        if private:
            self.fight.told = [(event._replace(gm_only=True), at) for event, at in self.fight.told]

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
            standing_orders.review(self.rules, self.fight)
            dropped = prompt.refresh(self.state)
        except Exception as error:
            raise BrokenRun from error
        for who in dropped:
            if who != GM:
                self.fight.emit(asked_again(self.fight[who]))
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
        if answered and not self._approved:
            self._approved = answered.takes_approval(self.state)
        try:
            reply = answered.close(self.fight) if answered else None
            since, unsealed_in = len(self.fight.told), self.fight.state
            self._play(reply)
        except Exception as error:
            raise BrokenRun from error
        if answered and any(answered.words.values()):
            words = {who: answered.words[who] for who in answered.menus if answered.words.get(who)}
            tell_words(self.fight.told, since, words, unsealed_in)

    def _play(self, reply: Any) -> None:
        self.prompt = None
        while self._script is not None or self._begin_round():
            assert self._script is not None
            try:
                ask = self._script.send(reply)
            except StopIteration:
                self._script = reply = None
                standing_orders.end_a_standoff(self.rules, self.fight, self.start)
                continue
            standing_orders.review(self.rules, self.fight)
            prompt = OpenPrompt(ask, "", self.fight.state)
            if prompt.menus:
                prompt.mark, prompt.approved = self._next_mark(prompt), self._approved
                self.prompt = prompt
                return
            reply = {}

    def _begin_round(self) -> bool:
        fight = self.fight
        self.start, self.inputs, self._new_log = fight.state, [], True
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
        if state.discarded:
            state = state._replace(discarded=_from(number, state.discarded))
        fight.state = state._replace(round=number)
        fight.emit(Event("round", self.rules.round_name(fight.state)))
        end_conditions(fight)
        if number == 1:
            warn_of_the_walled_in(fight)
        self._asked, self._approved = {}, False
        self._script = self._with_dice(self.rules.play_round(fight))
        return True

    def _new_fight(self, state: AnyState) -> Fight[Any, Any]:
        return Fight(state)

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
        fight, state = self.fight, with_waves_due(self.fight.state)
        if not (state.arrivals or state.turncoats):
            return
        fight.state = state._replace(arrivals=(), turncoats={})
        for fighter_id, side in state.turncoats.items():
            fight.update(fighter_id, side=side)
        for fighter in state.arrivals:
            admit(fight, fighter)
            make_room(fight, [fighter.id])
            fight.emit(Event("note", core("event.arrives", fighter=Who(fighter.id)), actor=fighter.id))
            self.rules.settle(fight, fighter.id)

    def _next_mark(self, prompt: OpenPrompt) -> str:
        # Two kinds of prompt are numbered apart. Those hidden from players (g): a gap in the numbers
        # would reveal them. Dice by hand (d): after an undo their faces are kept, and they are not asked.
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
                self._thrower.strict = self.strict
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
