"""Going back. An undo is one more entry, whose checkpoint is the round's log as it was: nothing is erased."""

import asyncio
from dataclasses import dataclass, field

import orjson

from estoc.engine import Event, Refusal
from estoc.engine.cast_rulings import tokens_kept
from estoc.engine.dice import MAX_FACES, Die, whole_round
from estoc.engine.lineup import AnyState
from estoc.engine.map_rulings import SetWalls
from estoc.engine.map_spec import walls_of
from estoc.engine.rulings import BaseRuling, EnterDice, Rewound, SetPlaces
from estoc.engine.run import Run
from estoc.engine.state import Settings
from estoc.engine.steps import Answered
from estoc.engine.telling import Json
from estoc.engine.text import core
from estoc.store.entry import Entry
from estoc.table.draft import Draft
from estoc.table.past import Past, Position
from estoc.table.recorder import kinds_in
from estoc.terrain.ground import Ground
from estoc.text.keys import server_text

PREVIEWED = 500
"""How many events a preview lists at most."""
LISTED_DICE = 500
"""Each checkpoint repeats the dice that an undo has listed. Past so many, the seeds give them again."""

_OUTLIVES_AN_UNDO = ("settings", "places", "token", "walls", "carry_over", "rewound")
"""The kinds of ruling whose effects stay as they are now."""


@dataclass(slots=True)
class Undone:
    """What an undo must remember of the entries that it cancels."""

    dice: dict[str, Die] = field(default_factory=dict)
    discarded: dict[str, None] = field(default_factory=dict)
    """What the undos among them had thrown away."""
    unlisted: dict[str, None] = field(default_factory=dict)
    """The rounds with dice that are not in `dice`, since the seeds will give them again."""
    changes_map: bool = False

    @classmethod
    async def read(cls, past: Past, first: int, take: int) -> "Undone":
        undone = cls()
        async for entry in past.standing(first):
            undone._add(orjson.loads(entry.play), take)
        return undone

    def _add(self, play: Json, take: int) -> None:
        was_asked_for = False
        for given in play["given"]:
            self.changes_map |= given.get("kind") == "map"
            self.discarded |= dict.fromkeys(given.get("discarded", ()))
            was_asked_for |= "kind" not in given and Answered(**given).is_a_die
        for die in map(Die._make, play.get("dice", ())):
            falls_again = die.take == take and die.source != "entered" and not was_asked_for
            if falls_again and len(self.dice) >= LISTED_DICE:
                self.unlisted[whole_round(die.address)] = None
            else:
                self.dice[die.address] = die

    def ruling(self, now: AnyState, then: AnyState, settings: Settings, *, anew: bool) -> Rewound:
        kept = {**(then.kept if then.take == now.take else {}), **now.kept, **self.dice}
        thrown_away = (*kept, *self.unlisted) if anew else ()
        return Rewound(
            epoch=now.epoch + 1,
            take=now.take + anew,
            kept=[] if anew else list(kept.values()),
            settings=settings,
            discarded=list(dict.fromkeys((*self.discarded, *now.discarded, *thrown_away))),
        )


async def preview(past: Past, number: int | None) -> Json:
    first = await _first_to_go(past, number)
    events: list[Json] = []
    told = answers = 0
    async for entry in past.standing(first):
        answers += kinds_in(entry).count(None)
        if entry.undoes is None:
            found = entry.events(gm=True)
            told += len(found)
            events += found[: PREVIEWED - len(events)]
    return {"events": events, "more": told - len(events), "answers": answers, "entry": first}


async def undo(past: Past, draft: Draft, number: int | None, *, anew: bool) -> None:
    now, first = draft.run.state, await _first_to_go(past, number)
    undone = await Undone.read(past, first, now.take)
    position = await past.position(first - 1)
    run = await asyncio.to_thread(past.run_at, position)
    then, settings = run.state, now.settings
    if _only_pilots_are_awaited(run):
        settings = settings.model_copy(update={"paused": True})
    rulings = [undone.ruling(now, then, settings, anew=anew), *moves(now, then)]
    if anew:
        rulings += _faces_used_up(now, then)
    if now.map and then.map and now.map.plan != then.map.plan and not undone.changes_map:
        rulings.append(await asyncio.to_thread(_walls, now.map, then.map))
    await go_back(past, draft, position, run, rulings, anew=anew)


async def go_back(
    past: Past, draft: Draft, position: Position, run: Run, rulings: list[BaseRuling], *, anew: bool
) -> None:
    """Write the undo. Players do not hear of one that cancels nothing they saw, and keeps the dice."""
    is_secret = not anew and await past.is_unseen_since(position.entry.number)
    draft.switch_to(run)
    draft.tell(Event("undo", core("event.undo_anew" if anew else "event.undo"), gm_only=is_secret))

    def rule_and_write() -> None:
        for ruling in rulings:
            draft.add(run.rule(ruling))
        draft.write(before=(position.entry, position.state))

    await asyncio.to_thread(rule_and_write)


def moves(now: AnyState, then: AnyState) -> list[BaseRuling]:
    """The rulings that give each fighter the token that he has now, and put him where it stands."""
    present = [
        each for each in then.fighters.values() if each.status != "removed" and each.id in now.fighters
    ]
    moved = {each.id: place for each in present if (place := now.fighters[each.id].place) != each.place}
    return ([SetPlaces.model_validate({"places": moved})] if moved else []) + tokens_kept(now, then)


async def _first_to_go(past: Past, number: int | None) -> int:
    if number is None:
        found = await past.latest(_is_of_note)
    else:
        found = await past.latest(lambda _: True, up_to=number)
    if found is None or number not in (None, found.number):
        raise Refusal("not_found", server_text("nothing_to_undo"))
    return found.number


def _is_of_note(entry: Entry) -> bool:
    told = any(event["text"]["key"] != "server.event.answered_for" for event in entry.events(gm=True))
    return told and any(kind not in _OUTLIVES_AN_UNDO for kind in kinds_in(entry))


def _faces_used_up(now: AnyState, then: AnyState) -> list[BaseRuling]:
    """Faces entered beforehand are dice too: those that have been used are not rolled anew from the list."""
    left = {each.id: each.entered for each in now.everybody()}
    rulings: list[BaseRuling] = []
    for each in then.everybody():
        unused = left.get(each.id, each.entered)
        if each.entered and each.entered != unused and each.status != "removed":
            is_their_end = each.entered[len(each.entered) - len(unused) :] == unused
            faces = [face for face in unused if is_their_end and 1 <= face <= MAX_FACES]
            rulings.append(EnterDice(fighter=each.id, faces=faces))
    return rulings


def _walls(now: Ground, then: Ground) -> SetWalls:
    """What keeps the walls as they are drawn now, with each door that was there as it stood then."""
    doors = {(wall.start, wall.end): wall for wall in walls_of(then) if wall.kind == "door"}
    walls = [
        doors.get((wall.start, wall.end), wall) if wall.kind == "door" else wall for wall in walls_of(now)
    ]
    ruling = SetWalls(walls=walls, exits=now.plan.form["exits"])
    ruling.redrawn(then).ground()
    return ruling


def _only_pilots_are_awaited(run: Run) -> bool:
    """If so they would play the same again at once, and the undo would be for nothing."""
    return run.prompt is not None and run.prompt.waiting == run.prompt.awaited_pilots(run.state)
