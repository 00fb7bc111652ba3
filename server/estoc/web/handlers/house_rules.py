"""The campaign's house rules, as text and as a form."""

import asyncio

from estoc import rulesets
from estoc.campaign import house_rules
from estoc.engine import Refusal
from estoc.engine.lineup import Rules
from estoc.engine.refusal import unknown
from estoc.engine.telling import Json, plain_text
from estoc.files.house_rules.drafts import Draft, draft_of_text, draft_of_values
from estoc.files.house_rules.form import form_of, shipped_values, sources
from estoc.files.house_rules.values import values_of
from estoc.files.source import FileRefusal
from estoc.web.connection import Connection
from estoc.web.handlers import handles
from estoc.web.handlers.cast import NO_FILE_NAME, Change, content_of, once
from estoc.wire.requests import house_rules as requests


@handles(requests.GetHouseRules)
async def get_house_rules(connection: Connection, request: requests.GetHouseRules) -> Json:
    game = request.ruleset
    saved = await house_rules.saved_rules(connection.db, connection.seat.campaign, game)
    return {
        "text": saved.text,
        "values": values_of(rulesets.load(game, saved.overrides), connection.language),
        "pages": saved.pages,
        "shipped": rulesets.data_as_written(game),
        "shipped_values": shipped_values(game),
        "form": [each.model_dump(exclude_defaults=True) for each in form_of(game).fields],
        "sources": sources(game),
    }


@handles(requests.CheckHouseRules, long=True)
async def check_house_rules(connection: Connection, request: requests.CheckHouseRules) -> Json:
    saved = await house_rules.saved_rules(connection.db, connection.seat.campaign, request.ruleset)
    try:
        draft, entry = await asyncio.to_thread(_draft, request, saved)
    except FileRefusal as refusal:
        raise refusal.spelled_out() from None
    rules = rulesets.load(request.ruleset, draft.overrides)
    checked = {"text": draft.text, "values": values_of(rules, connection.language), "pages": draft.pages}
    return checked | ({"preview": await _preview(connection, rules, *entry)} if entry else {})


@handles(requests.SaveHouseRules)
@once
async def save_house_rules(connection: Connection, request: requests.SaveHouseRules) -> Change:
    campaign, content = connection.seat.campaign, content_of(request)
    return [
        await house_rules.replace_rules(connection.db, campaign, request.ruleset, content, NO_FILE_NAME)
    ], {}


def _draft(request: requests.CheckHouseRules, saved: Draft) -> tuple[Draft, tuple[str, ...]]:
    """With the table and the id of the entry to preview."""
    game, entry = request.ruleset, request.preview or ()
    if request.values is None:
        return draft_of_text(game, request.text, NO_FILE_NAME, saved), entry
    draft, changes = draft_of_values(game, request.values, request.pages, request.text, saved)
    return draft, tuple(map(str, changes.in_rules(entry)))


async def _preview(connection: Connection, rules: Rules, table: str, entry: str) -> Json:
    entries = rules.data.model_dump(by_alias=True).get(table)
    if not (isinstance(entries, dict) and entry in entries):
        raise Refusal("not_found", unknown(entry, entries if isinstance(entries, dict) else ()), ("preview",))
    hint = rules.explain(table, entry)
    preview: Json = {"hint": plain_text(hint)} if hint else {}
    if trial := rules.trial(table, entry):
        found = await connection.server.tables.tactics.weigh(connection.seat.campaign, rules, table, entry)
        labels = {action.id: plain_text(action.label) for action in rules.actions()}
        preview["setting"] = plain_text(trial.setting)
        preview["odds"] = [{"label": labels[action]} | odds._asdict() for action, odds in found.items()]
    return preview
