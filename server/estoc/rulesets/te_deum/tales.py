"""Exchanges and shots as sentences, and why each die is what it is."""

from estoc.engine import Event, Rolled, Text, Who
from estoc.rulesets.te_deum.data import TeDeumData
from estoc.rulesets.te_deum.stance import CombatState, t, weapon_name

_APPROACHES = ("held_off", "advances", "closes")


def tale(event: Event) -> list[Text]:
    if event.text.name in ("event.shot", "event.throw"):
        return [_shot(event)]
    if event.text.name != "event.exchange":
        return []
    one, other = event.text.param("one"), event.text.param("other")
    results = [(line.name.removeprefix("line."), line) for line in event.lines]
    blows = [(name, line) for name, line in results if name in ("damage", "misses", "parried", "dodged")]
    hits = [line for name, line in blows if name == "damage"]
    if hits[1:]:
        lost = {line.param("fighter"): line.param("damage") for line in hits}
        return [t("tale.both_hit", one=one, other=other, first=lost[one], second=lost[other])]
    if blows[1:] and not hits:
        return [t("tale.both_fail", one=one, other=other)]
    approaches = [(name, line) for name, line in results if name in _APPROACHES]
    told = []
    for name, line in approaches or [("damage", line) for line in hits] or blows:
        fighter = line.param("fighter")
        foe = other if fighter == one else one
        if name == "held_off" and hits:
            name, line = "impaled", hits[0]
        elif name == "damage" and blows[1:]:
            name = "outfought"
        told.append(t(f"tale.{name}", **dict(line.params), foe=foe))
    if approaches and hits and not event.line("line.held_off"):
        told += hits
    return told


def remarks(data: TeDeumData, rolled: Rolled, state: CombatState) -> list[Text]:
    told = []
    label, opponent = rolled.dice[0].label if rolled.dice else None, rolled.roll.opponent
    if label and label.name == "die.lowered" and opponent:
        own, foe = state.fighters[rolled.roll.fighter], state.fighters[opponent]
        usual, faces = own.sheet[data.tests.characteristic], rolled.dice[0].die.faces
        weapon = weapon_name(data, foe.stance.weapon, foe)
        if usual != f"d{faces}":
            told.append(t("remark.lowered", usual=usual, faces=faces, foe=Who(opponent), weapon=weapon))
    if rolled.roll.dice and rolled.roll.dice[0].again:
        for before, then in zip(rolled.dice, rolled.dice[1:], strict=False):
            told.append(t("remark.added" if then.sign > 0 else "remark.subtracted", face=before.die.face))
    return told


def _shot(event: Event) -> Text:
    threshold = event.line("line.threshold")
    assert threshold is not None
    band = threshold.param("causes")[0]
    kind = "throw" if event.text.name == "event.throw" else "shot"
    people = {"shooter": event.text.param("shooter"), "target": event.text.param("target")}
    deed = t(f"tale.{kind}", **people, range=t(f"tale.{band.name}", **dict(band.params)))
    if event.harms:
        return t("tale.shot_hits", deed=deed, damage=event.harms[0].amount)
    return t("tale.shot_misses", deed=deed)
