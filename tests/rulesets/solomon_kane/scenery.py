"""Every score is 7 unless a scene says otherwise, so these pairs of faces settle most tests."""

from tests.support.scenes import Scene

PASS = [1, 2]
FAIL = [6, 5]


def kane(**scene):
    return Scene("solomon-kane", **scene)


def on(target, action="attaque", **params):
    return action, {"target": target, **params}


def goals(scene, who, purpose):
    """What each of his rolls had to stay at or under."""
    return [rolled.score.total + rolled.score.margin for rolled in scene.rolls(who, purpose)]


def wounds(scene, who):
    return scene[who].gauges["blessures"]
