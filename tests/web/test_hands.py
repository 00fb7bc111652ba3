"""Hidden hands over real sockets, and the fight that follows a chase."""

import json
import re

import pytest

from estoc import rulesets
from estoc.client import Refused

GAME = "lames-du-cardinal"
CARD = re.compile(r"\b(?:griffe|souffle|sang|ecaille)_\d+\b")
LAME = {"persuasion": 8, "posture": "griffe", "tenacite": 30}
DEBATE = {
    "ruleset": GAME,
    "fighters": [{"id": who, "side": who, "sheet": LAME} for who in ("aude", "gaspard")],
}


async def begin(gm, encounter=DEBATE):
    return await gm.watch((await gm.request("start", encounter=encounter, seed=7))["encounter"])


async def seat(server, gm, fight, who):
    player = await server.player(gm, who)
    return player, await player.watch(fight.encounter)


async def play_on(fight, steps):
    """Default answers, which show the GM no hand."""
    for _ in range(steps):
        prompt = fight.view["prompt"]
        await fight.request("answer_default", prompt=prompt["id"], fighters=prompt["fighters"])


async def until_asked(fight, who, kind):
    while (fight.view["prompt"]["kind"], fight.view["prompt"]["fighters"]) != (kind, [who]):
        await play_on(fight, 1)


async def all_hands(server, fight):
    async with await server.gm() as peeker:
        return (await peeker.watch(fight.encounter, peek=True)).view["hands"]


def cards_in(frames):
    """Every card that these frames name, outside the description of the tarot itself."""
    bare = [{key: value for key, value in frame.items() if key != "ruleset"} for frame in frames]
    return set(CARD.findall(json.dumps(bare)))


def face_up(fight):
    laid = [event.get("cards", ()) for event in fight.events] + [
        part.get("cards", ()) for part in fight.view["board"]
    ]
    return {card for cards in laid for card in cards}


async def test_a_player_who_rejoins_finds_the_same_hand_and_the_same_question(local):
    gm = await local.gm()
    fight = await begin(gm)
    await until_asked(fight, "aude", "defence")
    player, seen = await seat(local, gm, fight, "aude")
    assert seen.view["hands"]["aude"]
    assert "aude" in seen.view["menus"]

    async with await local.connect(key=player.welcome["key"]) as beside_the_old_socket:
        assert (await beside_the_old_socket.watch(fight.encounter)).view == seen.view
    await player.close()
    await local.restart()
    later = await (await local.connect(key=player.welcome["key"])).watch(fight.encounter)
    assert later.view == seen.view
    await later.answer("aude", "encaisser")
    assert later.view["prompt"]["id"] != seen.view["prompt"]["id"]


async def test_sealed_plays_hands_and_the_deck_survive_a_killed_server(server):
    four = [
        {"id": f"lame{number}", "side": f"side{number}", "sheet": {"persuasion": 8}} for number in range(4)
    ]
    gm = await server.gm()
    fight, twin = [await begin(gm, {"ruleset": GAME, "fighters": four}) for _ in range(2)]
    for each in (fight, twin):
        await play_on(each, 2)
    asked = fight.view["prompt"]["fighters"]
    assert (fight.view["prompt"]["kind"], len(asked)) == ("attack", 3)
    for each in (fight, twin):
        await each.request("answer_default", prompt=each.view["prompt"]["id"], fighters=asked[:2])
    before = (await (await server.gm()).watch(fight.encounter, peek=True)).view
    assert all("cards" in before["answers"][who]["params"] for who in asked[:2])
    await play_on(twin, 60)
    assert twin.view["round"] > 6

    await server.kill()
    await server.start()

    assert (await (await server.gm()).watch(fight.encounter, peek=True)).view == before
    fight = await (await server.gm()).watch(fight.encounter)
    await play_on(fight, 60)
    assert await all_hands(server, fight) == await all_hands(server, twin)
    assert fight.view["fighters"] == twin.view["fighters"]


async def test_a_players_traffic_names_no_card_but_his_own_and_those_laid_face_up(local):
    gm = await local.gm()
    fight = await begin(gm)
    player, _ = await seat(local, gm, fight, "aude")
    spectator = await local.player(gm)
    await spectator.watch(fight.encounter)
    own, others, shown = set(), set(), set()

    async def check():
        hands = await all_hands(local, fight)
        own.update(hands.get("aude", ()))
        others.update(hands.get("gaspard", ()))
        shown.update(face_up(fight))
        for client in (player, spectator):
            await client.request("ping")
        assert cards_in(player.frames) <= own | shown
        assert cards_in(spectator.frames) | cards_in(gm.frames) <= shown

    await check()
    for step in range(24):
        await play_on(fight, 1)
        await check()
        if step in (5, 12):
            await fight.request("undo", dice="keep" if step == 5 else "anew")
            await check()
        if step == 8:
            await local.restart()
            await check()
    assert own <= cards_in(player.frames)
    assert others - own - shown, "the other hand kept some cards that could have leaked"
    assert "seed" not in json.dumps([frame.get("view", frame.get("changes")) for frame in player.frames])


async def test_an_illegal_play_is_refused_with_its_reason_and_tells_nothing_of_the_other_hand(local):
    gm = await local.gm()
    fight = await begin(gm)
    await until_asked(fight, "aude", "attack")
    _, seen = await seat(local, gm, fight, "aude")
    before, hands = seen.view, await all_hands(local, fight)
    in_the_pile = next(
        card for value in range(1, 15) if (card := f"griffe_{value}") not in str(hands).split("'")
    )
    for card in (hands["gaspard"][0], in_the_pile):
        with pytest.raises(Refused, match=f"“{card}” is not in this hand"):
            await seen.answer("aude", "attaquer", cards=[card])
    with pytest.raises(Refused, match="has not been learnt"):
        await seen.answer("aude", "presence_menacante", cards=hands["aude"][:1])
    assert seen.view == before


async def test_the_gm_sees_a_heros_hand_only_when_he_peeks(local):
    rival = {"id": "rival", "side": "rival", "hero": False, "sheet": LAME}
    gm = await local.gm()
    fight = await begin(gm, {"ruleset": GAME, "fighters": [DEBATE["fighters"][0], rival]})
    await until_asked(fight, "aude", "attack")
    assert (list(fight.view["hands"]), fight.view["menus"]) == (["rival"], {})
    peeking = await gm.watch(fight.encounter, peek=True)
    assert (list(peeking.view["hands"]), list(peeking.view["menus"])) == (["aude", "rival"], ["aude"])
    player = await local.player(gm, "aude")
    assert list((await player.watch(fight.encounter, peek=True)).view["hands"]) == ["aude"]


async def caught(gm):
    """The example's chase, at contact, with ténacité lost on the way."""
    started = await gm.request("start_example", ruleset=GAME, name="poursuite")
    chase = await gm.watch(started["encounter"])
    await chase.rule("gauge", fighter="aude", gauge="tenacite", value=2)
    assert not chase.view.get("sequels")
    await chase.rule("act", action="placer", params={"fighters": ["cavalier-1"], "distance": "contact"})
    return chase


def gauges(view, who):
    return {gauge["id"]: (gauge["value"], gauge["maximum"]) for gauge in view["fighters"][who]["gauges"]}


async def test_a_chase_goes_on_with_fencing_cards(local):
    gm = await local.gm()
    chase = await caught(gm)
    assert chase.view["sequels"] == [GAME, "gant-epee"]
    melee = await gm.watch((await chase.request("sequel", ruleset=GAME))["encounter"])
    assert melee.view["order"] == chase.view["order"]
    assert (melee.view["options"]["competence"], melee.view["options"]["a_cheval"]) == ("escrime", True)
    assert gauges(melee.view, "aude")["blessures"] == (0, 8)
    assert gauges(melee.view, "cavalier-1")["blessures"] == (0, 4)
    _, seen = await seat(local, gm, melee, "aude")
    assert len(seen.view["hands"]["aude"]) == 6


async def test_a_chase_goes_on_as_a_1626_duel_with_nobody_wounded(local):
    gm = await local.gm()
    chase = await caught(gm)
    with pytest.raises(Refused):
        await chase.request("sequel", ruleset="te-deum")
    duel = await gm.watch((await chase.request("sequel", ruleset="gant-epee"))["encounter"])
    assert (duel.snapshot["ruleset"]["id"], duel.view["order"]) == ("gant-epee", chase.view["order"])
    assert gauges(duel.view, "aude") == {"pv": (27, 27)}


async def test_a_chase_that_goes_on_is_closed_and_its_sequel_has_a_title_of_its_own(local):
    gm = await local.gm()
    chase = await caught(gm)
    await chase.request("sequel", ruleset=GAME, close=True)
    listed = [each["encounters"] for each in gm.frames if each["type"] == "encounters"][-1]
    assert [each["title"] for each in listed] == [f"{chase.snapshot['title']} (continued)"]
    assert chase.view["closed"]


async def test_somebody_left_at_his_defaults_does_not_keep_a_chase_from_going_on(local):
    gm, spec = await local.gm(), dict(rulesets.example(GAME, "poursuite"))
    spec["fighters"] = [spec["fighters"][0], spec["fighters"][1] | {"sheets": {}}]
    chase = await gm.watch((await gm.request("start", encounter=spec))["encounter"])
    await chase.rule("act", action="placer", params={"fighters": ["cavalier-1"], "distance": "contact"})
    duel = await gm.watch((await chase.request("sequel", ruleset="gant-epee"))["encounter"])
    assert duel.view["order"] == chase.view["order"]
