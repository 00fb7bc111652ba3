"""The game, as the engine sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from estoc.combat import (
    Fray,
    MeleeRuleset,
    cached_menus,
    damage_text,
    disengage,
    reaches,
    surrender,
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
    Roll,
    Script,
    Secret,
    Text,
    Trial,
    Values,
    Who,
    signed,
)
from estoc.rulesets.gant_epee import (
    arms,
    declarations,
    melee,
    odds,
    sheet,
    shooting,
    tales,
    trials,
    worth,
    wounds,
)
from estoc.rulesets.gant_epee.actions import all_actions
from estoc.rulesets.gant_epee.data import GantEpeeData
from estoc.rulesets.gant_epee.stance import (
    Bretteur,
    Combat,
    CombatState,
    Stance,
    action_name,
    damage_name,
    t,
    weapon_name,
)
from estoc.rulesets.gant_epee.stunts import Stunts


def _condition(key: str, icon: Any, injury: Any = None) -> Condition:
    return Condition(key, t(f"condition.{key}"), t(f"condition.{key}.hint"), injury is not None, icon, injury)


CONDITIONS = (
    _condition("prudence", "shield"),
    _condition("forces_decuplees", "up"),
    _condition("sonne", "stun"),
    _condition("fuite", "fear"),
    _condition("reddition", "bound"),
    _condition("douleur_insoutenable", "pain", "wound"),
    _condition("evanouissement", "sleep"),
    _condition("estropie", "blood", "maiming"),
)


class GantEpee(MeleeRuleset[GantEpeeData, Stance, None]):
    id = "gant-epee"
    data_type = GantEpeeData
    stance_type = Stance
    stunt_rules = Stunts
    difficulty = "sr"
    damage_rolls = ("degats", "fuite")

    def __init__(self, data: GantEpeeData) -> None:
        super().__init__(data)
        self.paces = data.map
        self._actions = all_actions(data)
        self._sheet = sheet.sheet_fields(data)
        self._menu_in = cached_menus(partial(declarations.menu, data, self._actions))

    def sheet_fields(self) -> Sequence[Field]:
        return self._sheet

    def option_fields(self) -> Sequence[Field]:
        return sheet.option_fields(self.data)

    def actions(self) -> Sequence[Action]:
        return tuple(self._actions.values())

    def conditions(self) -> Sequence[Condition]:
        return CONDITIONS

    def explain(self, field: str, item: str) -> Text | None:
        if field == "armes":
            return damage_text(damage_name(self.data.armes[item].damage))
        return super().explain(field, item)

    def enter(self, fighter: Fighter[Any], options: Values) -> Bretteur:
        defaults, scores = self.data.defaults, fighter.sheet
        pv = scores.get("pv", defaults.pv_base + defaults.pv_per_endurance * scores["endurance"])
        return fighter._replace(sheet={**scores, "pv": pv}, gauges={"pv": pv}, stance=Stance())

    def play_round(self, fight: Combat) -> Script[None]:
        data = self.data
        declared = yield from self.declare(fight, t("ask.declaration"))
        surrender(fight, declared)
        yield from shooting.fusillade(data, fight, declared)
        declared = yield from self.move(fight, declared)
        melee.change_weapons(data, fight, declared)
        meeting = melee.pairs(data, fight, declared)
        facing = Counter([who for pair in meeting for who in pair])
        harms = yield from melee.fight_out(data, fight, declared, meeting, facing)
        for who, answer in declared.items():
            if answer.action == "recharger" and fight[who].active and not facing[who]:
                shooting.reload(data, fight, who)
        yield from wounds.suffer(data, fight, harms, self._fleeing(declared))
        if fight.state.ground:
            self._break_off(fight, declared, facing)
            self.run_away(fight)
        wounds.turn_the_round(fight)

    def _break_off(self, fight: Combat, declared: Mapping[str, Answer], facing: Counter[str]) -> None:
        """G16: whoever has broken off from all his opponents steps back."""
        for who, answer in declared.items():
            manoeuvre, fighter = self.data.manoeuvre(answer.action), fight[who]
            is_free = fighter.active and facing[who] and not fighter.stance.engaged
            if is_free and manoeuvre and manoeuvre.success.break_off:
                self.step_back(fight, who, self.data.two_paces)

    def can_strike(self, state: CombatState, fighter: Bretteur) -> bool:
        return "sonne" not in fighter.conditions

    def menu(self, state: CombatState, fighter_id: str) -> Menu:
        return self._menu_in(declarations.situation(self.data, state, fighter_id))

    def _fleeing(self, declared: Mapping[str, Answer]) -> list[str]:
        moves = {who: self.data.manoeuvre(answer.action) for who, answer in declared.items()}
        return [who for who, manoeuvre in moves.items() if manoeuvre and manoeuvre.flee]

    def settle(self, fight: Combat, fighter_id: str) -> None:
        fighter = fight[fighter_id]
        # Maiming is for good, so it is no reason to put out somebody who fights on with it.
        conditions = [condition for condition in fighter.conditions if condition != "estropie"]
        if fighter.active and (status := wounds.fate(fight.state, fighter, conditions)):
            wounds.undergo(fight, fighter_id, status)
        elif fighter.flight == "routed":
            fight.update(fighter_id, flight=None)

    def restore(self, fight: Combat, fighter_id: str) -> None:
        """G21: somebody who is caught again starts at a distance."""
        for condition in ("fuite", "reddition", "evanouissement"):
            fight.set_condition(fighter_id, condition, active=False)
        fight.set_gauge(fighter_id, "pv", max(1, fight[fighter_id].gauges["pv"]))
        disengage(fight, fighter_id)
        fight.update_stance(fighter_id, bonuses=(), bind=None, free_exit=None, changing=False)

    def gm_options(self, state: CombatState) -> Sequence[Option]:
        return (sheet.test_option(self.data, state),)

    def gm_act(self, fight: Combat, answer: Answer) -> Script[None]:
        state, params = fight.state, answer.params
        fighter = fight[params["fighter"]]
        scores = [params[key] for key in ("attribut", "talent") if key in params]
        terms = arms.score_terms(state, fighter, *scores)
        terms += arms.passing_terms(self.data, fighter, params.get("modifier", 0), in_combat=False)
        roll = Roll(
            fighter.id, "test", t("roll.test"), arms.test_dice(state), tuple(terms), goal=params["sr"]
        )
        passed, rolled = yield from fight.test([roll], reaches)
        names = tuple(t(f"stat.{score}") for score in scores)
        text = t(
            "event.test_passed" if passed else "event.test_failed", fighter=Who(fighter.id), scores=names
        )
        fight.emit(Event("test", text, rolls=rolled, actor=fighter.id))

    def tale(self, event: Event, state: CombatState) -> Sequence[Text]:
        return tales.tale(event) or super().tale(event, state)

    def gauges(self, fighter: Bretteur) -> Sequence[Gauge]:
        return (Gauge("pv", t("stat.pv"), fighter.sheet["pv"]),)

    def badges(self, state: CombatState, fighter: Bretteur) -> Sequence[Text | Secret]:
        data, stance, owned = self.data, fighter.stance, fighter.sheet["armes"]
        if not fighter.active:
            return ()
        kit = arms.kit(data, fighter)
        badges: list[Text | Secret] = [weapon_name(data, kit.both_hands[0], fighter)]
        badges += [weapon_name(data, owned[index], fighter, index) for index in kit.ready]
        badges += [
            t("badge.unloaded", weapon=weapon_name(data, owned[index], fighter, index))
            for index in stance.unloaded
        ]
        badges += [
            t("badge.dropped", weapon=weapon_name(data, owned[index], fighter, index))
            for index in stance.dropped
        ]
        badges += [
            t("badge.bonus", action=action_name(data, key), value=signed(value))
            for key, value in stance.bonuses
        ]
        if stance.bind:
            badges.append(t("badge.bind", action=action_name(data, stance.bind.action), won=stance.bind.won))
        if stance.free_exit:
            badges.append(t("badge.free_exit"))
        return badges

    def exchange(
        self, fight: Combat, fighter_id: str, answer: Answer, against: str | None
    ) -> Script[Edge | None]:
        return self.exchange_in(fight, fighter_id, answer, against, None)

    def exchange_in(
        self, fight: Combat, fighter_id: str, answer: Answer, against: str | None, fray: Fray | None
    ) -> Script[Edge | None]:
        """Won, tied or lost on the opposed roll; a shot wins if it hits. No shock is rolled."""
        target = answer.params.get("target")
        if target is None or answer.action not in self._actions:
            return None
        reply = Answer(against or self.menu(fight.state, target).default.action, {"target": fighter_id})
        if reply.action == "changer_d_arme" and (spare := arms.kit(self.data, fight[target]).spare):
            melee.change_weapons(self.data, fight, {target: Answer(reply.action, {"arme": spare[0]})})
        return (yield from odds.exchange(self.data, fight, fighter_id, answer, reply, fray))

    def trial(self, table: str, entry: str) -> Trial | None:
        manoeuvre = self.data.manoeuvre(entry) if table in ("manoeuvres", "bottes") else None
        return trials.trial(entry, manoeuvre) if manoeuvre else None

    def advantage(self, state: CombatState, fighter: Bretteur) -> float:
        return worth.in_pv(self.data, fighter) / int(fighter.sheet["pv"])
