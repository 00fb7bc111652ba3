"""A modifier added after the roll: the fight goes back to that roll, and what followed is given again.

- An answer that is no longer legal is asked for again, and the answers to later prompts go with it.
- The GM's rulings stand wherever play has got to. He is told of each one that cannot.
- A long replay is committed in parts. Each but the last ends on an entry that says what is `Unfinished`, and
  the table goes on from there before it takes any other command, even after a crash.
- The rules are replayed in a thread, so that other tables go on meanwhile. This one's lock is held.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
from itertools import chain

from estoc.engine import Event, Refusal
from estoc.engine.map_rulings import Move
from estoc.engine.open_prompt import asked_again
from estoc.engine.rulings import Act, Adjust, BaseRuling, ChangeSettings, End, EnterDice, Rewound
from estoc.engine.state import Settings
from estoc.engine.steps import Answered, Input, Step
from estoc.engine.telling import text_from_wire
from estoc.store.entry import Entry
from estoc.table.draft import Draft
from estoc.table.past import Past, Position
from estoc.table.recorder import Unfinished, dice_in, given_in, kinds_in
from estoc.table.undo import Undone, go_back, moves
from estoc.text.keys import server_text

PART_BYTES = 2**19
"""A part ends with the round in which its entries pass this size."""

_OF_THEIR_MOMENT = (Act, End, EnterDice, Move)
"""Rulings that would make no sense in an earlier round than their own."""


async def amend(past: Past, draft: Draft, roll_id: str, value: int, reason: str | None) -> None:
    first, adjustments = await _find(past, roll_id, value, reason)
    now, position = draft.run.state, await past.position(first.number - 1)
    if retold := await asyncio.to_thread(_retold, past, position, first, adjustments):
        draft.add(draft.run.rule(adjustments[-1]).then(retold))
        draft.write()
        return
    undone = await Undone.read(past, first.number, now.take)
    run = await asyncio.to_thread(past.run_at, position)
    rewound = undone.ruling(now, run.state, run.state.settings, anew=False)
    await go_back(past, draft, position, run, [rewound], anew=False)
    # If the roll began with a die by hand, the run is now waiting for that die.
    awaited: list[Input] = [
        given for given in given_in(first) if isinstance(given, Answered) and given.is_a_die
    ]
    for given in [*adjustments, *awaited]:
        await asyncio.to_thread(_give_again, draft, first, given)
    await go_on(past, draft, Unfinished(first.number, past.last))


async def go_on(past: Past, draft: Draft, rest: Unfinished) -> None:
    """Give again one part of what remains, or all of it."""
    past, is_later_part = past._replace(last=rest.last), not draft.written
    async for entries in _rounds(past, rest.first):
        await asyncio.to_thread(_give_round, draft, entries)
        # The cast's wounds follow what changes from one commit to the next, so a newcomer must be in both.
        joins = is_later_part and any("join" in kinds_in(entry) for entry in entries)
        if (number := entries[-1].number) < rest.last and (joins or draft.size > PART_BYTES):
            draft.add(Step())
            draft.write(unfinished=Unfinished(number + 1, rest.last))
            return
    now = (await past.position(rest.last)).state
    for ruling in moves(now, draft.run.state):
        draft.rule(ruling)
    if draft.run.state.settings != now.settings:
        draft.rule(ChangeSettings(settings=Settings(**vars(now.settings)), private=True))
    if draft.run.state.round < now.round and draft.run.prompt:
        await stop(draft)
    elif not draft.written:
        draft.add(Step())
        draft.write()


async def stop(draft: Draft) -> None:
    """Tell the GM that the replay goes no further."""
    where = draft.run.rules.round_name(draft.run.state)
    draft.tell(Event("note", server_text("event.replay_stops", round=where), gm_only=True))
    draft.write()


async def _find(past: Past, roll_id: str, value: int, reason: str | None) -> tuple[Entry, list[Adjust]]:
    """The entry in which the roll began, and the terms to add: any that were `_retold`, and the new one."""
    adjustments: list[Adjust] = []

    def tells_it(entry: Entry) -> bool:
        for event in entry.events(gm=True) if roll_id in (entry.gm_record or "") else ():
            for roll in [roll for roll in event.get("rolls", ()) if roll["id"] == roll_id]:
                if kinds_in(entry) == ["adjust"]:
                    adjustments[:0] = [each for each in given_in(entry) if isinstance(each, Adjust)]
                    return False
                who, private = roll["fighter"], "private" in event
                adjustments.append(
                    Adjust(roll=roll_id, fighter=who, value=value, reason=reason, private=private)
                )
                return True
        return False

    def began_it(entry: Entry) -> bool:
        die = f"{roll_id}/0/"
        return die in entry.play and any(each.address.startswith(die) for each in dice_in(entry))

    if (told := await past.latest(tells_it)) is None:
        raise Refusal("not_found", server_text("no_roll"))
    # With a question in between, a roll is made some entries before it is told. Fixed damage has no die.
    return await past.latest(began_it, up_to=told.number) or told, adjustments


def _retold(past: Past, position: Position, entry: Entry, adjustments: Sequence[Adjust]) -> Step | None:
    """The amended events of a secret free test that changed nothing. Going back would betray it."""
    if entry.public_record or [kind for kind in kinds_in(entry) if kind != "adjust"] != ["act"]:
        return None
    *earlier, test = given_in(entry)
    states = []
    for terms in (earlier, [*earlier, *adjustments]):
        run = past.run_at(position)
        for term in terms:
            run.apply(term)
        step = run.apply(test)
        states.append(run.state._replace(adjustments={}))
    return Step(told=step.told) if states[0] == states[1] else None


async def _rounds(past: Past, first: int) -> AsyncIterator[list[Entry]]:
    entries = []
    async for entry in past.standing(first):
        entries.append(entry)
        if entry.checkpoint and entry.undoes is None:
            yield entries
            entries = []
    if entries:
        yield entries


def _is_given_again(given: Input) -> bool:
    """Dice rolled by hand are among those kept, and are not asked for."""
    return not (isinstance(given, Rewound) or (isinstance(given, Answered) and given.is_a_die))


def _give_round(draft: Draft, entries: Sequence[Entry]) -> None:
    inputs = [[*filter(_is_given_again, given_in(entry))] for entry in entries]
    # An answer that was changed must not stand in for the later one, should that be refused.
    final = {(each.prompt, each.fighter): each for each in chain(*inputs) if isinstance(each, Answered)}
    for entry, its_inputs in zip(entries, inputs, strict=True):
        for given in its_inputs:
            if isinstance(given, BaseRuling) or final[given.prompt, given.fighter] is given:
                _give_again(draft, entry, given)
        draft.write()


def _give_again(draft: Draft, entry: Entry, given: Input) -> None:
    run = draft.run
    if isinstance(given, _OF_THEIR_MOMENT) and any(
        event["round"] > run.state.round for event in entry.events(gm=True)[:1]
    ):
        return _tell_lost(draft, entry)
    try:
        draft.add(run.apply(given))
    except Refusal as refusal:
        if isinstance(given, BaseRuling):
            _tell_lost(draft, entry)
        elif refusal.code not in ("late", "not_asked") and given.fighter in run.state.fighters:
            draft.tell(asked_again(run.state.fighters[given.fighter]))
    return None


def _tell_lost(draft: Draft, entry: Entry) -> None:
    """Quote to the GM a ruling that no longer stands. Those that were never told are the tabletop's."""
    for event in [event for event in entry.events(gm=True) if event["kind"] != "undo"][:1]:
        text = server_text("event.ruling_lost", ruling=text_from_wire(event["text"]))
        draft.tell(Event("note", text, gm_only=True))
