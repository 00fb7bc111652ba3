"""Questions about the map."""

from estoc.combat import MeleeRuleset, preview
from estoc.engine import Answer, Refusal
from estoc.engine.open_prompt import LURK
from estoc.engine.run import Run
from estoc.engine.telling import Json, Teller
from estoc.engine.text import core, map_text
from estoc.engine.views import Viewer
from estoc.table import commands
from estoc.web.connection import Connection
from estoc.web.handlers import handles
from estoc.wire.requests.map import PreviewMove


@handles(PreviewMove)
async def preview_move(connection: Connection, request: PreviewMove) -> Json:
    table = await connection.table(request.encounter)
    return await table.look(lambda run: _preview(run, connection.viewer(table), request))


def _preview(run: Run, viewer: Viewer, request: PreviewMove) -> Json:
    rules, state, teller = run.rules, run.state, Teller(run.state, gm=viewer.gm)
    who = request.fighter if viewer.gm else commands.own_fighter(run, viewer, request.fighter)
    prompt = commands.open_prompt(run, request.prompt)
    if state.ground is None or not isinstance(rules, MeleeRuleset):
        raise Refusal("invalid", map_text("error.no_map"))
    if who not in prompt.menus or who not in state.fighters:
        raise Refusal("not_asked", core("error.not_asked"))
    around = preview.surroundings(rules, state, who, prompt.menus[who])
    foes = {teller.id(foe): seen._asdict() for foe, seen in around.foes.items()}
    result: Json = {"walk": around.walk, "run": around.run, "foes": foes, "move": None, "refused": None}
    if request.action in (None, LURK.action.id) or not prompt.ask.check:
        return result
    try:
        given = Answer(str(request.action), request.params)
        given = given if viewer.gm else commands.with_real_ids(run, prompt, who, given)
        answer = prompt.checked(state, who, given, by_gm=viewer.gm)
    except Refusal as refusal:
        # The seat knows which action it asked about, so the reason is enough.
        reason = dict(refusal.text.params).get("reason", refusal.text)
        return result | {"refused": teller.value(reason)}
    if move := preview.planned_move(rules, state, who, answer):
        result["move"] = move._asdict() | {"notes": [teller.text(note) for note in move.notes]}
    return result
