"""Two equal rapiers: each rolls 1d20 + 10, has 25 PV, and a pugnacité of 10."""

from tests.support.scenes import Scene

FENCER = {
    "agilite": 5,
    "escrime": 5,
    "bagarre": 5,
    "armes_d_hast": 5,
    "armes_de_tir": 5,
    "armes": ["rapiere"],
}
HIGH, LOW = 20, 1
"""Faces that win and lose an exchange, whatever the modifiers."""


def duel(a=None, b=None, *, options=None, house_rules=None, settings=None, **others):
    fighters = {who: FENCER | (sheet or {}) for who, sheet in {"a": a, "b": b, **others}.items()}
    return Scene("gant-epee", options=options, house_rules=house_rules, settings=settings, **fighters)


def armed(*weapons, **sheet):
    return {"armes": list(weapons), **sheet}


def on(target, action="attaque", **params):
    return action, {"target": target, **params}


def a_wins(scene, action, *damage, against="attaque"):
    return scene.play(a=action, b=against, dice={"a": [HIGH, *damage], "b": [LOW]})


def a_loses(scene, action, *damage, against="attaque"):
    return scene.play(a=action, b=against, dice={"a": [LOW], "b": [HIGH, *damage]})


def modifiers(scene, who, purpose="melee"):
    """For each of his tests, what was added beyond the die and his scores of 10."""
    return [each.score.total - each.score.natural - 10 for each in scene.rolls(who, purpose)]


def next_round(scene):
    """Each one's modifier in a round that hurts nobody."""
    a_wins(scene, "esquive", against="attaque")
    return modifiers(scene, "a")[0], modifiers(scene, "b")[0]


def lost(scene, who):
    return scene[who].sheet["pv"] - scene[who].gauges["pv"]
