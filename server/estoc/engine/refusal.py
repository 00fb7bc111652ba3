"""The one error that bad input raises."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from estoc.engine.text import Text, core

KeyPath = tuple[str | int, ...]
"""The keys and indexes that lead to a value in some input."""


class Refusal(Exception):
    """Input that was not taken: a code for programs, a text for people, and where in the input."""

    def __init__(self, code: str, text: Text, place: KeyPath = ()) -> None:
        super().__init__(code, text, place)
        self.code = code
        self.text = text
        self.place = place


class DataError(ValueError):
    """What a validator of a game's data raises, to be read in the GM's language. `place` is below its own."""

    def __init__(self, text: Text, *place: str | int) -> None:
        super().__init__(text.key)
        self.text = text
        self.place = place

    @classmethod
    def missing(cls, key: str, *place: str | int) -> "DataError":
        """For an entry that the rules cannot do without."""
        return cls(core("error.required", field=key), *place)


@contextmanager
def within(*path: str | int) -> Iterator[None]:
    """Prefix the place of any refusal raised in the block."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.text, path + refusal.place) from None


def unknown(found: object, known: Iterable[str]) -> Text:
    """Say that `found` is none of `known`, and suggest the nearest."""
    word, words = str(found)[:80], list(known)
    if nearest := get_close_matches(word.casefold(), words, n=1):
        return core("error.unknown_nearest", found=word, nearest=nearest[0])
    if not words:
        return core("error.unknown_none", found=word)
    return core("error.unknown", found=word, known=", ".join(words[:40]))
