"""Fits people's names into sentences: `de Aude` is « d’Aude », and `à Le Vicomte` is « au Vicomte ».

A name goes into a template `marked`, between private-use characters. `fit` then finds those marks, and
adjusts each name's article and the word before it. The module's `client/names.js` does the same, and
`tests/text/names.json` holds both to the same cases.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from estoc.engine.names import name_key
from estoc.text.trades import Lexicon, trade_of

_OPEN, _CLOSE, _LIST, _END = "\ue000", "\ue001", "\ue002", "\ue003"
_MARKS = re.compile("[\ue000-\ue003]")
_LIST_AFTER = re.compile(rf"(?<![\w’'])(de|à) {_LIST}(.*?){_END}", re.DOTALL)
_NAME = re.compile(rf"(?:(?<![\w’'])(de|à|que) )?{_OPEN}(.*?){_CLOSE}", re.IGNORECASE | re.DOTALL)
_SENTENCE_ENDS = re.compile(r"(^|[.!?…] )$")
_NAMELESS = re.compile(r"\? (\d*).*")
"""How players know a veiled fighter who has no alias."""
_NUMBERED = re.compile(r"(.+) (\d{1,4})")
# Words before which « de » or « le » elides. An h does so only if it is listed here, since a missed elision
# (« de Henri ») is still correct French.
_ELIDES = re.compile(
    r"(?!onz)[aeiou]|y[^aeiou]|h(omm|ote|onn|onor|orace|orten|uis|ug(?!uen)|umb|ubert|abit|ect|el[eo]|enri|erc"
    r"|eret|erit|erm|eroi|erv|idal|ilair|ip|y)"
)
_ARTICLES = {"fr": {"un", "une", "des", "le", "la", "les"}, "en": {"a", "an", "the"}}
_CONTRACTED = {("de", "le"): "du", ("de", "les"): "des", ("à", "le"): "au", ("à", "les"): "aux"}


def marked(name: str) -> str:
    return _OPEN + _MARKS.sub("", name) + _CLOSE


def marked_list(names: str) -> str:
    """Marked names, before each of which French repeats the preposition: « à Aude et au Vicomte »."""
    return _LIST + names + _END


def stem_and_rank(name: str, lexicon: Lexicon) -> tuple[str, int | None]:
    """`Garde 2` is the second `Garde`. Of those with no name at all, the first is just a stranger."""
    if nameless := _NAMELESS.fullmatch(name):
        rank = int(nameless[1][:4] or 1)
        return lexicon.catalogue.get("names.stranger", name), rank if rank > 1 else None
    numbered = _NUMBERED.fullmatch(name)
    return (numbered[1], int(numbered[2])) if numbered else (name, None)


def as_label(name: str, lexicon: Lexicon) -> str:
    """As the GM typed it, for a card or a table. One who has no name is « Une deuxième silhouette »."""
    return _capitalised(in_prose(name, lexicon, known=False)) if _NAMELESS.fullmatch(name) else name


def in_prose(name: str, lexicon: Lexicon, *, known: bool = True, feminine: bool = False) -> str:
    """A common noun with its article, which is definite once he is `known`. Any other name as it is."""
    stem, rank = stem_and_rank(name, lexicon)
    if (trade := trade_of(stem, lexicon)) is None:
        # « La Chose » is no surname, as « La Fargue » is.
        is_noun = name.startswith("La ") and name[3:].lower() in lexicon.words("feminine_nouns")
        return f"la {name[3:]}" if is_noun else name
    feminine = trade.feminine or (feminine and not stem.lower().startswith("un "))
    article, _, rest = trade._replace(feminine=feminine).one(known=known, rank=rank).partition(" ")
    return f"l’{rest}" if article in ("le", "la") and _elides(rest) else f"{article} {rest}"


def gender_of(person: Mapping[str, Any], lexicon: Lexicon) -> str | None:
    """That with which words agree: a feminine noun's, else the one that he was given, else his name's."""
    stem, _ = stem_and_rank(person["name"], lexicon)
    article, word = "", stem.lower()
    if found := re.match(r"(une?|l[ea]) +|l[’']", word):
        article, word = found[1] or "", word[found.end() :]
    word = word.partition(" ")[0]
    if article == "une" or (word in lexicon.words("feminine_nouns") and article not in ("un", "le")):
        return "feminine"
    if article == "un":
        return "masculine"
    if given := person.get("gender"):
        return str(given)
    # « La Fargue » is a surname.
    if word in lexicon.words("women") or (article == "la" and stem.split()[1].islower()):
        return "feminine"
    is_man = article == "le" or word in lexicon.words("men") or word in lexicon.words("nouns")
    return "masculine" if is_man else None


def fit(sentence: str, language: str, called: Callable[[str], str] | None = None) -> str:
    """Replace the marked names with their final forms. `called` may first give each another.

    Without it, a name of one word keeps its case even to open a sentence: it may be an id that people type.
    """
    if _OPEN not in sentence:
        return sentence
    sentence = _LIST_AFTER.sub(lambda found: found[2].replace(_OPEN, f"{found[1]} {_OPEN}"), sentence)
    sentence = sentence.replace(_LIST, "").replace(_END, "")

    def fitted(found: re.Match[str]) -> str:
        before, told = found[1], called(found[2]) if called else found[2]
        if before is None and _SENTENCE_ENDS.search(sentence[: found.start()]):
            return _capitalised(told) if called or re.search("[ ’']", told) else told
        told = _in_mid_sentence(told, language)
        if before is None:
            return told
        return _after(before, told) if language == "fr" else f"{before} {told}"

    return _NAME.sub(fitted, sentence)


def _in_mid_sentence(told: str, language: str) -> str:
    article, _, rest = told.partition(" ")
    is_surname = article == "La" and rest[:1].isupper()
    has_article = article.lower() in _ARTICLES[language] and rest and not is_surname
    if has_article or (language == "fr" and told.startswith(("L’", "L'"))):
        return told[0].lower() + told[1:]
    return told


def _after(word: str, told: str) -> str:
    article, _, rest = told.partition(" ")
    if rest and (contracted := _CONTRACTED.get((word.lower(), article))):
        return f"{contracted.capitalize() if word[0].isupper() else contracted} {rest}"
    if rest and (word.lower(), article) == ("de", "des"):
        return f"{word[0]}’{rest}" if _elides(rest) else f"{word} {rest}"
    return f"{word[:-1]}’{told}" if word.lower() != "à" and _elides(told) else f"{word} {told}"


def _elides(word: str) -> bool:
    return bool(_ELIDES.match(name_key(word)))


def _capitalised(told: str) -> str:
    return told[:1].upper() + told[1:]
