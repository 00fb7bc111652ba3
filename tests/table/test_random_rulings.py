"""Every game, played over real sockets by a GM who rules, undoes and amends at random.

No secret name may reach a player, no ruling may be lost unannounced, and somebody must always be able to
answer. `ESTOC_SEEDS=50` plays more fights than the one of each kind that is kept here.
"""

import os
from collections import Counter
from random import Random

import orjson
import pytest

from estoc import rulesets
from estoc.client import Refused
from estoc.table import amendment
from tests.released.playing import answer_at_random, awaited, rule_at_random
from tests.support.command import estoc
from tests.support.fights import standing
from tests.support.logs import FORMATS, exported
from tests.support.random_maps import free_cells, random_map

STEPS = 70
SECRET = "incognito"
"""It is in the id and the name of everybody who is never unmasked."""
GLIMPSED = "glimpsed"
"""He is revealed only by mistake, which is undone at once."""


def encounter(game, rng, *, on_a_map):
    spec = rulesets.example(game, rng.choice(sorted(rulesets.examples(game))))
    fighters = [
        {key: value for key, value in each.items() if key not in ("at", "orders", "wave", "dice")}
        | {"control": "manual"}
        for each in spec["fighters"]
    ]
    for key, visibility in ((f"{SECRET}1", "veiled"), (f"{SECRET}2", "hidden"), (GLIMPSED, "hidden")):
        fighters.append(stranger(fighters[-1], key, visibility))
    spec = {key: spec[key] for key in ("ruleset", "options", "house_rules") if key in spec}
    if on_a_map:
        spec["map"] = random_map(rng)
        for each, cell in zip(fighters, free_cells(rng, spec["map"], len(fighters)), strict=True):
            each["at"] = cell
    return spec | {"fighters": fighters}


def stranger(model, key, visibility):
    keys = {"id": key, "name": key.title(), "alias": "Un loup noir", "visibility": visibility, "hero": False}
    return {name: model[name] for name in ("side", "sheet", "control") if name in model} | keys


def rulings(events, *, or_announced=False):
    """How many of each kind stand, or have been announced as lost."""
    texts = [each["text"] for each in standing(events)]
    if or_announced:
        texts += [text["params"]["ruling"] for text in texts if text["key"] == "server.event.ruling_lost"]
    keys = [text["key"] for text in texts]
    kinds = [key.split(".")[2] for key in keys if ".ruling." in key]
    return Counter(
        "seen" if kind.endswith(("open", "veiled", "hidden", "unmask")) else kind for kind in kinds
    )


class Game:
    def __init__(self, spec, fight, rng):
        self.spec, self.fight, self.rng = spec, fight, rng
        self.done = Counter()

    async def step(self):
        moves = (self.answer, self.rule, self.rule_more, self.undo, self.amend, self.reveal_by_mistake)
        (move,) = self.rng.choices(moves, (24, 2, 5, 1, 3, 0.5))
        try:
            await move()
        except Refused as refused:
            assert refused.code in ("illegal", "invalid", "not_found", "limit", "bad_face"), refused.frame
        else:
            self.done[move.__name__] += 1

    async def answer(self):
        """If a random answer is refused, the default must be taken."""
        fight = self.fight
        if fight.view["outcome"]:
            return await self.undo()
        who = self.rng.choice(awaited(fight.view))
        try:
            await answer_at_random(fight, who, self.rng)
        except Refused as refused:
            assert refused.code != "internal"
            try:
                await fight.request("answer_default", prompt=fight.view["prompt"]["id"], fighters=[who])
            except Refused as stuck:
                pytest.fail(f"Nobody can answer for {who}: {stuck}")

    async def rule(self):
        await rule_at_random(Discreet(self.fight), self.rng)

    async def rule_more(self):
        rng, view = self.rng, self.fight.view
        who = rng.choice(view["order"])
        gauge = rng.choice(view["fighters"][who]["gauges"])
        number = len(self.fight.events)
        newcomer = stranger(
            self.spec["fighters"][-1], f"{SECRET}-new{number}", rng.choice(["veiled", "hidden"])
        )
        choices = [
            {
                "kind": "gauge",
                "fighter": who,
                "gauge": gauge["id"],
                "value": rng.randint(0, gauge["value"] + 1),
            },
            {"kind": "dice", "fighter": who, "faces": [rng.randint(1, 20) for _ in range(3)]},
            {"kind": "control", "fighters": [who], "by_hand": rng.random() < 0.5},
            {"kind": "settings", "settings": {"guard_heroes": rng.random() < 0.5}},
            {"kind": "join", "fighters": [newcomer]},
        ]
        if view.get("map"):
            choices.append({"kind": "move", "at": {who: [rng.randrange(16), rng.randrange(12)]}})
            choices.append({"kind": "walls", "walls": random_map(rng)["walls"]})
            choices += [
                {"kind": "door", "door": int(door), "state": rng.choice(["open", "locked", "secret"])}
                for door in list(view["doors"])[:1]
            ]
        await self.fight.request("ruling", ruling=rng.choice(choices) | {"private": rng.random() < 0.3})

    async def undo(self):
        entry = self.rng.choice(standing(self.fight.events)[-12:])["entry"]
        preview = await self.fight.request("undo_preview", entry=entry)
        before = standing(self.fight.events)
        await self.fight.request("undo", entry=entry, dice=self.rng.choice(["keep", "anew"]))
        after = standing(self.fight.events)
        gone = [each for each in before if each not in after]
        assert [each for each in gone if each not in preview["events"] and not self.is_of_an_undo(each)] == []

    def is_of_an_undo(self, event):
        return any(each["kind"] == "undo" and each["entry"] == event["entry"] for each in self.fight.events)

    async def amend(self):
        rolls = [roll["id"] for each in standing(self.fight.events) for roll in each.get("rolls", ())]
        before = rulings(self.fight.events)
        await self.fight.request(
            "amend", roll=self.rng.choice(rolls or ["none"]), value=self.rng.randint(-9, 9)
        )
        assert before - rulings(self.fight.events, or_announced=True) == Counter()

    async def reveal_by_mistake(self):
        await self.fight.rule("visibility", fighter=GLIMPSED, visibility="open")
        await self.fight.request("undo")


class Discreet:
    """A watch whose rulings veil, rather than unmask, those who must stay secret."""

    def __init__(self, fight):
        self.view, self._fight = fight.view, fight

    async def request(self, kind, ruling):
        if ruling.get("visibility") == "open" and ruling["fighter"].startswith((SECRET, GLIMPSED)):
            ruling = ruling | {"visibility": "veiled"}
        try:
            await self._fight.request(kind, ruling=ruling | {"private": len(self._fight.events) % 3 == 0})
        except Refused as refused:
            assert refused.code != "internal", ruling
            raise


@pytest.mark.parametrize("seed", range(int(os.environ.get("ESTOC_SEEDS", "1"))))
@pytest.mark.parametrize("on_a_map", [False, True], ids=["no-map", "map"])
@pytest.mark.parametrize("game", sorted(rulesets.installed()))
async def test_random_rulings_keep_secrets_lose_nothing_and_never_block(
    local, monkeypatch, caplog, tmp_path, game, on_a_map, seed
):
    rng = Random(f"{game}/{on_a_map}/{seed}")
    monkeypatch.setattr(amendment, "PART_BYTES", rng.choice([1, amendment.PART_BYTES]))
    gm, spec = await local.gm(), encounter(game, rng, on_a_map=on_a_map)
    fight = await gm.watch((await gm.request("start", encounter=spec, seed=seed))["encounter"], peek=True)
    player = await local.player(gm, fight.view["order"][0])
    await player.watch(fight.encounter)
    played = Game(spec, fight, rng)
    for _ in range(STEPS):
        await played.step()
        assert fight.view["outcome"] or awaited(fight.view)
        assert fight.view["outcome"] or set(awaited(fight.view)) <= set(fight.view["menus"])
    assert played.done["answer"] > 10

    view = fight.view
    await local.restart()
    gm = await local.gm()
    assert (await gm.watch(fight.encounter, peek=True)).view == view
    await gm.request("close", encounter=fight.encounter)
    exports = {form: await exported(player, fight.encounter, form) for form in FORMATS}
    assert SECRET not in orjson.dumps(player.frames).decode().lower()
    assert [form for form, text in exports.items() if GLIMPSED in text.lower()] == []
    (tmp_path / "log").write_text(exports["jsonl"], encoding="utf-8")
    assert estoc("log", "verify", tmp_path / "log").code == 0
    assert [each.message for each in caplog.records if each.levelname in ("WARNING", "ERROR")] == []
