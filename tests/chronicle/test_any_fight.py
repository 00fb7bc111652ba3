"""Whatever is played and undone, in any game, the log verifies and the recap reads."""

import json
import os
import re
from contextlib import nullcontext
from random import Random

import pytest

from estoc import rulesets
from estoc.chronicle.verification import verify
from estoc.client import Refused
from estoc.engine.views import apply_changes
from estoc.text import LANGUAGES
from tests.support.logs import exported

FIGHTS = int(os.environ.get("ESTOC_FIGHTS", "2"))
UNFINISHED = re.compile(r"[{}\ue000-\ue003?]|chronicle\.|  |\b(?:de|à) [Ll]es? ")


def refused_if(condition, code):
    return pytest.raises(Refused, check=lambda refused: refused.code == code) if condition else nullcontext()


async def undo(fight, random, out_of_reach):
    """`out_of_reach` holds what cannot be undone: the start, the undos, and what they took away."""
    entry = random.choice([event["entry"] for event in fight.events[-8:]])
    with refused_if(entry in out_of_reach, "not_found"):
        await fight.request("undo", entry=entry, dice=random.choice(["keep", "anew"]))
        last_undo = max(event["entry"] for event in fight.events if event["kind"] == "undo")
        assert last_undo > entry
        out_of_reach.update(range(entry, last_undo + 1))


async def meddle(fight, random, out_of_reach):
    """Each ruling is taken and shows in the view, or meets the very refusal that was due."""
    view = fight.view
    who = random.choice(view["order"])
    match random.randrange(14):
        case 0 | 1:
            await undo(fight, random, out_of_reach)
        case 2:
            visibility = random.choice(["open", "veiled", "hidden"])
            with refused_if(visibility == "hidden" and view["fighters"][who]["engaged"], "illegal"):
                await fight.rule(
                    "visibility", fighter=who, visibility=visibility, private=random.random() < 0.5
                )
                assert fight.view["fighters"][who]["visibility"] == visibility
        case 3:
            by_hand = random.random() < 0.5
            await fight.rule("control", fighters=[who], by_hand=by_hand)
            assert fight.view["fighters"][who]["gm"]["by_hand"] == by_hand
        case 4 if random.random() < 0.3:
            status = random.choice(["active", "fled", "surrendered"])
            await fight.rule("status", fighter=who, status=status)
            assert status == "active" or fight.view["fighters"][who]["status"] == status
        case 5 if random.random() < 0.2 and view["order"][2:]:
            await fight.rule("remove", fighter=who)
            assert who not in fight.view["order"]


@pytest.mark.parametrize("seed", range(FIGHTS))
@pytest.mark.parametrize("game", rulesets.installed())
async def test_a_fight_full_of_meddling(gm, game, seed):
    random = Random(f"{game}/{seed}")
    spec = dict(rulesets.example(game, random.choice(list(rulesets.examples(game)))))
    spec["fighters"] = [each | {"control": "manual"} for each in spec["fighters"]]
    fight = await gm.watch((await gm.request("start", encounter=spec, seed=seed))["encounter"])
    out_of_reach = {1}
    for _ in range(30):
        await meddle(fight, random, out_of_reach)
        if prompt := fight.view["prompt"]:
            await fight.request("answer_default", prompt=prompt["id"], fighters=prompt["fighters"])
    await fight.request("close")

    for view, stream in (("gm", "seat"), ("players", "public")):
        lines = (await exported(gm, fight.encounter, "jsonl", view=view)).splitlines()
        assert verify(lines).shown_hash == fight.events[-1]["text"]["params"]["hash"]
        scene = {}
        for line in lines[1:]:
            scene = apply_changes(scene, json.loads(line).get("record", {}).get("changes", {}))
        assert scene["fighters"] == (await gm.watch(fight.encounter, stream=stream)).view["fighters"]
        for language in LANGUAGES:
            told = await gm.request("recap", encounter=fight.encounter, view=view, lang=language)
            assert not UNFINISHED.search(" ".join(told["paragraphs"])), told["paragraphs"]
        for form in ("csv", "discord"):
            assert await exported(gm, fight.encounter, form, view=view)
