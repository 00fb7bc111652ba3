"""The balance check, and its command."""

import json
from collections import Counter
from random import Random

import pytest

from estoc import rulesets
from estoc.engine.run import Run
from estoc.tactics import estimates
from estoc.tactics.even import bracket, nearest_to_even
from estoc.tactics.pilots import PILOTS
from estoc.tactics.rehearsal import rehearse
from estoc.tactics.simulation import Scenario, Tally, play
from estoc.tactics.workers import PackedRules
from estoc.wire.requests.tactics import Trial
from tests.support.arenas import GAMES, GUARD, duel, opened, questions
from tests.support.command import estoc
from tests.support.grounds import MAPPED, courtyard


@pytest.fixture
def file(tmp_path):
    def write(encounter):
        path = tmp_path / "fight.json"
        path.write_text(json.dumps(encounter), encoding="utf-8")
        return path

    return write


class FacesInTurn:
    """Gives a real run the faces that a simulation takes from `Random(seed)`."""

    def __init__(self, seed):
        self.rng = Random(seed)

    def face(self, address, faces, take, secret):
        return int(self.rng.random() * faces) + 1


def tally(encounter, runs):
    rules, state = opened(encounter)
    return play(Scenario(PackedRules.of(rules), state, {}), 1, range(runs))


def test_the_1626_duel_comes_out_as_its_exact_solution():
    low, high = estimates.interval(tally(duel("gant-epee"), 2000).winners["a"], 2000)
    assert low < 0.493 < high


@pytest.mark.parametrize("game", GAMES)
def test_a_simulated_fight_is_the_real_one_when_the_same_faces_fall(game):
    for encounter in (duel(game), *(rulesets.example(game, name) for name in rulesets.examples(game))):
        rules, state = opened(encounter)
        for seed in range(6):
            real = Run(rules, state, FacesInTurn(seed))
            list(questions(real))
            assert rehearse(rules, state, {}, Random(seed)) == real.state


@pytest.mark.parametrize("game", GAMES)
def test_leaving_out_the_narration_changes_no_fight_whatever_is_played(game, monkeypatch):
    def ends():
        for name in rulesets.examples(game):
            rules, state = opened(rulesets.example(game, name))
            pilots = dict.fromkeys(state.fighters, PILOTS["random"])
            yield from (rehearse(rules, state, pilots, Random(seed)) for seed in range(3))

    untold = list(ends())
    monkeypatch.setattr("estoc.tactics.rehearsal._UntoldFight.narrates", True)
    assert list(ends()) == untold


def test_a_frail_hero_risks_being_maimed():
    frail = {"sheet": {"endurance": 0, "bravoure": 0, "pv": 90, "armes": ["rapiere"]}}
    fates = tally(duel("gant-epee", frail), 200).fates
    assert 0 < fates["a", "maimed"] < fates["a", "out"]
    assert fates["b", "maimed"] == 0


def test_intervals_and_lengths():
    assert estimates.interval(50, 100) == (0.4038, 0.5962)
    assert estimates.interval(0, 100) == (0, 0.037)
    length = estimates.length(Counter({1: 4, 2: 4, 9: 2}))
    assert (length.mean, length.median, length.p90) == (3, 2, 9)


@pytest.mark.parametrize(("even_at", "found"), [(0.1, 1), (3.2, 3), (7.9, 8), (500, 40)])
async def test_the_search_for_an_even_fight_ends_at_the_nearest_count(even_at, found):
    async def try_out(count):
        wins = count / (count + even_at)
        return Trial(count=count, wins=wins, losses=1 - wins, interval=(0, 1))

    trials = await bracket(6, 40, try_out)
    assert nearest_to_even(trials) == found
    assert len(trials) <= 6


def test_one_seed_gives_the_same_figures_on_any_number_of_cores(file):
    path = file(duel("gant-epee", {"pilot": "cowardly"}, {"pilot": "random"}))
    one, three = (
        estoc("simulate", path, "--runs", 250, "--seed", 7, "--jobs", jobs, "--json") for jobs in (1, 3)
    )
    assert one.json == three.json
    assert (one.json["runs"], one.json["held_back"]) == (250, ["a"])
    assert sum(one.json["wins"].values()) + one.json["draws"] == pytest.approx(1)
    assert one.json["fighters"]["a"]["fled"] > 0.1


def test_the_table_and_the_report_say_how_many_guards_make_it_even(file, tmp_path):
    hero = {"name": "<img src=x onerror=alert(1)>"}
    path = file(duel("gant-epee", hero, {"id": "garde", "count": 4, "sheet": GUARD["gant-epee"]}))
    done = estoc(
        "simulate", path, "--runs", 60, "--seed", 1, "--even", "garde", "--html", tmp_path / "r.html"
    )
    report = (tmp_path / "r.html").read_text(encoding="utf-8")

    assert done.code == 0
    for told in (done.out, report):
        assert "Nearest to even: 1 × garde." in told
    assert "&lt;img src=x" in report
    assert not any(tag in report for tag in ("<img", "<script", "<link"))


def test_pilots_search_when_asked_to(file):
    path = file(duel("te-deum", {"pilot": "tactician"}))
    done = estoc("simulate", path, "--runs", 3, "--search", "--jobs", 1, "--json")
    assert (done.json["search"], done.json["held_back"]) == (True, [])


@pytest.mark.parametrize("runs", ["0", "-5", "10000000000", "many", "2.5", "nan"])
def test_an_absurd_count_of_runs_is_refused(file, runs):
    done = estoc("simulate", file(duel("gant-epee")), "--runs", runs, "--json")
    assert (done.code, done.out) == (2, "")
    assert "runs" in done.err
    assert runs in done.err or "valid integer" in done.err


def test_the_odds_command(file):
    path = file(duel("gant-epee"))
    options = estoc("odds", path, "--fighter", "a", "--against", "feinte", "--json").json["options"]
    assert options["attaque"] == pytest.approx(
        {"win": 0.5725, "tie": 0.045, "loss": 0.3825, "damage_dealt": 5.24875, "damage_taken": 0, "error": 0}
    )
    assert "47,5\u00a0%" in estoc("odds", path, "--fighter", "a", "--lang", "fr").out


@pytest.mark.parametrize(
    "arguments",
    [
        ("odds", "--fighter", "zorro"),
        ("odds", "--fighter", "a", "--against", "zorro"),
        ("odds", "--fighter", "a", "--target", "zorro"),
        ("simulate", "--even", "zorro"),
    ],
)
def test_an_unknown_name_is_refused(file, arguments):
    done = estoc(arguments[0], file(duel("gant-epee")), *arguments[1:])
    assert done.code == 2
    assert "zorro" in done.err


@pytest.mark.parametrize("game", MAPPED)
def test_runs_that_share_their_first_rounds_come_out_as_if_each_were_played_whole(game):
    rules, state = opened(courtyard(game, "plain", "plain"))
    scenario, one_by_one = Scenario(PackedRules.of(rules), state, {}), Tally()
    for number in range(3):
        one_by_one.add(play(scenario, 1, range(number, number + 1)))
    assert play(scenario, 1, range(3)) == one_by_one
