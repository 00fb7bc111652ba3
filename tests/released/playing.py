"""Plays the kept examples in several ways, through the command line and the client alone.

`python -m tests.released.playing gant-epee.carmes random-1` prints a fight, one moment a line. Compare that
with what a checkout of the release prints.
"""

import asyncio
import json
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml

from estoc.client import Refused
from estoc.engine import GM
from tests.support.command import estoc
from tests.support.server import LocalServer

EXAMPLES = Path(__file__).parent / "examples"
WAYS = ("plain-1", "plain-2", "plain-3", "random-1", "random-2", "tactician-1", "ruled-1", "ruled-2")
"""Each is a manner of playing, and a seed."""

_ROUND_LIMITS = {"random": 12, "tactician": 2}
_RULED_STEPS = 60


def example_names():
    return sorted(file.stem for file in EXAMPLES.glob("*.yaml"))


def example(name, **for_all):
    spec = yaml.safe_load((EXAMPLES / f"{name}.yaml").read_text(encoding="utf-8"))
    return spec | {"fighters": [each | for_all for each in spec["fighters"]]}


def with_strangers(spec):
    """A hidden fighter joins the last side, and a veiled one the first. Crews and chases take nobody more."""
    if spec.get("options", {}).keys() & {"abordage", "fuyard"}:
        return spec
    first, last = spec["fighters"][0], spec["fighters"][-1]
    hidden = last | {"id": "ombre", "name": "Ombre", "count": 1, "visibility": "hidden"}
    veiled = first | {"id": "masque", "name": "Masque", "visibility": "veiled", "alias": "Un loup noir"}
    # The hidden one comes first, where a careless choice of target would fall on him.
    return spec | {"fighters": [hidden, *spec["fighters"], veiled]}


async def play(name, way, folder):
    """How the fight ends, and all that happens on the way."""
    manner, seed = way.split("-")
    if manner == "ruled":
        async with LocalServer(folder / "data") as server:
            return await _play_ruled(await server.gm(), name, int(seed))
    file = EXAMPLES / f"{name}.yaml"
    if manner != "plain":
        spec = with_strangers(example(name, pilot=manner))
        file = folder / "encounter.yaml"
        file.write_text(json.dumps(spec | {"settings": {"round_limit": _ROUND_LIMITS[manner]}}))
    told = estoc("run", file, "--seed", seed, "--json").json
    fighters = {who: _brief(each, each["gauges"]) for who, each in told["fighters"].items()}
    return {"round": told["rounds"], "winner": told["winner"], "fighters": fighters}, _as_released(
        told["events"]
    )


async def _play_ruled(gm, name, seed):
    """Menus are kept too, and so is what the players see."""
    spec = with_strangers(example(name, control="manual"))
    encounter = (await gm.request("start", encounter=spec, seed=seed))["encounter"]
    fight, public = await gm.watch(encounter, peek=True), await gm.watch(encounter, stream="public")
    rng, moments = Random(f"{name}/{seed}"), []
    for _ in range(_RULED_STEPS):
        if fight.view["outcome"]:
            break
        seen, seen_by_players = len(fight.events), len(public.events)
        if rng.random() < 0.25:
            moments += [_menu(fight.view["gm_menu"]), await rule_at_random(fight, rng)]
        else:
            who = rng.choice(awaited(fight.view))
            moments += [
                {"for": who, **_menu(fight.view["menus"][who])},
                await answer_at_random(fight, who, rng),
            ]
        moments += _as_released(fight.events[seen:] + public.events[seen_by_players:])
        moments += [_scene(fight.view), _scene(public.view)]
    return ending(fight.view), moments


def _as_released(value):
    """Without the keys that events have gained since, which only put the same facts in other words."""
    if isinstance(value, list):
        return [_as_released(each) for each in value]
    if isinstance(value, dict):
        return {
            key: _as_released(each) for key, each in value.items() if key not in ("tale", "reveal", "notes")
        }
    return value


def awaited(view):
    return [who for who in view["prompt"]["fighters"] if who not in view["answers"]]


async def answer_at_random(fight, who, rng):
    """The default half the time. Nobody gives up, so that the fight lasts."""
    menu, actions = fight.view["menus"][who], fight.view["actions"]
    options = [each for each in _legal(menu) if actions[each["id"]]["intent"] not in ("flee", "yield")]
    answer = menu["default"]
    if who != GM and options and rng.random() < 0.5:
        answer = _filled(menu, rng.choice(options), rng)
    await fight.answer(who, answer["action"], **answer["params"])
    return answer


async def rule_at_random(fight, rng):
    """Mostly the rulings that bear on who can reach whom. The ruling, with its refusal if it met one."""
    view = fight.view
    who, other = rng.sample(view["order"], 2)
    places = {each: [rng.randrange(12), rng.randrange(3), 0] for each in view["order"]}
    rulings = [
        {"kind": "visibility", "fighter": who, "visibility": "hidden"},
        {"kind": "visibility", "fighter": who, "visibility": rng.choice(["open", "veiled"])},
        {"kind": "visibility", "fighter": view["order"][0], "visibility": "open"},
        {"kind": "places", "places": places},
        {"kind": "circumstances", "fighter": who, "values": {"modifier": rng.randint(-2, 2)}},
        {"kind": "act", **_filled(view["gm_menu"], rng.choice(_legal(view["gm_menu"])), rng)},
    ]
    if len(view["order"]) > 3:
        rulings += [
            {"kind": "status", "fighter": who, "status": rng.choice(["out", "active"])},
            rng.choice(
                [
                    {"kind": "side", "fighter": who, "side": view["fighters"][other]["side"]},
                    {"kind": "remove", "fighter": who},
                ]
            ),
        ]
    ruling = rng.choice(rulings)
    try:
        await fight.request("ruling", ruling=ruling)
    except Refused as refused:
        return ruling | {"refused": refused.code}
    return ruling


def ending(view):
    fighters = {
        who: _brief(each, {gauge["id"]: gauge["value"] for gauge in each["gauges"]})
        for who, each in view["fighters"].items()
    }
    return {"round": view["round"], "winner": (view["outcome"] or {}).get("winner"), "fighters": fighters}


def _brief(fighter, gauges):
    values = (f"{gauge}={value}" for gauge, value in gauges.items())
    return " ".join([fighter["status"], *values, *fighter["conditions"]])


def _legal(menu):
    return [option for option in menu["options"] if "barred" not in option]


def _filled(menu, option, rng):
    params = {}
    for field in (menu["fields"][index] for index in option.get("fields", ())):
        choices = [choice["value"] for choice in field.get("choices", ()) if "barred" not in choice]
        if field.get("gm_only"):
            continue
        if field["kind"] == "cards" and field.get("sets"):
            params[field["id"]] = rng.choice(field["sets"])
        elif field["kind"] in ("choice", "fighter", "list", "fighters") and choices:
            params[field["id"]] = rng.choice(choices)
        elif field["kind"] in ("number", "decimal") and field.get("required"):
            params[field["id"]] = int(field["minimum"])
    return {"action": option["id"], "params": params}


def _menu(menu):
    return {key: menu.get(key) for key in ("options", "fields", "default")}


def _scene(view):
    kept = ("engaged", "badges", "conditions", "status")
    return {
        "fighters": {who: [each[key] for key in kept] for who, each in view["fighters"].items()},
        "board": view["board"],
        "asked": view["prompt"] and view["prompt"]["fighters"],
    }


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, suppress(BrokenPipeError):
        for moment in asyncio.run(play(*sys.argv[1:], Path(scratch)))[1]:
            print(json.dumps(moment, sort_keys=True))
