"""Turns the steps of a run into journal entries, and entries back into a round's log.

Each entry has up to three parts:

- Its `play`, from which the fight is resumed: the inputs, the dice and the change of state. When the step
  says that a new round's log began, the entry is a checkpoint, and its play holds that whole log.
- The GM's record and the players' record: the step's events as each may know them, and what changed in the
  scene that each sees. Each record is hashed with the one before, so the two make two chains.

An entry that tells a reader nothing has no record for him. A sealed answer has neither record.

To resume a fight, `read_round_log` reads the last checkpoint and the entries after it.
"""

import time
from collections.abc import Sequence
from typing import NamedTuple

import orjson

from estoc.engine.codec import decode_input, decode_state, encode_input, encode_state
from estoc.engine.dice import Die
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.record import Record
from estoc.engine.run import Run
from estoc.engine.scene import FighterForms, scene, scenes
from estoc.engine.steps import Input, RoundLog, Step, Told
from estoc.engine.telling import Json, nothing_is_veiled
from estoc.engine.views import changes
from estoc.store.campaigns import dumps
from estoc.store.encounters import canonical, chained, digest
from estoc.store.entry import Entry
from estoc.table.plans import StoredPlans
from estoc.table.tales import event_forms, with_tales


class Author(Record):
    """Who gives a command. `command` is its id, unique in the campaign; the server's own have none."""

    name: str
    command: str | None = None


SERVER = Author("")
_LONG_PARTS = frozenset({"lines", "reveal", "rolls", "tale", "text"})
"""Of an event. Where both records have them, they are encoded once."""


class Unfinished(NamedTuple):
    """The entries that an amendment has yet to give again, from the first to the last."""

    first: int
    last: int


class Written(Record):
    """An entry, with its events in each view as a JSON list that is ready to send, or empty."""

    entry: Entry
    gm_events: bytes = b""
    public_events: bytes = b""


class Moved(Record):
    """What changed from one scene to another, with each section already encoded."""

    before: Json
    changes: dict[str, orjson.Fragment]

    @classmethod
    def between(cls, before: Json, after: Json) -> "Moved":
        return cls(
            before, {key: orjson.Fragment(canonical(now)) for key, now in changes(before, after).items()}
        )


class RecordChain:
    """The end of the GM's or the players' chain: its last event number, hash and scene."""

    __slots__ = ("hash", "moved", "scene", "seq")

    def __init__(self, seq: int = 0, last_hash: str = "", scene: Json | None = None) -> None:
        self.seq = seq
        self.hash = last_hash
        self.scene = scene or {}
        self.moved: Moved | None = None
        """The last change of scene, until the audience takes it."""

    def number(self, forms: Sequence[Json], each: Json, undone_after: int | None) -> bytes:
        """The events, numbered and with the keys of `each`. An undo strikes those after `undone_after`."""
        if not forms:
            return b""
        events = [{**form, **each, "seq": seq} for seq, form in enumerate(forms, self.seq + 1)]
        if undone_after is not None and undone_after < self.seq:
            events[0]["undoes"] = [undone_after + 1, self.seq]
        self.seq += len(events)
        return canonical(events)

    def add(self, events: bytes, scene: Json, more: Json, stamp: Json) -> tuple[str | None, str | None]:
        """The entry's record and its hash, or neither if there is nothing to tell."""
        record = dict(more)
        if events:
            record["events"] = orjson.Fragment(events)
        if scene is not self.scene:
            self.moved = Moved.between(self.scene, scene)
            if self.moved.changes:
                record["changes"] = self.moved.changes
        self.scene = scene
        if not record:
            return None, None
        encoded = canonical(record | stamp)
        self.hash = chained(self.hash, digest(encoded))
        return encoded.decode(), self.hash


class Recorder:
    """Follows one fight. It runs ahead of the store, so after a failed commit it is thrown away."""

    def __init__(self, encounter_id: str) -> None:
        self.encounter_id = encounter_id
        self.number = 0
        self.gm = RecordChain()
        self.public = RecordChain()
        self.state: AnyState | None = None
        self.plans = StoredPlans()
        self._forms = FighterForms()

    @classmethod
    def after(cls, last: Entry, hashes: tuple[str, str], rules: Rules, state: AnyState) -> "Recorder":
        """A recorder that goes on from a stored entry."""
        recorder = cls(last.encounter)
        recorder.number, recorder.state = last.number, state
        gm_scene, public_scene = scenes(rules, state, recorder._forms)
        recorder.gm = RecordChain(last.gm_seq, hashes[0], gm_scene)
        recorder.public = RecordChain(last.public_seq, hashes[1], public_scene)
        return recorder

    def write(
        self,
        run: Run,
        step: Step,
        author: Author,
        *,
        before: tuple[Entry, AnyState] | None = None,
        header: Json | None = None,
        unfinished: Unfinished | None = None,
    ) -> Written:
        """The entry for the run's last step.

        For an undo, `before` is the last entry that still stands, with the state that it left.
        """
        standing = before[0] if before else None
        told, dice, checkpoint = step.told, step.dice, step.new_log
        self.number += 1
        now, state, earlier = time.time_ns() // 1_000_000, run.state, self.state
        play: Json = {"at": now, "by": author.name, "given": [encode_input(each) for each in step.given]}
        thrown = {"dice": list(map(tuple, dice))} if dice else {}
        if unfinished:
            play["unfinished"] = tuple(unfinished)
        if checkpoint:
            play["position"] = _encode_round_log(run.rules, run.round_log)
        if change := encode_state(run.rules, state, run.start if checkpoint else earlier):
            play["change"] = change
        if (checkpoint and (state.map or run.start.map)) or change.get("map"):
            play["plans"] = self.plans.listing([run.start, state] if checkpoint else [state], self.number)
        self.state = state
        gm, public = self.gm, self.public
        entry = Entry(
            encounter=self.encounter_id,
            number=self.number,
            command=author.command,
            checkpoint=int(checkpoint),
            undoes=standing.number + 1 if standing else None,
            play=dumps(play | thrown),
            gm_seq=gm.seq,
            gm_record=None,
            gm_hash=None,
            public_seq=public.seq,
            public_record=None,
            public_hash=None,
        )
        if state is earlier and not (told or dice):
            return Written(entry)
        alike = earlier is not None and nothing_is_veiled(earlier) and nothing_is_veiled(state)
        gm_forms, public_forms = _forms(with_tales(run, told, public.seq), alike=alike)
        gm_events = gm.number(gm_forms, {"entry": self.number}, standing.gm_seq if standing else None)
        public_events = public.number(public_forms, {}, standing.public_seq if standing else None)
        gm_scene, public_scene = (
            (gm.scene, public.scene) if state is earlier else scenes(run.rules, state, self._forms)
        )
        if before:
            # Players read no undone record, so this one must not even take away what those had shown.
            public.scene = scene(run.rules, before[1], gm=False)
        opening = {"header": header} if header else {}
        gm_record, gm_hash = gm.add(gm_events, gm_scene, opening | thrown, {"at": now, "by": author.name})
        public_record, public_hash = public.add(public_events, public_scene, opening, {"at": now})
        entry = entry._replace(
            gm_seq=gm.seq,
            gm_record=gm_record,
            gm_hash=gm_hash,
            public_seq=public.seq,
            public_record=public_record,
            public_hash=public_hash,
        )
        return Written(entry, gm_events, public_events)


def _forms(told: Sequence[Told], *, alike: bool) -> tuple[list[Json], list[Json]]:
    """The events as the GM is told them, and as players are: in the same forms, if they are `alike`."""
    for_gm = event_forms(told, gm=True)
    if not alike:
        return for_gm, event_forms(told, gm=False)
    for form in for_gm:
        for part in _LONG_PARTS.intersection(form):
            form[part] = orjson.Fragment(canonical(form[part]))
    return for_gm, [form for form in for_gm if "private" not in form]


def as_written(entry: Entry) -> Written:
    events = (entry.events(gm=True), entry.events(gm=False))
    return Written(entry, *(canonical(each) if each else b"" for each in events))


def read_round_log(rules: Rules, entries: Sequence[Entry], plans: StoredPlans) -> tuple[RoundLog, AnyState]:
    """The round's log and the state after a checkpoint and the entries since. It runs no rule."""
    plays = [orjson.loads(entry.play) for entry in entries]
    stored = plays[0]["position"]
    start = state = decode_state(rules, stored["start"], None, plans.by_key)
    inputs, dice = list(stored["inputs"]), list(stored["dice"])
    for play in plays[1:]:
        inputs += play["given"]
        dice += play.get("dice", ())
    for play in plays:
        state = decode_state(rules, play.get("change", {}), state, plans.by_key)
    return RoundLog(start, [decode_input(each) for each in inputs], [Die(*die) for die in dice]), state


def given_in(entry: Entry) -> list[Input]:
    return [decode_input(each) for each in orjson.loads(entry.play)["given"]]


def kinds_in(entry: Entry) -> list[str | None]:
    """The kind of each ruling that was given, and None for each answer. It decodes none of them."""
    return [each.get("kind") for each in orjson.loads(entry.play)["given"]]


def unfinished_in(entry: Entry) -> Unfinished | None:
    rest = '"unfinished"' in entry.play and orjson.loads(entry.play).get("unfinished")
    return Unfinished(*rest) if rest else None


def dice_in(entry: Entry) -> list[Die]:
    return [Die(*die) for die in orjson.loads(entry.play).get("dice", ())]


def _encode_round_log(rules: Rules, round_log: RoundLog) -> Json:
    return {
        "start": encode_state(rules, round_log.start),
        "inputs": [encode_input(each) for each in round_log.inputs],
        "dice": list(map(tuple, round_log.dice)),
    }
