"""A command, and the entries that it writes before they are committed."""

from collections.abc import Awaitable, Callable

from estoc.engine import Event
from estoc.engine.lineup import AnyState
from estoc.engine.rulings import BaseRuling
from estoc.engine.run import Run
from estoc.engine.steps import Step
from estoc.engine.telling import Json
from estoc.store.database import Statement
from estoc.store.entry import Entry
from estoc.table.recorder import Author, Recorder, Unfinished, Written


class Draft:
    """A command `add`s each step that the run returns, then `write`s them as an entry."""

    __slots__ = (
        "_unwritten",
        "also",
        "author",
        "closes",
        "recorder",
        "run",
        "so_far",
        "unfinished",
        "written",
    )

    def __init__(self, run: Run, recorder: Recorder, author: Author) -> None:
        self.run = run
        self.recorder = recorder
        self.author = author
        self.so_far: Step | None = None
        """All that has happened in this command."""
        self.written: list[Written] = []
        self.also: list[Statement] = []
        """Committed with the entries."""
        self.closes = False
        self.unfinished: Unfinished | None = None
        self._unwritten: Step | None = None

    @property
    def has_moved(self) -> bool:
        """Whether the run or the recorder is now ahead of the store."""
        return bool(self.written or (self.so_far and self.so_far.given))

    @property
    def size(self) -> int:
        """Roughly how many bytes its entries take."""
        return sum(each.entry.size for each in self.written)

    def add(self, step: Step) -> None:
        self.so_far = self.so_far.then(step) if self.so_far else step
        self._unwritten = self._unwritten.then(step) if self._unwritten else step

    def tell(self, event: Event) -> None:
        """Add an event that comes from the table, and not from the rules."""
        self.add(Step(told=[(event, self.run.state)]))

    def switch_to(self, run: Run) -> None:
        """Go on with a run that does not continue the last entry, as after an undo."""
        self.run = run
        self.add(Step(new_log=True))

    def write(
        self,
        *,
        before: tuple[Entry, AnyState] | None = None,
        header: Json | None = None,
        unfinished: Unfinished | None = None,
    ) -> None:
        """Make one entry of the steps added since the last, if there are any."""
        step, self._unwritten = self._unwritten, None
        if step:
            self.unfinished = unfinished
            author = self.author._replace(command=None) if self.written else self.author
            self.written.append(
                self.recorder.write(
                    self.run, step, author, before=before, header=header, unfinished=unfinished
                )
            )

    def rule(self, ruling: BaseRuling) -> None:
        self.add(self.run.rule(ruling))
        self.write()


Command = Callable[[Draft], Awaitable[None]]
"""Drives the draft's run and writes its entries, or raises `Refusal`."""
