"""The game, as the engine sees it."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, partial
from typing import Any

from estoc.combat import (
    MODIFIER,
    STILL,
    MeleeRuleset,
    Paces,
    cached_menus,
    damage_text,
    free_test,
    modifier_terms,
    once_a_state,
    takes_part,
)
from estoc.engine import (
    Action,
    Answer,
    Choice,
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
from estoc.rulesets.flamberge import attack, declarations, lookahead, tales, turn, wounds
from estoc.rulesets.flamberge.actions import ACTIONS, CONDITIONS
from estoc.rulesets.flamberge.data import FISTS, SKILLS, FlambergeData
from estoc.rulesets.flamberge.rolls import Account, score
from estoc.rulesets.flamberge.stance import (
    DYING,
    EXPOSED,
    HESITANT,
    IMMOBILISED,
    LEAVING,
    PRONE,
    Board,
    Combat,
    CombatState,
    Duellist,
    Stance,
    Turn,
    armoured,
    skill_name,
    t,
    too_large,
    weapon_name,
)
from estoc.rulesets.flamberge.stunts import Stunts

GAUGES = ("graves", "legeres", "permanentes", "fatigue", "genes")
_SETBACKS = {PRONE: 0.04, HESITANT: 0.04, EXPOSED: 0.2, IMMOBILISED: 0.5}
"""For pilots, in rough shares of a life."""


class Flamberge(MeleeRuleset[FlambergeData, Stance, Board]):
    id = "flamberge"
    data_type = FlambergeData
    stance_type = Stance
    stunt_rules = Stunts
    board_type = Board
    difficulty = "difficulte"
    may_walk_off = True

    def __init__(self, data: FlambergeData) -> None:
        super().__init__(data)
        self.paces = data.map
        self._skills = (*[key for key, weapon in data.armes.items() if weapon.skill is None], *SKILLS)
        self._attitudes = declarations.attitudes(data)
        self._menu_in = cached_menus(partial(declarations.menu, data))

    def sheet_fields(self) -> Sequence[Field]:
        data, gear = self.data, t("group.gear")

        def skill(key: str) -> Field:
            group = t("group.weapon_skills" if key in data.armes else "group.skills")
            field = Field(key, "number", skill_name(data, key), minimum=0, maximum=data.defaults.skill_max)
            if key == FISTS:
                return field._replace(group=group, hint=t("stat.poing.hint"))
            return field._replace(group=group, default=min(data.defaults.skill, data.defaults.skill_max))

        weapons = tuple(Choice(key, weapon_name(data, key)) for key in data.armes)
        arms = Field("armes", "list", t("stat.armes"), (), choices=weapons, hint=t("stat.armes.hint"))
        return (
            *map(skill, self._skills),
            arms._replace(group=gear, apparent=True, nameable=True),
            Field("exosquelette", "flag", t("stat.exosquelette"), False, group=gear, apparent=True),
        )

    def option_fields(self) -> Sequence[Field]:
        room = Field("place", "number", t("option.place"), self.data.place.by_default, minimum=0, maximum=2)
        wary = Field("sur_leurs_gardes", "flag", t("option.sur_leurs_gardes"), False)
        return tuple(field._replace(hint=t(f"option.{field.id}.hint")) for field in (room, wary))

    def actions(self) -> Sequence[Action]:
        return tuple(ACTIONS.values())

    def conditions(self) -> Sequence[Condition]:
        return CONDITIONS

    def explain(self, field: str, item: str) -> Text | None:
        if field == "armes":
            return damage_text(t(f"categorie.{self.data.armes[item].category}"))
        return super().explain(field, item)

    def enter(self, fighter: Fighter[Any], options: Values) -> Duellist:
        sheet = fighter.sheet
        if FISTS in self._skills and FISTS not in sheet:
            sheet = {**sheet, FISTS: sheet["bagarre"]}
        stance = Stance(weapon=next(iter(sheet["armes"]), FISTS))
        return fighter._replace(sheet=sheet, gauges=dict.fromkeys(GAUGES, 0), stance=stance)

    def set_up(self, fighters: Mapping[str, Duellist], options: Values) -> Board:
        return Board()

    def play_round(self, fight: Combat) -> Script[None]:
        return turn.play(self, fight, self._attitudes)

    def menu(self, state: CombatState, fighter_id: str) -> Menu:
        return self._menu_in(declarations.situation(self.data, state, fighter_id))

    def paces_of(self, fighter: Duellist) -> Paces:
        return STILL if PRONE in fighter.conditions or IMMOBILISED in fighter.conditions else self.data.map

    def can_strike(self, state: CombatState, fighter: Duellist) -> bool:
        return declarations.no_attack(fighter) is None

    def parting_blow(self, fight: Combat, fighter_id: str, leaver: str) -> Script[None]:
        return attack.parting_blow(self.data, fight, fighter_id, leaver)

    def settle(self, fight: Combat, fighter_id: str) -> None:
        """An exoskeleton's gênes and its immobility go together, whichever the GM has set."""
        fighter, full = fight[fighter_id], self.data.exosquelette.genes
        immobile, seized = IMMOBILISED in fighter.conditions, wounds.seized_up(self.data, fighter)
        if armoured(fighter) and immobile != seized:
            # `stuck` is how things stood, and so tells which of the two has changed.
            if immobile == fighter.stance.stuck:
                fight.set_condition(fighter_id, IMMOBILISED, seized)
            else:
                fight.set_gauge(fighter_id, "genes", full if immobile else full - 1)
        stuck = IMMOBILISED in fight[fighter_id].conditions
        fight.update_stance(fighter_id, stuck=stuck, climbing=fighter.stance.climbing if stuck else 0)
        if fighter.active and wounds.is_down(self.data, fighter):
            fight.set_status(fighter_id, "out")

    def restore(self, fight: Combat, fighter_id: str) -> None:
        wounds.revive(self.data, fight, fighter_id)
        for condition in (PRONE, EXPOSED, HESITANT, LEAVING):
            fight.set_condition(fighter_id, condition, active=False)
        fight.update_stance(fighter_id, turn=Turn())

    def gm_options(self, state: CombatState) -> Sequence[Option]:
        skills = tuple(Choice(key, skill_name(self.data, key)) for key in self._skills)
        usual = self.data.difficultes.retarder
        fields = (
            Field("competence", "choice", t("field.competence"), "vigilance", choices=skills),
            Field("difficulte", "number", t("field.difficulte"), usual, minimum=0, maximum=99),
            MODIFIER,
        )
        return (free_test(state, *fields),)

    def gm_act(self, fight: Combat, answer: Answer) -> Script[None]:
        account, params = Account(self.data, fight), answer.params
        who, skill = params["fighter"], params["competence"]
        passed = yield from account.test(
            who, "test", skill, params["difficulte"], None, params.get("modifier", 0)
        )
        key = "event.test_passed" if passed else "event.test_failed"
        account.tell(t(key, fighter=Who(who), skill=skill_name(self.data, skill)), who)

    def opposed_test(self, fight: Combat, first: Answer, second: Answer) -> Script[Edge]:
        """F1: a duel, which the first alone rolls."""
        own, his = (
            score(self.data, fight[each.params["fighter"]], each.params["competence"])
            + modifier_terms(each.params)
            for each in (first, second)
        )
        account, who = Account(self.data, fight), first.params["fighter"]
        zone = yield from account.duel(who, "test", own, second.params["fighter"], his)
        account.tell(t(f"zone.{zone}"), who)
        return "win" if zone == "reussite" else "loss" if zone == "echec" else "tie"

    def tale(self, event: Event, state: CombatState) -> Sequence[Text]:
        return tales.tale(event) or super().tale(event, state)

    def remarks(self, rolled: Rolled, state: CombatState) -> Sequence[Text]:
        return tales.remarks(self.data, rolled)

    def gauges(self, fighter: Duellist) -> Sequence[Gauge]:
        data = self.data
        maxima = (data.limits.graves, data.limits.legeres, None, data.fatigue.limit, data.exosquelette.genes)
        return tuple(
            Gauge(key, t(f"gauge.{key}"), maximum, rising=True, lasting=key not in ("fatigue", "genes"))
            for key, maximum in zip(GAUGES, maxima, strict=True)
        )

    def vitality(self, fighter: Duellist) -> float:
        gauges, limits = fighter.gauges, self.data.limits
        if wounds.is_down(self.data, fighter):
            return 0.0
        return (1 - gauges["graves"] / limits.graves) * (1 - gauges["legeres"] / limits.legeres)

    def maimed(self, fighter: Duellist) -> bool:
        return fighter.gauges["permanentes"] > 0 or DYING in fighter.conditions

    def health_keys(self, fighter: Duellist) -> Collection[str]:
        return ("graves", "legeres", "permanentes")

    def badges(self, state: CombatState, fighter: Duellist) -> Sequence[Text | Secret]:
        if not fighter.active:
            return ()
        data, stance = self.data, fighter.stance
        weapon = weapon_name(data, stance.weapon, fighter)
        badges = [
            t("badge.too_large", weapon=weapon) if too_large(data, state, fighter, stance.weapon) else weapon
        ]
        badges += [t("badge.dropped", weapon=weapon_name(data, key, fighter)) for key in stance.dropped]
        if armoured(fighter):
            badges.append(t("stat.exosquelette"))
        if stance.turn.attitude != "normale":
            badges.append(t(f"action.{stance.turn.attitude}"))
        if stance.climbing:
            badges.append(t("badge.climbing", done=stance.climbing, needed=data.exosquelette.turns_to_leave))
        return badges

    def engaged(self, state: CombatState, fighter: Duellist) -> Sequence[str]:
        """With no map: those whom he last attacked, or who last attacked him."""
        if state.ground:
            return super().engaged(state, fighter)
        return _engagements(self.data, state).get(fighter.id, [])

    def board(self, state: CombatState) -> Sequence[Part]:
        seen = [who for who in state.board.order if takes_part(state.fighters[who])]
        if state.outcome or not seen:
            return ()
        ranks = tuple(map(_rank, range(len(seen))))
        current = next((rank for rank, who in enumerate(seen) if who in state.board.waiting), None)
        return (Track(t("board.order"), ranks, tuple((who, rank) for rank, who in enumerate(seen)), current),)

    def exchange(
        self, fight: Combat, fighter_id: str, answer: Answer, against: str | None
    ) -> Script[Edge | None]:
        """An attack wins if it lands, and ties if the defence was forced. A defence wins if nothing lands.

        A threat goes by its zone, and an attitude by one plain attack each way: who alone hits, wins.
        """
        return lookahead.exchange(self.data, fight, self.menu, fighter_id, answer, against)

    def advantage(self, state: CombatState, fighter: Duellist) -> float:
        gauges, stance = fighter.gauges, fighter.stance
        armour = 1 - gauges["genes"] / self.data.exosquelette.genes if armoured(fighter) else 0
        setbacks = sum(_SETBACKS.get(condition, 0) for condition in fighter.conditions)
        setbacks += 0.06 * gauges["fatigue"] + 0.2 * bool(stance.dropped) + 0.1 * stance.turn.dodged
        return (max(armour, 0) + 0.1 * stance.climbing) * self.vitality(fighter) - setbacks


@cache
def _rank(index: int) -> Text:
    return t("board.rank", rank=index + 1)


@once_a_state
def _engagements(_data: FlambergeData, state: CombatState) -> dict[str, list[str]]:
    """Each one's opponents, in listed order, among those whom he last attacked or who last attacked him."""
    found: dict[str, set[str]] = {}
    for fighter in state.active():
        foe = state.fighters.get(fighter.stance.target or "")
        if foe and foe.active and foe.side != fighter.side:
            for one, other in ((fighter, foe), (foe, fighter)):
                if takes_part(other):
                    found.setdefault(one.id, set()).add(other.id)
    places = {key: place for place, key in enumerate(state.fighters)}
    return {who: sorted(foes, key=places.__getitem__) for who, foes in found.items()}
