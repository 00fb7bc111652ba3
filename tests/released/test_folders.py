"""Data that a release left behind opens, goes on and verifies. See `make_folder`."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.released.make_folder import (
    BACKUP,
    CLOSED_FIGHTS,
    DATABASE,
    FOLDERS,
    HOUSE_RULES,
    VIEWS,
    cast,
    finish,
    standing,
)
from tests.support.command import estoc
from tests.support.fights import begin, fighter
from tests.support.logs import command, exported
from tests.support.server import LocalServer

CONTENTS = {
    each.name: json.loads((each / "contents.json").read_text(encoding="utf-8"))
    for each in FOLDERS.glob("format-*")
}
each_folder = pytest.mark.parametrize("folder", CONTENTS)


@pytest.fixture
async def old(folder, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(FOLDERS / folder / DATABASE, tmp_path / "data")
    async with LocalServer(tmp_path / "data") as server:
        yield server


def verified_hash(text, tmp_path):
    (tmp_path / "log.jsonl").write_text(text, encoding="utf-8", newline="\n")
    return estoc("log", "verify", tmp_path / "log.jsonl", "--json").json["hash"]


async def check_campaign(server, contents):
    gm, spectator = await server.gm(), await server.connect(key=contents["spectator_key"])
    assert await cast(gm) == contents["cast"]
    characters = {each["id"]: each for each in (await gm.request("cast"))["characters"]}
    assert characters[contents["wounded"]]["wounds"]["gant-epee"]["gauges"][0]["value"] == 9
    for game, text in HOUSE_RULES.items():
        assert (await gm.request("house_rules", ruleset=game))["text"] == text
    sessions = (await spectator.request("sessions"))["sessions"]
    assert [(each["name"], len(each["notes"])) for each in sessions] == [(None, 0), ("Prologue", 1)]
    fight = await begin(gm, fighter("a", sheet={"armes": ["espadon"]}), fighter("b"))
    assert list(fight.view["sheets"]["a"]["armes"]) == ["espadon"]


def test_each_format_before_the_current_one_has_its_folder(tmp_path):
    assert estoc("restore", FOLDERS / "format-1" / CLOSED_FIGHTS, "--data", tmp_path).code == 0
    with closing(sqlite3.connect(tmp_path / DATABASE)) as connection:
        (current,) = connection.execute("SELECT value FROM meta WHERE key = 'format'").fetchone()
    assert CONTENTS.keys() >= {f"format-{number}" for number in range(1, int(current))}


@pytest.mark.parametrize(
    ("folder", "name"), [(key, name) for key in CONTENTS for name in CONTENTS[key]["open"]]
)
async def test_a_fight_left_in_mid_round_goes_on_to_the_same_end(old, folder, name, tmp_path):
    kept, gm = CONTENTS[folder]["open"][name], await old.gm()
    fight = await gm.watch(kept["id"], peek=True)
    assert fight.events[-1]["text"]["key"] != "core.event.restarted", "The round no longer replays."
    assert standing(fight) == kept["left"]
    assert await finish(fight) == kept["ends"]
    await fight.request("close")
    for view in VIEWS:
        text = await exported(gm, fight.encounter, "jsonl", view=view)
        assert verified_hash(text, tmp_path) == fight.events[-1]["text"]["params"]["hash"]


@each_folder
async def test_an_undo_reaches_back_into_stored_rounds(old, folder):
    gm = await old.gm()
    for kept in CONTENTS[folder]["open"].values():
        fight = await gm.watch(kept["id"], peek=True)
        await fight.request("undo", entry=2, dice="keep")
        assert fight.view["round"] == 1 and fight.view["prompt"]


@each_folder
async def test_seats_cast_house_rules_and_sessions_are_still_there(old, folder):
    await check_campaign(old, CONTENTS[folder])


@each_folder
@pytest.mark.parametrize("view", VIEWS)
async def test_an_export_verifies_and_its_fight_is_exported_alike(old, folder, view, tmp_path):
    kept, text = (
        CONTENTS[folder]["exported"],
        (FOLDERS / folder / f"{view}.jsonl").read_text(encoding="utf-8"),
    )
    assert verified_hash(text, tmp_path) == kept["hash"]
    again = (await command(old, "log", "export", kept["id"], "--format", "jsonl", "--view", view)).out
    assert verified_hash(again, tmp_path) == kept["hash"]
    assert again.splitlines()[1:] == text.splitlines()[1:]


@each_folder
async def test_a_backup_brings_back_the_campaign_and_its_open_fights(folder, tmp_path):
    server = LocalServer(tmp_path / "data")
    assert (await command(server, "restore", FOLDERS / folder / BACKUP)).code == 0
    async with server:
        gm = await server.gm()
        for kept in CONTENTS[folder]["open"].values():
            found = standing(await gm.watch(kept["id"], peek=True))
            # An open fight's seeds are in no backup, so a restore adds an entry that renews them.
            found["prompt"]["id"], found["seq"] = kept["left"]["prompt"]["id"], found["seq"] - 1
            assert found == kept["left"]
        await check_campaign(server, CONTENTS[folder])


@each_folder
def test_the_closed_fights_of_a_backup_verify(folder, tmp_path):
    assert estoc("restore", FOLDERS / folder / CLOSED_FIGHTS, "--data", tmp_path).code == 0
    for fight in CONTENTS[folder]["closed"].values():
        told = estoc("log", "export", fight, "--format", "jsonl", "--view", "gm", "--data", tmp_path).out
        assert verified_hash(told, tmp_path) in told
