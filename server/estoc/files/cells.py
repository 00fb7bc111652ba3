"""From what somebody typed in a cell to the value of a field."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from estoc.engine import Field, Refusal
from estoc.engine.fields import check, check_given
from estoc.engine.names import as_id
from estoc.engine.refusal import unknown
from estoc.files.spelling import spellings
from estoc.text.keys import files_text, sheet_text

MAX_CELL = 2000

_FLAGS = {
    **dict.fromkeys(("oui", "o", "vrai", "yes", "y", "true", "x", "1", "✓", "✔"), True),
    **dict.fromkeys(("non", "n", "faux", "no", "false", "0"), False),
}
_NOTHING = ("aucun", "aucune", "none", "")
_NUMBER = re.compile(r"[-+]?([0-9]{1,12}([.,][0-9]*)?|[.,][0-9]+)([eE][-+]?[0-9]{1,2})?")
_THOUSANDS_OR_DECIMALS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_BETWEEN_ITEMS = re.compile(r"[,;|/+&\n]")
_KIND_IN_BRACKETS = re.compile(r"(.+?)\s*\(([^()]+)\)")
_A_COUNT = re.compile(r"x?[0-9]{1,2}x?|deux|trois|two|three|paire?")
_CONJUNCTION = re.compile(r"\s(?:et|and|-)\s", re.IGNORECASE)


def is_blank(cell: str) -> bool:
    return cell in ("", "-", "–", "—")


def read_cell(field: Field, cell: str) -> Any:
    """The value as an encounter file would hold it, or a refusal."""
    if len(cell) > MAX_CELL:
        raise Refusal("limit", files_text("roster.long_cell", limit=MAX_CELL))
    value: Any
    match field.kind:
        case "number" | "decimal":
            value = _number(cell)
        case "flag":
            value = _flag(cell)
        case "choice":
            value = _choice(_choices(field), cell)
        case "list":
            items = _items(field, cell)
            check_given([field], {field.id: items})
            return items
        case _:
            value = " ".join(cell.split())
    return check(field, value)


def _number(cell: str) -> float | str:
    digits = cell.replace("−", "-").removeprefix("'")
    if _THOUSANDS_OR_DECIMALS.fullmatch(digits):
        raise Refusal("invalid", files_text("roster.ambiguous_number", found=cell))
    if not _NUMBER.fullmatch(digits):
        return cell
    number = float(digits.replace(",", "."))
    return int(number) if number.is_integer() else number


def _flag(cell: str) -> bool:
    word = re.sub(r"[.,]0+$", "", cell.casefold())
    if word not in _FLAGS:
        raise Refusal("invalid", files_text("roster.flag", found=cell[:80]))
    return _FLAGS[word]


@lru_cache(maxsize=64)
def _choices(field: Field) -> dict[str, str]:
    return spellings((choice.value, choice.label) for choice in field.choices)


def _choice(known: Mapping[str, str], words: str) -> str:
    # A die is written d8, 1d8 or 8.
    for spelling in (as_id(words), re.sub(r"^(1d)?(?=[0-9]+$)", "d", as_id(words))):
        if spelling in known:
            return known[spelling]
    raise Refusal("invalid", unknown(words.strip(), dict.fromkeys(known.values())))


def read_item(field: Field, words: str) -> str | dict[str, str]:
    """A kind, or `{kind, name}` for `Rapière de Tolède` and for `Durandal (épée)`."""
    known, words = _choices(field), " ".join(words.split())
    if not field.nameable or as_id(words) in known:
        return _choice(known, words)
    if (found := _KIND_IN_BRACKETS.fullmatch(words)) and as_id(found[2]) in known:
        return {"kind": known[as_id(found[2])], "name": found[1]}
    spelt = f"_{as_id(words)}_"
    longest = max((each for each in known if f"_{each}_" in spelt), key=len, default=None)
    if longest is None:
        return _choice(known, words)
    # What is left must not be another weapon, even misspelt, nor a count: either would be lost.
    rest = spelt.replace(f"_{longest}_", "_", 1).strip("_")
    others = [each for each in known if known[each] != known[longest]]
    hides_one = any(f"_{each}_" in f"_{rest}_" for each in known) or get_close_matches(rest, others, 1, 0.8)
    if hides_one or _A_COUNT.fullmatch(rest):
        raise Refusal("invalid", sheet_text("error.which_kind", found=words[:80]))
    return {"kind": known[longest], "name": words}


def _items(field: Field, cell: str) -> list[Any]:
    """A separator that is part of a name, as in `cape et épée`, separates nothing."""
    known = _choices(field)
    if as_id(cell) in known:
        return [known[as_id(cell)]]
    items: list[Any] = []
    for part in _BETWEEN_ITEMS.split(cell):
        for words in [part] if as_id(part) in known else _CONJUNCTION.split(part):
            each = [as_id(word) for word in words.split()]
            if as_id(words) not in known and "(" not in words and all(word in known for word in each):
                items += [known[word] for word in each]
            elif as_id(words) in known or as_id(words) not in _NOTHING:
                items.append(read_item(field, words))
    return items
