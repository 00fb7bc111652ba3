"""The game, as the engine sees it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from estoc.combat import (
    Fray,
    MeleeRuleset,
    cached_menus,
    damage_in_words,
    damage_text,
    disengage,
    in_view,
    reaches,
    scores_shown,
)
from estoc.engine import (
    Action,
    Answer,
    Condition,
    Edge,
    Event,
    Field,
    Fighter,
    Gauge,
    Menu,
    Option,
    Part,
    Rolled,
    Script,
    Secret,
    Text,
    Track,
    Values,
    Who,
)
from estoc.rulesets.te_deum import declarations, melee, reach, rolls, sheet, shooting, tales, turn
from estoc.rulesets.te_deum.data import TeDeumData
from estoc.rulesets.te_deum.stance import AIMING, Board, Combat, CombatState, Soldier, Stance, t, weapon_name
from estoc.rulesets.te_deum.stunts import Stunts

CONTESTS = (*melee.ATTACKS, *melee.DEFENCES, "tir")


class TeDeum(MeleeRuleset[TeDeumData, Stance, Board]):
    id = "te-deum"
    data_type = TeDeumData
    stance_type = Stance
    stunt_rules = Stunts
    board_type = Board
    difficulty = "seuil"
    may_walk_off = True
    damage_rolls = ("degats",)

    def __init__(self, data: TeDeumData) -> None:
        super().__init__(data)
        self.paces = data.map
        self._sheet = sheet.sheet_fields(data)
        self._menu_in = cached_menus(partial(declarations.menu, data))

    def sheet_fields(self) -> Sequence[Field]:
        return self._sheet

    def option_fields(self) -> Sequence[Field]:
        return sheet.option_fields(self.data)

    def actions(self) -> Sequence[Action]:
        return tuple(declarations.ACTIONS.values())

    def conditions(self) -> Sequence[Condition]:
        return (Condition(AIMING, t(f"condition.{AIMING}"), t("action.viser.hint"), icon="up"),)

    def explain(self, field: str, item: str) -> Text | None:
        if field == "armes":
            return damage_text(
                damage_in_words(self.data.armes[item].damage, lambda score: t(f"stat.{score}"))
            )
        return super().explain(field, item)

    def enter(self, fighter: Fighter[Any], options: Values) -> Soldier:
        pv = fighter.sheet.get("pv", self.data.defaults.pv_base + rolls.faces(fighter.sheet["complexion"]))
        fighter = fighter._replace(sheet={**fighter.sheet, "pv": pv}, gauges={"pv": pv}, stance=Stance())
        return fighter._replace(stance=Stance(weapon=reach.carried(self.data, fighter)[0]))

    def set_up(self, fighters: Mapping[str, Soldier], options: Values) -> Board:
        return Board()

    def play_round(self, fight: Combat) -> Script[None]:
        return turn.play(self, fight)

    def menu(self, state: CombatState, fighter_id: str) -> Menu:
        return self._menu_in(declarations.situation(self.data, state, fighter_id))

    def can_strike(self, state: CombatState, fighter: Soldier) -> bool:
        return not reach.cramped(self.data, state, fighter, fighter.stance.weapon)

    def parting_blow(self, fight: Combat, fighter_id: str, leaver: str) -> Script[None]:
        return turn.parting_blow(self.data, fight, fighter_id, leaver)

    def settle(self, fight: Combat, fighter_id: str) -> None:
        if fight[fighter_id].active and fight[fighter_id].gauges["pv"] == 0:
            fight.set_status(fighter_id, "out")

    def restore(self, fight: Combat, fighter_id: str) -> None:
        fight.set_gauge(fighter_id, "pv", max(1, fight[fighter_id].gauges["pv"]))
        fight.set_condition(fighter_id, AIMING, active=False)
        _separate(fight, fighter_id)

    def gm_options(self, state: CombatState) -> Sequence[Option]:
        return sheet.gm_options(self.data, state)

    def gm_act(self, fight: Combat, answer: Answer) -> Script[None]:
        params, who = answer.params, answer.params["fighter"]
        if answer.action == "degager":
            _separate(fight, who)
            fight.emit(Event("ruling", t("event.disengaged", fighter=Who(who)), actor=who))
            return
        characteristic, skill = params["caracteristique"], params.get("competence")
        roll = rolls.skill_test(
            self.data,
            fight.state,
            who,
            "test",
            skill,
            modifier=params.get("modifier", 0),
            characteristic=characteristic,
            goal=self.data.seuils[params["seuil"]],
        )
        passed, rolled = yield from fight.test([roll], reaches)
        tested = tuple(t(f"stat.{key}") for key in (characteristic, skill) if key)
        key = "event.test_passed" if passed else "event.test_failed"
        text = t(key, fighter=Who(who), scores=tested, difficulty=t(f"seuil.{params['seuil']}"))
        fight.emit(Event("test", text, rolls=rolled, actor=who))

    def tale(self, event: Event, state: CombatState) -> Sequence[Text]:
        return tales.tale(event) or super().tale(event, state)

    def remarks(self, rolled: Rolled, state: CombatState) -> Sequence[Text]:
        return tales.remarks(self.data, rolled, state)

    def gauges(self, fighter: Soldier) -> Sequence[Gauge]:
        return (Gauge("pv", t("stat.pv"), fighter.sheet["pv"]),)

    def badges(self, state: CombatState, fighter: Soldier) -> Sequence[Text | Secret]:
        if not fighter.active:
            return ()
        data, stance = self.data, fighter.stance
        at_hand = [stance.weapon, *[key for key in shooting.ready(data, fighter) if key != stance.weapon]]
        badges: list[Text | Secret] = [weapon_name(data, weapon, fighter) for weapon in at_hand]
        for weapon in dict.fromkeys(stance.unloaded):
            name, done = weapon_name(data, weapon, fighter), stance.turns_spent.count(weapon)
            needed = Secret(fighter.id, shooting.reload_turns(data, fighter, weapon), health=False)
            key = "badge.reloading" if done else "badge.unloaded"
            badges.append(t(key, weapon=name, done=done, needed=needed))
        if stance.approach:
            badges.append(t("badge.approach", target=Who(stance.approach.target)))
        if reach.is_pike(data, stance.weapon) and reach.pressed(data, state, fighter):
            badges.append(t("badge.pressed"))
        actions = t("badge.actions", actions=turn.actions_a_turn(data, fighter))
        badges.append(Secret(fighter.id, actions, health=False))
        return badges

    def board(self, state: CombatState) -> Sequence[Part]:
        # A veiled fighter's number of actions is a score: his slots appear as they come.
        known = [turn.actions_a_turn(self.data, each) for each in in_view(state) if scores_shown(each)]
        slots = tuple(t("board.slot", slot=slot + 1) for slot in range(max([state.board.slot, *known])))
        return () if state.outcome else (Track(t("board.slots"), slots, current=state.board.slot - 1),)

    def exchange(
        self, fight: Combat, fighter_id: str, answer: Answer, against: str | None
    ) -> Script[Edge | None]:
        return self.exchange_in(fight, fighter_id, answer, against, None)

    def exchange_in(
        self, fight: Combat, fighter_id: str, answer: Answer, against: str | None, fray: Fray | None
    ) -> Script[Edge | None]:
        """One slot between him and his target, or his likeliest attacker if he names nobody.

        An attack wins if it alone hits, loses if it is only hit back, and else ties. A shot wins if it hits,
        a defence if he is not hit, and an approach if its dodge succeeds.
        """
        state = fight.state
        if answer.action not in CONTESTS:
            return None
        foe = answer.params.get("target") or declarations.situation(self.data, state, fighter_id).plain_target
        if foe is None:
            return None
        declared = {fighter_id: answer}
        if foe in state.board.acting:
            declared[foe] = self._reply(state, foe, fighter_id, against)
        declared |= fray.others if fray else {}
        harms, advanced = yield from turn.resolve(self.data, fight, declared)
        hits = any(harm.by == fighter_id for harm in harms)
        is_hit = any(harm.to == fighter_id for harm in harms)
        if answer.action in melee.ATTACKS:
            return "tie" if hits == is_hit else "win" if hits else "loss"
        won = {"tir": hits, "approcher": fighter_id in advanced}.get(answer.action, not is_hit)
        return "win" if won else "loss"

    def _reply(self, state: CombatState, who: str, target: str, action: str | None) -> Answer:
        """That action against that target if it is open to him, and else the plain one."""
        now = declarations.situation(self.data, state, who)
        facing = tuple([foe for foe in now.opponents if foe.id == target])
        aim = target if facing else None
        menu = self._menu_in(now._replace(opponents=facing, kept_target=aim, plain_target=aim))
        option = menu.find(action) if action else None
        if option is None or option.barred:
            return menu.default
        defaults = {field.id: field.default for field in option.fields if field.default is not None}
        return Answer(option.action.id, defaults)

    def advantage(self, state: CombatState, fighter: Soldier) -> float:
        """Rough shares of a life: what is loaded, aimed, or gained on a pike."""
        data, stance = self.data, fighter.stance
        loaded = sum(data.armes[weapon].size is None for weapon in shooting.ready(data, fighter))
        closed = sum(reach.is_pike(data, state.fighters[foe].stance.weapon) for foe in stance.close)
        dodges = stance.approach.dodges if stance.approach else 0
        return 0.05 * loaded + 0.04 * (AIMING in fighter.conditions) + 0.1 * dodges + 0.25 * min(1, closed)


def _separate(fight: Combat, who: str) -> None:
    disengage(fight, who)
    fight.update_stance(who, approach=None)
