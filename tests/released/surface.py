"""The public surface, one fact a line. `python -m tests.released.surface` writes it down, at each release.

A line `X requires Y` is a demand on callers. Any other is something that they are offered.
"""

import asyncio
import inspect
import json
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from typer.core import TyperGroup

from estoc import client, conformance, engine
from tests.released.playing import EXAMPLES
from tests.support.command import estoc
from tests.support.fights import begin
from tests.support.server import LocalServer

KEPT = Path(__file__).with_name("surface.txt")
SCHEMA = Path(__file__).parents[2] / "protocol" / "schema.json"


async def surface(folder):
    async with LocalServer(folder) as server:
        gm = await server.gm()
        texts = (await gm.request("catalogue", lang="en"))["texts"]
        pilots = (await gm.request("rulesets"))["pilots"]
        instances = [gm, await begin(gm), client.Refused({"message": "", "code": ""})]
    instances.append(engine.Refusal("invalid", engine.Text("")))
    return {
        *_python_names(instances),
        *_commands(_root_command(), "estoc"),
        *await asyncio.to_thread(list, _json_outputs(folder)),
        *_protocol(),
        *_games(),
        *(f"pilot {each['id']}" for each in pilots),
        *(f"text {key}" for key in texts),
    }


def _python_names(instances):
    for module in (engine, conformance, client):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield path
            if inspect.isfunction(value):
                yield from _parameters(path, value)
            elif inspect.isclass(value):
                yield from _members(path, value, [each for each in instances if type(each) is value])


def _members(path, kind, instances):
    own = [base for base in kind.__mro__ if base.__module__.startswith("estoc")]
    names = {name for base in own for name in (*vars(base), *inspect.get_annotations(base))}
    for name in names.union(*map(vars, instances)):
        if not name.startswith(("_", "model_")):
            yield f"{path}.{name}"
            if inspect.isroutine(member := getattr(kind, name, None)):
                yield from _parameters(f"{path}.{name}", member)
    yield from (f"{path} requires method {name}" for name in getattr(kind, "__abstractmethods__", ()))
    # A client and its watches are not built by hand.
    if own and not path.startswith("estoc.client") and not issubclass(kind, engine.Data):
        yield from _parameters(path, kind)


def _parameters(path, function):
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for index, each in enumerate(parameters):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{path} takes {'*' if each.kind is each.VAR_POSITIONAL else '**'}"
            continue
        yield f"{path} takes {each.name}" + ("" if each.kind is each.KEYWORD_ONLY else f" at {index}")
        if each.default is each.empty:
            yield f"{path} requires {each.name}"


def _root_command():
    with patch.object(TyperGroup, "main", autospec=True) as main:
        estoc()
    return main.call_args.args[0]


def _commands(command, path):
    yield path
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        names = (
            [f"argument {arguments.index(each)}"] if each in arguments else each.opts + each.secondary_opts
        )
        yield from (f"{path} takes {name}" for name in names)
        if isinstance(each.default, Enum):
            yield from (f"{path} takes {names[0]} {choice.value}" for choice in type(each.default))
        if each.required:
            yield f"{path} requires {names[0]}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{path} {name}")


def _json_outputs(folder):
    duel = EXAMPLES / "gant-epee.duel.yaml"
    for command, arguments in {
        "run": (duel, "--seed", 1, "--data", folder),
        "odds": (duel, "--fighter", "vicomte"),
        "simulate": (duel, "--runs", 2, "--seed", 1),
        "rules": (),
        "log list": ("--data", folder),
        "log verify": (KEPT.with_name("format-1") / "gm.jsonl",),
    }.items():
        told = estoc(*command.split(), *arguments, "--json").json
        yield from (f"estoc {command} --json gives {key}" for key in _keys(told, depth=3))


def _keys(value, depth):
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, depth)
    elif isinstance(value, dict) and depth:
        for key, item in value.items():
            yield key
            yield from (f"{key}.{inner}" for inner in _keys(item, depth - 1))


def _protocol():
    schema = json.loads(SCHEMA.read_text(encoding="utf-8"))
    shapes, sent_by_clients = schema["$defs"], {"ClientFrame"}
    for name, request in schema["x-requests"].items():
        yield from (f"request {name} is open to {role}" for role in request["roles"])
        yield from (f"request {name} gives {form}" for form in _forms(request["result"]))
    for _ in shapes:
        sent_by_clients |= {
            form for name in sent_by_clients for form in _all_forms(shapes[name]) if form in shapes
        }
    for name, shape in shapes.items():
        yield f"message {name}"
        yield from (f"message {name} may be {form}" for form in _forms(shape) if form != "object")
        for field, described in shape.get("properties", {}).items():
            yield from (f"message {name}.{field} may be {form}" for form in _forms(described))
        verb = "requires" if name in sent_by_clients else "always has"
        yield from (f"message {name} {verb} {field}" for field in shape.get("required", ()))


def _all_forms(shape):
    return {form for part in (shape, *shape.get("properties", {}).values()) for form in _forms(part)}


def _forms(described):
    """The values, types and shapes that a part of the schema allows, within its lists and mappings too."""
    if not isinstance(described, dict):
        return
    inner = [*described.get("anyOf", ()), *described.get("oneOf", ()), *described.get("prefixItems", ())]
    for part in (*inner, described.get("items"), described.get("additionalProperties")):
        yield from _forms(part)
    if "$ref" in described:
        yield described["$ref"].rpartition("/")[2]
    elif values := described.get("enum") or ([described["const"]] if "const" in described else ()):
        yield from map(json.dumps, values)
    elif not inner:
        yield described.get("type", "anything")


def _games():
    for game in (each["id"] for each in estoc("rules", "--json").json):
        told = estoc("rules", game, "--json").json
        yield from (f"estoc rules GAME --json gives {key}" for key in told)
        for part in ("actions", "conditions", "suits", "cards", "extras", "examples"):
            yield from (f"game {game} {part} {key}" for key in told[part])
        for part in ("sheet", "options"):
            for field in told[part]:
                yield f"game {game} {part} {field['id']}"
                choices = field.get("choices", ())
                yield from (f"game {game} {part} {field['id']} {each['value']}" for each in choices)
        yield from (f"game {game} house rule {key}" for key in _keys(told["data"], depth=2))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        lines = sorted(asyncio.run(surface(Path(scratch))))
    KEPT.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
