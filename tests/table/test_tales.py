"""What a table is told of a round."""

import json
import re

import pytest

from estoc import rulesets
from estoc.text import LANGUAGES, render
from tests.support.fights import begin, fighter, play_round

PARAMETER = re.compile(r"\{(\w+)[|}]")


def told(event, language="fr"):
    sentences = event.get("tale") or [event["text"], *event.get("lines", ())]
    catalogue = rulesets.catalogue(language)
    return " ".join(render(each, catalogue, language, prose=True) for each in sentences).replace(
        "\u00a0", " "
    )


def exchanges(watch):
    return [event for event in watch.events if event["kind"] == "exchange"]


async def test_choices_are_revealed_together_and_an_exchange_is_one_sentence(local):
    gm = await local.gm()
    fight = await begin(
        gm,
        fighter("aude", "Héros", name="Aude de Brissac", dice=[20]),
        fighter("garde", "Gardes", name="Garde", dice=[1]),
        fighter("milady", "Gardes", visibility="hidden"),
    )
    public = await gm.watch(fight.encounter, stream="public")
    await fight.answer("aude", "feinte", target="garde")
    await fight.answer("milady", "lurk")
    assert not any("reveal" in event for event in public.events)
    await play_round(fight)

    (event,) = exchanges(public)
    chosen = [(each["action"]["key"], each["fighters"][0]["fighter"]) for each in event["reveal"]["choices"]]
    assert chosen == [("gant-epee.action.feinte", "aude"), ("gant-epee.action.attaque", "garde")]
    assert told(event) in ("Aude feinte, et le garde se découvre.", "Le garde mord à la feinte d’Aude.")
    assert event["tale"] == exchanges(fight)[0]["tale"]


async def test_sentences_vary_by_the_seed_alone(local):
    gm = await local.gm()

    async def words(seed):
        fight = await begin(gm, fighter("a", dice=[20, 1] * 4), fighter("b", dice=[1] * 4), seed=seed)
        for _ in range(4):
            await play_round(fight)
        return [told(event) for event in exchanges(fight)]

    first = await words(1)
    assert len(set(first)) == 4
    assert first == await words(1)
    assert any([await words(seed) != first for seed in range(2, 8)])
    assert not any(re.search(r"\bl[ea] touche", each) for each in first), "nobody knows b's gender"


async def test_a_veil_hides_a_gender_and_leaves_no_question_mark(local):
    gm = await local.gm()

    async def seen(gender):
        masked = fighter("m", name="Camille", gender=gender, visibility="veiled", dice=[1] * 3)
        fight = await begin(gm, fighter("a", dice=[20, 1] * 3), masked | {"alias": "Quelqu’un"})
        public = await gm.watch(fight.encounter, stream="public")
        for _ in range(3):
            await play_round(fight)
        await fight.rule("gauge", fighter="m", gauge="pv", value=7)
        await fight.rule("condition", fighter="m", condition="sonne")
        return fight, public

    (fight, hers), (_, his) = await seen("feminine"), await seen("masculine")
    assert (hers.events, hers.view["fighters"]) == (his.events, his.view["fighters"])
    assert "gender" not in json.dumps([hers.events, hers.view])
    assert [told(event) for event in hers.events[-2:]] == [
        "Le MJ tranche : l’état de Quelqu’un change.",
        "Le MJ tranche : Quelqu’un reçoit l’état « Sonné ».",
    ]
    assert told(fight.events[-1]) == "Le MJ tranche : Camille reçoit l’état « Sonnée »."


async def test_a_characters_gender_comes_from_a_list_and_goes_into_fights(local):
    gm = await local.gm()
    await gm.request(
        "roster_import", ruleset="gant-epee", text="nom;sexe;pv\nCamille;F\nClaude;homme\nAlix;;20"
    )
    assert [each["gender"] for each in (await gm.request("cast"))["characters"]] == [
        None,
        "feminine",
        "masculine",
    ]
    await gm.request("cast_save", characters=[{"id": "claude", "gender": None}])
    fight = await begin(gm, fighter("a", character="camille"), fighter("b", character="claude"))
    assert [each.get("gender") for each in fight.view["fighters"].values()] == ["feminine", None]
    await fight.rule("control", fighters=["b"], gender="feminine")
    assert fight.view["fighters"]["b"]["gender"] == "feminine"


@pytest.mark.parametrize("game", ["gant-epee", "solomon-kane", "te-deum"])
async def test_an_action_whose_target_is_gone_says_so(local, game):
    gm = await local.gm()
    people = [{"id": "a", "name": "Aude", "side": "x"}, {"id": "g", "name": "Garde", "side": "y", "count": 2}]
    fight = await begin(gm, *people, ruleset=game)
    await fight.answer("a", "attaque", target="g-1")
    await fight.answer("g-1", "se_rendre")
    await fight.answer("g-2", "attendre")
    lost = [told(event) for event in fight.events if event["kind"] == "note"]
    assert lost == ["Aude retient son geste : le premier garde a rendu les armes."]


async def test_solomon_kane_gives_each_tests_verdict_and_tells_a_falling_mans_blow(local):
    gm = await local.gm()
    scores = {"attaque": 7, "defense": 7, "endurance": 7, "destin": 0}
    fight = await begin(
        gm,
        {"id": "a", "name": "Josias", "side": "x", "sheet": scores, "dice": [1, 2]},
        {"id": "b", "name": "Brigand", "side": "y", "sheet": scores, "dice": [6, 5, 6, 5, 6, 5]},
        ruleset="solomon-kane",
    )
    await play_round(fight)
    blow, last = exchanges(fight)
    verdicts = [roll["notes"][0]["key"].rpartition(".")[2] for roll in blow["rolls"]]
    assert verdicts == ["passed", "failed", "failed"]
    assert told(last).startswith("En tombant, le brigand s’en prend encore à Josias, ")
    assert told({"text": fight.view["fighters"]["b"]["gauges"][0]["reading"]}) == "1 (End. 6)"


async def test_te_deum_names_the_slot_and_explains_the_die(local):
    gm = await local.gm()
    fight = await begin(
        gm,
        {"id": "a", "side": "x", "sheet": {"adresse": "d8", "armes": ["dague"]}, "dice": [6, 2]},
        {"id": "b", "side": "y", "sheet": {"armes": ["rapiere"]}},
        ruleset="te-deum",
        options={"des_ouverts": True},
    )
    await fight.answer("a", "attaque", target="b")
    await fight.answer("b", "attendre")
    (event,) = exchanges(fight)
    assert told({"text": event["reveal"]["heading"]}) == "Action 1"
    assert [told({"text": note}) for note in event["rolls"][0]["notes"]] == [
        "d6 au lieu de d8 : l’arme de b (Rapière) est plus longue.",
        "Dé ouvert : le 6 ajoute un dé.",
    ]


async def test_te_deum_offers_no_second_reload_in_a_turn(local):
    gm = await local.gm()
    shooter = {"id": "a", "side": "x", "sheet": {"adresse": "d12", "armes": ["arquebuse"]}, "dice": [2]}
    fight = await begin(gm, shooter, {"id": "b", "side": "y", "sheet": {"adresse": "d12"}}, ruleset="te-deum")
    for action, params in (("tir", {"target": "b"}), ("recharger", {})):
        await fight.answer("a", action, **params)
        await fight.answer("b", "attendre")
    options = {option["id"]: option for option in fight.view["menus"]["a"]["options"]}
    assert options["recharger"]["barred"]["key"] == "te-deum.barred.reloading"


async def test_flamberge_shows_the_zones_and_the_stake_before_a_defence(local):
    gm = await local.gm()
    people = [{"id": each, "side": each, "sheet": {"armes": ["sabre"]}} for each in "ab"]
    fight = await begin(gm, *people, ruleset="flamberge", options={"sur_leurs_gardes": True})
    await play_round(fight)
    await fight.answer("a", "attaque", target="b")
    assert told({"text": fight.view["menus"]["b"]["options"][0]["note"]}) == (
        "Son jet : jusqu’à 5, vous parez ; de 6 à 8, parer coûte une fatigue ; dès 9, le coup porte."
        " En jeu : 1 blessure grave et 1 blessure légère."
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_variant_asks_for_nothing_that_its_tale_lacks(language):
    catalogue = rulesets.catalogue(language)
    for key in [key for key in catalogue if ".tale." in key and key[-1].isdigit()]:
        given = {*PARAMETER.findall(catalogue[key.rpartition(".")[0]]), "target"}
        assert set(PARAMETER.findall(catalogue[key])) <= given, key
