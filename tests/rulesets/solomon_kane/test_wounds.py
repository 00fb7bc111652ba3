import pytest

from tests.rulesets.solomon_kane.scenery import FAIL, PASS, goals, kane, on, wounds


def hit(scene, resistance, action="attendre"):
    """`a` lands a blow on `b`, who rolls `resistance` against it."""
    return scene.play(a=on("b"), b=action, dice={"a": PASS, "b": FAIL + resistance})


def furious(**sheet):
    return kane(a={}, b={"conditions": ["furie"], **sheet})


def test_k7_each_wound_weakens_endurance():
    scene = kane(a={}, b={})
    assert goals(hit(scene, [2, 4]), "b", "endurance") == [6]
    assert goals(hit(scene, [2, 4]), "b", "endurance") == [5]
    assert (wounds(scene, "b"), scene["b"].status, scene["b"].conditions) == (2, "out", ())


@pytest.mark.parametrize(
    ("faces", "status", "marks"), [([3, 3], "active", ()), ([4, 4], "out", ("coup_mortel",))]
)
def test_k7_a_failed_double_is_a_mortal_blow(faces, status, marks):
    scene = hit(kane(a={}, b={}), faces)
    assert (scene["b"].status, scene["b"].conditions) == (status, marks)


def test_k7_all_defences_come_before_endurance_and_he_stops_rolling_once_out():
    scene = kane(a={"side": "band"}, c={"side": "band"}, d={"side": "band"}, b={})
    dice = dict.fromkeys("acd", PASS) | {"b": FAIL * 3 + PASS + FAIL}
    scene.play(**dict.fromkeys("acd", "attaque"), b="attendre", dice=dice)
    assert goals(scene, "b", "endurance") == [6, 5]
    assert (wounds(scene, "b"), scene["b"].status) == (2, "out")


def test_k7_the_gm_may_spare_a_guarded_hero():
    scene = hit(kane(a={}, b={}, settings={"guard_heroes": True}), [6, 6]).play(gm="spare")
    assert (wounds(scene, "b"), scene["b"].status, scene["b"].conditions) == (1, "active", ())


def test_k7_the_gm_deals_a_mortal_blow_and_takes_it_back():
    scene = kane(a={}, b={}).rule("condition", fighter="b", condition="coup_mortel")
    assert scene.state.outcome.winner == "a"
    scene.rule("status", fighter="b", status="active")
    assert (scene["b"].conditions, scene.asked) == ((), ["a", "b"])


def test_k9_fury_takes_the_trait_and_a_wound_and_attacks_every_opponent():
    scene = kane(a={"side": "band"}, c={"side": "band"}, b={"traits": ["furie"]})
    assert "trait" in scene.refusal("a", "furie")
    assert "Blood" in scene.refusal("b", "furie")
    hit(scene.play(c="attendre"), PASS)
    for action in ("furie", "attaque"):
        scene.play(a="attendre", c="attendre", b=action, dice={"b": FAIL * 2})
        assert [each.roll.opponent for each in scene.rolls("b")] == ["a", "c"]


def test_k9_fury_is_never_surprised():
    scene = furious(surpris=True).play(a="attaque", b="attaque", dice={"a": PASS, "b": FAIL + PASS})
    assert goals(scene, "a", "attaque") + goals(scene, "b", "defense") == [7, 7]


def test_k9_fury_is_not_caught_from_behind():
    scene = kane(**{who: {"side": "band"} for who in "acde"}, b={"conditions": ["furie"]})
    dice = dict.fromkeys("acd", FAIL) | {"e": PASS, "b": FAIL * 4 + PASS}
    scene.play(**dict.fromkeys("acd", "attaque"), e="a_revers", b="attaque", dice=dice)
    assert goals(scene, "e", "attaque") + goals(scene, "b", "defense") == [7, 7]


@pytest.mark.parametrize(
    ("faces", "status", "marks"), [([2, 3], "active", ()), ([3, 3], "out", ("inconscient",))]
)
def test_k9_after_the_fight_he_may_collapse_and_has_still_won(faces, status, marks):
    scene = furious(gauges={"blessures": 2}).play(a="se_rendre", b="attaque", dice={"b": faces})
    assert (scene["b"].status, scene["b"].conditions, scene.state.outcome.winner) == (status, marks, "b")


def test_k9_the_collapse_also_follows_a_fight_that_a_ruling_decides():
    scene = furious().rule("status", fighter="a", status="fled").play(b="attendre", dice={"b": FAIL})
    assert (scene["b"].status, scene.state.outcome.winner) == ("out", "b")


@pytest.mark.parametrize("faces", [FAIL, [6, 6]])
def test_k10_a_point_of_destin_makes_a_failure_a_success(faces):
    scene = hit(kane(a={}, b={"destin": 1}), faces)
    assert (scene.asked, scene.run.prompt.ask.reaction) == (["b"], True)
    assert scene.run.prompt.menus["b"].default.action == "destin"
    scene.play(b="destin")
    assert (scene["b"].status, scene["b"].gauges) == ("active", {"blessures": 1, "destin": 0})
    assert hit(scene, FAIL)["b"].status == "out"


def test_k10_he_may_keep_his_point_and_fall():
    scene = hit(kane(a={}, b={"destin": 1}), FAIL).play(b="subir")
    assert (scene["b"].status, scene["b"].gauges["destin"]) == ("out", 1)


def test_k10_the_gm_is_reminded_of_the_price_after_the_fight():
    scene = hit(kane(a={}, b={"destin": 2}), FAIL).play(b="destin")
    assert "price" not in scene.story()
    scene.play(a="se_rendre", b="attendre")
    assert "b forced Destiny (1 point)" in scene.story()
    assert "Destiny" not in scene.story(gm=False)
    assert (scene["b"].conditions, scene.state.outcome.winner) == (("destin_force",), "b")


def test_k10_players_do_not_learn_how_much_destin_a_veiled_enemy_has_left():
    scene = hit(kane(a={}, b={"destin": 3, "visibility": "veiled", "alias": "Le Corbeau"}), FAIL)
    assert "Le Corbeau forces Destiny and stays standing.\n" in scene.play(b="destin").story(gm=False)


@pytest.mark.parametrize(
    ("faces", "left", "status"), [([3, 5], 7, "active"), ([4, 4], 8, "active"), ([5, 5], 8, "out")]
)
def test_k11_a_creature_tests_malignite_and_takes_no_wound(faces, left, status):
    scene = hit(kane(a={}, b={"malignite": 8}), faces)
    assert (scene["b"].gauges["malignite"], scene["b"].status, wounds(scene, "b")) == (left, status, 0)


def test_k11_the_next_test_is_against_what_is_left():
    scene = hit(hit(kane(a={}, b={"malignite": 8}), PASS), PASS)
    assert goals(scene, "b", "malignite") == [7]


def test_k11_a_creature_whose_malignite_the_gm_drains_is_out():
    scene = kane(a={}, b={"malignite": 8}).rule("gauge", fighter="b", gauge="malignite", value=0)
    assert scene["b"].status == "out"


def test_k13_a_spell_resolves_after_the_attacks_and_the_gm_gives_its_effect():
    scene = kane(a={}, b={}).play(a="attaque", b="incanter", dice={"a": PASS, "b": PASS})
    assert scene.asked == ["@gm"]
    scene.play(gm=("blesser", {"victimes": ["a"], "effet": "A green flame."}), dice={"a": PASS})
    assert scene.story().startswith("b casts a spell.\nA green flame.\nA spell strikes a")
    assert wounds(scene, "a") == 1


def test_k13_a_wound_breaks_the_spell():
    scene = hit(kane(a={}, b={}), PASS, "incanter")
    assert "breaks the spell" in scene.story()
    assert scene.asked == ["a", "b"]


def test_k13_a_stronger_spell_takes_longer_and_must_not_be_left_off():
    scene, chant = kane(a={}, b={}), ("incanter", {"assauts": 2})
    for action in (chant, "attendre", chant):
        assert scene.play(a="attendre", b=action).asked == ["a", "b"]
    assert scene.play(a="attendre", b=chant).asked == ["@gm"]


def test_k13_players_feel_a_hidden_sorcerers_spell_and_do_not_see_him():
    scene = kane(a={}, b={"visibility": "hidden", "name": "N'Gola"}).play(a="attendre", b="incanter")
    scene.play(gm=("blesser", {"victimes": ["a"]}), dice={"a": PASS})
    assert scene.story(gm=False) == "A spell strikes a\na is hit.\na holds on.\nAssault 2"
