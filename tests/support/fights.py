"""Small 1626 encounters for tests that are not about the rules."""

BLADE = {"agilite": 5, "escrime": 5, "endurance": 20, "bravoure": 20, "pv": 60, "armes": ["rapiere"]}


def fighter(fighter_id, side=None, *, sheet=None, **keys):
    """Too tough for any shock, so that a fight goes on for some rounds."""
    return {"id": fighter_id, "side": side or fighter_id, "sheet": BLADE | (sheet or {}), **keys}


def encounter(*fighters, **keys):
    return {"ruleset": "gant-epee", "fighters": list(fighters or (fighter("a"), fighter("b"))), **keys}


async def begin(gm, *fighters, seed=1, **keys):
    """Start a fight, by default `a` against `b`, and return the GM's watch on it."""
    started = await gm.request("start", encounter=encounter(*fighters, **keys), seed=seed)
    return await gm.watch(started["encounter"])


async def play_round(fight, **actions):
    """Answer for all who are awaited: by default, unless told."""
    view = fight.view
    for who in [who for who in view["prompt"]["fighters"] if who not in view["answers"]]:
        default = view["menus"][who]["default"]
        await fight.answer(who, actions.get(who, default["action"]), **default["params"])


def pv(view, who):
    return view["fighters"][who]["gauges"][0]["value"]


def faces(events):
    return [
        die["face"] for event in events for roll in event.get("rolls", ()) for die in roll.get("dice", ())
    ]


def standing(events):
    struck = {
        seq
        for event in events
        if "undoes" in event
        for seq in range(event["undoes"][0], event["undoes"][1] + 1)
    }
    return [event for event in events if event["seq"] not in struck and event["kind"] != "undo"]


def exchanges(events):
    return [event for event in standing(events) if event["kind"] == "exchange"]


def keys(events):
    return [event["text"]["key"] for event in events]
