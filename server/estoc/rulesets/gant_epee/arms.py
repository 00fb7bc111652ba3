"""The weapons in a fighter's hands, and the terms of his tests."""

from functools import lru_cache

from estoc.combat import modifier_terms, read_damage
from estoc.engine import Dice, Record, Term, Text, formula
from estoc.rulesets.gant_epee.data import BARE_HANDS, GantEpeeData
from estoc.rulesets.gant_epee.stance import Bretteur, CombatState, action_name, t, weapon_name

TALENT = {"short": "bagarre", "medium": "escrime", "long": "armes_d_hast", "ranged": "armes_de_tir"}
LENGTH = {"short": 0, "medium": 1, "long": 2}


class Kit(Record):
    """What he has of his weapons. Those in the sheet's `armes` are known by their index."""

    held: tuple[int, ...]
    """His melee weapons that are not on the ground. The first is in hand."""
    both_hands: tuple[str, ...]
    """G18: with no melee weapon left, bare hands."""
    spare: tuple[str, ...]
    """The kinds of melee weapon to which he could change."""
    ready: tuple[int, ...]
    loaded: tuple[str, ...]
    """The kinds of those that are `ready` to shoot."""


def kit(data: GantEpeeData, fighter: Bretteur) -> Kit:
    stance = fighter.stance
    return _kit(data, fighter.sheet["armes"], stance.dropped, stance.drawn, stance.unloaded)


@lru_cache(maxsize=1024)
def _kit(
    data: GantEpeeData,
    weapons: tuple[str, ...],
    dropped: tuple[int, ...],
    drawn: int | None,
    unloaded: tuple[int, ...],
) -> Kit:
    ranged = [index for index, weapon in enumerate(weapons) if data.armes[weapon].size == "ranged"]
    kept = [index for index in range(len(weapons)) if index not in ranged and index not in dropped]
    held = tuple(sorted(kept, key=lambda index: index != drawn))
    ready = tuple([index for index in ranged if index not in unloaded])
    kinds = tuple([weapons[index] for index in held])
    spare, loaded = tuple(dict.fromkeys(kinds))[1:], tuple([weapons[index] for index in ready])
    return Kit(held, kinds[:2] or (BARE_HANDS,), spare, ready, loaded)


def in_hand(data: GantEpeeData, fighter: Bretteur, hands: int = 1) -> tuple[str, ...]:
    return kit(data, fighter).both_hands[:hands]


def length(data: GantEpeeData, weapons: tuple[str, ...]) -> int:
    """G13: the longest weapon counts."""
    if len(weapons) == 1:
        return LENGTH[data.armes[weapons[0]].size]
    return max([LENGTH[data.armes[weapon].size] for weapon in weapons])


def test_dice(state: CombatState) -> tuple[Dice, ...]:
    return _dice(state.options["de_de_test"])


@lru_cache(maxsize=64)
def _dice(expression: str) -> tuple[Dice, ...]:
    return formula(expression).dice()


@lru_cache(maxsize=1024)
def _score_term(score: str, value: int) -> Term:
    return Term(t(f"stat.{score}"), value, "G1")


def score_terms(state: CombatState, fighter: Bretteur, *scores: str) -> list[Term]:
    """G1: an attribute and a talent."""
    terms = [_score_term(score, fighter.sheet[score]) for score in scores]
    if bonus := formula(state.options["de_de_test"]).bonus:
        terms.append(Term(t("option.de_de_test"), bonus, "G1"))
    return terms


def passing_terms(
    data: GantEpeeData, fighter: Bretteur, modifier: int, *, in_combat: bool = True
) -> list[Term]:
    """What last round left him (G16, G20), and the GM's modifier. Outside combat only pain counts."""
    bonuses = fighter.stance.bonuses if in_combat else ()
    terms = [_bonus_term(data, action, value) for action, value in bonuses]
    if in_combat and fighter.stance.changing:
        terms.append(Term(t("action.changer_d_arme"), data.melee.changer_d_arme, "G18"))
    if fighter.conditions:
        for condition, value in data.choc.modifiers.items():
            if in_combat or condition == "douleur_insoutenable":
                terms += [Term(t(f"condition.{condition}"), value, "G20")] * fighter.conditions.count(
                    condition
                )
    return terms + modifier_terms(modifier) if modifier else terms


@lru_cache(maxsize=256)
def _bonus_term(data: GantEpeeData, action: str, value: int) -> Term:
    return Term(t("term.after", action=action_name(data, action)), value, "G16")


def damage_parts(
    data: GantEpeeData, fighter: Bretteur, weapon: str | None, extra: tuple[str, str] | None = None
) -> tuple[tuple[Dice, ...], tuple[Term, ...]]:
    """A blow's dice in the order in which they are rolled: the weapon's, a manoeuvre's, then those of G20."""
    parts = [(data.armes[weapon].damage, weapon_name(data, weapon, fighter))] if weapon else []
    if extra:
        action, expression = extra
        parts.append((expression, action_name(data, action)))
    if weapon:
        enraged = fighter.conditions.count("forces_decuplees")
        parts += [(data.choc.forces_decuplees, t("condition.forces_decuplees"))] * enraged
    dice, terms, scores = _dice_and_terms(tuple(parts))
    return dice, terms + tuple([_score_term(score, fighter.sheet[score]) for score in scores])


@lru_cache(maxsize=512)
def _dice_and_terms(
    parts: tuple[tuple[str, Text], ...],
) -> tuple[tuple[Dice, ...], tuple[Term, ...], tuple[str, ...]]:
    """With the scores that they add."""
    read = [(*read_damage(expression), label) for expression, label in parts]
    return (
        tuple([each for thrown, _, label in read for each in thrown.dice(label)]),
        tuple([Term(label, thrown.bonus) for thrown, _, label in read if thrown.bonus]),
        tuple([score for _, scores, _ in read for score in scores]),
    )
