"""Small maps for scenes. Cells are 1.5 m, so a walk of 6 m is four of them and a run of 18 m is twelve."""


def wall(x0, y0, x1, y1, kind="wall", **door):
    return {"from": [x0, y0], "to": [x1, y1], "kind": kind, **door}


def field(columns=30, rows=9, *walls, **more):
    return {"size": [columns, rows], "walls": list(walls), **more}


def two_rooms(kind="door", **door):
    """A wall down x = 10, with one opening: between the cells [9, 4] and [10, 4]."""
    return field(30, 9, wall(10, 0, 10, 4), wall(10, 4, 10, 5, kind, **door), wall(10, 5, 10, 9))


def moves(scene, who=None, *, gm=True):
    """The paths of the last play."""
    told = [event for event in scene.events(gm=gm) if event["kind"] == "move"]
    return [event["path"] for event in told if who in (None, event["actor"])]


def kinds(scene, *, gm=True):
    return [event["kind"] for event in scene.events(gm=gm)]
