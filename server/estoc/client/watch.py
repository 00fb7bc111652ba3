"""One fight, as a client follows it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from estoc.engine.views import apply_changes

Json = dict[str, Any]


class Watch:
    """A fight's `view` and `events`, kept up to date.

    `snapshot` is the last snapshot frame, which also has the title and the ruleset.
    """

    def __init__(
        self, request: Callable[..., Awaitable[Json]], encounter: str, stream: str, peek: bool
    ) -> None:
        self.encounter = encounter
        self.stream = stream
        self.peek = peek
        self.snapshot: Json = {}
        self.view: Json = {}
        self.events: list[Json] = []
        self._request = request
        self._changed = asyncio.Event()
        self._failure: Exception | None = None

    @property
    def seq(self) -> int:
        return int(self.events[-1]["seq"]) if self.events else 0

    async def until(self, condition: Callable[[Json], object]) -> Json:
        """Wait until `condition(view)` is true, and return the view."""
        while not condition(self.view):
            if self._failure:
                raise self._failure
            self._changed.clear()
            await self._changed.wait()
        return self.view

    async def request(self, kind: str, /, **body: Any) -> Json:
        """Send a request, with this fight's id as its `encounter`."""
        return await self._request(kind, encounter=self.encounter, **body)

    async def answer(self, fighter: str, action: str, /, **params: Any) -> None:
        """Answer the prompt that is open in `view`."""
        prompt = (self.view["prompt"] or {}).get("id") or "none"
        await self.request("answer", prompt=prompt, fighter=fighter, action=action, params=params)

    async def rule(self, kind: str, /, **keys: Any) -> None:
        await self.request("ruling", ruling={"kind": kind, **keys})

    def _receive(self, frame: Json) -> bool:
        """Apply a frame. Returns False if the fight must be watched again from its start.

        That happens after a restore, when the server may have lost events that this client has.
        """
        in_step: bool = frame.get("seq", self.seq) >= self.seq
        if frame["type"] == "snapshot":
            in_step &= not self.events or frame.get("history") == self.snapshot.get("history")
            self.snapshot, self.view = frame, frame["view"]
        else:
            self.view = apply_changes(self.view, frame["changes"])
        if in_step:
            seen = self.seq
            self.events += [event for event in frame.get("events", ()) if event["seq"] > seen]
        else:
            self.events = []
        self._changed.set()
        return in_step

    def _fail(self, failure: Exception) -> None:
        self._failure = failure
        self._changed.set()
