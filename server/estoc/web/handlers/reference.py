"""Texts and games."""

from estoc import rulesets
from estoc.campaign.house_rules import house_rules
from estoc.engine import named
from estoc.engine.forms import describe
from estoc.engine.orders import CONDITIONS, ORDERS, Usage
from estoc.engine.telling import Json, plain_text
from estoc.tactics.pilots import PILOTS
from estoc.web.connection import Connection
from estoc.web.handlers import handles
from estoc.wire.requests.reference import GetCatalogue, ListRulesets, Ping


@handles(Ping)
async def ping(connection: Connection, request: Ping) -> None:
    return None


@handles(GetCatalogue)
async def catalogue(connection: Connection, request: GetCatalogue) -> Json:
    return {"texts": rulesets.catalogue(request.lang)}


@handles(ListRulesets)
async def list_rulesets(connection: Connection, request: ListRulesets) -> Json:
    overrides = await house_rules(connection.db, connection.seat.campaign)
    return {
        "rulesets": [_game(key, overrides.get(key, {})) for key in rulesets.installed()],
        "pilots": [
            {"id": key, "label": {"key": f"pilot.{key}"}, "hint": {"key": f"pilot.{key}.hint"}}
            for key in PILOTS
        ],
        "orders": _choices(ORDERS),
        "order_conditions": _choices(CONDITIONS),
    }


def _choices(usages: dict[str, Usage]) -> list[Json]:
    return [
        {"id": kind, "label": {"key": f"orders.{kind}"}, "hint": {"key": f"orders.{kind}.hint"}}
        | usage._asdict()
        | {"key": usage.key}
        for kind, usage in usages.items()
    ]


def _game(ruleset_id: str, overrides: Json) -> Json:
    extras = rulesets.extras(ruleset_id)
    return describe(rulesets.load(ruleset_id, overrides)) | {
        "extras": {
            key: {"name": plain_text(named(each["name"])), "sheet": each["sheet"]}
            for key, each in extras.items()
        },
        "examples": {
            name: rulesets.example(ruleset_id, name).get("title", name)
            for name in rulesets.examples(ruleset_id)
        },
    }
