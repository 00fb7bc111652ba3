"""Fields, menus and a ruleset's description, as clients receive them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from estoc.engine.fields import Field
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.prompts import Action, Answer, Menu, Option
from estoc.engine.telling import Json, Teller, Unseen, appearances, plain_text

_NAMES_FIGHTERS = ("fighter", "fighters")


def field_form(field: Field, teller: Teller) -> Json:
    form: Json = {"id": field.id, "kind": field.kind, "label": teller.text(field.label)}
    if field.default is not None:
        form["default"] = _value(field, field.default, teller)
    if field.kind in ("number", "decimal"):
        form["minimum"], form["maximum"] = field.minimum, field.maximum
    if field.choices:
        form["choices"] = choices = []
        for value, label, barred in field.choices:
            if field.kind in _NAMES_FIGHTERS and not teller.sees(value):
                continue
            choice: Json = {"value": teller.id(value) if field.kind in _NAMES_FIGHTERS else value}
            if label:
                choice["label"] = teller.text(label)
            if barred:
                choice["barred"] = teller.text(barred)
            choices.append(choice)
    if field.sets:
        form["sets"] = [list(cards) for cards in field.sets]
    if field.hint:
        form["hint"] = teller.text(field.hint)
    if field.group:
        form["group"] = teller.text(field.group)
    for flag in ("required", "gm_only", "fixed", "nameable"):
        if getattr(field, flag):
            form[flag] = True
    return form


@lru_cache(maxsize=1024)
def action_form(action: Action) -> Json:
    form: Json = {"label": plain_text(action.label), "intent": action.intent}
    if action.hint:
        form["hint"] = plain_text(action.hint)
    if action.group:
        form["group"] = plain_text(action.group)
    return form


@lru_cache(maxsize=256)
def _action_forms(actions: tuple[Action, ...]) -> Json:
    return {action.id: action_form(action) for action in actions}


def menu_form(menu: Menu, teller: Teller) -> Json:
    """Options share their fields, by index: most of a menu's actions take the same targets."""
    fields: list[Field] = []
    options = []
    for option in menu.options:
        form: Json = {"id": option.action.id}
        if option.barred:
            form["barred"] = teller.text(option.barred)
        elif option.fields:
            form["fields"] = [
                _index(fields, field) for field in option.fields if teller.gm or not field.gm_only
            ]
        if option.note:
            form["note"] = teller.text(option.note)
        options.append(form)
    told: Json = {"options": options, "fields": [field_form(field, teller) for field in fields]}
    if default := menu.find(menu.default.action):
        told["default"] = answer_form(default, menu.default, teller)
    return told


class MenuForms:
    """The forms of one fight's menus. Most menus last from round to round, and are then built once."""

    __slots__ = ("_cast", "_earlier", "_forms", "_gm_menu", "_pack", "_state")

    def __init__(self, pack: Callable[[Json], Any] = lambda form: form) -> None:
        """Forms are kept and returned as `pack` makes them: encoded, they take a tenth of the memory."""
        self._pack = pack
        self._state: AnyState | None = None
        self._cast: list[Any] = []
        self._forms: dict[tuple[Menu, bool], tuple[Any, Json]] = {}
        self._earlier = self._forms
        """The last round's. Those that this round does not use go with it."""
        self._gm_menu = Menu((), Answer(""))

    def of(self, menu: Menu, state: AnyState, *, gm: bool) -> tuple[Any, Json]:
        """The menu's form, and those of its actions."""
        if state is not self._state:
            cast = appearances(state)
            if cast != self._cast:
                self._forms, self._earlier = {}, {}
            elif (self._state and state.round != self._state.round) or len(self._forms) > 2 * len(cast):
                self._forms, self._earlier = {}, self._forms
            self._state, self._cast = state, cast
        if (found := self._forms.get((menu, gm)) or self._earlier.get((menu, gm))) is None:
            actions = _action_forms(tuple([option.action for option in menu.options]))
            found = self._pack(menu_form(menu, Teller(state, gm=gm))), actions
        self._forms[menu, gm] = found
        return found

    def for_the_gm(self, rules: Rules, state: AnyState) -> tuple[Any, Json]:
        if (options := tuple(rules.gm_options(state))) != self._gm_menu.options:
            self._gm_menu = Menu(options, Answer(""))
        return self.of(self._gm_menu, state, gm=True)


def answer_form(option: Option, answer: Answer, teller: Teller) -> Json:
    params = {
        field.id: _value(field, answer.params[field.id], teller)
        for field in option.fields
        if field.id in answer.params and (teller.gm or not field.gm_only)
    }
    return {"action": answer.action, "params": params}


@lru_cache(maxsize=64)
def describe(rules: Rules) -> Json:
    """All that a client needs to draw a game's forms, conditions and cards."""
    teller = Teller(None, gm=True)
    return {
        "id": rules.id,
        "name": {"key": f"{rules.id}.name"},
        "sheet": [field_form(field, teller) for field in rules.sheet_fields()],
        "options": [field_form(field, teller) for field in rules.option_fields()],
        "actions": {action.id: action_form(action) for action in rules.actions()},
        "conditions": {
            each.id: {"label": plain_text(each.label), "lasting": each.lasting, "icon": each.icon}
            | ({"hint": plain_text(each.hint)} if each.hint else {})
            for each in rules.conditions()
        },
        "suits": {
            suit.id: {"label": plain_text(suit.label), "colour": suit.colour, "symbol": suit.symbol}
            for suit in rules.suits()
        },
        "cards": {
            card.id: {"label": plain_text(card.label), "suit": card.suit, "rank": plain_text(card.rank)}
            for card in rules.cards()
        },
    }


def _index(fields: list[Field], field: Field) -> int:
    try:
        return fields.index(field)
    except ValueError:
        fields.append(field)
        return len(fields) - 1


def _value(field: Field, value: Any, teller: Teller) -> Any:
    try:
        if field.kind == "fighter":
            return teller.id(value)
        if field.kind == "fighters":
            return [teller.id(each) for each in value]
    except Unseen:
        return None
    return list(value) if isinstance(value, tuple) else value
