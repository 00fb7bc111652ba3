"""Golden recaps are told from stored fights, so only a change of wording moves them.

After one, run with ESTOC_RECORD=1, and read the difference as a player would.
"""

import json
import os
import re
from pathlib import Path

import pytest

from estoc import rulesets
from estoc.text import LANGUAGES
from tests.released.make_folder import CLOSED_FIGHTS, FOLDERS
from tests.support.command import estoc
from tests.support.fights import begin, fighter, play_round
from tests.support.logs import exported

GOLDEN = Path(__file__).parent / "golden"
FIGHTS = json.loads((FOLDERS / "format-1" / "contents.json").read_text(encoding="utf-8"))["closed"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    data = tmp_path_factory.mktemp("golden")
    assert estoc("restore", FOLDERS / "format-1" / CLOSED_FIGHTS, "--data", data).code == 0
    return data


async def recap(client, fight, **keys):
    told = await client.request("recap", encounter=fight.encounter, **{"lang": "fr"} | keys)
    return " ".join(told["paragraphs"]).replace("\u00a0", " ")


async def all_wait(fight):
    for who in fight.view["prompt"]["fighters"]:
        await fight.answer(who, "attendre")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", FIGHTS)
def test_golden_recap(folder, name, language):
    told = estoc("log", "export", FIGHTS[name], "--data", folder, "--lang", language).out
    # The day depends on the machine's time zone.
    told, file = re.sub(r"· \w+ \w+ \d{4} ·", "· DATE ·", told, count=1), GOLDEN / f"{name}.{language}.md"
    if os.environ.get("ESTOC_RECORD"):
        file.write_text(told, encoding="utf-8", newline="\n")
    assert told == file.read_text(encoding="utf-8")


async def test_arrivals_masks_turncoats_and_surrenders_are_told_in_order(gm):
    masked = fighter("r", "Cardinal", name="Rochefort", visibility="veiled", alias="Un homme masqué")
    fight = await begin(gm, fighter("a", "Roi", name="Aude"), masked)
    await fight.rule("join", fighters=[fighter("g", "Cardinal", name="Garde", count=3)])
    await all_wait(fight)
    await fight.rule("visibility", fighter="r", visibility="open")
    await fight.rule("side", fighter="r", side="Roi")
    await all_wait(fight)
    assert (await recap(gm, fight)).endswith("Rien n’est encore joué.")
    for guard in ("g-1", "g-2", "g-3"):
        await fight.rule("status", fighter=guard, status="surrendered")
    assert await recap(gm, fight) == (
        "Aude affronte un homme masqué. C’est alors que trois gardes entrent en scène."
        " Le masque tombe : l’homme masqué n’est autre que Rochefort !"
        " Coup de théâtre : Rochefort change de camp. Les trois gardes rendent les armes."
        " Pas un coup ne porte. La victoire revient à Aude et à Rochefort."
    )


async def test_what_was_undone_counts_for_nothing(gm):
    fight = await begin(gm)
    before = await gm.request("recap", encounter=fight.encounter, view="gm")
    await play_round(fight)
    await fight.rule("status", fighter="b", status="out")
    assert await gm.request("recap", encounter=fight.encounter, view="gm") != before
    await fight.request("undo", entry=2, dice="keep")
    assert await gm.request("recap", encounter=fight.encounter, view="gm") == before


async def test_figures_add_up(gm):
    fight = await begin(gm, fighter("a", dice=[20, 10]), fighter("b", dice=[1]))
    await play_round(fight)
    dealt = str(60 - fight.view["fighters"]["b"]["gauges"][0]["value"])
    winner, loser = (await gm.request("recap", encounter=fight.encounter))["figures"]["rows"]
    assert winner[3:] == ["1", "1", dealt, "0", "2", "96%"]
    assert loser[3:] == ["1", "0", "0", dealt, "1", "2%"]


async def test_a_fight_among_the_unseen_tells_players_nothing(gm):
    fight = await begin(gm, *(fighter(name, visibility="hidden") for name in ("milady", "rochefort")))
    await fight.request("close")
    assert await recap(gm, fight) == "On en reste là, sans vainqueur."


async def test_a_log_is_still_read_once_its_game_is_gone(local, gm):
    fight = await begin(gm)
    await play_round(fight)
    await local.db.write(("UPDATE encounters SET ruleset = 'gone'", ()))
    assert "A takes on b." in await exported(gm, fight.encounter, "md")


def test_each_template_has_the_same_people_in_both_languages():
    french, english = map(rulesets.catalogue, LANGUAGES)
    for key in (key for key in french if key.startswith("chronicle.")):
        assert set(re.findall(r"\{(\w+)\}", french[key])) == set(re.findall(r"\{(\w+)\}", english[key])), key
