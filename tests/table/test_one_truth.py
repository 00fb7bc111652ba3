"""A character has one state and one identity, however many fights, tokens and names he has."""

import asyncio

import pytest

from estoc.client import Refused
from estoc.store.campaigns import put_document
from tests.support.fights import begin, fighter, play_round, pv
from tests.support.postgres import on_both_stores
from tests.table.test_cast import GAME, ROWS, cast, playing, refusal, wounds


@pytest.fixture
async def gm(local):
    gm = await local.gm()
    await gm.request("roster_import", ruleset=GAME, text=ROWS)
    return gm


async def shows(fight, value):
    await asyncio.wait_for(fight.until(lambda view: pv(view, "a") == value), 20)


async def hurt(fight, value):
    await fight.rule("gauge", fighter="a", gauge="pv", value=value)


def token(key, name, **keys):
    """An unlinked token, as the Foundry module describes it."""
    return {"id": key, "name": name, "side": "foes", "hero": False, "token": key, "character": key, **keys}


@on_both_stores
async def test_wounds_from_two_open_fights_add_up_and_each_undo_takes_back_its_own(gm):
    one, other = [await begin(gm, playing("aude"), fighter("b")) for _ in range(2)]
    await hurt(one, 20)
    await shows(other, 20)
    await hurt(other, 18)
    await shows(one, 18)
    assert await wounds(gm, "aude") == (18, [])

    await one.request("undo")
    await shows(one, 28)
    await shows(other, 28)
    assert await wounds(gm, "aude") == (28, [])


@on_both_stores
async def test_blows_that_land_at_once_in_several_fights_all_count(local, gm):
    fights = [await begin(gm, playing("aude"), fighter("b")) for _ in range(3)]
    for fight in fights:
        await fight.rule("end")
    ruling = {"kind": "gauge", "fighter": "a", "gauge": "pv", "value": 26}
    gms = [await local.gm() for _ in fights]
    await asyncio.gather(
        *(
            each.request("ruling", encounter=one.encounter, ruling=ruling)
            for each, one in zip(gms, fights, strict=True)
        )
    )
    assert await wounds(gm, "aude") == (18, [])


async def test_a_ruling_in_last_week_s_fight_leaves_this_week_s_wounds(gm):
    old = await begin(gm, playing("aude"), fighter("b"))
    await hurt(old, 25)
    await old.rule("end")
    new = await begin(gm, playing("aude"), fighter("b"))
    await hurt(new, 10)
    await new.rule("condition", fighter="a", condition="estropie")
    await hurt(old, 27)
    assert await wounds(gm, "aude") == (12, ["estropie"])
    await shows(new, 12)
    assert pv(old.view, "a") == 27


async def test_healing_reaches_a_running_fight_in_one_game_and_outlives_an_undo(gm):
    other = {"sheets": {"te-deum": {}}, "wounds": {"te-deum": {"gauges": {"pv": 3}}}}
    await gm.request("cast_save", characters=[{"id": "aude", **other}])
    fight = await begin(gm, playing("aude"), fighter("b"))
    await hurt(fight, 9)
    await fight.rule("condition", fighter="a", condition="estropie")
    await gm.request("cast_heal", characters=["aude"], ruleset=GAME)
    assert (pv(fight.view, "a"), fight.view["fighters"]["a"]["conditions"]) == (30, [])
    assert list((await cast(gm))["aude"]["wounds"]) == ["te-deum"]

    for _ in range(2):
        await fight.request("undo")
    await shows(fight, 30)
    assert await wounds(gm, "aude") is None


async def test_a_fight_that_was_not_in_memory_catches_up_when_it_is_opened(local, gm):
    fight = await begin(gm, playing("aude"), fighter("b"))
    await gm.close()
    await local.restart()
    again = await local.gm()
    await again.request("cast_save", characters=[{"id": "aude", "wounds": {GAME: {"gauges": {"pv": 7}}}}])
    await shows(await again.watch(fight.encounter), 7)


@on_both_stores
async def test_wounds_of_the_first_release_change_no_fight_until_they_change(local, gm):
    fight = await begin(gm, playing("aude"), fighter("b"))
    old = {"gauges": {"pv": -8}, "conditions": [], "options": {}}
    await local.db.write(put_document(gm.welcome["campaign"]["id"], "wounds", f"{GAME}/aude", old))
    await gm.request("cast_save", characters=[{"id": "aude", "side": "Reine"}])
    assert (pv(fight.view, "a"), await wounds(gm, "aude")) == (30, (22, []))
    await hurt(fight, 27)
    await shows(fight, 19)


async def test_a_token_is_one_fighter_s_and_another_can_be_given_to_him(gm):
    with pytest.raises(Refused, match="already that of a"):
        await begin(gm, fighter("a", token="T1"), fighter("b", token="T1"))
    with pytest.raises(Refused, match="cannot share"):
        await begin(gm, fighter("a"), fighter("b", token="T1", count=2))
    fight = await begin(gm, fighter("a", token="T1"), fighter("b", token="T2"))
    with pytest.raises(Refused, match="already that of b"):
        await fight.rule("join", fighters=[fighter("c", token="T2")])
    with pytest.raises(Refused, match="already that of b"):
        await fight.rule("token", fighter="a", token="T2")

    await hurt(fight, 5)
    await fight.rule("token", fighter="a", token="T3", name="Aude")
    await fight.rule("token", fighter="b", token="T1")
    await fight.request("undo")
    shown = [(each["name"], each["token"]) for each in fight.view["fighters"].values()]
    assert (pv(fight.view, "a"), shown) == (60, [("Aude", "T3"), ("b", "T1")])


async def test_a_second_token_of_one_who_is_fighting_is_only_a_copy(gm):
    fight = await begin(gm, token("a", "Aude", character="Actor.a"), fighter("b"))
    await fight.rule("join", fighters=[token("c", "Aude 2", character="Actor.a")])
    assert fight.view["fighters"]["a"]["gm"]["character"]
    assert [each.get("character") for each in fight.view["arrivals"]] == [None]


async def test_numbered_tokens_take_their_model_s_sheet_and_leave_no_row(gm):
    names = {"g1": "Garde (1)", "g2": "Garde 2", "g3": "Garde (3) 1", "g4": "Garde"}
    asked = [{"id": key, "name": name} for key, name in names.items()]
    assert (await gm.request("cast_match", characters=asked))["members"] == ["garde"] * 4
    guards = [token(key, name) for key, name in names.items()]
    view = (await begin(gm, fighter("a"), *guards, token("x", "Passant"))).view
    assert {key: (view["fighters"][key]["name"], pv(view, key)) for key in names} == {
        key: (name, 10) for key, name in names.items()
    }
    assert list(await cast(gm)) == ["aude", "garde"]


async def test_a_villain_keeps_his_wounds_from_one_unlinked_token_to_the_next(gm):
    await gm.request("roster_import", ruleset=GAME, text="nom;camp;pv\nRochefort;Cardinal;40")
    fight = await begin(gm, fighter("a"), token("t1", "Rochefort"))
    await fight.rule("gauge", fighter="t1", gauge="pv", value=11)
    view = (await begin(gm, fighter("a"), token("t2", "Rochefort"), token("t3", "Rochefort"))).view
    assert (pv(view, "t2"), pv(view, "t3")) == (11, 40)


async def test_a_linked_and_renamed_character_keeps_his_id_and_his_player(local, gm):
    invited = await local.player(gm, "aude")
    await gm.request("lease")
    owner = await local.connect(
        ticket=(await gm.request("ticket", user="u", name="U", owns=["Actor.x"]))["ticket"]
    )
    await begin(gm, playing("Actor.x", name="Aude", token="T1"), fighter("b"))
    fight = await begin(gm, playing("Actor.x", name="Aude de Brissac", token="T2"), fighter("b"))
    for player in (invited, owner):
        assert (await player.watch(fight.encounter)).view["mine"] == ["a"]

    for name in ("Aude", "Aude de Brissac"):
        assert (await gm.request("roster_import", ruleset=GAME, text=f"nom;escrime\n{name};9"))["added"] == []
    aude = (await cast(gm))["aude"]
    assert (aude["name"], aude["links"], aude["sheets"][GAME]["escrime"]) == (
        "Aude de Brissac",
        ["Actor.x"],
        9,
    )


async def test_two_characters_of_one_name_are_told_apart_by_side_or_not_at_all(gm):
    await gm.request("cast_save", characters=[{"name": "Aude", "side": "Cardinal", "sheets": {GAME: {}}}])
    assert "2 characters are called" in await refusal(
        gm, "roster_import", ruleset=GAME, text="nom;pv\nAude;7"
    )
    with pytest.raises(Refused, match="2 characters are called"):
        await begin(gm, playing("Actor.x", name="Aude"), fighter("b"))
    await gm.request("roster_import", ruleset=GAME, text="nom;camp;pv\nAude;Cardinal;7")
    members = await cast(gm)
    assert [members[key]["sheets"][GAME]["pv"] for key in ("aude", "aude-2")] == [30, 7]


async def test_an_imported_villain_is_no_hero(local):
    fresh = await local.gm("Fresh")
    rows = "nom;camp;nombre\nRochefort;Cardinal;\nGarde;Cardinal;4\nAude;Roi;\nBastien;roi;"
    await fresh.request("roster_import", ruleset=GAME, text=rows)
    await fresh.request("roster_import", ruleset=GAME, text="nom;camp\nMilady;Espions")
    assert [key for key, each in (await cast(fresh)).items() if each["hero"]] == ["aude", "bastien"]


@pytest.mark.parametrize(
    ("game", "kind"), [(GAME, "rapiere"), ("te-deum", "rapiere"), ("flamberge", "sabre")]
)
async def test_a_weapon_s_own_name_goes_from_the_list_to_the_cards_unless_he_is_veiled(local, gm, game, kind):
    rows = f"nom;armes\nAude;{kind} de Tolède\nRochefort;La Traîtresse ({kind})"
    await gm.request("roster_import", ruleset=game, text=rows)
    assert (await cast(gm))["aude"]["sheets"][game]["armes"] == [{"kind": kind, "name": f"{kind} de Tolède"}]
    villain = {"id": "b", "side": "b", "character": "rochefort", "visibility": "veiled"}
    fight = await begin(gm, playing("aude"), villain, ruleset=game)
    seen = await (await local.player(gm)).watch(fight.encounter)
    while not any(event["kind"] == "exchange" and "Tolède" in str(event) for event in fight.events):
        assert fight.view["round"] < 4
        await play_round(fight)
    assert fight.view["sheets"]["a"]["armes"] == [kind]
    assert "Tolède" in str(seen.view["fighters"]["a"]["badges"])
    assert "Traîtresse" not in str([seen.view, seen.events])


async def test_what_cannot_be_placed_among_weapons_is_named(gm):
    names = ["Rapière de Tolède", "Épée", "Luth", "rapière main-gauch", "pistolet x2"]
    assert await gm.request("items_match", ruleset=GAME, field="armes", names=names) == {
        "items": [{"kind": "rapiere", "name": "Rapière de Tolède"}, "epee"],
        "unplaced": names[2:],
    }
