"""Those who watch one fight. Seats that may know the same things share one view, and one encoded frame."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

import orjson

from estoc.engine import views
from estoc.engine.forms import MenuForms
from estoc.engine.record import Record
from estoc.engine.run import Run
from estoc.engine.steps import Answered, Step
from estoc.engine.telling import Json
from estoc.engine.views import Viewer
from estoc.table.recorder import Moved, RecordChain, Recorder, Written
from estoc.wire.shapes import Stream


class Listener(Protocol):
    def send(self, frame: bytes) -> None:
        """Queue a frame. It never waits, and never raises."""


class ViewSource(Record):
    """All that a view is made from."""

    run: Run
    recorder: Recorder
    for_all: Json
    for_gm: Json

    def chain(self, *, gm: bool) -> RecordChain:
        return self.recorder.gm if gm else self.recorder.public

    def shared(self, *, gm: bool) -> Json:
        """The sections that the journal does not keep, and that are the same for all players, or all GMs."""
        return views.question(self.run, gm=gm) | self.for_all

    def own(self, viewer: Viewer, forms: MenuForms) -> Json:
        """The rest of his view."""
        own = views.choices(self.run, viewer, forms)
        own["answers"] = views.answers(self.run, viewer)
        if viewer.gm:
            own |= self.for_gm
            # A suggestion may name cards, so the GM gets it only with that fighter's menu.
            own["suggestions"] = {
                who: each for who, each in own["suggestions"].items() if who in own["menus"]
            }
        return own


class _Group:
    """Listeners who have one view, and that view as they last heard it."""

    __slots__ = ("listeners", "own", "scene", "shared", "stream", "viewer")

    def __init__(self, viewer: Viewer, stream: Stream, source: ViewSource, forms: MenuForms) -> None:
        self.viewer, self.stream = viewer, stream
        self.scene, self.shared = source.chain(gm=viewer.gm).scene, source.shared(gm=viewer.gm)
        self.own = source.own(viewer, forms)
        self.listeners: set[Listener] = set()


class _News:
    """What all players, or all GMs, are to hear. Their groups have had the same, so it is worked out once."""

    def __init__(self, source: ViewSource, written: Sequence[Written], *, gm: bool) -> None:
        chain = source.chain(gm=gm)
        self.scene, self.shared = chain.scene, source.shared(gm=gm)
        self.events = _joined([each.gm_events if gm else each.public_events for each in written])
        self._moved = chain.moved

    def changes(self, group: _Group) -> Json:
        if group.scene is self.scene:
            return views.changes(group.shared, self.shared)
        if self._moved is None or self._moved.before is not group.scene:
            self._moved = Moved.between(group.scene, self.scene)
        return self._moved.changes | views.changes(group.shared, self.shared)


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
        if (group := self._groups.get((viewer, stream))) is None:
            group = self._groups[viewer, stream] = _Group(viewer, stream, source, self._forms)
        group.listeners.add(listener)
        return group.scene | group.shared | group.own

    def leave(self, listener: Listener, stream: Stream) -> None:
        for key, group in list(self._groups.items()):
            if key[1] == stream:
                group.listeners.discard(listener)
                if not group.listeners:
                    del self._groups[key]

    def tell(self, source: ViewSource, written: Sequence[Written] = ()) -> None:
        """Send each group what has changed for it. One for which nothing has gets no frame."""
        by_role: dict[bool, _News] = {}
        for group in self._groups.values():
            gm = group.viewer.gm
            news = by_role.get(gm) or by_role.setdefault(gm, _News(source, written, gm=gm))
            own = source.own(group.viewer, self._forms)
            changed = news.changes(group) | views.changes(group.own, own)
            group.scene, group.shared, group.own = news.scene, news.shared, own
            if changed or news.events:
                frame = self._update(group.stream, changed, news.events)
                for listener in group.listeners:
                    listener.send(frame)
        source.recorder.gm.moved = source.recorder.public.moved = None

    def tell_sealed(self, run: Run, step: Step) -> None:
        """A quicker `tell`, for a step that is `only_sealed`: no view has to be made again."""
        answered = [each.fighter for each in step.given if isinstance(each, Answered)]
        handles = {who: views.handle_of(run.state, who) for who in answered}
        # Most seats learn only who has answered, and not what. They share one frame.
        last: tuple[Stream, Json] | None = None
        frame = b""
        for group in self._groups.values():
            heard, changed = group.own["answers"], {}
            for who, handle in handles.items():
                if group.viewer.gm or handle in group.own["menus"]:
                    entry = views.sealed(run, group.viewer, who)
                else:
                    entry = (handle, True) if handle else None
                if entry and heard.get(entry[0]) != entry[1]:
                    heard[entry[0]] = changed[entry[0]] = entry[1]
            if not changed:
                continue
            if (group.stream, changed) != last:
                last, frame = (group.stream, changed), self._update(group.stream, {"answers": changed})
            for listener in group.listeners:
                listener.send(frame)

    def _update(self, stream: Stream, changed: Json, events: orjson.Fragment | None = None) -> bytes:
        update = {"type": "update", "encounter": self._encounter_id, "stream": stream, "changes": changed}
        return encode(update | {"events": events} if events else update)


encode = partial(orjson.dumps, default=orjson.Fragment)
"""For a frame whose menus are already JSON."""


def _packed(form: Json) -> bytes:
    # Copied, because orjson leaves room to spare in what it returns.
    return bytes(memoryview(orjson.dumps(form)))


def _joined(lists: Sequence[bytes]) -> orjson.Fragment | None:
    """One JSON list from several."""
    items = b",".join([each[1:-1] for each in lists if each])
    return orjson.Fragment(b"[%b]" % items) if items else None
