"""Makes the data folder of the current format, which every later version must open and finish.

Run `python -m tests.chronicle.make_folder` once for each new format. A released one's is never made again.
It holds a fight left in mid-round for each game. Beside it goes a backup of that format, with the closed
fights from which the golden recaps are told.
"""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from estoc import rulesets
from estoc.engine.validation import validated
from estoc.opening import open_encounter
from estoc.store import schema
from estoc.store.sqlite import FILE_NAME
from estoc.wire.encounter import EncounterSpec
from tests.support.command import estoc
from tests.support.fights import play_round
from tests.support.server import LocalServer

FOLDERS = Path(__file__).parent / "folders"
BACKUP = "closed-fights.estoc-backup"


def record_closed_fights(folder):
    """A game's first example of each genre, played by pilots."""
    recorded = {}
    for game in rulesets.installed():
        genres = {}
        for name in rulesets.examples(game):
            rules, state = open_encounter(validated(EncounterSpec, rulesets.example(game, name)))
            genres.setdefault(rules.genre(state.options), name)
        for name in genres.values():
            done = estoc("run", rulesets.examples(game)[name], "--seed", 1, "--data", folder, "--json")
            recorded[f"{game}-{name}"] = done.json["encounter"]
    return recorded


async def leave_in_mid_round(gm, game):
    spec = dict(rulesets.example(game, next(iter(rulesets.examples(game)))))
    spec["fighters"] = [
        each | {"control": "manual"} | ({} if "pilot" in each else {"character": f"{game}.{each['id']}"})
        for each in spec["fighters"]
    ]
    fight = await gm.watch((await gm.request("start", encounter=spec, seed=1))["encounter"], peek=True)
    while fight.view["round"] < 2:
        await play_round(fight)
    await fight.request("undo", dice="keep")
    while fight.view["round"] < 2:
        await play_round(fight)
    # Where several are asked, this answer stays sealed. Where one is, it moves the round to its middle.
    who = fight.view["prompt"]["fighters"][0]
    default = fight.view["menus"][who]["default"]
    await fight.answer(who, default["action"], **default["params"])
    assert fight.view["round"] == 2 and fight.view["prompt"], f"{game} is not in mid-round"
    return {"id": fight.encounter, "seq": fight.seq, **standing(fight.view)}


def standing(view):
    """What must come back as it was."""
    gauges = {who: {g["id"]: g["value"] for g in each["gauges"]} for who, each in view["fighters"].items()}
    answers = {who: each["action"] for who, each in view["answers"].items()}
    return {"round": view["round"], "gauges": gauges, "answers": answers, "hands": view["hands"]}


async def play(folder):
    async with LocalServer(folder) as server:
        gm = await server.gm()
        noted = await gm.request("chat", author="Aude", text="En garde !")
        await gm.request("session", session=noted["session"], name="Prologue", close=True)
        fights = {game: await leave_in_mid_round(gm, game) for game in rulesets.installed()}
        await gm.request("note", text="À reprendre au deuxième tour.")
        cast = sorted(each["id"] for each in (await gm.request("cast"))["characters"])
        return {"open": fights, "cast": cast, "spectator_key": (await server.player(gm)).key}


def main():
    target = FOLDERS / f"format-{schema.FORMAT}"
    target.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        contents = {"closed": record_closed_fights(folder / "closed"), **asyncio.run(play(folder))}
        assert estoc("backup", target / BACKUP, "--force", "--data", folder / "closed").code == 0
        with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
            connection.execute("VACUUM")
        shutil.copyfile(folder / FILE_NAME, target / FILE_NAME)
    text = json.dumps(contents, ensure_ascii=False, indent=1)
    (target / "contents.json").write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
