"""From the description of fighters to the state in which they start."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, StringConstraints
from pydantic import Field as Described

from estoc.engine.events import Event
from estoc.engine.fields import Values, fill
from estoc.engine.fight import Fight
from estoc.engine.map_spec import MapSpec
from estoc.engine.names import name_key
from estoc.engine.orders import Orders
from estoc.engine.placement import check_space, put_at, put_near, rallying_point
from estoc.engine.refusal import Refusal, unknown, within
from estoc.engine.ruleset import Ruleset
from estoc.engine.standing_orders import check_orders
from estoc.engine.state import Control, Fighter, Gender, Settings, State, Visibility
from estoc.engine.text import Who, core, map_text
from estoc.engine.waves import WaveName, WaveSpec, empty_waves, find_wave
from estoc.terrain.grid import Cell
from estoc.terrain.ground import Ground

MAX_FIGHTERS = 200
MAX_GAUGE = 9999

Rules = Ruleset[Any, Any, Any]
AnyState = State[Any, Any]
FighterId = Annotated[str, StringConstraints(pattern=r"^\w[\w.\-]*$", max_length=80)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]


class FighterSpec(BaseModel):
    """A fighter, or `count` alike, as a file or a client describes him."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    id: FighterId
    name: Label | None = Described(default=None, description="The id, if left out.")
    side: Label
    count: int = Described(default=1, ge=1, le=MAX_FIGHTERS, description="Above 1: `id-1`, `id-2`…")
    first_number: int = Described(
        default=1, ge=1, le=9999, description="With `count`: the number in the first one's name and alias."
    )
    sheet: dict[str, Any] = {}
    sheets: dict[str, dict[str, Any]] = Described(default={}, description="For other rulesets, by id.")
    gauges: dict[str, int] = Described(default={}, description="Where they do not start fresh.")
    conditions: list[str] = []
    hero: bool | None = Described(
        default=None, description="A player's character. By default: single, open, and with no pilot."
    )
    visibility: Visibility = "open"
    alias: Label | None = None
    gender: Gender | None = Described(
        default=None, description="For French words. By default, from his name."
    )
    health_hidden: bool = Described(default=False, description="Players see all of him but his health.")
    pilot: Label | None = None
    control: Control | None = Described(default=None, description="By default `auto` with a pilot.")
    orders: Orders | None = Described(default=None, description="For his pilot. By default he attacks.")
    by_hand: bool = Described(default=False, description="Ask for each of his dice.")
    dice: list[int] = Described(default=[], max_length=2000, description="Faces already rolled by hand.")
    token: Annotated[str, StringConstraints(max_length=200)] | None = None
    character: Annotated[str, StringConstraints(max_length=200)] | None = Described(
        default=None, description="The member of the campaign's cast whom he plays."
    )
    at: Cell | list[Cell] | None = Described(
        default=None,
        description="A column and a row. With `count`: a cell each, or one round which they gather. "
        "By default, beside a comrade.",
    )
    wave: WaveName | None = Described(
        default=None, description="One of the encounter's `waves`, with which he comes."
    )


def opening_state(
    rules: Rules,
    specs: Sequence[FighterSpec],
    options: Values,
    settings: Settings | None = None,
    map_spec: MapSpec | None = None,
    waves: Sequence[WaveSpec] = (),
) -> AnyState:
    """The state before the first round, or a refusal whose place is in the encounter's description."""
    with within("options"):
        options = fill(rules.option_fields(), options)
    with within("map"):
        ground = ground_for(rules, map_spec, options) if map_spec else None
    fight: Fight[Any, Any] = Fight(State({}, None, options, settings or Settings(), map=ground))
    described: dict[str, int] = {}
    for index, spec in enumerate(specs):
        with within("fighters", index):
            for fighter in () if spec.wave else enlist(rules, spec, options, fight.state.fighters):
                admit(fight, fighter)
                described[fighter.id] = index
    _take_their_cells(fight, specs, described)
    described |= _form_waves(rules, fight, specs, waves)
    for fighter in fight.state.everybody():
        with within("fighters", described[fighter.id], "orders"):
            check_orders(fight.state, fighter, fighter.orders)
    if len({fighter.side for fighter in fight.state.fighters.values()}) < 2:
        raise Refusal("invalid", core("error.one_side"), ("fighters",))
    fight.state = fight.state._replace(board=rules.set_up(fight.state.fighters, options))
    for fighter_id in fight.state.fighters:
        rules.settle(fight, fighter_id)
    return fight.state


def _form_waves(
    rules: Rules, fight: Fight[Any, Any], specs: Sequence[FighterSpec], listed: Sequence[WaveSpec]
) -> dict[str, int]:
    """Put those who come later in their waves. Returns where each of them is described."""
    with within("waves"):
        waves = empty_waves(listed)
    state = fight.state
    described: dict[str, int] = {}
    for index, spec in enumerate(specs):
        if spec.wave is None:
            continue
        with within("fighters", index):
            key = find_wave(waves, spec.wave)
            later = spec.model_copy(update={"side": known_side(state, spec.side)})
            fighters = enlist(rules, later, state.options, [*state.fighters, *described])
            with within("at"):
                for fighter in fighters:
                    rallying_point(state, fighter)
                    described[fighter.id] = index
                check_space(state, len(described))
        waves[key] = waves[key]._replace(fighters=(*waves[key].fighters, *fighters))
    fight.state = state._replace(waves=tuple(each for each in waves.values() if each.fighters))
    return described


def ground_for(rules: Rules, spec: MapSpec, options: Values) -> Ground:
    return spec.ground()._replace(ignored=not rules.uses_map(options))


def _take_their_cells(
    fight: Fight[Any, Any], specs: Sequence[FighterSpec], described: dict[str, int]
) -> None:
    """First those who have a cell to themselves, then those who gather round one, then those with none."""

    def rank(who: str) -> int:
        spec = specs[described[who]]
        return 2 if spec.at is None else int(spec.count > 1 and not isinstance(spec.at, list))

    wanted = dict(fight.state.fighters)
    for who in [who for who in wanted if wanted[who].at]:
        fight.update(who, at=None)
    for who in sorted(described, key=rank):
        with within("fighters", described[who], "at"):
            if cell := rallying_point(fight.state, wanted[who]):
                (put_near if rank(who) else put_at)(fight, who, cell)


def enlist(rules: Rules, spec: FighterSpec, options: Values, taken: Iterable[str]) -> list[Fighter[Any]]:
    """The fighters that one description stands for, ready to join those whose ids are `taken`."""
    with within("sheet"):
        sheet = fill(rules.sheet_fields(), spec.sheet)
    taken = set(taken)
    if len(taken) + spec.count > MAX_FIGHTERS:
        raise Refusal("limit", core("error.too_many_fighters", limit=MAX_FIGHTERS))
    if isinstance(spec.at, list) and len(spec.at) != spec.count:
        raise Refusal("invalid", map_text("error.cells", found=len(spec.at), count=spec.count), ("at",))
    fighters = []
    for number in range(1, spec.count + 1):
        fighter = _describe(spec, sheet, number)
        if fighter.id in taken:
            raise Refusal("invalid", core("error.id_taken", id=fighter.id), ("id",))
        with within("sheet"):
            fighter = rules.enter(fighter, options)
        fighters.append(_with_wounds(rules, fighter, spec))
    return fighters


def admit(fight: Fight[Any, Any], fighter: Fighter[Any]) -> None:
    """Put a fighter in the state, with a handle if players now see him for the first time.

    Opaque handles are counted in order of appearance, so they say nothing of those still hidden.
    """
    if fighter.handle is None and fighter.visibility == "open":
        fighter = fighter._replace(handle=fighter.id)
    elif fighter.handle is None and fighter.visibility == "veiled":
        masks = sum(other.handle not in (None, other.id) for other in fight.state.fighters.values())
        fighter = fighter._replace(handle=f"~{masks + 1}")
    fight.put(fighter._replace(side=known_side(fight.state, fighter.side)))


def bring_out(fight: Fight[Any, Any], who: str) -> None:
    """A hidden fighter is seen from now on, veiled."""
    admit(fight, fight[who]._replace(visibility="veiled"))
    fight.emit(Event("note", core("event.appears", fighter=Who(who)), actor=who))


def known_side(state: AnyState, side: str) -> str:
    """The side as this fight already spells it, lest `Gardes` and `gardes` come to blows."""
    sides = dict.fromkeys(fighter.side for fighter in state.fighters.values())
    return next((known for known in sides if name_key(known) == name_key(side)), side)


def check_gauge(fighter: Fighter[Any], gauge: str, value: int) -> None:
    if gauge not in fighter.gauges:
        raise Refusal("invalid", unknown(gauge, fighter.gauges))
    if not 0 <= value <= MAX_GAUGE:
        raise Refusal("invalid", core("error.whole_number", found=str(value), minimum=0, maximum=MAX_GAUGE))


def check_condition(rules: Rules, condition: str) -> None:
    known = [known.id for known in rules.conditions()]
    if condition not in known:
        raise Refusal("invalid", unknown(condition, known))


def _describe(spec: FighterSpec, sheet: Values, number: int) -> Fighter[Any]:
    single = spec.count == 1
    fighter_id = spec.id if single else f"{spec.id}-{number}"

    def numbered(name: str) -> str:
        return name if single else f"{name} {spec.first_number + number - 1}"

    lies_in_wait = spec.orders and spec.orders.kind == "ambush" and "visibility" not in spec.model_fields_set
    visibility = "hidden" if lies_in_wait else spec.visibility
    looks_heroic = single and spec.pilot is None and visibility == "open"
    return Fighter(
        id=fighter_id,
        name=numbered(spec.name) if spec.name else fighter_id,
        side=spec.side,
        sheet=sheet,
        stance=None,
        hero=looks_heroic if spec.hero is None else spec.hero,
        visibility=visibility,
        gender=spec.gender,
        alias=numbered(spec.alias) if spec.alias else None,
        health_hidden=spec.health_hidden,
        control=spec.control or ("auto" if spec.pilot else "manual"),
        pilot=spec.pilot or "plain",
        orders=spec.orders,
        by_hand=spec.by_hand,
        entered=tuple(spec.dice),
        token=spec.token,
        character=spec.character,
        sheets=spec.sheets,
        at=spec.at[number - 1] if isinstance(spec.at, list) else spec.at,
    )


def _with_wounds(rules: Rules, fighter: Fighter[Any], spec: FighterSpec) -> Fighter[Any]:
    for gauge, value in spec.gauges.items():
        with within("gauges", gauge):
            check_gauge(fighter, gauge, value)
    for index, condition in enumerate(spec.conditions):
        with within("conditions", index):
            check_condition(rules, condition)
    conditions = tuple(dict.fromkeys((*fighter.conditions, *spec.conditions)))
    return fighter._replace(gauges={**fighter.gauges, **spec.gauges}, conditions=conditions)
