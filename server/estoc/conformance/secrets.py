"""Changing what a seat may not know changes nothing that it receives."""

from collections.abc import Iterator
from copy import copy
from random import Random
from typing import Any

from estoc.conformance.faults import require_same
from estoc.conformance.hidden_health import with_other_health
from estoc.conformance.variations import any_answer, any_value
from estoc.engine import Fight, Fighter
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.open_prompt import OpenPrompt
from estoc.engine.prompts import accept
from estoc.engine.run import Run
from estoc.engine.scene import health
from estoc.engine.views import Viewer, view


def check_secrets(run: Run, player: str | None, seen: dict[str, Any], rng: Random) -> None:
    """`seen` is the view of whoever plays that open fighter, or a spectator's."""
    viewer = lens_of(player)
    for secret, twin in _twins(run, player, rng):
        require_same(seen, view(twin, viewer), "secrets", f"a player's view betrays {secret}")


def lens_of(player: str | None) -> Viewer:
    return Viewer(owns=frozenset([player] if player else []))


def with_other_scores(rules: Rules, state: AnyState, rng: Random) -> AnyState:
    """Those who are not open get another name and other scores, but look as hurt as they did."""
    fighters = {
        key: fighter if fighter.visibility == "open" else _rescored(rules, fighter, rng)
        for key, fighter in state.fighters.items()
    }
    renamed = {each.name: fighters[key].name for key, each in state.fighters.items() if each.name != key}
    options = {
        key: renamed.get(value, value) if isinstance(value, str) else value
        for key, value in state.options.items()
    }
    return state._replace(fighters=fighters, options=options)


def _twins(run: Run, player: str | None, rng: Random) -> Iterator[tuple[str, Run]]:
    rules, state, prompt = run.rules, run.state, run.prompt
    if prompt and prompt.answers.keys() - {player}:
        twin = _in_state(run, state)
        assert twin.prompt is not None
        for who in [who for who in prompt.answers if who != player]:
            menu = prompt.menus[who]
            twin.prompt.answers[who] = accept(menu, any_answer(rng.choice(menu.legal), rng), by_gm=True)
            twin.prompt.words[who] = "Other words"
        yield "a sealed choice", twin
    if (other_health := with_other_health(rules, state)) is not state:
        yield "a health that the GM hides", _in_state(run, other_health)
    if any(fighter.visibility != "open" for fighter in state.fighters.values()):
        yield "a veiled fighter's name or scores", _in_state(run, with_other_scores(rules, state, rng))
    # Somebody who has been seen before he hid may have left traces that players know of.
    unseen = {key: each._replace(status="removed") for key, each in state.fighters.items() if not each.handle}
    if unseen:
        yield "a hidden fighter", _in_state(run, state._replace(fighters={**state.fighters, **unseen}))
    imagined = rules.imagine(state, player, rng.randrange)
    if imagined is not state:
        yield "a hand or a pile, or imagine() changes what he knows", _in_state(run, imagined)
        seed = rng.random()
        one, other = (rules.imagine(each, player, Random(seed).randrange) for each in (state, imagined))
        require_same(one, other, "secrets", "imagine() rests on what its knower cannot know")


def _in_state(run: Run, state: AnyState) -> Run:
    """A copy to look at, and never to play on: the same prompt, in another state."""
    twin = copy(run)
    twin.fight = Fight(state)
    if run.prompt:
        twin.prompt = OpenPrompt(run.prompt.ask, run.prompt.mark, state)
        twin.prompt.words, twin.prompt.stunts = dict(run.prompt.words), run.prompt.stunts
        twin.prompt.answers = {
            who: each for who, each in run.prompt.answers.items() if who in twin.prompt.menus
        }
    return twin


def _rescored(rules: Rules, fighter: Fighter[Any], rng: Random) -> Fighter[Any]:
    looks = health(rules, fighter)
    other = fighter._replace(name=f"Somebody other than {fighter.id}")
    for field in rules.sheet_fields():
        value = fighter.sheet.get(field.id)
        if field.apparent or value is None or field.kind not in ("number", "choice"):
            continue
        if field.kind == "number":
            value = int(max(field.minimum, min(field.maximum, value + rng.choice((-2, -1, 1, 2)))))
        else:
            value = any_value(field, rng)
        changed = other._replace(sheet={**other.sheet, field.id: value})
        if health(rules, changed) == looks:
            other = changed
    for gauge, value in fighter.gauges.items():
        # Whether a gauge is empty often shows in what he can still do.
        changed = other._replace(gauges={**other.gauges, gauge: value + 1})
        if value and health(rules, changed) == looks:
            other = changed
    return other
