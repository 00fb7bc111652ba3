"""Moves several fighters at once, cell by cell in order of time, ties in listed order.

Each mover holds one free cell at all times. His next *hop* takes him along his path to the next free one,
through any friends. A queue gives the hop that ends soonest; once it is taken:

- A pursuer whose quarry has moved plans again.
- Whoever has come beside an unengaged foe stops, and so does that foe.
- Whoever has walked into a hidden fighter stops short, and has found him.

Apart from that last case, nothing that a hidden fighter does changes anybody else's move. `Movement` only
works the moves out: `move_events.py` makes them happen in the fight.
"""

import heapq
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from estoc.combat.routes import Route, path_for
from estoc.combat.space import AnyState, cell_of, within_reach
from estoc.engine.state import Fighter
from estoc.terrain.grid import Cell
from estoc.terrain.ground import Ground

_SLACK = 1e-6
_DRIFT = 3
"""A pursuer plans again once his quarry has moved by a third of what is left of his path."""


@dataclass(slots=True)
class Mover:
    id: str
    route: Route
    trail: list[Cell]
    spent: float = 0
    """In metres, with what doors and vaults cost."""
    clock: float = 0
    done: bool = False
    escaped: bool = False
    stopped_by: list[str] = field(default_factory=list)
    path: list[Cell] | None = None
    planned_for: Cell | None = None
    """Where his quarry stood."""
    planned_at: int = -1
    """How many hops he had seen by then."""

    @property
    def ran(self) -> bool:
        route = self.route
        return self.spent > route.walk + _SLACK and route.kind in ("attack", "run", "flee")

    @property
    def stoppers(self) -> list[str]:
        """Those who stopped him short of where he was going."""
        arrived = self.trail[-1] == self.route.cell or self.route.quarry in self.stopped_by
        return [] if arrived else self.stopped_by


class _Hop(NamedTuple):
    cells: list[Cell]
    """Empty if he only opens a door."""
    metres: float
    opens: list[int]


_Body = tuple[str, Cell, str, bool, bool]
"""An active fighter's id, cell and side, whether he is hidden, and whether he can strike."""


def work_out(
    state: AnyState, routes: Mapping[str, Route], can_strike: Callable[[AnyState, Fighter[Any]], bool]
) -> "Movement":
    """The result is shared, and must not be changed: a balance check meets the same moves again and again."""
    assert state.map is not None
    bodies = [
        (each.id, cell_of(each), each.side, each.visibility == "hidden", can_strike(state, each))
        for each in state.active()
    ]
    return _worked_out(state.map, tuple(bodies), tuple(routes.items()))


@lru_cache(maxsize=1024)
def _worked_out(
    ground: Ground, bodies: tuple[_Body, ...], routes: tuple[tuple[str, Route], ...]
) -> "Movement":
    return Movement(ground, bodies, dict(routes))


class Movement:
    def __init__(self, ground: Ground, bodies: Sequence[_Body], routes: Mapping[str, Route]) -> None:
        self.ground = ground
        self._cells = {who: cell for who, cell, _, _, _ in bodies}
        self.movers = {who: Mover(who, route, [self._cells[who]]) for who, route in routes.items()}
        self.opened: list[tuple[int, str]] = []
        """Each door, with who opened it."""
        self.found: list[str] = []
        """Hidden fighters into whom somebody walked."""
        self.betrayed: list[str] = []
        """Hidden fighters who opened a door."""
        self._ranks = {who: rank for rank, who in enumerate(self._cells)}
        self._sides = {who: side for who, _, side, _, _ in bodies}
        self._hidden = {who for who, _, _, is_hidden, _ in bodies if is_hidden}
        self._strikers = {who for who, _, _, _, can_strike in bodies if can_strike}
        self._standing = {cell: who for who, cell in self._cells.items()}
        self._engaged = {who: self._foes_beside(who) for who in routes if who not in self._hidden}
        self._queue: list[tuple[float, int, str]] = []
        self._queued: set[str] = set()
        self._now, self._hops = 0.0, 0
        self._play()

    def _play(self) -> None:
        for mover in self.movers.values():
            self._leave_by_an_exit(mover)
        hops = -1
        # Those whose way was closed try again for as long as the others' moves may have opened it.
        while hops != self._hops:
            hops = self._hops
            for mover in self.movers.values():
                self._wake(mover)
            while self._queue:
                due, _, who = heapq.heappop(self._queue)
                self._queued.remove(who)
                mover = self.movers[who]
                if hop := self._next_hop(mover):
                    if self._arrival(mover, hop) <= due:
                        self._take(mover, hop)
                    self._schedule(mover)

    def _arrival(self, mover: Mover, hop: _Hop) -> float:
        return round(mover.clock + hop.metres / mover.route.speed, 6)

    def _wake(self, mover: Mover) -> None:
        if mover.id not in self._queued and not mover.done:
            self._schedule(mover, self._now)

    def _schedule(self, mover: Mover, not_before: float = 0) -> None:
        if hop := self._next_hop(mover):
            mover.clock = max(mover.clock, not_before)
            self._queued.add(mover.id)
            heapq.heappush(self._queue, (self._arrival(mover, hop), self._ranks[mover.id], mover.id))

    def _next_hop(self, mover: Mover) -> _Hop | None:
        route, there = mover.route, None
        if route.quarry is not None:
            there = self._cells.get(route.quarry)
            if there is None or within_reach(self.ground, mover.trail[-1], there, route.reach):
                return None
        if mover.done:
            return None
        if mover.path is None or self._has_drifted(mover, there):
            self._plan(mover, there)
        hop = self._hop_along(mover)
        # A destination is reached by the path that its player was shown, or not at all.
        if hop is None and not mover.done and route.cell is None and mover.planned_at != self._hops:
            self._plan(mover, there)
            hop = self._hop_along(mover)
        return hop

    def _has_drifted(self, mover: Mover, there: Cell | None) -> bool:
        if there is None or mover.planned_for is None or there == mover.planned_for:
            return False
        return _DRIFT * self.ground.plan.grid.distance(mover.planned_for, there) >= len(mover.path or ())

    def _plan(self, mover: Mover, quarry: Cell | None) -> None:
        side = self._sides[mover.id]
        taken = {cell: who for cell, who in self._standing.items() if self._knows_of(mover, who)}
        foes = frozenset([cell for cell, who in taken.items() if self._sides[who] != side])
        mover.path = path_for(self.ground, mover.route, mover.trail[-1], quarry, taken, foes)
        mover.planned_for, mover.planned_at = quarry, self._hops

    def _knows_of(self, mover: Mover, who: str) -> bool:
        return who not in self._hidden or mover.id in self._hidden

    def _hop_along(self, mover: Mover) -> _Hop | None:
        ways, metres_a_cell = self.ground.ways, self.ground.plan.cell
        here, hop = mover.trail[-1], _Hop([], 0, [])
        for cell in mover.path or ():
            step, other = ways.steps(here).get(cell), self._standing.get(cell)
            if step is None:
                return None
            if other is not None and not self._knows_of(mover, other):
                other = None
            if other is not None and self._sides[other] != self._sides[mover.id]:
                opening = _Hop([], metres_a_cell, list(step.opens))
                return self._if_in_pace(mover, opening) if step.opens and not hop.cells else None
            hop = _Hop([*hop.cells, cell], hop.metres + step.cost * metres_a_cell, [*hop.opens, *step.opens])
            if other is None:
                return self._if_in_pace(mover, hop)
            here = cell
        return None

    def _if_in_pace(self, mover: Mover, hop: _Hop) -> _Hop | None:
        mover.done = mover.spent + hop.metres > mover.route.budget + _SLACK
        return None if mover.done else hop

    def _take(self, mover: Mover, hop: _Hop) -> None:
        who = mover.id
        mover.clock = self._arrival(mover, hop)
        if hop.opens:
            self._open(mover, hop.opens)
        if hop.cells and (lurker := self._standing.get(hop.cells[-1])):
            self._find(lurker, mover)
        else:
            mover.spent += hop.metres
            if hop.cells:
                del self._standing[mover.trail[-1]]
                mover.trail += hop.cells
                mover.path = (mover.path or [])[len(hop.cells) :]
                self._cells[who], self._standing[mover.trail[-1]] = mover.trail[-1], who
        if not self._leave_by_an_exit(mover) and who not in self._hidden:
            self._intercept(mover)
        if who not in self._hidden:
            self._now, self._hops = max(self._now, mover.clock), self._hops + 1
            for other in self.movers.values():
                if other.route.quarry == who:
                    self._wake(other)

    def _open(self, mover: Mover, doors: list[int]) -> None:
        self.ground = self.ground.with_doors(dict.fromkeys(doors, "open"))
        self.opened += [(door, mover.id) for door in dict.fromkeys(doors)]
        if mover.id in self._hidden:
            self._hidden.remove(mover.id)
            self.betrayed.append(mover.id)

    def _find(self, lurker: str, mover: Mover) -> None:
        self._hidden.remove(lurker)
        self.found.append(lurker)
        mover.done = True
        if lurker in self.movers:
            self.movers[lurker].done = True

    def _leave_by_an_exit(self, mover: Mover) -> bool:
        if mover.route.kind == "flee" and mover.trail[-1] in self.ground.plan.exits:
            mover.done = mover.escaped = True
            del self._standing[self._cells.pop(mover.id)]
        return mover.escaped

    def _intercept(self, mover: Mover) -> None:
        """Two who were engaged when the move began do not stop each other: one has chosen to leave."""
        for foe in self._foes_beside(mover.id):
            is_free = self._foes_beside(foe) == [mover.id] and foe not in self._engaged.get(mover.id, ())
            if is_free and foe in self._strikers:
                for who, by in ((mover.id, foe), (foe, mover.id)):
                    if (stopped := self.movers.get(who)) and by not in stopped.stopped_by:
                        stopped.done = True
                        stopped.stopped_by.append(by)

    def _foes_beside(self, who: str) -> list[str]:
        side, standing = self._sides[who], self._standing
        near = [standing[cell] for cell in self.ground.ways.beside(self._cells[who]) if cell in standing]
        foes = [other for other in near if self._sides[other] != side and other not in self._hidden]
        return sorted(foes, key=self._ranks.__getitem__)
