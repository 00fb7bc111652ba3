"""A fight's map, round by round, for the HTML export. It reads one view, so it keeps its secrets."""

import base64
from collections.abc import AsyncIterator
from html import escape
from importlib.resources import files
from typing import NamedTuple

from estoc.chronicle.log import Log
from estoc.chronicle.map_drawing import MapDrawing
from estoc.chronicle.wording import Wording
from estoc.engine.telling import Json
from estoc.engine.views import apply_changes
from estoc.files.module_folder import module_folder
from estoc.store import pictures
from estoc.terrain.grid import Cell

_DEFINITIONS = '<svg class="definitions" aria-hidden="true"><defs>'


class Moment(NamedTuple):
    name: Json | None
    """That of the round which led to it. None for the start."""
    scene: Json
    paths: list[list[Cell]]


async def round_maps(log: Log, words: Wording, level: int) -> AsyncIterator[str]:
    sheets = module_folder() / "panel" / "map" / "map.css", files("estoc.chronicle") / "maps.css"
    yield f"<style>\n{''.join(each.read_text(encoding='utf-8') for each in sheets)}</style>\n"
    yield f'<h{level}>{escape(words("heading.map"))}</h{level}>\n<div class="estoc">\n'
    drawing: MapDrawing | None = None
    drawn, embedded = 0, set()
    async for name, scene, paths in _moments(log):
        if drawing is None or drawing.plan != scene["map"]:
            drawn += 1
            drawing = MapDrawing(scene["map"], f"map-{log.encounter.id}-{drawn}")
            picture = await pictures.find(log.db, scene["map"].get("picture") or "")
            key = picture and f"picture-{log.encounter.id}-{picture.id[:8]}"
            yield _DEFINITIONS
            if picture and key not in embedded:
                embedded.add(key)
                yield f'<image id="{key}" width="1" height="1" preserveAspectRatio="none"'
                yield f' href="data:{escape(picture.media_type)};base64,'
                # Each chunk but the last is a multiple of three bytes long, so they can be encoded apart.
                async for chunk in pictures.chunks(log.db, picture):
                    yield base64.b64encode(chunk).decode()
                yield '"/>'
            yield f"{drawing.ground(key)}</defs></svg>\n"
        label = words.say(name) if name else words("ui.first")
        caption = f"<figcaption>{escape(label)}</figcaption>"
        yield f"<figure>{caption}{drawing.moment(scene, paths, label)}</figure>\n"
    yield "</div>\n"


async def _moments(log: Log) -> AsyncIterator[Moment]:
    """The start, and then the end of each round in which the map changed."""
    shown = None
    async for moment in _ends_of_rounds(log):
        scene = moment.scene
        tokens = [(each.get("at"), each["name"], each["status"]) for each in scene["fighters"].values()]
        looks = scene.get("map"), scene.get("doors"), tokens
        if "map" in scene and (moment.paths or looks != shown):
            yield moment
        shown = looks


async def _ends_of_rounds(log: Log) -> AsyncIterator[Moment]:
    scene: Json = {}
    paths: list[list[Cell]] = []
    async for record in log.standing():
        before, scene = scene, apply_changes(scene, record.get("changes", {}))
        if "map" in before and before["map"]["size"] != scene.get("map", {}).get("size"):
            yield Moment(before["round_name"], before, paths)
            paths = []
        paths += [event["path"] for event in record.get("events", ()) if "path" in event]
        if before.get("round") != scene["round"]:
            yield Moment(before.get("round_name"), scene, paths)
            paths = []
    yield Moment(scene["round_name"], scene, paths)
