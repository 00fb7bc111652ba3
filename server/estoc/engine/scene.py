"""The part of a view that the journal keeps: the fighters, the board and the outcome."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any

from estoc.engine.display import Gauge, Part, Spread, Track
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.options import public_options
from estoc.engine.ruleset import UNKNOWN_HEALTH
from estoc.engine.run import outcome_text
from estoc.engine.standing_orders import in_words
from estoc.engine.state import Fighter
from estoc.engine.telling import Json, Teller, Unseen, appearances, nothing_is_veiled
from estoc.engine.text import Secret, Text
from estoc.terrain.ground import Ground

HEALTH = (("unhurt", 1.0), ("scratched", 0.75), ("wounded", 0.4), ("grave", 0.0))
"""Health in words, each with the least vitality that it stands for."""


def health(rules: Rules, fighter: Fighter[Any]) -> str:
    vitality = rules.vitality(fighter)
    for word, least in HEALTH:
        if vitality >= least:
            return word
    return HEALTH[-1][0]


class FighterForms:
    """The forms of one fight's fighters. Within a round, a step seldom changes more than two of them."""

    __slots__ = ("_cast", "_detailed", "_forms")

    def __init__(self) -> None:
        self._cast: object = None
        self._forms: dict[tuple[str, bool], tuple[Fighter[Any], object, Json]] = {}
        self._detailed: dict[str, tuple[Json, str | None, Json]] = {}

    def begin(self, state: AnyState) -> None:
        """Forget them all if anything that they share has changed."""
        if (cast := (state.round, state.options, appearances(state))) != self._cast:
            self._cast, self._forms, self._detailed = cast, {}, {}

    def of(self, rules: Rules, state: AnyState, fighter: Fighter[Any], teller: Teller) -> Json:
        around = rules.engaged(state, fighter), rules.badges(state, fighter)
        kept = self._forms.get((fighter.id, teller.gm))
        if kept is None or kept[0] is not fighter or kept[1] != around:
            kept = fighter, around, _fighter(rules, state, fighter, teller, *around)
            self._forms[fighter.id, teller.gm] = kept
        return kept[2]

    def with_details(self, form: Json, state: AnyState, fighter: Fighter[Any]) -> Json:
        """Orders may name those who have yet to come, so a fighter who has any is not kept."""
        kept, next_side = self._detailed.get(fighter.id), state.turncoats.get(fighter.id)
        if kept is None or kept[0] is not form or kept[1] != next_side or fighter.orders:
            kept = self._detailed[fighter.id] = form, next_side, form | {"gm": _details(state, fighter)}
        return kept[2]


def scene(rules: Rules, state: AnyState, *, gm: bool, forms: FighterForms | None = None) -> Json:
    teller, forms = Teller(state, gm=gm), forms or FighterForms()
    forms.begin(state)
    there = [each for each in state.fighters.values() if each.status != "removed"]
    seen = {teller.id(each.id): each for each in there if gm or each.visibility != "hidden"}
    told: Json = {
        "round": state.round,
        "round_name": teller.text(rules.round_name(state)),
        "order": list(seen),
        "fighters": {key: forms.of(rules, state, each, teller) for key, each in seen.items()},
        "sheets": {key: _sheet(rules, each, teller) for key, each in seen.items() if teller.knows(each.id)},
        "board": [form for part in rules.board(state) if (form := _part(part, teller))],
        "options": state.options if gm else public_options(rules, state),
        "settings": vars(state.settings),
        "outcome": state.outcome
        and {"winner": state.outcome.winner, "text": teller.text(outcome_text(state.outcome))},
    }
    if state.map:
        told |= _map_sections(state.map, gm=False)
    return _with_gm_details(told, state, forms) if gm else told


def scenes(rules: Rules, state: AnyState, forms: FighterForms) -> tuple[Json, Json]:
    """The GM's scene, and the public one."""
    public = scene(rules, state, gm=False, forms=forms)
    if not nothing_is_veiled(state):
        return scene(rules, state, gm=True, forms=forms), public
    return _with_gm_details(public, state, forms), public


def _withheld(rules: Rules, fighter: Fighter[Any], teller: Teller) -> Collection[str]:
    """The gauges and the scores that this reader is not shown, since they tell a hidden health."""
    return rules.health_keys(fighter) if fighter.health_hidden and not teller.gm else ()


def _sheet(rules: Rules, fighter: Fighter[Any], teller: Teller) -> Mapping[str, Any]:
    if withheld := _withheld(rules, fighter, teller):
        return {key: value for key, value in fighter.sheet.items() if key not in withheld}
    return fighter.sheet


def _fighter(
    rules: Rules,
    state: AnyState,
    fighter: Fighter[Any],
    teller: Teller,
    engaged: Sequence[str],
    badges: Sequence[Text | Secret],
) -> Json:
    known, withheld = teller.knows(fighter.id), _withheld(rules, fighter, teller)
    word = UNKNOWN_HEALTH if fighter.health_hidden and not teller.gm else health(rules, fighter)
    told: Json = {
        **teller.identity(fighter),
        "side": fighter.side,
        "status": fighter.status,
        "hero": fighter.hero,
        "visibility": fighter.visibility,
        "health": word,
        "fares": teller.text(rules.fares(state.options, word if fighter.active else fighter.status)),
        "conditions": list(dict.fromkeys(fighter.conditions)),
        "engaged": [teller.id(other) for other in engaged if teller.sees(other)],
        "badges": [],
    }
    for badge in badges:
        if not isinstance(badge, Secret) or teller.may_read(badge):
            try:
                told["badges"].append(teller.value(badge))
            except Unseen:
                continue
    if fighter.made_up and fighter.active:
        told["made_up"] = [
            {"name": each.name, "modifier": each.modifier, "text": teller.text(each.in_words(state.round))}
            for each in fighter.made_up
        ]
    if fighter.health_hidden:
        told["health_hidden"] = True
    if fighter.token:
        told["token"] = fighter.token
    if fighter.at:
        told["at"] = list(fighter.at)
    if fighter.flight and fighter.active:
        told["fleeing"] = True
    if known:
        told["gauges"] = [
            _gauge(rules, fighter, gauge, teller)
            for gauge in rules.gauges(fighter)
            if gauge.id not in withheld
        ]
        if fighter.hand:
            told["cards"] = len(fighter.hand)
    return told


def _gauge(rules: Rules, fighter: Fighter[Any], gauge: Gauge, teller: Teller) -> Json:
    told = {
        "id": gauge.id,
        "label": teller.text(gauge.label),
        "value": fighter.gauges[gauge.id],
        "maximum": gauge.maximum,
        "rising": gauge.rising,
    }
    if reading := rules.reading(fighter, gauge.id):
        told["reading"] = teller.text(reading)
    return told


def _details(state: AnyState, fighter: Fighter[Any]) -> Json:
    details = {
        "alias": fighter.alias,
        "handle": fighter.handle,
        "control": fighter.control,
        "pilot": fighter.pilot,
        "orders": fighter.orders and fighter.orders.form(),
        "orders_text": fighter.orders and Teller(state, gm=True).text(in_words(state, fighter.orders)),
        "by_hand": fighter.by_hand,
        "circumstances": fighter.circumstances,
        "character": fighter.character,
        "next_side": state.turncoats.get(fighter.id),
    }
    return details | {"faces": list(fighter.entered)} if fighter.entered else details


def _with_gm_details(told: Json, state: AnyState, forms: FighterForms) -> Json:
    """A scene that names fighters by their real ids, with what the GM alone is shown."""
    fighters = {
        key: forms.with_details(form, state, state.fighters[key]) for key, form in told["fighters"].items()
    }
    told = told | {"fighters": fighters, "arrivals": list(map(_arrival, state.arrivals))}
    if state.waves:
        told["waves"] = [
            wave._asdict() | {"fighters": list(map(_arrival, wave.fighters))} for wave in state.waves
        ]
    return told | _map_sections(state.map, gm=True) if state.map else told


def _arrival(fighter: Fighter[Any]) -> Json:
    form: Json = {"id": fighter.id, "name": fighter.name, "side": fighter.side, "token": fighter.token}
    form |= {"at": list(fighter.at)} if fighter.at else {}
    form |= {"character": fighter.character} if fighter.character else {}
    form |= {} if fighter.visibility == "open" else {"visibility": fighter.visibility}
    form |= {"alias": fighter.alias} if fighter.alias else {}
    return form | ({"orders": fighter.orders.form()} if fighter.orders else {})


@lru_cache(maxsize=8)
def _map_sections(ground: Ground, *, gm: bool) -> Json:
    """To players a secret door is a wall. They are the same objects each time, so they compare at once."""
    plan, concealed = ground.plan, frozenset() if gm else ground.secret
    doors = {str(door): ground.door(door) for door in plan.doors if door not in concealed}
    return {"map": plan.form_hiding(concealed), "map_ignored": ground.ignored, "doors": doors}


def _part(part: Part, teller: Teller) -> Json | None:
    try:
        if isinstance(part, Track):
            return {
                "kind": "track",
                "label": teller.text(part.label),
                "places": [teller.text(place) for place in part.places],
                "markers": {teller.id(who): index for who, index in part.markers if teller.sees(who)},
                "current": part.current,
            }
        if isinstance(part, Spread):
            return {"kind": "spread", "label": teller.text(part.label), "cards": list(part.cards)}
        return {"kind": "note", "label": teller.text(part)}
    except Unseen:
        return None
