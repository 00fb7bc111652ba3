"""Every move of a card (L1). Nothing else changes a hand or a pile, so none is lost or doubled."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from estoc.combat import scores_shown
from estoc.engine import Script
from estoc.rulesets.lames_du_cardinal.stance import Cards, Play, Scene, Table
from estoc.rulesets.lames_du_cardinal.tarot import DECK, in_order


def draw(fight: Table, who: str, count: int, purpose: str) -> Script[Cards]:
    """Take cards off the pile, for the caller to put somewhere. Fewer, if hands hold all the rest."""
    drawn = []
    for _ in range(count):
        board = fight.state.board
        if not board.pile:
            pile = in_order(board.discards + board.unseen_discards)
            if not pile:
                break
            fight.update_board(pile=pile, discards=(), unseen_discards=())
        card = yield from fight.draw(fight.state.board.pile, who, purpose)
        pile = fight.state.board.pile
        place = pile.index(card)
        fight.update_board(pile=pile[:place] + pile[place + 1 :])
        drawn.append(card)
    return in_order(drawn)


def turn_arcanum(fight: Table, who: str) -> Script[str]:
    board = fight.state.board
    pile, discards = (board.arcana, board.arcana_discards) if board.arcana else (board.arcana_discards, ())
    card = yield from fight.draw(pile, who, "arcane")
    fight.update_board(arcana=_without(pile, (card,)), arcana_discards=in_order((*discards, card)))
    return card


def give(fight: Table, who: str, cards: Cards) -> None:
    fight.update(who, hand=in_order(fight[who].hand + cards))


def discard(fight: Table, cards: Cards, *, face_up: bool) -> None:
    board = fight.state.board
    if face_up:
        fight.update_board(discards=in_order(board.discards + cards))
    else:
        fight.update_board(unseen_discards=in_order(board.unseen_discards + cards))


def discard_hand(fight: Table, who: str, keeping: Cards = ()) -> None:
    if hand := fight[who].hand:
        discard(fight, _without(hand, keeping), face_up=False)
        fight.update(who, hand=keeping)


def lay(fight: Table, play: Play) -> None:
    """Put a play on the table, with its cards, which come from the hand or have just been drawn."""
    if play.cards:
        fighter = fight[play.by]
        fight.update(play.by, hand=_without(fighter.hand, play.cards))
        fight.update_stance(play.by, laid=fighter.stance.laid + len(play.cards))
    fight.update_board(table=(*fight.state.board.table, play))


def sweep(fight: Table, taken_back: Iterable[tuple[str, str]] = ()) -> None:
    """Clear the table. `taken_back` pairs a fighter with a card that returns to his hand."""
    if table := fight.state.board.table:
        cards = tuple(card for play in table for card in play.cards)
        for who, card in taken_back:
            give(fight, who, (card,))
            cards = _without(cards, (card,))
        discard(fight, cards, face_up=True)
        fight.update_board(table=(), facing=())


def dealt_anew(state: Scene, knower: str | None, below: Callable[[int], int], usual_hand: int) -> Scene:
    """All the cards that `knower` has not seen, shared out at random between other hands and the pile."""
    board = state.board
    seen = {*board.discards, *(card for play in board.table for card in play.cards)}
    seen.update(state.fighters[knower].hand if knower and knower in state.fighters else ())
    unseen = [card for card in DECK if card not in seen]
    fighters = dict(state.fighters)
    # Open hands come first: their sizes are known, and must hold.
    for fighter in sorted(state.fighters.values(), key=lambda each: not scores_shown(each)):
        if fighter.id == knower or fighter.sheet["figurant"]:
            continue
        size = len(fighter.hand)
        if not scores_shown(fighter):
            holds_cards = fighter.active and fighter.stance.assaut and not fighter.stance.closed
            size = min(len(unseen), usual_hand - fighter.stance.laid) if holds_cards else 0
        hand = in_order(unseen.pop(below(len(unseen))) for _ in range(size))
        fighters[fighter.id] = fighter._replace(hand=hand)
    return state._replace(fighters=fighters, board=replace(board, pile=tuple(unseen), unseen_discards=()))


def _without(cards: Cards, gone: Cards) -> Cards:
    return tuple([card for card in cards if card not in gone])
