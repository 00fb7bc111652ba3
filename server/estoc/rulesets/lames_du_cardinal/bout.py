"""One attack and all that answers it (L4): defence, pushing, losses, any riposte, la main.

In a chase a bout may set one fugitive against a whole group, whose plays then count together (L15).
"""

from collections.abc import Sequence
from dataclasses import replace

from estoc.combat import takes_part
from estoc.engine import Event, Harm, Script, Text, Who, named, texts
from estoc.rulesets.lames_du_cardinal import chase, la_main, losses, piles, plays
from estoc.rulesets.lames_du_cardinal.actions import ACTIONS
from estoc.rulesets.lames_du_cardinal.data import LamesData
from estoc.rulesets.lames_du_cardinal.display import worth_of
from estoc.rulesets.lames_du_cardinal.moves import Given, consult
from estoc.rulesets.lames_du_cardinal.stance import Play, Step, Table, names, party, t
from estoc.rulesets.lames_du_cardinal.tarot import card_names


def bouts(fight: Table) -> list[tuple[Play, ...]]:
    """The attacks on the table, in listed order. Those of one group on one fugitive go together."""
    order = list(fight.state.fighters)
    together: dict[tuple[str, tuple[str, ...]], list[Play]] = {}
    for play in sorted(fight.state.board.table, key=lambda each: order.index(each.by)):
        if play.role == "attack":
            together.setdefault((party(fight[play.by]), play.against), []).append(play)
    return [tuple(attacks) for attacks in together.values()]


def fight_out(
    data: LamesData, fight: Table, attacks: Sequence[Play], given: Given | None = None
) -> Script[list[Harm]]:
    """Answer these attacks, or this riposte. The harms are theirs, and not a riposte's that follows."""
    fight.update_board(facing=tuple(attacks))
    if attacks := _still_on(fight):
        step: Step = "parry" if attacks[0].role == "riposte" else "defence"
        defenders = attacks[0].against
        text = t(
            f"ask.{step}",
            attackers=names([attack.by for attack in attacks]),
            defenders=names(defenders),
            count=max(attack.worth for attack in attacks),
        )
        yield from consult(data, fight, step, text, defenders, given)
    return (yield from press_home(data, fight, given))


def press_home(data: LamesData, fight: Table, given: Given | None = None) -> Script[list[Harm]]:
    """The bout under way, from the moment when its defences are on the table."""
    attacks, board = _still_on(fight), fight.state.board
    pushers = tuple(
        attack.by
        for attack in attacks
        if attack.role == "attack" and any(board.standing(attack, target) for target in attack.against)
    )
    yield from consult(data, fight, "push", t("ask.push", attackers=names(pushers)), pushers, given)
    attacks, board = _still_on(fight), fight.state.board
    meetings = [(attack, target) for attack in attacks for target in attack.against]
    defences = list(dict.fromkeys(play for meeting in meetings for play in board.defences(*meeting)))
    before = fight.state
    events = [_land(data, fight, attack, target) for attack, target in meetings]
    if events and attacks[0].role == "attack":
        line = _move_la_main(data, fight, attacks, defences)
        if fight.narrates and not (
            chase.caught(fight.state) or losses.is_beaten(fight.state, fight[meetings[-1][1]])
        ):
            events[-1] = events[-1]._replace(lines=(*events[-1].lines, line))
    for event in events:
        fight.emit(event)
    harms = [harm for event in events for harm in event.harms]
    yield from losses.reckon(fight, before, harms)
    for defence in defences:
        yield from _riposte(data, fight, attacks, defence)
    return harms


def _still_on(fight: Table) -> tuple[Play, ...]:
    """The attacks under way, less anybody who has left since they were laid."""
    attacks = []
    for attack in fight.state.board.facing:
        against = tuple([target for target in attack.against if takes_part(fight[target])])
        if against and takes_part(fight[attack.by]):
            attacks.append(attack if against == attack.against else replace(attack, against=against))
        else:
            text = t("event.lapses", fighter=Who(attack.by))
            why = () if against else (t("line.target_gone"),)
            fight.emit(Event("note", text, why, actor=attack.by, cards=attack.cards))
    fight.update_board(facing=tuple(attacks))
    return tuple(attacks)


def _land(data: LamesData, fight: Table, attack: Play, target: str) -> Event:
    """Take the loss, and return the event that tells the exchange."""
    board, feinte = fight.state.board, data.feintes.get(attack.feinte or "")
    standing, laid = board.standing(attack, target), [attack, *board.defences(attack, target)]
    pushes = [play for play in board.table if (play.by, play.role) == (attack.by, "push")]
    pushes = pushes if standing and attack.role == "attack" else []
    loss = _loss(data, fight, attack, pushes, target)
    if pushes and (most := chase.most_by_pushing(data, fight.state, attack.by, target)) is not None:
        loss = max(min(loss, most), _loss(data, fight, attack, (), target))
    laid += pushes
    lines = _all_told(data, fight, laid) if fight.narrates else []
    harms: tuple[Harm, ...] = ()
    if loss:
        inflict = losses.inflict if board.quarry is None else chase.gain_ground
        harm, line = inflict(fight, attack.by, target, loss)
        harms = (harm,)
        lines.append(line)
    else:
        lines.append(t("line.nothing"))
    riposte = attack.role == "riposte"
    key = "event.riposte" if riposte else f"event.attack.{_manner(fight, attack.by)}"
    action = named(feinte.name) if feinte else ACTIONS["riposter" if riposte else "attaquer"].label
    return Event(
        "exchange",
        t(key, attacker=Who(attack.by), target=Who(target)),
        tuple(lines),
        actor=attack.by,
        target=target,
        action=action,
        harms=harms,
        cards=tuple(card for play in laid for card in play.cards),
    )


def _loss(data: LamesData, fight: Table, attack: Play, pushes: Sequence[Play], target: str) -> int:
    """L4, L6, L12. The defender picks what he cancels, and so begins with the attacks that cost most."""
    standing, posture = fight.state.board.standing(attack, target), fight[attack.by].stance.posture
    each = data.losses.blade if fight[target].stance.fencing else data.losses.attack
    loss = standing * each + sum(play.worth for play in pushes) * data.losses.push
    for key in filter(None, (play.feinte for play in (attack, *pushes))):
        feinte = data.feintes[key]
        if feinte.cost:
            landed = max(0, plays.at_cost(attack, posture, key, feinte) - (attack.worth - standing))
            pushed = sum(plays.at_cost(play, posture, key, feinte) for play in pushes)
            loss += landed * (feinte.cost - each) + pushed * (feinte.cost - data.losses.push)
    return loss


def _all_told(data: LamesData, fight: Table, laid: Sequence[Play]) -> list[Text]:
    return [*[_told(data, play) for play in laid], *_made_up(fight, [play.by for play in laid])]


def _told(data: LamesData, play: Play) -> Text:
    """A play in words: who, with what, and what it counts for."""
    means = card_names(play.cards)
    if play.feinte:
        means += (t("line.by_feinte", feinte=named(data.feintes[play.feinte].name)),)
    return t(
        "line.play" if means else "line.bare_play", fighter=Who(play.by), means=means, worth=worth_of(play)
    )


def _made_up(fight: Table, players: Sequence[str]) -> list[Text]:
    """Why their plays count for more or less than their cards."""
    return [
        texts("improvised")("line.condition", fighter=Who(who), condition=each.in_words(fight.state.round))
        for who in dict.fromkeys(players)
        for each in fight[who].made_up
        if each.modifier
    ]


def _manner(fight: Table, attacker: str) -> str:
    quarry = fight.state.board.quarry
    if quarry is None:
        return str(fight.state.options["competence"])
    return "flight" if fight[attacker].side == quarry else "pursuit"


def _move_la_main(data: LamesData, fight: Table, attacks: Sequence[Play], defences: Sequence[Play]) -> Text:
    attackers, defenders = tuple(attack.by for attack in attacks), attacks[0].against
    stays = la_main.stays(data, fight.state, attacks, defences)
    holders, others = (attackers, defenders) if stays else (defenders, attackers)
    la_main.hand_over(
        fight, [(party(fight[one]), party(fight[other])) for one in holders for other in others]
    )
    return t("line.keeps_la_main" if stays else "line.takes_la_main", fighters=names(holders))


def _riposte(data: LamesData, fight: Table, attacks: Sequence[Play], defence: Play) -> Script[None]:
    feinte, who, target = data.feintes.get(defence.feinte or ""), defence.by, attacks[0].by
    with_a_card = feinte is not None and feinte.riposte == "card"
    if not ((defence.riposte or with_a_card) and takes_part(fight[who]) and takes_part(fight[target])):
        return
    if chase.caught(fight.state):
        return
    if with_a_card:
        fight.update_board(facing=tuple(attacks))
        yield from riposte_with_a_card(data, fight, who)
    else:
        granted_by = defence.feinte if feinte and feinte.riposte else None
        riposte = Play(who, "riposte", (target,), defence.riposte, feinte=granted_by)
        piles.lay(fight, riposte)
        yield from fight_out(data, fight, [riposte])


def riposte_with_a_card(
    data: LamesData, fight: Table, who: str, given: Given | None = None
) -> Script[list[Harm]]:
    yield from consult(data, fight, "riposte", t("ask.riposte", fighter=Who(who)), (who,), given)
    ripostes = [play for play in fight.state.board.table if (play.by, play.role) == (who, "riposte")]
    return (yield from fight_out(data, fight, ripostes, given))
