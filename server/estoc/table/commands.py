"""The commands of ordinary play: answers, rulings and the close."""

from collections.abc import Collection, Mapping
from typing import Any

from estoc.engine import GM, Answer, Event, Field, Refusal, Who
from estoc.engine.fields import MAX_ITEMS
from estoc.engine.open_prompt import LURK, OpenPrompt
from estoc.engine.refusal import within
from estoc.engine.rulings import Act, BaseRuling, End, Join, SetControl, SetGauge
from estoc.engine.run import Run
from estoc.engine.text import Text, core
from estoc.engine.views import Viewer
from estoc.table.draft import Command, Draft
from estoc.table.plans import prepare_for
from estoc.tactics.pilots import check_pilot
from estoc.text.keys import server_text


def answer(
    viewer: Viewer,
    prompt_id: str,
    fighter: str,
    given: Answer,
    players: Viewer | None = None,
    words: str = "",
) -> Command:
    """A seat's answer, naming fighters as it knows them. The log notes a GM's answer for `players`."""

    async def command(draft: Draft) -> None:
        run = draft.run
        who = fighter if viewer.gm else own_fighter(run, viewer, fighter)
        prompt = open_prompt(run, prompt_id)
        if players:
            recognise_heroes(draft, players)
        if viewer.gm:
            _give_as_gm(draft, {who: given}, players, words)
            return
        if run.state.settings.paused:
            raise Refusal("paused", server_text("paused"))
        give(draft, {who: with_real_ids(run, prompt, who, given)}, by_gm=False, words=words)

    return command


def gm_answers(prompt_id: str, answers: Mapping[str, Answer], players: Viewer) -> Command:
    """The GM's answers for several fighters: all of them, or none."""

    async def command(draft: Draft) -> None:
        prompt = open_prompt(draft.run, prompt_id)
        for who, given in answers.items():
            with within("answers", who):
                prompt.checked(draft.run.state, who, given, by_gm=True)
        recognise_heroes(draft, players)
        # Those that replace an answer come first, since the last that is awaited closes the prompt.
        replacing = {who: given for who, given in answers.items() if who in prompt.answers}
        _give_as_gm(draft, replacing | dict(answers), players)

    return command


def _give_as_gm(draft: Draft, answers: Mapping[str, Answer], players: Viewer | None, words: str = "") -> None:
    # He can mend a wrong face himself. Anybody else would be stuck, so the die is then asked for.
    draft.run.strict, fighters = True, draft.run.state.fighters
    theirs = [Who(who) for who in answers if players and who in fighters and players.plays(fighters[who])]
    note = server_text("event.answered_for", fighters=tuple(theirs)) if theirs else None
    give(draft, answers, note, words=words)


def answer_by_default(prompt_id: str, fighters: Collection[str] | None, note: str) -> Command:
    """Default answers for those of `fighters`, or of all, who have given none. `note` is a text key."""

    async def command(draft: Draft) -> None:
        prompt = open_prompt(draft.run, prompt_id)
        late = [who for who in prompt.waiting if fighters is None or who in fighters]
        if not late:
            raise Refusal("not_asked", core("error.not_asked"))
        named = tuple(Who(who) for who in late if who != GM)
        text = Text(note, (("fighters", named),)) if named else None
        # A hidden fighter stays hidden: his default answer might be an attack, which would reveal him.
        lurk = Answer(LURK.action.id)
        menus = prompt.menus
        give(draft, {who: lurk if menus[who].find(lurk.action) else menus[who].default for who in late}, text)

    return command


def answer_all(prompt_id: str, answers: Mapping[str, Answer]) -> Command:
    """Pilots' answers, for those who are still awaited."""

    async def command(draft: Draft) -> None:
        waiting = open_prompt(draft.run, prompt_id).waiting
        if awaited := {who: given for who, given in answers.items() if who in waiting}:
            give(draft, awaited)

    return command


def rule(ruling: BaseRuling) -> Command:
    async def command(draft: Draft) -> None:
        if isinstance(ruling, Join | SetControl):
            piloted = ruling.fighters if isinstance(ruling, Join) else [ruling]
            for each in piloted:
                check_pilot(each.pilot or "plain")
        elif isinstance(ruling, SetGauge):
            _check_maximum(draft.run, ruling)
        draft.run.strict = isinstance(ruling, Act)
        await prepare_for(ruling, draft.run.state)
        draft.rule(ruling)

    return command


def _check_maximum(run: Run, ruling: SetGauge) -> None:
    """It is not the ruling's own check, for rounds that are already stored must replay as they were."""
    fighter = run.state.fighters.get(ruling.fighter)
    for gauge in run.rules.gauges(fighter) if fighter else ():
        if gauge.id == ruling.gauge and not gauge.rising and ruling.value > (gauge.maximum or ruling.value):
            values = {"gauge": gauge.label, "value": ruling.value, "maximum": gauge.maximum}
            raise Refusal("invalid", server_text("above_maximum", fighter=Who(ruling.fighter), **values))


async def close(draft: Draft) -> None:
    """The closing event shows the hash of all that players were told before it."""
    if draft.run.state.outcome is None:
        draft.rule(End())
    draft.tell(Event("close", core("event.close", hash=draft.recorder.public.hash)))
    draft.write()
    draft.closes = True


def recognise_heroes(draft: Draft, players: Viewer) -> None:
    """Whoever a player owns is a hero. Seats are not part of a fight, so a ruling tells the rules."""
    extras = [each for each in draft.run.state.fighters.values() if not each.hero]
    if owned := [each.id for each in players.played(extras) if each.active]:
        draft.add(draft.run.rule(SetControl(fighters=owned, hero=True)))


def open_prompt(run: Run, prompt_id: str) -> OpenPrompt:
    if run.prompt is None or run.prompt_id != prompt_id:
        raise Refusal("late", core("error.late"))
    return run.prompt


def give(
    draft: Draft,
    answers: Mapping[str, Answer],
    note: Text | None = None,
    *,
    by_gm: bool = True,
    words: str = "",
) -> None:
    """Answer the open prompt, in one entry. The `note` tells the GM's log who answered in whose place."""
    if note:
        draft.tell(Event("ruling", note, gm_only=True))
    for who, each in answers.items():
        draft.add(draft.run.answer(who, each, by_gm=by_gm, words=words))
    draft.write()


def own_fighter(run: Run, viewer: Viewer, handle: str) -> str:
    """Somebody else's fighter, a hidden one and nobody at all get the same refusal."""
    fighters = run.state.fighters
    candidates = [fighters[handle]] if handle in fighters else fighters.values()
    for fighter in candidates:
        if fighter.handle == handle and viewer.plays(fighter):
            return fighter.id
    raise Refusal("forbidden", server_text("not_yours"))


def with_real_ids(run: Run, prompt: OpenPrompt, who: str, given: Answer) -> Answer:
    option = prompt.menus[who].find(given.action) if who in prompt.menus else None
    if option is None or option.barred:
        return given
    params = dict(given.params)
    for field in option.fields:
        value = params.get(field.id)
        if field.kind == "fighters" and isinstance(value, list):
            params[field.id] = [_real_id(run, field, each, given) for each in value[:MAX_ITEMS]]
        elif field.kind in ("fighter", "fighters") and value is not None:
            params[field.id] = _real_id(run, field, value, given)
    return Answer(given.action, params)


def _real_id(run: Run, field: Field, handle: Any, given: Answer) -> str:
    """A player names fighters by handle. A real id is refused like any wrong one, to keep it secret."""
    for choice in field.choices:
        fighter = run.state.fighters[choice.value]
        if fighter.visibility != "hidden" and fighter.handle == handle:
            return fighter.id
    reason = server_text("no_target", found=str(handle)[:80])
    raise Refusal("illegal", core("error.illegal", action=given.action, reason=reason))
