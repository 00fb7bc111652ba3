"""A question that waits for its answers."""

from typing import Any

from estoc.engine.fight import Fight
from estoc.engine.lineup import AnyState, bring_out
from estoc.engine.prompts import GM, Action, Answer, Ask, Menu, Option, accept, aimed_at, with_circumstances
from estoc.engine.refusal import Refusal
from estoc.engine.state import Control
from estoc.engine.text import core
from estoc.engine.throwing import BY_HAND

LURK = Option(Action("lurk", core("action.lurk"), core("action.lurk.hint"), intent="wait"))
"""Offered to a hidden fighter in every declaration. The rules then hear nothing from him."""


class OpenPrompt:
    __slots__ = ("answers", "ask", "mark", "menus")

    def __init__(self, ask: Ask, mark: str, state: AnyState) -> None:
        self.ask = ask
        self.mark = mark
        """The round and the prompt's number in it."""
        self.menus = self._menus(state)
        self.answers: dict[str, Answer] = {}

    @property
    def complete(self) -> bool:
        return len(self.answers) == len(self.menus)

    @property
    def waiting(self) -> list[str]:
        return [who for who in self.menus if who not in self.answers]

    def awaited_pilots(self, state: AnyState, control: Control = "auto") -> list[str]:
        """Those under that control who have yet to answer. A die by hand is for people to roll."""
        waiting = [] if self.ask.kind == BY_HAND else self.waiting
        return [who for who in waiting if who != GM and state.fighters[who].control == control]

    def seen_by_players(self, state: AnyState) -> bool:
        return any(who != GM and state.fighters[who].visibility != "hidden" for who in self.menus)

    def checked(self, state: AnyState, who: str, answer: Answer, *, by_gm: bool) -> Answer:
        """His answer with its parameters filled in, or a refusal."""
        answer = accept(self.menus[who], answer, by_gm=by_gm)
        if self.ask.check and (reason := self.ask.check(state, who, answer)):
            raise Refusal("illegal", core("error.illegal", action=answer.action, reason=reason))
        return answer

    def refresh(self, state: AnyState) -> list[str]:
        """Ask again in a state that a ruling changed. Returns those whose answer is no longer legal."""
        self.menus = self._menus(state)
        earlier, self.answers = self.answers, {}
        dropped = []
        for who, answer in earlier.items():
            if who in self.menus:
                try:
                    self.answers[who] = self.checked(state, who, answer, by_gm=True)
                except Refusal:
                    dropped.append(who)
        return dropped

    def answer_by_default(self) -> None:
        for who in self.waiting:
            self.answers[who] = accept(self.menus[who], self.menus[who].default, by_gm=True)

    def close(self, fight: Fight[Any, Any]) -> dict[str, Answer]:
        """Unseal the answers for the rules. A hidden fighter who acts on somebody is seen from now on."""
        unsealed = {}
        for who, menu in self.menus.items():
            answer = self.answers[who]
            option = menu.find(answer.action)
            assert option is not None
            if who == GM:
                unsealed[who] = with_circumstances(option, answer, {})
            elif option is not LURK:
                fighter = fight[who]
                unsealed[who] = with_circumstances(option, answer, fighter.circumstances)
                if fighter.visibility == "hidden" and aimed_at(option, answer):
                    bring_out(fight, who)
                    if fight.state.ground:
                        fight.update(who, sprang=fight.state.round)
        return unsealed

    def _menus(self, state: AnyState) -> dict[str, Menu]:
        ask = self.ask
        menus = {}
        for who in ask.who:
            fighter = state.fighters.get(who)
            if fighter and not (fighter.active or (ask.even_if_down and fighter.status != "removed")):
                continue
            menu = ask.menu(state, who)
            if menu is None:
                continue
            if fighter and fighter.visibility == "hidden" and not ask.reaction:
                menu = Menu((*menu.options, LURK), menu.default)
            menus[who] = menu
        return menus
