"""Which cards may be laid together, and what they count for (L4 to L6, L10)."""

from functools import lru_cache
from itertools import combinations

from estoc.rulesets.lames_du_cardinal.data import CardRule, Feinte
from estoc.rulesets.lames_du_cardinal.stance import Cards, Play
from estoc.rulesets.lames_du_cardinal.tarot import DECK, in_order

PUSHED_AT_ONCE = 4
"""A menu lists every set of cards, so a longer push is asked for in several goes."""

Sets = tuple[Cards, ...]


@lru_cache(maxsize=4096)
def of_colour(hand: Cards, *, black: bool) -> Cards:
    return tuple([card for card in hand if DECK[card].black == black])


def singles(cards: Cards) -> Sets:
    return tuple([(card,) for card in cards])


@lru_cache(maxsize=4096)
def with_chains(cards: Cards) -> Sets:
    """L5: each card alone, and each two of one suit whose values follow."""
    chains = [
        (low, high)
        for low, high in combinations(cards, 2)
        if DECK[high] == (DECK[low].suit, DECK[low].value + 1)
    ]
    return (*singles(cards), *chains)


def pushes(hand: Cards, rule: CardRule | None = None) -> Sets:
    """L6: any black cards. With a feinte, its card and any black ones."""
    black = of_colour(hand, black=True)
    if rule is None:
        return tuple(cards for size in range(PUSHED_AT_ONCE) for cards in combinations(black, size + 1))
    found = (
        in_order({card, *others})
        for card in fitting(hand, rule)
        for size in range(PUSHED_AT_ONCE)
        for others in combinations(black, size)
    )
    return tuple(dict.fromkeys(found))


def fitting(cards: Cards, rule: CardRule) -> Cards:
    return tuple(
        [card for card in cards if DECK[card].suit == rule.suit and rule.min <= DECK[card].value <= rule.max]
    )


def with_feinte(hand: Cards, rule: CardRule, becomes: str | None) -> Sets:
    """The feinte's card, alone or chained as its rule allows. A converted card chains in its new suit."""
    found: list[Cards] = []
    for card in fitting(hand, rule):
        if rule.chain in ("optional", "never"):
            found.append((card,))
        if rule.chain == "never":
            continue
        for other in hand:
            follows = abs(DECK[other].value - DECK[card].value) == 1
            if (
                other != card
                and DECK[other].suit == (becomes or rule.suit)
                and follows != (rule.chain == "loose")
            ):
                found.append(in_order((card, other)))
    return tuple(dict.fromkeys(found))


def subject(cards: Cards, feinte: Feinte | None) -> str | None:
    """The card to which the feinte applies: of two that fit, the higher."""
    return fitting(cards, feinte.card)[-1] if feinte and feinte.card else None


def worth(cards: Cards, posture: str | None, feinte: Feinte | None = None) -> tuple[int, int]:
    """What the cards count for in all, and the share of the feinte's own card."""
    special = subject(cards, feinte)
    total = share = 0
    for card in cards:
        face = DECK[card]
        if feinte is None or card != special:
            total += 2 if face.figure and face.suit == posture else 1
        elif feinte.worth is None:
            share = 2 if face.figure and (feinte.becomes or face.suit) == posture else 1
        else:
            share = feinte.worth
    return total + share + (feinte.bonus if feinte else 0), share


def doubled(cards: Cards, posture: str | None, feinte: Feinte | None) -> bool:
    """Whether his posture adds anything to these cards."""
    return worth(cards, posture, feinte) != worth(cards, None, feinte)


def at_cost(play: Play, posture: str | None, key: str, feinte: Feinte) -> int:
    """How many of the play's attacks have the cost of the feinte that its maker used in this ronde."""
    own = feinte if play.feinte == key else None
    if feinte.cost_of == "suit" and feinte.card and (named := fitting(play.cards, feinte.card)):
        return min(play.worth, worth(named, posture, own)[0])
    if own is None:
        return 0
    return play.worth if feinte.cost_of == "play" else worth(play.cards, posture, own)[1] + own.bonus


def highest(cards: Cards) -> int:
    return max(DECK[card].value for card in cards)
