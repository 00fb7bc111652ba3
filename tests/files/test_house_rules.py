"""House rules as people type them, and as the form writes them."""

import pytest

from estoc import rulesets
from estoc.engine import Refusal
from estoc.files.encounter import parse_encounter
from estoc.files.house_rules.drafts import Draft, draft_of_text, draft_of_values
from estoc.files.house_rules.form import form_of, shipped_values
from estoc.files.house_rules.values import values_of
from estoc.text import LANGUAGES

GAME = "gant-epee"
NONE_SAVED = Draft("", {}, {})


def read(text, saved=NONE_SAVED):
    return draft_of_text(GAME, text, "", saved)


def written(values, pages=None, earlier="", game=GAME):
    return draft_of_values(game, values, pages or {}, earlier, NONE_SAVED)[0]


def all_fields(field):
    yield field
    for each in (*field.fields, *filter(None, [field.item])):
        yield from all_fields(each)


@pytest.mark.parametrize(
    "text",
    [
        "armes: {Rapière: {damage: 1d8 + agilite, size: long}}",
        "Armes: {RAPIERE: {Dégâts: 1d8 + Agilité, Taille: Longue}}",
        "Weapons: {Rapier: {Damage: 1d8+Agility, Size: Long}}",
    ],
)
def test_labels_mean_what_ids_mean(text):
    rapier = rulesets.load(GAME, read(text).overrides).data.armes["rapiere"]
    assert (rapier.damage, rapier.size, rapier.name) == ("1d8 + agilite", "long", None)


def test_what_is_new_stays_new():
    weapon = "{size: short, damage: 1d6}"
    named = "{name: Dague, size: short, damage: 1d6}"
    text = f"armes:\n  dagger: {named}\n  Espadon: {weapon}\n  Épée de cour: {weapon}"
    added = read(text).overrides["armes"]
    assert (list(added), added["epee_de_cour"]["name"]) == (
        ["dagger", "Espadon", "epee_de_cour"],
        "Épée de cour",
    )


def test_an_entry_that_was_saved_as_a_new_one_keeps_its_key():
    rules = {"armes": {"Rapière": {"size": "long", "damage": "1d6"}}}
    assert read("armes: {Rapière: {size: long, damage: 1d6}}", Draft("", rules, {})).overrides == rules


@pytest.mark.parametrize(
    ("text", "line", "clue"),
    [
        ("\nde_de_test: 20", 2, "1d20 par exemple"),
        ("choc:\n  Dé du choc: 6", 2, "1d6 par exemple"),
        ("de_de_test: d", 1, "Il faut des dés"),
        ("armes:\n  Rapière:\n    Dégâts: 1d8 - Agilité", 3, "ne se lit pas"),
        ("armes:\n  Rapière:\n    Dégâts: 1d8 + Agilté", 3, "Vouliez-vous dire"),
        ("armes:\n  rapiere: {reload: 1}\n  Rapière: {reload: 2}", 3, "désignent la même chose"),
        ("pages:\n  armes: [1]", 2, "caractères au plus"),
    ],
)
def test_a_mistake_has_its_line_and_is_told_in_french(text, line, clue):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert (refused.value.line, clue in rulesets.say(refused.value.text, "fr")) == (line, True)


def test_an_encounter_s_own_rules_are_read_alike():
    text = """
ruleset: gant-epee
house_rules:
  armes: {Rapière: {damage: 1d4}, dagger: {name: Dague, size: short, damage: 1d6}}
  de_de_test: DIE
fighters: [{id: a, side: a, sheet: {armes: [Rapière, dagger]}}]
"""
    spec = parse_encounter(text.replace("DIE", "d20"), "").spec
    assert list(spec.house_rules["armes"]) == spec.fighters[0].sheet["armes"] == ["rapiere", "dagger"]
    with pytest.raises(Refusal) as refused:
        parse_encounter(text.replace("DIE", "20"), "")
    assert refused.value.line == 5


@pytest.mark.parametrize("game", rulesets.installed())
def test_the_form_has_every_value_with_a_label_in_each_language(game):
    for top in form_of(game).fields:
        for field in all_fields(top):
            assert field.kind != "other"
            named = [] if field.kind == "table" else [each.label for each in field.choices]
            for label in (field.label, *named):
                assert label.key != "core.named", field.id
                for language in LANGUAGES:
                    words = rulesets.say({"key": label.key, "params": {"number": 1}}, language)
                    assert "?" not in words and not words.endswith("."), words


@pytest.mark.parametrize("game", rulesets.installed())
def test_an_untouched_form_writes_nothing_and_a_new_entry_needs_only_a_name(game):
    values = shipped_values(game)
    assert written(values, game=game).text == ""
    tables = [each for each in form_of(game).fields if each.kind == "table"]
    for table in tables:
        values[table.id]["+1"] = table.item.blank | {"name": f"Mon {table.id}"}
    added = written(values, game=game).overrides
    assert {key: list(each) for key, each in added.items()} == {
        each.id: [f"mon_{each.id}"] for each in tables
    }


def test_the_form_keeps_what_a_text_said_and_its_comments():
    text = """# Chez Marc
ruleset: gant-epee
armes:
  rapiere: {damage: 1d8 + Agilité}   # trop forte
  "espadon": {name: "No # 1", size: long, damage: 2}
bottes:
  jarret:
    name: {fr: Jarret, en: "010"}
    description: |
      Bas.
      # Très bas.
    # un seul temps
    steps: [{damage: 3}]
# fin
"""
    before = rulesets.load(GAME, read(text).overrides)
    values = values_of(before, "en")
    draft = written(values, {"armes.rapiere": "42", "map": " "}, text)
    assert (rulesets.load(GAME, draft.overrides).data, draft.pages) == (before.data, {"armes.rapiere": "42"})
    assert "  # trop forte\n  rapiere:\n" in draft.text
    assert "    # un seul temps\n    steps:\n" in draft.text
    assert (draft.text.count("#"), "# Chez Marc\nruleset" in draft.text) == (text.count("#"), True)
    assert written(values, draft.pages, draft.text).text.count("#") == text.count("#")


@pytest.mark.parametrize(
    ("table", "key", "change", "place"),
    [
        ("armes", "rapiere", {"damage": " "}, "damage"),
        ("armes", "+1", {"name": "Espadon", "size": "long", "damage": "d"}, "damage"),
        ("armes", "+1", {"name": {"fr": "", "en": ""}}, "name"),
        ("bottes", "+1", {"name": "Nevers", "steps": 3}, "steps"),
    ],
)
def test_a_form_s_fault_is_placed_among_its_values(table, key, change, place):
    values = shipped_values(GAME)
    values[table][key] = values[table].get(key, {}) | change
    with pytest.raises(Refusal) as refused:
        written(values)
    assert refused.value.place == ("values", table, key, place)
