"""An attack and its result, as a sentence."""

from estoc.engine import Event, Text
from estoc.rulesets.lames_du_cardinal.stance import t

_RESULTS = ("loses", "wounds", "closes_in", "falls_behind")


def tale(event: Event) -> list[Text]:
    name = event.text.name.removeprefix("event.")
    if not (name.startswith("attack.") or name == "riposte"):
        return []
    manner = name.removeprefix("attack.")
    deed = t(f"tale.{manner}", **dict(event.text.params))
    if feinte := _feinte(event):
        deed = t("tale.with_feinte", deed=deed, feinte=feinte)
    line = next(filter(None, (event.line(f"line.{each}") for each in _RESULTS)), None)
    if line is None:
        result = t("tale.result.parried" if manner == "escrime" else "tale.result.nothing")
    elif line.name == "line.loses":
        result = t("tale.result.loses", count=line.param("count"))
    else:
        result = t(f"tale.result.{line.name.removeprefix('line.')}", **dict(line.params))
    lead = event.line("line.takes_la_main")
    return [t("tale.sentence", deed=deed, result=result), *([lead] if lead else [])]


def _feinte(event: Event) -> Text | None:
    """A feinte bears the name that the data gives it, and a plain attack one of the catalogue's."""
    return event.action if event.action and not event.action.name.startswith("action.") else None
