"""The `jsonl` export: one view's records exactly as they were hashed, so that it can be verified alone."""

from collections.abc import AsyncIterator, Iterator
from itertools import count

import orjson

from estoc.chronicle.log import Log
from estoc.chronicle.wording import Wording
from estoc.engine.dice import Die
from estoc.engine.telling import Json
from estoc.engine.views import apply_changes
from estoc.store.campaigns import dumps
from estoc.store.encounters import digest

FORMAT = 1

# JSON allows these in a string, but many readers take them for the end of a line.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


async def json_lines(log: Log, words: Wording) -> AsyncIterator[str]:
    head: Json = {"estoc": "log", "format": FORMAT, "view": "gm" if log.gm else "players"}
    if log.closed:
        seeds = log.encounter.setup.seeds
        head["seeds"] = seeds._asdict() if log.gm else {"open": seeds.open}
        if not log.gm and (undone := await _undone_dice(log)):
            head["undone_dice"] = undone
    else:
        head["warning"] = words("proof.not_closed")
    yield f"{dumps(head)}\n"
    numbers = count(1)
    async for record in log.records():
        if record.undone and not log.gm:
            content = f'"digest":"{digest(record.body.encode())}"'
        else:
            content = f'"record":{record.body.translate(_LINE_BREAKS)}'
        yield f'{{"entry":{next(numbers)},"hash":"{record.hash}",{content}}}\n'


def dice_shown(events: list[Json]) -> Iterator[Die]:
    for event in events:
        for roll in event.get("rolls", ()):
            for index, die in enumerate(roll.get("dice", ())):
                address = f"{roll['id']}/{index}/d{die['faces']}"
                yield Die(address, die["faces"], die["face"], die["source"], die.get("take", 0))


async def _undone_dice(log: Log) -> dict[str, list[list[str | int]]]:
    """By entry, the open dice that players saw and that were then undone.

    A die's address names its roller and his opponent. So that a mask lifted by mistake stays on, it is left
    out unless the roller was open, and the opponent in sight, where the fight went back to.
    """
    undone: dict[str, list[list[str | int]]] = {}
    standing: Json = {}
    numbers = count(1)
    async for record in log.records():
        number, body = next(numbers), orjson.loads(record.body)
        if not record.undone:
            standing = apply_changes(standing, body.get("changes", {}))
        elif dice := [die for die in dice_shown(body.get("events", [])) if _may_list(die, standing)]:
            undone[str(number)] = [list(die) for die in dice]
    return undone


def _may_list(die: Die, scene: Json) -> bool:
    _, roller, _, opponent, *_ = die.address.split("/")
    fighters = scene["fighters"]
    is_open = roller in fighters and fighters[roller]["visibility"] == "open"
    return die.source == "open" and is_open and opponent in ("", *fighters)
