"""A fight as one seat may know it.

A view is a flat set of sections. The *scene* is the part that the journal keeps, in the GM's form and in the
public one; the rest concerns the open prompt and the hands, and is never stored.
"""

from contextlib import suppress
from typing import Any, NamedTuple

from estoc.engine.display import Part, Spread, Track
from estoc.engine.forms import action_form, answer_form, menu_form
from estoc.engine.muster import AnyState, Rules
from estoc.engine.prompts import GM, Answer, Menu
from estoc.engine.run import Run, outcome_text
from estoc.engine.state import Fighter
from estoc.engine.telling import Json, Teller, Unseen
from estoc.engine.text import Secret, core

MAPS = frozenset({"fighters", "sheets", "actions", "menus", "answers", "hands", "suggestions"})
"""Sections that change key by key. Any other is replaced whole."""

HEALTH = (("unhurt", 1.0), ("scratched", 0.75), ("wounded", 0.4), ("grave", 0.0))
"""Health in words, each with the least vitality that it stands for."""


class Lens(NamedTuple):
    """Who looks. With nothing set, a spectator."""

    gm: bool = False
    owns: frozenset[str] = frozenset()
    """Ids, tokens or characters of the fighters for whom he answers."""
    peeks: bool = False
    """The GM has asked to see the heroes' hands."""

    def plays(self, fighter: Fighter[Any]) -> bool:
        owns = self.owns
        owned = fighter.id in owns or fighter.token in owns or fighter.character in owns
        return self.gm or (owned and fighter.visibility != "hidden")

    def sees_hand(self, fighter: Fighter[Any]) -> bool:
        return (self.peeks or not fighter.hero) if self.gm else self.plays(fighter)


def health(rules: Rules, fighter: Fighter[Any]) -> str:
    vitality = rules.vitality(fighter)
    return next((word for word, least in HEALTH if vitality >= least), HEALTH[-1][0])


def scene(rules: Rules, state: AnyState, *, gm: bool) -> Json:
    teller = Teller(state, gm=gm)
    seen = [each for each in state.fighters.values() if each.status != "removed" and teller.sees(each.id)]
    told: Json = {
        "round": state.round,
        "round_name": teller.text(rules.round_name(state)),
        "order": [teller.id(fighter.id) for fighter in seen],
        "fighters": {teller.id(fighter.id): _fighter(rules, state, fighter, teller) for fighter in seen},
        "sheets": {teller.id(fighter.id): fighter.sheet for fighter in seen if teller.knows(fighter.id)},
        "board": [form for part in rules.board(state) if (form := _part(part, teller))],
        "options": state.options,
        "settings": vars(state.settings),
        "outcome": state.outcome
        and {"winner": state.outcome.winner, "text": teller.text(outcome_text(state.outcome))},
    }
    if gm:
        told["arrivals"] = [{"id": each.id, "name": each.name, "side": each.side} for each in state.arrivals]
    return told


def choices(run: Run, lens: Lens) -> Json:
    """The open prompt, and the menus and hands that this seat may see. It holds until the state changes."""
    state, prompt = run.state, run.prompt
    teller = Teller(state, gm=lens.gm)
    mine = [each for each in state.fighters.values() if each.status != "removed" and lens.plays(each)]
    menus = (
        {}
        if prompt is None
        else {who: menu for who, menu in prompt.menus.items() if _may_read(run, lens, who)}
    )
    told: Json = {
        "prompt": _prompt(run, teller),
        "mine": [teller.id(fighter.id) for fighter in mine],
        "hands": {teller.id(each.id): list(each.hand) for each in mine if each.hand and lens.sees_hand(each)},
        "menus": {teller.id(who): menu_form(menu, teller) for who, menu in menus.items()},
    }
    offered = {option.action.id: option.action for menu in menus.values() for option in menu.options}
    if lens.gm:
        gm_menu = Menu(tuple(run.rules.gm_options(state)), Answer(""))
        told["gm_menu"] = menu_form(gm_menu, teller)
        offered = {option.action.id: option.action for option in gm_menu.options} | offered
    told["actions"] = {key: action_form(action) for key, action in offered.items()}
    return told


def answers(run: Run, lens: Lens) -> Json:
    """Who has answered the open prompt: what, for those whose menu this seat reads, and else `true`."""
    if run.prompt is None:
        return {}
    return {key: form for who in run.prompt.answers for key, form in sealed(run, lens, who).items()}


def sealed(run: Run, lens: Lens, who: str) -> Json:
    """One entry of `answers`, or none if this seat is not to know of it."""
    assert run.prompt is not None
    teller = Teller(run.state, gm=lens.gm)
    if _may_read(run, lens, who):
        answer = run.prompt.answers[who]
        option = run.prompt.menus[who].find(answer.action)
        assert option is not None
        return {teller.id(who): answer_form(option, answer, teller)}
    return {teller.id(who): True} if who != GM and teller.sees(who) else {}


def view(run: Run, lens: Lens) -> Json:
    return scene(run.rules, run.state, gm=lens.gm) | choices(run, lens) | {"answers": answers(run, lens)}


def changes(before: Json, after: Json) -> Json:
    """What turns one view into the other. In a section of `MAPS`, null removes a key."""
    changed = {}
    for section, now in after.items():
        then = before.get(section)
        if now is then or (now == then and section in before):
            continue
        if section in MAPS and then:
            differing = {key: value for key, value in now.items() if then.get(key) != value}
            changed[section] = differing | {key: None for key in then if key not in now}
        else:
            changed[section] = now
    return changed


def apply_changes(before: Json, changed: Json) -> Json:
    after = before | changed
    for section in MAPS & changed.keys():
        merged = before.get(section, {}) | changed[section]
        after[section] = {key: value for key, value in merged.items() if value is not None}
    return after


def _may_read(run: Run, lens: Lens, who: str) -> bool:
    """A menu shows what its fighter holds, so it is as secret as his hand."""
    if who == GM:
        return lens.gm
    fighter = run.state.fighters[who]
    return lens.sees_hand(fighter) if fighter.hand else lens.plays(fighter)


def _prompt(run: Run, teller: Teller) -> Json | None:
    prompt = run.prompt
    if prompt is None:
        return None
    if not (teller.gm or prompt.seen_by_players(run.state)):
        return {"id": "", "kind": "gm", "text": teller.text(core("ask.waiting")), "fighters": []}
    try:
        text = teller.text(prompt.ask.text)
    except Unseen:
        text = teller.text(core("ask.unseen"))
    asked = [teller.id(who) for who in prompt.menus if (teller.gm if who == GM else teller.sees(who))]
    return {
        "id": run.prompt_id,
        "kind": prompt.ask.kind,
        "text": text,
        "fighters": asked,
        "reaction": prompt.ask.reaction,
    }


def _fighter(rules: Rules, state: AnyState, fighter: Fighter[Any], teller: Teller) -> Json:
    known = teller.knows(fighter.id)
    told: Json = {
        "name": teller.name(fighter),
        "side": fighter.side,
        "status": fighter.status,
        "hero": fighter.hero,
        "visibility": fighter.visibility,
        "health": health(rules, fighter),
        "conditions": list(dict.fromkeys(fighter.conditions)),
        "engaged": [teller.id(other) for other in rules.engaged(state, fighter) if teller.sees(other)],
        "badges": [],
    }
    for badge in rules.badges(state, fighter):
        if not isinstance(badge, Secret) or teller.knows(badge.fighter):
            with suppress(Unseen):
                told["badges"].append(teller.value(badge))
    if fighter.token:
        told["token"] = fighter.token
    if known:
        told["gauges"] = [
            {
                "id": key,
                "label": teller.text(label),
                "value": fighter.gauges[key],
                "maximum": most,
                "rising": rising,
            }
            for key, label, most, rising, _ in rules.gauges(fighter)
        ]
        if fighter.hand:
            told["cards"] = len(fighter.hand)
    if teller.gm:
        told["gm"] = {
            "alias": fighter.alias,
            "handle": fighter.handle,
            "control": fighter.control,
            "pilot": fighter.pilot,
            "by_hand": fighter.by_hand,
            "circumstances": fighter.circumstances,
            "character": fighter.character,
            "next_side": state.turncoats.get(fighter.id),
        }
    return told


def _part(part: Part, teller: Teller) -> Json | None:
    try:
        if isinstance(part, Track):
            return {
                "kind": "track",
                "label": teller.text(part.label),
                "places": [teller.text(place) for place in part.places],
                "markers": {teller.id(who): place for who, place in part.markers if teller.sees(who)},
                "current": part.current,
            }
        if isinstance(part, Spread):
            return {"kind": "spread", "label": teller.text(part.label), "cards": list(part.cards)}
        return {"kind": "note", "label": teller.text(part)}
    except Unseen:
        return None
