"""A campaign's characters and house rules, over the protocol."""

import base64
import json

import pytest

from estoc import rulesets
from estoc.client import Refused
from estoc.store.campaigns import ensure_campaign, put_document
from estoc.store.connect import open_store
from estoc.wire.requests.cast import CastList
from estoc.wire.requests.house_rules import CheckedHouseRules, HouseRulesText
from tests.support.fights import begin, fighter, play_round, pv
from tests.support.postgres import on_both_stores

GAME = "gant-epee"
ROWS = "nom;camp;nombre;escrime;pv;armes\nAude;Roi;;5;30;rapière\nGarde;Cardinal;3;2;10;épée\n"
ESPADON = "armes:\n  espadon: {name: Espadon, size: long, damage: 2d8}\n"


@pytest.fixture
async def gm(local):
    gm = await local.gm()
    await gm.request("roster_import", ruleset=GAME, text=ROWS)
    return gm


async def cast(gm):
    listing = await gm.request("cast")
    CastList.model_validate(listing)
    return {each["id"]: each for each in listing["characters"]}


async def wounds(gm, character):
    found = (await cast(gm))[character]["wounds"].get(GAME)
    return found and (found["gauges"][0]["value"], found["conditions"])


def playing(character, **keys):
    return {"id": "a", "side": "a", "character": character, **keys}


async def refusal(gm, kind, **body):
    with pytest.raises(Refused) as refused:
        await gm.request(kind, **body)
    return str(refused.value)


async def test_wounds_and_lasting_conditions_carry_over_until_healed(local, gm):
    fight = await begin(gm, playing("aude", dice=[1]), fighter("b", dice=[20, 2]))
    await play_round(fight)
    for condition in ("estropie", "prudence"):
        await fight.rule("condition", fighter="a", condition=condition, active=True)
    await local.restart()

    view = (await begin(gm, playing("aude"), fighter("b"))).view
    aude = view["fighters"]["a"]
    assert (aude["name"], pv(view, "a"), aude["conditions"]) == ("Aude", 25, ["estropie"])

    await gm.request("cast_save", characters=[{"id": "aude", "wounds": {GAME: {"gauges": {"pv": 28}}}}])
    assert await wounds(gm, "aude") == (28, ["estropie"])
    await gm.request("cast_heal", characters=["aude"])
    view = (await begin(gm, playing("aude"), fighter("b"))).view
    assert (pv(view, "a"), view["fighters"]["a"]["conditions"]) == (30, [])


async def test_an_undo_takes_a_wound_back(gm):
    fight = await begin(gm, playing("aude"), fighter("b"))
    await fight.rule("gauge", fighter="a", gauge="pv", value=3)
    assert await wounds(gm, "aude") == (3, [])
    await fight.request("undo")
    assert await wounds(gm, "aude") is None


@on_both_stores
async def test_undoing_an_arrival_gives_back_the_wounds_that_came_with_it(gm):
    await gm.request("cast_save", characters=[{"id": "aude", "wounds": {GAME: {"gauges": {"pv": 20}}}}])
    fight = await begin(gm, fighter("b"), fighter("c"))
    await fight.rule("join", fighters=[playing("aude")])
    arrival = fight.events[-1]["entry"]
    await play_round(fight)
    assert pv(fight.view, "a") == 20
    await fight.rule("gauge", fighter="a", gauge="pv", value=3)
    await fight.request("undo", entry=arrival)
    assert await wounds(gm, "aude") == (20, [])


@on_both_stores
async def test_a_hero_imported_again_keeps_his_id_his_token_and_his_wounds(gm):
    fight = await begin(gm, playing("Actor.x1", name="AUDE", token="Token.t1"), fighter("b"))
    assert fight.view["sheets"]["a"]["escrime"] == 5
    await fight.rule("gauge", fighter="a", gauge="pv", value=21)
    await gm.request("cast_save", characters=[{"id": "Actor.x1", "sheets": {GAME: {"agilite": 9}}}])

    raised = base64.b64encode(ROWS.replace(";5;30;", ";7;32;").encode("cp1252")).decode()
    assert await gm.request("roster_import", ruleset=GAME, base64=raised) == {
        "added": [],
        "updated": ["Aude", "Garde"],
    }

    members = await cast(gm)
    assert list(members) == ["aude", "garde"]
    assert members["aude"]["sheets"][GAME] == {"escrime": 7, "pv": 32, "armes": ["rapiere"], "agilite": 9}
    view = (await begin(gm, playing("Actor.x1"), fighter("b"))).view
    assert (pv(view, "a"), view["fighters"]["a"]["token"]) == (32 - 9, "Token.t1")


async def test_wounds_follow_a_character_who_is_linked_to_an_actor(gm):
    await gm.request("cast_save", characters=[{"id": "aude", "wounds": {GAME: {"gauges": {"pv": 20}}}}])
    assert pv((await begin(gm, playing("Actor.x1", name="Aude"), fighter("b"))).view, "a") == 20
    assert pv((await begin(gm, playing("Actor.x2", name="Aude"), fighter("b"))).view, "a") == 30
    assert await wounds(gm, "aude") == (20, [])


async def test_the_server_says_which_member_a_token_is_and_changes_nothing(gm):
    before = await cast(gm)
    names = {"aude": "Renamed", "Actor.x": "AUDÉ", "Token.g": "Garde 2", "Token.m": "Milady", "Token.n": ""}
    asked = [{"id": key, "name": name} for key, name in names.items()]
    members = (await gm.request("cast_match", characters=asked))["members"]
    assert members == ["aude", "aude", "garde", None, None]
    assert await cast(gm) == before


async def test_an_unknown_character_is_added_and_a_later_sheet_holds_for_one_fight(gm):
    await begin(gm, playing("Actor.m", name="Milady", sheet={"escrime": 4}), fighter("b"))
    fight = await begin(gm, playing("Actor.m", sheet={"escrime": 1}), fighter("b"))
    assert fight.view["sheets"]["a"]["escrime"] == 1
    assert (await cast(gm))["Actor.m"]["sheets"] == {GAME: {"escrime": 4}}


async def test_extras_take_a_model_s_sheet_and_only_those_known_by_token_keep_wounds(gm):
    own = {"id": "g", "name": "Garde", "side": "a", "character": "Token.g"}
    fight = await begin(gm, playing("garde", count=2), own, fighter("b"))
    for who in ("a-1", "g"):
        assert pv(fight.view, who) == 10
        await fight.rule("gauge", fighter=who, gauge="pv", value=4)
    assert (await wounds(gm, "garde"), await wounds(gm, "Token.g")) == (None, (4, []))


async def test_a_refused_request_changes_nothing(gm):
    before = await cast(gm)
    changes = [{"name": "Milady"}, {"id": "aude", "sheets": {GAME: {"escrime": "huit"}}}]
    assert "characters.1.sheets.gant-epee.escrime" in await refusal(gm, "cast_save", characters=changes)
    assert "“nobody”" in await refusal(gm, "cast_delete", characters=["aude", "nobody"])
    faulty = "nom;pv\nMilady;9\nAude;x"
    assert "row 3, column B (pv)" in await refusal(gm, "roster_import", ruleset=GAME, text=faulty)
    assert "base64" in await refusal(gm, "roster_import", ruleset=GAME, base64="é")
    with pytest.raises(Refused, match="two sides"):
        await begin(gm, playing("Actor.x1", name="Aude"))
    assert (await gm.request("roster_check", ruleset=GAME, text="nom;pv\nMilady;9\naude;1"))["updated"] == [
        "aude"
    ]
    assert await cast(gm) == before


async def test_a_repeated_request_is_carried_out_once(gm):
    for _ in range(2):
        assert await gm.request("cast_save", id="one", characters=[{"name": "Aude"}]) == {"ids": ["aude-2"]}
    for _ in range(2):
        await gm.request("cast_delete", id="two", characters=["aude-2"])
    assert list(await cast(gm)) == ["aude", "garde"]


async def test_a_cast_is_its_own_gm_s_alone(local, gm):
    await gm.request("house_rules_save", ruleset=GAME, text=ESPADON)
    other = await local.gm("Other")
    assert await cast(other) == {}
    assert (await other.request("house_rules", ruleset=GAME))["text"] == ""
    with pytest.raises(Refused) as refused:
        await (await local.player(gm, "aude")).request("cast")
    assert refused.value.code == "forbidden"


async def test_house_rules_hold_for_new_fights_and_cannot_spoil_a_sheet(gm):
    faulty = ESPADON.replace("size", "sise")
    assert "line 2, armes.espadon.sise" in await refusal(gm, "house_rules_save", ruleset=GAME, text=faulty)
    await gm.request("house_rules_save", ruleset=GAME, text=ESPADON)
    await gm.request("roster_import", ruleset=GAME, text="nom;armes\nAude;Espadon")
    fight = await begin(gm, playing("aude"), fighter("b"))
    assert fight.view["sheets"]["a"]["armes"] == ["espadon"]

    assert "the sheet of Aude" in await refusal(gm, "house_rules_save", ruleset=GAME, text="")
    await gm.request("cast_delete", characters=["aude"])
    await gm.request("house_rules_save", ruleset=GAME, text="")
    await play_round(fight)
    assert fight.view["round"] == 2


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in rulesets.installed() for name in rulesets.examples(game)]
)
async def test_in_every_game_the_next_fight_starts_with_the_wounds_that_the_cast_shows(local, game, name):
    gm, scene = await local.gm(), rulesets.example(game, name)
    fighters = [each | {"character": each["id"], "pilot": "plain"} for each in scene["fighters"]]
    settings = {"pace": 0, "round_limit": 6}
    started = await gm.request(
        "start", encounter=scene | {"fighters": fighters, "settings": settings}, seed=1
    )
    ended = await (await gm.watch(started["encounter"])).until(lambda view: view["outcome"])

    members = await cast(gm)
    again = await gm.request("start", encounter=scene | {"fighters": fighters, "settings": {"paused": True}})
    view = (await gm.watch(again["encounter"])).view
    assert members.keys() == {each["id"] for each in fighters}
    for who, member in members.items():
        for gauge in member["wounds"].get(game, {}).get("gauges", ()):
            for fight in (ended, view):
                assert any(gauge.items() <= shown.items() for shown in fight["fighters"][who]["gauges"])


async def test_the_form_opens_on_rules_that_a_file_could_no_longer_give(local, gm):
    rules = {"de_de_test": 20, "armes": {"Rapière": {"size": "long", "damage": "1d6"}}}
    async with open_store(local.data, local.database) as db:
        body = {"rules": rules, "text": json.dumps(rules)}
        await db.write(put_document((await ensure_campaign(db, "default")).id, "house_rules", GAME, body))
    form = await gm.request("house_rules", ruleset=GAME)
    values = HouseRulesText.model_validate(form).values
    assert (values["de_de_test"], values["armes"]["rapiere"]["size"]) == ("20", "medium")
    assert (form["sources"]["armes"], form["sources"]["melee.reach"]) == ("house_default", "book")
    assert "such as 1d20" in await refusal(gm, "house_rules_check", ruleset=GAME, values=values)

    values["de_de_test"] = "1d20"
    checked = await gm.request("house_rules_check", ruleset=GAME, values=values, preview=["armes", "Rapière"])
    assert "1d6" in rulesets.say(CheckedHouseRules.model_validate(checked).preview.hint.model_dump())
    await gm.request("house_rules_save", ruleset=GAME, text=checked["text"])
    assert (await gm.request("house_rules", ruleset=GAME))["values"] == values
