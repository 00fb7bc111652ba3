"""What both stores must do."""

import asyncio

import pytest

from estoc.engine import Refusal
from estoc.store import campaigns, schema
from estoc.store.connect import open_store
from estoc.store.database import Conflict
from tests.support.postgres import on_both_stores

pytestmark = on_both_stores

PUT = "INSERT INTO meta VALUES (?, ?)"


@pytest.fixture
async def db(tmp_path, database):
    async with open_store(tmp_path, database) as opened:
        yield opened


async def keys(db):
    return sorted(key for (key,) in await db.read("SELECT key FROM meta WHERE key <> 'format'"))


async def test_a_transaction_is_whole_or_nothing(db):
    await db.write((PUT, ("a", "1")))
    with pytest.raises(Conflict):
        await db.write((PUT, ("b", "1")), (PUT, ("a", "2")))
    assert await keys(db) == ["a"]


async def test_thousands_of_batches_land_as_one_transaction(db):
    async def batches():
        for page in range(2000):
            yield PUT, [(f"{page}.{row}", "v") for row in range(20)]

    await db.write_all(batches())
    assert len(await keys(db)) == 40_000


async def test_one_writer_s_conflict_fails_no_other_in_its_group(db):
    names = [f"k{number:03}" for number in range(300)]
    writes = [db.write((PUT, (name, "v"))) for name in [*names, "k007"]]
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(result) for result in results if isinstance(result, Exception)] == [Conflict]
    assert await keys(db) == names


async def test_people_s_text_stays_text(db):
    name = "L'Écorcheur ?; DROP TABLE seats -- $1 🗡"
    made = await campaigns.ensure_campaign(db, name)
    assert await campaigns.find_campaign(db, name) == made


async def test_a_repeated_command_gets_its_first_result(db):
    campaign = (await campaigns.ensure_campaign(db)).id
    for key in "ab":
        assert await campaigns.write_once(db, campaign, "c1", [(PUT, (key, ""))], {"key": key}) == {
            "key": "a"
        }
    assert await keys(db) == ["a"]


async def test_a_snapshot_does_not_see_later_writes(db):
    async with db.snapshot() as scan:
        before = [rows async for rows in scan(("SELECT count(*) FROM meta", ()))]
        await db.write((PUT, ("a", "1")))
        assert [rows async for rows in scan(("SELECT count(*) FROM meta", ()))] == before


async def test_a_lease_has_one_holder(db):
    assert [await db.try_hold("x"), await db.try_hold("x"), await db.try_hold("y")] == [True, False, True]
    await db.release("x")
    assert await db.try_hold("x")


async def test_a_later_version_migrates_once_and_an_earlier_one_then_refuses(tmp_path, database, monkeypatch):
    async with open_store(tmp_path, database) as db:
        made = await campaigns.ensure_campaign(db)
    with monkeypatch.context() as later:
        later.setattr(
            schema, "MIGRATIONS", (*schema.MIGRATIONS, "ALTER TABLE campaigns ADD COLUMN motto TEXT")
        )
        for _ in range(2):
            async with open_store(tmp_path, database) as db:
                assert await db.read("SELECT id, motto FROM campaigns") == [(made.id, None)]
    with pytest.raises(Refusal) as refused:
        async with open_store(tmp_path, database):
            pass
    assert refused.value.text.key == "server.store.newer"


async def test_a_migration_that_fails_changes_nothing(tmp_path, database, monkeypatch):
    async with open_store(tmp_path, database) as db:
        await campaigns.ensure_campaign(db)
    with monkeypatch.context() as later, pytest.raises(Refusal):
        later.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "DELETE FROM campaigns; DROP TABLE nowhere"))
        async with open_store(tmp_path, database):
            pass
    async with open_store(tmp_path, database) as db:
        assert await db.read("SELECT name FROM campaigns") == [("default",)]


async def test_a_reader_makes_no_store_where_there_is_none(tmp_path, database):
    for _ in range(2):
        with pytest.raises(Refusal) as refused:
            async with open_store(tmp_path, database, create=False):
                pass
        assert refused.value.text.key == "server.store.missing"


@pytest.mark.parametrize(
    "change", ["DELETE FROM meta", "UPDATE meta SET value = 'png'", "ALTER TABLE meta RENAME value TO other"]
)
async def test_another_program_s_table_called_meta_is_not_taken_for_ours(tmp_path, database, change):
    async with open_store(tmp_path, database) as db:
        await db.write((change, ()))
    with pytest.raises(Refusal) as refused:
        async with open_store(tmp_path, database):
            pass
    assert refused.value.text.key == "server.store.foreign"
