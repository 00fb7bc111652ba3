"""Whatever a parser is given, it answers with a value or with a refusal that can be read."""

import json
from contextlib import contextmanager

from hypothesis import given, settings
from hypothesis import strategies as st

from estoc import rulesets
from estoc.cli.playing.offline import play_offline
from estoc.engine import Refusal, formula
from estoc.engine.dice import MAX_DICE, MAX_FACES
from estoc.files.document import parse_document
from estoc.files.encounter import parse_encounter
from estoc.files.roster import read_roster
from tests.files.test_roster import FRENCH, workbook
from tests.support.fights import encounter, fighter

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

PIECES = st.sampled_from(
    [*"\n\t\r \"'&*!:;,-[]{}<>#?|%\\é\x00\x85\u2028", "<<: ", "&a ", "*a", "---\n", "1e99", "\\ud83d"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**17), 10**17) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "action", "é 1"]), inner)
    ),
    max_leaves=6,
)
WORKBOOK = workbook(A=[["nom", "pv"], ["Aude", 12]])


@st.composite
def damaged(draw, original, pieces):
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(original)))
        original = original[:at] + draw(pieces) + original[at + draw(st.integers(0, 3)) :]
    return original


@contextmanager
def at_worst_refused():
    try:
        yield
    except Refusal as refusal:
        message = rulesets.say(refusal.text, "fr")
        assert message != refusal.text.key, "this text has no template"


@seeded
@given(st.dictionaries(st.sampled_from("abc"), VALUES), st.sampled_from([None, 2, "\t"]))
def test_json_reads_as_json_does(value, indent):
    assert parse_document(json.dumps(value, indent=indent), "file").value == value


@seeded
@given(st.binary(max_size=40) | damaged(rulesets.examples("gant-epee")["duel"].read_text("utf-8"), PIECES))
def test_a_damaged_encounter_file(content):
    with at_worst_refused():
        parse_encounter(content, "file")


@seeded
@given(st.data())
def test_an_encounter_with_any_value_anywhere(data):
    hero = fighter("a", plays=[{"action": "attaque", "target": "b"}], dice=[3], gauges={"pv": 9}, count=1)
    fight = encounter(hero, fighter("b"), options={"de_de_test": "d20"}, settings={"round_limit": 2})
    fight["house_rules"] = {"armes": {"rapiere": {"damage": "d6"}}}
    holders = [fight, hero, hero["sheet"], hero["plays"][0], fight["options"], fight["house_rules"]["armes"]]
    holder = data.draw(st.sampled_from(holders))
    holder[data.draw(st.sampled_from(sorted(holder)))] = data.draw(VALUES)
    with at_worst_refused():
        play_offline(parse_encounter(json.dumps(fight), "file"), 1)


@seeded
@given(st.binary(max_size=40) | damaged(FRENCH, PIECES) | damaged(WORKBOOK, st.binary(max_size=3)))
def test_a_damaged_cast_list(content):
    with at_worst_refused():
        assert read_roster(content, "file", rulesets.load("gant-epee")).rows


@seeded
@given(st.text(max_size=12) | st.text("0129dD+-− ", max_size=9))
def test_a_dice_expression_is_bounded_or_refused(expression):
    try:
        number, faces, bonus = formula(expression)
    except ValueError:
        return
    assert number <= MAX_DICE
    assert faces <= MAX_FACES
    assert formula(f"{number}d{faces}{bonus:+}" if number else str(bonus)) == (number, faces, bonus)
