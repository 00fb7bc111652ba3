import asyncio
import json

import pytest

from estoc.client import Refused
from estoc.engine.chance import Seeds
from estoc.store.database import Unavailable
from estoc.text.keys import server_text
from estoc.wire.frames import Snapshot, Update
from tests.support.fights import begin, encounter, faces, fighter, play_round, pv
from tests.support.raw import raw

VILLAIN = {"name": "Comte de Rochebrune", "visibility": "veiled", "alias": "Un homme masqué"}


async def test_a_player_declares_the_server_resolves_and_everybody_sees_it(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a", dice=[15, 4]), fighter("b", pilot="plain", dice=[3]))
    player, spectator = await local.player(gm, "a"), await local.player(gm)
    played, watched = await player.watch(fight.encounter), await spectator.watch(fight.encounter)
    await played.answer("a", "attaque")
    for each in (fight, played, watched):
        assert pv(await each.until(lambda view: view["round"] == 2), "b") == 53
        assert faces(each.events) == [15, 3, 4]
        assert [event["seq"] for event in each.events] == [1, 2, 3, 4]
    for frame in gm.frames + player.frames + spectator.frames:
        if model := {"snapshot": Snapshot, "update": Update}.get(frame["type"]):
            model.model_validate(frame)


async def test_a_sealed_answer_can_be_changed_and_others_learn_only_that_it_is_in(local):
    gm = await local.gm()
    fight = await begin(gm)
    one, other = await local.player(gm, "a"), await local.player(gm, "b")
    mine, his = await one.watch(fight.encounter), await other.watch(fight.encounter)
    other.frames.clear()
    await mine.answer("a", "feinte")
    await mine.answer("a", "tenir")
    await other.request("ping")
    assert [frame["changes"] for frame in other.frames[:-1]] == [{"answers": {"a": True}}]
    await his.answer("b", "attaque")
    assert his.events[2]["action"] == {"key": "gant-epee.action.tenir"}


async def test_a_command_sent_again_rolls_nothing_even_after_a_restart(local):
    gm = await local.gm()
    first, again = [await gm.request("start", id="s", encounter=encounter()) for _ in range(2)]
    assert first == again
    fight = await gm.watch(first["encounter"])
    await fight.answer("a", "attaque")
    last = {"id": "x", "prompt": fight.view["prompt"]["id"], "fighter": "b", "action": "attaque"}
    wound = {"id": "y", "ruling": {"kind": "gauge", "fighter": "a", "gauge": "pv", "value": 9}}
    await fight.request("answer", **last)
    await fight.request("ruling", **wound)
    await fight.rule("gauge", fighter="a", gauge="pv", value=30)
    told = list(fight.events)
    for _ in range(2):
        await fight.request("answer", **last)
        await fight.request("ruling", **wound)
        assert (fight.events, pv(fight.view, "a")) == (told, 30)
        await local.restart()


async def test_a_player_rejoins_beside_his_old_socket_or_much_later(local):
    gm = await local.gm()
    fight = await begin(gm)
    player = await local.player(gm, "a")
    old = await player.watch(fight.encounter)
    await old.answer("a", "feinte")
    assert (await (await local.connect(key=player.key)).watch(fight.encounter)).view == old.view
    await asyncio.gather(*(client.close() for client in local.clients))
    await local.restart()
    later = await (await local.connect(key=player.key)).watch(fight.encounter)
    assert (later.view, later.events) == (old.view, old.events)


async def test_two_of_four_declarations_survive_a_kill(server):
    gm = await server.gm()
    fight = await begin(gm, *(fighter(key, side) for key, side in zip("abcd", "xxyy", strict=True)))
    await fight.answer("a", "feinte", target="c")
    await fight.answer("c", "tenir", target="a")
    before = fight.view
    await server.kill()
    await server.start()
    assert (await (await server.gm()).watch(fight.encounter)).view == before
    await play_round(fight)
    assert fight.events[2]["text"]["params"]["against"] == {"key": "gant-epee.action.tenir"}


async def test_the_gm_answers_for_a_player_who_is_away_and_a_late_click_changes_nothing(local):
    gm = await local.gm()
    fight = await begin(gm)
    away = await (await local.player(gm, "a")).watch(fight.encounter)
    prompt = away.view["prompt"]["id"]
    await fight.answer("b", "attaque")
    await fight.answer("a", "esquive")
    assert "server.event.answered_for" in [event["text"]["key"] for event in fight.events]
    with pytest.raises(Refused, match="Too late"):
        await away.request("answer", prompt=prompt, fighter="a", action="se_fendre")
    assert fight.view["answers"] == {}


async def test_a_masked_villain_s_name_scores_and_dice_reach_no_player(local):
    gm = await local.gm()
    villain = fighter("rochebrune", "cardinal", sheet={"escrime": 37, "pv": 4321}, **VILLAIN)
    fight = await begin(gm, fighter("a"), villain, fighter("espion", "cardinal", visibility="hidden"), seed=7)
    player = await local.player(gm, "a")
    seen = await player.watch(fight.encounter)

    async def round_of(action):
        await fight.answer("rochebrune", action)
        await fight.answer("espion", "lurk")
        await seen.answer("a", "attaque", target="~1")

    await round_of("attaque")
    await fight.rule("gauge", fighter="rochebrune", gauge="pv", value=4299)
    await fight.request("undo", entry=2)
    await local.restart()
    await round_of("se_fendre")
    for guess in ({"target": "~2"}, {"target": ["~1"]}, {"target": "rochebrun"}, {"modifier": 5}):
        with pytest.raises(Refused):
            await seen.answer("a", "attaque", **guess)
    await round_of("s_enfuir")
    await fight.request("close")
    await seen.until(lambda view: view["closed"])

    traffic = json.dumps(player.frames, ensure_ascii=False)
    assert "Un homme masqué" in traffic
    for secret in ("ochebrune", "espion", ": 4321", ": 4299", ": 37", *Seeds.chosen(7)):
        assert secret not in traffic


async def test_a_guess_at_a_real_id_is_refused_like_any_other(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a"), fighter("comte", **VILLAIN), fighter("ombre", visibility="hidden"))
    seen = await (await local.player(gm, "a")).watch(fight.encounter)
    messages = set()
    for guess in ("comte", "ombre", "other"):
        for attempt in (seen.answer("a", "attaque", target=guess), seen.answer(guess, "attaque")):
            with pytest.raises(Refused) as refused:
                await attempt
            messages.add(str(refused.value).replace(guess, "?"))
    assert len(messages) == 2


async def test_a_reveal_does_not_rewrite_the_past(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a"), fighter("comte", **VILLAIN))
    await play_round(fight)
    await fight.rule("visibility", fighter="comte", visibility="open")
    seen = await (await local.player(gm)).watch(fight.encounter)
    assert seen.view["fighters"]["~1"]["name"] == "Comte de Rochebrune"
    assert "Rochebrune" not in json.dumps(seen.events[:-1])


async def test_a_gm_s_public_stream_is_the_spectator_s(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a"), fighter("comte", **VILLAIN))
    public = await gm.watch(fight.encounter, stream="public")
    spectator = await local.player(gm)
    watched = await spectator.watch(fight.encounter)
    await play_round(fight)
    await spectator.request("ping")
    assert (public.view, public.events) == (watched.view, watched.events)


async def test_a_paused_fight_takes_only_the_gm_s_answers_and_a_closed_one_nothing(local):
    gm = await local.gm()
    fight = await begin(gm, settings={"paused": True})
    seen = await (await local.player(gm, "a")).watch(fight.encounter)
    with pytest.raises(Refused, match="paused"):
        await seen.answer("a", "attaque")
    await fight.answer("b", "attaque")
    await fight.request("close")
    assert [event["kind"] for event in fight.events[-2:]] == ["end", "close"]
    with pytest.raises(Refused, match="closed"):
        await fight.request("undo")
    assert (await local.gm()).welcome["encounters"] == []


async def test_a_timer_answers_by_default_for_whoever_is_late(local):
    fight = await begin(await local.gm())
    assert fight.view["deadline"] is None
    await fight.answer("a", "tenir")
    await fight.rule("settings", settings={"timer": 1})
    await fight.until(lambda view: view["round"] >= 2)
    (timeout,) = [event for event in fight.events if event["text"]["key"] == "core.event.timeout"][:1]
    assert timeout["text"]["params"]["fighters"] == [{"fighter": "b", "name": "b"}]


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("{not json", "malformed"),
        (b"\xff\x00", "malformed"),
        ("[]", "malformed"),
        ({"type": "dance", "id": "1"}, "malformed"),
        ({"type": "ping"}, "malformed"),
        ({"type": "ping", "id": "1", "pong": 1}, "invalid"),
        ({"type": "watch", "id": "1", "encounter": "nowhere"}, "not_found"),
        ({"type": "start", "id": "1", "encounter": encounter(fighter("a"))}, "invalid"),
        ({"type": "start", "id": "1", "encounter": encounter(title="a\0b")}, "invalid"),
    ],
)
async def test_a_bad_frame_is_refused_and_the_socket_goes_on(local, frame, code):
    async with raw(local, local.gm_key) as socket:
        assert (await socket.exchange(frame))["code"] == code
        assert await socket.flush() == []


async def test_a_faulty_sheet_is_refused_with_its_place_in_the_reader_s_language(local):
    gm = await local.gm(lang="fr")
    with pytest.raises(Refused, match=r"Vouliez-vous dire .*escrime") as refused:
        await begin(gm, fighter("a"), fighter("b", sheet={"escrim": 3}))
    assert refused.value.frame["place"] == ["encounter", "fighters", 1, "sheet", "escrim"]


async def test_a_face_that_the_die_lacks_stops_the_answer_and_loses_nothing(local):
    fight = await begin(await local.gm(), fighter("a", dice=[21]), fighter("b"))
    await fight.answer("a", "attaque")
    with pytest.raises(Refused, match="no face 21"):
        await fight.answer("b", "attaque")
    await fight.rule("dice", fighter="a", faces=[20])
    await fight.answer("b", "attaque")
    assert faces(fight.events)[0] == 20


async def test_a_piloted_fighter_s_dice_by_hand_are_asked_of_the_gm(local):
    fight = await begin(await local.gm(), fighter("a"), fighter("b", pilot="random", by_hand=True))
    await fight.answer("a", "attaque")
    await fight.until(lambda view: view["prompt"]["kind"] == "die")
    await fight.answer("b", "enter", face=13)
    assert fight.view["prompt"]["id"] != "0.1.d1"


async def test_a_default_answer_leaves_a_hidden_fighter_hidden(local):
    fight = await begin(await local.gm(), fighter("a"), fighter("b"), fighter("c", visibility="hidden"))
    await fight.request("answer_default", prompt=fight.view["prompt"]["id"], fighters=["a", "b", "c"])
    assert (fight.view["round"], fight.view["fighters"]["c"]["visibility"]) == (2, "hidden")


async def test_a_player_who_loses_a_fighter_loses_his_view_even_if_the_store_fails_just_then(
    local, monkeypatch
):
    gm = await local.gm()
    fight = await begin(gm)
    await gm.request("lease")
    ticket = (await gm.request("ticket", user="u", name="U", owns=["a"]))["ticket"]
    seen = await (await local.connect(ticket=ticket)).watch(fight.encounter)
    table = local.server.tables.loaded[fight.encounter]

    async def fail_once(*_):
        monkeypatch.undo()
        raise Unavailable(server_text("store.away"))

    monkeypatch.setattr(table, "watch", fail_once)
    await gm.request("owners", owners={"u": []})
    await fight.answer("a", "feinte")
    assert (await seen.until(lambda view: view["answers"]))["answers"] == {"a": True}
