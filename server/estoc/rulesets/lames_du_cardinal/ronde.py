"""One ronde, in the order of L4; and one exchange of it alone, for its odds."""

from estoc.engine import Answer, Edge, Event, Outcome, Script, Who
from estoc.rulesets.lames_du_cardinal import assaut, bout, chase, la_main, losses, menus, piles, plays
from estoc.rulesets.lames_du_cardinal.data import LamesData
from estoc.rulesets.lames_du_cardinal.moves import Given, consult, is_preparation
from estoc.rulesets.lames_du_cardinal.stance import Play, Scene, Step, Table, in_sixte, party, t
from estoc.rulesets.lames_du_cardinal.tarot import card_name


def play(data: LamesData, fight: Table) -> Script[None]:
    # A ruling may have cut the last ronde short, lowered the cap, or changed somebody's side.
    piles.sweep(fight)
    for who in fight.state.fighters:
        chase.take_part(fight, who)
    yield from losses.fell_the_beaten(fight)
    if verdict(fight.state):
        return
    yield from assaut.deal_in(data, fight)
    yield from consult(
        data, fight, "attack", t("ask.attack"), tuple(each.id for each in fight.state.active())
    )
    la_main.yield_unused(fight)
    for shot in [play for play in fight.state.board.table if play.role == "shot"]:
        yield from chase.shoot(data, fight, shot)
    for attacks in bout.bouts(fight):
        if not verdict(fight.state):
            yield from bout.fight_out(data, fight, attacks)
    if verdict(fight.state):
        return
    _clear_the_table(data, fight)
    if in_sixte(fight.state):
        yield from assaut.close(data, fight)


def verdict(state: Scene) -> Outcome | None:
    if state.board.quarry is not None:
        return chase.verdict(state)
    sides = {fighter.side for fighter in state.fighters.values() if fighter.status == "active"}
    if len(sides) > 1:
        return None
    winner = sides.pop() if sides else None
    return Outcome(winner, t(f"outcome.{state.options['competence']}" if winner else "outcome.draw").key)


def _clear_the_table(data: LamesData, fight: Table) -> None:
    taken_back = []
    for laid in fight.state.board.table:
        feinte = data.feintes.get(laid.feinte or "")
        if not (feinte and feinte.take_back and laid.cards and fight[laid.by].active):
            continue
        if card := plays.subject(laid.cards, feinte):
            taken_back.append((laid.by, card))
            text = t("event.takes_back", fighter=Who(laid.by), card=card_name(card))
            fight.emit(Event("note", text, actor=laid.by, cards=(card,)))
    piles.sweep(fight, taken_back)


def exchange(
    data: LamesData, fight: Table, who: str, answer: Answer, against: str | None
) -> Script[Edge | None]:
    """A pass or a preparation is no contest, but it is played all the same, for pilots to weigh."""
    step, facing = fight.state.board.step, fight.state.board.facing
    given: dict[tuple[Step, str], Answer] = {(step, who): answer}
    edge: Edge | None = None
    if step in ("start", "end") or answer.action == "conceder":
        yield from consult(data, fight, step, t("ask.attack"), (who,), given)
    elif step == "attack":
        edge = yield from _attack_alone(data, fight, who, given, against)
    elif step == "push":
        edge = "win" if (yield from bout.press_home(data, fight, given)) else "loss"
    elif step == "riposte":
        edge = "win" if (yield from bout.riposte_with_a_card(data, fight, who, given)) else "tie"
    else:
        harms = yield from bout.fight_out(data, fight, facing, given)
        prevails = step == "parry" or la_main.holds(fight.state, fight[who], fight[facing[0].by])
        edge = "loss" if any(harm.to == who for harm in harms) else "win" if prevails else "tie"
    return None if is_preparation(data, step, answer) else edge


def _attack_alone(
    data: LamesData, fight: Table, who: str, given: Given, against: str | None
) -> Script[Edge | None]:
    yield from consult(data, fight, "attack", t("ask.attack"), (who,), given)
    la_main.yield_unused(fight, party(fight[who]))
    laid = next((play for play in fight.state.board.table if play.by == who), None)
    if laid is None:
        return None
    if laid.role == "shot":
        return "win" if (yield from chase.shoot(data, fight, laid)) else "loss"
    replies: Given = {
        ("defence", target): reply
        for target in laid.against
        if (reply := _reply(data, fight, laid, target, against))
    }
    if (yield from bout.fight_out(data, fight, [laid], replies)):
        return "win"
    return "tie" if la_main.holds(fight.state, fight[who], fight[laid.against[0]]) else "loss"


def _reply(data: LamesData, fight: Table, attack: Play, target: str, action: str | None) -> Answer | None:
    """How the target takes that action against this attack, if he can."""
    if action is None:
        return None
    fight.update_board(step="defence", facing=(attack,))
    menu = menus.menu(data, fight.state, target)
    option = menu.find(action) if menu else None
    return menus.plainly(option, fight[target], attack.worth) if option else None
