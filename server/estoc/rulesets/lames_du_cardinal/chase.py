"""Chases (L13 to L16). Each pursuer has his own distance from the side that flees."""

from collections.abc import Mapping

from estoc.combat import takes_part
from estoc.engine import Answer, Event, Harm, Outcome, Refusal, Script, Text, Values, Who
from estoc.rulesets.lames_du_cardinal import losses, piles
from estoc.rulesets.lames_du_cardinal.actions import ACTIONS
from estoc.rulesets.lames_du_cardinal.data import LamesData
from estoc.rulesets.lames_du_cardinal.simple_action import attempt
from estoc.rulesets.lames_du_cardinal.stance import (
    CHASES,
    CONTACT,
    DISTANCES,
    OUTRUN,
    Duellist,
    Play,
    Scene,
    Table,
    distance_name,
    pursues,
    t,
)


def fleeing_side(fighters: Mapping[str, Duellist], options: Values) -> str | None:
    """The side that the GM named, or that of the fighter whom he named, or else the first."""
    if options["competence"] not in CHASES:
        return None
    wanted = options.get("fuyard", "").strip()
    for fighter in fighters.values():
        if wanted.casefold() in ("", fighter.side.casefold(), fighter.id.casefold(), fighter.name.casefold()):
            return fighter.side
    sides = tuple(dict.fromkeys(fighter.side for fighter in fighters.values()))
    raise Refusal("invalid", t("error.fuyard", found=wanted[:80], sides=sides), ("options", "fuyard"))


def take_part(fight: Table, who: str) -> None:
    """Only pursuers have a distance and a group, and a change of side changes who they are."""
    fighter, options = fight[who], fight.state.options
    if pursues(fight.state, fighter) and fighter.stance.distance is None:
        distance = DISTANCES.index(fighter.sheet.get("distance", options["distance"]))
        fight.update_stance(who, distance=distance, group=1 if options["en_groupe"] else None)
    elif not pursues(fight.state, fighter) and fighter.stance.distance is not None:
        fight.update_stance(who, distance=None, group=None)


def gain_ground(fight: Table, by: str, to: str, steps: int) -> tuple[Harm, Text]:
    pursuer, change = (by, -steps) if pursues(fight.state, fight[by]) else (to, steps)
    distance = max(CONTACT, min(OUTRUN, (fight[pursuer].stance.distance or CONTACT) + change))
    fight.update_stance(pursuer, distance=distance)
    key = "line.closes_in" if change < 0 else "line.falls_behind"
    return Harm(by, to, steps), t(key, fighter=Who(pursuer), count=steps, distance=distance_name(distance))


def most_by_pushing(data: LamesData, state: Scene, by: str, to: str) -> int | None:
    """The most steps that a pushed attack gains, if there is a limit: it stops one short of the end."""
    if state.board.quarry is None or data.push_ends_a_chase:
        return None
    if pursues(state, state.fighters[by]):
        return (state.fighters[by].stance.distance or CONTACT) - CONTACT - 1
    return OUTRUN - (state.fighters[to].stance.distance or CONTACT) - 1


def caught(state: Scene) -> Duellist | None:
    """The first pursuer at contact, if there is still somebody to catch."""
    if state.board.quarry is None:
        return None
    running = state.active()
    if all(pursues(state, fighter) for fighter in running):
        return None
    return next((each for each in running if pursues(state, each) and each.stance.distance == CONTACT), None)


def verdict(state: Scene) -> Outcome | None:
    if catcher := caught(state):
        return Outcome(catcher.side, t("outcome.contact").key)
    running = state.active()
    pursuers = [fighter for fighter in running if pursues(state, fighter)]
    if not running:
        return Outcome(None, t("outcome.draw").key)
    if not pursuers:
        return Outcome(state.board.quarry, t("outcome.escape").key)
    return Outcome(pursuers[0].side, t("outcome.run_down").key) if len(pursuers) == len(running) else None


def take_aim(data: LamesData, fight: Table, who: str, answer: Answer) -> None:
    target = answer.params["target"]
    pursuer = fight[who] if pursues(fight.state, fight[who]) else fight[target]
    distance = DISTANCES[pursuer.stance.distance or CONTACT + 1]
    usual = next(difficulty for key, difficulty in data.tir.difficulty.items() if key == distance)
    piles.lay(fight, Play(who, "shot", (target,), answer.params.get("difficulte", usual)))


def shoot(data: LamesData, fight: Table, shot: Play) -> Script[list[Harm]]:
    """L16. Somebody whose target has gone keeps his load."""
    who, (target,) = shot.by, shot.against
    if not (takes_part(fight[who]) and takes_part(fight[target])):
        return []
    before = fight.state
    fight.update_stance(who, shots=fight[who].stance.shots + 1)
    hit, drawn, cards = yield from attempt(fight, who, "tir", data.signes["tir"], shot.worth)
    harms, line = [], t("line.miss")
    if hit:
        harm, line = losses.inflict(fight, who, target, data.tir.tenacite)
        harms.append(harm)
    text = t("event.shot", attacker=Who(who), target=Who(target))
    fight.emit(
        Event("exchange", text, (drawn, line), (), who, target, ACTIONS["tir"].label, tuple(harms), cards)
    )
    yield from losses.reckon(fight, before, harms)
    return harms
