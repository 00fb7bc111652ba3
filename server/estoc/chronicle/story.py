"""Reads a fight's log, and picks the moments that a recap should tell.

Every change of status is kept. Of blows and deeds only a few are, so memory does not grow with the log.
A *deed* is any event whose text has a version for the recap: the same key, followed by `.recap`.
"""

from collections import Counter
from collections.abc import Iterator

from estoc.chronicle.log import Log
from estoc.chronicle.moments import Blow, Person, Turn, retold
from estoc.chronicle.tally import Tally
from estoc.engine.ruleset import UNKNOWN_HEALTH
from estoc.engine.scene import HEALTH
from estoc.engine.telling import Json
from estoc.engine.views import apply_changes

_SEVERITY = {word: rank for rank, (word, _) in enumerate(HEALTH)}
_WOUNDS_TOLD = 3
_DEEDS_TOLD = 3
"""The most sentences that one kind of deed gets."""
_WORDS_TOLD = 200
_RUN_UP = 3
"""A blow that comes after so many steps at its victim is told as a rush."""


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
        self.has_map = False
        self.harmed = False
        """Somebody was hurt, whether or not by a fighter."""
        self.seq = 0
        """The number of the last event read, the closing one aside."""
        self.actions: Counter[str] = Counter()
        self._wounds: dict[str, Blow] = {}
        """By victim, the last blow that made him worse and left him standing."""
        self._turns: list[Turn] = []
        self._deeds: dict[str, list[Turn]] = {}
        """By text, those that are told."""
        self._quoted = 0
        self._gone: set[str] = set()
        self._rushes: dict[str, tuple[int, str | None]] = {}
        """By fighter, the round and the target of his last long move."""
        self._mishaps: dict[str, Turn] = {}
        """By victim, harm in this record that no fighter dealt."""
        self._last_blows: dict[str, Blow] = {}
        self._dealt: Counter[str] = Counter()
        self._leader: str | None = None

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
                self.scene["fighters"][who] = now | _identity(self.people[who])
        self.people |= {who: self.scene["fighters"][who] for who in self.scene["order"]}
        self.has_map |= "map" in self.scene
        if "header" in record:
            self.opening = self.scene
        events = record.get("events", ())
        began = self.seq
        self._mishaps.clear()
        if record.get("changes", {}).get("fighters") and not any("harms" in event for event in events):
            self._forget_blows_before_rulings(events)
        for event in events:
            if event["kind"] != "close":
                self.seq = event["seq"]
                self._read_event(event)
        if "header" not in record:
            changed = record.get("changes", {}).get("fighters", ())
            for who in filter(changed.__contains__, self.people):
                self._compare(who, before.get(who), self.scene["fighters"].get(who), events, began)

    def moments(self) -> list[Blow | Turn]:
        """The moments to tell, in order. A blow that felled somebody is part of his `Turn`."""
        turns = self._turns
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
        if "action" in event and event["kind"] == "exchange":
            self.actions[event["action"]["key"]] += 1
        who = event.get("actor")
        if len(event.get("path", ())) > _RUN_UP:
            self._rushes[event["actor"]] = event["round"], event.get("target")
        if "words" in event["text"].get("params", ()) and retold(event["text"]):
            self._note_words(event)
        elif not event.get("status") and retold(event["text"]):
            self._note_deed(event)
        self._read_mishaps(event)
        blows = list(self._blows(event))
        for blow in blows:
            self._last_blows[blow.to.id] = blow
            self._dealt[self.people[blow.by.id]["side"]] += blow.amount
        if blows:
            self._weigh(max(blows, key=lambda blow: blow.amount))
        if event.get("status") and who in self.people:
            self._note_status(who, event)

    def _forget_blows_before_rulings(self, events: list[Json]) -> None:
        """What the GM does to a fighter is not to be credited to the last blow that he took."""
        for event in events:
            if event["text"]["key"].startswith("core.ruling."):
                named = event["text"].get("params", {}).get("fighter")
                self._last_blows.pop(named["fighter"] if isinstance(named, dict) else "", None)

    def _note_status(self, who: str, event: Json) -> None:
        status, last = event["status"], self._last_blows.get(who)
        cause = last if last and last.round == event["round"] and status != "active" else None
        if status in ("out", "active"):
            self._last_blows.pop(who, None)
        own_words = (
            None if event["text"]["key"].startswith("core.") else self._with_known_names(event["text"])
        )
        self._turns.append(Turn(self.seq, event["round"], status, self.person(who), cause, own_words))

    def _note_words(self, event: Json) -> None:
        """What a player wrote, with an answer or for a stunt. Each has a sentence of its own."""
        self._quoted += 1
        if self._quoted <= _WORDS_TOLD:
            text = self._with_known_names(event["text"])
            # The quotation ends its sentence.
            if (words := str(text["params"]["words"]))[-1:].isalnum():
                text["params"]["words"] = f"{words}."
            self._turns.append(Turn(self.seq, event["round"], "words", None, text=text))

    def _note_deed(self, event: Json) -> None:
        """Each fighter's first is told. Those of one round against one target are told together."""
        who = self.person(event["actor"]) if event.get("actor") in self.people else None
        text = self._with_known_names(event["text"])
        deed = Turn(self.seq - 1, event["round"], "deed", who, text=text, target=event.get("target"))
        earlier = self._deeds.setdefault(event["text"]["key"], [])
        if who and any(each.who and each.who.id == who.id for each in earlier):
            return
        sentences = {(each.round, each.target): each.seq for each in earlier}
        if (deed.round, deed.target) in sentences or len(sentences) < _DEEDS_TOLD or not who:
            earlier.append(deed._replace(seq=sentences.get((deed.round, deed.target), deed.seq)))
            self._turns.append(earlier[-1])

    def _with_known_names(self, text: Json) -> Json:
        """An event names somebody who was veiled in mid-fight by a `?`. The recap keeps his name."""
        params = dict(text.get("params", {}))
        for key, value in params.items():
            if isinstance(value, dict) and value.get("fighter") in self.people:
                params[key] = value | _identity(self.people[value["fighter"]])
        return text | {"params": params}

    def _read_mishaps(self, event: Json) -> None:
        for harm in event.get("harms", ()):
            self.harmed |= harm["amount"] > 0
            if harm["amount"] > 0 and harm["by"] in (None, harm["to"]) and harm["to"] in self.people:
                self._last_blows.pop(harm["to"], None)
                self._mishaps[harm["to"]] = Turn(self.seq, event["round"], "hurt", self.person(harm["to"]))

    def _blows(self, event: Json) -> Iterator[Blow]:
        amounts: Counter[tuple[str, str]] = Counter()
        for harm in event.get("harms", ()):
            if harm["amount"] > 0 and len({harm["by"], harm["to"]} & self.people.keys()) == 2:
                amounts[harm["by"], harm["to"]] += harm["amount"]
        for (by, to), amount in amounts.items():
            action = event.get("action") if by == event.get("actor") and not retold(event["text"]) else None
            people = self.person(by), self.person(to)
            blow = Blow(self.seq, event["round"], *people, amount, action, (to, by) in amounts)
            yield blow._replace(rushed=self._rushes.get(by) == (blow.round, to))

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
        seq = next((event["seq"] for event in events if event.get("actor") == who), self.seq)
        turn = Turn(seq, self.scene["round"], "arrives", self.person(who))
        if then is None or now is None:
            self._note_presence(who, turn, then, now, events)
            return
        if then["side"] != now["side"]:
            self._turns.append(turn._replace(kind="turncoat"))
        alias = then.get("gm", {}).get("alias") or then["name"]
        if (then["visibility"], now["visibility"]) == ("veiled", "open") and alias != now["name"]:
            self._turns.append(turn._replace(kind="unmasked", alias=alias))
        if UNKNOWN_HEALTH in (then["health"], now["health"]):
            return
        blow, severity = self._last_blows.get(who), _SEVERITY[now["health"]]
        worse = severity > max(_SEVERITY[then["health"]], _SEVERITY["scratched"])
        if who in self._mishaps and severity > _SEVERITY[then["health"]] and now["status"] != "out":
            self._turns.append(self._mishaps[who])
        if blow and blow.seq > began and worse and now["status"] != "out":
            self._wounds[who] = wound = blow._replace(health=now["health"])
            self.first, self.heaviest, self.reversal = (
                wound if each == blow else each for each in (self.first, self.heaviest, self.reversal)
            )

    def _note_presence(
        self, who: str, turn: Turn, then: Json | None, now: Json | None, events: list[Json]
    ) -> None:
        """Somebody comes or goes. It is put before his event, so that an arrival precedes his first blow."""
        acts = any(event.get("actor") == who for event in events)
        turn = turn._replace(seq=turn.seq - acts)
        if now and (acts or now["status"] == "active"):
            self._turns.append(turn._replace(kind="returns" if who in self._gone else "arrives"))
        elif then and then["status"] == "active":
            self._gone.add(who)
            self._turns.append(turn._replace(kind="leaves"))


def _identity(fighter: Json) -> Json:
    return {"name": fighter["name"], "gender": fighter.get("gender")}
