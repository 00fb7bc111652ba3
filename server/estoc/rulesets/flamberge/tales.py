"""Blows and threats as sentences, and the three zones of a duel."""

from estoc.engine import Event, Rolled, Text
from estoc.rulesets.flamberge.data import FlambergeData
from estoc.rulesets.flamberge.rolls import DUELS, zone_limits, zone_of
from estoc.rulesets.flamberge.stance import t

_STOPS = ("parried", "dodged", "forced", "ready", "stands", "falls", "harmless", "no_gene", "gene")
_SEQUELS = ("line.disarmed", "line.felled", "line.stunned", "line.immobilised")


def tale(event: Event) -> list[Text]:
    if event.kind == "exchange" and event.text.name == "event.attack":
        return [_attack(event), *[line for line in event.lines if line.name in _SEQUELS]]
    if event.text.name in ("event.menacer", "event.intimider"):
        result = next((each for each in ("unmoved", "hesitates") if event.line(f"line.{each}")), "routed")
        deed = t(f"tale.{event.text.name.removeprefix('event.')}", **dict(event.text.params))
        return [t("tale.sentence", deed=deed, result=t(f"tale.result.{result}"))]
    return []


def remarks(data: FlambergeData, rolled: Rolled) -> list[Text]:
    if rolled.roll.purpose not in DUELS:
        return []
    return [
        t(
            "remark.zone",
            zone=t(f"zone.{zone_of(data.duel)(rolled.score)}"),
            zones=t("zones", **zone_limits(data.duel)),
        )
    ]


def _attack(event: Event) -> Text:
    words = {each.name for each in event.text.param("move")}
    manners = (
        "move.surprise",
        "coup.faire_tomber",
        "coup.desarmer",
        "coup.assommer",
        "coup.tete",
        "move.total",
    )
    manner = next((each.partition(".")[2] for each in manners if each in words), "attack")
    deed = t(f"tale.{manner}", attacker=event.text.param("attacker"), target=event.text.param("target"))
    if wounds := event.line("line.wounds"):
        how = next((each for each in ("dodge_failed", "undefended") if event.line(f"line.{each}")), "wounds")
        result = t(f"tale.result.{how}", target=event.text.param("target"), wounds=wounds.param("wounds"))
    elif event.harms:
        result = t("tale.result.mortal")
    else:
        stop = next((each for each in _STOPS if event.line(f"line.{each}")), "harmless")
        result = t(f"tale.result.{stop}")
    return t("tale.sentence", deed=deed, result=result)
