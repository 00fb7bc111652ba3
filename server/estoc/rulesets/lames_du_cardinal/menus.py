"""What a fighter may do at each step, and why he may not do the rest.

Only a hand's owner reads his menu, but everybody sees who is asked. So whether there is a menu at all never
rests on what he holds, nor on the sheet of somebody who is veiled.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from estoc.combat import scores_shown, takes_part, target_field
from estoc.engine import Answer, Choice, Field, Menu, Option, Text
from estoc.rulesets.lames_du_cardinal import chase, feintes, la_main, losses, plays
from estoc.rulesets.lames_du_cardinal.actions import ACTIONS
from estoc.rulesets.lames_du_cardinal.data import MAX_SKILL, LamesData
from estoc.rulesets.lames_du_cardinal.stance import Cards, Duellist, Scene, adversaries, is_lame, t

PASS, ENDURE, STOP, CONCEDE = (
    Option(ACTIONS[key]) for key in ("passer", "encaisser", "en_rester_la", "conceder")
)
_CHAIN, _ONE_CARD = t("barred.broken_chain"), t("barred.one_card")
_LONG_PUSH = t("barred.long_push", count=plays.PUSHED_AT_ONCE)
_DIFFICULTY = Field("difficulte", "number", t("field.difficulte"), minimum=1, maximum=MAX_SKILL, gm_only=True)


@dataclass(frozen=True, slots=True, eq=False)
class FeinteMenu(Menu):
    """Lists the few feintes that concern him, and still has the reason to refuse any other."""

    unlisted: Callable[[str], Option | None]

    def find(self, action: str) -> Option | None:
        return Menu.find(self, action) or self.unlisted(action)


def menu(data: LamesData, state: Scene, who: str) -> Menu | None:
    fighter = state.fighters[who]
    match state.board.step:
        case "attack":
            return _attack(data, state, fighter)
        case "defence" | "parry":
            return _defence(data, state, fighter)
        case "push":
            return _push(data, state, fighter)
        case "riposte":
            return _riposte(data, state, fighter)
        case "start" | "end":
            return _between_rondes(data, state, fighter)


def _attack(data: LamesData, state: Scene, fighter: Duellist) -> Menu | None:
    targets = la_main.targets(state, fighter)
    if not targets:
        return None if takes_part(fighter) else Menu((PASS,), _just(PASS))
    target = _target(state, fighter, targets)
    if is_lame(fighter):
        sets = plays.with_chains(plays.of_colour(fighter.hand, black=True))
        attack = _laying("attaquer", fighter.hand, sets, _CHAIN, target)
    else:
        attack = _spending("attaquer", min(data.figurant.attacks_a_ronde, fighter.gauges["attaques"]), target)
    others = [*_purchase(data, state, fighter), *_shot(state, fighter, target), PASS, CONCEDE]
    return _with_feintes(data, state, fighter, [attack], others, plainly(attack, fighter) or _just(PASS))


def _defence(data: LamesData, state: Scene, fighter: Duellist) -> Menu | None:
    board = state.board
    needed = max(board.standing(attack, fighter.id) for attack in board.facing)
    if is_lame(fighter):
        red = plays.of_colour(fighter.hand, black=False)
        if board.step == "parry":
            defence = _laying("defendre", fighter.hand, plays.singles(red), _ONE_CARD)
        else:
            defence = _laying("defendre", fighter.hand, plays.with_chains(red), _CHAIN)
    else:
        defence = _spending("defendre", min(needed, fighter.gauges["defenses"]))
    purchase = _purchase(data, state, fighter) if board.step == "defence" else []
    default = (needed and plainly(defence, fighter, needed)) or _just(ENDURE)
    offered = _with_feintes(data, state, fighter, [defence], [*purchase, ENDURE, CONCEDE], default)
    plainly_helpless = scores_shown(fighter) and not fighter.hand and offered.legal == [ENDURE, CONCEDE]
    return None if plainly_helpless else offered


def _push(data: LamesData, state: Scene, fighter: Duellist) -> Menu | None:
    if not is_lame(fighter) or (scores_shown(fighter) and not fighter.hand):
        return None
    useful = _cards_to_push(data, state, fighter.id)
    if useful <= 0:
        return Menu((Option(ACTIONS["pousser"], barred=t("barred.last_step")), STOP), _just(STOP))
    push = _laying("pousser", fighter.hand, plays.pushes(fighter.hand), _LONG_PUSH)
    everything = plays.of_colour(fighter.hand, black=True)[:useful]
    default = Answer("pousser", {"cards": everything}) if everything else _just(STOP)
    return _with_feintes(data, state, fighter, [push], [STOP], default)


def _cards_to_push(data: LamesData, state: Scene, who: str) -> int:
    """How many can serve at once."""
    room = []
    for attack in [each for each in state.board.facing if each.by == who]:
        for target in attack.against:
            most = chase.most_by_pushing(data, state, who, target)
            if standing := state.board.standing(attack, target):
                room.append(plays.PUSHED_AT_ONCE if most is None else most - standing)
    return max(room, default=plays.PUSHED_AT_ONCE)


def _riposte(data: LamesData, state: Scene, fighter: Duellist) -> Menu:
    sets = plays.singles(plays.of_colour(fighter.hand, black=True))
    riposte = _laying("riposter", fighter.hand, sets, _ONE_CARD)
    return _with_feintes(data, state, fighter, [riposte], [STOP], plainly(riposte, fighter) or _just(STOP))


def _between_rondes(data: LamesData, state: Scene, fighter: Duellist) -> Menu | None:
    step, skill = state.board.step, state.options["competence"]
    if scores_shown(fighter):
        usable = any(
            not feintes.why_not(data, state, fighter, key) for key in feintes.learnt(data, state, fighter)
        )
        asked = usable and (step == "start" or bool(fighter.hand))
    else:
        asked = any(skill in each.skills and feintes.moment_in(each, step) for each in data.feintes.values())
    if not (asked and is_lame(fighter)):
        return None
    offered = _with_feintes(data, state, fighter, [], [STOP], _just(STOP))
    # Such a feinte costs nothing, so it is the plain thing to do.
    default = plainly(offered.legal[0], fighter) or offered.default
    return FeinteMenu(offered.options, default, offered.unlisted)


def _with_feintes(
    data: LamesData, state: Scene, fighter: Duellist, first: list[Option], last: list[Option], default: Answer
) -> FeinteMenu:
    """His own action lists all his feintes, barred or not; any other step lists those that belong to it."""
    step = state.board.step
    option = partial(_feinte, data, state, fighter)
    listed = [
        option(key)
        for key in feintes.learnt(data, state, fighter)
        if step in ("attack", "defence") or feintes.moment_in(data.feintes[key], step)
    ]
    return FeinteMenu(
        (*first, *last, *listed), default, lambda key: option(key) if key in data.feintes else None
    )


def _feinte(data: LamesData, state: Scene, fighter: Duellist, key: str) -> Option:
    feinte, hand = data.feintes[key], fighter.hand
    action, moment = feintes.actions(data)[key], feintes.moment_in(feinte, state.board.step)
    barred = feintes.why_not(data, state, fighter, key)
    if moment == "purchase":
        barred = barred or losses.why_no_purchase(data, state, fighter)
    if barred or feinte.card is None:
        return Option(action, barred=barred)
    if moment == "push":
        sets = plays.pushes(hand, feinte.card)
    elif state.board.step in ("parry", "end"):
        sets = plays.singles(plays.fitting(hand, feinte.card))
    else:
        sets = plays.with_feinte(hand, feinte.card, feinte.becomes)
    needs = t("barred.needs", card=feintes.needs(feinte.card))
    if not sets:
        return Option(action, barred=needs)
    if moment == "defence" and feinte.riposte == "card" and not plays.of_colour(hand, black=True):
        return Option(action, barred=t("barred.no_riposte_card"))
    cards = _cards(hand, sets, needs, needs)
    return Option(
        action,
        (cards, _target(state, fighter, la_main.targets(state, fighter))) if moment == "attack" else (cards,),
    )


@lru_cache(maxsize=1024)
def _laying(key: str, hand: Cards, sets: plays.Sets, hint: Text, *fields: Field) -> Option:
    colour = "red" if key == "defendre" else "black"
    if not sets:
        return Option(ACTIONS[key], barred=t(f"barred.no_{colour}"))
    return Option(ACTIONS[key], (_cards(hand, sets, t(f"barred.not_{colour}"), hint), *fields))


def _cards(hand: Cards, sets: plays.Sets, barred: Text, hint: Text) -> Field:
    playable = {card for cards in sets for card in cards}
    choices = tuple([Choice(card, barred=None if card in playable else barred) for card in hand])
    return Field("cards", "cards", t("field.cards"), required=True, choices=choices, sets=sets, hint=hint)


@lru_cache(maxsize=512)
def _spending(key: str, most: int, *fields: Field) -> Option:
    if not most:
        return Option(ACTIONS[key], barred=t(f"barred.{key}_spent"))
    count = Field("nombre", "number", t(f"field.{key}"), most, minimum=1, maximum=most)
    return Option(ACTIONS[key], (count, *fields))


def _target(state: Scene, fighter: Duellist, targets: list[str]) -> Field:
    return _target_among(tuple([other.id for other in adversaries(state, fighter)]), tuple(targets))


@lru_cache(maxsize=512)
def _target_among(foes: tuple[str, ...], targets: tuple[str, ...]) -> Field:
    choices = [Choice(foe, barred=None if foe in targets else t("barred.no_la_main")) for foe in foes]
    return target_field(choices, targets[0])


def _purchase(data: LamesData, state: Scene, fighter: Duellist) -> list[Option]:
    if not is_lame(fighter):
        return []
    note = t("note.purchase", tenacite=data.purchase.tenacite, count=data.purchase.cards)
    return [Option(ACTIONS["acheter"], barred=losses.why_no_purchase(data, state, fighter), note=note)]


def _shot(state: Scene, fighter: Duellist, target: Field) -> list[Option]:
    if state.board.quarry is None:
        return []
    if fighter.stance.shots >= fighter.sheet["armes_a_feu"]:
        return [Option(ACTIONS["tir"], barred=t("barred.unloaded"))]
    return [Option(ACTIONS["tir"], (target, _DIFFICULTY))]


def plainly(option: Option, fighter: Duellist, needed: int = 99) -> Answer | None:
    """The plain way to take an option: as much as is needed, with the fewest cards, and the highest."""
    if option.barred:
        return None

    def merit(cards: Cards) -> tuple[int, int, int]:
        return min(needed, plays.worth(cards, fighter.stance.posture)[0]), -len(cards), plays.highest(cards)

    params = {
        field.id: max(field.sets, key=merit) if field.sets else field.default for field in option.fields
    }
    return Answer(option.action.id, params)


def _just(option: Option) -> Answer:
    return Answer(option.action.id)
