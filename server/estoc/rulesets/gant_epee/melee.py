"""A round's melee: who meets whom, and what each exchange leaves behind. All exchanges are simultaneous."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from estoc.combat import RUN, engaged_with, target_is_gone
from estoc.engine import Answer, Event, Harm, Script, Text, Who, signed
from estoc.rulesets.gant_epee import arms
from estoc.rulesets.gant_epee.bout import Blows, Bout, Move, move_against, oppose, strike
from estoc.rulesets.gant_epee.data import BARE_HANDS, GantEpeeData
from estoc.rulesets.gant_epee.stance import Bind, Combat, action_name, t, weapon_name

Pair = tuple[str, str]


@dataclass(slots=True)
class Gains:
    """What one fighter takes from this round's melee into the next."""

    engaged: list[str] = field(default_factory=list)
    close: list[str] = field(default_factory=list)
    bonuses: list[tuple[str, int]] = field(default_factory=list)
    bind: Bind | None = None
    free_exit: str | None = None
    drops: int | None = None
    picks_up: bool = False
    stunned: bool = False
    spent: str | None = None


def pairs(data: GantEpeeData, fight: Combat, declared: Mapping[str, Answer]) -> list[Pair]:
    """G8: those who were engaged, and those of whom either has picked a melee action against the other.

    On a map they are those who stand side by side, unless both have only just run there.
    """
    state = fight.state
    found = {(fighter.id, other) for fighter in state.active() for other in engaged_with(state, fighter)}
    if state.ground:
        runners = {who for who, answer in declared.items() if answer.action == RUN.id}
        found = {pair for pair in found if not runners.issuperset(pair)}
    else:
        for who, answer in declared.items():
            pair = who, answer.params.get("target", who)
            if (
                pair not in found
                and data.manoeuvre(answer.action)
                and all(fight[each].active for each in pair)
            ):
                found.add(pair)
    return list(_in_listed_order(tuple(state.fighters), frozenset(found)))


@lru_cache(maxsize=256)
def _in_listed_order(listed: tuple[str, ...], found: frozenset[Pair]) -> tuple[Pair, ...]:
    ranks = {tuple(sorted(map(listed.index, pair))) for pair in found}
    return tuple([(listed[one], listed[other]) for one, other in sorted(ranks)])


def fight_out(
    data: GantEpeeData,
    fight: Combat,
    declared: Mapping[str, Answer],
    meeting: Sequence[Pair],
    facing: Counter[str],
) -> Script[list[Harm]]:
    """Every test, then every blow. Each fighter's stance is then the one for the next round."""
    for who, answer in declared.items():
        manoeuvre = data.manoeuvre(answer.action)
        if manoeuvre and not (manoeuvre.against_all or manoeuvre.success.pick_up):
            target_is_gone(fight, who, answer.params["target"])
    bouts = []
    for one, other in meeting:
        bouts.append((yield from meet(data, fight, declared, (one, other), facing)))
    gains = {fighter_id: Gains() for fighter_id in fight.state.fighters}
    harms: list[Harm] = []
    for bout in bouts:
        blows = yield from strike(data, fight, bout)
        lines = _consequences(data, fight, bout, gains)
        if fight.narrates:
            fight.emit(_exchange(data, bout, blows, lines))
        harms += blows.harms
    for who, answer in declared.items():
        # His target fell to a shot, and nobody else stands in the way.
        manoeuvre = data.manoeuvre(answer.action)
        if manoeuvre and manoeuvre.success.pick_up and not facing[who] and fight[who].active:
            gains[who].picks_up = True
            fight.emit(Event("action", _picked_up(data, fight, who), actor=who))
    _carry_over(data, fight, declared, gains)
    return harms


def meet(
    data: GantEpeeData, fight: Combat, declared: Mapping[str, Answer], pair: Pair, facing: Mapping[str, int]
) -> Script[Bout]:
    """One pair's opposed roll. Whoever alone aimed at the other is named first."""
    one, other = pair
    first = move_against(data, fight, one, other, declared.get(one))
    second = move_against(data, fight, other, one, declared.get(other))
    moves = (second, first) if second.aimed and not first.aimed else (first, second)
    return oppose(data, fight, moves, (facing[moves[0].fighter], facing[moves[1].fighter]))


def _exchange(data: GantEpeeData, bout: Bout, blows: Blows, consequences: Sequence[Text]) -> Event:
    one, other = bout.moves
    text = t(
        "event.exchange",
        one=Who(one.fighter),
        action=_move_name(data, one),
        other=Who(other.fighter),
        against=_move_name(data, other),
    )
    lines, rolls = (_result(bout), *blows.lines, *consequences), (*bout.rolls, *blows.rolls)
    action = action_name(data, one.action)
    return Event("exchange", text, lines, rolls, one.fighter, other.fighter, action, tuple(blows.harms))


def _move_name(data: GantEpeeData, move: Move) -> Text:
    name, steps = action_name(data, move.action), len(move.manoeuvre.steps)
    return t("move.step", action=name, step=move.won_before + 1, steps=steps) if steps > 1 else name


def _result(bout: Bout) -> Text:
    if not bout.rolls:
        return t("line.free", fighters=tuple(map(Who, bout.winners)))
    return t("line.wins", fighter=Who(bout.winners[0])) if bout.winners else t("line.coup_fourre")


def _consequences(data: GantEpeeData, fight: Combat, bout: Bout, gains: Mapping[str, Gains]) -> list[Text]:
    lines = []
    close, parted = bout.outreached is None, False
    for move in bout.moves:
        who, manoeuvre = Who(move.fighter), move.manoeuvre
        if manoeuvre.once_a_fight and move.action not in fight[move.fighter].stance.spent:
            gains[move.fighter].spent = move.action
        if move.fighter in bout.winners:
            if move.fighter == bout.outreached and not manoeuvre.leaves:
                close = True
                lines.append(t("line.closes", fighter=who))
            if move.won_before + 1 < len(manoeuvre.steps):
                gains[move.fighter].bind = Bind(move.action, move.opponent, move.won_before + 1)
                lines.append(t("line.bind_holds", fighter=who))
            else:
                parted |= manoeuvre.success.break_off
                lines += _succeed(data, fight, move, gains)
        elif move.won_before:
            lines.append(t("line.bind_lapses", fighter=who))
        lines += _earn(gains[move.fighter], move, manoeuvre.next_round)
    if not parted:
        for move in bout.moves:
            gains[move.fighter].engaged.append(move.opponent)
            if close:
                gains[move.fighter].close.append(move.opponent)
    return lines


def _succeed(data: GantEpeeData, fight: Combat, move: Move, gains: Mapping[str, Gains]) -> list[Text]:
    success, own, who = move.manoeuvre.success, gains[move.fighter], Who(move.fighter)
    lines = [] if move.shield else _earn(own, move, success.next_round)
    opponent = fight[move.opponent]
    if success.disarm and (weapon := arms.in_hand(data, opponent)[0]) != BARE_HANDS:
        gains[opponent.id].drops = arms.kit(data, opponent).held[0]
        lines.append(t("line.disarmed", fighter=Who(opponent.id), weapon=weapon_name(data, weapon, opponent)))
    if success.stun:
        gains[opponent.id].stunned = True
        lines.append(t("line.stunned", fighter=Who(opponent.id)))
    if success.inflicts:
        lines.append(success.inflicts.inflict(fight, opponent.id))
    if success.free_exit:
        own.free_exit = move.opponent
        lines.append(t("line.free_exit", fighter=who))
    if success.break_off:
        lines.append(t("line.breaks_off", fighter=who))
    if success.pick_up and fight[move.fighter].stance.dropped:
        own.picks_up = True
        lines.append(_picked_up(data, fight, move.fighter))
    return lines


def _earn(gains: Gains, move: Move, value: int) -> list[Text]:
    """A manoeuvre made against several opponents earns its bonus once."""
    if not value or (move.action, value) in gains.bonuses:
        return []
    gains.bonuses.append((move.action, value))
    return [t("line.next_round", fighter=Who(move.fighter), value=signed(value))]


def _picked_up(data: GantEpeeData, fight: Combat, who: str) -> Text:
    weapon = fight[who].sheet["armes"][min(fight[who].stance.dropped)]
    return t("line.picks_up", fighter=Who(who), weapon=weapon_name(data, weapon, fight[who]))


def _carry_over(
    data: GantEpeeData, fight: Combat, declared: Mapping[str, Answer], gains: Mapping[str, Gains]
) -> None:
    for who, gained in gains.items():
        fighter = fight[who]
        if fighter.status == "removed":
            continue
        before = fighter.stance
        dropped = tuple(sorted(before.dropped)[1:]) if gained.picks_up else before.dropped
        fight.update_stance(
            who,
            dropped=dropped if gained.drops is None else (*dropped, gained.drops),
            target=declared[who].params.get("target", before.target) if who in declared else before.target,
            engaged=tuple(gained.engaged),
            close=tuple(gained.close),
            bonuses=tuple(gained.bonuses),
            bind=gained.bind,
            changing=False,
            free_exit=gained.free_exit,
            shocks=(*before.shocks, "sonne") if gained.stunned else before.shocks,
            spent=(*before.spent, gained.spent) if gained.spent else before.spent,
        )
    for who, gained in gains.items():
        if gained.drops is not None:
            fall_back(data, fight, who)


def change_weapons(data: GantEpeeData, fight: Combat, declared: Mapping[str, Answer]) -> None:
    """G18: before the melee, which he then meets with a plain attack. A shorter weapon must close in."""
    for who, answer in declared.items():
        if answer.action != "changer_d_arme" or not fight[who].active:
            continue
        fighter, weapon = fight[who], answer.params["arme"]
        drawn = next(
            (each for each in arms.kit(data, fighter).held if fighter.sheet["armes"][each] == weapon), None
        )
        if drawn is None:
            continue
        fight.update_stance(who, drawn=drawn, changing=True)
        if arms.length(data, (weapon,)) < arms.length(data, arms.in_hand(data, fighter)):
            fall_back(data, fight, who)
        text = t("event.changes", fighter=Who(who), weapon=weapon_name(data, weapon, fighter, drawn))
        fight.emit(Event("action", text, actor=who, action=t("action.changer_d_arme")))


def fall_back(data: GantEpeeData, fight: Combat, disarmed: str) -> None:
    """G10: where a disarm leaves the sizes unequal, the pair is at a distance."""
    own = arms.length(data, arms.in_hand(data, fight[disarmed]))
    for other in fight[disarmed].stance.close:
        if arms.length(data, arms.in_hand(data, fight[other])) != own:
            for who, whom in ((disarmed, other), (other, disarmed)):
                fight.update_stance(
                    who, close=tuple(each for each in fight[who].stance.close if each != whom)
                )
