"""What a map adds to a varied fight, for a game that states its paces."""

from random import Random
from typing import get_args

from estoc.combat import MeleeRuleset, preview
from estoc.combat.paces import RUN, TO
from estoc.engine import Answer
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.map_rulings import Move, SetDoor
from estoc.engine.map_spec import MapSpec
from estoc.engine.rulings import BaseRuling
from estoc.engine.run import Run
from estoc.terrain.grid import GridKind
from estoc.wire.encounter import EncounterSpec

_COLUMNS, _ROWS = 12, 8
_WALLS = (
    {"from": (6.2, 0), "to": (6.2, 2), "kind": "window"},
    {"from": (6.2, 2), "to": (6.2, 3.5), "kind": "door"},
    {"from": (6.2, 3.5), "to": (6.2, 6)},
    {"from": (2, 3), "to": (4, 3), "kind": "low"},
)
"""One can always go round them, so that no door's state keeps a fight from ending."""


def on_a_map(rules: Rules, spec: EncounterSpec, rng: Random) -> EncounterSpec:
    """The same people, scattered over two rooms, unless the fight has a map or no use for one."""
    if spec.map or not rules.uses_map(
        {each.id: each.default for each in rules.option_fields()} | spec.options
    ):
        return spec
    grid = rng.choice(get_args(GridKind))
    map_spec = MapSpec.model_validate({"size": (_COLUMNS, _ROWS), "grid": grid, "walls": _WALLS})
    ground = map_spec.ground()
    cells = rng.sample([*filter(ground.can_stand, ground.plan.grid.cells())], len(spec.fighters))
    fighters = [each.model_copy(update={"at": cell}) for each, cell in zip(spec.fighters, cells, strict=True)]
    return spec.model_copy(update={"map": map_spec, "fighters": fighters})


def going_somewhere(run: Run, who: str, answer: Answer, rng: Random) -> Answer:
    """The same answer, sometimes with a destination that a preview offers."""
    assert run.prompt is not None
    menu = run.prompt.menus[who]
    option = menu.find(answer.action)
    if not (isinstance(run.rules, MeleeRuleset) and option and option.field(TO) and rng.random() < 0.4):
        return answer
    around = preview.surroundings(run.rules, run.state, who, menu)
    cells = around.walk + (around.run if option.action is RUN else [])
    return Answer(answer.action, {**answer.params, TO: list(rng.choice(cells))}) if cells else answer


def any_map_ruling(state: AnyState, rng: Random) -> BaseRuling:
    """It may be refused."""
    assert state.map is not None
    plan = state.map.plan
    if plan.doors and rng.random() < 0.4:
        return SetDoor(door=rng.choice(plan.doors), state=rng.choice(("open", "closed")))
    # Beside somebody, since an example's map may have rooms from which no way leads.
    cells = [cell for each in state.active() if each.at for cell in state.map.ways.steps(each.at)]
    return Move(at={rng.choice(list(state.fighters)): rng.choice(cells or [(0, 0)])})
