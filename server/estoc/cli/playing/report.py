"""A fight that was played, told to people or to programs."""

from collections.abc import Iterator

from estoc.chronicle.wording import Wording
from estoc.cli import terminal
from estoc.cli.playing.script import Ending
from estoc.cli.terminal import say
from estoc.engine.lineup import Rules
from estoc.engine.telling import Json
from estoc.engine.text import core
from estoc.text.keys import cli_text

_RESOLVING = ("exchange", "action", "status")


def summary(ending: Ending) -> Json:
    outcome = ending.scene["outcome"]
    return {
        "finished": outcome is not None,
        "winner": outcome and outcome["winner"],
        "rounds": _rounds(ending),
        "seed": ending.seed,
        "encounter": ending.encounter,
        "fighters": {
            who: {
                "name": fighter["name"],
                "side": fighter["side"],
                "status": fighter["status"],
                "gauges": {gauge["id"]: gauge["value"] for gauge in fighter["gauges"]},
                "conditions": fighter["conditions"],
            }
            | ({"at": fighter["at"]} if "at" in fighter else {})
            for who, fighter in _fighters(ending).items()
        },
        "events": ending.events,
    }


def narrate(ending: Ending, title: str | None, rules: Rules) -> None:
    words = Wording(terminal.language())
    game = words.game(rules.id)
    terminal.write(f"{title} ({game})" if title else game)
    for event in ending.events:
        for line in _lines(event, words):
            terminal.write(line)
    fighters = _fighters(ending)
    if ending.stalled:
        terminal.write()
        terminal.write(
            cli_text("run.unfinished", names=tuple(fighters[who]["name"] for who in ending.stalled))
        )
    terminal.write()
    terminal.write_table((_standing(fighter, rules) for fighter in fighters.values()), indent="  ")
    terminal.write()
    if ending.encounter is not None:
        terminal.write(cli_text("run.recorded", id=ending.encounter))
    if ending.seed is not None:
        terminal.write(cli_text("run.seed", seed=str(ending.seed)))


def _fighters(ending: Ending) -> dict[str, Json]:
    return {who: ending.scene["fighters"][who] for who in ending.scene["order"]}


def _rounds(ending: Ending) -> int:
    """A round that stopped before anything happened in it does not count."""
    last: int = ending.scene["round"]
    begun = any(event["round"] == last and event["kind"] in _RESOLVING for event in ending.events)
    return last if begun or ending.scene["outcome"] else last - 1


def _lines(event: Json, words: Wording) -> Iterator[str]:
    if event["kind"] in ("round", "end"):
        yield f"\n{say(event['text'])}"
    elif event["kind"] not in ("start", "close"):
        yield f"  {say(event['text'])}"
        yield from (f"      {words.roll(roll)}" for roll in event.get("rolls", ()))
        yield from (f"    {say(line)}" for line in event.get("lines", ()))


def _standing(fighter: Json, rules: Rules) -> list[str]:
    gauges = (
        f"{say(gauge['label'])} {gauge['value']}" + (f"/{gauge['maximum']}" if gauge["maximum"] else "")
        for gauge in fighter["gauges"]
    )
    conditions = (say(each.label) for each in rules.conditions() if each.id in fighter["conditions"])
    told = core("status.active") if fighter["status"] == "active" else fighter["fares"]
    return [fighter["name"], fighter["side"], say(told), ", ".join((*gauges, *conditions))]
