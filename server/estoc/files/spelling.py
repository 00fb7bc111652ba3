"""The many ways in which people spell one word."""

from collections.abc import Iterable, Mapping
from typing import Any

from estoc import rulesets
from estoc.engine import Text
from estoc.engine.names import as_id
from estoc.text import LANGUAGES


def spellings(labels: Iterable[tuple[str, Text | Mapping[str, Any] | None]]) -> dict[str, str]:
    """Ids by the `as_id` of each, and of its label in each language. A label that two share names neither."""
    labels = list(labels)
    claims: dict[str, set[str]] = {}
    for key, label in labels:
        for language in LANGUAGES if label else ():
            assert label is not None
            claims.setdefault(as_id(rulesets.say(label, language)), set()).add(key)
    by_label = {word: keys.pop() for word, keys in claims.items() if word and len(keys) == 1}
    return by_label | {as_id(key): key for key, _ in labels}
