"""A fight as one seat may know it.

A view is a flat set of sections, in three parts:

- The scene (`scene.py`): the fighters, the board and the outcome. It has two forms, the GM's and the
  public one, and the journal keeps both.
- The open prompt (`question`), and the menus and hands that this `Viewer` may see (`choices`).
- The answers (`answers`): who has answered the prompt and, if the viewer may see his menu, what.

The last two are never stored. In all three, a `Teller` names each fighter as the viewer knows him, and leaves
out those who are hidden. A client gets one whole view, and after that only the `changes` from the last.
"""

from collections.abc import Iterable
from itertools import filterfalse
from operator import attrgetter
from typing import Any

from estoc.engine.forms import MenuForms, answer_form
from estoc.engine.lineup import AnyState
from estoc.engine.prompts import GM
from estoc.engine.record import Record
from estoc.engine.run import Run
from estoc.engine.scene import scene
from estoc.engine.state import Fighter
from estoc.engine.stunt_views import stunts_tried, who_may_stunt
from estoc.engine.telling import Json, Teller, Unseen
from estoc.engine.text import core

MAPS = frozenset({"fighters", "sheets", "actions", "menus", "answers", "hands", "suggestions"})
"""Sections that change key by key. Any other is replaced whole."""

_NAMES = attrgetter("id", "token", "character")
_ABSENT: Any = object()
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

    def played(self, fighters: Iterable[Fighter[Any]]) -> list[Fighter[Any]]:
        """Those whom it `plays`. Most are ruled out at a glance, since it names them in no way."""
        if self.gm:
            return list(fighters)
        no_name_of = self.owns.union(self.characters, self.fighters, self.heroes).isdisjoint
        return [each for each in fighters if not no_name_of(_NAMES(each)) and self.plays(each)]

    def sees_hand(self, fighter: Fighter[Any]) -> bool:
        return (self.peeks or not fighter.hero) if self.gm else self.plays(fighter)


def choices(run: Run, viewer: Viewer, forms: MenuForms | None = None) -> Json:
    """The menus and hands that this seat may see. Like the `question`, they hold until the state changes."""
    state, asked, forms = run.state, run.prompt.menus if run.prompt else {}, forms or MenuForms()
    teller = Teller(state, gm=viewer.gm)
    mine = {
        teller.id(each.id): each
        for each in viewer.played(state.fighters.values())
        if each.status != "removed"
    }
    menus: Json = {}
    actions: Json = {}
    told: Json = {
        "mine": list(mine),
        "hands": {key: list(each.hand) for key, each in mine.items() if each.hand and viewer.sees_hand(each)},
        "menus": menus,
        "actions": actions,
        "may_stunt": who_may_stunt(run, mine, gm=viewer.gm),
    }
    if viewer.gm:
        told["gm_menu"], offered = forms.for_the_gm(run.rules, state)
        actions |= offered
    readable = [(key, each.id) for key, each in mine.items() if not each.hand or key in told["hands"]]
    for key, who in [*readable, (GM, GM)] if viewer.gm else readable:
        if who in asked:
            menus[key], offered = forms.of(asked[who], state, gm=viewer.gm)
            actions |= offered
    return told


def question(run: Run, *, gm: bool) -> Json:
    """The open prompt and its stunts, which are the same for all players."""
    teller = Teller(run.state, gm=gm)
    return {"prompt": _prompt(run, teller), "stunts": stunts_tried(run, teller)}


def answers(run: Run, viewer: Viewer) -> Json:
    """Who has answered the open prompt: what, for those whose menu this seat reads, and else `true`."""
    if run.prompt is None or not run.prompt.answers:
        return {}
    return dict(entry for who in run.prompt.answers if (entry := sealed(run, viewer, who)))


def sealed(run: Run, viewer: Viewer, who: str) -> tuple[str, Json | bool] | None:
    """One entry of `answers`, or None if this seat is not to know of it."""
    state, prompt = run.state, run.prompt
    assert prompt is not None
    if (key := who if viewer.gm else handle_of(state, who)) is None:
        return None
    if not _may_read(state, viewer, who):
        return key, True
    answer = prompt.answers[who]
    option = prompt.menus[who].find(answer.action)
    assert option is not None
    form = answer_form(option, answer, Teller(state, gm=viewer.gm))
    if words := prompt.words.get(who):
        form["words"] = words
    return key, form


def handle_of(state: AnyState, who: str) -> str | None:
    """By which players know one who is asked. None for the GM, and for somebody hidden."""
    fighter = state.fighters.get(who)
    return fighter.handle if fighter and fighter.visibility != "hidden" else None


def view(run: Run, viewer: Viewer) -> Json:
    shared = scene(run.rules, run.state, gm=viewer.gm) | question(run, gm=viewer.gm)
    return shared | choices(run, viewer) | {"answers": answers(run, viewer)}


def changes(before: Json, after: Json) -> Json:
    """What turns one view into the other. In a section of `MAPS`, null removes a key."""
    changed = {}
    for section, now in after.items():
        then = before.get(section, _ABSENT)
        if then is not now and then != now:
            changed[section] = _differing(then, now) if section in MAPS and section in before else now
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
    return differing | dict.fromkeys(filterfalse(now.__contains__, then))


def _may_read(state: AnyState, viewer: Viewer, who: str) -> bool:
    """A menu shows what its fighter holds, so it is as secret as his hand."""
    if who == GM:
        return viewer.gm
    fighter = state.fighters[who]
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
    shown = [fighters[who] for who in prompt.menus if who != GM]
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
