"""Going back. An undo is one more entry, whose checkpoint is an earlier position: nothing is erased."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from estoc.engine import GM, Event, Refusal, Text
from estoc.engine.rulings import Adjust, BaseRuling, ChangeSettings, Rewound, SetPlaces
from estoc.engine.run import Answered, Input, Run
from estoc.engine.telling import Json
from estoc.engine.text import core
from estoc.journal import encounters
from estoc.journal.database import t
from estoc.journal.encounters import Entry
from estoc.table import recovery
from estoc.table.draft import Command, Draft
from estoc.table.scribe import dice_in, given_in, read_position
from estoc.table.table import Table


class Tail(NamedTuple):
    """The entries that still stand, from the one to undo to the last."""

    entries: list[Entry]

    @property
    def events(self) -> list[Json]:
        return [event for entry in self.entries if entry.undoes is None for event in entry.events(gm=True)]

    @property
    def answers(self) -> int:
        return sum(isinstance(given, Answered) for entry in self.entries for given in given_in(entry))


async def preview(table: Table, number: int | None) -> Tail:
    last, _ = await encounters.head(table.db, table.encounter.id, None)
    return await _tail(table, last, _target(number), t("nothing_to_undo"))


def undo(table: Table, number: int | None, *, anew: bool) -> Command:
    async def command(draft: Draft) -> None:
        tail = await _tail(table, draft.scribe.number, _target(number), t("nothing_to_undo"))
        await _rewind(table, draft, tail, anew=anew, may_pause=True)

    return command


def amend(table: Table, roll_id: str, value: int, reason: str | None) -> Command:
    """Undo from the roll, add the term, and give the same inputs again for as long as they are legal."""

    def roll_in(entry: Entry) -> Json | None:
        rolls = (roll for event in entry.events(gm=True) for roll in event.get("rolls", ()))
        return next((roll for roll in rolls if roll.get("id") == roll_id), None)

    def began_it(entry: Entry) -> bool:
        return any(die.address.startswith(f"{roll_id}/0/") for die in dice_in(entry))

    async def command(draft: Draft) -> None:
        last = draft.scribe.number
        tail = await _tail(table, last, lambda entry: roll_in(entry) is not None, t("no_roll"))
        roll = roll_in(tail.entries[0])
        assert roll is not None
        if roll["dice"]:
            # With a question in between, a roll is made some entries before it is told.
            tail = await _tail(table, last, began_it, t("no_roll"))
        await _rewind(table, draft, tail, anew=False, may_pause=False)
        first: list[Input] = [Adjust(roll=roll_id, fighter=roll["fighter"], value=value, reason=reason)]
        for entry in tail.entries:
            inputs, first = first + [each for each in given_in(entry) if _is_undone(each)], []
            if not _give_again(draft, inputs):
                break

    return command


def _give_again(draft: Draft, inputs: list[Input]) -> bool:
    taken: list[Input] = []
    with suppress(Refusal):
        for given in inputs:
            draft.run.apply(given)
            taken.append(given)
    if taken:
        draft.write(taken)
    return len(taken) == len(inputs)


def _target(number: int | None) -> Callable[[Entry], bool]:
    def is_last_of_note(entry: Entry) -> bool:
        events = entry.events(gm=True)
        told = [event for event in events if event["text"]["key"] != "server.event.answered_for"]
        return bool(told) and any(map(_is_undone, given_in(entry)))

    return is_last_of_note if number is None else lambda entry: entry.number == number


def _is_undone(given: Input) -> bool:
    """Settings and places describe the table as it is now, so they outlive an undo."""
    return not isinstance(given, ChangeSettings | SetPlaces | Rewound)


async def _tail(table: Table, last: int, is_target: Callable[[Entry], bool], missing: Text) -> Tail:
    entries, standing = [], last
    async for entry in encounters.backwards(table.db, table.encounter.id, last):
        if 1 < entry.number <= standing:
            entries.append(entry)
            if entry.undoes is not None:
                standing = entry.undoes - 1
            elif is_target(entry):
                return Tail(entries[::-1])
    raise Refusal("not_found", missing)


async def _rewind(table: Table, draft: Draft, tail: Tail, *, anew: bool, may_pause: bool) -> None:
    now, seeds = draft.run.state, table.encounter.setup.seeds
    earlier = await encounters.since_checkpoint(table.db, table.encounter.id, tail.entries[0].number - 1)
    position, state = read_position(table.rules, earlier)
    run = recovery.resume(table.rules, position, state, seeds)
    run = run or recovery.restart_round(table.rules, position, state, seeds)
    run.take_news()
    thrown = {die.address: die for entry in tail.entries for die in dice_in(entry)}
    kept = [] if anew else list({**now.kept, **thrown}.values())
    settings = now.settings
    if may_pause and _only_pilots_are_awaited(run):
        settings = settings.model_copy(update={"paused": True})
    rulings: list[BaseRuling] = [
        Rewound(epoch=now.epoch + 1, take=now.take + anew, kept=kept, settings=settings)
    ]
    present = [
        each for each in run.state.fighters.values() if each.status != "removed" and each.id in now.fighters
    ]
    if moved := {each.id: place for each in present if (place := now.fighters[each.id].place) != each.place}:
        rulings.append(SetPlaces.model_validate({"places": moved}))
    run.fight.emit(Event("undo", core("event.undo_anew" if anew else "event.undo")))
    for ruling in rulings:
        run.rule(ruling)
    draft.run = run
    draft.write(rulings, before=earlier[-1])


def _only_pilots_are_awaited(run: Run) -> bool:
    """If so they would play the same again at once, and the undo would be for nothing."""
    waiting = run.prompt.waiting if run.prompt else []
    return bool(waiting) and all(who != GM and run.state.fighters[who].control == "auto" for who in waiting)
