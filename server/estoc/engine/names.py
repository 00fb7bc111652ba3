"""When two spellings are one name."""

import unicodedata

_VARIANTS = str.maketrans({"œ": "oe", "æ": "ae", **dict.fromkeys("’‘ʼ´`", "'"), **dict.fromkeys("‐‑–—", "-")})


def name_key(name: str) -> str:
    """The same for two spellings of a name that differ in case, accents, spacing or apostrophes."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_VARIANTS))
    if not letters.isascii():
        letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(letters.split())
