"""One fighter's part of a round, played through the same scripts, for odds and pilots."""

from collections import Counter
from collections.abc import Mapping

from estoc.combat import Fray
from estoc.engine import Answer, Edge, Event, Script
from estoc.rulesets.gant_epee import melee, shooting, wounds
from estoc.rulesets.gant_epee.bout import strike
from estoc.rulesets.gant_epee.data import GantEpeeData
from estoc.rulesets.gant_epee.stance import Combat, t

_ODDS = t("name")


def exchange(
    data: GantEpeeData, fight: Combat, who: str, answer: Answer, reply: Answer, fray: Fray | None
) -> Script[Edge | None]:
    """With no `fray`, only the blows between him and his target are struck."""
    target = answer.params["target"]
    declared = {target: reply, **(fray.others if fray else {}), who: answer}
    meeting, shots = melee.pairs(data, fight, declared), {}
    for shooter, shot in declared.items():
        if shot.action in shooting.SHOTS and (shooter == who or (fray and shooter in fray.others)):
            shots[shooter] = yield from shooting.shoot(data, fight, shooter, shot)
            wounds.lose_pv(fight, shots[shooter])
    if who in shots:
        if fray:
            # A shot is weighed before the move, so those who will have come to him are not beside him yet.
            comers = [
                (who, foe)
                for foe in fray.declared
                if foe in declared and data.manoeuvre(declared[foe].action)
            ]
            meeting += [pair for pair in comers if pair not in meeting and pair[::-1] not in meeting]
            yield from _bouts(data, fight, who, declared, meeting, None)
        return "win" if shots[who] else "loss"
    edges = yield from _bouts(data, fight, who, declared, meeting, None if fray else target)
    manoeuvre = data.manoeuvre(answer.action)
    if not (manoeuvre and manoeuvre.against_all and edges):
        return edges.get(target)
    return "loss" if "loss" in edges.values() else "tie" if "tie" in edges.values() else "win"


def _bouts(
    data: GantEpeeData,
    fight: Combat,
    who: str,
    declared: Mapping[str, Answer],
    meeting: list[melee.Pair],
    only: str | None,
) -> Script[dict[str, Edge]]:
    """How his opposed roll goes against each foe whom he meets, or the `only` one."""
    facing = Counter([each for pair in meeting for each in pair])
    edges: dict[str, Edge] = {}
    for one, other in meeting:
        foe = other if one == who else one
        if who in (one, other) and only in (None, foe):
            bout = yield from melee.meet(data, fight, declared, (who, foe), facing)
            harms = (yield from strike(data, fight, bout)).harms
            wounds.lose_pv(fight, harms)
            # Odds play this hundreds of times, and read nothing of the event but its harms.
            fight.emit(Event("exchange", _ODDS, harms=tuple(harms)))
            edges[foe] = "win" if who in bout.winners else "loss" if bout.winners else "tie"
    return edges
