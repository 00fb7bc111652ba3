"""Long entries are stored compressed."""

import pytest

from estoc.client import Refused
from estoc.store import encounters
from tests.support.fights import begin, fighter, play_round
from tests.support.postgres import on_both_stores


async def a_round(local):
    fight = await begin(await local.gm(), *(fighter(f"f{n}", "ab"[n % 2], name=f"É\\{n}") for n in range(10)))
    await play_round(fight)
    return fight


@on_both_stores
async def test_a_round_takes_a_fraction_of_its_size_and_reads_back_whole(local):
    fight = await a_round(local)
    entries = [each async for each in encounters.forwards(local.db, fight.encounter)]
    ((packed,),) = await local.db.read("SELECT length(packed) FROM entries WHERE number = ?", len(entries))
    assert packed < entries[-1].size / 5
    assert [event for each in entries for event in each.events(gm=True)] == fight.events


async def test_a_changed_byte_is_reported_as_damage(local):
    fight = await a_round(local)
    (number, packed), *_ = await local.db.read("SELECT number, packed FROM entries ORDER BY number DESC")
    spoilt = packed[:-20] + bytes([packed[-20] ^ 1]) + packed[-19:]
    await local.db.write(("UPDATE entries SET packed = ? WHERE number = ?", (spoilt, number)))
    await local.close_clients()
    await local.restart()
    with pytest.raises(Refused, match="is damaged"):
        await (await local.gm()).watch(fight.encounter)
