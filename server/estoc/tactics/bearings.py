"""What a pilot knows as he chooses, and the answers that take him somewhere."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any

from estoc.combat import MeleeRuleset
from estoc.combat.paces import RUN, TO
from estoc.combat.space import cell_of, in_reach
from estoc.combat.visibility import known_to
from estoc.engine import Answer, Fighter, Menu, Text, Who
from estoc.engine.lineup import AnyState
from estoc.engine.orders import orders_text
from estoc.engine.record import Record
from estoc.tactics.assault import way
from estoc.tactics.means import Means, means_of
from estoc.terrain.grid import Cell


class Course(Record):
    """What his orders make of a question. With `targets`, his temperament may fight them another way."""

    answer: Answer
    reason: Text
    targets: tuple[str, ...] = ()
    may_defend: bool = False


def because(key: str, **fighters: str) -> Text:
    return orders_text(f"reason.{key}", **{name: Who(who) for name, who in fighters.items()})


class Bearings:
    """One fighter on a map. Hidden fighters are not in it, not even friends: a detour would betray them."""

    def __init__(
        self,
        game: MeleeRuleset[Any, Any, Any],
        state: AnyState,
        who: str,
        menus: Mapping[str, Menu],
        *,
        sharp: bool,
    ) -> None:
        """`menus` are those of all who declare now. A `sharp` pilot minds who strikes first."""
        assert state.map is not None
        self.game, self.state, self.ground, self.sharp = game, state, state.map, sharp
        self.me = me = state.fighters[who]
        self.at, self.means = cell_of(me), means_of(menus[who])
        self._menus = menus
        self.foes = {cell_of(each): each for each in state.opponents(who)}
        self.blocked = frozenset(self.foes)
        beside, reach = state.map.ways.beside(self.at), game.long_reach(me)
        self.at_hand = tuple(
            [
                foe.id
                for cell, foe in self.foes.items()
                if cell in beside or (reach and in_reach(state, who, foe.id, reach))
            ]
        )

    @cached_property
    def friends(self) -> list[Fighter[Any]]:
        """With himself."""
        return [each for each in known_to(self.state, self.me.id) if each.side == self.me.side]

    @cached_property
    def taken(self) -> frozenset[Cell]:
        return self.blocked.union([cell_of(each) for each in self.friends if each is not self.me])

    @cached_property
    def nearest_foes(self) -> list[Cell]:
        """In a straight line, the nearest first."""
        distance = self.ground.plan.grid.distance
        return sorted(self.foes, key=lambda cell: distance(self.at, cell))

    @cached_property
    def loaded(self) -> bool:
        """Whether he could shoot, if he saw somebody."""
        return bool(self.means.shot or means_of(self.game.menu(self.state, self.me.id)).shot)

    @cached_property
    def has_shots(self) -> bool:
        """Whether the game has any. If not, nobody's menu need be looked at for a gun."""
        return any(action.reach == "shot" for action in self.game.actions())

    @property
    def at_once(self) -> bool:
        """Whether a foe moves at the same time as he does."""
        return any(foe.id in self._menus for foe in self.foes.values())

    def means_of(self, fighter: Fighter[Any]) -> Means:
        """What that one's weapons allow, as anybody can see."""
        return means_of(self._menus.get(fighter.id) or self.game.menu(self.state, fighter.id))

    def walk(self, fighter: Fighter[Any] | None = None) -> float:
        """In cells."""
        return self.game.paces_of(fighter or self.me).walk / self.ground.plan.cell + 1e-7

    def run(self, fighter: Fighter[Any] | None = None) -> float:
        return self.game.paces_of(fighter or self.me).run / self.ground.plan.cell + 1e-7

    def gap(self, foe: Cell) -> float:
        """About how far one of the two must go to be beside the other."""
        return way(self.ground, self.at, foe) - 1

    def oncoming(self) -> Fighter[Any] | None:
        """The nearest foe who could be on him in one run."""
        distance = self.ground.plan.grid.distance
        for cell in self.nearest_foes:
            run = self.run(self.foes[cell]) + 0.5
            if distance(self.at, cell) - 1 <= run and self.gap(cell) <= run:
                return self.foes[cell]
        return None

    def step_towards(self, goals: Collection[Cell], budget: float) -> tuple[Cell, float] | None:
        """The furthest free cell on the way that he can get to, with its cost. None if there is none."""
        ways, goals = self.ground.ways, frozenset(goals)
        path = ways.path(self.at, goals, self.blocked) or ways.path(self.at, goals) or []
        here, spent, best = self.at, 0.0, None
        for cell in path:
            spent += ways.steps(here)[cell].cost
            if spent > budget or cell in self.blocked:
                break
            here, best = cell, best if cell in self.taken else (cell, spent)
        return best

    def go(self, goals: Collection[Cell], reason: Text) -> Course | None:
        """He walks if that gets him there, reloading as he goes, and runs if it does not."""
        step = self.step_towards(goals, self.run()) if self.means.run else None
        if step is None:
            return None
        cell, cost = step
        idle = self.means.answer(self.means.reload or self.means.wait)
        if idle and cost <= self.walk() and TO in (walking := self.means.going(idle, cell)).params:
            return Course(walking, reason)
        return Course(Answer(RUN.id, {TO: cell}), reason)

    def wait(self, reason: Text) -> Course:
        means = self.means
        idle = means.answer(means.wait) if self.me.visibility == "hidden" else None
        if idle is None and means.prepares:
            idle = means.menu.default
        return Course(idle or means.answer(means.reload or means.wait) or means.menu.default, reason)
