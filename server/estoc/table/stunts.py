"""A seat's side of a stunt: describing one, and taking it back. The GM's side is a ruling."""

from estoc.engine import Refusal
from estoc.engine.lineup import AnyState
from estoc.engine.made_up import improvised_text
from estoc.engine.open_prompt import Stunt
from estoc.engine.stunts import DropStunt, TryStunt, has_had_his_stunt
from estoc.engine.views import Viewer
from estoc.table.commands import open_prompt, own_fighter
from estoc.table.draft import Command, Draft
from estoc.text.keys import server_text


def try_stunt(viewer: Viewer, prompt_id: str, fighter: str, stunt: Stunt | None) -> Command:
    """Fighters are named as that seat knows them. With no `stunt`, he takes his back."""

    async def command(draft: Draft) -> None:
        run, state = draft.run, draft.run.state
        who = fighter if viewer.gm else own_fighter(run, viewer, fighter)
        open_prompt(run, prompt_id)
        if state.settings.paused and not viewer.gm:
            raise Refusal("paused", server_text("paused"))
        if stunt is None:
            draft.rule(DropStunt(fighter=who))
            return
        if not viewer.gm and has_had_his_stunt(state, who):
            raise Refusal("illegal", improvised_text("error.once_a_round"))
        target = stunt.target if viewer.gm or stunt.target is None else _real_id(state, stunt.target)
        draft.rule(TryStunt(fighter=who, words=stunt.words, target=target, to=stunt.to))

    return command


def _real_id(state: AnyState, handle: str) -> str:
    for fighter in state.active():
        if fighter.handle == handle and fighter.visibility != "hidden":
            return fighter.id
    raise Refusal("illegal", server_text("no_target", found=handle[:80]), ("target",))
