"""A player's fighter is a hero, and an option gives away no secret name."""

import json

import pytest

from estoc.engine import GM
from tests.support.fights import play_round
from tests.support.logs import FORMATS, exported


async def start(gm, ruleset, *fighters, **keys):
    started = await gm.request("start", encounter={"ruleset": ruleset, "fighters": fighters, **keys}, seed=1)
    return await gm.watch(started["encounter"], peek=True)


async def test_a_veiled_player_s_character_is_asked_and_not_routed(local):
    gm, sabre = await local.gm(), {"armes": ["sabre"]}
    pirate = {"id": "pirate", "side": "a", "sheet": sabre, "dice": [6, 6]}
    masked = {"id": "masked", "side": "b", "sheet": sabre, "visibility": "veiled"}
    fight = await start(gm, "flamberge", pirate, masked)
    await local.player(gm, "masked")
    while fight.view["prompt"]["kind"] != "declaration":
        await play_round(fight)
    await fight.answer("pirate", "menacer")
    await fight.answer(GM, "autoriser")
    assert (fight.view["prompt"]["kind"], fight.view["fighters"]["masked"]["status"]) == ("nerve", "active")


@pytest.mark.parametrize("visibility", ["veiled", "hidden"])
@pytest.mark.parametrize("named", ["Milady de Winter", "milady"])
async def test_players_read_the_side_of_a_secret_quarry(local, visibility, named):
    gm = await local.gm()
    milady = {"id": "milady", "name": "Milady de Winter", "side": "Ombres", "visibility": visibility}
    options = {"competence": "equitation", "fuyard": named}
    fight = await start(gm, "lames-du-cardinal", {"id": "aude", "side": "Lames"}, milady, options=options)
    player = await local.player(gm, "aude")
    seen = await player.watch(fight.encounter)
    await fight.rule("options", options={"fuyard": named})
    await fight.request("close")
    assert (fight.view["options"]["fuyard"], seen.view["options"]["fuyard"]) == (named, "Ombres")
    for form in FORMATS:
        await exported(player, fight.encounter, form)
    assert "milady" not in json.dumps(player.frames).lower()
