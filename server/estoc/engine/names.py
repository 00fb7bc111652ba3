"""When two spellings are one name."""

import re
import unicodedata

_VARIANTS = str.maketrans({"œ": "oe", "æ": "ae", **dict.fromkeys("’‘ʼ´`", "'"), **dict.fromkeys("‐‑–—", "-")})
_LATIN_ACCENTS = re.compile("(?<=[a-z\\u00df-\\u024f])[\\u0300-\\u036f]+")
"""In other scripts a mark makes another letter: キ and ギ, и and й."""


def name_key(name: str) -> str:
    """The same for two spellings of a name that differ in case, Latin accents, spacing or apostrophes."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_VARIANTS))
    if not letters.isascii():
        letters = unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", letters))
    return " ".join(letters.split())


def as_id(words: str) -> str:
    """`Armes d’hast` is `armes_d_hast`."""
    return re.sub(r"[\W_]+", "_", name_key(words)).strip("_")
