"""What the GM may do at any time: a free test, and a volley in a boarding action."""

from estoc.combat import free_test, modifier_terms
from estoc.engine import Action, Answer, Choice, Event, Field, Option, Script, Who
from estoc.rulesets.solomon_kane import rolls
from estoc.rulesets.solomon_kane.actions import MODIFIER
from estoc.rulesets.solomon_kane.data import SolomonKaneData
from estoc.rulesets.solomon_kane.sheet import SCORES
from estoc.rulesets.solomon_kane.stance import Combat, CombatState, is_creature, is_crew, t

_VOLLEY = Action("salve", t("action.salve"), t("action.salve.hint"))
_SCORE = Field(
    "score",
    "choice",
    t("field.score"),
    "adresse",
    choices=tuple(Choice(key, t(f"stat.{key}")) for key in (*SCORES, "malignite")),
    hint=t("field.score.hint"),
)
_PROUESSE = Field("prouesse", "flag", t("term.prouesse"), False)


def options(state: CombatState) -> list[Option]:
    offered = [free_test(state, _SCORE, _PROUESSE, MODIFIER)]
    if state.options["abordage"] and state.outcome is None:
        offered.append(Option(_VOLLEY, barred=t("barred.volley") if state.board.volley else None))
    return offered


def act(data: SolomonKaneData, fight: Combat, answer: Answer) -> Script[None]:
    if answer.action == _VOLLEY.id:
        # Fired within the assaut, where heroes can be asked for their dice and their Destin.
        fight.update_board(volley=True)
        fight.emit(Event("note", t("event.volley_called")))
        return
    fighter, score = fight[answer.params["fighter"]], answer.params["score"]
    if is_crew(fighter):
        score = "combativite"
    elif score == "malignite" and not is_creature(fighter):
        score = "endurance"
    terms = rolls.score_terms(data, fighter, score)
    if answer.params["prouesse"]:
        terms.append(rolls.prouesse(data))
    passed, rolled = yield from rolls.test(
        fight, rolls.roll(fighter.id, "test", terms + modifier_terms(answer.params))
    )
    text = t(
        "event.test_passed" if passed else "event.test_failed", fighter=Who(fighter.id), score=terms[0].label
    )
    fight.emit(Event("test", text, rolls=rolled, actor=fighter.id))
