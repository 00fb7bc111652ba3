"""The chronicle's words in one language: texts, dates, rolls."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from estoc import rulesets
from estoc.campaign.interludes import Interlude
from estoc.engine import signed
from estoc.engine.telling import Json
from estoc.store.sessions import GameSession, Note
from estoc.text import Language, render


def fingerprint(log_hash: str) -> str:
    """A hash's first 16 digits, in fours: short enough to compare by eye."""
    return " ".join(log_hash[start : start + 4] for start in range(0, 16, 4))


class Wording(NamedTuple):
    language: Language

    def __call__(self, key: str, /, **params: Any) -> str:
        """One of the chronicle's own texts."""
        return self.say({"key": f"chronicle.{key}", "params": params})

    def say(self, value: Any, *, prose: bool = False) -> str:
        """Render a text or a parameter that is given in the protocol's JSON form."""
        return render(value, rulesets.catalogue(self.language), self.language, prose=prose)

    def about(self, text: Json, fighter: Json) -> str:
        """A text that agrees with a fighter whom it does not name, as a condition does."""
        return self.say(text | {"params": {"fighter": fighter} | text.get("params", {})})

    def game(self, ruleset: str) -> str:
        return rulesets.catalogue(self.language).get(f"{ruleset}.name", ruleset)

    def kind(self, kind: str) -> str:
        """The kind of an event or a note."""
        return rulesets.catalogue(self.language).get(f"chronicle.kind.{kind}", kind)

    def date(self, seconds: float) -> str:
        """In this machine's time zone."""
        moment = datetime.fromtimestamp(seconds)
        day = self("first_day") if moment.day == 1 else moment.day
        return self("date", day=day, month=self("months").split()[moment.month - 1], year=moment.year)

    def session(self, session: GameSession) -> str:
        return self("session.named" if session.name else "session", number=session.number, name=session.name)

    def headline(self, event: Json) -> str:
        """An event's own text. The closing one shows its hash as a fingerprint."""
        text = event["text"]
        if event["kind"] == "close":
            text = text | {"params": {"hash": fingerprint(text["params"]["hash"])}}
        return self.say(text)

    def details(self, event: Json) -> Iterator[str]:
        """The lines below an event's text: its rolls, and then their results."""
        yield from map(self.roll, event.get("rolls", ()))
        yield from map(self.say, event.get("lines", ()))

    def worded(self, note: Note) -> Note:
        """The note with a body that people can read: an event's is its text, and then its details."""
        if note.kind != "event":
            return note
        interlude = Interlude.of(note)
        text = self.say(interlude.event["text"])
        if interlude.undone:
            text = self.say({"key": "sheet.line.undone", "params": {"text": text}})
        return note._replace(body="\n".join([text, *self.details(interlude.event)]))

    def marks(self, event: Json) -> list[str]:
        return [self(f"mark.{mark}") for mark in ("undone", "private") if event.get(mark)]

    def roll(self, roll: Json) -> str:
        """`Aude, Feinte: d20 [14], Agility +5, Fencing +6 = 25`."""
        dice, terms = self.dice(roll), self.terms(roll)
        total, goal = roll.get("total", "?"), roll.get("goal", "?")
        if roll.get("veiled"):
            told = dice
        elif roll.get("under"):
            told = self("roll.under", dice=dice, total=total, goal=goal) + (f" ({terms})" if terms else "")
        else:
            parts = ", ".join(filter(None, (dice, terms)))
            told = self("roll.goal" if "goal" in roll else "roll.total", sum=parts, total=total, goal=goal)
        told = " · ".join([told, *map(self.say, roll.get("notes", ()))])
        return self("roll", name=roll, label=roll["label"], sum=told)

    def dice(self, roll: Json) -> str:
        if roll.get("veiled"):
            return self("roll.veiled")
        return " ".join(map(self._die, roll["dice"])).removeprefix("+ ")

    def terms(self, roll: Json) -> str:
        return ", ".join(
            f"{self.about(term['label'], roll)} {signed(term['value']) if 'value' in term else '?'}"
            for term in roll.get("terms", ())
        )

    def _die(self, die: Json) -> str:
        face = str(die["face"])
        if die["source"] == "entered":
            face = self("die.entered", face=face)
        elif die.get("anew"):
            face = self("die.anew", face=face)
        label = f" ({self.say(die['label'])})" if "label" in die else ""
        return f"{'−' if die.get('subtracted') else '+'} d{die['faces']} [{face}]{label}"
