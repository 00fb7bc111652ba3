"""The `jsonl` export: one view's records exactly as they were hashed, so that it can be verified alone."""

from collections.abc import AsyncIterator
from itertools import count

from estoc.chronicle.log import Log
from estoc.engine.telling import Json
from estoc.store.campaigns import dumps
from estoc.store.encounters import digest

FORMAT = 1

# JSON allows these in a string, but many readers take them for the end of a line.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


async def json_lines(log: Log) -> AsyncIterator[str]:
    head: Json = {"estoc": "log", "format": FORMAT, "view": "gm" if log.gm else "players"}
    if log.closed:
        seeds = log.encounter.setup.seeds
        head["seeds"] = seeds._asdict() if log.gm else {"open": seeds.open}
    yield f"{dumps(head)}\n"
    numbers = count(1)
    async for record in log.records():
        if record.undone and not log.gm:
            content = f'"digest":"{digest(record.body.encode())}"'
        else:
            content = f'"record":{record.body.translate(_LINE_BREAKS)}'
        yield f'{{"entry":{next(numbers)},"hash":"{record.hash}",{content}}}\n'
