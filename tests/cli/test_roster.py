"""`estoc roster` and `estoc house-rules`."""

import asyncio

from tests.support.command import estoc

CAST = "nom;camp;nombre;escrime;armes;notes\nAude;Roi;;8;rapière;gauchère\nGarde;Cardinal;6;3;épée;\n"
ESPADON = "ruleset: gant-epee\narmes:\n  # Le nôtre.\n"
ESPADON += "  espadon: {name: Épée à deux mains, size: long, damage: 2d8}\n"


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def test_a_check_shows_what_it_understood_and_stores_nothing(tmp_path):
    check = (
        "roster",
        "check",
        written(tmp_path / "cast.csv", CAST),
        "--ruleset",
        "gant-epee",
        "--data",
        tmp_path / "d",
    )
    assert estoc(*check, "--json").json == {
        "fighters": [
            {"name": "Aude", "side": "Roi", "count": 1, "sheet": {"escrime": 8, "armes": ["rapiere"]}},
            {"name": "Garde", "side": "Cardinal", "count": 6, "sheet": {"escrime": 3, "armes": ["epee"]}},
        ]
    }
    done = estoc(*check)
    assert "Garde ×6 (Cardinal)\n  Fencing 3 · Weapons Sword" in done.out
    assert "Column ignored: notes." in done.err
    assert not (tmp_path / "d").exists()


async def test_an_import_reaches_a_running_server_whole_or_not_at_all(local, tmp_path):
    async def imported(text):
        file = written(tmp_path / "cast.csv", text)
        options = "--ruleset", "gant-epee", "--data", local.data, "--campaign", "Mardi"
        return await asyncio.to_thread(estoc, "roster", "import", file, *options)

    gm = await local.gm("Mardi")
    assert "cast.csv, row 3, column D (escrime): " in (await imported(CAST.replace(";3;", ";trois;"))).refusal
    assert await gm.request("cast") == {"characters": []}
    assert "2 characters added, 0 updated" in (await imported(CAST)).out
    assert "0 characters added, 2 updated" in (await imported(CAST)).out
    assert [each["name"] for each in (await gm.request("cast"))["characters"]] == ["Aude", "Garde"]


def test_a_campaign_s_house_rules_are_set_used_shown_and_cleared(tmp_path):
    data = "--data", tmp_path / "data"
    check = (
        "roster",
        "check",
        written(tmp_path / "c.csv", "nom,armes\nAude,épée à deux mains"),
        "--ruleset",
        "gant-epee",
    )
    faulty = written(tmp_path / "rules.yaml", ESPADON.replace("2d8", "2x8"))
    assert "rules.yaml, line 4, armes.espadon.damage: " in estoc("house-rules", "set", faulty, *data).refusal

    file = written(tmp_path / "rules.yaml", ESPADON)
    assert estoc("house-rules", "set", file, *data).code == 0
    assert estoc(*check, *data, "--json").json["fighters"][0]["sheet"] == {"armes": ["espadon"]}
    assert estoc("house-rules", "show", "gant-epee", *data).out == ESPADON
    assert estoc("house-rules", "clear", "gant-epee", *data).code == 0
    assert "épée à deux mains (Sword)" in estoc(*check, *data).out


def test_house_rules_must_say_which_game_they_are_for(tmp_path):
    file, data = written(tmp_path / "rules.yaml", "de_de_test: 2d10"), ("--data", tmp_path / "data")
    assert "“ruleset” is missing" in estoc("house-rules", "set", file, *data).refusal
    assert estoc("house-rules", "set", file, "--ruleset", "gant-epee", *data).code == 0
