"""A fight told in a few paragraphs, and its fighters' figures."""

from collections.abc import Iterator

from estoc.chronicle import edits
from estoc.chronicle.blocks import Table
from estoc.chronicle.log import Log
from estoc.chronicle.narration import Narration
from estoc.chronicle.prose import Prose, name
from estoc.chronicle.story import Story
from estoc.chronicle.wording import Wording
from estoc.engine.scene import HEALTH
from estoc.engine.telling import Json, plain_text

_SENTENCES_A_PARAGRAPH = 5
_DEARLY = ("wounded", "grave")
_REMARKABLE_LUCK = 1.5
"""Luck is mentioned beyond this many standard errors, which about one fighter in seven reaches."""


class Recap:
    def __init__(self, log: Log, story: Story, wording: Wording) -> None:
        self.title = log.encounter.title
        self.edited = False
        self.has_map = story.has_map
        self._log = log
        self._story = story
        self._words = wording
        self._rules = rules = log.rules
        genre = rules.genre(story.opening["options"]) if rules else "fight"
        heroes = [each["name"] for each in story.people.values() if each["hero"]]
        genders = {each["name"]: each.get("gender") for each in story.people.values()}
        everybody = [each["name"] for each in story.people.values()]
        self._prose = Prose(wording, genre, heroes, everybody, genders)
        self.paragraphs = [" ".join(map(self._prose.finish, each)) for each in self._paragraphs() if each]

    @classmethod
    async def of(cls, log: Log, wording: Wording) -> "Recap":
        """With the GM's edit of the players' view, unless the fight has gone on since he wrote it."""
        story = await Story.of(log)
        recap, edit = cls(log, story, wording), None if log.gm else await edits.find(log, wording.language)
        if edit and edit["through"] == story.seq:
            recap.paragraphs, recap.edited = edits.paragraphs(edit), True
        return recap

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
        if self.edited:
            parts.append(words.say({"key": "publish.edited"}))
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
            rows.append([words.say(fighter), fighter["side"], self._state(who), *counts, luck])
        rolled = any(each.dice for each in story.tally.of.values())
        width = len(columns) if rolled else columns.index("dice")
        heads = [self._prose.say(f"figures.{column}") for column in columns[:width]]
        return Table(heads, [row[:width] for row in rows], words("figures.note") if rolled else "")

    def _state(self, who: str) -> str:
        fighter = self._story.people[who]
        if who not in self._story.scene["fighters"]:
            return self._words("figures.gone")
        aspect = "health" if fighter["status"] == "active" else "status"
        return self._prose.say(f"{aspect}.{fighter[aspect]}")

    def _paragraphs(self) -> Iterator[list[str]]:
        told = [*self._opening(), *Narration(self._story, self._prose).sentences()]
        count = -(-len(told) // _SENTENCES_A_PARAGRAPH)
        for index in range(count):
            yield told[index * len(told) // count : (index + 1) * len(told) // count]
        yield [*self._ending(), *self._luck()]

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
            yield self._prose.say("opening", one=one, count=len(ours), other=self._prose.names(others[0]))
        elif others:
            listed = self._words("semicolon").join(map(self._prose.names, sides.values()))
            yield self._prose.say("opening_many", sides=listed)
        else:
            yield self._prose.say("opening_alone", one=one, count=len(ours))

    def _ending(self) -> Iterator[str]:
        story, prose = self._story, self._prose
        outcome = story.scene["outcome"]
        if outcome is None:
            yield prose.say("unfinished")
            return
        side = [each for each in story.present if each["side"] == outcome["winner"]]
        winners, states = [each["name"] for each in side if each["status"] == "active"], self._states()
        if winners in states.values():
            state = next(state for state, people in states.items() if people == winners)
            del states[state]
            is_dear = any(each["health"] in _DEARLY for each in side if each["status"] == "active")
            yield prose.say(
                "won_but" if is_dear else "won_and", who=prose.names(winners), count=len(winners), state=state
            )
        elif winners:
            yield prose.say("won", who=prose.names(winners), count=len(winners))
        elif outcome["text"]["key"] in ("core.outcome.stopped", "core.outcome.round_limit"):
            yield prose.say("undecided")
        else:
            yield prose.quote(outcome["text"])
        for state, people in states.items():
            yield f"{prose.names(people)} {state}."
        if scarred := self._scarred():
            yield prose.say("after.lasting", who=prose.series(scarred), count=len(scarred))

    def _states(self) -> dict[str, list[str]]:
        """The names of those who walk away from the fight, grouped by the phrase for their health."""
        states = {}
        walking = [each for each in self._story.present if _walks_away(each)]
        for health, _ in HEALTH if self._story.harmed and self._prose.genre == "fight" else ():
            if people := [each["name"] for each in walking if each["health"] == health]:
                states[self._prose.say(f"after.{health}", count=len(people))] = people
        return states

    def _scarred(self) -> list[str]:
        """`Name (injury)` for each fighter who got a lasting injury in this fight."""
        conditions = self._rules.conditions() if self._rules else ()
        hurts = {each.id: plain_text(each.label) for each in conditions if each.severity != "none"}
        scarred = []
        for who, fighter in self._story.people.items():
            before = self._story.opening["fighters"].get(who, {}).get("conditions", ())
            new = [hurts[each] for each in fighter["conditions"] if each in hurts and each not in before]
            if new and (fighter["hero"] or fighter["status"] != "out"):
                marks = ", ".join(self._words.about(each, fighter).lower() for each in new)
                scarred.append(f"{name(fighter['name'])} ({marks})")
        return scarred

    def _luck(self) -> Iterator[str]:
        story = self._story
        ranked = sorted((story.tally.of[who].surprise, each["name"]) for who, each in story.people.items())
        lucky = [name(who) for surprise, who in ranked[-1:] if surprise >= _REMARKABLE_LUCK]
        unlucky = [name(who) for surprise, who in ranked[:1] if surprise <= -_REMARKABLE_LUCK]
        if lucky or unlucky:
            key = "both" if lucky and unlucky else "good" if lucky else "bad"
            yield self._prose.say(f"luck.{key}", lucky=lucky, unlucky=unlucky)


def _walks_away(fighter: Json) -> bool:
    return bool(fighter["status"] == "active" or (fighter["hero"] and fighter["status"] != "out"))
