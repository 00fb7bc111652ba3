"""The game, as the engine sees it."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any, Literal

from estoc.combat import RUN, Fray, MeleeRuleset, Paces, cached_menus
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
    Outcome,
    Part,
    Refusal,
    Rolled,
    Script,
    Secret,
    Text,
    Values,
    signed,
)
from estoc.rulesets.solomon_kane import (
    assaut,
    attacks,
    boarding,
    declarations,
    gm,
    odds,
    on_map,
    rolls,
    sheet,
    tales,
    wounds,
)
from estoc.rulesets.solomon_kane.actions import all_actions
from estoc.rulesets.solomon_kane.data import SolomonKaneData
from estoc.rulesets.solomon_kane.stance import (
    Combat,
    Combatant,
    CombatState,
    Deck,
    Stance,
    has,
    is_creature,
    is_crew,
    is_surprised,
    long_reach,
    t,
)
from estoc.rulesets.solomon_kane.stunts import Stunts

_ICONS: dict[str, Any] = {
    "surpris": "stun",
    "furie": "up",
    "desarme": "down",
    "destin_force": "fear",
    "inconscient": "sleep",
    "coup_mortel": "blood",
}
_LASTING: dict[str, Any] = {"destin_force": "none", "coup_mortel": "maiming"}
_CONDITIONS = tuple(
    Condition(
        key, t(f"condition.{key}"), t(f"condition.{key}.hint"), key in _LASTING, icon, _LASTING.get(key)
    )
    for key, icon in _ICONS.items()
)


class SolomonKane(MeleeRuleset[SolomonKaneData, Stance, Deck]):
    id = "solomon-kane"
    data_type = SolomonKaneData
    stance_type = Stance
    stunt_rules = Stunts
    board_type = Deck
    may_walk_off = True

    def __init__(self, data: SolomonKaneData) -> None:
        super().__init__(data)
        self._actions = all_actions(data)
        self._sheet = sheet.sheet_fields(data)
        self._menu_in = cached_menus(partial(declarations.menu, data, self._actions))

    def sheet_fields(self) -> Sequence[Field]:
        return self._sheet

    def option_fields(self) -> Sequence[Field]:
        return sheet.OPTIONS

    def actions(self) -> Sequence[Action]:
        return tuple(self._actions.values())

    def conditions(self) -> Sequence[Condition]:
        return _CONDITIONS

    def enter(self, fighter: Fighter[Any], options: Values) -> Combatant:
        return sheet.enter(fighter, options)

    def set_up(self, fighters: Mapping[str, Combatant], options: Values) -> Deck:
        if not options["abordage"]:
            return Deck()
        crewed = {fighter.side for fighter in fighters.values() if is_crew(fighter)}
        for fighter in fighters.values():
            if fighter.side not in crewed:
                raise Refusal("invalid", t("error.no_crew", side=fighter.side), ("fighters",))
        return Deck(volley=options["salve"])

    def play_round(self, fight: Combat) -> Script[None]:
        if self._decision(fight.state) is None:
            yield from self._assaut(fight)
        if (decision := self._decision(fight.state)) is None:
            return
        for fighter_id in fight.state.fighters:
            if wounds.has_reckoning(fight[fighter_id]):
                yield from wounds.reckon(self.data, fight, fighter_id)
        # A victor who collapses afterwards has still won.
        if decision.winner and not fight.state.active():
            fight.end(decision.winner, Text(decision.reason))

    def _assaut(self, fight: Combat) -> Script[None]:
        if fight.state.options["abordage"]:
            yield from boarding.play(self.data, self._actions, fight)
            return
        declared = yield from self.declare(fight, t("ask.declaration"))
        yield from assaut.play(self, fight, declared)

    def menu(self, state: CombatState, fighter_id: str) -> Menu:
        return self._menu_in(declarations.situation(self.data, state, fighter_id))

    def uses_map(self, options: Values) -> bool:
        return not options["abordage"]

    def move(
        self, fight: Combat, declared: Mapping[str, Answer], *, in_turn: bool = False
    ) -> Script[dict[str, Answer]]:
        before = fight.state
        left = yield from super().move(fight, declared, in_turn=in_turn)
        on_map.judge_charges(self.data, before, fight, left)
        return left

    def paces_of(self, fighter: Combatant) -> Paces:
        return self.data.map.rider if has(fighter, "a_cheval") else self.data.map

    def can_strike(self, state: CombatState, fighter: Combatant) -> bool:
        return not is_surprised(fighter)

    def long_reach(self, fighter: Combatant) -> float:
        return long_reach(self.data, fighter)

    def parting_blow(self, fight: Combat, fighter_id: str, leaver: str) -> Script[None]:
        return assaut.parting_blow(self.data, fight, fighter_id, leaver)

    def genre(self, options: Values) -> Literal["fight", "battle"]:
        return "battle" if options["abordage"] else "fight"

    def verdict(self, state: CombatState) -> Outcome | None:
        """K9, K10: a fight that a ruling decides is not over until its reckoning has been played."""
        decision = self._decision(state)
        return None if decision and any(map(wounds.has_reckoning, state.fighters.values())) else decision

    def _decision(self, state: CombatState) -> Outcome | None:
        if state.options["abordage"]:
            state = state._replace(
                fighters={key: each for key, each in state.fighters.items() if is_crew(each)}
            )
        return super().verdict(state)

    def settle(self, fight: Combat, fighter_id: str) -> None:
        fighter = fight[fighter_id]
        if "furie" in fighter.conditions:
            fight.set_condition(fighter_id, "surpris", active=False)
        if not fighter.active:
            return
        if is_crew(fighter) and fighter.gauges["combativite"] <= self.data.abordage.beaten_at:
            boarding.beat(fight, fighter_id)
        elif fighter.gauges.get("malignite") == 0 or any(each in wounds.DOWN for each in fighter.conditions):
            fight.set_status(fighter_id, "out")

    def restore(self, fight: Combat, fighter_id: str) -> None:
        for condition in wounds.DOWN:
            fight.set_condition(fighter_id, condition, active=False)
        for gauge, least in (("malignite", 1), ("combativite", self.data.abordage.beaten_at + 1)):
            if fight[fighter_id].gauges.get(gauge, least) < least:
                fight.set_gauge(fighter_id, gauge, least)

    def gm_options(self, state: CombatState) -> Sequence[Option]:
        return gm.options(state)

    def gm_act(self, fight: Combat, answer: Answer) -> Script[None]:
        return gm.act(self.data, fight, answer)

    def tale(self, event: Event, state: CombatState) -> Sequence[Text]:
        return tales.tale(event, state) or super().tale(event, state)

    def remarks(self, rolled: Rolled, state: CombatState) -> Sequence[Text]:
        return tales.remarks(rolled)

    def reading(self, fighter: Combatant, gauge: str) -> Text | None:
        """K7: no number of wounds puts him out. Each weakens the test that does."""
        if gauge != "blessures" or is_creature(fighter):
            return None
        left = sum(term.value for term in rolls.score_terms(self.data, fighter, "endurance"))
        return t("reading.blessures", count=fighter.gauges[gauge], left=left)

    def gauges(self, fighter: Combatant) -> Sequence[Gauge]:
        return sheet.gauges(fighter)

    def health_keys(self, fighter: Combatant) -> Collection[str]:
        return ("blessures", "malignite", "combativite")

    def badges(self, state: CombatState, fighter: Combatant) -> Sequence[Text | Secret]:
        if not fighter.active:
            return ()
        if is_crew(fighter):
            bonus = state.board.heroism.count(fighter.side) * self.data.abordage.heroisme
            return [t("badge.heroism", bonus=signed(bonus))] if bonus else []
        # A temper does not show until it breaks out, and is then a condition.
        badges = [t(f"trait.{trait}") for trait in dict.fromkeys(fighter.sheet["traits"]) if trait != "furie"]
        if fighter.stance.reloading:
            badges.append(t("badge.reloading", done=fighter.stance.reloading, needed=self.data.tir.recharger))
        if fighter.stance.casting:
            badges.append(t("badge.casting"))
        return badges

    def round_name(self, state: CombatState) -> Text:
        return t("assaut", round=state.round)

    def board(self, state: CombatState) -> Sequence[Part]:
        if state.outcome:
            return ()
        notes = [t("board.tide", side=side, tide=t(f"tide.{tide}")) for side, tide in state.board.tides]
        return [*notes, t("board.volley")] if state.board.volley else notes

    def exchange(
        self, fight: Combat, fighter_id: str, answer: Answer, against: str | None
    ) -> Script[Edge | None]:
        return self.exchange_in(fight, fighter_id, answer, against, None)

    def exchange_in(
        self, fight: Combat, fighter_id: str, answer: Answer, against: str | None, fray: Fray | None
    ) -> Script[Edge | None]:
        """In single combat he wins by landing a blow and taking none, and loses the other way round.

        A crew wins, ties or loses its assaut. Heroism and Destin win if he still stands.
        """
        if answer.action in ("destin", "subir"):
            return odds.destin(fight, fighter_id, answer)
        if fight.state.options["abordage"]:
            return (yield from odds.boarding_action(self.data, fight, fighter_id, answer))
        other = odds.opponent(fight, fighter_id, answer)
        if other is None or answer.action in ("se_rendre", RUN.id):
            return None
        menu = self.menu(fight.state, other)
        action = against if against in [option.action.id for option in menu.legal] else menu.default.action
        aimed = action in attacks.MELEE or action in attacks.SHOTS
        reply = Answer(action, {"target": fighter_id} if aimed else {})
        return (yield from odds.single_combat(self.data, fight, fighter_id, answer, other, reply, fray))

    def advantage(self, state: CombatState, fighter: Combatant) -> float:
        """Few outlast two blows, so a point of Destin is most of a life, and the first wounds weigh most."""
        if is_crew(fighter):
            return 0.05 * state.board.heroism.count(fighter.side)
        gauges, disarmed = fighter.gauges, "desarme" in fighter.conditions
        first_wounds = 0.09 * min(gauges["blessures"], 2)
        return 0.7 * gauges["destin"] + 0.03 * gauges.get("pistolets", 0) - 0.08 * disarmed - first_wounds
