from importlib.metadata import EntryPoint

from estoc import rulesets


def weapon_labels(rules):
    (weapons,) = [field for field in rules.sheet_fields() if field.id == "armes"]
    return {choice.value: rulesets.say(choice.label, "fr") for choice in weapons.choices}


def test_a_weapon_added_without_a_name_is_called_by_its_id():
    added = {"size": "medium", "damage": "1d8"}
    house = {"armes": {"grande_navaja": added, "colichemarde": added | {"name": "La Coliche"}}}
    labels = weapon_labels(rulesets.load("gant-epee", house))
    assert [labels[key] for key in ("grande_navaja", "colichemarde", "epee")] == [
        "Grande navaja",
        "La Coliche",
        "Épée",
    ]


def test_a_broken_plug_in_is_reported_and_the_others_load(monkeypatch, caplog):
    sound, broken = rulesets.installed(), EntryPoint("broken", "nowhere:Game", "estoc.rulesets")
    monkeypatch.setitem(rulesets._entry_points(), "broken", broken)
    assert rulesets.installed.__wrapped__() == sound
    assert "The ruleset broken cannot be loaded" in caplog.text
