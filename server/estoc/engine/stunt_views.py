"""The stunts that await the GM, as a view shows them."""

from typing import get_args

from estoc.engine.forms import field_form
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.made_up import improvised_text
from estoc.engine.open_prompt import Stunt
from estoc.engine.run import Run
from estoc.engine.stakes import ON_THE_FOE, presets
from estoc.engine.stunt_rules import Difficulty
from estoc.engine.stunts import aimed_at, has_had_his_stunt, may_try, score_fields
from estoc.engine.telling import Json, Teller


def stunt_sections(run: Run, teller: Teller, mine: list[str]) -> Json:
    """`mine` has the real ids of the fighters for whom the reader answers."""
    state, prompt = run.state, run.prompt
    if prompt is None:
        return {"stunts": [], "may_stunt": []}
    free = [who for who in mine if teller.gm or not has_had_his_stunt(state, who)]
    return {
        "stunts": [_form(run, teller, who, each) for who, each in prompt.stunts.items() if teller.sees(who)],
        "may_stunt": [teller.id(who) for who in free if may_try(state, prompt, who)],
    }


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
