"""A fight as one seat may know it.

A view is a flat set of sections, in three parts:

- The scene (`scene`, `scenes`): the fighters, the board and the outcome. It has two forms, the GM's and the
  public one, and the journal keeps both.
- The choices (`choices`): the open prompt, and the menus and hands that this `Viewer` may see.
- The answers (`answers`): who has answered the prompt and, if the viewer may see his menu, what.

The last two are never stored. In all three, a `Teller` names each fighter as the viewer knows him, and leaves
out those who are hidden. A client gets one whole view, and after that only the `changes` from the last.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from estoc.engine.display import Part, Spread, Track
from estoc.engine.forms import MenuForms, answer_form
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.options import public_options
from estoc.engine.prompts import GM
from estoc.engine.ruleset import UNKNOWN_HEALTH
from estoc.engine.run import Run, outcome_text
from estoc.engine.standing_orders import in_words
from estoc.engine.state import Fighter
from estoc.engine.stunt_views import stunt_sections
from estoc.engine.telling import Json, Teller, Unseen, appearances, nothing_is_veiled
from estoc.engine.text import Secret, Text, core
from estoc.terrain.ground import Ground

MAPS = frozenset({"fighters", "sheets", "actions", "menus", "answers", "hands", "suggestions"})
"""Sections that change key by key. Any other is replaced whole."""

_MAP_SECTIONS = ("map", "map_ignored", "doors")

HEALTH = (("unhurt", 1.0), ("scratched", 0.75), ("wounded", 0.4), ("grave", 0.0))
"""Health in words, each with the least vitality that it stands for."""


class Viewer(NamedTuple):
    """Who looks. With nothing set, a spectator."""

    gm: bool = False
    owns: frozenset[str] = frozenset()
    """Ids, tokens or characters of the fighters for whom he answers."""
    peeks: bool = False
    """The GM has asked to see the heroes' hands."""
    characters: frozenset[str] = frozenset()
    fighters: frozenset[str] = frozenset()
    heroes: frozenset[str] = frozenset()
    """As `owns`, except that an id names none but a hero."""

    def plays(self, fighter: Fighter[Any]) -> bool:
        return self.gm or (fighter.visibility != "hidden" and self.holds(fighter))

    def holds(self, fighter: Fighter[Any]) -> bool:
        """Whether he is this seat's, even while he is hidden."""
        key, token, character, owns = fighter.id, fighter.token, fighter.character, self.owns
        if key in owns or token in owns or character in owns:
            return True
        if key in self.fighters or character in self.characters:
            return True
        return token in self.heroes or character in self.heroes or (fighter.hero and key in self.heroes)

    def sees_hand(self, fighter: Fighter[Any]) -> bool:
        return (self.peeks or not fighter.hero) if self.gm else self.plays(fighter)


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
    seen = [each for each in state.fighters.values() if each.status != "removed" and teller.sees(each.id)]
    told: Json = {
        "round": state.round,
        "round_name": teller.text(rules.round_name(state)),
        "order": [teller.id(fighter.id) for fighter in seen],
        "fighters": {teller.id(each.id): forms.of(rules, state, each, teller) for each in seen},
        "sheets": {teller.id(each.id): _sheet(rules, each, teller) for each in seen if teller.knows(each.id)},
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


def choices(run: Run, viewer: Viewer, forms: MenuForms | None = None) -> Json:
    """The open prompt, and the menus and hands that this seat may see. It holds until the state changes."""
    state, asked, forms = run.state, run.prompt.menus if run.prompt else {}, forms or MenuForms()
    teller = Teller(state, gm=viewer.gm)
    mine = [each for each in state.fighters.values() if viewer.plays(each) and each.status != "removed"]
    told: Json = {
        "prompt": _prompt(run, teller),
        "mine": [teller.id(fighter.id) for fighter in mine],
        "hands": {
            teller.id(each.id): list(each.hand) for each in mine if each.hand and viewer.sees_hand(each)
        },
        "menus": {},
        "actions": {},
        **stunt_sections(run, teller, [fighter.id for fighter in mine]),
    }
    if viewer.gm:
        told["gm_menu"], actions = forms.for_the_gm(run.rules, state)
        told["actions"] |= actions
    for who in (*[fighter.id for fighter in mine], GM):
        if who in asked and _may_read(run, viewer, who):
            told["menus"][teller.id(who)], actions = forms.of(asked[who], state, gm=viewer.gm)
            told["actions"] |= actions
    return told


def answers(run: Run, viewer: Viewer) -> Json:
    """Who has answered the open prompt: what, for those whose menu this seat reads, and else `true`."""
    if run.prompt is None:
        return {}
    return dict(entry for who in run.prompt.answers if (entry := sealed(run, viewer, who)))


def sealed(run: Run, viewer: Viewer, who: str) -> tuple[str, Json | bool] | None:
    """One entry of `answers`, or None if this seat is not to know of it."""
    assert run.prompt is not None
    state = run.state
    if _may_read(run, viewer, who):
        teller, answer = Teller(state, gm=viewer.gm), run.prompt.answers[who]
        option = run.prompt.menus[who].find(answer.action)
        assert option is not None
        words = run.prompt.words.get(who)
        return teller.id(who), answer_form(option, answer, teller) | ({"words": words} if words else {})
    if viewer.gm:
        return who, True
    fighter = state.fighters.get(who)
    return (fighter.handle, True) if fighter and fighter.handle and fighter.visibility != "hidden" else None


def view(run: Run, viewer: Viewer) -> Json:
    return (
        scene(run.rules, run.state, gm=viewer.gm) | choices(run, viewer) | {"answers": answers(run, viewer)}
    )


def changes(before: Json, after: Json) -> Json:
    """What turns one view into the other. In a section of `MAPS`, null removes a key."""
    changed = {}
    for section, now in after.items():
        then = before.get(section)
        if section in before and now is then:
            continue
        if section in MAPS and then:
            if differing := _differing(then, now):
                changed[section] = differing
        elif section not in before or now != then:
            changed[section] = now
    # A map that is taken away takes its sections with it.
    return changed | dict.fromkeys(_MAP_SECTIONS) if "map" in before and "map" not in after else changed


def apply_changes(before: Json, changed: Json) -> Json:
    after = before | changed
    for section in MAPS & changed.keys():
        merged = before.get(section, {}) | changed[section]
        after[section] = {key: value for key, value in merged.items() if value is not None}
    if after.get("map", True) is None:
        after = {section: value for section, value in after.items() if section not in _MAP_SECTIONS}
    return after


def _differing(then: Json, now: Json) -> Json:
    differing = {
        key: value for key, value in now.items() if (old := then.get(key)) is not value and old != value
    }
    return differing | {key: None for key in then if key not in now}


def _may_read(run: Run, viewer: Viewer, who: str) -> bool:
    """A menu shows what its fighter holds, so it is as secret as his hand."""
    if who == GM:
        return viewer.gm
    fighter = run.state.fighters[who]
    return viewer.sees_hand(fighter) if fighter.hand else viewer.plays(fighter)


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
    fighters = run.state.fighters
    shown = (fighters[who] for who in prompt.menus if who != GM)
    asked = (
        list(prompt.menus) if teller.gm else [each.handle for each in shown if each.visibility != "hidden"]
    )
    return {
        "id": run.prompt_id,
        "kind": prompt.ask.kind,
        "text": text,
        "fighters": asked,
        "reaction": prompt.ask.reaction,
    }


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
            {
                "id": key,
                "label": teller.text(label),
                "value": fighter.gauges[key],
                "maximum": most,
                "rising": rising,
            }
            for key, label, most, rising, _ in rules.gauges(fighter)
            if key not in withheld
        ]
        for gauge in told["gauges"]:
            if reading := rules.reading(fighter, gauge["id"]):
                gauge["reading"] = teller.text(reading)
        if fighter.hand:
            told["cards"] = len(fighter.hand)
    return told


def _details(state: AnyState, fighter: Fighter[Any]) -> Json:
    return {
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
    } | ({"faces": list(fighter.entered)} if fighter.entered else {})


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
