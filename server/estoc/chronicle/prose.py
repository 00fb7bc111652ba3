"""A recap's sentences: their variants, and what each fighter is called as the story goes on."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from estoc import rulesets
from estoc.chronicle.wording import Wording
from estoc.text import Filler, names
from estoc.text.short_names import short_names
from estoc.text.trades import Lexicon, english_plural, trade_of

name = names.marked
_CROWD = 3


class Prose:
    """Writes one recap, and remembers who was mentioned: « un homme masqué » becomes « l’homme masqué »."""

    def __init__(
        self,
        wording: Wording,
        genre: str = "fight",
        heroes: Sequence[str] = (),
        everybody: Sequence[str] = (),
        genders: Mapping[str, str | None] | None = None,
    ) -> None:
        """`genders` are by name."""
        self.genre = genre
        self._wording = wording
        self._filler = Filler(rulesets.catalogue(wording.language), wording.language)
        self._lexicon = Lexicon(self._filler.catalogue, wording.language)
        self._heroes = heroes
        self._genders = genders or {}
        self._short = short_names(heroes, everybody)
        self._has_strangers = sum(each.startswith("? ") for each in everybody) > 1
        self._met: set[str] = set()
        self._bands: set[frozenset[str]] = set()
        self._uses: Counter[str] = Counter()

    def say(self, key: str, **params: Any) -> str:
        """Fill a template, preferring this genre's version. Its variants (`.2`, `.3`) are used in turn."""
        catalogue = self._filler.catalogue
        stems = f"chronicle.recap.{self.genre}.{key}", f"chronicle.recap.{key}", f"core.{key}"
        stem = next(each for each in stems if each in catalogue)
        return self._filler.fill({"key": self._variant(stem), "params": params})

    def pronoun(self, who: str) -> str:
        """« il » or « elle », or else his name. English takes no gender from a name, and troops have none."""
        gender = self._genders.get(who)
        if self._wording.language == "fr":
            gender = names.gender_of({"name": who, "gender": gender}, self._lexicon)
        return name(self.say(f"pronoun.{gender}") if gender and self.genre != "battle" else who)

    def names(self, people: Sequence[str]) -> str:
        """`A, B and four guards`."""
        namesakes: dict[str, list[str]] = {}
        for each in people:
            namesakes.setdefault(names.stem_and_rank(each, self._lexicon)[0], []).append(each)
        told = [each for stem, band in namesakes.items() for each in self._together(stem, band)]
        return names.marked_list(self.series(told))

    def series(self, items: Sequence[str]) -> str:
        params = {"first": list(items[:-1]), "last": items[-1]}
        return self._filler.fill({"key": "names.and", "params": params}) if items[1:] else items[0]

    def quote(self, text: Any, **more: Any) -> str:
        """One of a game's own texts, with its names marked, and any more parameters that it lacks."""
        key = self._variant(text["key"]) if text["key"].endswith(".recap") else text["key"]
        return self._filler.fill({"key": key, "params": more | text.get("params", {})})

    def finish(self, marked: str) -> str:
        """Replace the marked names with their final forms. Call it on the sentences in reading order."""
        return names.fit(marked, self._wording.language, self._as_known)

    def _variant(self, stem: str) -> str:
        variants = [stem, *filter(self._filler.catalogue.__contains__, (f"{stem}.2", f"{stem}.3"))]
        self._uses[stem] += 1
        return variants[(self._uses[stem] - 1) % len(variants)]

    def _together(self, stem: str, band: Sequence[str]) -> list[str]:
        trade = trade_of(stem, self._lexicon)
        if len(band) < (2 if trade or len(set(band)) < len(band) else _CROWD):
            return [name(each) for each in band]
        known = frozenset(band) in self._bands
        self._bands.add(frozenset(band))
        if trade:
            return [name(trade.several(len(band), known=known))]
        is_a_word = re.fullmatch(r"\w+", stem) is not None
        kind = english_plural(stem) if is_a_word and self._wording.language == "en" else stem
        key = ("band" if is_a_word else "band_quoted") + ("_known" if known else "")
        return [name(self.say(key, number=self._lexicon.number(len(band)), kind=kind))]

    def _as_known(self, told: str) -> str:
        met = told in self._met
        self._met.add(told)
        if told in self._heroes:
            return self._short.get(told, told) if met else told
        if told == "? 1" and self._has_strangers:
            told = f"{self.say('stranger')} 1"
        known = met or names.stem_and_rank(told, self._lexicon)[1] is not None
        return names.in_prose(
            told, self._lexicon, known=known, feminine=self._genders.get(told) == "feminine"
        )
