"""The middle of a recap: a sentence for each notable moment, worded to follow on from the one before."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from estoc.chronicle.moments import Blow, Turn, retold
from estoc.chronicle.prose import Prose, name
from estoc.chronicle.story import Story

_A_LONG_WHILE = 3
"""In rounds."""


class Narration:
    def __init__(self, story: Story, prose: Prose) -> None:
        self._story = story
        self._prose = prose
        self._last: Blow | None = None
        """The blow in the previous sentence, or None if that was about something else."""
        self._last_side: str | None = None
        self._fallen: set[str] = set()
        """Those told as out. Where blows are resolved at once, one of them may still land his."""
        self._round: int | None = None
        """The round of the previous sentence."""

    def sentences(self) -> Iterator[str]:
        story = self._story
        moments = story.moments()
        told = [
            each
            for each, after in zip(moments, [*moments[1:], None], strict=False)
            if self._adds(each, after)
        ]
        for _, alike in groupby(told, key=_sentence_of):
            first, *others = alike
            if isinstance(first, Blow):
                yield self._blow(first)
            else:
                yield from self._turn(first, [each for each in others if isinstance(each, Turn)])
            self._round = first.round
        if not story.harmed and story.rounds and story.scene["outcome"]:
            yield self._prose.say("no_blow")

    def _adds(self, moment: Blow | Turn, after: Blow | Turn | None) -> bool:
        """Whether a moment deserves a sentence.

        Of consecutive blows between the same fighters only the last does, unless an earlier one is the
        fight's first or changed the lead.
        """
        following = after.blow if isinstance(after, Turn) and after.kind == "out" else after
        if not (isinstance(moment, Blow) and isinstance(following, Blow)):
            return True
        marks = _same(moment, self._story.first) or _same(moment, self._story.reversal)
        return marks or _pair(moment) != _pair(following)

    def _blow(self, blow: Blow) -> str:
        is_heaviest = _same(blow, self._story.heaviest) and not _same(blow, self._story.first)
        weight = blow.health or ("heavy" if is_heaviest else "light")
        deed = "both" if blow.answered else f"blow.{weight}"
        return self._framed(blow, self._prose.say(deed, to=name(blow.to.name)), self._how(blow))

    def _turn(self, turn: Turn, alike: list[Turn]) -> Iterator[str]:
        say, people = self._prose.say, [each.who.name for each in (turn, *alike) if each.who]
        ids = {each.who.id for each in (turn, *alike) if each.who}
        if turn.kind == "out":
            self._fallen |= ids
        elif turn.kind == "active":
            self._fallen -= ids
        who, blow = self._prose.names(people) if people else "", turn.blow
        if blow and turn.kind == "out" and self._is_plain(turn):
            yield self._framed(blow, say("felled", who=who), "" if alike else self._how(blow), fells=True)
            return
        if turn.kind == "unmasked":
            yield say("unmasked", alias=name(turn.alias), who=who)
        elif turn.text:
            cause = []
            if blow and turn.kind == "out":
                deed = say("blow.last", to=name(blow.to.name))
                cause = [self._framed(blow, deed, self._how(blow), fells=True)]
            # The blow and the fall are given as one, so that no paragraph ends between them.
            yield " ".join(
                [*cause, self._prose.quote(retold(turn.text) or turn.text, who=who, count=len(people))]
            )
        elif blow and turn.kind in ("fled", "surrendered"):
            yield say(f"{turn.kind}_from", by=name(blow.by.name), who=who, count=len(people))
        else:
            yield say(turn.kind, who=who, count=len(people))
        self._last = None

    def _is_plain(self, turn: Turn) -> bool:
        """Whether the game has no words for a fall, or none that say more than the engine's."""
        quote, text = self._prose.quote, turn.text
        return text is None or quote(text) == quote(text | {"key": "core.event.out"})

    def _framed(self, blow: Blow, deed: str, how: str, *, fells: bool = False) -> str:
        frame = self._frame(blow, fells=fells)
        goes_on = self._last is not None and self._last.by.id == blow.by.id
        by = self._prose.pronoun(blow.by.name) if goes_on else name(blow.by.name)
        self._last, self._last_side = blow, self._side(blow)
        return self._prose.say(f"frame.{frame}", by=by, deed=deed + how)

    def _frame(self, blow: Blow, *, fells: bool) -> str:
        """The key of the template that links this blow to the previous one: "again", "reply" and so on."""
        story, last = self._story, self._last
        since = blow.round - (self._round or 0)
        if blow.by.id in self._fallen:
            return "falling"
        if blow.rushed:
            return "rush"
        if self._round is None:
            return "first" if blow.round == 1 else "first_late"
        if last and last.seq == blow.seq and last.by.id != blow.by.id:
            return "at_once"
        if _same(blow, story.reversal) and self._side(blow) != self._last_side and not blow.answered:
            return "reversal"
        if since >= _A_LONG_WHILE:
            return "later"
        if last and last.by.id == blow.by.id:
            return "next" if not since else "again" if last.to.id == blow.to.id else "then"
        if last and (last.by.id, last.to.id) == (blow.to.id, blow.by.id) and not last.answered:
            return "reply"
        if _same(blow, story.heaviest) and not (fells or blow.answered or _same(blow, story.first)):
            return "heaviest"
        return "then" if since else "meanwhile" if last else "plain"

    def _side(self, blow: Blow) -> str:
        return str(self._story.people[blow.by.id]["side"])

    def _how(self, blow: Blow) -> str:
        """The action in words, or its name in brackets. Nothing if it is the one most used in this fight."""
        if blow.action is None or blow.answered:
            return ""
        usual, times = max(self._story.actions.items(), key=itemgetter(1), default=(None, 0))
        is_usual = blow.action["key"] == usual and (times > 1 or len(self._story.actions) == 1)
        if is_usual:
            return ""
        phrase = retold(blow.action)
        return f" {self._prose.quote(phrase)}" if phrase else f" ({self._prose.quote(blow.action)})"


def _same(blow: Blow, other: Blow | None) -> bool:
    return other is not None and (blow.seq, blow.by) == (other.seq, other.by)


def _pair(blow: Blow) -> object:
    return {blow.by.id, blow.to.id} if blow.answered else (blow.by.id, blow.to.id)


def _sentence_of(moment: Blow | Turn) -> object:
    """A key for grouping: moments that follow on with the same key share a sentence, as when three flee.

    A sentence never spans two rounds.
    """
    if (
        isinstance(moment, Blow)
        or moment.kind in ("unmasked", "words")
        or (moment.text and not retold(moment.text))
    ):
        return moment
    if moment.text and moment.blow and moment.kind == "out":
        return moment
    cause = moment.text["key"] if moment.text else moment.blow and moment.blow.by.id
    return moment.kind, moment.round, cause, moment.target
