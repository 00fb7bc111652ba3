"""F11: a surprise attack comes before any rank, since whoever suspects nothing does not strike first."""

from functools import partial

from estoc.combat import open_targets, takes_part
from estoc.engine import Answer, Event, Menu, Script, Who
from estoc.rulesets.flamberge.actions import option
from estoc.rulesets.flamberge.stance import Combat, CombatState, Game, t

_AT_HIS_RANK = option("attendre_son_rang")


def declared(game: Game, fight: Combat) -> Script[tuple[str, Answer] | None]:
    """The one surprise attack that opens the turn, if any does."""
    state = fight.state
    if state.options["sur_leurs_gardes"] or all(each.stance.alert for each in state.active()):
        return None
    order = state.board.order
    # The hidden are asked one by one: an attack that was declared and then lapsed would give them away.
    for who in [who for who in order if not takes_part(state.fighters[who])]:
        if found := (yield from _ask(game, fight, [who])):
            return found
    seen = [who for who in order if takes_part(fight[who])]
    # The first in rank needs no question of his own, unless somebody else could get in ahead of him.
    if any(_menu(game, fight.state, who) for who in seen[1:]):
        return (yield from _ask(game, fight, seen))
    return None


def _ask(game: Game, fight: Combat, among: list[str]) -> Script[tuple[str, Answer] | None]:
    answers = yield from game.offer(fight, "ambush", t("ask.ambush"), among, partial(_menu, game))
    attacks = [(who, answer) for who, answer in answers.items() if answer.action == "attaque_surprise"]
    for who, _ in attacks[1:]:
        fight.emit(Event("note", t("event.forestalled", fighter=Who(who)), actor=who))
    return attacks[0] if attacks else None


def _menu(game: Game, state: CombatState, who: str) -> Menu | None:
    surprise = game.full_menu(state, who).find("attaque_surprise")
    if surprise is None or not any(_near(game, state, who, foe) for foe in open_targets(surprise)):
        return None
    return Menu((surprise, _AT_HIS_RANK), Answer(_AT_HIS_RANK.action.id))


def _near(game: Game, state: CombatState, who: str, foe: str) -> bool:
    """On a map, nobody is asked while his target is plainly more than a walk away."""
    if state.ground is None:
        return True
    return (state.distance(who, foe) or 0) <= game.data.map.walk + 2 * state.ground.plan.cell
