"""A fight survives being stored: as a position, and as a chain of changes."""

from typing import Any

import orjson

from estoc.conformance.faults import Broken, require_same
from estoc.engine.codec import decode_input, decode_state, encode_input, encode_state
from estoc.engine.dice import Die
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.run import Run
from estoc.engine.steps import RoundLog


def reloaded(run: Run) -> Run:
    """The run as a server would find it after a restart."""
    start, inputs, dice = run.round_log
    round_log = RoundLog(
        rebuilt(run.rules, start),
        [decode_input(_stored(encode_input(given))) for given in inputs],
        [Die(*_stored(list(die))) for die in dice],
    )
    return Run.resume(run.rules, round_log, run.chance)


def rebuilt(rules: Rules, state: AnyState, base: AnyState | None = None) -> AnyState:
    """The state, from its stored changes since `base`."""
    plans = {state.map.plan.key: state.map.plan} if state.map else {}
    again = decode_state(rules, _stored(encode_state(rules, state, base)), base, plans)
    require_same(state, again, "reload", "the state is not the same once stored")
    return again


def require_alike(run: Run, twin: Run) -> None:
    def standing(each: Run) -> dict[str, Any]:
        prompt = each.prompt
        asked = prompt and {who: (menu.options, menu.default) for who, menu in prompt.menus.items()}
        answers = prompt and prompt.answers
        return {"state": each.state, "prompt": each.prompt_id, "menus": asked, "answers": answers}

    require_same(standing(run), standing(twin), "reload", "a fight that was reloaded stands otherwise")


def _stored(value: Any) -> Any:
    try:
        return orjson.loads(orjson.dumps(value))
    except TypeError as error:
        raise Broken("reload", f"the state cannot be stored as JSON: {error}") from None
