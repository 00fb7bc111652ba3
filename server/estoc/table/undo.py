"""Going back. An undo is one more entry, whose checkpoint is the round's log as it was: nothing is erased."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from estoc.engine import Event, Refusal, Text
from estoc.engine.cast_rulings import CarryOver, SetToken, tokens_kept
from estoc.engine.lineup import AnyState
from estoc.engine.map_rulings import SetMap, SetWalls
from estoc.engine.map_spec import walls_of
from estoc.engine.rulings import Adjust, BaseRuling, ChangeSettings, Rewound, SetPlaces
from estoc.engine.run import Run
from estoc.engine.state import Settings
from estoc.engine.steps import Answered, Input
from estoc.engine.telling import Json
from estoc.engine.text import core
from estoc.store import encounters
from estoc.store.encounters import Entry
from estoc.table import recovery
from estoc.table.draft import Command, Draft
from estoc.table.plans import StoredPlans, prepare_for
from estoc.table.recorder import dice_in, given_in, read_round_log
from estoc.table.table import Table
from estoc.text.keys import server_text


class Tail(NamedTuple):
    """The entries from the one to undo to the last, less those that are already undone."""

    entries: list[Entry]

    @property
    def events(self) -> list[Json]:
        return [event for entry in self.entries if entry.undoes is None for event in entry.events(gm=True)]

    @property
    def answers(self) -> int:
        return sum(isinstance(given, Answered) for entry in self.entries for given in given_in(entry))


async def preview(table: Table, number: int | None) -> Tail:
    last, _ = await encounters.head(table.db, table.encounter.id, None)
    return await _tail(table, last, _target(number), server_text("nothing_to_undo"))


def undo(table: Table, number: int | None, *, anew: bool) -> Command:
    async def command(draft: Draft) -> None:
        now = draft.run.state
        tail = await _tail(table, draft.recorder.number, _target(number), server_text("nothing_to_undo"))
        run, before = await _run_before(table, tail)
        settings = now.settings
        if _only_pilots_are_awaited(run):
            settings = settings.model_copy(update={"paused": True})
        rulings = [_rewound(now, run.state, tail, settings, anew=anew), *_moves(now, run.state)]
        rulings += await _walls(now, run.state, tail)
        _go_back(draft, run, rulings, before, "event.undo_anew" if anew else "event.undo")

    return command


def amend(table: Table, roll_id: str, value: int, reason: str | None) -> Command:
    """Undo from the roll, add the term, and give the same inputs again for as long as they are legal."""

    def adjustment(entry: Entry) -> Adjust | None:
        for event in entry.events(gm=True):
            for roll in event.get("rolls", ()):
                if roll["id"] == roll_id:
                    private = "private" in event
                    return Adjust(
                        roll=roll_id, fighter=roll["fighter"], value=value, reason=reason, private=private
                    )
        return None

    def began_it(entry: Entry) -> bool:
        return any(die.address.startswith(f"{roll_id}/0/") for die in dice_in(entry))

    async def command(draft: Draft) -> None:
        now, last = draft.run.state, draft.recorder.number
        tail = await _tail(table, last, lambda entry: adjustment(entry) is not None, server_text("no_roll"))
        adjust = adjustment(tail.entries[0])
        assert adjust is not None
        # With a question in between, a roll is made some entries before it is told. Fixed damage has no die.
        with suppress(Refusal):
            tail = await _tail(table, last, began_it, server_text("no_roll"))
        run, before = await _run_before(table, tail)
        _go_back(
            draft, run, [_rewound(now, run.state, tail, run.state.settings, anew=False)], before, "event.undo"
        )
        first, *later = tail.entries
        steps = [
            [adjust, *given_in(first)],
            *([*filter(_is_given_again, given_in(entry))] for entry in later),
        ]
        for inputs in steps:
            if not _give_again(draft, inputs):
                break
        for ruling in (*_moves(now, run.state), *await _walls(now, run.state, tail)):
            draft.rule(ruling)
        if run.state.settings != now.settings:
            draft.rule(ChangeSettings(settings=Settings(**vars(now.settings)), private=True))

    return command


def _is_given_again(given: Input) -> bool:
    """Dice rolled by hand are among those kept, and are not asked for."""
    return not (isinstance(given, Rewound) or (isinstance(given, Answered) and given.is_a_die))


def _give_again(draft: Draft, inputs: list[Input]) -> bool:
    """Write as many of the inputs as are still legal, and say whether all were."""
    taken = 0
    with suppress(Refusal):
        for given in inputs:
            draft.add(draft.run.apply(given))
            taken += 1
    draft.write()
    return taken == len(inputs)


def _target(number: int | None) -> Callable[[Entry], bool]:
    def is_last_of_note(entry: Entry) -> bool:
        events = entry.events(gm=True)
        told = [event for event in events if event["text"]["key"] != "server.event.answered_for"]
        return bool(told) and any(map(_is_undone, given_in(entry)))

    return is_last_of_note if number is None else lambda entry: entry.number == number


def _is_undone(given: Input) -> bool:
    """Settings, places, tokens, walls and wounds taken elsewhere are as they are now, and outlive an undo."""
    return not isinstance(given, ChangeSettings | SetPlaces | SetToken | SetWalls | CarryOver | Rewound)


async def _tail(table: Table, last: int, is_target: Callable[[Entry], bool], missing: Text) -> Tail:
    entries, newest_kept = [], last
    async for entry in encounters.backwards(table.db, table.encounter.id, last):
        if 1 < entry.number <= newest_kept:
            entries.append(entry)
            if entry.undoes is not None:
                newest_kept = entry.undoes - 1
            elif is_target(entry):
                return Tail(entries[::-1])
    raise Refusal("not_found", missing)


async def _run_before(table: Table, tail: Tail) -> tuple[Run, Entry]:
    """The run as it was before the tail, and the entry that left it so."""
    seeds = table.encounter.setup.seeds
    earlier = await encounters.since_checkpoint(table.db, table.encounter.id, tail.entries[0].number - 1)
    round_log, state = read_round_log(table.rules, earlier, await StoredPlans.read(table.db, earlier))
    run = recovery.resume(table.rules, round_log, state, seeds)
    run = run or recovery.restart_round(table.rules, round_log, state, seeds)
    return run, earlier[-1]


def _rewound(now: AnyState, then: AnyState, tail: Tail, settings: Settings, *, anew: bool) -> BaseRuling:
    thrown = {die.address: die for entry in tail.entries for die in dice_in(entry)}
    kept = {**(then.kept if then.take == now.take else {}), **now.kept, **thrown}
    undos = [given for entry in tail.entries if entry.undoes is not None for given in given_in(entry)]
    discarded = [address for each in undos if isinstance(each, Rewound) for address in each.discarded]
    return Rewound(
        epoch=now.epoch + 1,
        take=now.take + anew,
        kept=[] if anew else list(kept.values()),
        settings=settings,
        discarded=[*discarded, *now.discarded, *(kept if anew else ())],
    )


def _moves(now: AnyState, then: AnyState) -> list[BaseRuling]:
    """The rulings that give each fighter the token that he has now, and put him where it stands."""
    present = [
        each for each in then.fighters.values() if each.status != "removed" and each.id in now.fighters
    ]
    moved = {each.id: place for each in present if (place := now.fighters[each.id].place) != each.place}
    return ([SetPlaces.model_validate({"places": moved})] if moved else []) + tokens_kept(now, then)


async def _walls(now: AnyState, then: AnyState, tail: Tail) -> list[BaseRuling]:
    """What keeps the walls as they are drawn now, with each door that was there as it stood then."""
    if now.map is None or then.map is None or now.map.plan == then.map.plan:
        return []
    if any(isinstance(given, SetMap) for entry in tail.entries for given in given_in(entry)):
        return []
    doors = {(wall.start, wall.end): wall for wall in walls_of(then.map) if wall.kind == "door"}
    walls = [
        doors.get((wall.start, wall.end), wall) if wall.kind == "door" else wall for wall in walls_of(now.map)
    ]
    ruling = SetWalls(walls=walls, exits=now.map.plan.form["exits"])
    await prepare_for(ruling, then)
    return [ruling]


def _go_back(draft: Draft, run: Run, rulings: list[BaseRuling], before: Entry, text_key: str) -> None:
    draft.switch_to(run)
    draft.tell(Event("undo", core(text_key)))
    for ruling in rulings:
        draft.add(run.rule(ruling))
    draft.write(before=before)


def _only_pilots_are_awaited(run: Run) -> bool:
    """If so they would play the same again at once, and the undo would be for nothing."""
    return run.prompt is not None and run.prompt.waiting == run.prompt.awaited_pilots(run.state)
