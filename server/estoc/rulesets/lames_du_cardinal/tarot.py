"""The cards (L1): their ids, their order and their faces."""

from collections.abc import Iterable
from typing import NamedTuple

from estoc.engine import Card, Suit, Text
from estoc.rulesets.lames_du_cardinal.data import BLACK, HIGHEST, SUITS
from estoc.rulesets.lames_du_cardinal.stance import Cards, t

FIRST_FIGURE = 11


class Face(NamedTuple):
    suit: str
    value: int

    @property
    def black(self) -> bool:
        return self.suit in BLACK

    @property
    def figure(self) -> bool:
        return self.value >= FIRST_FIGURE


DECK = {f"{suit}_{value}": Face(suit, value) for suit in SUITS for value in range(1, HIGHEST + 1)}
ARCANA = {f"arcane_{value}": value for value in range(22)}
_RANKS = {card: rank for rank, card in enumerate((*DECK, *ARCANA))}

_SYMBOLS = {
    # Three slashes of a claw.
    "griffe": "M36 8C12 28 4 56 12 84C20 58 30 34 36 8ZM66 4C38 28 28 62 38 96C48 64 60 34 66 4Z"
    "M94 14C68 34 58 62 66 90C76 64 88 40 94 14Z",
    # Three gusts, two of which curl.
    "souffle": "M6 30H52A7 7 0 1 0 45 23H36A16 16 0 1 1 52 39H6ZM6 46H94V55H6Z"
    "M18 62H70A16 16 0 1 1 54 78H63A7 7 0 1 0 70 71H18Z",
    # A drop.
    "sang": "M50 4C58 26 80 44 80 65A30 30 0 0 1 20 65C20 44 42 26 50 4Z",
    # Three scales that overlap.
    "ecaille": "M6 10H48V26C48 40 38 50 27 56C16 50 6 40 6 26Z"
    "M52 10H94V26C94 40 84 50 73 56C62 50 52 40 52 26Z"
    "M50 43C45 51 38 57 28 62C28 78 38 88 50 95C62 88 72 78 72 62C62 57 55 51 50 43Z",
    # A star of eight points.
    "arcane": "M50 2L57 33L78 22L67 43L98 50L67 57L78 78L57 67L50 98"
    "L43 67L22 78L33 57L2 50L33 43L22 22L43 33Z",
}


def in_order(cards: Iterable[str]) -> Cards:
    """Hands and piles are kept sorted, so that their order says nothing."""
    return tuple(sorted(cards, key=_RANKS.__getitem__))


def suit_name(suit: str) -> Text:
    return t(f"suit.{suit}")


def card_name(card: str) -> Text:
    if card in ARCANA:
        return t("card.arcane", value=ARCANA[card])
    return t(f"card.{DECK[card].suit}", value=DECK[card].value)


def card_names(cards: Iterable[str]) -> tuple[Text, ...]:
    return tuple(map(card_name, cards))


DRAWN_SUITS = (
    *(Suit(suit, suit_name(suit), "black" if suit in BLACK else "red", _SYMBOLS[suit]) for suit in SUITS),
    Suit("arcane", suit_name("arcane"), "gold", _SYMBOLS["arcane"]),
)
DRAWN_CARDS = (
    *(Card(card, card_name(card), suit, t("rank", value=value)) for card, (suit, value) in DECK.items()),
    *(Card(card, card_name(card), "arcane", t("rank", value=value)) for card, value in ARCANA.items()),
)
