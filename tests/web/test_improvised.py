"""Own words, stunts and hidden health, through real sockets and the store."""

import re

import pytest

from estoc.client import Refused
from tests.support.fights import begin, faces, fighter, play_round, pv
from tests.support.logs import command

WORDS = "=<b>Ventrebleu</b> {fighter}"


async def refusal(request):
    with pytest.raises(Refused) as refused:
        await request
    return refused.value.code


async def test_a_stunt_outlives_a_restart_and_is_undone_with_its_dice(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a"), fighter("b", visibility="veiled"))
    mine = await (await local.player(gm, "a")).watch(fight.encounter)
    asked = {"prompt": mine.view["prompt"]["id"], "fighter": "a"}
    assert await refusal(mine.request("stunt", **asked, words=" ")) == "invalid"
    assert await refusal(mine.request("stunt", **asked, words="x" * 201)) == "invalid"
    assert await refusal(mine.request("stunt", **asked, words="Hop", target="b")) == "illegal"
    assert await refusal(mine.request("stunt", **asked | {"fighter": "~1"}, words="Hop")) == "forbidden"
    await mine.request("stunt", **asked, words="Hop", target="~1")
    verdict = {"fighter": "a", "params": {"modifier": 20}, "wins": {"kind": "damage"}}
    assert await refusal(mine.rule("stunt", **verdict)) == "forbidden"

    await local.restart()
    await fight.rule("stunt", **verdict)
    assert await refusal(fight.rule("stunt", **verdict)) == "late"
    await mine.until(lambda view: not view["stunts"])
    assert (pv(fight.view, "b"), mine.view["may_stunt"]) == (55, [])
    assert await refusal(mine.request("stunt", **asked, words="Again")) == "illegal"

    await local.restart()
    await fight.request("undo")
    assert (pv(fight.view, "b"), fight.view["stunts"][0]["target"]) == (60, "b")
    await fight.rule("stunt", **verdict | {"wins": {"kind": "bonus"}})
    first, again = faces(fight.events)
    assert first == again
    await local.restart()
    await play_round(fight)
    assert "upper_hand" in str(next(each for each in fight.events if each["kind"] == "exchange")["rolls"])


async def test_amending_a_stunts_roll_turns_its_cost_into_its_win(local):
    fight = await begin(await local.gm(), fighter("a", dice=[10]), fighter("b"))
    await fight.request("stunt", prompt=fight.view["prompt"]["id"], fighter="a", words="Hop")
    await fight.rule("stunt", fighter="a", wins={"kind": "bonus"})
    assert [each["modifier"] for each in fight.view["fighters"]["a"]["made_up"]] == [-3]
    await fight.request("amend", roll=fight.events[-1]["rolls"][0]["id"], value=1)
    assert [each["modifier"] for each in fight.view["fighters"]["a"]["made_up"]] == [3]


async def test_the_timer_waits_for_the_gms_word(local):
    fight = await begin(await local.gm(), settings={"timer": 600})
    await fight.until(lambda view: view["deadline"])
    await fight.request("stunt", prompt=fight.view["prompt"]["id"], fighter="a", words="Hop")
    await fight.until(lambda view: not view["deadline"])
    await fight.rule("stunt_dropped", fighter="a")
    assert (await fight.until(lambda view: view["deadline"]))["stunts"] == []


async def test_exports_have_the_words_and_stunts_and_no_hidden_health(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a"), fighter("b", sheet={"pv": 7777}, health_hidden=True))
    player = await local.player(gm, "a")
    mine = await player.watch(fight.encounter)
    asked = {"prompt": mine.view["prompt"]["id"], "fighter": "a"}
    await mine.request("stunt", **asked, words="The chandelier")
    await fight.rule("stunt", fighter="a", params={"modifier": 20}, wins={"kind": "damage"}, target="b")
    await mine.request("answer", **asked, action="attaque", words=WORDS)
    await local.restart()
    await play_round(fight)
    await fight.rule("gauge", fighter="b", gauge="pv", value=7654)
    await fight.request("close")
    await mine.until(lambda view: view["closed"])
    exports = {}
    for form in ("md", "html", "csv", "jsonl"):
        done = await command(local, "log", "export", fight.encounter, "--format", form)
        exports[form] = done.out
        assert "Ventrebleu" in done.out
    recap = exports["md"].partition("\n## ")[0]
    assert "Ventrebleu" in recap
    assert "a stunt: “The chandelier.”" in recap
    assert "<b>Ventrebleu" not in exports["html"]
    for told in (*exports.values(), str(player.frames)):
        assert not re.search(r"(?<![\w.])(777[27]|7654)\b", told)
