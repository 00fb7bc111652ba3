"""What a seat is sent: fighters in words, menus, and only what has changed."""

from estoc import rulesets
from estoc.engine.forms import MenuForms, describe
from estoc.engine.views import apply_changes, changes
from tests.support.fights import BLADE
from tests.support.scenes import Scene


def test_those_who_stand_are_told_by_their_health_and_the_others_by_their_fate():
    scene = Scene("gant-epee", a=BLADE, b=BLADE | {"gauges": {"pv": 30}}, c=BLADE)
    scene.rule("status", fighter="c", status="surrendered")
    fares = [each["fares"]["key"] for each in scene.view()["fighters"].values()]
    assert fares == ["core.health.unhurt", "core.health.wounded", "core.status.surrendered"]


def test_a_kept_menu_is_made_again_when_a_stranger_is_hidden():
    scene = Scene("gant-epee", a=BLADE, b=BLADE | {"visibility": "veiled"}, c=BLADE)
    forms, menu = MenuForms(), scene.run.prompt.menus["a"]
    first, _ = forms.of(menu, scene.state, gm=False)
    assert first["default"]["params"]["target"] == "~1"

    scene.rule("gauge", fighter="c", gauge="pv", value=9)
    assert forms.of(menu, scene.state, gm=False)[0] is first

    scene.rule("visibility", fighter="b", visibility="hidden")
    assert "~1" not in str(forms.of(menu, scene.state, gm=False))


def test_a_player_reads_the_default_of_a_choice_as_the_gm_does():
    scene = Scene("te-deum", a={"armes": ["rapiere", "dague", "pistolet"]}, b={})

    def defaults(**viewer):
        fields = scene.view(**viewer)["menus"]["a"]["fields"]
        return [each["default"] for each in fields if "default" in each and not each.get("gm_only")]

    assert defaults(owns=frozenset("a")) == defaults(gm=True)
    assert "dague" in defaults(gm=True)


def test_an_update_holds_only_what_changed():
    scene = Scene("gant-epee", a=BLADE, b=BLADE)
    before = scene.view()
    after = scene.rule("gauge", fighter="b", gauge="pv", value=9).view()
    assert changes(before, after) == {"fighters": {"b": after["fighters"]["b"]}}
    assert apply_changes(before, changes(before, after)) == after


def test_a_condition_is_described_with_its_hint_and_whether_it_lasts():
    aiming = describe(rulesets.load("te-deum"))["conditions"]["en_joue"]
    assert rulesets.say(aiming["hint"]) == "One threshold lower if the next action is a shot"
    assert not aiming["lasting"]
