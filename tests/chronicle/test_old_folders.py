"""Data that an earlier version left behind. See `make_folder`."""

import json
import shutil

import pytest

from estoc.chronicle.verification import verify
from estoc.store import schema
from tests.chronicle.make_folder import BACKUP, FOLDERS, standing
from tests.support.command import estoc
from tests.support.fights import play_round
from tests.support.logs import exported
from tests.support.server import LocalServer

CONTENTS = {
    each.name: json.loads((each / "contents.json").read_text(encoding="utf-8")) for each in FOLDERS.iterdir()
}


@pytest.fixture
async def old(folder, tmp_path):
    async with LocalServer(shutil.copytree(FOLDERS / folder, tmp_path / "data")) as server:
        yield server


def test_each_format_has_its_folder():
    assert CONTENTS.keys() == {f"format-{number}" for number in range(1, schema.FORMAT + 1)}


@pytest.mark.parametrize(
    ("folder", "game"), [(name, game) for name in CONTENTS for game in CONTENTS[name]["open"]]
)
async def test_a_fight_left_in_mid_round_is_finished(old, folder, game):
    left, gm = CONTENTS[folder]["open"][game], await old.gm()
    fight = await gm.watch(left["id"], peek=True)
    # If the rules have changed since, the round may start again, and the GM is told.
    if fight.events[-1]["text"]["key"] != "core.event.restarted":
        assert {"id": fight.encounter, "seq": fight.seq, **standing(fight.view)} == left
    assert any(event["kind"] == "undo" for event in fight.events)
    while fight.view["outcome"] is None:
        await play_round(fight)
    await fight.request("close")
    for view in ("players", "gm"):
        found = verify((await exported(gm, fight.encounter, "jsonl", view=view)).splitlines())
        assert found.shown_hash == fight.events[-1]["text"]["params"]["hash"]


@pytest.mark.parametrize("folder", CONTENTS)
async def test_seats_cast_and_sessions_are_still_there(old, folder):
    contents, gm = CONTENTS[folder], await old.gm()
    spectator = await old.connect(key=contents["spectator_key"])
    assert sorted(each["id"] for each in (await gm.request("cast"))["characters"]) == contents["cast"]
    sessions = (await spectator.request("sessions"))["sessions"]
    assert [(each["name"], len(each["notes"])) for each in sessions] == [(None, 0), ("Prologue", 1)]


@pytest.mark.parametrize("folder", CONTENTS)
def test_an_old_backup_is_restored_and_its_fights_verify(folder, tmp_path):
    assert estoc("restore", FOLDERS / folder / BACKUP, "--data", tmp_path).code == 0
    for fight in CONTENTS[folder]["closed"].values():
        told = estoc("log", "export", fight, "--format", "jsonl", "--view", "gm", "--data", tmp_path).out
        assert verify(told.splitlines()).dice["checked"]
