"""Gives events their tales, in words that vary with the fight's seed.

A tale's key may have variants in the catalogue: `KEY.2`, `KEY.3` and so on. The choice is made here, once
for all readers, and is stored with the event.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import count, takewhile

from estoc import rulesets
from estoc.engine.lineup import AnyState
from estoc.engine.run import Run
from estoc.engine.steps import Told
from estoc.engine.telling import Json, Teller, narrated
from estoc.engine.text import Text, Value, Who
from estoc.text.names import gender_of
from estoc.text.short_names import short_names
from estoc.text.trades import Lexicon

_CHOICE_OF_WORD = re.compile(r"\{(\w+)\|")
_short_names = lru_cache(maxsize=256)(short_names)


def with_tales(run: Run, told: Sequence[Told], seq: int) -> list[Told]:
    """`seq` counts the events that players have had: nothing that they cannot see bears on the words."""
    variety = _Variety(run, seq)
    tales = []
    for plain, state in told:
        event = narrated(run.rules, plain, state)
        if event.tale and event.is_public(state):
            event = event._replace(tale=tuple([variety.vary(text, state) for text in event.tale]))
        tales.append((event, state))
    return tales


def with_short_names(form: Json, state: AnyState) -> Json:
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


class _Variety:
    """Variants take turns within one step, from a start that the open seed picks."""

    def __init__(self, run: Run, seq: int) -> None:
        self._run = run
        self._seq = seq
        self._uses: Counter[str] = Counter()

    def vary(self, text: Text, state: AnyState) -> Text:
        params = tuple([(name, self._vary(value, state)) for name, value in text.params])
        first, *others = _variants(text.key)
        keys = [first, *[key for key in others if _can_agree(key, text, state)]]
        if not keys[1:]:
            return Text(first, params)
        # No die has such an address, and one keyed hash says nothing of another.
        start = self._run.face(f"tale/{self._seq}/{first}", len(keys), 0, False)
        self._uses[first] += 1
        return Text(keys[(start + self._uses[first]) % len(keys)], params)

    def _vary(self, value: Value, state: AnyState) -> Value:
        return self.vary(value, state) if isinstance(value, Text) else value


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
