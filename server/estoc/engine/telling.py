"""Texts and events as the GM reads them, and as players do.

Each form is built from what its reader may know. Nothing is built in full and then cut down.
Forms share their parts, so nobody may change one in place below its top level.
"""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from estoc.engine.dice import Rolled, Term, whole_round
from estoc.engine.events import Event, Reveal
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.state import Fighter
from estoc.engine.text import Secret, Text, Value, Who

Json = dict[str, Any]

_APPEARANCE = attrgetter("name", "alias", "gender", "handle", "visibility", "health_hidden")
_COVER = attrgetter("visibility", "health_hidden", "handle")


class Unseen(Exception):
    """What was being told names somebody whom players cannot see."""


class Teller:
    """Tells things as they stand in one state, to the GM or to everybody else."""

    __slots__ = ("_people", "discarded", "fighters", "gm")

    def __init__(self, state: AnyState | None, *, gm: bool) -> None:
        self.fighters = state.fighters if state else {}
        self.discarded = state.discarded if state else {}
        self.gm = gm
        self._people: dict[str, Json] = {}

    def sees(self, fighter_id: str) -> bool:
        return self.gm or self.fighters[fighter_id].visibility != "hidden"

    def knows(self, fighter_id: str) -> bool:
        """Whether the reader may know that fighter's scores."""
        return self.gm or self.fighters[fighter_id].visibility == "open"

    def knows_health(self, fighter_id: str) -> bool:
        """Whether the reader may know how hurt he is, in figures."""
        return self.gm or (self.knows(fighter_id) and not self.fighters[fighter_id].health_hidden)

    def may_read(self, secret: Secret) -> bool:
        return self.knows_health(secret.fighter) if secret.health else self.knows(secret.fighter)

    def id(self, fighter_id: str) -> str:
        if self.gm:
            return fighter_id
        fighter = self.fighters[fighter_id]
        if fighter.visibility == "hidden" or fighter.handle is None:
            raise Unseen
        return fighter.handle

    def name(self, fighter: Fighter[Any]) -> str:
        if self.gm or fighter.visibility == "open":
            return fighter.name
        return fighter.alias or f"? {(fighter.handle or '').removeprefix('~')}"

    def identity(self, fighter: Fighter[Any]) -> Json:
        """His name, and his gender if the reader knows him. Words agree with an alias as it stands."""
        if not (self.gm or fighter.visibility == "open"):
            return {"name": self.name(fighter)}
        return {"name": fighter.name, "gender": fighter.gender} if fighter.gender else {"name": fighter.name}

    def text(self, text: Text) -> Json:
        key, params = text
        if not params:
            return _bare(key)
        told: Json = {}
        for name, value in params:
            # The two commonest kinds are dealt with here, to spare them a call.
            if type(value) is Who:
                told[name] = self._people.get(value.id) or self.person(value.id)
            elif type(value) is Text:
                told[name] = self.text(value)
            else:
                told[name] = self.value(value) if isinstance(value, tuple) else value
        return {"key": key, "params": told}

    def person(self, fighter_id: str) -> Json:
        if (told := self._people.get(fighter_id)) is None:
            told = {"fighter": self.id(fighter_id), **self.identity(self.fighters[fighter_id])}
            self._people[fighter_id] = told
        return told

    def value(self, value: Value) -> Any:
        if isinstance(value, Who):
            return self.person(value.id)
        if isinstance(value, Text):
            return self.text(value)
        if not isinstance(value, tuple):
            return value
        if isinstance(value, Secret):
            return self.value(value.value) if self.may_read(value) else "?"
        return [self.value(item) for item in value]

    def event(self, event: Event, round_number: int) -> Json | None:
        """The event in this reader's form, or None if he is not to hear of it."""
        if event.gm_only and not self.gm:
            return None
        try:
            return self._event(event, round_number)
        except Unseen:
            return None

    def _event(self, event: Event, round_number: int) -> Json:
        told: Json = {"kind": event.kind, "round": round_number, "text": self.text(event.text)}
        if event.lines:
            told["lines"] = [self.text(line) for line in event.lines]
        if event.rolls:
            told["rolls"] = [self._roll(rolled) for rolled in event.rolls]
        if event.actor:
            told["actor"] = self.id(event.actor)
        if event.target:
            told["target"] = self.id(event.target)
        if event.action:
            told["action"] = self.text(event.action)
        if event.harms:
            told["harms"] = [
                {"by": harm.by and self.id(harm.by), "to": self.id(harm.to), "amount": harm.amount}
                for harm in event.harms
            ]
        if event.cards:
            told["cards"] = list(event.cards)
        if event.status:
            told["status"] = event.status
        if event.path:
            told["path"] = [list(cell) for cell in event.path]
        if event.door is not None:
            told["door"] = event.door
        if event.tale:
            told["tale"] = [self.text(sentence) for sentence in event.tale]
        if event.reveal:
            told["reveal"] = self._reveal(event.reveal)
        if event.gm_only:
            told["private"] = True
        return told

    def _reveal(self, reveal: Reveal) -> Json:
        alike: dict[Text, list[Json]] = {}
        for who, action in reveal.choices:
            if self.sees(who):
                alike.setdefault(action, []).append(self.person(who))
        choices = [{"action": self.text(action), "fighters": people} for action, people in alike.items()]
        return {"heading": self.text(reveal.heading), "choices": choices}

    def _roll(self, rolled: Rolled) -> Json:
        roll = rolled.roll
        told: Json = {**self.person(roll.fighter), "label": self.text(roll.label)}
        if not self.knows(roll.fighter):
            told["veiled"] = True
            return told
        told["id"] = rolled.id
        told["dice"] = dice = []
        for each in rolled.dice:
            die = each.die
            thrown: Json = {"faces": die.faces, "face": die.face, "source": die.source}
            if die.take:
                thrown["take"] = die.take
                if die.address in self.discarded or whole_round(die.address) in self.discarded:
                    thrown["anew"] = True
            if each.sign < 0:
                thrown["subtracted"] = True
            if each.label:
                thrown["label"] = self.text(each.label)
            dice.append(thrown)
        if terms := _open_terms(roll.terms):
            told["terms"], whole = terms, True
        else:
            known = [self._knows_term(term, roll.fighter) for term in roll.terms]
            told["terms"], whole = list(map(self.term, roll.terms, known)), all(known)
        if whole or roll.under:
            told["total"] = rolled.score.total
        if roll.under:
            told["under"] = True
            if whole:
                told["goal"] = rolled.score.total + rolled.score.margin
        elif roll.goal is not None:
            told["goal"] = roll.goal
        if rolled.notes:
            told["notes"] = [self.text(note) for note in rolled.notes]
        return told

    def _knows_term(self, term: Term, roller: str) -> bool:
        whose = term.of or roller
        return self.knows_health(whose) if term.health else self.knows(whose)

    def term(self, term: Term, known: bool) -> Json:
        told: Json = {"label": self.text(term.label)}
        if known:
            told["value"] = term.value
        if term.rule:
            told["rule"] = term.rule
        return told


_NO_FIGHTERS = Teller(None, gm=True)


def narrated(rules: Rules, event: Event, state: AnyState) -> Event:
    """The event with its tale, and the remarks on its rolls."""
    rolls = [
        each._replace(notes=tuple(notes)) if (notes := rules.remarks(each, state)) else each
        for each in event.rolls
    ]
    return event._replace(tale=tuple(rules.tale(event, state)), rolls=tuple(rolls))


def plain_text(text: Text) -> Json:
    """A text that names no fighter."""
    return _NO_FIGHTERS.text(text)


def text_from_wire(told: Json) -> Text:
    """A `Text` from its JSON form, with each fighter replaced by his name."""

    def value(given: Any) -> Any:
        if isinstance(given, list):
            return tuple(map(value, given))
        if isinstance(given, dict):
            return given["name"] if "fighter" in given else text_from_wire(given)
        return given

    return Text(told["key"], tuple((name, value(given)) for name, given in told.get("params", {}).items()))


def appearances(state: AnyState) -> list[object]:
    """All that decides how a teller names each fighter, and what he shows of him."""
    return list(map(_APPEARANCE, state.fighters.values()))


def nothing_is_veiled(state: AnyState) -> bool:
    """If so, players are told an event or a fighter in the same form as the GM."""
    fighters = state.fighters
    in_the_open = [("open", False, key) for key in fighters]
    return list(map(_COVER, fighters.values())) == in_the_open


@lru_cache(maxsize=4096)
def _bare(key: str) -> Json:
    return {"key": key}


@lru_cache(maxsize=512)
def _open_terms(terms: tuple[Term, ...]) -> list[Json]:
    """Their forms, if these are the same for all who know the roller; and else none."""
    if any(term.health or term.of or _is_personal(term.label) for term in terms):
        return []
    return [_NO_FIGHTERS.term(term, True) for term in terms]


def _is_personal(value: Value) -> bool:
    return isinstance(value, Who | Secret) or (isinstance(value, tuple) and any(map(_is_personal, value)))
