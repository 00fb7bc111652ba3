"""Turns what a run has done into journal entries, and entries back into a position."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import orjson

from estoc.engine.codec import decode_input, decode_state, encode_input, encode_state
from estoc.engine.dice import Die
from estoc.engine.muster import AnyState, Rules
from estoc.engine.run import Input, Position, Run, Told
from estoc.engine.telling import Json, Teller
from estoc.engine.views import changes, scene
from estoc.journal.campaigns import dumps
from estoc.journal.encounters import Entry, canonical, chained, digest


class Author(NamedTuple):
    """Who gives a command. `command` is its id, unique in the campaign; the server's own have none."""

    name: str
    command: str | None = None


SERVER = Author("")


class Chain:
    """Where one view's record stands."""

    __slots__ = ("gm", "hash", "scene", "seq")

    def __init__(self, *, gm: bool, seq: int = 0, last_hash: str = "") -> None:
        self.gm = gm
        self.seq = seq
        self.hash = last_hash
        self.scene: Json = {}

    def number(self, told: Sequence[Told], entry: int) -> list[Json]:
        events = []
        for event, state in told:
            if form := Teller(state, gm=self.gm).event(event, state.round):
                self.seq += 1
                form["seq"] = self.seq
                if self.gm:
                    form["entry"] = entry
                events.append(form)
        return events

    def add(self, record: Json) -> tuple[str, str]:
        encoded = canonical(record)
        self.hash = chained(self.hash, digest(encoded))
        return encoded.decode(), self.hash


class Written(NamedTuple):
    """An entry, with its events in each view at hand."""

    entry: Entry
    gm_events: list[Json]
    public_events: list[Json]


class Scribe:
    """Follows one fight. It runs ahead of the store, so after a failed commit it is thrown away."""

    def __init__(self, encounter_id: str) -> None:
        self.encounter_id = encounter_id
        self.number = 0
        self.gm = Chain(gm=True)
        self.public = Chain(gm=False)
        self.state: AnyState | None = None
        self._inputs: list[Input] | None = None

    @classmethod
    def after(cls, last: Entry, hashes: tuple[str, str], rules: Rules, state: AnyState) -> "Scribe":
        scribe = cls(last.encounter)
        scribe.number, scribe.state = last.number, state
        scribe.gm = Chain(gm=True, seq=last.gm_seq, last_hash=hashes[0])
        scribe.public = Chain(gm=False, seq=last.public_seq, last_hash=hashes[1])
        for chain in (scribe.gm, scribe.public):
            chain.scene = scene(rules, state, gm=chain.gm)
        return scribe

    def follow(self, run: Run) -> None:
        """That run stands at the last entry, so its next step needs no checkpoint."""
        self.state, self._inputs = run.state, run.inputs

    def write(
        self,
        run: Run,
        author: Author,
        given: Sequence[Input],
        *,
        before: Entry | None = None,
        header: Json | None = None,
    ) -> Written:
        """The entry for what the run has done since the last. An undo names the one `before` its target."""
        told, dice = run.take_news()
        self.number += 1
        now, state = time.time_ns() // 1_000_000, run.state
        checkpoint = run.inputs is not self._inputs
        play: Json = {"at": now, "by": author.name, "given": [encode_input(each) for each in given]}
        if checkpoint:
            play["position"] = _encode_position(run.rules, run.position)
        if dice:
            play["dice"] = dice_form = [tuple(die) for die in dice]
        if change := encode_state(run.rules, state, run.start if checkpoint else self.state):
            play["change"] = change
        stored: list[str | int | None] = []
        events: list[list[Json]] = []
        for chain in (self.gm, self.public):
            record: Json = {"header": header} if header else {}
            last_seq = chain.seq
            events.append(chain.number(told, self.number) if told else [])
            if before and (first := (before.gm_seq if chain.gm else before.public_seq) + 1) <= last_seq:
                events[-1][0]["undoes"] = [first, last_seq]
            if events[-1]:
                record["events"] = events[-1]
            if state is not self.state:
                earlier, chain.scene = chain.scene, scene(run.rules, state, gm=chain.gm)
                if changed := changes(earlier, chain.scene):
                    record["changes"] = changed
            if chain.gm and dice:
                record["dice"] = dice_form
            if record:
                record |= {"at": now, "by": author.name} if chain.gm else {"at": now}
                stored += chain.seq, *chain.add(record)
            else:
                stored += chain.seq, None, None
        self.follow(run)
        undoes = before.number + 1 if before else None
        head = (self.encounter_id, self.number, author.command, int(checkpoint), undoes, dumps(play))
        return Written(Entry._make((*head, *stored)), *events)


def read_position(rules: Rules, entries: Sequence[Entry]) -> tuple[Position, AnyState]:
    """The position and the state after a checkpoint and the entries since. It runs no rule."""
    plays = [orjson.loads(entry.play) for entry in entries]
    stored = plays[0]["position"]
    start = state = decode_state(rules, stored["start"])
    inputs, dice = list(stored["inputs"]), list(stored["dice"])
    for play in plays[1:]:
        inputs += play["given"]
        dice += play.get("dice", ())
    for play in plays:
        state = decode_state(rules, play.get("change", {}), state)
    return Position(start, [decode_input(each) for each in inputs], [Die(*die) for die in dice]), state


def given_in(entry: Entry) -> list[Input]:
    return [decode_input(each) for each in orjson.loads(entry.play)["given"]]


def dice_in(entry: Entry) -> list[Die]:
    return [Die(*die) for die in orjson.loads(entry.play).get("dice", ())]


def _encode_position(rules: Rules, position: Position) -> Json:
    return {
        "start": encode_state(rules, position.start),
        "inputs": [encode_input(each) for each in position.inputs],
        "dice": [tuple(die) for die in position.dice],
    }
