"""One engaged pair's exchange: the opposed roll, then the blows (G8 to G16)."""

from collections.abc import Callable
from functools import cache
from math import floor
from typing import NamedTuple

from estoc.combat import RUN
from estoc.engine import Answer, Harm, Record, Roll, Rolled, Score, Script, Term, Text, Who, formula
from estoc.rulesets.gant_epee import arms
from estoc.rulesets.gant_epee.data import GantEpeeData, Manoeuvre, Step
from estoc.rulesets.gant_epee.stance import Combat, action_name, t, weapon_name

Landed = tuple[int, ...]
"""Which of a fighter's weapons strike."""

_RUNNING = Manoeuvre(steps=[Step()])
"""Somebody who has run this round defends himself, and wounds nobody."""


class _Scale(NamedTuple):
    factor: float
    line: Text


_SCALES: dict[str | int, _Scale] = {
    "half": _Scale(0.5, t("line.halved")),
    "double": _Scale(2, t("line.doubled")),
}


class Move(Record):
    """What a fighter does against one opponent."""

    fighter: str
    opponent: str
    action: str
    manoeuvre: Manoeuvre
    won_before: int
    weapons: tuple[str, ...]
    shield: bool
    modifier: int
    aimed: bool
    """The opponent is the target that he declared."""

    @property
    def step(self) -> Step:
        return self.manoeuvre.steps[self.won_before]

    @property
    def runs(self) -> bool:
        return self.manoeuvre is _RUNNING


class Bout(Record):
    moves: tuple[Move, Move]
    winners: tuple[str, ...]
    """Nobody on a tie. Both, if both leave freely."""
    landed: tuple[Landed, Landed]
    outreached: str | None
    """The shorter weapon, if it is still at a distance."""
    rolls: tuple[Rolled, ...]


class Blows(Record):
    harms: list[Harm]
    rolls: list[Rolled]
    lines: list[Text]


def move_against(data: GantEpeeData, fight: Combat, who: str, opponent: str, answer: Answer | None) -> Move:
    """G15: his manoeuvre against his target, or against all for some; otherwise a plain attack."""
    fighter, params = fight[who], answer.params if answer else {}
    manoeuvre = data.manoeuvre(answer.action) if answer else None
    aimed = manoeuvre is not None and params.get("target") == opponent
    modifier = params.get("modifier", 0) if manoeuvre else 0
    runs = answer and answer.action == RUN.id and manoeuvre is None
    if runs or (fighter.ran and manoeuvre and manoeuvre.flee and not (aimed or manoeuvre.against_all)):
        return Move(who, opponent, RUN.id, _RUNNING, 0, arms.in_hand(data, fighter), False, 0, False)
    if answer is None or manoeuvre is None or not (aimed or manoeuvre.against_all):
        plain = data.manoeuvres["attaque"]
        return Move(who, opponent, "attaque", plain, 0, arms.in_hand(data, fighter), False, modifier, False)
    bind = fighter.stance.bind
    won = bind.won if bind and (bind.action, bind.target) == (answer.action, opponent) else 0
    weapons = arms.in_hand(data, fighter, hands=2 if "two_weapons" in manoeuvre.requires else 1)
    return Move(
        who, opponent, answer.action, manoeuvre, won, weapons, params.get("bouclier", False), modifier, aimed
    )


def oppose(
    data: GantEpeeData, fight: Combat, moves: tuple[Move, Move], facing: tuple[int, int]
) -> Script[Bout]:
    """The opposed roll. `facing` is how many opponents each has this round."""
    one, other = moves
    free = tuple(
        [m.fighter for m in moves if fight[m.fighter].stance.free_exit == m.opponent and m.manoeuvre.leaves]
    )
    gap = arms.length(data, one.weapons) - arms.length(data, other.weapons)
    shorter, longer = (None, None) if gap == 0 else (other, one) if gap > 0 else (one, other)
    close = gap == 0 or other.fighter in fight[one.fighter].stance.close
    outreached = None if close or shorter is None else shorter.fighter
    if free:
        return Bout(moves, free, ((), ()), outreached, ())
    favoured = shorter if close else longer
    rolls = _rolls(data, fight, one, facing[0], one is favoured, close)
    rolls += _rolls(data, fight, other, facing[1], other is favoured, close)
    landed, rolled = yield from fight.test(rolls, _judge(len(one.weapons)))
    winners = () if all(landed) else (one.fighter,) if landed[0] else (other.fighter,)
    return Bout(moves, winners, landed, outreached, rolled)


def strike(data: GantEpeeData, fight: Combat, bout: Bout) -> Script[Blows]:
    """Roll the damage of each blow that landed."""
    blows = Blows([], [], [])
    one, other = bout.moves
    for move, against, landed in ((one, other, bout.landed[0]), (other, one, bout.landed[1])):
        for number, weapon in enumerate(landed):
            failure = against.manoeuvre.failure
            own = None if move.fighter == bout.outreached else _own_damage(data, fight, move, weapon, bout)
            fleeing = _flight_damage(data, move, against) if number == 0 and not move.runs else None
            rolls = [roll for roll in (own, fleeing) if roll]
            if not rolls:
                continue
            scale = _SCALES.get(move.step.damage) if own else None
            damage, rolled = yield from fight.test(
                rolls, _damage(scale.factor if scale else 1, failure.damage_less)
            )
            blows.harms.append(Harm(move.fighter, against.fighter, damage))
            if not fight.narrates:
                continue
            blows.rolls.extend(rolled)
            if scale:
                blows.lines.append(scale.line)
            if failure.damage_less:
                blows.lines.append(
                    t("line.dodged", action=action_name(data, against.action), less=failure.damage_less)
                )
            blows.lines.append(t("line.damage", fighter=Who(against.fighter), damage=damage))
    return blows


def _rolls(
    data: GantEpeeData, fight: Combat, move: Move, opponents: int, favoured: bool, close: bool
) -> list[Roll]:
    state, fighter, melee = fight.state, fight[move.fighter], data.melee
    terms = []
    if move.step.modifier:
        terms.append(Term(action_name(data, move.action), move.step.modifier, "G16"))
    if len(move.weapons) > 1:
        deft = "ambidextrie" in fighter.sheet["dons"]
        terms.append(
            Term(t("action.deux_armes"), melee.deux_armes_ambidextrie if deft else melee.deux_armes, "G13")
        )
    if favoured and "combat_rapproche" not in fight[move.opponent].sheet["dons"]:
        terms.append(Term(t("term.close" if close else "term.reach"), melee.reach, "G10"))
    if move.shield:
        terms.append(Term(t("stat.bouclier"), melee.bouclier, "G14"))
    if opponents > 1:
        terms.append(Term(t("term.outnumbered"), melee.outnumbered * (opponents - 1), "G15"))
    terms += arms.passing_terms(data, fighter, move.modifier)
    return [
        Roll(
            fighter.id,
            "melee",
            weapon_name(data, weapon, fighter),
            arms.test_dice(state),
            (*arms.score_terms(state, fighter, "agilite", arms.TALENT[data.armes[weapon].size]), *terms),
            move.opponent,
        )
        for weapon in move.weapons
    ]


@cache
def _judge(first_has: int) -> Callable[..., tuple[Landed, Landed]]:
    """G9, G13: each total above the opponent's best lands. On a tie, the best of each does."""

    def judge(*scores: Score) -> tuple[Landed, Landed]:
        totals = [score.total for score in scores]
        first, second = totals[:first_has], totals[first_has:]
        best, best_against = max(first), max(second)
        if best == best_against:
            return (first.index(best),), (second.index(best),)
        return (
            tuple([index for index, total in enumerate(first) if total > best_against]),
            tuple([index for index, total in enumerate(second) if total > best]),
        )

    return judge


@cache
def _damage(factor: float, less: int) -> Callable[..., int]:
    def judge(first: Score, flight: Score | None = None) -> int:
        dealt = floor(first.total * factor)
        return max(0, dealt + (flight.total if flight else 0) - less)

    return judge


def _own_damage(data: GantEpeeData, fight: Combat, move: Move, weapon: int, bout: Bout) -> Roll | None:
    step = move.step
    extra = (move.action, step.on_win) if step.on_win and bout.winners else None
    if step.damage == "none" and extra is None:
        return None
    with_weapon = move.weapons[weapon] if step.damage in ("weapon", *_SCALES) else None
    dice, terms = arms.damage_parts(data, fight[move.fighter], with_weapon, extra)
    if isinstance(step.damage, int):
        terms = (Term(action_name(data, move.action), step.damage, "G17"), *terms)
    return Roll(move.fighter, "degats", t("roll.degats"), dice, terms, move.opponent)


def _flight_damage(data: GantEpeeData, move: Move, against: Move) -> Roll | None:
    if not (expression := against.manoeuvre.failure.damage_more):
        return None
    more, label = formula(expression), t("roll.failed", action=action_name(data, against.action))
    terms = (Term(label, more.bonus, "G16"),) if more.bonus else ()
    return Roll(move.fighter, "fuite", label, more.dice(), terms, move.opponent)
