"""Questions that the rules put to fighters or to the GM, and their answers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from estoc.engine.fields import Field, Values, check, check_given, fallback, field_of
from estoc.engine.record import PublicRecord
from estoc.engine.refusal import Refusal, unknown
from estoc.engine.state import State
from estoc.engine.text import Text, core

GM = "@gm"
"""Stands for the GM wherever a fighter's id is asked for. No fighter's id starts with @."""

TARGET = "target"
"""The id of the parameter that names whom an action is aimed at."""

Intent = Literal["attack", "defend", "prepare", "wait", "flee", "yield", "other"]
Reach = Literal["melee", "shot", "sight", "any", "still"]
"""What an action needs on a map. `melee` goes to its target. A `shot` needs sight, and may meet cover;
`sight` needs that alone. `any` needs nothing, and `still` cannot be combined with a move."""


class Action(PublicRecord):
    """What never changes about an option. `intent` is all that pilots know of its meaning."""

    id: str
    label: Text
    hint: Text | None = None
    group: Text | None = None
    intent: Intent = "other"
    reach: Reach | None = None
    """By default `melee` if it has a target and is neither a defence nor a flight, and else `any`."""


class Option(PublicRecord):
    """An action as it stands now: legal with these parameters, or `barred` for a reason.

    Every combination of its fields' open choices must be legal. Where one choice rests on another, ask twice.
    """

    action: Action
    fields: tuple[Field, ...] = ()
    barred: Text | None = None
    note: Text | None = None
    veto: Callable[[Values], Text | None] | None = None
    """Why these parameters cannot go together. It may refuse only answers that set a `gm_only` field."""
    tolerated: bool = False
    """It is barred only because it would do nothing. A script that plays it all the same is not refused."""

    def field(self, field_id: str) -> Field | None:
        return field_of(self.fields, field_id)


class Answer(NamedTuple):
    action: str
    params: Values = {}


@dataclass(frozen=True, slots=True, eq=False)
class Menu:
    """One fighter's options. `default` is what a plain pilot or a timer answers: the basic attack.

    Menus compare by identity, so that a ruleset which caches one spares everybody from encoding it again.
    """

    options: tuple[Option, ...]
    default: Answer

    @property
    def legal(self) -> list[Option]:
        return [option for option in self.options if option.barred is None]

    def find(self, action: str) -> Option | None:
        for option in self.options:
            if option.action.id == action:
                return option
        return None


class Ask(PublicRecord):
    """A request for one answer from each of `who`. Answers stay sealed until the last is in.

    `menu` is a pure function of the state, called again after each ruling; None spares that fighter the
    question. Those who are no longer active are spared too, so the reply may lack anybody.
    """

    kind: str
    text: Text
    who: tuple[str, ...]
    menu: Callable[[State[Any, Any], str], Menu | None]
    reaction: bool = False
    """A scripted fighter answers a reaction with his next play only if that is one of its options."""
    even_if_down: bool = False
    check: Callable[[State[Any, Any], str, Answer], Text | None] | None = None
    """Why that fighter cannot give an answer that his menu allows, for what a menu cannot list: a cell."""
    routine: bool = False
    """A question for the GM that takes its default once he has approved the round's suggestions."""
    reveal: Text | None = None
    """The heading under which everybody is shown the actions that were chosen, once the last is in."""


def accept(menu: Menu, answer: Answer, *, by_gm: bool) -> Answer:
    """The answer with the player's parameters filled in, or a refusal that names the action."""
    return accepted_default(menu) if answer is menu.default and by_gm else _accepted(menu, answer, by_gm)


@lru_cache(maxsize=512)
def accepted_default(menu: Menu) -> Answer:
    return _accepted(menu, menu.default, True)


def _accepted(menu: Menu, answer: Answer, by_gm: bool) -> Answer:
    option = menu.find(answer.action)
    if option is None:
        reason = unknown(answer.action, (option.action.id for option in menu.legal))
        raise Refusal("illegal", core("error.illegal", action=answer.action[:80], reason=reason))
    if option.barred is not None and not option.tolerated:
        raise Refusal("illegal", core("error.illegal", action=answer.action, reason=option.barred))
    try:
        params = check_given(option.fields, answer.params)
        for field in option.fields:
            if field.id in params:
                if field.gm_only and not by_gm:
                    raise Refusal("forbidden", core("error.gm_parameter", field=field.id))
            elif not field.gm_only and (value := fallback(field)) is not None:
                params[field.id] = value
        if option.veto and (reason_against := option.veto(params)):
            raise Refusal("illegal", reason_against)
    except Refusal as refusal:
        code = "illegal" if refusal.code == "invalid" else refusal.code
        raise Refusal(code, core("error.illegal", action=answer.action, reason=refusal.text)) from None
    return Answer(answer.action, params)


def with_circumstances(option: Option, answer: Answer, circumstances: Values) -> Answer:
    """Fill the GM's parameters, as late as can be: from what he has set for that fighter, else by default."""
    extra = {}
    for field in option.fields:
        if field.gm_only and (circumstances or field.default is not None) and field.id not in answer.params:
            value = circumstances.get(field.id)
            try:
                value = field.default if value is None else check(field, value)
            except Refusal:
                value = field.default
            if value is not None:
                extra[field.id] = value
    return Answer(answer.action, {**answer.params, **extra}) if extra else answer


def aimed_at(option: Option, answer: Answer) -> bool:
    """Whether the answer acts on somebody."""
    return any(f.kind in ("fighter", "fighters") and answer.params.get(f.id) for f in option.fields)
