"""What a player says with an answer or a stunt. It is people's text, and no rule reads it."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from estoc.engine.events import Event
from estoc.engine.lineup import AnyState
from estoc.engine.made_up import improvised_text
from estoc.engine.steps import Told
from estoc.engine.text import Who

MAX_WORDS = 200
_QUOTES = (("«", "»"), ("“", "”"), ('"', '"'))
_REORDERING = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


def tidy(typed: str) -> str:
    """One line, without the quotation marks that a card adds itself, nor what would garble its neighbours."""
    kept = (each for each in " ".join(typed.split()) if unicodedata.category(each) not in ("Cc", "Cs", "Co"))
    words = "".join(each for each in kept if unicodedata.bidirectional(each) not in _REORDERING).strip()
    for opening, closing in _QUOTES:
        if words[1:] and words[0] == opening and words.find(closing, 1) == len(words) - 1:
            return words[1:-1].strip()
    return words


Words = Annotated[str, StringConstraints(max_length=MAX_WORDS), AfterValidator(tidy)]


def tell_words(told: list[Told], since: int, words: Mapping[str, str], at: AnyState) -> None:
    """Put each one's words just before what he does, among the events from `since` on.

    `at` is the state in which the answers were unsealed. Words that lead to nothing yet come first.
    """
    places = {who: _first_part(told, since, who, at.round) for who in words}
    # The last are inserted first, so that the earlier places still hold.
    for who in sorted(words, key=places.__getitem__)[::-1]:
        place = places[who]
        said = Event("note", improvised_text("event.words", fighter=Who(who), words=words[who]), actor=who)
        if place < len(told) and said.is_public(at):
            # The choices are revealed before anything else.
            following, then = told[place]
            said, told[place] = (
                said._replace(reveal=following.reveal),
                (following._replace(reveal=None), then),
            )
        told.insert(place, (said, at))


def _first_part(told: list[Told], since: int, who: str, round_number: int) -> int:
    """The first event in which he acts, or else the first exchange that he faces."""
    events = [(index, event) for index, (event, at) in enumerate(told) if at.round == round_number]
    later = [(index, event) for index, event in events if index >= since]
    acts = [index for index, event in later if event.actor == who and event.kind in ("exchange", "action")]
    faces = [index for index, event in later if event.target == who and event.kind == "exchange"]
    return (acts or faces or [since])[0]
