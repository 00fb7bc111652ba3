"""A bout with canes. Each strikes or guards, and whoever takes three touches is out."""

from collections.abc import Sequence
from typing import Any

from pydantic import PositiveInt

from estoc.combat import MeleeRuleset, Paces, aim, aimed_option, free_test
from estoc.engine import (
    Action,
    Answer,
    Choice,
    Data,
    Dice,
    Edge,
    Event,
    Field,
    Fight,
    Fighter,
    Gauge,
    Harm,
    Menu,
    Option,
    Roll,
    Script,
    State,
    Term,
    Values,
    Who,
    texts,
)

t = texts("canne")

STRIKE = Action("frapper", t("frapper"), intent="attack")
GUARD = Action("garde", t("garde"), intent="defend")

Bout = Fight[None, None]


class CanneData(Data):
    touches: PositiveInt
    garde: int


class Canne(MeleeRuleset[CanneData, None, None]):
    id = "canne"
    data_type = CanneData
    paces = Paces(walk=3, run=9)

    def sheet_fields(self) -> Sequence[Field]:
        return [Field("adresse", "number", t("adresse"), default=2, minimum=0, maximum=4)]

    def actions(self) -> Sequence[Action]:
        return [STRIKE, GUARD]

    def enter(self, fighter: Fighter[Any], options: Values) -> Fighter[None]:
        return fighter._replace(gauges={"touches": 0})

    def gauges(self, fighter: Fighter[None]) -> Sequence[Gauge]:
        return [Gauge("touches", t("touches"), self.data.touches, rising=True)]

    def play_round(self, fight: Bout) -> Script[None]:
        declared = yield from self.declare(fight, t("ask"))
        declared = yield from self.move(fight, declared)
        guarding = [who for who, answer in declared.items() if answer.action == GUARD.id]
        for who, answer in declared.items():
            target = answer.params.get("target", "")
            if answer.action == STRIKE.id and fight[who].active and fight[target].active:
                yield from self.strike(fight, who, target, guarded=target in guarding)

    def menu(self, state: State[None, None], fighter_id: str) -> Menu:
        foes = [other.id for other in state.opponents(fighter_id)]
        target = aim(state, state.fighters[fighter_id], foes).plain
        options = (aimed_option(STRIKE, map(Choice, foes), target), Option(GUARD))
        return Menu(options, Answer(STRIKE.id, {"target": target}) if target else Answer(GUARD.id))

    def strike(self, fight: Bout, who: str, target: str, *, guarded: bool) -> Script[bool]:
        guard = [Term(GUARD.label, self.data.garde, "C2")] if guarded else []
        rolls = [self.roll(fight[who], "attaque"), self.roll(fight[target], "parade", *guard)]
        touched, rolled = yield from fight.test(rolls, lambda attack, parry: attack.total > parry.total)
        text = t("touch" if touched else "parry", fighter=Who(who), target=Who(target))
        harms = (Harm(who, target, 1),) if touched else ()
        fight.emit(Event("exchange", text, (), rolled, who, target, STRIKE.label, harms))
        if touched:
            fight.set_gauge(target, "touches", fight[target].gauges["touches"] + 1)
            if self.beaten(fight[target]) and not (yield from fight.may_fall(target)):
                self.restore(fight, target)
            self.settle(fight, target)
        return touched

    def roll(self, fighter: Fighter[None], purpose: str, *terms: Term) -> Roll:
        skill = Term(t("adresse"), fighter.sheet["adresse"], "C1")
        return Roll(fighter.id, purpose, t(f"roll.{purpose}"), (Dice(1, 6),), (skill, *terms))

    def beaten(self, fighter: Fighter[None]) -> bool:
        return fighter.active and fighter.gauges["touches"] >= self.data.touches

    def settle(self, fight: Bout, fighter_id: str) -> None:
        if self.beaten(fight[fighter_id]):
            fight.set_status(fighter_id, "out")

    def restore(self, fight: Bout, fighter_id: str) -> None:
        fight.set_gauge(
            fighter_id, "touches", min(fight[fighter_id].gauges["touches"], self.data.touches - 1)
        )

    def gm_options(self, state: State[None, None]) -> Sequence[Option]:
        return [free_test(state)]

    def gm_act(self, fight: Bout, answer: Answer) -> Script[None]:
        who = answer.params["fighter"]
        _, rolled = yield from fight.test([self.roll(fight[who], "test")], lambda _score: None)
        fight.emit(Event("test", t("test", fighter=Who(who)), rolls=rolled, actor=who))

    def exchange(
        self, fight: Bout, fighter_id: str, answer: Answer, against: str | None
    ) -> Script[Edge | None]:
        """A strike wins if it touches, and loses if it is parried."""
        if answer.action != STRIKE.id:
            return None
        touched = yield from self.strike(
            fight, fighter_id, answer.params["target"], guarded=against == GUARD.id
        )
        return "win" if touched else "loss"
