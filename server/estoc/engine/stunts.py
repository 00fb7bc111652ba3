"""Stunts, a house rule for every game.

1. At an open prompt, a fighter describes one: `TryStunt`. He is then awaited, even if he had answered.
2. The GM rules on it: `JudgeStunt` has it rolled at once, by the game's free test. `DropStunt` lets it go.
3. He answers the prompt as usual.

A stunt is in no menu, so the rules never hear of it and no pilot picks one.
"""

from typing import Any, Literal

from pydantic import Field

from estoc.engine.base_ruling import AnyFight, BaseRuling, present
from estoc.engine.events import Event
from estoc.engine.fields import Field as FormField
from estoc.engine.fight import Script
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.made_up import improvised_text
from estoc.engine.map_spec import check_cell
from estoc.engine.open_prompt import OpenPrompt, Stunt
from estoc.engine.placement import map_of
from estoc.engine.prompts import GM, Answer, Menu, Option, accept
from estoc.engine.refusal import Refusal, unknown, within
from estoc.engine.stakes import ON_THE_FOE, Parties, Stake, pay, presets
from estoc.engine.stunt_rules import Difficulty
from estoc.engine.text import Text, Who, core
from estoc.engine.throwing import BY_HAND
from estoc.terrain.grid import Cell

_TEST = "test"


class StuntRuling(BaseRuling):
    fighter: str

    def start(self, rules: Rules, fight: AnyFight, prompt: OpenPrompt | None) -> Script[None]:
        """Refuse and change nothing, or return the script that the run is to play."""
        raise NotImplementedError

    def _awaited(self, prompt: OpenPrompt | None) -> tuple[OpenPrompt, Stunt]:
        if prompt is None or self.fighter not in prompt.stunts:
            raise Refusal("late", improvised_text("error.no_stunt"))
        return prompt, prompt.stunts[self.fighter]


class TryStunt(StuntRuling):
    """What the request `stunt` stores."""

    kind: Literal["stunt_tried"] = "stunt_tried"
    words: str
    target: str | None = None
    to: Cell | None = None

    def start(self, rules: Rules, fight: AnyFight, prompt: OpenPrompt | None) -> Script[None]:
        if prompt is None or not may_try(fight.state, prompt, self.fighter):
            raise Refusal("not_asked", core("error.not_asked"))
        if not self.words:
            raise Refusal("invalid", improvised_text("error.no_words"), ("words",))
        free_test(rules, fight.state)
        _check_aim(fight, self.fighter, self.target, self.to)
        prompt.stunts[self.fighter] = Stunt(self.words, self.target, self.to)
        prompt.answers.pop(self.fighter, None)
        text = improvised_text("event.tries", fighter=Who(self.fighter), words=self.words)
        return _told(fight, Event("note", text, actor=self.fighter))


class DropStunt(StuntRuling):
    """Let an awaited stunt go, with no roll."""

    kind: Literal["stunt_dropped"] = "stunt_dropped"

    def start(self, rules: Rules, fight: AnyFight, prompt: OpenPrompt | None) -> Script[None]:
        del self._awaited(prompt)[0].stunts[self.fighter]
        return _told(fight, let_go(self.fighter))


class JudgeStunt(StuntRuling):
    """Have an awaited stunt rolled. The view's `stunts` lists what the GM may pick."""

    kind: Literal["stunt"] = "stunt"
    params: dict[str, Any] = Field(default={}, max_length=20, description="For the game's free test.")
    difficulty: Difficulty = "risky"
    wins: Stake
    costs: Stake = Stake(kind="condition")
    target: str | None = Field(default=None, description="By default, the one that the player named.")
    to: Cell | None = Field(default=None, description="Where a `move` ends on a map. Likewise.")

    def start(self, rules: Rules, fight: AnyFight, prompt: OpenPrompt | None) -> Script[None]:
        prompt, asked = self._awaited(prompt)
        state = fight.state
        stunt = Stunt(asked.words, self.target or aimed_at(state, asked), self.to or asked.to)
        _check_aim(fight, self.fighter, stunt.target, stunt.to if state.map else None)
        self._check_stakes(rules, state, stunt)
        option = free_test(rules, state)
        params = {**rules.stunt_rules.difficulties.get(self.difficulty, {}), **self.params}
        given = Answer(_TEST, params | {"fighter": self.fighter})
        with within("params"):
            answer = accept(Menu((option,), Answer(_TEST)), given, by_gm=True)
        del prompt.stunts[self.fighter]
        return self._play(rules, fight, stunt, answer, _scores(score_fields(rules, state), answer))

    def _check_stakes(self, rules: Rules, state: AnyState, stunt: Stunt) -> None:
        wins, costs = presets(rules, state)
        for key, stake, offered in (("wins", self.wins, wins), ("costs", self.costs, costs)):
            if stake.kind not in offered:
                raise Refusal("illegal", unknown(stake.kind, offered), (key, "kind"))
        if self.wins.kind in ON_THE_FOE and stunt.target is None:
            raise Refusal("invalid", improvised_text("error.no_target"), ("target",))

    def _play(
        self, rules: Rules, fight: AnyFight, stunt: Stunt, answer: Answer, scores: tuple[Text, ...]
    ) -> Script[None]:
        who, game, began = self.fighter, rules.stunt_rules(rules), len(fight.told)
        fight.update(who, stunted=fight.state.round)
        foe = stunt.target or next((each.id for each in fight.state.opponents(who)), None)
        passed = yield from game.test(fight, answer, self.difficulty, foe)
        tests = [event for event, _ in fight.told[began:] if event.kind == "test" and not event.gm_only]
        fight.told[began:] = [(event, at) for event, at in fight.told[began:] if event not in tests]
        began, at = len(fight.told), fight.state
        stake = self.wins if passed else self.costs
        parties = Parties(who, stunt.target, stunt.to) if passed else Parties(None, who)
        paid = pay(game, fight, stake, parties)
        terms = (*scores, improvised_text(f"difficulty.{self.difficulty}"))
        card = Event(
            "test",
            improvised_text(
                "event.passed" if passed else "event.failed", fighter=Who(who), words=stunt.words
            ),
            (
                *[line for each in tests for line in each.lines],
                *paid,
                improvised_text("line.house", terms=terms),
            ),
            tuple(roll for each in tests for roll in each.rolls),
            actor=who,
            action=improvised_text("stunt"),
            cards=tuple(card for each in tests for card in each.cards),
        )
        fight.told.insert(began, (card, at))
        if stake.kind == "damage" and parties.suffers:
            yield from game.hurt(fight, parties.gains, parties.suffers, stake.amount or game.damage)


def may_try(state: AnyState, prompt: OpenPrompt, who: str) -> bool:
    return who != GM and who in prompt.menus and prompt.ask.kind != BY_HAND and state.fighters[who].active


def has_had_his_stunt(state: AnyState, who: str) -> bool:
    """A player has one a round. The GM may allow more, by describing them himself."""
    return state.fighters[who].stunted == state.round


def let_go(who: str) -> Event:
    return Event("note", improvised_text("event.dropped", fighter=Who(who)), actor=who)


def aimed_at(state: AnyState, stunt: Stunt) -> str | None:
    """The target that he named, unless that one has since left the fight or hidden."""
    target = state.fighters.get(stunt.target or "")
    return target.id if target and target.active and target.visibility != "hidden" else None


def free_test(rules: Rules, state: AnyState) -> Option:
    option = next((each for each in rules.gm_options(state) if each.action.id == _TEST), None)
    if option is None or option.barred:
        raise Refusal("illegal", improvised_text("error.no_test"))
    return option


def score_fields(rules: Rules, state: AnyState) -> list[FormField]:
    """The free test's parameters, less those that a difficulty sets."""
    decided = {key for params in rules.stunt_rules.difficulties.values() for key in params}
    return [field for field in free_test(rules, state).fields if field.id not in (*decided, "fighter")]


def _scores(fields: list[FormField], answer: Answer) -> tuple[Text, ...]:
    chosen = [each for field in fields for each in field.choices if each.value == answer.params.get(field.id)]
    return tuple(each.label for each in chosen if each.label)


def _check_aim(fight: AnyFight, who: str, target: str | None, to: Cell | None) -> None:
    if target is not None:
        with within("target"):
            other = present(fight, target)
            if other.id == who or not other.active or other.visibility == "hidden":
                raise Refusal("illegal", improvised_text("error.bad_target"))
    if to is not None:
        with within("to"):
            check_cell(map_of(fight.state), to)


def _told(fight: AnyFight, event: Event) -> Script[None]:
    fight.emit(event)
    yield from ()
