"""Gives events their tales, in words that vary with the fight's seed.

A tale's key may have variants in the catalogue: `KEY.2`, `KEY.3` and so on. The choice is made here, once
for all readers, and is stored with the event.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import count, takewhile

from estoc import rulesets
from estoc.engine.events import Event
from estoc.engine.lineup import AnyState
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
    tales = []
    for plain, state in told:
        event = narrated(run.rules, plain, state)
        if _reaches_players(plain, state):
            seq += 1
            event = event._replace(tale=tuple([_varied(run, text, state, seq) for text in event.tale]))
        tales.append((event, state))
    return tales


def event_forms(told: Sequence[Told], *, gm: bool) -> list[Json]:
    """The events that this reader is to hear of, in his form."""
    forms = [(Teller(at, gm=gm).event(event, at.round), at) for event, at in told]
    return [_with_short_names(form, at) for form, at in forms if form]


def _with_short_names(form: Json, state: AnyState) -> Json:
    """In a tale, « Aude de Brissac » is « Aude »."""
    if "tale" not in form:
        return form
    seen = [each for each in state.fighters.values() if each.visibility == "open"]
    short = _short_names(
        tuple([each.name for each in seen if each.hero]), tuple([each.name for each in seen])
    )

    def shortened(value: object) -> object:
        if isinstance(value, list):
            return list(map(shortened, value))
        if not isinstance(value, dict):
            return value
        if "name" in value and "fighter" in value:
            return value | {"name": short.get(value["name"], value["name"])}
        return {key: shortened(each) for key, each in value.items()}

    return form | {"tale": shortened(form["tale"])} if short else form


def _reaches_players(event: Event, state: AnyState) -> bool:
    if any(each.visibility == "hidden" for each in state.fighters.values()):
        return Teller(state, gm=False).event(event, state.round) is not None
    return not event.gm_only


def _varied(run: Run, text: Text, state: AnyState, seq: int) -> Text:
    """From one line to the next the variants take turns, from a start that the open seed picks."""
    params = [
        (name, _varied(run, each, state, seq) if isinstance(each, Text) else each)
        for name, each in text.params
    ]
    first, *others = _variants(text.key)
    keys = [first, *[key for key in others if _can_agree(key, text, state)]]
    # No die has such an address, and one keyed hash says nothing of another.
    start = run.face(f"tale/{first}", len(keys), 0, False) if keys[1:] else 0
    return Text(keys[(start + seq - state.round) % len(keys)], tuple(params))


@cache
def _variants(key: str) -> tuple[str, ...]:
    numbered = (f"{key}.{number}" for number in count(2))
    return (key, *takewhile(rulesets.catalogue("fr").__contains__, numbered)) if ".tale." in key else (key,)


def _can_agree(key: str, text: Text, state: AnyState) -> bool:
    """A sentence that agrees with a fighter is kept for those whose gender players can tell."""
    catalogue, params = rulesets.catalogue("fr"), dict(text.params)
    people = [params.get(name) for name in _CHOICE_OF_WORD.findall(catalogue[key])]
    teller, lexicon = Teller(state, gm=False), Lexicon(catalogue, "fr")
    return all(gender_of(teller.value(who), lexicon) for who in people if isinstance(who, Who))
