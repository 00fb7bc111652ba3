"""Plays an encounter in memory, with nothing recorded."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from estoc.cli.playing.script import Ending, Script, blame
from estoc.engine import GM, Refusal
from estoc.engine.chance import Seeds
from estoc.engine.forms import menu_form
from estoc.engine.lineup import AnyState
from estoc.engine.refusal import KeyPath
from estoc.engine.run import BrokenRun, Run
from estoc.engine.scene import scene
from estoc.engine.telling import Teller
from estoc.files.encounter import EncounterFile, Play
from estoc.opening import open_encounter
from estoc.table.tales import event_forms, with_tales
from estoc.tactics.pilots import PILOTS

_SEEDS_TO_DRAW_FROM = 1_000_000


def play_offline(encounter: EncounterFile, seed: int | None) -> Ending:
    if seed is None:
        seed = secrets.randbelow(_SEEDS_TO_DRAW_FROM)
    with encounter.located():
        rules, state = open_encounter(encounter.spec)
    with blaming(encounter, (), state):
        run = Run(rules, state, Seeds.chosen(seed))
    script = Script(encounter)
    told = list(run.opening.told)
    stalled: list[str] = []
    while run.prompt is not None and not stalled:
        plays, stalled = next_plays(run, script, str(seed))
        for who, (answer, key_path) in plays.items():
            with blaming(encounter, key_path, run.state):
                told += run.answer(who, answer).told
    # At a table, players have had the event that opens the fight before these.
    forms = event_forms(with_tales(run, told, 1), gm=True)
    events = [{"seq": seq, **event} for seq, event in enumerate(forms, 1)]
    return Ending(scene(rules, run.state, gm=True), events, stalled, seed)


def next_plays(run: Run, script: Script, pilot_seed: str) -> tuple[dict[str, Play], list[str]]:
    """The answers to the open prompt, and the scripted fighters who have none left to give."""
    prompt = run.prompt
    assert prompt is not None
    plays, stalled = {}, []
    for who in prompt.waiting:
        if who == GM:
            plays[who] = Play(prompt.menus[who].default, ())
        elif who not in script:
            pilot = PILOTS[run.state.fighters[who].pilot]
            plays[who] = Play(pilot(run, who, Random(f"{pilot_seed}/{run.prompt_id}/{who}")).answer, ())
        elif play := script.take(
            who, menu_form(prompt.menus[who], Teller(run.state, gm=True)), reaction=prompt.ask.reaction
        ):
            plays[who] = play
        else:
            stalled.append(who)
    return plays, stalled


@contextmanager
def blaming(encounter: EncounterFile, key_path: KeyPath, state: AnyState) -> Iterator[None]:
    """Report any refusal by the rules, within this block, as an error at that key of the encounter file."""
    try:
        yield
    except (Refusal, BrokenRun) as error:
        refusal = error if isinstance(error, Refusal) else error.__cause__
        if not isinstance(refusal, Refusal):
            raise
        raise blame(encounter, refusal.code, Teller(state, gm=True).text(refusal.text), key_path) from None
