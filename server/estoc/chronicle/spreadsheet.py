"""CSV for Excel: one row per event, and one more for each of its rolls after the first."""

import csv
import io
import re
from collections.abc import AsyncIterable, AsyncIterator, Iterator
from datetime import datetime

from estoc.chronicle.log import Log
from estoc.chronicle.wording import Wording
from estoc.engine.telling import Json
from estoc.store.sessions import Note

Cells = dict[str, str | int]

COLUMNS = (
    *("fight", "number", "time", "round", "kind", "actor", "target", "action", "text"),
    *("roller", "roll", "dice", "modifiers", "total", "goal", "result", "harm", "marks"),
)
# Where a formula could start. Excel splits cells on the separator of its own language, whichever the file
# uses, so that is after any separator as well as at the start.
_FORMULA = re.compile(r"""(^\s*|[,;\t\r\n]"*)(?=[-+=@])""")


async def spreadsheet(parts: AsyncIterable[Log | Note], words: Wording) -> AsyncIterator[str]:
    """The CSV's lines. It starts with a byte-order mark, without which Excel does not read UTF-8."""
    delimiter = ";" if words.language == "fr" else ","

    def line(cells: Cells) -> str:
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter).writerow(_inert(cells.get(each, "")) for each in COLUMNS)
        return text.getvalue()

    yield "\ufeff" + line({each: words(f"column.{each}") for each in COLUMNS})
    async for part in parts:
        if isinstance(part, Note):
            marks = ", ".join(words.marks({"private": part.private}))
            said: Cells = {"actor": part.author, "text": part.body, "marks": marks}
            yield line({"time": _time(part.at), "kind": words.kind(part.kind), **said})
            continue
        names: dict[str, str] = {}
        async for event in part.events():
            names |= dict(_names_in(event))
            for cells in _rows(event, names, words):
                yield line({"fight": part.encounter.title, **cells})


def _rows(event: Json, names: dict[str, str], words: Wording) -> Iterator[Cells]:
    shared: Cells = {
        "number": event["seq"],
        "time": _time(event["at"]),
        "round": event["round"],
        "kind": words.kind(event["kind"]),
        "action": words.say(event.get("action", "")),
        "text": words.say(event["text"]),
        "marks": ", ".join(words.marks(event)),
    }
    shared |= {role: names.get(event[role]) or event[role] for role in ("actor", "target") if role in event}
    # On the first row alone, so that a column's sum is right.
    once: Cells = {"result": " ".join(map(words.say, event.get("lines", ())))}
    if "harms" in event:
        once["harm"] = sum(harm["amount"] for harm in event["harms"])
    first, *others = [_roll(roll, words) for roll in event.get("rolls", ())] or [{}]
    yield shared | once | first
    yield from (shared | cells for cells in others)


def _roll(roll: Json, words: Wording) -> Cells:
    return {
        "roller": roll["name"],
        "roll": words.say(roll["label"]),
        "dice": words.dice(roll),
        "modifiers": words.terms(roll),
        "total": roll.get("total", ""),
        "goal": roll.get("goal", ""),
    }


def _names_in(value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        if isinstance(value.get("fighter"), str) and "name" in value:
            yield value["fighter"], value["name"]
            return
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from _names_in(each)


def _time(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M:%S}"


def _inert(cell: str | int) -> str | int:
    """Put a `'` before anything that Excel could run as a formula."""
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
