"""The GM's word. A ruling applies at once, even while a prompt is half answered.

Each `apply` checks before it changes anything, and returns the text that tells it, if any.
"""

from typing import Annotated, Any, Literal

from pydantic import Field, FiniteFloat

from estoc.engine.base_ruling import AnyFight, amend_newcomer, present, to_come
from estoc.engine.base_ruling import BaseRuling as BaseRuling
from estoc.engine.cast_rulings import CarryOver, SetToken
from estoc.engine.dice import Die, Term
from estoc.engine.events import Event
from estoc.engine.fields import Field as FormField
from estoc.engine.fields import check_given
from estoc.engine.improvised_rulings import HideHealth, MakeUpCondition
from estoc.engine.lineup import (
    AnyState,
    FighterSpec,
    Label,
    Rules,
    admit,
    check_condition,
    check_gauge,
    enlist,
    known_side,
)
from estoc.engine.map_rulings import Move, SetDoor, SetMap, SetWalls
from estoc.engine.options import secretly_named
from estoc.engine.orders_ruling import GiveOrders
from estoc.engine.placement import check_space, make_room, rallying_point
from estoc.engine.refusal import Refusal, unknown, within
from estoc.engine.standing_orders import check_orders
from estoc.engine.state import Control, Fighter, Gender, Outcome, Settings, Visibility
from estoc.engine.stunts import DropStunt, JudgeStunt, TryStunt
from estoc.engine.text import Secret, Text, Value, Who, core, named, signed
from estoc.engine.wave_rulings import CallWave, TimeWave
from estoc.engine.waves import wave_text


class SetGauge(BaseRuling):
    kind: Literal["gauge"] = "gauge"
    fighter: str
    gauge: str
    value: int

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        fighter = present(fight, self.fighter)
        check_gauge(fighter, self.gauge, self.value)
        fight.set_gauge(fighter.id, self.gauge, self.value)
        rules.settle(fight, fighter.id)
        label = next(gauge.label for gauge in rules.gauges(fighter) if gauge.id == self.gauge)
        health = self.gauge in rules.health_keys(fighter)
        before, after = (
            Secret(fighter.id, each, health) for each in (fighter.gauges[self.gauge], self.value)
        )
        return core("ruling.gauge", fighter=Who(fighter.id), gauge=label, before=before, after=after)


class SetCondition(BaseRuling):
    kind: Literal["condition"] = "condition"
    fighter: str
    condition: str
    active: bool = True

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        present(fight, self.fighter)
        check_condition(rules, self.condition)
        fight.set_condition(self.fighter, self.condition, self.active)
        rules.settle(fight, self.fighter)
        label = next(known.label for known in rules.conditions() if known.id == self.condition)
        key = "ruling.condition_on" if self.active else "ruling.condition_off"
        return core(key, fighter=Who(self.fighter), condition=label)


class SetStatus(BaseRuling):
    """Put somebody out, have him flee or yield, or bring him back into the fight."""

    kind: Literal["status"] = "status"
    fighter: str
    status: Literal["active", "fled", "surrendered", "out"]

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        returns = self.status == "active" and not present(fight, self.fighter).active
        fight.set_status(present(fight, self.fighter).id, self.status)
        if fight[self.fighter].flight:
            fight.update(self.fighter, flight=None)
        if returns:
            make_room(fight, [self.fighter])
            rules.restore(fight, self.fighter)
        rules.settle(fight, self.fighter)
        return core(
            "ruling.status", fighter=Who(self.fighter), status=rules.fares(fight.state.options, self.status)
        )


class Join(BaseRuling):
    """Newcomers take part from the next round. Players learn of them then."""

    kind: Literal["join"] = "join"
    fighters: list[FighterSpec] = Field(min_length=1)

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        state = fight.state
        arrivals = list(state.arrivals)
        described: list[tuple[int, Fighter[Any]]] = []
        for index, spec in enumerate(self.fighters):
            if spec.wave:
                raise Refusal("invalid", wave_text("error.in_a_join"), ("fighters", index, "wave"))
            taken = {each.id for each in (*state.everybody(), *arrivals)}
            for fighter in enlist(rules, spec, state.options, taken):
                with within("fighters", index, "at"):
                    arrivals.append(fighter._replace(at=rallying_point(state, fighter)))
                described.append((index, fighter._replace(side=known_side(state, fighter.side))))
        check_space(state, len(arrivals))
        fight.state = state._replace(arrivals=tuple(arrivals))
        for index, fighter in described:
            with within("fighters", index, "orders"):
                check_orders(fight.state, fighter, fighter.orders)
        return core("ruling.join", names=tuple(each.name for each in arrivals[len(state.arrivals) :]))


class Remove(BaseRuling):
    kind: Literal["remove"] = "remove"
    fighter: str

    def apply(self, rules: Rules, fight: AnyFight) -> Text | None:
        for arrival in fight.state.arrivals:
            if arrival.id == self.fighter:
                staying = tuple(each for each in fight.state.arrivals if each is not arrival)
                fight.state = fight.state._replace(arrivals=staying)
                fight.emit(Event("ruling", core("ruling.remove", fighter=arrival.name), gm_only=True))
                return None
        fight.update(present(fight, self.fighter).id, status="removed")
        rules.settle(fight, self.fighter)
        return core("ruling.remove", fighter=Who(self.fighter))


class ChangeSide(BaseRuling):
    """It takes effect at the next round."""

    kind: Literal["side"] = "side"
    fighter: str
    side: Label

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        present(fight, self.fighter)
        side = known_side(fight.state, self.side)
        fight.state = fight.state._replace(turncoats={**fight.state.turncoats, self.fighter: side})
        return core("ruling.side", fighter=Who(self.fighter), side=side)


class SetVisibility(BaseRuling):
    kind: Literal["visibility"] = "visibility"
    fighter: str
    visibility: Visibility
    alias: Label | None = None

    def apply(self, rules: Rules, fight: AnyFight) -> Text | None:
        if newcomer := to_come(fight, self.fighter):
            amend_newcomer(
                fight, newcomer._replace(visibility=self.visibility, alias=self.alias or newcomer.alias)
            )
            text = core(f"ruling.arrives_{self.visibility}", name=newcomer.name)
            fight.emit(Event("ruling", text, gm_only=True))
            return None
        fighter = present(fight, self.fighter)
        if self.visibility == "hidden" and rules.engaged(fight.state, fighter):
            raise Refusal("illegal", core("error.hide_engaged", fighter=Who(fighter.id)))
        admit(fight, fighter._replace(visibility=self.visibility, alias=self.alias or fighter.alias))
        if fighter.visibility == "veiled" and self.visibility == "open" and fighter.alias:
            return core("ruling.unmask", alias=fighter.alias, fighter=Who(fighter.id))
        return core(f"ruling.{self.visibility}", fighter=Who(fighter.id))


class SetControl(BaseRuling):
    """Who answers for these fighters, and who rolls their dice. What is left out does not change."""

    kind: Literal["control"] = "control"
    fighters: list[str] = Field(min_length=1, max_length=200)
    control: Control | None = None
    pilot: Label | None = None
    by_hand: bool | None = None
    hero: bool | None = None
    gender: Gender | None = None

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        changes = self.model_dump(
            include={"control", "pilot", "by_hand", "hero", "gender"}, exclude_none=True
        )
        for fighter in [present(fight, fighter_id) for fighter_id in self.fighters]:
            fight.update(fighter.id, **changes)
        if self.control:
            changes["control"] = core(f"control.{self.control}")
        if self.gender:
            changes["gender"] = core(f"gender.{self.gender}")
        if self.pilot:
            changes["pilot"] = Text(f"pilot.{self.pilot}")
        return core("ruling.control", fighters=tuple(map(Who, self.fighters)), values=_settings(changes))


class SetCircumstances(BaseRuling):
    """Standing values for the parameters that are the GM's, such as a threshold. Null clears one."""

    kind: Literal["circumstances"] = "circumstances"
    fighter: str
    values: dict[Label, bool | int | FiniteFloat | Label | None] = Field(max_length=20)

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        merged = {**present(fight, self.fighter).circumstances, **self.values}
        kept = {key: value for key, value in merged.items() if value is not None}
        fight.update(self.fighter, circumstances=kept)
        # A game's own parameters have their labels in its menus, which a ruling does not see.
        told = tuple(
            _setting(core("field.modifier") if key == "modifier" else key.replace("_", " "), value)
            for key, value in self.values.items()
        )
        return core("ruling.circumstances", fighter=Who(self.fighter), values=told)


class SetPlaces(BaseRuling):
    """Where fighters stand on the tabletop, as x, y and height in metres, in a fight with no map."""

    kind: Literal["places"] = "places"
    places: dict[str, tuple[FiniteFloat, FiniteFloat, FiniteFloat] | None]

    def apply(self, rules: Rules, fight: AnyFight) -> None:
        for fighter in [present(fight, fighter_id) for fighter_id in self.places]:
            fight.update(fighter.id, place=self.places[fighter.id])


class EnterDice(BaseRuling):
    """Replace the faces rolled by hand that a fighter has yet to use."""

    kind: Literal["dice"] = "dice"
    fighter: str
    faces: list[Annotated[int, Field(ge=1, le=1000)]] = Field(max_length=2000)

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        if newcomer := to_come(fight, self.fighter):
            amend_newcomer(fight, newcomer._replace(entered=tuple(self.faces)))
            return core("ruling.dice", fighter=newcomer.name, faces=tuple(self.faces) or core("none"))
        fight.update(present(fight, self.fighter).id, entered=tuple(self.faces))
        return core("ruling.dice", fighter=Who(self.fighter), faces=tuple(self.faces) or core("none"))


class SetOptions(BaseRuling):
    """Change some of the game's options."""

    kind: Literal["options"] = "options"
    options: dict[str, Any]

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        fields = rules.option_fields()
        changes = check_given(fields, self.options)
        for field in fields:
            if field.fixed and field.id in changes and changes[field.id] != fight.state.options.get(field.id):
                raise Refusal("illegal", core("error.fixed_option", option=field.label))
        fight.state = fight.state._replace(options={**fight.state.options, **changes})
        told = tuple(
            _option(fight.state, field, changes[field.id]) for field in fields if field.id in changes
        )
        return core("ruling.options", values=told)


class ChangeSettings(BaseRuling):
    """Change the settings that are given, and keep the others."""

    kind: Literal["settings"] = "settings"
    settings: Settings

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        changes = self.settings.model_dump(exclude_unset=True)
        fight.state = fight.state._replace(settings=fight.state.settings.model_copy(update=changes))
        if changes.keys() == {"paused"}:
            return core("ruling.pause" if changes["paused"] else "ruling.resume")
        return core("ruling.settings", values=_settings(changes))


class Act(BaseRuling):
    """One of the game's own options for the GM, such as a free test. The run carries it out."""

    kind: Literal["act"] = "act"
    action: str
    params: dict[str, Any] = {}


class End(BaseRuling):
    """End the fight now."""

    kind: Literal["end"] = "end"
    winner: str | None = None

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        sides = dict.fromkeys(fighter.side for fighter in fight.state.fighters.values())
        if self.winner is not None and self.winner not in sides:
            raise Refusal("invalid", unknown(self.winner, sides))
        reason = "core.outcome.won" if self.winner else "core.outcome.stopped"
        fight.state = fight.state._replace(outcome=Outcome(self.winner, reason, declared=True))
        return core("ruling.end")


class Adjust(BaseRuling):
    """Add a term to a roll that is about to be resolved again."""

    kind: Literal["adjust"] = "adjust"
    roll: str
    fighter: str
    value: int
    reason: str | None = None

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        label = named(self.reason) if self.reason and not self.private else core("term.gm")
        terms = (*fight.state.adjustments.get(self.roll, ()), Term(label, self.value))
        fight.state = fight.state._replace(adjustments={**fight.state.adjustments, self.roll: terms})
        value = Secret(self.fighter, signed(self.value), health=False)
        return core("ruling.adjust", fighter=Who(self.fighter), value=value)


class Rewound(BaseRuling):
    """What an undo brings back from the future that it erased."""

    kind: Literal["rewound"] = "rewound"
    epoch: int
    take: int
    kept: list[Die]
    settings: Settings
    discarded: list[str] = []

    def apply(self, rules: Rules, fight: AnyFight) -> None:
        kept = {die.address: die for die in self.kept}
        discarded = {**fight.state.discarded, **dict.fromkeys(self.discarded)}
        fight.state = fight.state._replace(
            epoch=self.epoch, take=self.take, kept=kept, settings=self.settings, discarded=discarded
        )


def _setting(name: Text | str, value: Any) -> Text:
    shown: Value = value
    if value is None or value == ():
        shown = core("none")
    elif isinstance(value, bool):
        shown = core("yes" if value else "no")
    return core("setting", name=name, value=shown)


def _settings(values: dict[str, Any]) -> tuple[Text, ...]:
    return tuple(_setting(core(f"setting.{key}"), value) for key, value in values.items())


def _option(state: AnyState, field: FormField, value: Any) -> Text:
    if fighter := secretly_named(state, field, value):
        return _setting(field.label, Secret(fighter.id, value))
    labels = {choice.value: choice.label for choice in field.choices if choice.label}
    if isinstance(value, list | tuple):
        return _setting(field.label, tuple(labels.get(each, each) for each in value))
    return _setting(field.label, labels.get(value, value))


_ByTheGm = (
    SetGauge
    | SetCondition
    | MakeUpCondition
    | SetStatus
    | Join
    | CallWave
    | TimeWave
    | Remove
    | ChangeSide
    | SetVisibility
    | HideHealth
    | SetControl
    | GiveOrders
    | SetCircumstances
    | SetPlaces
    | SetToken
    | EnterDice
    | SetOptions
    | ChangeSettings
    | Move
    | SetDoor
    | SetWalls
    | SetMap
    | Act
    | JudgeStunt
    | DropStunt
    | End
)
GmRuling = Annotated[_ByTheGm, Field(discriminator="kind")]
"""What a GM may send."""
Ruling = Annotated[_ByTheGm | TryStunt | CarryOver | Adjust | Rewound, Field(discriminator="kind")]

ALWAYS_PRIVATE = (Join, CallWave, TimeWave, SetControl, GiveOrders, SetCircumstances, EnterDice)
"""Rulings that players are never told of."""
