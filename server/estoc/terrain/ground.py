"""A map as it stands at one moment of a fight."""

from typing import TYPE_CHECKING, NamedTuple

from estoc.terrain.grid import Cell
from estoc.terrain.plan import Plan
from estoc.terrain.walls import DoorState

if TYPE_CHECKING:
    from estoc.terrain.ways import Ways


class Ground(NamedTuple):
    """A door is known by its index in the plan's walls. One that is in none of the sets is closed."""

    plan: Plan
    opened: frozenset[int] = frozenset()
    barred: frozenset[int] = frozenset()
    """Locked or secret."""
    secret: frozenset[int] = frozenset()
    ignored: bool = False
    """The game shows the map, and its rules take no account of it."""

    @property
    def ways(self) -> "Ways":
        return self.plan.ways(self.opened, self.barred)

    def prepare(self) -> None:
        """Do now the slow work that the first question would do."""
        self.plan.ways(self.opened, frozenset())
        self.plan.ways(self.opened, self.barred)

    def door(self, door: int) -> DoorState:
        if door in self.barred:
            return "secret" if door in self.secret else "locked"
        return "open" if door in self.opened else "closed"

    def with_doors(self, states: dict[int, DoorState]) -> "Ground":
        def changed(doors: frozenset[int], *among: DoorState) -> frozenset[int]:
            return doors.difference(states).union([door for door in states if states[door] in among])

        return self._replace(
            opened=changed(self.opened, "open"),
            barred=changed(self.barred, "locked", "secret"),
            secret=changed(self.secret, "secret"),
        )

    def can_stand(self, cell: Cell) -> bool:
        grid = self.plan.grid
        return grid.holds(cell) and bool(self.plan.geometry.standable[grid.number(cell)])

    def metres(self, one: Cell, other: Cell) -> float:
        return self.plan.grid.distance(one, other) * self.plan.cell

    def sees(self, one: Cell, other: Cell) -> bool:
        """Whether sight and shots pass."""
        return self._only_crosses(one, other, ("low", "window"))

    def is_clear(self, one: Cell, other: Cell) -> bool:
        """Whether nothing that stops a blade lies between them."""
        return self._only_crosses(one, other, ("low",))

    def low_wall_covers(self, shooter: Cell, target: Cell) -> bool:
        geometry, walls = self.plan.geometry, self.plan.walls
        low = [wall for wall in geometry.crossed(*sorted((shooter, target))) if walls[wall].kind == "low"]
        return any(geometry.crosses_near(wall, shooter, target) for wall in low)

    def _only_crosses(self, one: Cell, other: Cell, kinds: tuple[str, ...]) -> bool:
        crossed = (
            self.plan.geometry.crossed(one, other) if one < other else self.plan.geometry.crossed(other, one)
        )
        return not crossed or all(
            wall in self.opened or self.plan.walls[wall].kind in kinds for wall in crossed
        )
