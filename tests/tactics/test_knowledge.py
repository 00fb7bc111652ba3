"""Change everything that a pilot may not know, and he makes the same choice for the same reason."""

import copy
from random import Random

import pytest

from estoc.engine import Answer
from estoc.engine.chance import Seeds
from estoc.engine.dice import Die
from estoc.engine.fight import Fight
from estoc.engine.scene import health
from estoc.tactics import search
from estoc.tactics.knowledge import as_known, dealt, strangers
from estoc.tactics.pilots import PILOTS, with_effort
from tests.support.arenas import DUELLIST, GAMES, GUARD, duel, questions, started


def masquerade(game):
    encounter = duel(game, None, {"visibility": "veiled"})
    encounter["fighters"] += [
        {"id": "open", "side": "b", "sheet": DUELLIST[game]},
        {"id": "lurker", "side": "b", "sheet": GUARD[game], "visibility": "hidden"},
    ]
    return encounter


def with_other_secrets(run, rng):
    """The same run to look at, from where `a` stands."""
    rules, state = run.rules, run.state
    state = rules.imagine(state, "a", rng.randrange)
    numbers = [each.id for each in rules.sheet_fields() if each.kind == "number" and not each.apparent]
    fighters = {}
    for key, fighter in state.fighters.items():
        if fighter.visibility != "open":
            scores = {
                name: fighter.sheet[name] + rng.randint(1, 3) for name in numbers if name in fighter.sheet
            }
            other = fighter._replace(sheet={**fighter.sheet, **scores})
            for gauge in rules.gauges(other):
                for value in rng.sample(range(30), 30):
                    changed = other._replace(gauges={**other.gauges, gauge.id: value})
                    if health(rules, changed) == health(rules, fighter):
                        fighter = other = changed
                        break
        fighters[key] = fighter._replace(
            entered=(1, 1, 1), circumstances={} if key == "a" else {"modifier": 9}
        )
    kept = {"1/a/melee/b/0/0/d20": Die("1/a/melee/b/0/0/d20", 20, 20, "open")}
    twin, prompt = copy.copy(run), copy.copy(run.prompt)
    twin.fight, twin.chance, twin.prompt = (
        Fight(state._replace(fighters=fighters, kept=kept)),
        Seeds.chosen(99),
        prompt,
    )
    prompt.answers = {
        who: Answer(rng.choice(menu.legal).action.id) for who, menu in prompt.menus.items() if who != "a"
    }
    return twin


@pytest.mark.parametrize("game", GAMES)
def test_secrets_do_not_move_a_pilot(game, monkeypatch):
    run, rng, compared = started(masquerade(game)), Random(1), 0
    for who in questions(run):
        if who == "a" and compared < 8:
            pilot, twin = (
                with_effort(("tactician", "cautious")[compared % 2], 24),
                with_other_secrets(run, rng),
            )
            assert twin.state.fighters["b"].sheet != run.state.fighters["b"].sheet
            proposals, worlds = [], []
            for each in (run, twin):
                monkeypatch.setattr(search, "_rankings", {})
                proposals.append(pilot(each, "a", Random(compared)))
                known = as_known(each.rules, each.state, "a", strangers(each.state, "a"))
                worlds.append(dealt(each.rules, known, "a", 2))
            assert proposals[0] == proposals[1]
            assert worlds[0] == worlds[1]
            compared += 1
    assert compared >= 2


@pytest.mark.parametrize("game", GAMES)
def test_a_hidden_opponent_does_not_move_a_pilot(game):
    ambush = duel(game)
    ambush["fighters"].append({"id": "c", "side": "b", "sheet": GUARD[game], "visibility": "hidden"})
    proposals = []
    for run in (started(duel(game)), started(ambush)):
        next(who for who in questions(run) if who == "a")
        proposals.append([PILOTS["cowardly"](run, "a", Random(seed)) for seed in range(3)])
    assert proposals[0] == proposals[1]


def test_an_open_opponents_scores_do_move_him():
    runs = [started(duel("gant-epee", None, {"gauges": {"pv": pv}})) for pv in (25, 2)]
    fresh, spent = (PILOTS["tactician"](run, "a", Random(0)) for run in runs)
    assert fresh != spent
