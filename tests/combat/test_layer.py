"""What the games leave to the combat layer."""

from pathlib import Path

from estoc import combat, rulesets
from estoc.engine import Condition, Text
from tests.support.scenes import Scene


def test_no_game_reads_a_fighters_visibility():
    games = Path(rulesets.__file__).parent
    assert [file.name for file in games.rglob("*.py") if ".visibility" in file.read_text("utf-8")] == []


def test_the_guide_names_all_that_the_layer_exports():
    guide = (Path(__file__).parents[2] / "docs" / "writing-a-ruleset.md").read_text("utf-8")
    assert [name for name in combat.__all__ if f"`{name}" not in guide] == []


def test_a_side_spreads_over_its_foes_whatever_a_hidden_comrade_does():
    def targets(**more):
        guards = {"side": "garde", "count": 3}
        scene = Scene("gant-epee", aude={"side": "roi"}, bastien={"side": "roi"}, **more, garde=guards)
        return [scene.run.prompt.menus[f"garde-{n}"].default.params["target"] for n in (1, 2, 3)]

    assert targets() == ["aude", "bastien", "aude"]
    assert targets(spy={"side": "garde", "visibility": "hidden"}) == targets()


def test_a_conditions_injury_prevails_over_its_icon():
    def severity(**said):
        return Condition("x", Text("x"), lasting=True, **said).severity

    assert severity(icon="blood", injury="none") == "none"
    assert severity(icon="down", injury="maiming") == "maiming"
    assert severity(icon="blood") == "maiming", "as a ruleset said it before it could say `injury`"
