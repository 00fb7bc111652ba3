"""What a ruleset's generators hold: the current state, and the means to change it and to ask for things."""

from collections.abc import Callable, Generator, Hashable, Sequence
from dataclasses import MISSING, replace
from functools import cache, cached_property
from inspect import getmembers_static
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from estoc.engine.dice import Draw, Roll, Rolled, Test
from estoc.engine.events import Event, Reveal
from estoc.engine.made_up import with_made_up
from estoc.engine.prompts import GM, Action, Answer, Ask, Menu, Option
from estoc.engine.state import B, Fighter, Outcome, S, State, Status
from estoc.engine.text import Text, Who, core

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)

Request: TypeAlias = Ask | Test | Draw
Script: TypeAlias = Generator[Request, Any, T]
"""Rules in rulebook order. A script keeps ids across a `yield`, never state: a ruling may come between."""

FALL = "fall"
"""The kind of the question that the GM is asked before a hero goes down."""
_FALL = Menu(
    (Option(Action("fall", core("action.fall"))), Option(Action("spare", core("action.spare")))),
    Answer("fall"),
)


class Fight(Generic[S, B]):
    __slots__ = ("reveal", "state", "told")

    narrates: ClassVar[bool] = True
    """False in a simulation, where nobody reads the events: a rule may then leave them out."""

    def __init__(self, state: State[S, B]) -> None:
        self.state = state
        self.told: list[tuple[Event, State[S, B]]] = []
        """Each event with the state in which it happened, which fixes who may know what of it."""
        self.reveal: Reveal | None = None
        """Choices that wait for the round's next public event."""

    def __getitem__(self, fighter_id: str) -> Fighter[S]:
        return self.state.fighters[fighter_id]

    def emit(self, event: Event) -> None:
        if self.reveal and event.is_public(self.state):
            event = event if event.kind == "round" else event._replace(reveal=self.reveal)
            self.reveal = None
        self.told.append((event, self.state))

    def put(self, fighter: Fighter[S]) -> None:
        state = self.state
        self.state = state._replace(fighters={**state.fighters, fighter.id: fighter})

    def update(self, fighter_id: str, **changes: Any) -> None:
        self.put(self.state.fighters[fighter_id]._replace(**changes))

    def update_stance(self, fighter_id: str, **changes: Any) -> None:
        fighter = self.state.fighters[fighter_id]
        if (changed := _changed(fighter.stance, changes)) is not fighter.stance:
            self.put(fighter._replace(stance=changed))

    def update_board(self, **changes: Any) -> None:
        # A new state even if nothing changes: the tactician drops answers that leave him the same one.
        self.state = self.state._replace(board=_changed(self.state.board, changes))

    def set_gauge(self, fighter_id: str, gauge: str, value: int) -> None:
        fighter = self.state.fighters[fighter_id]
        self.put(fighter._replace(gauges={**fighter.gauges, gauge: value}))

    def set_condition(self, fighter_id: str, condition: str, active: bool = True) -> None:
        held = self.state.fighters[fighter_id].conditions
        if active and condition not in held:
            self.update(fighter_id, conditions=(*held, condition))
        elif not active and condition in held:
            self.update(fighter_id, conditions=tuple(other for other in held if other != condition))

    def set_status(self, fighter_id: str, status: Status, text: Text | None = None) -> None:
        """Change a status and tell it. Somebody whom the GM has removed stays removed."""
        if self[fighter_id].status not in (status, "removed"):
            self.update(fighter_id, status=status)
            told = text or core(f"event.{status}", fighter=Who(fighter_id))
            self.emit(Event("status", told, actor=fighter_id, status=status))

    def end(self, winner: str | None, reason: Text) -> None:
        """End the fight when this round's script returns. `reason` may use `{winner}` and nothing else."""
        self.state = self.state._replace(outcome=Outcome(winner, reason.key, declared=True))

    def ask(self, ask: Ask) -> Script[dict[str, Answer]]:
        """Answers by fighter, in the order of `ask.who`. Anybody may be missing: see `Ask`."""
        answers: dict[str, Answer] = yield ask
        return answers

    def ask_gm(self, kind: str, text: Text, menu: Menu, *, routine: bool = False) -> Script[Answer]:
        ask = Ask(kind, text, (GM,), lambda _state, _who: menu, reaction=True, routine=routine)
        answers = yield from self.ask(ask)
        return answers[GM]

    def test(self, rolls: Sequence[Roll], judge: Callable[..., H]) -> Script[tuple[H, tuple[Rolled, ...]]]:
        """The judge's outcome, and the rolls to show in an event. Read nothing else from the rolls."""
        verdict: tuple[H, tuple[Rolled, ...]] = yield Test(with_made_up(self.state.fighters, rolls), judge)
        return verdict

    def draw(self, among: Sequence[T], fighter_id: str, purpose: str) -> Script[T]:
        """One of `among`, at random. A pile that is drawn from this way has no order to leak."""
        index: int = yield Draw(fighter_id, purpose, len(among))
        return among[index]

    def may_fall(self, fighter_id: str) -> Script[bool]:
        """Call before the rules put somebody out. False if the GM, who asked to be asked, spares a hero."""
        fighter = self[fighter_id]
        if not (fighter.hero and fighter.active and self.state.settings.guard_heroes):
            return True
        answer = yield from self.ask_gm(FALL, core("ask.fall", fighter=Who(fighter_id)), _FALL)
        if answer.action == "spare":
            self.emit(Event("ruling", core("event.spared", fighter=Who(fighter_id)), actor=fighter_id))
        return answer.action == "fall"


def _changed(record: Any, changes: dict[str, Any]) -> Any:
    """A quicker `dataclasses.replace`, which returns the same record if nothing in it changes."""
    kind: Any = type(record)
    if not _is_plain(kind):
        same = all(getattr(record, name, MISSING) == value for name, value in changes.items())
        return record if same else replace(record, **changes)
    held = record.__dict__
    if changes.items() <= held.items():
        return record
    copy = object.__new__(kind)
    copy.__dict__.update(held, **changes)
    # An unknown field is left for `replace` to refuse.
    return copy if len(copy.__dict__) == len(held) else replace(record, **changes)


@cache
def _is_plain(kind: type) -> bool:
    """Whether a copy of its `__dict__` is a copy of it."""
    has_slots = any(vars(base).get("__slots__") for base in kind.__mro__)
    has_caches = any(isinstance(each, cached_property) for _, each in getmembers_static(kind))
    return not (has_slots or has_caches or hasattr(kind, "__post_init__"))
