"""The GM's rulings on the map: where fighters stand, doors, walls, and the map itself."""

from typing import Literal

from pydantic import Field, PrivateAttr

from estoc.engine.base_ruling import AnyFight, BaseRuling, present
from estoc.engine.events import Event
from estoc.engine.lineup import MAX_FIGHTERS, Rules, ground_for
from estoc.engine.map_spec import MAX_WALLS, MapSpec, WallSpec
from estoc.engine.placement import (
    make_room,
    map_of,
    put_at,
    put_near,
    rallying_point,
    warn_of_the_walled_in,
)
from estoc.engine.refusal import Refusal, within
from estoc.engine.text import Text, Who, map_text
from estoc.terrain.grid import Cell
from estoc.terrain.ground import Ground
from estoc.terrain.walls import DoorState


class Move(BaseRuling):
    """Put fighters on these cells, whatever lies between."""

    kind: Literal["move"] = "move"
    at: dict[str, Cell] = Field(min_length=1, max_length=MAX_FIGHTERS)

    def apply(self, rules: Rules, fight: AnyFight) -> None:
        _put_all(fight, self.at)
        # One event each: one that named a hidden fighter would be kept from players whole.
        for who in self.at:
            fight.emit(Event("ruling", map_text("ruling.move", fighter=Who(who)), gm_only=self.private))


class SetDoor(BaseRuling):
    """Open, close, lock or conceal a door."""

    kind: Literal["door"] = "door"
    door: int = Field(description="Its index in the map's `walls`.")
    state: DoorState

    def apply(self, rules: Rules, fight: AnyFight) -> None:
        ground = map_of(fight.state)
        if self.door not in ground.plan.doors:
            raise Refusal("not_found", map_text("error.no_door", door=self.door), ("door",))
        fight.state = fight.state._replace(map=ground.with_doors({self.door: self.state}))
        gm_only = self.private or self.state == "secret"
        fight.emit(Event("door", map_text(f"ruling.door.{self.state}"), door=self.door, gm_only=gm_only))


class SetWalls(BaseRuling):
    """Replace the map's walls, and its exits if they are given. An undo leaves them as they are."""

    kind: Literal["walls"] = "walls"
    walls: list[WallSpec] = Field(max_length=MAX_WALLS)
    exits: list[Cell] | None = Field(default=None, description="Null for the map's edge.")

    _redrawn: tuple[Ground, MapSpec] | None = PrivateAttr(default=None)

    def redrawn(self, ground: Ground) -> MapSpec:
        """That map with these walls. It is kept, with what has been prepared from it."""
        if self._redrawn is None or self._redrawn[0].plan != ground.plan:
            given = {key: getattr(self, key) for key in self.model_fields_set & {"walls", "exits"}}
            self._redrawn = ground, MapSpec.model_validate(ground.plan.form | given)
        return self._redrawn[1]

    def apply(self, rules: Rules, fight: AnyFight) -> None:
        spec = self.redrawn(map_of(fight.state))
        fight.state = fight.state._replace(map=ground_for(rules, spec, fight.state.options))
        make_room(fight, fight.state.fighters)
        fight.emit(Event("ruling", map_text("ruling.walls"), gm_only=True))
        warn_of_the_walled_in(fight)


class SetMap(BaseRuling):
    """Go on with another map, or with none. Whoever is given no cell stands by a comrade."""

    kind: Literal["map"] = "map"
    map: MapSpec | None
    at: dict[str, Cell] = Field(default={}, max_length=MAX_FIGHTERS)

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        with within("map"):
            ground = ground_for(rules, self.map, fight.state.options) if self.map else None
        arrivals = tuple(each._replace(at=None) for each in fight.state.arrivals)
        fight.state = fight.state._replace(map=ground, arrivals=arrivals)
        fight.state = fight.state.with_waves(lambda each: each._replace(at=None))
        for who in fight.state.fighters:
            fight.update(who, at=None, moved=0.0, ran=False, flight=None)
        _put_all(fight, self.at)
        with within("at"):
            for fighter in fight.state.active():
                if fighter.at is None and (cell := rallying_point(fight.state, fighter)):
                    put_near(fight, fighter.id, cell)
            arrivals = tuple(each._replace(at=rallying_point(fight.state, each)) for each in arrivals)
        fight.state = fight.state._replace(arrivals=arrivals)
        warn_of_the_walled_in(fight)
        return map_text("ruling.map" if ground else "ruling.no_map")


def _put_all(fight: AnyFight, cells: dict[str, Cell]) -> None:
    """All are lifted first, so that two may change places."""
    for who in cells:
        fight.update(present(fight, who).id, at=None)
    for who, cell in cells.items():
        with within("at", who):
            put_at(fight, who, cell)
