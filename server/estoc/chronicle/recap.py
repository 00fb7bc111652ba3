"""A fight told in a few paragraphs, and its fighters' figures."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from estoc import rulesets
from estoc.chronicle.blocks import Table
from estoc.chronicle.log import Log
from estoc.chronicle.prose import Prose, name
from estoc.chronicle.story import Blow, Story, Turn
from estoc.chronicle.wording import Wording
from estoc.engine.telling import Json, plain_text
from estoc.engine.views import HEALTH

_SENTENCES_A_PARAGRAPH = 5
_REMARKABLE_LUCK = 1.5
"""In standard errors: about one fighter in seven."""


class Recap:
    def __init__(self, log: Log, story: Story, wording: Wording) -> None:
        self.title = log.encounter.title
        self._log = log
        self._story = story
        self._words = wording
        self._prose = Prose(wording)
        self._rules = rules = log.rules
        self._genre = rules.genre(story.opening["options"]) if rules else "fight"
        self._uses: Counter[str] = Counter()
        self.paragraphs = [" ".join(map(self._prose.finish, each)) for each in self._paragraphs() if each]

    @classmethod
    async def of(cls, log: Log, wording: Wording) -> "Recap":
        return cls(log, await Story.of(log), wording)

    @property
    def subtitle(self) -> str:
        words, encounter = self._words, self._log.encounter
        parts = [words.game(encounter.ruleset), words.date(encounter.started)]
        if self._story.rounds:
            parts.append(words("rounds", rounds=self._story.rounds))
        if encounter.setup.seed_chosen:
            parts.append(words("seed_chosen"))
        if self._log.gm:
            parts.append(words("view.gm"))
        return " · ".join(parts)

    @property
    def figures(self) -> Table:
        story, words = self._story, self._words
        columns = ["fighter", "side", "state", "exchanges", "hits", "dealt", "taken", "dice", "luck"]
        rows = []
        for who, fighter in story.people.items():
            own = story.tally.of[who]
            luck = "—" if own.luck is None else words("figures.percent", value=round(100 * own.luck))
            counts = map(str, (own.exchanges, own.hits, own.dealt, own.taken, own.dice or "—"))
            rows.append([fighter["name"], fighter["side"], self._state(who), *counts, luck])
        rolled = any(each.dice for each in story.tally.of.values())
        width = len(columns) if rolled else columns.index("dice")
        heads = [self._say(f"figures.{column}") for column in columns[:width]]
        return Table(heads, [row[:width] for row in rows], words("figures.note") if rolled else "")

    def _state(self, who: str) -> str:
        fighter = self._story.people[who]
        if who not in self._story.scene["fighters"]:
            return self._words("figures.gone")
        aspect = "health" if fighter["status"] == "active" else "status"
        return self._say(f"{aspect}.{fighter[aspect]}")

    def _paragraphs(self) -> Iterator[list[str]]:
        told = [*self._opening(), *self._course()]
        count = -(-len(told) // _SENTENCES_A_PARAGRAPH)
        for index in range(count):
            yield told[index * len(told) // count : (index + 1) * len(told) // count]
        yield [*self._ending(), *self._aftermath(), *self._luck()]

    def _opening(self) -> Iterator[str]:
        opening = self._story.opening
        sides: dict[str, list[str]] = {}
        for who in opening["order"]:
            sides.setdefault(opening["fighters"][who]["side"], []).append(opening["fighters"][who]["name"])
        if not sides:
            return
        ours, *others = sides.values()
        one = self._prose.names(ours)
        if len(others) == 1:
            yield self._say("opening", one=one, count=len(ours), other=self._prose.names(others[0]))
        elif others:
            listed = self._words("semicolon").join(map(self._prose.names, sides.values()))
            yield self._say("opening_many", sides=listed)
        else:
            yield self._say("opening_alone", one=one, count=len(ours))

    def _course(self) -> Iterator[str]:
        story = self._story
        moments = story.moments()
        for _, alike in groupby(moments, key=_sentence_of):
            first, *others = alike
            if isinstance(first, Blow):
                yield self._blow(first)
            else:
                yield self._turn(first, [each for each in others if isinstance(each, Turn)])
        if story.first is None and story.rounds and story.scene["outcome"]:
            yield self._say("no_blow")

    def _blow(self, blow: Blow) -> str:
        story = self._story
        if story.first and blow.seq == story.first.seq:
            role = "first" if blow.round == 1 else "first_late"
        elif story.reversal and blow.seq == story.reversal.seq:
            role = "reversal"
        else:
            role = "heaviest" if story.heaviest and blow.seq == story.heaviest.seq else "then"
        people = {"by": name(blow.by.name), "to": name(blow.to.name)}
        clause = "both" if blow.answered else f"blow.{blow.health or 'light'}"
        return self._say(role, blow=self._say(clause, **people) + self._how(blow))

    def _turn(self, turn: Turn, alike: list[Turn]) -> str:
        people = [each.who.name for each in (turn, *alike)]
        who, blow = self._prose.names(people), turn.blow
        if turn.kind == "unmasked":
            return self._say("unmasked", alias=name(turn.alias), who=who)
        if turn.text:
            cause = f"{self._blow(blow)} " if blow and turn.kind == "out" else ""
            return cause + self._prose.quote(turn.text)
        if blow and turn.kind == "out":
            return self._say("felled", by=name(blow.by.name), who=who, how="" if alike else self._how(blow))
        if blow and turn.kind in ("fled", "surrendered"):
            return self._say(f"{turn.kind}_from", by=name(blow.by.name), who=who, count=len(people))
        return self._say(turn.kind, who=who, count=len(people))

    def _how(self, blow: Blow) -> str:
        """The action, unless it is this fight's daily bread."""
        if blow.action is None or blow.answered:
            return ""
        usual, times = self._story.actions.most_common(1)[0]
        is_usual = blow.action["key"] == usual and times > 1
        return "" if is_usual else f" ({self._words.say(blow.action)})"

    def _ending(self) -> Iterator[str]:
        story = self._story
        outcome = story.scene["outcome"]
        if outcome is None:
            yield self._say("unfinished")
            return
        side = [each for each in story.present if each["side"] == outcome["winner"]]
        winners = [each["name"] for each in side if each["status"] == "active"]
        if winners:
            yield self._say("won", who=self._prose.names(winners), count=len(winners))
        elif outcome["text"]["key"] in ("core.outcome.stopped", "core.outcome.round_limit"):
            yield self._say("undecided")
        else:
            yield self._prose.quote(outcome["text"])

    def _aftermath(self) -> Iterator[str]:
        """The state of those who are still on their feet, and what anybody will keep of it."""
        story = self._story
        if not story.scene["outcome"] or self._genre != "fight":
            return
        present = story.present
        for health, _ in HEALTH if story.first else ():
            alike = [each["name"] for each in present if each["health"] == health and _walks_away(each)]
            if alike:
                yield self._say(f"after.{health}", who=self._prose.names(alike), count=len(alike))
        lasting = [each for each in self._rules.conditions() if each.lasting] if self._rules else []
        marks = [
            f"{name(fighter['name'])} ({self._words.say(held)})"
            for fighter in present
            if (held := [plain_text(each.label) for each in lasting if each.id in fighter["conditions"]])
        ]
        if marks:
            yield self._say("after.lasting", who=self._prose.series(marks), count=len(marks))

    def _luck(self) -> Iterator[str]:
        story = self._story
        ranked = sorted((story.tally.of[who].surprise, each["name"]) for who, each in story.people.items())
        lucky = [name(who) for surprise, who in ranked[-1:] if surprise >= _REMARKABLE_LUCK]
        unlucky = [name(who) for surprise, who in ranked[:1] if surprise <= -_REMARKABLE_LUCK]
        if lucky or unlucky:
            key = "both" if lucky and unlucky else "good" if lucky else "bad"
            yield self._say(f"luck.{key}", lucky=lucky, unlucky=unlucky)

    def _say(self, key: str, **params: Any) -> str:
        """In this genre's words if it has its own. Where there are several, they take turns."""
        catalogue = rulesets.catalogue(self._words.language)
        stems = f"chronicle.recap.{self._genre}.{key}", f"chronicle.recap.{key}", f"core.{key}"
        stem = next(each for each in stems if each in catalogue)
        variants = [each for each in (stem, f"{stem}.2", f"{stem}.3") if each in catalogue]
        self._uses[stem] += 1
        return self._words.say({"key": variants[(self._uses[stem] - 1) % len(variants)], "params": params})


def _sentence_of(moment: Blow | Turn) -> object:
    """Neighbours with the same key share a sentence: three guards who flee at once."""
    if isinstance(moment, Blow) or moment.text or moment.kind == "unmasked":
        return moment
    by = moment.blow and moment.blow.by.id
    return moment.kind, by, None if by and moment.kind == "out" else moment.round


def _walks_away(fighter: Json) -> bool:
    return bool(fighter["status"] == "active" or (fighter["hero"] and fighter["status"] != "out"))
