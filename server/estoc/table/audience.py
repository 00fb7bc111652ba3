"""Those who watch one fight. Seats that may know the same things share one view, and one encoded frame."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import orjson

from estoc.engine import views
from estoc.engine.forms import MenuForms
from estoc.engine.run import Run
from estoc.engine.steps import Answered, Step
from estoc.engine.telling import Json
from estoc.engine.views import Viewer
from estoc.table.recorder import Recorder, Written
from estoc.wire.shapes import Stream

_SPECTATOR = Viewer()


class Listener(Protocol):
    def send(self, frame: bytes) -> None:
        """Queue a frame. It never waits, and never raises."""


class ViewSource(NamedTuple):
    """All that a view is made from."""

    run: Run
    recorder: Recorder
    for_all: Json
    for_gm: Json

    def scene(self, viewer: Viewer) -> Json:
        return (self.recorder.gm if viewer.gm else self.recorder.public).scene

    def rest(self, viewer: Viewer, forms: MenuForms) -> Json:
        """The sections of his view that the journal does not keep."""
        live = views.choices(self.run, viewer, forms) | {"answers": views.answers(self.run, viewer)}
        return live | self.for_all | (self._for_gm(live) if viewer.gm else {})

    def _for_gm(self, live: Json) -> Json:
        # A suggestion may name cards, so the GM gets it only with that fighter's menu.
        suggestions = {who: each for who, each in self.for_gm["suggestions"].items() if who in live["menus"]}
        return self.for_gm | {"suggestions": suggestions}


class _Group:
    __slots__ = ("listeners", "rest", "scene")

    def __init__(self, scene: Json, rest: Json) -> None:
        self.scene, self.rest = scene, rest
        self.listeners: set[Listener] = set()

    def send(self, frame: bytes) -> None:
        for listener in self.listeners:
            listener.send(frame)


class Audience:
    def __init__(self, encounter_id: str) -> None:
        self._encounter_id = encounter_id
        self._forms = MenuForms(_packed)
        self._groups: dict[tuple[Viewer, Stream], _Group] = {}

    def __bool__(self) -> bool:
        return bool(self._groups)

    def join(self, listener: Listener, viewer: Viewer, stream: Stream, source: ViewSource) -> Json:
        """The view from which this listener's updates start."""
        self.leave(listener, stream)
        group = self._groups.get((viewer, stream)) or self._groups.setdefault(
            (viewer, stream), _Group(source.scene(viewer), source.rest(viewer, self._forms))
        )
        group.listeners.add(listener)
        return group.scene | group.rest

    def leave(self, listener: Listener, stream: Stream) -> None:
        for key, group in list(self._groups.items()):
            if key[1] == stream:
                group.listeners.discard(listener)
                if not group.listeners:
                    del self._groups[key]

    def tell(self, source: ViewSource, written: Sequence[Written] = ()) -> None:
        """Send each group what has changed for it. One for which nothing has gets no frame."""
        gm_events = _joined([each.gm_events for each in written])
        public_events = _joined([each.public_events for each in written])
        # All the players' groups have had the same scene, so its changes are found and encoded once.
        moved: dict[bool, tuple[Json, Json]] = {}
        for (viewer, stream), group in self._groups.items():
            scene, rest = source.scene(viewer), source.rest(viewer, self._forms)
            if viewer.gm not in moved or moved[viewer.gm][0] is not group.scene:
                sections = views.changes(group.scene, scene).items()
                moved[viewer.gm] = group.scene, {key: orjson.dumps(value) for key, value in sections}
            changed = moved[viewer.gm][1] | views.changes(group.rest, rest)
            group.scene, group.rest, events = scene, rest, gm_events if viewer.gm else public_events
            if changed or events:
                group.send(self._update(stream, changed, events))

    def tell_sealed(self, run: Run, step: Step) -> None:
        """A quicker `tell`, for a step that is `only_sealed`: no view has to be made again."""
        for answered in step.given:
            assert isinstance(answered, Answered)
            # Most seats learn only that he has answered, and not what. They share one frame.
            blind: dict[tuple[str, Stream], bytes] = {}
            for_anybody = views.sealed(run, _SPECTATOR, answered.fighter)
            for (viewer, stream), group in self._groups.items():
                may_know_more = viewer.gm or (for_anybody and for_anybody[0] in group.rest["menus"])
                entry = views.sealed(run, viewer, answered.fighter) if may_know_more else for_anybody
                if entry is None or group.rest["answers"].get(entry[0]) == entry[1]:
                    continue
                who, form = entry
                group.rest["answers"][who] = form
                frame = blind.get((who, stream)) if form is True else None
                frame = frame or self._update(stream, {"answers": {who: form}})
                if form is True:
                    blind[who, stream] = frame
                group.send(frame)

    def _update(self, stream: Stream, changed: Json, events: orjson.Fragment | None = None) -> bytes:
        update: Json = {
            "type": "update",
            "encounter": self._encounter_id,
            "stream": stream,
            "changes": changed,
        }
        if events:
            update["events"] = events
        return encode(update)


def encode(frame: Json) -> bytes:
    """A frame whose menus and scene are already JSON."""
    return orjson.dumps(frame, default=orjson.Fragment)


def _packed(form: Json) -> bytes:
    # Copied, because orjson leaves room to spare in what it returns.
    return bytes(memoryview(orjson.dumps(form)))


def _joined(lists: Sequence[bytes]) -> orjson.Fragment | None:
    """One JSON list from several."""
    items = b",".join([each[1:-1] for each in lists if each])
    return orjson.Fragment(b"[%b]" % items) if items else None
