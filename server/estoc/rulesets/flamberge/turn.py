"""A turn: attitudes, any ambush, then one action each by rank (F2, F6, F9, F11, F14)."""

from estoc.combat import RUN, take_flight, target_is_gone
from estoc.engine import Answer, Ask, Event, Menu, Script, Text, Who
from estoc.rulesets.flamberge import ambush, attack, threats, wounds
from estoc.rulesets.flamberge.actions import AIMS, THREATS, option
from estoc.rulesets.flamberge.data import FlambergeData
from estoc.rulesets.flamberge.rolls import Account
from estoc.rulesets.flamberge.stance import (
    EXPOSED,
    HESITANT,
    IMMOBILISED,
    LEAVING,
    PRONE,
    Combat,
    Game,
    Turn,
    alert,
    contested,
    note_turn,
    t,
    weapon_name,
)

_GO_ON = Menu((option("continuer"), option("arreter")), Answer("continuer"))
_NEW_TURN = Turn()


def play(game: Game, fight: Combat, attitudes: Menu) -> Script[None]:
    data = game.data
    if fight.state.board.waiting:
        # A ruling ended the fight in mid-turn, and another has revived it.
        _end_the_turn(game, fight)
    everybody = tuple([fighter.id for fighter in fight.state.active()])
    taken = yield from fight.ask(
        Ask(
            "attitude",
            t("ask.attitude"),
            everybody,
            lambda _state, _who: attitudes,
            reveal=Text("core.reveal"),
        )
    )
    for who, answer in taken.items():
        note_turn(fight, who, attitude=answer.action)
    order = tuple(sorted(everybody, key=lambda who: -fight[who].sheet["sens_du_combat"]))
    fight.update_board(order=order, waiting=order)
    if data.surprise_avant_les_rangs and (first := (yield from ambush.declared(game, fight))):
        who, answer = first
        fight.update_board(waiting=tuple([each for each in order if each != who]))
        yield from _act(game, fight, who, answer)
    while fight.state.board.waiting and contested(fight.state):
        who = fight.state.board.waiting[0]
        yield from threats.suggest(data, fight, who)
        declared = yield from game.declare(fight, t("ask.action", fighter=Who(who)), (who,))
        if who not in declared or (yield from _act(game, fight, who, declared[who])):
            fight.update_board(waiting=fight.state.board.waiting[1:])
    _end_the_turn(game, fight)
    if fight.state.round % data.limits.turns == 0 and contested(fight.state):
        answer = yield from fight.ask_gm("long_fight", t("ask.long_fight", turns=fight.state.round), _GO_ON)
        if answer.action == "arreter":
            fight.end(None, Text("core.outcome.stopped"))


def _act(game: Game, fight: Combat, who: str, answer: Answer) -> Script[bool]:
    """False if his action is still to come."""
    data, action = game.data, answer.action
    if action == "retarder":
        yield from _delay(data, fight, who, answer)
        return False
    if action == "changer_d_arme":
        _tell(fight, who, action, without_a_roll(data, fight, who, answer))
        return False
    if action in THREATS and not (yield from threats.allowed(data, fight, who, answer)):
        return False
    left = (yield from game.move(fight, {who: answer}, in_turn=True)).get(who)
    if left is None or left.action == RUN.id or (fight.state.ground and not fight[who].active):
        return True
    action, params = answer = left
    if action != "attendre":
        alert(fight, who)
    if (action in AIMS or action in THREATS) and target_is_gone(fight, who, params["target"]):
        return True
    if action in AIMS:
        blow = attack.announce(data, fight.state, who, answer)
        attack.tell_changes(data, fight, answer, blow)
        yield from attack.strike(data, fight, blow)
        yield from wounds.meet_fate(data, fight, params["target"])
        if action == "attaque_surprise":
            fight.update_board(waiting=())
    elif action in THREATS:
        if fight[who].active:
            yield from threats.threaten(data, fight, who, answer)
    elif action == "viser_un_objet":
        yield from attack.strike_an_object(data, fight, who, params)
    elif action == "renoncer":
        fight.set_status(who, "out")
    elif action == "se_rendre":
        fight.set_status(who, "surrendered")
    else:
        _tell(fight, who, action, without_a_roll(data, fight, who, answer))
    return True


def _tell(fight: Combat, who: str, action: str, text: Text | None) -> None:
    if text:
        fight.emit(Event("action", text, actor=who, action=t(f"action.{action}")))


def without_a_roll(data: FlambergeData, fight: Combat, who: str, answer: Answer) -> Text | None:
    stance, action = fight[who].stance, answer.action
    if action == "changer_d_arme":
        fight.update_stance(who, weapon=answer.params["arme"])
        return t(
            "event.changes_weapon",
            fighter=Who(who),
            weapon=weapon_name(data, answer.params["arme"], fight[who]),
        )
    if action == "ramasser":
        fight.update_stance(who, weapon=stance.dropped[-1], dropped=stance.dropped[:-1])
        return t("event.picks_up", fighter=Who(who), weapon=weapon_name(data, stance.dropped[-1], fight[who]))
    if action == "sortir":
        fight.update_stance(who, climbing=stance.climbing + 1)
        needed = data.exosquelette.turns_to_leave
        return t("event.climbing", fighter=Who(who), done=stance.climbing + 1, needed=needed)
    if action == "fuir":
        fight.set_condition(who, LEAVING)
        return t("event.leaving", fighter=Who(who))
    return None


def _delay(data: FlambergeData, fight: Combat, who: str, answer: Answer) -> Script[None]:
    """F14: on a failure he stays at the head of the line, and acts now."""
    account, after = Account(data, fight), answer.params["apres"]
    note_turn(fight, who, delayed=True)
    difficulty, modifier = data.difficultes.retarder, answer.params.get("modifier", 0)
    if not (yield from account.test(who, "retarder", "sens_du_combat", difficulty, None, modifier)):
        account.tell(t("event.not_delayed", fighter=Who(who)), who, t("action.retarder"))
        return

    def moved(line: tuple[str, ...]) -> tuple[str, ...]:
        others = [each for each in line if each != who]
        others.insert(others.index(after) + 1, who)
        return tuple(others)

    fight.update_board(order=moved(fight.state.board.order), waiting=moved(fight.state.board.waiting))
    account.tell(t("event.delayed", fighter=Who(who), after=Who(after)), who, t("action.retarder"))


def _end_the_turn(game: Game, fight: Combat) -> None:
    data = game.data
    fight.update_board(waiting=(), blow=None)
    pursued = contested(fight.state)
    for fighter in fight.state.active():
        who, stance = fighter.id, fighter.stance
        if pursued and LEAVING in fighter.conditions and IMMOBILISED not in fighter.conditions:
            take_flight(fight, who)
        elif pursued and PRONE in fighter.conditions:
            fight.emit(Event("note", t("event.gets_up", fighter=Who(who)), actor=who))
        if stance.climbing >= data.exosquelette.turns_to_leave:
            fight.update_stance(who, stuck=False, climbing=0, climbed_out=True)
            fight.set_gauge(who, "genes", 0)
            fight.set_condition(who, IMMOBILISED, active=False)
            fight.emit(Event("note", t("event.climbed_out", fighter=Who(who)), actor=who))
        for condition in fighter.conditions:
            if condition in (PRONE, EXPOSED, LEAVING) or (
                condition == HESITANT and not stance.turn.hesitates_next
            ):
                fight.set_condition(who, condition, active=False)
        fight.update_stance(who, turn=_NEW_TURN)
    if pursued:
        game.run_away(fight)
