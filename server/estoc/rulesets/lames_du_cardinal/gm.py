"""What the GM is asked, and what he may do unasked (L8, L9, L15)."""

from collections.abc import Sequence

from estoc.combat import fighter_field, free_test, takes_part
from estoc.engine import (
    Action,
    Answer,
    Choice,
    Edge,
    Event,
    Field,
    Menu,
    Option,
    Script,
    Secret,
    Text,
    Who,
    texts,
)
from estoc.rulesets.lames_du_cardinal import la_main
from estoc.rulesets.lames_du_cardinal.data import MAX_SKILL, SKILLS, SUITS, LamesData
from estoc.rulesets.lames_du_cardinal.simple_action import attempt, successes_in
from estoc.rulesets.lames_du_cardinal.stance import (
    DISTANCES,
    Scene,
    Table,
    assaut_of,
    distance_name,
    names,
    party,
    pursues,
    t,
)
from estoc.rulesets.lames_du_cardinal.tarot import card_names, suit_name

MARKS = ("depression", "mal_etre", "chagrin_d_amour", "sequelle")
SUCCESSES = ("doute", "information", "attention")


def _option(key: str, *fields: Field) -> Option:
    return Option(Action(key, t(f"gm.{key}")), fields)


def _one_of(key: str, prefix: str, values: Sequence[str], default: str | None) -> Field:
    choices = tuple(Choice(value, t(f"{prefix}.{value}")) for value in values)
    return Field(key, "choice", t(f"field.{key}"), default, choices=choices)


_DETAIL = Field("detail", "text", t("field.detail"))
_SUCCESS = (_one_of("nature", "success", SUCCESSES, SUCCESSES[0]), _DETAIL)
_PARTIAL = Menu((_option("accorder", *_SUCCESS), _option("rien")), Answer("accorder"))
_MARK = Menu(
    (_option("marquer", _one_of("sequelle", "condition", MARKS, "mal_etre"), _DETAIL), _option("rien")),
    Answer("rien"),
)


def ask_partial_success(fight: Table, who: str, lost: int) -> Script[None]:
    text = t("ask.partial_success", fighter=Who(who), count=Secret(who, lost))
    answer = yield from fight.ask_gm("reussite", text, _PARTIAL)
    if answer.action == "accorder":
        _tell_success(fight, who, answer)


def _tell_success(fight: Table, who: str, answer: Answer) -> None:
    text = t("event.partial_success", fighter=Who(who), nature=t(f"success.{answer.params['nature']}"))
    fight.emit(Event("note", text, _detail(answer), target=who))


def ask_lasting_mark(fight: Table, who: str) -> Script[None]:
    answer = yield from fight.ask_gm("sequelle", t("ask.lasting_mark", fighter=Who(who)), _MARK)
    if answer.action == "marquer":
        mark = answer.params["sequelle"]
        fight.set_condition(who, mark)
        text = t("event.lasting_mark", fighter=Who(who), mark=t(f"condition.{mark}"))
        fight.emit(Event("note", text, _detail(answer), target=who))


def _detail(answer: Answer) -> tuple[Text, ...]:
    detail = answer.params.get("detail", "").strip()
    return (t("verbatim", text=detail),) if detail else ()


def ask_outcome(fight: Table) -> Script[None]:
    sides = tuple(dict.fromkeys(fighter.side for fighter in fight.state.active()))
    choices = tuple(Choice(side, t("verbatim", text=side)) for side in sides)
    winner = Field("camp", "choice", t("field.camp"), required=True, choices=choices)
    menu = Menu(
        (_option("victoire", winner), _option("sans_vainqueur"), _option("prolonger")),
        Answer("sans_vainqueur"),
    )
    answer = yield from fight.ask_gm("limite", t("ask.outcome", count=assaut_of(fight.state)), menu)
    if answer.action == "victoire":
        fight.end(answer.params["camp"], t("outcome.awarded"))
    elif answer.action == "sans_vainqueur":
        fight.end(None, t("outcome.undecided"))


def options(state: Scene) -> list[Option]:
    present = [fighter for fighter in state.fighters.values() if fighter.status != "removed"]
    anybody = fighter_field(present)
    test = free_test(
        state,
        _one_of("competence", "stat", SKILLS, state.options["competence"]),
        Field("difficulte", "number", t("field.difficulte"), 2, minimum=1, maximum=MAX_SKILL),
        _one_of("signe", "suit", SUITS, None)._replace(hint=t("field.signe.hint")),
    )
    offered = [
        test,
        _option("reussite_partielle", fighter_field(present, t("field.against")), *_SUCCESS),
    ]
    if playing := list(filter(takes_part, present)):
        offered.append(_option("donner_la_main", fighter_field(playing)))
    if pursuers := tuple(Choice(fighter.id) for fighter in present if pursues(state, fighter)):
        some = Field("fighters", "fighters", t("field.pursuers"), required=True, choices=pursuers)
        offered.append(_option("placer", some, _one_of("distance", "distance", DISTANCES, "moyenne")))
        offered += [_option("regrouper", some), _option("separer", some), _option("recharger", anybody)]
    return offered


def act(data: LamesData, fight: Table, answer: Answer) -> Script[None]:
    params = answer.params
    who = params.get("fighter", "")
    match answer.action:
        case "test":
            yield from simple_test(data, fight, who, answer)
        case "reussite_partielle":
            _tell_success(fight, who, answer)
        case "donner_la_main":
            others = fight.state.opponents(who)
            la_main.hand_over(fight, [(party(fight[who]), party(other)) for other in others])
            fight.emit(Event("ruling", t("event.given_la_main", fighter=Who(who)), actor=who))
        case "recharger":
            fight.update_stance(who, shots=0)
            fight.emit(Event("ruling", t("event.reloaded", fighter=Who(who)), actor=who))
        case "placer" if params["fighters"]:
            distance = DISTANCES.index(params["distance"])
            for pursuer in params["fighters"]:
                fight.update_stance(pursuer, distance=distance)
            text = t("event.placer", fighters=names(params["fighters"]), distance=distance_name(distance))
            fight.emit(Event("ruling", text))
        case "regrouper" | "separer" if params["fighters"]:
            _regroup(fight, params["fighters"], together=answer.action == "regrouper")
            fight.emit(Event("ruling", t(f"event.{answer.action}", fighters=names(params["fighters"]))))


def simple_test(data: LamesData, fight: Table, who: str, answer: Answer) -> Script[bool]:
    skill = answer.params["competence"]
    suit = answer.params.get("signe", data.signes[skill])
    passed, line, cards = yield from attempt(fight, who, skill, suit, answer.params["difficulte"])
    key = "event.test_passed" if passed else "event.test_failed"
    text = t(key, fighter=Who(who), skill=t(f"stat.{skill}"), suit=suit_name(suit))
    fight.emit(Event("test", text, (line,), actor=who, cards=cards))
    return passed


def opposed_test(data: LamesData, fight: Table, first: Answer, second: Answer) -> Script[Edge]:
    """Each draws as for a simple action, and the more successes win."""
    counts = []
    for answer in (first, second):
        who, skill = answer.params["fighter"], answer.params["competence"]
        suit = answer.params.get("signe", data.signes[skill])
        drawn = (yield from attempt(fight, who, skill, suit, 0)).shown
        counts.append(successes_in(drawn, suit))
        cards, name = card_names(drawn) or t("line.no_card"), t(f"stat.{skill}")
        line = texts("sheet")("line.successes", fighter=Who(who), skill=name, cards=cards, count=counts[-1])
        fight.emit(Event("test", line, (line,), actor=who))
    return "tie" if counts[0] == counts[1] else "win" if counts[0] > counts[1] else "loss"


def _regroup(fight: Table, pursuers: Sequence[str], *, together: bool) -> None:
    """A new group has la main as its first member had it; somebody who goes alone, as his group had it."""
    held = fight.state.board.la_main
    staying = {each.stance.group for each in fight.state.fighters.values() if each.id not in pursuers}
    group = (
        next(number for number in range(1, len(staying) + 2) if number not in staying) if together else None
    )
    pairs: list[la_main.Pair] = []
    for who in reversed(pursuers):
        old = party(fight[who])
        fight.update_stance(who, group=group)
        new = party(fight[who])
        pairs += [(new, other) for other in held.get(old, ())]
        pairs += [(holder, new) for holder, others in held.items() if old in others]
    la_main.hand_over(fight, pairs)
