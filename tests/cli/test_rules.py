"""`estoc rules`, and the games' pages in the docs."""

import pytest

from estoc import rulesets
from scripts import game_pages
from tests.support.command import estoc


def test_the_games_are_listed():
    assert [game["id"] for game in estoc("rules", "--json").json] == list(rulesets.installed())
    assert "1626, le Gant & l’Épée" in estoc("rules").out
    assert "Did you mean “gant-epee”?" in estoc("rules", "gant").refusal


def test_a_house_default_is_never_passed_off_as_the_book_s():
    game = estoc("rules", "gant-epee", "--json").json
    assert game["data"]["armes"]["rapiere"]["damage"] == "1d10+3"
    assert {note["source"] for note in game["notes"] if "armes" in note["keys"]} == {"house_default"}
    assert game["actions"]["feinte"]["label"] == "Feint"
    shown = estoc("rules", "gant-epee").out
    assert shown.index("House defaults\n") < shown.index("Every weapon’s damage")


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("game", rulesets.installed())
def test_a_game_is_shown_with_its_credit_and_every_note(game, language):
    shown = estoc("rules", game, "--lang", language).out.split()
    about = rulesets.about(game)
    for told in (about["credit"], *about["notes"]):
        assert " ".join(told[language].split()) in " ".join(shown)


@pytest.mark.parametrize("game", game_pages.shipped_games())
def test_a_game_s_page_is_up_to_date(game):
    written = (game_pages.FOLDER / f"{game}.md").read_text(encoding="utf-8")
    assert written == game_pages.page(game), "run: python scripts/game_pages.py"
