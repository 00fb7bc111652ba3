"""A question that waits for its answers."""

from operator import attrgetter
from typing import Any, NamedTuple

from estoc.engine.events import Event, Reveal
from estoc.engine.fight import FALL, Fight
from estoc.engine.lineup import AnyState, bring_out
from estoc.engine.prompts import GM, Action, Answer, Ask, Menu, Option, accept, aimed_at, with_circumstances
from estoc.engine.refusal import Refusal
from estoc.engine.standing_orders import note_shot
from estoc.engine.state import Control, Fighter
from estoc.engine.text import Who, core
from estoc.engine.throwing import BY_HAND
from estoc.terrain.grid import Cell

_CONTROL = attrgetter("control")

LURK = Option(Action("lurk", core("action.lurk"), core("action.lurk.hint"), intent="wait"))
"""Offered to a hidden fighter in every declaration. The rules then hear nothing from him."""


def asked_again(fighter: Fighter[Any]) -> Event:
    """Tells that his sealed answer is void: to everybody if he is a hero, but never what it was."""
    text = core("event.asked_again", fighter=Who(fighter.id))
    return Event("note", text, actor=fighter.id) if fighter.hero else Event("note", text, gm_only=True)


class Stunt(NamedTuple):
    """One that a fighter has described, and on which the GM has yet to rule."""

    words: str
    target: str | None = None
    to: Cell | None = None


class OpenPrompt:
    __slots__ = ("answers", "approved", "ask", "mark", "menus", "stunts", "words")

    def __init__(self, ask: Ask, mark: str, state: AnyState) -> None:
        self.ask = ask
        self.mark = mark
        """The round and the prompt's number in it."""
        self.menus = self._menus(state)
        self.answers: dict[str, Answer] = {}
        self.words: dict[str, str] = {}
        """What players say with their answers. It is sealed with them."""
        self.stunts: dict[str, Stunt] = {}
        self.approved = False
        """The GM has already had this round's suggestions."""

    @property
    def complete(self) -> bool:
        return len(self.answers) == len(self.menus)

    @property
    def waiting(self) -> list[str]:
        return [who for who in self.menus if who not in self.answers]

    def awaited_pilots(self, state: AnyState, control: Control = "auto") -> list[str]:
        """Those who have yet to answer, and are under that control for this question."""
        has_pilots = state.settings.unattended or set(map(_CONTROL, state.fighters.values())) != {"manual"}
        if not has_pilots and GM not in self.menus:
            return []
        return [who for who in self.waiting if self.control_of(state, who) == control]

    def control_of(self, state: AnyState, who: str) -> Control:
        """One approval covers a round, reactions need none, and a die by hand is for people to roll."""
        settings = state.settings
        if who == GM:
            unattended = all(state.control_of(fighter) == "auto" for fighter in state.active())
            covered = self.ask.routine and self.approved and not settings.consult
            return "auto" if covered or (unattended and self.ask.kind != FALL) else "manual"
        if self.ask.kind == BY_HAND:
            return "auto" if settings.unattended else "manual"
        control = state.control_of(state.fighters[who])
        follows = (self.ask.reaction or self.approved) and not settings.consult
        return "auto" if control == "suggest" and follows else control

    def takes_approval(self, state: AnyState) -> bool:
        """Whether it asks a pilot on `suggest` for a declaration."""
        asked = (state.fighters[who] for who in self.menus if who != GM)
        return not self.ask.reaction and any(each.control == "suggest" for each in asked)

    def reveals(self, state: AnyState, who: str, answer: Answer) -> bool:
        """Whether he is hidden, and acts on somebody by that answer."""
        option = self.menus[who].find(answer.action)
        hidden = who != GM and state.fighters[who].visibility == "hidden"
        return hidden and option is not None and aimed_at(option, answer)

    def seen_by_players(self, state: AnyState) -> bool:
        return any(who != GM and state.fighters[who].visibility != "hidden" for who in self.menus)

    def checked(self, state: AnyState, who: str, answer: Answer, *, by_gm: bool) -> Answer:
        """His answer with its parameters filled in, or a refusal."""
        if who not in self.menus:
            raise Refusal("not_asked", core("error.not_asked"))
        answer = accept(self.menus[who], answer, by_gm=by_gm)
        if self.ask.check and (reason := self.ask.check(state, who, answer)):
            raise Refusal("illegal", core("error.illegal", action=answer.action, reason=reason))
        return answer

    def refresh(self, state: AnyState) -> list[str]:
        """Ask again in a state that a ruling changed. Returns those whose answer is no longer legal."""
        self.menus = self._menus(state)
        self.stunts = {who: each for who, each in self.stunts.items() if who in self.menus}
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
        unsealed, chosen, heading = {}, [], self.ask.reveal if fight.narrates else None
        for who, menu in self.menus.items():
            answer = self.answers[who]
            option = menu.find(answer.action)
            assert option is not None
            if who == GM:
                unsealed[who] = with_circumstances(option, answer, {})
            elif option is not LURK:
                fighter = fight.state.fighters[who]
                unsealed[who] = with_circumstances(option, answer, fighter.circumstances)
                if fighter.orders and option.action.reach == "shot":
                    note_shot(fight, who)
                if fighter.visibility == "hidden" and aimed_at(option, answer):
                    bring_out(fight, who)
                    if fight.state.ground:
                        fight.update(who, sprang=fight.state.round)
                if heading and fight[who].visibility != "hidden":
                    chosen.append((who, option.action.label))
        if chosen and heading:
            fight.reveal = Reveal(heading, tuple(chosen))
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
