"""A fight as one seat may know it.

A view is a flat set of sections, in three parts:

- The scene (`scene.py`): the fighters, the board and the outcome. It has two forms, the GM's and the
  public one, and the journal keeps both.
- The choices (`choices`): the open prompt, and the menus and hands that this `Viewer` may see.
- The answers (`answers`): who has answered the prompt and, if the viewer may see his menu, what.

The last two are never stored. In all three, a `Teller` names each fighter as the viewer knows him, and leaves
out those who are hidden. A client gets one whole view, and after that only the `changes` from the last.
"""

from typing import Any

from estoc.engine.forms import MenuForms, answer_form
from estoc.engine.prompts import GM
from estoc.engine.record import Record
from estoc.engine.run import Run
from estoc.engine.scene import scene
from estoc.engine.state import Fighter
from estoc.engine.stunt_views import stunt_sections
from estoc.engine.telling import Json, Teller, Unseen
from estoc.engine.text import core

MAPS = frozenset({"fighters", "sheets", "actions", "menus", "answers", "hands", "suggestions"})
"""Sections that change key by key. Any other is replaced whole."""

_MAP_SECTIONS = ("map", "map_ignored", "doors")


class Viewer(Record):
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
