import asyncio
import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from estoc.client import Refused
from estoc.store import backups
from estoc.store.connect import open_store
from tests.support.command import estoc
from tests.support.fights import begin, faces, play_round
from tests.support.logs import ambush, command, exported
from tests.support.postgres import on_both_stores, on_postgres
from tests.support.server import LocalServer
from tests.support.waiting import eventually


async def run(*arguments):
    return await asyncio.to_thread(estoc, *arguments)


async def contents(data, url=None):
    async with open_store(data, url) as db, db.snapshot() as scan:
        found = [(page.table, *row) async for page in backups.pages(scan, None) for row in page.rows]
    return sorted(found, key=repr)


async def campaigns(data):
    return {
        each["name"]: each["fights"]
        for each in (await run("campaign", "list", "--data", data, "--json")).json
    }


@pytest.fixture
async def saved(local, gm, tmp_path):
    """A backup of two campaigns, each with a closed fight."""
    await ambush(gm)
    await gm.request("note", text="À suivre")
    await ambush(await local.gm("Les Lames"))
    file = tmp_path / "all.estoc-backup"
    assert (await command(local, "backup", file)).code == 0
    return file


async def test_a_backup_covers_every_table_and_column(local):
    tables = [name for (name,) in await local.db.read("SELECT name FROM sqlite_master WHERE type = 'table'")]
    assert set(tables) == {*backups.TABLES, *backups.LEFT_OUT}
    for table, kept in backups.TABLES.items():
        columns = [row[1] for row in await local.db.read(f"PRAGMA table_info({table})")]
        assert [each for each in columns if each != "packed"] == kept.columns.split()


@on_both_stores
async def test_a_backup_goes_from_either_store_to_the_other_and_back(local, saved, tmp_path):
    before = await contents(local.data, local.database)
    assert (await run("restore", saved, "--data", tmp_path / "laptop")).code == 0
    assert await contents(tmp_path / "laptop") == before
    await run("backup", "--output", tmp_path / "back", "--data", tmp_path / "laptop")
    await local.close_clients()
    await local.stop()
    assert (await command(local, "restore", tmp_path / "back", "--force")).code == 0
    assert await contents(local.data, local.database) == before


@on_both_stores
async def test_a_backup_sees_one_instant_while_play_goes_on(local, gm):
    fight = await begin(gm)
    async with local.db.snapshot() as scan:
        pages = backups.pages(scan, None)
        await anext(pages)
        await play_round(fight)
        await begin(gm)
        rows = {page.table: len(page.rows) async for page in pages}
    assert (rows["encounters"], rows["entries"]) == (1, 1)


async def test_a_restored_fight_goes_on_with_its_answers_and_seats_but_new_dice(local, gm, tmp_path):
    fight = await begin(gm)
    player = await local.player(gm, "a")
    await play_round(fight)
    await fight.answer("a", "feinte")
    await command(local, "backup", tmp_path / "mid-round")
    takes = set()
    for folder in ("once", "twice"):
        await run("restore", tmp_path / "mid-round", "--data", tmp_path / folder)
        async with LocalServer(tmp_path / folder) as restored:
            seen = await (await restored.connect(key=player.key)).watch(fight.encounter)
            assert seen.events[-1]["text"]["key"] == "core.event.restored"
            assert seen.view["answers"]["a"]["action"] == "feinte"
            new_gm = await restored.gm()
            again = await new_gm.watch(fight.encounter)
            assert faces(again.events) == faces(fight.events)
            await play_round(again)
            takes.add([each for each in again.events if "rolls" in each][-1]["rolls"][0]["dice"][0]["take"])
            await again.request("close")
            (tmp_path / "log").write_text(await exported(new_gm, fight.encounter, "jsonl"), encoding="utf-8")
            assert estoc("log", "verify", tmp_path / "log", "--json").json["dice"]["anew"] > 0
    assert len(takes) == 2


async def test_a_client_forgets_the_one_event_that_a_restore_loses(local, gm, tmp_path):
    fight = await begin(gm)
    await command(local, "backup", tmp_path / "earlier")
    await fight.rule("gauge", fighter="a", gauge="pv", value=5)
    last = fight.seq
    await local.stop()
    await command(local, "restore", tmp_path / "earlier", "--force")
    await local.start()
    await fight.until(lambda _: fight.seq == last and fight.events[-1]["kind"] == "undo")
    assert fight.events == (await (await local.gm()).watch(fight.encounter)).events


async def test_restore_refuses_a_running_server_and_overwrites_only_when_told(local, gm, saved):
    assert "already" in (await command(local, "restore", saved, "--force")).err
    await begin(gm)
    await local.close_clients()
    await local.stop()
    before = await contents(local.data)
    refused = await command(local, "restore", saved)
    assert refused.code == 2 and "--force" in refused.err and "Les Lames" in refused.err
    assert await contents(local.data) == before
    forced = await command(local, "restore", saved, "--force")
    assert await campaigns(local.data) == {"default": 1, "Les Lames": 1}
    (replaced,) = local.data.glob("replaced-*")
    assert str(replaced) in forced.out
    await command(local, "restore", replaced, "--force")
    assert await campaigns(local.data) == {"default": 2, "Les Lames": 1}


@on_postgres
async def test_running_servers_may_gain_a_campaign_but_have_none_replaced(local, saved, tmp_path):
    before = await contents(None, local.database)
    refused = await command(local, "restore", saved, "--force")
    assert refused.code == 2 and "Stop all its servers" in refused.err
    assert await contents(None, local.database) == before
    await run("pair", "--data", tmp_path / "laptop", "--campaign", "Les Carmes")
    await run("backup", tmp_path / "one", "--data", tmp_path / "laptop", "--campaign", "Les Carmes")
    assert (await command(local, "restore", tmp_path / "one")).code == 0
    await local.close_clients()
    await local.stop()
    assert (await command(local, "restore", saved, "--force")).code == 0


@on_postgres
async def test_running_servers_lose_a_campaign_only_once_its_fights_are_closed(local, gm):
    fight = await begin(gm)
    assert "open fight" in (await command(local, "campaign", "delete", "default", "--yes")).refusal
    await fight.request("close")
    assert (await command(local, "campaign", "delete", "default", "--yes")).code == 0
    await eventually(lambda: any(each.get("code") == "revoked" for each in gm.frames))


def test_the_database_is_not_overwritten_under_another_case_either(tmp_path):
    estoc("pair", "--data", tmp_path)
    assert estoc("backup", tmp_path / "Estoc.SQLite3", "--force", "--data", tmp_path).refusal


async def test_backup_overwrites_only_when_told_and_never_the_database(local, saved, tmp_path):
    saved.write_text("mine")
    assert "--force" in (await command(local, "backup", saved)).err
    assert saved.read_text() == "mine"
    assert (await command(local, "backup", saved, "--force")).code == 0
    assert (await command(local, "backup", local.data / "estoc.sqlite3", "--force")).code == 2
    assert (await run("backup", tmp_path / "none", "--data", tmp_path / "typo")).code == 2
    assert not [*tmp_path.glob("none*"), *tmp_path.glob("typo"), *tmp_path.glob("*.part")]


async def test_a_bad_file_touches_nothing(saved, tmp_path):
    packed = saved.read_bytes()
    plain = gzip.decompress(packed)
    head, _, rest = plain.partition(b"\n")
    for content, words in (
        (packed[: len(packed) // 2], "cut off"),
        (packed[:-4], "cut off"),
        (plain[: plain.rindex(b'{"sha256"')], "cut off"),
        (plain.replace(b"Les Lames", b"Les Dames"), "damaged"),
        (plain.replace(b'"table":"seats"', b'"table":"seats; DROP TABLE meta"'), "damaged"),
        (plain.replace(b'"Les Lames"', b"%d" % 2**63), "damaged"),
        (json.dumps(json.loads(head) | {"format": 99}).encode() + b"\n" + rest, "update Estoc"),
        (b"ruleset: gant-epee\n", "not a backup"),
        (gzip.compress(b"\x00" * 10_000), "not a backup"),
        (b"", "not a backup"),
    ):
        saved.write_bytes(content)
        done = await run("restore", saved, "--data", tmp_path / "new", "--force")
        assert done.code == 2 and words in done.err and saved.name in done.err, done.err
        assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("start", [0, 8192])
async def test_a_damaged_database_is_kept_aside(saved, tmp_path, start):
    folder = tmp_path / "laptop"
    await run("restore", saved, "--data", folder)
    sound = (folder / "estoc.sqlite3").read_bytes()
    damaged = sound[:start] + b"\xff" * 20_000 + sound[start + 20_000 :]
    (folder / "estoc.sqlite3").write_bytes(damaged)
    done = await run("restore", saved, "--data", folder)
    (aside,) = folder.glob("damaged-*")
    assert done.code == 0 and str(aside) in done.out
    assert (aside / "estoc.sqlite3").read_bytes() == damaged
    assert await campaigns(folder) == {"default": 1, "Les Lames": 1}


async def test_a_newer_database_is_not_overwritten(saved, tmp_path):
    folder = tmp_path / "laptop"
    await run("restore", saved, "--data", folder)
    with closing(sqlite3.connect(folder / "estoc.sqlite3", isolation_level=None)) as connection:
        connection.execute("UPDATE meta SET value = '99' WHERE key = 'format'")
    before = (folder / "estoc.sqlite3").read_bytes()
    assert "update Estoc" in (await run("restore", saved, "--data", folder, "--force")).err
    assert (folder / "estoc.sqlite3").read_bytes() == before


async def test_one_campaign_moves_alone_and_lands_beside_others(local, saved, tmp_path):
    one, host = tmp_path / "one", tmp_path / "host"
    await command(local, "backup", one, "--campaign", "default")
    assert b"Les Lames" not in gzip.decompress(one.read_bytes())
    assert b'"table":"meta"' not in gzip.decompress(one.read_bytes())
    await run("pair", "--data", host)
    assert "--as NAME" in (await run("restore", one, "--data", host)).err
    assert (await run("restore", one, "--data", host, "--as", "Les Carmes")).code == 0
    assert "Les Carmes" in (await run("restore", one, "--data", host, "--as", "Encore")).err
    assert "--campaign" in (await run("restore", saved, "--data", host, "--as", "Laquelle")).err
    assert (await run("restore", saved, "--data", host, "--campaign", "Les Lames")).code == 0
    assert await campaigns(host) == {"default": 0, "Les Carmes": 1, "Les Lames": 1}


async def test_deleting_a_campaign_takes_all_of_it_and_nothing_else(saved, tmp_path):
    both, one = tmp_path / "both", tmp_path / "one"
    await run("restore", saved, "--data", both)
    await run("restore", saved, "--data", one, "--campaign", "Les Lames")
    assert "--yes" in (await run("campaign", "delete", "default", "--data", both)).err
    assert len(await campaigns(both)) == 2
    assert (await run("campaign", "delete", "default", "--yes", "--data", both)).code == 0
    assert [row for row in await contents(both) if row[0] != "meta"] == await contents(one)


@on_both_stores
async def test_a_hosted_gm_exports_and_deletes_his_campaign_once_its_fights_are_closed(local, gm, tmp_path):
    await begin(gm)
    guest = await local.gm("Les Lames")
    fight, player = await ambush(guest, close=False), await local.player(guest, "aude")
    for kind, body in (("export_campaign", {}), ("delete_campaign", {"name": "Les Lames"})):
        with pytest.raises(Refused, match="not closed"):
            await guest.request(kind, **body)
    await fight.request("close")
    await guest.request("export_campaign")
    text = "".join(each["text"] for each in guest.frames if each["type"] == "chunk")
    (tmp_path / "file").write_bytes(text.encode())
    await run("restore", tmp_path / "file", "--data", tmp_path / "laptop")
    assert await campaigns(tmp_path / "laptop") == {"Les Lames": 1}
    with pytest.raises(Refused, match="exact name"):
        await guest.request("delete_campaign", name="default")
    await guest.request("delete_campaign", name="Les Lames")
    await eventually(lambda: any(each.get("code") == "revoked" for each in player.frames))
    assert (await command(local, "campaign", "list", "--json")).json == [{"name": "default", "fights": 1}]
