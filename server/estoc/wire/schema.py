"""The protocol's JSON Schema. `scripts/generate.py` writes it, and the module's types from it."""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from estoc.wire import VERSIONS, frames, requests


def schema() -> dict[str, Any]:
    """`ClientFrame` and `ServerFrame`, and under `x-requests` each request's roles and result."""
    by_type = dict(sorted(requests.by_type().items()))
    from_client: list[type[BaseModel]] = [*frames.OPENING, *by_type.values()]
    models: list[type[BaseModel]] = [
        *from_client,
        *frames.FROM_SERVER,
        *(request.result for request in by_type.values()),
    ]
    references, document = models_json_schema([(model, "validation") for model in models])

    def reference(model: type[BaseModel]) -> dict[str, Any]:
        return references[model, "validation"]

    definitions = document["$defs"]
    for model in from_client:
        definitions[reference(model)["$ref"].rpartition("/")[2]].setdefault("required", []).insert(0, "type")
    definitions["ClientFrame"] = {"oneOf": [reference(model) for model in from_client]}
    definitions["ServerFrame"] = {"oneOf": [reference(model) for model in frames.FROM_SERVER]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"The Estoc protocol, version {max(VERSIONS)}",
        "anyOf": [{"$ref": "#/$defs/ClientFrame"}, {"$ref": "#/$defs/ServerFrame"}],
        "x-requests": {
            name: {
                "roles": sorted(request.roles),
                "request": reference(request),
                "result": reference(request.result),
            }
            for name, request in by_type.items()
        },
        "$defs": definitions,
    }


def schema_text() -> str:
    return json.dumps(schema(), indent=1, ensure_ascii=False) + "\n"
