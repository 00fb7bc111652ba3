"""Plays an encounter in memory, with nothing recorded."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from estoc.cli.playing.script import Ending, Script, engine_text
from estoc.engine import GM, Answer, Refusal, Who
from estoc.engine.chance import Seeds
from estoc.engine.forms import menu_form
from estoc.engine.muster import AnyState
from estoc.engine.refusal import Place
from estoc.engine.run import Run, Spoiled
from estoc.engine.telling import Teller
from estoc.engine.views import scene
from estoc.files.encounter import EncounterFile
from estoc.opening import open_encounter
from estoc.tactics.pilots import PILOTS

_SEEDS_TO_DRAW_FROM = 1_000_000


def play_offline(encounter: EncounterFile, seed: int | None) -> Ending:
    if seed is None:
        seed = secrets.randbelow(_SEEDS_TO_DRAW_FROM)
    script = Script(encounter)
    stalled: list[str] = []
    with encounter.located():
        rules, state = open_encounter(encounter.spec)
        with _blaming((), encounter, state):
            run = Run(rules, state, Seeds.chosen(seed))
        while run.prompt is not None and not stalled:
            for who in run.prompt.waiting:
                answer, place = _answer(run, who, script, seed)
                if answer is None:
                    stalled.append(who)
                    continue
                with _blaming(place, encounter, run.state):
                    run.answer(who, answer)
    told = (Teller(at, gm=True).event(event, at.round) for event, at in run.take_news()[0])
    events = [{"seq": seq, **event} for seq, event in enumerate(filter(None, told), 1)]
    return Ending(scene(rules, run.state, gm=True), events, stalled, seed)


def _answer(run: Run, who: str, script: Script, seed: int) -> tuple[Answer | None, Place]:
    assert run.prompt is not None
    menu = run.prompt.menus[who]
    if who == GM:
        return menu.default, ()
    if who in script:
        form = menu_form(menu, Teller(run.state, gm=True))
        return script.take(who, form, reaction=run.prompt.ask.reaction) or (None, ())
    pilot = PILOTS[run.state.fighters[who].pilot]
    return pilot(run, who, Random(f"{seed}/{run.prompt_id}/{who}")).answer, ()


@contextmanager
def _blaming(place: Place, encounter: EncounterFile, state: AnyState) -> Iterator[None]:
    """Lay a refused answer at its play, and a face that a die lacks at its fighter's `dice`."""
    try:
        yield
    except (Refusal, Spoiled) as error:
        refusal = error if isinstance(error, Refusal) else error.__cause__
        if not isinstance(refusal, Refusal):
            raise
        roller = dict(refusal.text.params).get("fighter")
        if refusal.code == "bad_face" and isinstance(roller, Who):
            place = (*encounter.places[roller.id], "dice")
        raise Refusal(refusal.code, engine_text(Teller(state, gm=True).text(refusal.text)), place) from None
