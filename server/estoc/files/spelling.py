"""The many ways in which people spell one word."""

import re
import unicodedata
from collections.abc import Iterable

from estoc import rulesets
from estoc.engine import Text
from estoc.text import LANGUAGES

_VARIANTS = str.maketrans({"œ": "oe", "æ": "ae", **dict.fromkeys("’‘ʼ´`", "'"), **dict.fromkeys("‐‑–—", "-")})


def name_key(name: str) -> str:
    """The same for two spellings of a name that differ in case, accents, spacing or apostrophes."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_VARIANTS))
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


def as_id(words: str) -> str:
    """`Armes d’hast` is `armes_d_hast`."""
    return re.sub(r"[\W_]+", "_", name_key(words)).strip("_")


def spellings(labels: Iterable[tuple[str, Text | None]]) -> dict[str, str]:
    """Ids by the `as_id` of each, and of its label in each language. A label that two share names neither."""
    labels = list(labels)
    claims: dict[str, set[str]] = {}
    for key, label in labels:
        for language in LANGUAGES if label else ():
            assert label is not None
            claims.setdefault(as_id(rulesets.say(label, language)), set()).add(key)
    by_label = {word: keys.pop() for word, keys in claims.items() if word and len(keys) == 1}
    return by_label | {as_id(key): key for key, _ in labels}
