"""Fits people's names into sentences: `de Aude` is « d’Aude », and `à Le Vicomte` is « au Vicomte ».

`name` wraps each name in private-use characters before it goes into a template. `Prose.finish` then finds
those marks, and adjusts each name's article and the word before it. No template depends on anybody's gender,
which Estoc does not know.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from estoc import rulesets
from estoc.chronicle.trades import trade_of
from estoc.chronicle.wording import Wording
from estoc.engine.names import name_key

_MARKS = _OPEN, _CLOSE, _LIST, _END = "\ue000", "\ue001", "\ue002", "\ue003"
_LIST_AFTER = re.compile(rf"(?<![\w’'])(de|à) {_LIST}(.*?){_END}", re.DOTALL)
_NAME = re.compile(rf"(?:(?<![\w’'])(de|à|que) )?{_OPEN}(.*?){_CLOSE}", re.IGNORECASE | re.DOTALL)
_SENTENCE_ENDS = re.compile(r"(^|[.!?…] )$")
_NAMELESS = re.compile(r"\?( \d+)?")
"""How players know a veiled fighter who has no alias."""
_NUMBERED = re.compile(r"(.+) (\d+)")
# Words before which « de » or « le » elides. An h does so only if it is listed here, since a missed elision
# (« de Henri ») is still correct French.
_ELIDES = re.compile(
    r"[aeiou]|y[^aeiou]|h(omm|ote|onn|onor|orace|orten|uis|ug|umb|ubert|abit|ect|el[eo]|enri|erc|eret"
    r"|erit|erm|eroi|erv|idal|ilair|ip|y)"
)
_DEFINITE = {"fr": {"Un": "Le", "Une": "La", "Des": "Les"}, "en": {"A": "The", "An": "The"}}
_ARTICLES = {"fr": {"Un", "Une", "Des", "Le", "La", "Les"}, "en": {"A", "An", "The"}}
_CONTRACTED = {("de", "le"): "du", ("de", "les"): "des", ("à", "le"): "au", ("à", "les"): "aux"}
_CROWD = 3
_WITH_A_PARTICLE = re.compile(r"([\w-]{3,}) (?:(?:de|du|des|le|la|the|of) |[dl][’']).+")
_TITLES = frozenset(
    """monsieur madame mademoiselle mme mlle dame sire sieur seigneur maitre roi reine prince princesse duc
    duchesse marquis marquise comte comtesse vicomte vicomtesse baron baronne chevalier capitaine lieutenant
    sergent garde abbe cardinal frere soeur pere mere homme femme equipage mousquetaire
    lord lady king queen duke earl count captain knight crew man woman""".split()  # noqa: SIM905
)


def name(text: str) -> str:
    return _OPEN + "".join(each for each in text if each not in _MARKS) + _CLOSE


def short_names(heroes: Sequence[str], everybody: Sequence[str]) -> dict[str, str]:
    """Short names for later mentions: « Aude » for « Aude de Brissac », unless it is a title or shared."""
    firsts = Counter(each.split()[0] for each in everybody)
    found = filter(None, map(_WITH_A_PARTICLE.fullmatch, heroes))
    return {each[0]: each[1] for each in found if firsts[each[1]] == 1 and name_key(each[1]) not in _TITLES}


class Prose:
    """Writes one recap, and remembers who was mentioned: « un homme masqué » becomes « l’homme masqué »."""

    def __init__(
        self,
        wording: Wording,
        genre: str = "fight",
        heroes: Sequence[str] = (),
        everybody: Sequence[str] = (),
    ) -> None:
        self.genre = genre
        self._wording = wording
        self._heroes = heroes
        self._short = short_names(heroes, everybody)
        self._met: set[str] = set()
        self._bands: set[frozenset[str]] = set()
        self._uses: Counter[str] = Counter()

    def say(self, key: str, **params: Any) -> str:
        """Fill a template, preferring this genre's version. Its variants (`.2`, `.3`) are used in turn."""
        catalogue = rulesets.catalogue(self._wording.language)
        stems = f"chronicle.recap.{self.genre}.{key}", f"chronicle.recap.{key}", f"core.{key}"
        stem = next(each for each in stems if each in catalogue)
        variants = [each for each in (stem, f"{stem}.2", f"{stem}.3") if each in catalogue]
        turn = self._uses[stem] % len(variants)
        self._uses[stem] += 1
        return self._wording.say({"key": variants[turn], "params": params})

    def names(self, names: Sequence[str]) -> str:
        """`A, B and four guards`."""
        namesakes: dict[str, list[str]] = {}
        for each in names:
            namesakes.setdefault(found[1] if (found := _NUMBERED.fullmatch(each)) else each, []).append(each)
        told = [each for stem, band in namesakes.items() for each in self._together(stem, band)]
        return f"{_LIST}{self.series(told)}{_END}"

    def series(self, items: Sequence[str]) -> str:
        return self._wording("and", first=list(items[:-1]), last=items[-1]) if items[1:] else items[0]

    def quote(self, text: Any, **more: Any) -> str:
        """One of a game's own texts, with its names marked, and any more parameters that it lacks."""
        marked = _marked(text)
        return self._wording.say(marked | {"params": more | marked["params"]})

    def finish(self, marked: str) -> str:
        """Replace the marked names with their final forms. Call it on the sentences in reading order."""
        # French repeats the preposition: « à Aude et au Vicomte ».
        sentence = _LIST_AFTER.sub(lambda found: found[2].replace(_OPEN, f"{found[1]} {_OPEN}"), marked)
        sentence = sentence.replace(_LIST, "").replace(_END, "")

        def fit(found: re.Match[str]) -> str:
            before, told = found[1], self._as_known(found[2])
            if before is None and _SENTENCE_ENDS.search(sentence[: found.start()]):
                return told[:1].upper() + told[1:]
            told = self._in_mid_sentence(told)
            if before is None:
                return told
            return _after(before, told) if self._wording.language == "fr" else f"{before} {told}"

        return _NAME.sub(fit, sentence)

    def _together(self, stem: str, band: Sequence[str]) -> list[str]:
        if band[1:] and (trade := trade_of(stem, self._wording.language)):
            known = frozenset(band) in self._bands
            self._bands.add(frozenset(band))
            return [name(trade.several(len(band), known=known))]
        if len(band) >= _CROWD or len(set(band)) < len(band):
            return [f"{name(stem)} (×{len(band)})"]
        return [name(each) for each in band]

    def _with_an_article(self, told: str) -> str:
        numbered = _NUMBERED.fullmatch(told)
        trade = trade_of(numbered[1] if numbered else told, self._wording.language)
        if trade is None or told in self._heroes:
            return told
        article, _, rest = (trade.nth(int(numbered[2])) if numbered else trade.one()).partition(" ")
        return f"l’{rest}" if article in ("le", "la") and _elides(rest) else f"{article} {rest}"

    def _as_known(self, told: str) -> str:
        if nameless := _NAMELESS.fullmatch(told):
            told = self.say("stranger") + (nameless[1] or "")
        told = self._with_an_article(told)
        article, _, rest = told.partition(" ")
        definite = _DEFINITE[self._wording.language].get(article.capitalize())
        met = told in self._met or _NUMBERED.fullmatch(told)
        self._met.add(told)
        if not (met and definite and rest):
            return self._short.get(told, told) if met else told
        return f"L’{rest}" if definite in ("Le", "La") and _elides(rest) else f"{definite} {rest}"

    def _in_mid_sentence(self, told: str) -> str:
        article, _, rest = told.partition(" ")
        language = self._wording.language
        is_surname = article == "La" and rest[:1].isupper()
        has_article = article in _ARTICLES[language] and rest and not is_surname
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


def _marked(value: Any) -> Any:
    if isinstance(value, list):
        return [_marked(each) for each in value]
    if not isinstance(value, dict):
        return value
    if "fighter" in value:
        return name(value["name"])
    return value | {"params": {key: _marked(each) for key, each in value.get("params", {}).items()}}
