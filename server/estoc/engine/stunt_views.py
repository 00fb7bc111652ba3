"""The stunts that await the GM, as a view shows them."""

from collections.abc import Mapping
from typing import Any, get_args

from estoc.engine.forms import field_form
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.made_up import improvised_text
from estoc.engine.open_prompt import Stunt
from estoc.engine.run import Run
from estoc.engine.stakes import ON_THE_FOE, presets
from estoc.engine.state import Fighter
from estoc.engine.stunt_rules import Difficulty
from estoc.engine.stunts import aimed_at, has_had_his_stunt, may_try, score_fields
from estoc.engine.telling import Json, Teller


def stunts_tried(run: Run, teller: Teller) -> list[Json]:
    tried = run.prompt.stunts if run.prompt else {}
    return [_form(run, teller, who, each) for who, each in tried.items() if teller.sees(who)]


def who_may_stunt(run: Run, mine: Mapping[str, Fighter[Any]], *, gm: bool) -> list[str]:
    """`mine` has the fighters for whom the reader answers, by the ids that he knows."""
    state, prompt = run.state, run.prompt
    return [
        key
        for key, each in mine.items()
        if prompt and may_try(state, prompt, each.id) and (gm or not has_had_his_stunt(state, each.id))
    ]


def _form(run: Run, teller: Teller, who: str, stunt: Stunt) -> Json:
    form: Json = {"fighter": teller.id(who), "words": stunt.words}
    if not teller.gm:
        return form
    return form | {
        "target": aimed_at(run.state, stunt),
        "to": stunt.to and list(stunt.to),
        "menu": _menu(run.rules, run.state, teller),
    }


def _menu(rules: Rules, state: AnyState, teller: Teller) -> Json:
    wins, costs = presets(rules, state)
    needs: dict[str, str] = dict.fromkeys(ON_THE_FOE, "target") | ({"move": "to"} if state.ground else {})
    return {
        "fields": [field_form(field, teller) for field in score_fields(rules, state)],
        "difficulties": [
            {"value": each, "label": teller.text(improvised_text(f"difficulty.{each}"))}
            for each in get_args(Difficulty)
        ],
        "wins": [{"value": kind, "label": teller.text(label)} for kind, label in wins.items()],
        "costs": [{"value": kind, "label": teller.text(label)} for kind, label in costs.items()],
        "needs": needs,
    }
