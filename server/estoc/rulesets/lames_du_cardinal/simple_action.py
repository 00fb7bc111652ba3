"""A test outside the run of rondes, made with cards from the pile (L16)."""

from typing import NamedTuple

from estoc.combat import scores_shown
from estoc.engine import Script, Secret, Text
from estoc.rulesets.lames_du_cardinal import piles
from estoc.rulesets.lames_du_cardinal.data import BLACK
from estoc.rulesets.lames_du_cardinal.stance import Cards, Table, t
from estoc.rulesets.lames_du_cardinal.tarot import DECK, card_names


class Attempt(NamedTuple):
    passed: bool
    line: Text
    shown: Cards
    """Nothing for somebody who is veiled: the number of cards is his score."""


def successes_in(cards: Cards, suit: str) -> int:
    """Each card of the suit's colour is a success, and a figure of the suit itself is two."""
    faces = [DECK[card] for card in cards if DECK[card].black == (suit in BLACK)]
    return len(faces) + sum(face.figure and face.suit == suit for face in faces)


def attempt(fight: Table, who: str, skill: str, suit: str, difficulty: int) -> Script[Attempt]:
    cards = yield from piles.draw(fight, who, fight[who].sheet[skill] + fight[who].modifier, skill)
    face_up = scores_shown(fight[who])
    piles.discard(fight, cards, face_up=face_up)
    successes = successes_in(cards, suit)
    line = t(
        "line.attempt",
        cards=Secret(who, card_names(cards) or t("line.no_card"), health=False),
        count=Secret(who, successes, health=False),
        difficulty=difficulty,
    )
    return Attempt(successes >= difficulty, line, cards if face_up else ())
