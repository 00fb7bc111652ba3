"""Reads a fight's log, and picks the moments that a recap should tell.

It keeps only a few moments per fighter, so memory does not grow with the log.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from estoc.chronicle.log import Log
from estoc.chronicle.tally import Tally
from estoc.engine.telling import Json
from estoc.engine.views import HEALTH, apply_changes

_SEVERITY = {word: rank for rank, (word, _) in enumerate(HEALTH)}
_WOUNDS_TOLD = 3


class Person(NamedTuple):
    """A fighter, by the name that he bore at the time."""

    id: str
    name: str


class Blow(NamedTuple):
    seq: int
    round: int
    by: Person
    to: Person
    amount: int
    action: Json | None
    answered: bool
    """The attacker was hit back in the same exchange."""
    health: str | None = None
    """The word for the victim's health after it, if the blow made that worse and left him standing."""


class Turn(NamedTuple):
    """A turning point: somebody falls, flees, arrives, is unmasked or changes sides."""

    seq: int
    round: int
    kind: Literal["out", "fled", "surrendered", "active", "arrives", "leaves", "unmasked", "turncoat"]
    who: Person
    blow: Blow | None = None
    """The blow that caused it."""
    text: Json | None = None
    """The game's own words for it."""
    alias: str = ""


class Story:
    def __init__(self) -> None:
        self.scene: Json = {"fighters": {}, "order": []}
        self.opening: Json = self.scene
        self.people: dict[str, Json] = {}
        """All who took part, each as he was last seen."""
        self.tally = Tally()
        self.first: Blow | None = None
        self.heaviest: Blow | None = None
        self.reversal: Blow | None = None
        """The last blow that took the lead from another side."""
        self.rounds = 0
        """The last round in which somebody did something."""
        self.actions: Counter[str] = Counter()
        self._wounds: dict[str, Blow] = {}
        """By victim, the last blow that made him worse and left him standing."""
        self._turns: dict[tuple[str, str], Turn] = {}
        self._last_blows: dict[str, Blow] = {}
        self._dealt: Counter[str] = Counter()
        self._leader: str | None = None
        self._seq = 0

    @classmethod
    async def of(cls, log: Log) -> "Story":
        story = cls()
        async for record in log.standing():
            story.read(record)
        return story

    @property
    def present(self) -> list[Json]:
        return [self.scene["fighters"][who] for who in self.scene["order"]]

    def read(self, record: Json) -> None:
        before = self.scene["fighters"]
        self.scene = apply_changes(self.scene, record.get("changes", {}))
        for who, now in self.scene["fighters"].items():
            # A fighter who becomes veiled with no alias keeps the name by which he was known.
            if who in self.people and now["name"].startswith("? "):
                self.scene["fighters"][who] = now | {"name": self.people[who]["name"]}
        self.people |= {who: self.scene["fighters"][who] for who in self.scene["order"]}
        if "header" in record:
            self.opening = self.scene
        events = record.get("events", ())
        began = self._seq
        for event in events:
            self._seq = event["seq"]
            self._read_event(event)
        if "header" not in record:
            changed = record.get("changes", {}).get("fighters", ())
            for who in filter(changed.__contains__, self.people):
                self._compare(who, before.get(who), self.scene["fighters"].get(who), events, began)

    def moments(self) -> list[Blow | Turn]:
        """The moments to tell, in order. A blow that felled somebody is part of his `Turn`."""
        turns = list(self._turns.values())
        felling = {(turn.blow.seq, turn.blow.to.id) for turn in turns if turn.blow and turn.kind == "out"}
        wounds = sorted(
            self._wounds.values(), key=lambda hit: (not self.people[hit.to.id]["hero"], -hit.amount)
        )
        blows = {
            blow.seq: blow
            for blow in (*wounds[:_WOUNDS_TOLD], self.heaviest, self.reversal, self.first)
            if blow and (blow.seq, blow.to.id) not in felling
        }
        return sorted([*blows.values(), *turns], key=lambda moment: moment.seq)

    def person(self, who: str) -> Person:
        return Person(who, self.people[who]["name"])

    def _read_event(self, event: Json) -> None:
        self.tally.count(event)
        if event["kind"] in ("exchange", "action", "status"):
            self.rounds = event["round"]
        if "action" in event:
            self.actions[event["action"]["key"]] += 1
        blows = list(self._blows(event))
        for blow in blows:
            self._last_blows[blow.to.id] = blow
            self._dealt[self.people[blow.by.id]["side"]] += blow.amount
        if blows:
            self._weigh(max(blows, key=lambda blow: blow.amount))
        if event.get("status") and event.get("actor") in self.people:
            who, last = event["actor"], self._last_blows.get(event["actor"])
            cause = last if last and last.round == event["round"] else None
            own_words = None if event["text"]["key"].startswith("core.") else event["text"]
            self._note(Turn(self._seq, event["round"], event["status"], self.person(who), cause, own_words))
        if event["text"]["key"] == "core.ruling.status":
            # The GM set this status, so do not credit it to the last blow.
            self._last_blows.pop(event["text"]["params"]["fighter"]["fighter"], None)

    def _blows(self, event: Json) -> Iterator[Blow]:
        amounts: Counter[tuple[str, str]] = Counter()
        for harm in event.get("harms", ()):
            if harm["amount"] > 0 and len({harm["by"], harm["to"]} & self.people.keys()) == 2:
                amounts[harm["by"], harm["to"]] += harm["amount"]
        for (by, to), amount in amounts.items():
            action = event.get("action") if by == event.get("actor") else None
            people = self.person(by), self.person(to)
            yield Blow(self._seq, event["round"], *people, amount, action, (to, by) in amounts)

    def _weigh(self, blow: Blow) -> None:
        self.first = self.first or blow
        if self.heaviest is None or blow.amount > self.heaviest.amount:
            self.heaviest = blow
        side = self.people[blow.by.id]["side"]
        if all(self._dealt[side] > dealt for other, dealt in self._dealt.items() if other != side):
            if self._leader not in (None, side) and blow.round > self.first.round:
                self.reversal = blow
            self._leader = side

    def _compare(self, who: str, then: Json | None, now: Json | None, events: list[Json], began: int) -> None:
        """Note what changed in a fighter during one record: arrival, departure, side, mask or health."""
        seq = next((event["seq"] for event in events if event.get("actor") == who), self._seq)
        turn = Turn(seq, self.scene["round"], "arrives", self.person(who))
        if then is None or now is None:
            if now and (who, "leaves") in self._turns:
                self._note(turn._replace(kind="active"), ahead=True)
            elif now or (then and then["status"] == "active"):
                self._note(turn._replace(kind="arrives" if now else "leaves"), ahead=True)
            return
        if then["side"] != now["side"]:
            self._note(turn._replace(kind="turncoat"))
        alias = then.get("gm", {}).get("alias") or then["name"]
        if (then["visibility"], now["visibility"]) == ("veiled", "open") and alias != now["name"]:
            self._note(turn._replace(kind="unmasked", alias=alias))
        blow, severity = self._last_blows.get(who), _SEVERITY[now["health"]]
        worse = severity > max(_SEVERITY[then["health"]], _SEVERITY["scratched"])
        if blow and blow.seq > began and worse and now["status"] != "out":
            self._wounds[who] = wound = blow._replace(health=now["health"])
            self.first, self.heaviest, self.reversal = (
                wound if each == blow else each for each in (self.first, self.heaviest, self.reversal)
            )

    def _note(self, turn: Turn, *, ahead: bool = False) -> None:
        """Keep a turning point. `ahead` puts it before its event, so an arrival precedes his first blow."""
        self._turns[turn.who.id, turn.kind] = turn._replace(seq=turn.seq - 1) if ahead else turn
