"""One exchange alone, played through the same scripts as an assaut."""

from estoc.combat import Fray
from estoc.engine import Answer, Edge, Script
from estoc.rulesets.solomon_kane import assaut, attacks, boarding, on_map, wounds
from estoc.rulesets.solomon_kane.data import SolomonKaneData
from estoc.rulesets.solomon_kane.stance import Combat, Tide, usual_aim

_EDGES: dict[Tide, Edge] = {"won": "win", "undecided": "tie", "lost": "loss"}


def opponent(fight: Combat, who: str, answer: Answer) -> str | None:
    """His target. Somebody who attacks nobody is weighed against the opponent that he would have attacked."""
    state = fight.state
    among = [other.id for other in state.opponents(who)]
    return answer.params.get("target") or usual_aim(state, fight[who], among).plain


def single_combat(
    data: SolomonKaneData,
    fight: Combat,
    who: str,
    answer: Answer,
    other: str,
    reply: Answer,
    fray: Fray | None,
) -> Script[Edge]:
    declared = {who: answer, other: reply, **(fray.others if fray else {})}
    assaut.begin(data, fight, declared)
    if fray:
        unseen = on_map.unseen_attackers(fray.start, {other: reply, **fray.declared})
        on_map.surprise(
            fight, {key: each for key, each in declared.items() if "target" in each.params}, unseen
        )
    planned = attacks.plan(data, fight.state, declared)
    his = [
        attack
        for attack in planned.attacks
        if attack.target == who or (attack.attacker, attack.target) == (who, other)
    ]
    blows = yield from assaut.trade_blows(data, fight, declared, planned._replace(attacks=his))
    struck = {blow.attack.target for blow in blows if blow.result == "landed"}
    return "win" if struck == {other} else "loss" if struck == {who} else "tie"


def boarding_action(data: SolomonKaneData, fight: Combat, who: str, answer: Answer) -> Script[Edge | None]:
    if answer.action == "aborder":
        tides = yield from boarding.clash(data, fight, {who: answer})
        return _EDGES[tides[fight[who].side]]
    if answer.action == "heroisme":
        yield from boarding.heroism(data, fight, who)
        return "win" if fight[who].active else "loss"
    return "tie" if answer.action == "tenir_son_rang" else None


def destin(fight: Combat, who: str, answer: Answer) -> Edge:
    if answer.action == "destin":
        wounds.force_destin(fight, who)
        return "win"
    fight.set_status(who, "out")
    return "loss"
