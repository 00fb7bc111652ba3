from tests.support.scenes import Scene


def scene(options=None, attitudes=None, **keys):
    """A fight whose first attitudes are taken. Nobody is a hero unless told so, and all have a sabre."""
    table = {key: keys.pop(key) for key in ("house_rules", "settings") if key in keys}
    fighters = {key: {"hero": False, "armes": ["sabre"], **given} for key, given in keys.items()}
    return new_turn(Scene("flamberge", options=options, **table, **fighters), **attitudes or {})


def duel(a=None, b=None, **keys):
    return scene(a=a or {}, b=b or {}, **keys)


def new_turn(fight, **attitudes):
    """Attitudes are taken, and nobody tries an ambush."""
    assert fight.run.prompt.ask.kind == "attitude"
    fight.play(**dict.fromkeys(fight.asked, "normale") | attitudes)
    while fight.run.prompt.ask.kind == "ambush":
        fight.play(**dict.fromkeys(fight.asked, "attendre_son_rang"))
    return fight


def wounds(fight, who="b"):
    """Grave, light and permanent."""
    return tuple(fight[who].gauges[gauge] for gauge in ("graves", "legeres", "permanentes"))


def bonus(fight, who="a"):
    """What his first roll added to its dice."""
    score = fight.rolls(who)[0].score
    return score.total - score.natural
