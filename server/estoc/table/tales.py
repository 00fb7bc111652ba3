"""Gives events their tales, in words that vary with the fight's seed.

A tale's key may have variants in the catalogue: `KEY.2`, `KEY.3` and so on. The choice is made here, once
for all readers, and is stored with the event.
"""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import count, groupby, takewhile

from estoc import rulesets
from estoc.engine.run import Run
from estoc.engine.steps import Told
from estoc.engine.telling import Json, Teller, narrated
from estoc.engine.text import Text, Who
from estoc.text.names import gender_of
from estoc.text.short_names import short_names
from estoc.text.trades import Lexicon

_CHOICE_OF_WORD = re.compile(r"\{(\w+)\|")
_short_names = lru_cache(maxsize=256)(short_names)


def with_tales(run: Run, told: Sequence[Told], seq: int) -> list[Told]:
    """`seq` counts the events that players have had: nothing that they cannot see bears on the words."""
    # No die has such an address, and one keyed hash says nothing of another.
    start = run.face("tale", 2**31, 0, False)
    tales = []
    for teller, group in _by_state(told, gm=False):
        for plain, state in group:
            event = narrated(run.rules, plain, state)
            if plain.is_public(state):
                seq += 1
                if event.tale:
                    varied = [_varied(text, teller, start, seq - state.round) for text in event.tale]
                    event = event._replace(tale=tuple(varied))
            tales.append((event, state))
    return tales


def event_forms(told: Sequence[Told], *, gm: bool) -> list[Json]:
    """The events that this reader is to hear of, in his form."""
    forms = []
    for teller, group in _by_state(told, gm=gm):
        seen = [each for each in teller.fighters.values() if each.visibility == "open"]
        heroes = tuple([each.name for each in seen if each.hero])
        short = _short_names(heroes, tuple([each.name for each in seen]))
        for event, state in group:
            if form := teller.event(event, state.round):
                forms.append(
                    form | {"tale": _shortened(form["tale"], short)} if short and event.tale else form
                )
    return forms


def _by_state(told: Sequence[Told], *, gm: bool) -> Iterator[tuple[Teller, list[Told]]]:
    """Events that follow one another in one state share a teller."""
    for _, alike in groupby(told, lambda each: id(each[1])):
        group = list(alike)
        yield Teller(group[0][1], gm=gm), group


def _shortened(value: object, short: Mapping[str, str]) -> object:
    """In a tale, « Aude de Brissac » is « Aude »."""
    if isinstance(value, list):
        return [_shortened(each, short) for each in value]
    if not isinstance(value, dict):
        return value
    if "name" in value and "fighter" in value:
        return value | {"name": short.get(value["name"], value["name"])}
    return {key: _shortened(each, short) for key, each in value.items()}


def _varied(text: Text, teller: Teller, start: int, line: int) -> Text:
    """From one line to the next the variants take turns, from a start that the open seed picks.

    A sentence that agrees with a fighter is kept for those whose gender players can tell.
    """
    params = [
        (name, _varied(each, teller, start, line) if isinstance(each, Text) else each)
        for name, each in text.params
    ]
    keys = [text.key]
    for key, agreeing in _variants(text.key):
        agree = [who for name, who in params if name in agreeing and isinstance(who, Who)] if agreeing else ()
        if not agree or all(_has_gender(teller.person(who.id)) for who in agree):
            keys.append(key)
    return Text(keys[(zlib.crc32(text.key.encode(), start) + line) % len(keys)], tuple(params))


@cache
def _variants(key: str) -> tuple[tuple[str, frozenset[str]], ...]:
    """Its other keys, each with the parameters with which its French agrees."""
    catalogue, numbered = rulesets.catalogue("fr"), (f"{key}.{number}" for number in count(2))
    others = takewhile(catalogue.__contains__, numbered) if ".tale." in key else ()
    return tuple((each, frozenset(_CHOICE_OF_WORD.findall(catalogue[each]))) for each in others)


def _has_gender(person: Json) -> bool:
    return _gender_is_known(person["name"], person.get("gender"))


@lru_cache(maxsize=1024)
def _gender_is_known(name: str, gender: str | None) -> bool:
    return bool(gender_of({"name": name, "gender": gender}, Lexicon(rulesets.catalogue("fr"), "fr")))
