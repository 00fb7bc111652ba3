"""The GM's answers for several fighters, as one command."""

import pytest

from estoc.client import Refused
from tests.support.fights import begin, exchanges, fighter, keys

GUARDS = ("g1", "g2", "g3")


def attacks(**targets):
    return {who: {"action": "attaque", "params": {"target": target}} for who, target in targets.items()}


async def give(fight, answers):
    await fight.request("answers", prompt=fight.view["prompt"]["id"], answers=answers)


@pytest.fixture
async def table(local):
    """The GM's watch, the watch of the player of `a`, and each update that this player gets."""
    gm = await local.gm()
    fight = await begin(gm, fighter("a"), *[fighter(key, "guards") for key in GUARDS])
    player, updates = await local.player(gm, "a"), []
    seen = await player.watch(fight.encounter)
    await fight.answer("g1", "esquive")
    await seen.until(lambda view: view["answers"])
    player.listeners.append(lambda frame: frame["type"] == "update" and updates.append(frame))
    return fight, seen, updates


async def test_they_make_one_update_that_tells_a_player_who_has_answered_and_not_what(table):
    fight, seen, updates = table
    await give(fight, attacks(g1="a", g2="a", g3="a"))
    await seen.until(lambda view: len(view["answers"]) == 3)
    assert [each["changes"] for each in updates] == [{"answers": {"g2": True, "g3": True}}]
    assert {each["action"] for each in fight.view["answers"].values()} == {"attaque"}


async def test_one_that_is_refused_is_named_and_none_is_taken(table):
    fight, _, _ = table
    for wrong, code in ((attacks(g3="g1"), "illegal"), (attacks(nobody="a"), "not_asked")):
        with pytest.raises(Refused) as refused:
            await give(fight, attacks(g2="a") | wrong)
        assert (refused.value.code, refused.value.frame["place"][:2]) == (code, ["answers", *wrong])
        assert list(fight.view["answers"]) == ["g1"]


async def test_one_that_replaces_an_answer_counts_in_this_round_though_it_comes_last(table):
    fight, _, _ = table
    await give(fight, attacks(a="g1", g2="a", g3="a", g1="a"))
    assert (fight.view["round"], fight.view["answers"]) == (2, {})
    assert "esquive" not in str(exchanges(fight.events))
    assert "server.event.answered_for" in keys(fight.events)


async def test_a_player_cannot_give_them(table):
    _, seen, _ = table
    with pytest.raises(Refused) as refused:
        await give(seen, attacks(a="g1"))
    assert refused.value.code == "forbidden"
