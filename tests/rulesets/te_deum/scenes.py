from tests.support.scenes import Scene

SKILLED = dict.fromkeys(
    ("escrime", "bagarre", "armes_d_hast", "esquive", "lancer", "archerie", "arquebusade"), 5
)


def soldier(*weapons, **sheet):
    """Every skill at 5 and 20 PV, with a d8 and so two actions a turn."""
    return {**SKILLED, "pv": 20, "armes": list(weapons), **sheet}


def scene(options=None, **keys):
    """Dice are closed unless the options open them."""
    return Scene("te-deum", options={"des_ouverts": False, **(options or {})}, **keys)


def pv(fight, *who):
    return [fight[each].gauges["pv"] for each in who]


def die(fight, who):
    """The faces of the die of his last test."""
    return fight.rolls(who)[0].dice[0].die.faces
