"""A player's fighter is a hero, and an option gives away no secret name."""

from estoc.engine import GM
from tests.support.fights import play_round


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
