"""The part of a round in which fighters move, and what it does to the actions that they declared."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from estoc.combat.move_events import carry_out
from estoc.combat.movement import Mover
from estoc.combat.paces import RUN, TO, Footwork, reach_of
from estoc.combat.routes import Route, foes_left, route_for
from estoc.combat.space import AnyState, cell_behind, foes_beside, in_reach
from estoc.combat.targets import open_targets
from estoc.engine.events import Event
from estoc.engine.fight import Fight, Script
from estoc.engine.prompts import TARGET, Answer, Menu, accept, with_circumstances
from estoc.engine.text import Who, map_text

AnyFight = Fight[Any, Any]
Menus = Callable[[AnyState, str], Menu]


def move(
    game: Footwork, fight: AnyFight, declared: Mapping[str, Answer], menus: Menus, *, in_turn: bool
) -> Script[dict[str, Answer]]:
    for fighter in [fight[who] for who in declared] if in_turn else fight.state.active():
        if fighter.moved or fighter.ran:
            fight.update(fighter.id, moved=0.0, ran=False)
    for who, answer in declared.items():
        flight = "chosen" if game.action(answer.action).intent == "flee" else None
        if fight[who].flight not in ("routed", flight):
            fight.update(who, flight=flight)
    routes = _routes(game, fight.state, declared)
    if blows := parting_blows(game, fight.state, routes):
        for foe, leaver in blows:
            if fight.state.ground and fight[foe].active and fight[leaver].active:
                text = map_text("event.walks_off", fighter=Who(leaver), foe=Who(foe))
                fight.emit(Event("note", text, actor=leaver, target=foe))
                yield from game.parting_blow(fight, foe, leaver)
        # A blow may have waited on a question, and the GM may have ruled meanwhile.
        if fight.state.ground is None:
            return dict(declared)
        routes = _routes(game, fight.state, declared)
    movers = carry_out(game, fight, routes)
    left = {
        who: _after_moving(game, fight, menus, who, each, movers.get(who)) for who, each in declared.items()
    }
    return {who: answer for who, answer in left.items() if answer}


def step_back(game: Footwork, fight: AnyFight, who: str, metres: float) -> None:
    if cell := cell_behind(fight.state, fight[who], metres):
        assert fight.state.map is not None
        budget = 2 * max(metres, fight.state.map.plan.cell)
        carry_out(game, fight, {who: Route("step_back", budget, budget, cell)})


def parting_blows(game: Footwork, state: AnyState, routes: Mapping[str, Route]) -> list[tuple[str, str]]:
    """Who strikes whom for walking off. Two who leave each other strike no blow."""
    leaving = {who: foes_left(state, who, route) for who, route in routes.items()}
    pairs = [(foe, who) for who, foes in leaving.items() for foe in foes if who not in leaving.get(foe, ())]
    return [(foe, who) for foe, who in pairs if game.can_strike(state, state.fighters[foe])]


def _routes(game: Footwork, state: AnyState, declared: Mapping[str, Answer]) -> dict[str, Route]:
    return {who: route for who, each in declared.items() if (route := route_for(game, state, who, each))}


def _after_moving(
    game: Footwork, fight: AnyFight, menus: Menus, who: str, answer: Answer, mover: Mover | None
) -> Answer | None:
    """What is left of his action. None if he has lost it."""
    state, action, target = fight.state, game.action(answer.action), answer.params.get(TARGET)
    fighter = state.fighters[who]
    if not fighter.active:
        return answer
    if fighter.flight == "routed" and action.intent != "flee":
        return Answer(RUN.id)
    if action.intent == "flee" and target and mover and mover.stopped_by:
        # He must now get away from whoever has stopped him.
        return Answer(answer.action, {**answer.params, TARGET: mover.stopped_by[0]})
    if target is None or reach_of(action, aimed=True) != "melee":
        return answer
    if mover and mover.ran:
        return Answer(RUN.id, {TARGET: target})
    if not fight[target].active or in_reach(state, who, target, game.long_reach(fighter)):
        return answer
    foes = [*(mover.stopped_by if mover else ()), *foes_beside(state, fighter)]
    if instead := _turned_on(game, menus(state, who), fight, who, answer, foes):
        text = map_text("event.turns_on", fighter=Who(who), target=Who(instead.params[TARGET]))
        fight.emit(Event("note", text, actor=who, target=instead.params[TARGET]))
        return instead
    text = map_text("event.out_of_reach", fighter=Who(who), target=Who(target))
    fight.emit(Event("note", text, actor=who, target=target))
    return None


def _turned_on(
    game: Footwork, menu: Menu, fight: AnyFight, who: str, answer: Answer, foes: Sequence[str]
) -> Answer | None:
    """The same blow on the first of these foes who can take it, or else a plain one."""
    near = [foe for foe in foes if fight[foe].active and in_reach(fight.state, who, foe)]
    for given in (answer, menu.default):
        option = menu.find(given.action)
        if option is None or reach_of(game.action(given.action), aimed=True) != "melee":
            continue
        if foe := next((foe for foe in near if foe in open_targets(option)), None):
            params = {key: value for key, value in given.params.items() if key != TO and option.field(key)}
            turned = accept(menu, Answer(given.action, params | {TARGET: foe}), by_gm=True)
            return with_circumstances(option, turned, fight[who].circumstances)
    return None
