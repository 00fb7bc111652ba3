"""What a map adds to a game's menu, and what it bars."""

import math
from functools import lru_cache

from estoc.combat.flight import has_way_out
from estoc.combat.paces import RUN, TO, Footwork, reach_of
from estoc.combat.space import COVER, AnyState, cell_of, foes_cells, in_reach, in_sight
from estoc.combat.targets import nearest_foe, open_targets
from estoc.combat.visibility import takes_part
from estoc.engine.fields import Choice, Field
from estoc.engine.map_spec import check_cell
from estoc.engine.prompts import TARGET, Answer, Menu, Option, Reach
from estoc.engine.record import Record
from estoc.engine.refusal import Refusal
from estoc.engine.text import Text, core, map_text

_TO = Field(TO, "cell", map_text("field.to"), hint=map_text("field.to.hint"))
_NO_WAY, _NO_SIGHT = map_text("barred.no_way"), map_text("barred.no_sight")
_HELD, _STUCK, _ROUTED = map_text("barred.held"), map_text("barred.stuck"), map_text("barred.routed")


class _Foe(Record):
    id: str
    no_melee: Text | None
    no_sight: Text | None


class _Surroundings(Record):
    """All that the map's part of a menu rests on. It holds no cell, so that most moves leave it the same."""

    no_move: Text | None
    flight: str | None
    way_out: bool
    foes: tuple[_Foe, ...]
    nearest_in_sight: str | None
    nearest: str | None


def menu_on_map(game: Footwork, state: AnyState, who: str, menu: Menu) -> Menu:
    assert state.map is not None
    fighter, ways = state.fighters[who], state.map.ways
    here, opponents = cell_of(fighter), state.opponents(who)
    beside = ways.beside(here)
    is_engaged = takes_part(fighter) and not beside.isdisjoint([foe.at for foe in opponents])
    no_move = None if game.paces_of(fighter).run else _STUCK
    if is_engaged and not (no_move or game.may_walk_off):
        no_move = _HELD
    region, reach, looks = ways.region(here), game.long_reach(fighter), _needs_sight(menu)
    foes = []
    for foe in opponents:
        is_near = foe.at in beside or (reach and in_reach(state, who, foe.id, reach))
        no_melee = None if is_near else no_move or (None if ways.region(foe.at) == region else _NO_WAY)
        foes.append(_Foe(foe.id, no_melee, _NO_SIGHT if looks and not in_sight(state, who, foe.id) else None))
    seen = [foe.id for foe in foes if not foe.no_sight] if looks else []
    reached = [foe.id for foe in foes if not foe.no_melee]
    nearest = nearest_foe(state, fighter, reached)
    in_view = nearest if seen == reached and looks else nearest_foe(state, fighter, seen)
    around = _Surroundings(
        no_move, fighter.flight, has_way_out(state, fighter), tuple(foes), in_view, nearest
    )
    return _with_map(menu, around)


def why_not_there(game: Footwork, state: AnyState, who: str, answer: Answer) -> Text | None:
    """Why he cannot go to the cell that the answer names."""
    if (cell := answer.params.get(TO)) is None or (ground := state.ground) is None:
        return None
    try:
        check_cell(ground, cell)
    except Refusal as refusal:
        return refusal.text
    fighter = state.fighters[who]
    paces, foes = game.paces_of(fighter), foes_cells(state, fighter)
    if cell in foes:
        return map_text("barred.taken")
    metres = ground.ways.cost(cell_of(fighter), frozenset([cell]), foes) * ground.plan.cell
    pace = paces.run if answer.action == RUN.id else paces.walk
    if metres == math.inf:
        return map_text("barred.no_way_there")
    if metres > pace + 1e-6:
        key = "barred.must_run" if metres <= paces.run + 1e-6 else "barred.too_far"
        return map_text(key, metres=math.ceil(round(metres * 10, 3)) / 10, walk=paces.walk, run=paces.run)
    return None


def _reach(option: Option) -> Reach:
    return reach_of(option.action, aimed=option.field(TARGET) is not None)


@lru_cache(maxsize=1024)
def _needs_sight(menu: Menu) -> bool:
    return any(_reach(option) in ("shot", "sight") for option in menu.legal)


@lru_cache(maxsize=1024)
def _with_map(menu: Menu, around: _Surroundings) -> Menu:
    may_flee = any(option.action.intent == "flee" for option in menu.legal)
    routed = around.flight == "routed" and may_flee
    options = [_option_on_map(option, around, routed=routed) for option in (*menu.options, _run(around))]
    return Menu(tuple(options), _default(menu.default, [each for each in options if not each.barred], around))


def _run(around: _Surroundings) -> Option:
    choices = tuple([Choice(foe.id, barred=foe.no_melee) for foe in around.foes])
    target = Field(
        TARGET, "fighter", core("field.target"), choices=choices, hint=map_text("field.quarry.hint")
    )
    return Option(RUN, (target,) if target.open_choices else (), around.no_move)


def _option_on_map(option: Option, around: _Surroundings, *, routed: bool) -> Option:
    reach, intent = _reach(option), option.action.intent
    if option.barred:
        return option
    if routed and intent not in ("flee", "yield"):
        return Option(option.action, barred=_ROUTED)
    if intent == "flee" and not around.way_out:
        return option._replace(note=map_text("note.no_way_out"))
    fields = list(option.fields)
    if reach in ("melee", "shot", "sight") and (target := option.field(TARGET)):
        reasons = {foe.id: foe.no_melee if reach == "melee" else foe.no_sight for foe in around.foes}
        choices = [each._replace(barred=reasons.get(each.value) or each.barred) for each in target.choices]
        default = target.default if Choice(target.default or "") in choices else None
        fields[fields.index(target)] = target = target._replace(choices=tuple(choices), default=default)
        if not target.open_choices:
            return Option(option.action, barred=choices[0].barred)
    if reach == "shot":
        fields.append(COVER)
    if reach != "still" and not around.no_move:
        fields.append(_TO)
    return option._replace(fields=tuple(fields))


def _default(plain: Answer, legal: list[Option], around: _Surroundings) -> Answer:
    """The game's own default if the map allows it, else the same on another foe, else the next best."""
    intents = ("attack", "wait", "defend", "prepare", "other", "flee", "yield")

    def preference(option: Option) -> tuple[bool, bool, int]:
        keeps_running = bool(around.flight) and option.action.intent == "flee"
        return not keeps_running, option.action.id != plain.action, intents.index(option.action.intent)

    option = min(legal, key=preference)
    params = dict(plain.params) if option.action.id == plain.action else {}
    if option.action is not RUN and (targets := open_targets(option)):
        nearest = around.nearest if _reach(option) == "melee" else around.nearest_in_sight
        liked = (plain.params.get(TARGET), nearest, *targets)
        params[TARGET] = next(foe for foe in liked if foe in targets)
    return Answer(option.action.id, params)
