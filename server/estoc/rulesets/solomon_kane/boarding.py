"""Boarding actions (K14 to K17). A crew is a fighter with a Combativité; anybody else is a hero."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from estoc.combat import in_view, modifier_terms, target_field
from estoc.engine import (
    Answer,
    Ask,
    Choice,
    Event,
    Harm,
    Menu,
    Option,
    Script,
    Secret,
    Term,
    Text,
    Who,
)
from estoc.rulesets.solomon_kane import rolls, wounds
from estoc.rulesets.solomon_kane.actions import MODIFIER, Actions
from estoc.rulesets.solomon_kane.data import Colours, SolomonKaneData
from estoc.rulesets.solomon_kane.stance import Combat, CombatState, Tide, has, is_crew, t, usual_aim


def sides_afloat(state: CombatState) -> set[str]:
    return {fighter.side for fighter in state.active() if is_crew(fighter)}


def play(data: SolomonKaneData, actions: Actions, fight: Combat) -> Script[None]:
    crews = tuple([fighter.id for fighter in fight.state.active() if is_crew(fighter)])
    orders = yield from fight.ask(Ask("declaration", t("ask.crews"), crews, partial(_crew_menu, actions)))
    for who, answer in orders.items():
        if answer.action == "amener_pavillon":
            _strike_colours(fight, who)
    if fight.state.board.volley and len(sides_afloat(fight.state)) > 1:
        yield from _volley(data, fight)
    tides = yield from clash(data, fight, orders)
    fight.update_board(tides=tuple(tides.items()))
    if data.abordage.pavillon:
        yield from _waver(data.abordage.pavillon, actions, fight)
    for hero in _heroes(fight.state):
        if fight[hero].active and (tide := tides.get(fight[hero].side)):
            armoured = has(fight[hero], "cuirasse")
            cuirass = [Term(t("trait.cuirasse"), data.abordage.cuirasse, "K17")] if armoured else []
            yield from _peril(data, fight, hero, "bataille", [_battle_value(data, tide), *cuirass])
    if len(afloat := sides_afloat(fight.state)) > 1:
        able = tuple([hero for hero in _heroes(fight.state) if fight[hero].side in afloat & tides.keys()])
        chosen = yield from fight.ask(Ask("heroism", t("ask.heroism"), able, partial(_hero_menu, actions)))
        for hero, answer in chosen.items():
            if fight[hero].active and answer.action == "heroisme":
                yield from heroism(data, fight, hero)
            elif fight[hero].active and answer.action in ("fuir", "se_rendre"):
                fight.set_status(hero, "fled" if answer.action == "fuir" else "surrendered")


def clash(data: SolomonKaneData, fight: Combat, orders: Mapping[str, Answer]) -> Script[dict[str, Tide]]:
    """K14: each crew that meets another tests once. Returns how it went for each side that fought."""
    meetings: list[tuple[str, str]] = []
    for who, answer in orders.items():
        other = answer.params.get("target")
        if other and fight[who].active and fight[other].active and (other, who) not in meetings:
            meetings.append((who, other))
    crews = [crew for crew in fight.state.fighters if any(crew in meeting for meeting in meetings)]
    passed, rolled = {}, {}
    for crew in crews:
        terms = rolls.score_terms(data, fight[crew], "combativite")
        if feats := fight.state.board.heroism.count(fight[crew].side):
            terms.append(Term(t("action.heroisme"), feats * data.abordage.heroisme, "K16"))
        terms += modifier_terms(orders[crew].params) if crew in orders else []
        passed[crew], rolled[crew] = yield from rolls.test(fight, rolls.roll(crew, "combativite", terms))
    fight.update_board(heroism=())
    balance = Counter({fight[crew].side: 0 for crew in crews})
    for one, other in meetings:
        text = t("event.clash", one=Who(one), other=Who(other))
        shown = (*rolled.pop(one, ()), *rolled.pop(other, ()))
        card = Event("exchange", text, (t("line.undecided"),), shown, one, other, t("action.aborder"))
        if passed[one] != passed[other]:
            winner, loser = (one, other) if passed[one] else (other, one)
            balance.update({fight[winner].side: 1, fight[loser].side: -1})
            if data.abordage.pavillon:
                fight.update_stance(loser, ceded=fight[loser].stance.ceded + 1)
            card = card._replace(lines=_give_ground(fight, winner, loser), harms=(Harm(winner, loser, 1),))
        fight.emit(card)
    for crew in crews:
        if fight[crew].active and fight[crew].gauges["combativite"] <= data.abordage.beaten_at:
            if (yield from fight.may_fall(crew)):
                beat(fight, crew)
            else:
                fight.set_gauge(crew, "combativite", data.abordage.beaten_at + 1)
    return {side: "won" if lead > 0 else "lost" if lead else "undecided" for side, lead in balance.items()}


def heroism(data: SolomonKaneData, fight: Combat, hero: str) -> Script[None]:
    """K16, K17: a second test of the same value, in which a cuirass is no help."""
    tide = dict(fight.state.board.tides).get(fight[hero].side, "undecided")
    yield from _peril(data, fight, hero, "heroisme", [_battle_value(data, tide)])
    if fight[hero].active:
        fight.update_board(heroism=(*fight.state.board.heroism, fight[hero].side))
        fight.emit(Event("note", t("event.inspires", fighter=Who(hero)), actor=hero))


def beat(fight: Combat, crew: str) -> None:
    fight.set_status(crew, "out", t("event.beaten", crew=Who(crew)))


def _waver(rule: Colours, actions: Actions, fight: Combat) -> Script[None]:
    """K14: ask the GM about each crew that has lost enough, and more than one of its enemies."""
    assaut = fight.state.round
    if assaut < rule.from_assaut:
        return
    enough = 1 if assaut >= rule.latest else rule.points
    choices = (Option(actions["amener_pavillon"]), Option(actions["tenir_son_rang"]))
    for crew in [each.id for each in in_view(fight.state) if is_crew(each)]:
        ceded = fight[crew].stance.ceded
        behind = any(is_crew(foe) and foe.stance.ceded < ceded for foe in fight.state.opponents(crew))
        if not (fight[crew].active and behind and ceded >= enough):
            continue
        question = t("ask.colours", crew=Who(crew), points=ceded)
        answer = yield from fight.ask_gm("colours", question, Menu(choices, Answer("amener_pavillon")))
        fight.update_stance(crew, ceded=0)
        if answer.action == "amener_pavillon" and fight[crew].active:
            _strike_colours(fight, crew)


def _strike_colours(fight: Combat, crew: str) -> None:
    fight.set_status(crew, "surrendered", t("event.colours", crew=Who(crew)))


def _volley(data: SolomonKaneData, fight: Combat) -> Script[None]:
    fight.update_board(volley=False)
    fight.emit(Event("note", t("event.volley")))
    for hero in _heroes(fight.state):
        if fight[hero].active:
            yield from _peril(data, fight, hero, "feu", [Term(t("action.salve"), data.abordage.feu, "K17")])


def _peril(data: SolomonKaneData, fight: Combat, hero: str, purpose: str, terms: list[Term]) -> Script[None]:
    """K15: the battle attacks him, and he has no Défense. It is he who rolls, and hopes to fail."""
    hit, rolled = yield from rolls.test(fight, rolls.roll(hero, purpose, terms))
    text = t(f"event.{purpose}", fighter=Who(hero))
    card = Event(
        "test",
        text,
        rolls=rolled,
        actor=hero,
    )
    if hit and fight[hero].active:
        yield from wounds.suffer(data, fight, card, None, hero)
    else:
        fight.emit(
            card._replace(lines=(t("line.already_down" if hit else "line.unscathed", fighter=Who(hero)),))
        )


def _battle_value(data: SolomonKaneData, tide: Tide) -> Term:
    return Term(t(f"tide.{tide}"), getattr(data.abordage.bataille, tide), "K15")


def _give_ground(fight: Combat, winner: str, loser: str) -> tuple[Text, ...]:
    left = max(0, fight[loser].gauges["combativite"] - 1)
    fight.set_gauge(loser, "combativite", left)
    return t("line.carries", crew=Who(winner)), t(
        "line.gives_ground", crew=Who(loser), left=Secret(loser, left)
    )


def _heroes(state: CombatState) -> list[str]:
    return [each.id for each in in_view(state) if not is_crew(each)]


def _crew_menu(actions: Actions, state: CombatState, crew: str) -> Menu:
    enemies = [other.id for other in state.opponents(crew) if is_crew(other)]
    strike = Option(actions["amener_pavillon"])
    if not enemies:
        barred = Option(actions["aborder"], barred=t("barred.nobody"))
        return Menu((barred, Option(actions["tenir_son_rang"]), strike), Answer("tenir_son_rang"))
    plain = usual_aim(state, state.fighters[crew], enemies).plain
    target = target_field(map(Choice, enemies), plain)
    return Menu(
        (Option(actions["aborder"], (target, MODIFIER)), strike), Answer("aborder", {"target": plain})
    )


def _hero_menu(actions: Actions, _state: CombatState, _hero: str) -> Menu:
    options = [Option(actions[key]) for key in ("heroisme", "tenir_son_rang", "fuir", "se_rendre")]
    return Menu(tuple(options), Answer("tenir_son_rang"))
