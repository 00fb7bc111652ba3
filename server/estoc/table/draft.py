"""A command, and the entries that it writes before they are committed."""

from collections.abc import Awaitable, Callable, Sequence

from estoc.engine.rulings import BaseRuling
from estoc.engine.run import Input, Run
from estoc.engine.telling import Json
from estoc.store.database import Statement
from estoc.store.encounters import Entry
from estoc.table.recorder import Author, Recorder, Written


class Draft:
    __slots__ = ("also", "author", "closes", "given", "recorder", "run", "written")

    def __init__(self, run: Run, recorder: Recorder, author: Author) -> None:
        self.run = run
        self.recorder = recorder
        self.author = author
        self.written: list[Written] = []
        self.given: list[Input] = []
        self.also: list[Statement] = []
        """Committed with the entries."""
        self.closes = False

    def write(
        self, given: Sequence[Input], *, before: Entry | None = None, header: Json | None = None
    ) -> None:
        """Make an entry of what the run has done, with these inputs, since the last."""
        author = self.author._replace(command=None) if self.written else self.author
        self.written.append(self.recorder.write(self.run, author, given, before=before, header=header))
        self.given += given

    def rule(self, ruling: BaseRuling) -> None:
        self.run.rule(ruling)
        self.write([ruling])


Command = Callable[[Draft], Awaitable[None]]
"""Drives the draft's run and writes its entries, or raises `Refusal`."""
