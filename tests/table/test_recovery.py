"""What the journal holds is the truth, whatever the rules become."""

from estoc.rulesets.gant_epee import GantEpee
from estoc.web import server
from tests.support.fights import begin, faces, fighter, play_round, pv
from tests.support.postgres import on_both_stores
from tests.support.waiting import eventually

pytestmark = on_both_stores


def change_the_rules(monkeypatch):
    """A later version, in which each round opens with a point of healing."""
    play = GantEpee.play_round

    def play_round(self, fight):
        fight.set_gauge("a", "pv", fight["a"].gauges["pv"] + 1)
        yield from play(self, fight)

    monkeypatch.setattr(GantEpee, "play_round", play_round)


async def test_a_round_that_no_longer_replays_alike_restarts_and_keeps_the_rulings(local, monkeypatch):
    fight = await begin(await local.gm())
    await play_round(fight)
    await fight.answer("a", "feinte")
    await fight.rule("gauge", fighter="b", gauge="pv", value=11)
    told, prompt = list(fight.events), fight.view["prompt"]["id"]
    await local.stop()
    change_the_rules(monkeypatch)
    await local.start()

    view = await fight.until(lambda view: view["prompt"]["id"] != prompt)
    assert (view["round"], view["answers"], pv(view, "b")) == (2, {}, 11)
    assert fight.events[:-1] == told
    assert fight.events[-1]["text"]["key"] == "core.event.restarted"
    await play_round(fight)
    assert fight.view["round"] == 3


async def test_a_finished_fight_is_not_played_again_under_new_rules(local, monkeypatch):
    fight = await begin(await local.gm())
    await fight.answer("b", "se_rendre")
    await play_round(fight)
    await local.stop()
    change_the_rules(monkeypatch)
    monkeypatch.setattr(GantEpee, "verdict", lambda self, state: None)
    await local.start()
    again = await (await local.gm()).watch(fight.encounter)
    assert (again.view, again.events) == (fight.view, fight.events)


async def test_a_fight_keeps_the_data_that_it_started_with(local):
    house = {"armes": {"rapiere": {"damage": "1d2+30"}}}
    fight = await begin(
        await local.gm(), fighter("a", dice=[20, 2]), fighter("b", dice=[1]), house_rules=house
    )
    await local.restart()
    await play_round(fight)
    assert (faces(fight.events), pv(fight.view, "b")) == ([20, 1, 2], 28)


async def test_an_idle_fight_leaves_memory_and_comes_back_whole(local, monkeypatch):
    gm = await local.gm()
    watched, idle = await begin(gm), await begin(gm)
    await idle.answer("a", "tenir")
    await idle.request("unwatch")
    monkeypatch.setattr(server, "IDLE_SECONDS", 0)
    await eventually(lambda: list(local.server.tables.loaded) == [watched.encounter])
    assert (await gm.watch(idle.encounter)).view == idle.view
