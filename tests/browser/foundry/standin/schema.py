"""What Foundry's documents may hold, from the community's declarations.

Foundry drops an unknown field in silence. The stand-in refuses it, since it can only be a mistake.
"""

import json
import re

ID = re.compile(r"[A-Za-z0-9]{16}")
TEXT, FLAG, NUMBER, DATA, LIST = (str,), (bool,), (int, float), (dict,), (list,)
NULL = (type(None),)

SENSES = (0, 10, 20, 30, 40)
WALL_CHOICES = {"move": (0, 20), "sight": SENSES, "light": SENSES, "door": (0, 1, 2), "ds": (0, 1, 2)}

FIELDS = {
    "User": {"name": TEXT, "role": NUMBER},
    "Setting": {"key": TEXT, "value": TEXT, "_stats": DATA},
    "Actor": {
        "name": TEXT,
        "type": TEXT,
        "img": TEXT,
        **dict.fromkeys(("system", "ownership", "prototypeToken"), DATA),
    },
    "ActiveEffect": {"name": TEXT, "img": TEXT, "description": TEXT, "statuses": LIST},
    "Item": {"name": TEXT},
    "Scene": {"name": TEXT, "grid": DATA, "width": (int,), "height": (int,), "padding": NUMBER},
    "Wall": {"c": LIST, **dict.fromkeys(WALL_CHOICES, (int,))},
    "Token": {
        **dict.fromkeys(("x", "y", "elevation", "width", "height", "disposition"), NUMBER),
        "name": TEXT,
        "actorId": TEXT + NULL,
        "actorLink": FLAG,
        "hidden": FLAG,
        "bar1": DATA,
        "_movementHistory": LIST,
    },
    "ChatMessage": {
        "author": TEXT,
        "content": TEXT,
        "flavor": TEXT,
        "speaker": DATA,
        "sound": TEXT + NULL,
        "whisper": LIST,
        "blind": FLAG,
        "rolls": LIST,
        "timestamp": NUMBER,
    },
    "Combat": {"scene": TEXT + NULL, "active": FLAG, "round": (int,), "turn": (int, *NULL)},
    "Combatant": {
        **dict.fromkeys(("tokenId", "sceneId", "actorId"), TEXT + NULL),
        "name": TEXT,
        "initiative": NUMBER + NULL,
        "hidden": FLAG,
        "defeated": FLAG,
    },
    "JournalEntry": {"name": TEXT, "ownership": DATA},
    "JournalEntryPage": {"name": TEXT, "type": TEXT, "text": DATA, "sort": NUMBER},
}
ADDED_IN_14 = {"ActiveEffect": {"showIcon": (int,)}}
NAMED = {"Actor", "ActiveEffect", "JournalEntry", "JournalEntryPage"}


class Rejected(Exception):
    """Foundry's server says no."""


def check(kind, data, generation):
    fields = {"_id": TEXT, "flags": DATA, **FIELDS[kind]}
    if generation >= 14:
        fields |= ADDED_IN_14.get(kind, {})
    for key, value in data.items():
        if key not in fields:
            raise Rejected(f"{kind} has no field {key} in generation {generation}")
        if type(value) not in fields[key]:
            raise Rejected(f"{kind} validation errors: {key} may not be {value!r}")
    if not ID.fullmatch(data["_id"]):
        raise Rejected(f"{kind} validation errors: _id must be a valid 16-character alphanumeric ID")
    if kind in NAMED and not data.get("name", "").strip():
        raise Rejected(f"{kind} validation errors: name may not be a blank string")
    if kind == "Wall":
        _check_wall(data)
    if data.get("round", 0) < 0:
        raise Rejected("Combat validation errors: round must be positive")
    if not all(json.loads(roll).get("evaluated") for roll in data.get("rolls", ())):
        raise Rejected("Roll objects added to ChatMessage documents must be evaluated")


def _check_wall(data):
    if [type(number) for number in data["c"]] != [int] * 4:
        raise Rejected("Wall validation errors: c must be a length-4 array of integer coordinates")
    for key, choices in WALL_CHOICES.items():
        if data.get(key, 0) not in choices:
            raise Rejected(f"Wall validation errors: {data[key]} is not a valid choice for {key}")


def merged(source, changes):
    """An update: dotted keys are paths, objects merge, and nothing is ever removed."""
    result = dict(source)
    for key, value in changes.items():
        if key.startswith("-="):
            raise Rejected("Deletion keys are deprecated in generation 14")
        head, dot, rest = key.partition(".")
        change = {rest: value} if dot else value
        if isinstance(change, dict):
            before = result.get(head)
            change = merged(before if isinstance(before, dict) else {}, change)
        result[head] = change
    return result
