"""A pilot's proposal as the GM is shown it."""

from itertools import pairwise

from estoc.combat import MeleeRuleset
from estoc.combat.preview import planned_move
from estoc.engine import GM, Answer
from estoc.engine.forms import answer_form
from estoc.engine.open_prompt import LURK
from estoc.engine.prompts import TARGET
from estoc.engine.run import Run
from estoc.engine.telling import Json, Teller
from estoc.tactics.answers import target_of
from estoc.tactics.bearings import Bearings
from estoc.tactics.obeying import DECLARATION, course_on_map
from estoc.tactics.pilots import searches
from estoc.tactics.proposal import Proposal


def needs_approval(run: Run, who: str, answer: Answer) -> bool:
    """The approval of a round never brings a fighter out of hiding unasked."""
    state = run.state
    return who != GM and state.control_of(state.fighters[who]) == "suggest" and _reveals(run, who, answer)


def suggestion(run: Run, who: str, proposal: Proposal) -> Json:
    assert run.prompt is not None
    rules, state, ask = run.rules, run.state, run.prompt.ask
    answer, menu, teller = proposal.answer, run.prompt.menus[who], Teller(state, gm=True)
    option = menu.find(answer.action)
    assert option is not None
    form = answer_form(option, answer, teller) | {
        "reason": teller.text(proposal.reason),
        "target": target_of(menu, answer),
        "reveals": _reveals(run, who, answer),
    }
    if ask.reaction or not (state.ground and isinstance(rules, MeleeRuleset)):
        return form
    if ask.kind != DECLARATION:
        # This approval covers a declaration that comes later, so the GM is shown what that would be now.
        menus = {who: rules.full_menu(state, who)}
        course = course_on_map(Bearings(rules, state, who, menus, sharp=searches(state.fighters[who].pilot)))
        answer = course.answer
        form |= {"target": answer.params.get(TARGET), "plan": teller.text(course.reason)}
    return form | _move(run, who, answer)


def _move(run: Run, who: str, answer: Answer) -> Json:
    rules, state = run.rules, run.state
    if state.ground is None or not isinstance(rules, MeleeRuleset) or answer.action == LURK.action.id:
        return {}
    planned = planned_move(rules, state, who, answer)
    return {"path": [list(cell) for cell in planned.path], "runs": planned.runs} if planned else {}


def _reveals(run: Run, who: str, answer: Answer) -> bool:
    """By acting on somebody, or by opening a door."""
    state, prompt = run.state, run.prompt
    assert prompt is not None
    if state.fighters[who].visibility != "hidden":
        return False
    if prompt.reveals(state, who, answer):
        return True
    if prompt.ask.kind != DECLARATION or state.ground is None:
        return False
    ways, path = state.ground.ways, map(tuple, _move(run, who, answer).get("path", ()))
    return any(ways.steps(here)[there].opens for here, there in pairwise(path))
