"""Makes the stored data of a release, which every later version must open and finish.

Run `python -m tests.released.make_folder NUMBER` once for each new format, with the code that is released.
A released format's data is never made again. It holds:

- a data folder: a closed fight, fights left in mid-round, a cast, house rules, seats and sessions;
- a backup of that folder, and the closed fight's two exports;
- a backup of closed fights, from which the golden recaps are told;
- `contents.json`: what was left in them, and how each open fight ends on default answers.
"""

import asyncio
import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.released.playing import EXAMPLES, answer_at_random, awaited, ending, example, with_strangers
from tests.support.command import estoc
from tests.support.fights import play_round
from tests.support.logs import ambush, exported
from tests.support.server import LocalServer

FOLDERS = Path(__file__).parent
DATABASE = "estoc.sqlite3"
BACKUP = "folder.estoc-backup"
CLOSED_FIGHTS = "closed-fights.estoc-backup"
VIEWS = ("players", "gm")

FIRST_EXAMPLES = (
    "flamberge.coursive",
    "gant-epee.carmes",
    "lames-du-cardinal.debat",
    "solomon-kane.embuscade",
    "te-deum.barricade",
)
OTHER_GENRES = ("lames-du-cardinal.poursuite", "lames-du-cardinal.escrime", "solomon-kane.abordage")
HOUSE_RULES = {
    "gant-epee": "armes:\n  rapiere: {damage: 1d8+4}\n  espadon: {name: Espadon, size: long, damage: 2d8}\n",
    "te-deum": "seuils: {par_defaut: 8}  # un peu plus dur\n",
}
ROSTER = "name,side,escrime,armes\nÉloi d’Aubépine,Mousquetaires,6,espadon\n"


def record_closed_fights(folder):
    runs = {
        name.replace(".", "-"): estoc(
            "run", EXAMPLES / f"{name}.yaml", "--seed", 1, "--data", folder, "--json"
        )
        for name in sorted(FIRST_EXAMPLES + OTHER_GENRES)
    }
    return {name: done.json["encounter"] for name, done in runs.items()}


async def leave_plain(gm, name):
    """Heroes of the cast, an undo, and a second round just begun."""
    spec = example(name, control="manual")
    for each in spec["fighters"]:
        if "pilot" not in each:
            each["character"] = f"{spec['ruleset']}.{each['id']}"
    fight = await start(gm, spec)
    await play_until_round(fight, 2)
    await fight.request("undo", dice="keep")
    await play_until_round(fight, 2)
    # Where several are asked, this answer stays sealed. Where one is, it moves the round to its middle.
    who = awaited(fight.view)[0]
    default = fight.view["menus"][who]["default"]
    await fight.answer(who, default["action"], **default["params"])
    assert fight.view["round"] == 2
    return fight


async def leave_crowded(gm, name):
    """Hidden and veiled fighters, places, any manoeuvre, and rulings between the last answers."""
    fight, rng = await start(gm, with_strangers(example(name, control="manual"))), Random(name)
    await fight.rule("places", places={who: [2 * x, 1, 0] for x, who in enumerate(fight.view["order"])})
    while fight.view["round"] < 2:
        await answer_at_random(fight, awaited(fight.view)[0], rng)
    await answer_at_random(fight, awaited(fight.view)[0], rng)
    await fight.rule("places", places={who: [x, x % 2, 0] for x, who in enumerate(fight.view["order"])})
    await fight.rule("circumstances", fighter=fight.view["order"][1], values={"modifier": 1})
    while len(awaited(fight.view)) > 1:
        await answer_at_random(fight, awaited(fight.view)[0], rng)
    return fight


async def start(gm, spec):
    started = await gm.request("start", encounter=spec | {"settings": {"round_limit": 8}}, seed=1)
    return await gm.watch(started["encounter"], peek=True)


async def play_until_round(fight, number):
    while fight.view["round"] < number:
        await play_round(fight)


async def finish(fight):
    while fight.view["outcome"] is None:
        await play_round(fight)
    return ending(fight.view)


def standing(fight):
    """What must come back as it was."""
    view = fight.view
    return ending(view) | {
        "seq": fight.seq,
        "prompt": {key: view["prompt"][key] for key in ("id", "kind", "fighters")},
        "answers": view["answers"],
        "hands": view["hands"],
        "engaged": {who: each["engaged"] for who, each in view["fighters"].items() if each["engaged"]},
        "visibility": {who: each["visibility"] for who, each in view["fighters"].items()},
    }


async def cast(gm):
    kept = ("name", "side", "hero", "count", "sheets")
    return {each["id"]: {key: each[key] for key in kept} for each in (await gm.request("cast"))["characters"]}


async def fill(folder, target):
    async with LocalServer(folder) as server:
        gm = await server.gm()
        noted = await gm.request("chat", author="Aude", text="En garde !")
        await gm.request("session", session=noted["session"], name="Prologue", close=True)
        for game, text in HOUSE_RULES.items():
            await gm.request("house_rules_save", ruleset=game, text=text)
        (wounded,) = (await gm.request("roster_import", ruleset="gant-epee", text=ROSTER))["added"]
        (wounded,) = (key for key, each in (await cast(gm)).items() if each["name"] == wounded)
        await gm.request(
            "cast_save", characters=[{"id": wounded, "wounds": {"gant-epee": {"gauges": {"pv": 9}}}}]
        )
        closed = await ambush(gm)
        for view in VIEWS:
            text = await exported(gm, closed.encounter, "jsonl", view=view)
            (target / f"{view}.jsonl").write_text(text, encoding="utf-8", newline="\n")
        fights = {f"{name}-plain": await leave_plain(gm, name) for name in FIRST_EXAMPLES}
        fights |= {f"{name}-crowded": await leave_crowded(gm, name) for name in FIRST_EXAMPLES + OTHER_GENRES}
        await gm.request("note", text="À reprendre au deuxième tour.")
        return {
            "open": {name: {"id": each.encounter, "left": standing(each)} for name, each in fights.items()},
            "exported": {"id": closed.encounter, "hash": closed.events[-1]["text"]["params"]["hash"]},
            "cast": await cast(gm),
            "wounded": wounded,
            "spectator_key": (await server.player(gm)).key,
        }


async def add_endings(folder, fights):
    async with LocalServer(folder) as server:
        gm = await server.gm()
        for each in fights.values():
            each["ends"] = await finish(await gm.watch(each["id"], peek=True))


def main(number):
    target = FOLDERS / f"format-{number}"
    target.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        folder, closed = Path(scratch, "data"), Path(scratch, "closed")
        contents = {"closed": record_closed_fights(closed), **asyncio.run(fill(folder, target))}
        assert estoc("backup", target / CLOSED_FIGHTS, "--force", "--data", closed).code == 0
        assert estoc("backup", target / BACKUP, "--force", "--data", folder).code == 0
        with closing(sqlite3.connect(folder / DATABASE)) as connection:
            connection.execute("VACUUM")
        shutil.copyfile(folder / DATABASE, target / DATABASE)
        asyncio.run(add_endings(folder, contents["open"]))
    text = json.dumps(contents, ensure_ascii=False, indent=1)
    (target / "contents.json").write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(int(sys.argv[1]))
