"""Where a hidden fighter stands or goes changes no byte that players get, until he is found."""

import json
import os
from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

from estoc.client import Refused
from tests.support.random_maps import SHEETS, random_fighters, random_map
from tests.support.raw import open_raw

HEROES = ("f0", "f2")
FIGHTS = int(os.environ.get("ESTOC_FIGHTS", "1"))
PROMPTS = 6


class Player:
    """A bare socket, which keeps all that it is sent."""

    def __init__(self, raw, encounter):
        self.raw, self.encounter, self.received = raw, encounter, []

    async def ask(self, kind, **keys):
        request_id = f"{self.encounter}-{len(self.received)}"
        await self.raw.send({"type": kind, "id": request_id, "encounter": self.encounter, **keys})
        while True:
            frame = await self.raw.socket.recv()
            self.received.append(frame.replace(self.encounter, "the fight"))
            if json.loads(frame).get("id") == request_id:
                return json.loads(frame)


async def play(local, game, seed, *, prowls):
    """What a player received, up to where the spy is found. The spy lies still, or prowls."""
    random, gm = Random(f"{game}/{seed}"), await local.gm(f"{game} {seed} {prowls}")
    map = random_map(random, 14, 10)
    *fighters, spy = random_fighters(random, game, map, 5)
    spy |= {"side": ("blue", "red")[seed % 2], "visibility": "hidden"}
    settings = {"players_see_odds": True}
    spec = {"ruleset": game, "map": map, "fighters": [spy, *fighters], "settings": settings}
    fight = await gm.watch((await gm.request("start", encounter=spec, seed=seed))["encounter"])
    player = Player(await open_raw(local), fight.encounter)
    ticket = (await gm.request("invite", role="player", owns=HEROES))["ticket"]
    await player.raw.exchange({"type": "hello", "versions": [1], "ticket": ticket})
    await player.ask("watch")
    prowling, asked = Random(seed), 0
    while fight.view["prompt"] and asked < PROMPTS:
        known, view = len(player.received), fight.view
        if prowls:
            await prowl(fight, prowling)
        for who in view["prompt"]["fighters"]:
            if who in HEROES:
                asked += await look_and_answer(player, view, who, random)
            elif who == "f4" and "lurk" in [option["id"] for option in view["menus"][who]["options"]]:
                await lurk(fight, prowling if prowls else None)
            else:
                default = view["menus"][who]["default"]
                await fight.answer(who, default["action"], **default["params"])
            if fight.view["fighters"]["f4"]["visibility"] != "hidden":
                await player.raw.socket.close()
                return player.received[: max(known, len(player.received) - 2)]
    await player.ask("watch", since=0)
    await player.raw.socket.close()
    return player.received


async def prowl(fight, random):
    """The GM puts him near a hero, where he would most be in the way."""
    near = fight.view["fighters"][random.choice(HEROES)]["at"]
    with suppress(Refused):
        await fight.rule("move", at={"f4": [each + random.randint(-3, 3) for each in near]})


async def lurk(fight, random):
    if random:
        to = [each + random.randint(-2, 2) for each in fight.view["fighters"]["f4"]["at"]]
        with suppress(Refused):
            return await fight.answer("f4", "attendre", to=to)
    return await fight.answer("f4", "lurk")


async def look_and_answer(player, view, who, random):
    """He previews runs to the cells around him, tries to name the spy, and gives the default answer."""
    asked, default = {"prompt": view["prompt"]["id"], "fighter": who}, view["menus"][who]["default"]
    if declares := view["prompt"]["kind"] == "declaration":
        await player.ask("move_preview", **asked, **default)
        for _ in range(8):
            to = [each + random.randint(-3, 3) for each in view["fighters"][who]["at"]]
            await player.ask("move_preview", **asked, action="courir", params={"to": to})
        for target in ("f4", "~1"):
            assert (await player.ask("answer", **asked, action="courir", params={"target": target}))["code"]
        if view["round"] == 1 and who == HEROES[0]:
            assert (await player.ask("odds", **asked))["result"]
    await player.ask("answer", **asked, **default)
    return declares


async def test_moving_a_hidden_fighter_changes_no_byte_that_players_get(local):
    compared = Counter()
    for game, seed in product(SHEETS, range(FIGHTS)):
        still, prowling = [await play(local, game, seed, prowls=prowls) for prowls in (False, True)]
        shared = min(len(still), len(prowling))
        assert still[:shared] == prowling[:shared]
        compared[game] += shared
    assert min(compared.values()) > 15 * FIGHTS
