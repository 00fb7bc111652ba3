"""Names that are common nouns: `Garde` is « un garde », and `Garde 2` is « le deuxième garde »."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import takewhile
from typing import NamedTuple

_WORDS = re.compile(r"[^\W\d_]+(?:[ ’'-][^\W\d_]+)*")
_PREPOSITION = re.compile(r"(de|du|des|à|au|aux|en|of|in|with)$|d[’']")
_INDEFINITE = {"fr": ("un", "une"), "en": ("a", "an")}


class Lexicon(NamedTuple):
    """The lists of `names.yaml`, in one language."""

    catalogue: Mapping[str, str]
    language: str

    def words(self, part: str) -> list[str]:
        return _split(self.catalogue.get(f"names.{part}", ""))

    def number(self, count: int) -> str:
        return str(dict(enumerate(self.words("numbers"), 2)).get(count, count))


class Trade(NamedTuple):
    lexicon: Lexicon
    noun: tuple[str, ...]
    """The noun and its adjectives: the words that change in the plural."""
    complement: tuple[str, ...]
    """From the first preposition on, as in « du Cardinal »."""
    feminine: bool

    def one(self, *, known: bool, rank: int | None = None) -> str:
        """With its article, which is definite too if it holds a proper name: « le capitaine de Vaudrec »."""
        told, ordinals = self._with(self.noun), self.lexicon.words("ordinals")
        if rank is None:
            known = known or not told.islower()
        elif 1 <= rank <= len(ordinals):
            ordinal = ordinals[rank - 1]
            told = f"{'première' if ordinal == 'premier' and self.feminine else ordinal} {told}"
        else:
            told, known = f"{told} {rank}", True
        if self.lexicon.language == "en":
            return f"{'the' if known else 'an' if told[0] in 'aeiou' else 'a'} {told}"
        return f"{(('un', 'une'), ('le', 'la'))[known][self.feminine]} {told}"

    def several(self, count: int, *, known: bool) -> str:
        if self.lexicon.language == "en":
            article, noun = "the ", (*self.noun[:-1], english_plural(self.noun[-1]))
        else:
            article, noun = "les ", tuple(map(_french_plural, self.noun))
        return f"{article if known else ''}{self.lexicon.number(count)} {self._with(noun)}"

    def _with(self, noun: tuple[str, ...]) -> str:
        return " ".join(noun + self.complement)


def trade_of(name: str, lexicon: Lexicon) -> Trade | None:
    """The name as a trade, or None if it is a proper name, even with a title: « Capitaine Fracasse ».

    Whatever follows an indefinite article is one: « Une ombre casquée ».
    """
    if not _WORDS.fullmatch(name):
        return None
    first, *others = name.split()
    article = first.lower() if others and first.lower() in _INDEFINITE[lexicon.language] else None
    first, *others = others if article else (first.lower(), *others)
    noun = (first, *takewhile(lambda word: not _PREPOSITION.match(word), others))
    head = noun[-1 if lexicon.language == "en" else 0]
    feminine = article == "une" if article else head in lexicon.words("feminine_nouns")
    if lexicon.language == "en":
        is_plain = set(noun[:-1]) <= set(lexicon.words("qualifiers"))
    else:
        is_plain = all(word.islower() for word in noun)
    if article or (is_plain and (feminine or head in lexicon.words("nouns"))):
        return Trade(lexicon, noun, tuple(others[len(noun) - 1 :]), feminine)
    return None


def english_plural(word: str) -> str:
    if word.endswith("man"):
        return f"{word[:-3]}men"
    return (
        f"{word}es" if word.endswith(("s", "x", "ch", "sh")) else re.sub(r"(?<![aeou])y$", "ie", word) + "s"
    )


def _french_plural(word: str) -> str:
    if word.endswith(("s", "x", "z")) or word in ("tire-laine", "trop", "très", "bien", "mal", "peu"):
        return word
    return f"{word[:-2]}aux" if word.endswith("al") else f"{word}x" if word.endswith("eau") else f"{word}s"


@cache
def _split(words: str) -> list[str]:
    return words.split()
