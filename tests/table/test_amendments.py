"""What an amendment or an undo does to the rulings that followed, to secrets, and to a long fight."""

import pytest

from estoc.client import Refused
from estoc.table import amendment, undo
from estoc.table.table import Table
from tests.support.command import estoc
from tests.support.fights import begin, exchanges, faces, fighter, keys, play_round, pv, standing
from tests.support.logs import FORMATS, exported
from tests.support.postgres import on_both_stores

TOUGH = {"pv": 999, "bravoure": 99}


def first_roll(fight):
    return exchanges(fight.events)[0]["rolls"][0]["id"]


def lost(fight):
    notes = [each for each in standing(fight.events) if each["text"]["key"] == "server.event.ruling_lost"]
    return [each["text"]["params"]["ruling"]["key"] for each in notes]


async def after_a_blow_that_nearly_fells(gm):
    """Returns the fight in its second round, and the id of the roll for damage."""
    guards = fighter("g1", "gardes", gauges={"pv": 9}, dice=[1]), fighter("g2", "gardes")
    fight = await begin(gm, fighter("aude", dice=[20, 5]), *guards)
    await fight.answer("aude", "attaque", target="g1")
    await fight.answer("g2", "attendre")
    await play_round(fight)
    assert pv(fight.view, "g1") == 1
    return fight, exchanges(fight.events)[0]["rolls"][-1]["id"]


async def test_a_player_chooses_again_and_the_rulings_that_followed_stand(local):
    gm = await local.gm()
    fight, damage = await after_a_blow_that_nearly_fells(gm)
    seen = await (await local.player(gm, "aude")).watch(fight.encounter)
    await seen.answer("aude", "esquive")
    await seen.answer("aude", "attaque", target="g1")
    await fight.rule("join", fighters=[fighter("hallebardier", "gardes")])
    await fight.rule("gauge", fighter="aude", gauge="pv", value=12)

    await fight.request("amend", roll=damage, value=2)

    assert (fight.view["round"], fight.view["fighters"]["g1"]["status"]) == (2, "out")
    assert ([each["id"] for each in fight.view["arrivals"]], pv(fight.view, "aude")) == (["hallebardier"], 12)
    await seen.until(lambda view: view["fighters"]["g1"]["status"] == "out")
    assert (seen.view["answers"], list(seen.view["menus"]), lost(fight)) == ({}, ["aude"], [])
    assert "core.event.asked_again" in keys(standing(seen.events))


async def test_the_gm_is_told_of_each_ruling_that_cannot_stand(local):
    fight, damage = await after_a_blow_that_nearly_fells(await local.gm())
    await fight.rule("join", fighters=[fighter("hallebardier", "gardes")])
    await fight.answer("aude", "liement", target="g1")
    await fight.answer("g2", "attendre")
    await fight.answer("g1", "esquive")
    await fight.rule("gauge", fighter="hallebardier", gauge="pv", value=3)
    await fight.rule("gauge", fighter="g2", gauge="pv", value=4)
    await fight.rule("end")

    await fight.request("amend", roll=damage, value=2)

    assert (fight.view["round"], fight.view["outcome"], pv(fight.view, "g2")) == (2, None, 4)
    assert lost(fight) == ["core.ruling.gauge", "core.ruling.end"]
    assert keys(fight.events)[-1] == "server.event.replay_stops"


async def test_a_player_is_told_when_a_ruling_cancels_her_sealed_choice(local):
    gm = await local.gm()
    fight, _ = await after_a_blow_that_nearly_fells(gm)
    seen = await (await local.player(gm, "aude")).watch(fight.encounter)
    await seen.answer("aude", "attaque", target="g1")
    await fight.rule("remove", fighter="g1", private=True)
    await seen.until(lambda view: not view["answers"])
    assert (keys(seen.events)[-1], seen.events[-1]["actor"]) == ("core.event.asked_again", "aude")


async def test_players_learn_nothing_of_a_secret_test_amended_rounds_later(local):
    gm = await local.gm()
    fight = await begin(gm)
    public = await gm.watch(fight.encounter, stream="public")
    await fight.rule("act", action="test", params={"fighter": "a"}, private=True)
    (roll,) = fight.events[-1]["rolls"]
    await play_round(fight)
    before = len(public.events), public.view
    for value in (2, 3):
        await fight.request("amend", roll=roll["id"], value=value)
    assert fight.events[-1]["rolls"][0]["total"] == roll["total"] + 5
    await fight.rule("join", fighters=[fighter("c", "b")])
    assert (len(public.events), public.view) == before
    await fight.request("undo")
    assert len(public.events) == before[0]
    await fight.request("close")
    await verified(gm, fight, local.data / "log")


async def test_a_reveal_that_is_undone_leaves_nothing_in_the_players_exports(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a"), fighter("b"), fighter("milady", "b", visibility="hidden"))
    await fight.rule("visibility", fighter="milady", visibility="open")
    await fight.request("undo")
    await fight.request("close")
    for form in FORMATS:
        assert "milady" not in await exported(gm, fight.encounter, form)
    await verified(gm, fight, local.data / "log")


async def verified(gm, fight, file):
    for view in ("players", "gm"):
        file.write_text(await exported(gm, fight.encounter, "jsonl", view=view), encoding="utf-8")
        assert estoc("log", "verify", file).code == 0


async def test_rolling_anew_does_not_reuse_faces_that_were_entered_beforehand(local):
    fight = await begin(await local.gm(), fighter("a", dice=[20, 9, 13]), fighter("b", dice=[1]))
    await play_round(fight)
    await fight.request("undo", dice="anew")
    assert [fight.view["fighters"][who]["gm"].get("faces") for who in "ab"] == [[13], None]


async def long_fight(local, monkeypatch):
    """Eight rounds, with limits so low that they make a long fight."""
    monkeypatch.setattr(amendment, "PART_BYTES", 1)
    monkeypatch.setattr(undo, "LISTED_DICE", 4)
    monkeypatch.setattr(undo, "PREVIEWED", 3)
    fight = await begin(await local.gm(), *(fighter(who, sheet=TOUGH) for who in "ab"))
    for number in range(8):
        await play_round(fight)
        if number == 5:
            await fight.rule("gauge", fighter="a", gauge="pv", value=500)
    return fight


async def test_a_long_undo_keeps_every_die_or_marks_every_die_as_anew(local, monkeypatch):
    fight = await long_fight(local, monkeypatch)
    before, preview = faces(fight.events), await fight.request("undo_preview", entry=2)
    assert (len(preview["events"]), preview["more"], preview["answers"]) == (3, len(fight.events) - 5, 16)
    await fight.request("undo", entry=2)
    for _ in range(8):
        await play_round(fight)
    assert faces(exchanges(fight.events)) == before
    await fight.request("undo", entry=exchanges(fight.events)[0]["entry"], dice="anew")
    for _ in range(8):
        await play_round(fight)
    assert all(each["rolls"][0]["dice"][0]["anew"] for each in exchanges(fight.events))


@on_both_stores
async def test_a_long_amendment_that_is_cut_short_is_finished_before_the_next_command(local, monkeypatch):
    fight = await long_fight(local, monkeypatch)
    before = faces(fight.events), fight.view["fighters"]["a"]

    async def crash(_table):
        """The server stops after the first part."""

    with monkeypatch.context() as patch:
        patch.setattr(Table, "_finish_amendment", crash)
        await fight.request("amend", roll=first_roll(fight), value=0)
        await local.restart()
    assert fight.view["round"] == 2
    with pytest.raises(Refused, match="Too late"):
        await fight.answer("a", "attaque")
    await fight.until(lambda view: view["round"] == 9)
    assert (faces(exchanges(fight.events)), fight.view["fighters"]["a"]) == before
    await fight.request("close")
    await verified(await local.gm(), fight, local.data.with_name("log"))


async def test_a_character_who_joined_a_long_fight_keeps_his_wounds_through_an_amendment(local, monkeypatch):
    fight, gm = await long_fight(local, monkeypatch), await local.gm()
    monkeypatch.setattr(amendment, "PART_BYTES", 20_000)
    await fight.rule("join", fighters=[fighter("c", "b", character="c")])
    await play_round(fight)
    await fight.rule("gauge", fighter="c", gauge="pv", value=7)
    before = await gm.request("cast")
    await fight.request("amend", roll=first_roll(fight), value=0)
    assert (pv(fight.view, "c"), await gm.request("cast")) == (7, before)
