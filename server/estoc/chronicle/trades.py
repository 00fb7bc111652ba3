"""Names that are common nouns: `Garde` is « un garde », and `Garde 2` is « le deuxième garde »."""

import re
from functools import cache
from importlib.resources import files
from itertools import takewhile
from typing import NamedTuple

from estoc.text import Language, read_resource

_WORDS = re.compile(r"[^\W\d_]+(?:[ ’'-][^\W\d_]+)*")
_PREPOSITION = re.compile(r"(de|du|des|à|au|aux|en|of)$|d[’']")


class Trade(NamedTuple):
    language: Language
    noun: tuple[str, ...]
    """The noun and its adjectives: the words that change in the plural."""
    complement: tuple[str, ...]
    """From the first preposition on, as in « du Cardinal »."""
    feminine: bool

    def one(self) -> str:
        """With its article: definite if it holds a proper name (« le capitaine de Vaudrec »), else not."""
        told = self._with(self.noun)
        unique = not told.islower()
        if self.language == "en":
            return f"{'the' if unique else 'an' if told[0] in 'aeiou' else 'a'} {told}"
        return f"{(('un', 'une'), ('le', 'la'))[unique][self.feminine]} {told}"

    def nth(self, number: int) -> str:
        ordinals, told = _lexicon(self.language, "ordinals"), self._with(self.noun)
        article = "the" if self.language == "en" else "la" if self.feminine else "le"
        if not 1 <= number <= len(ordinals):
            return f"{article} {told} {number}"
        ordinal = "première" if number == 1 and self.feminine else ordinals[number - 1]
        return f"{article} {ordinal} {told}"

    def several(self, count: int, *, known: bool) -> str:
        numbers = dict(enumerate(_lexicon(self.language, "numbers"), 2))
        if self.language == "en":
            article, noun = "the ", (*self.noun[:-1], _english_plural(self.noun[-1]))
        else:
            article, noun = "les ", tuple(map(_french_plural, self.noun))
        return f"{article if known else ''}{numbers.get(count, count)} {self._with(noun)}"

    def _with(self, noun: tuple[str, ...]) -> str:
        return " ".join(noun + self.complement)


def trade_of(name: str, language: Language) -> Trade | None:
    """The name as a trade, or None if it is a proper name, even with a title: « Capitaine Fracasse »."""
    if not _WORDS.fullmatch(name):
        return None
    first, *others = name.split()
    noun = (first.lower(), *takewhile(lambda word: not _PREPOSITION.match(word), others))
    trade = Trade(language, noun, tuple(others[len(noun) - 1 :]), feminine=False)
    if language == "en":
        known = noun[-1] in _lexicon("en", "nouns") and set(noun[:-1]) <= set(_lexicon("en", "qualifiers"))
        return trade if known else None
    if not all(word.islower() for word in noun):
        return None
    if noun[0] in _lexicon("fr", "feminine"):
        return trade._replace(feminine=True)
    return trade if noun[0] in _lexicon("fr", "masculine") else None


def _french_plural(word: str) -> str:
    if word.endswith(("s", "x", "z")) or word == "tire-laine":
        return word
    return f"{word[:-2]}aux" if word.endswith("al") else f"{word}x" if word.endswith("eau") else f"{word}s"


def _english_plural(word: str) -> str:
    return f"{word[:-3]}men" if word.endswith("man") else re.sub(r"(?<![aeou])y$", "ie", word) + "s"


@cache
def _lexicon(language: Language, part: str) -> list[str]:
    return str(read_resource(files(__package__) / "trades.yaml")[language][part]).split()
