"""Gives the answers listed in an encounter file's `plays`.

It reads menus in the protocol's JSON form, so it works both offline and through a server.
"""

from collections import deque
from typing import Any, NamedTuple

from estoc.engine import Answer, Refusal
from estoc.engine.refusal import KeyPath
from estoc.engine.telling import Json, text_from_wire
from estoc.files.encounter import EncounterFile, Play


class Ending(NamedTuple):
    """Where a run stopped: the GM's scene and events, and who had nothing left to play."""

    scene: Json
    events: list[Json]
    stalled: list[str]
    seed: int | None
    encounter: str | None = None


class Script:
    def __init__(self, encounter: EncounterFile) -> None:
        self._plays = {who: deque(plays) for who, plays in encounter.plays.items()}
        self._key_paths = encounter.key_paths
        self._targets: dict[str, Any] = {}

    def __contains__(self, who: str) -> bool:
        return who in self._plays

    def take(self, who: str, menu: Json, *, reaction: bool) -> Play | None:
        """His answer to that menu, or None if he must declare and has no play left."""
        plays = self._plays[who]
        legal = {option["id"]: option for option in menu["options"] if "barred" not in option}
        if reaction and not (plays and plays[0].answer.action in legal):
            return Play(Answer(**menu["default"]), self._key_paths[who])
        if not plays:
            return None
        (action, params), key_path = plays.popleft()
        if params.get("target") is not None:
            params = {**params, "target": _as_id(params["target"])}
            if not reaction:
                self._targets[who] = params["target"]
        elif not reaction and action in legal and self._targets.get(who) in _targets(menu, legal[action]):
            params = {**params, "target": self._targets[who]}
        return Play(Answer(action, params), key_path)


def blame(encounter: EncounterFile, code: str, told: Json, key_path: KeyPath) -> Refusal:
    """Turn a refusal in play into an error in the file. An impossible face points at the roller's `dice`."""
    roller = told.get("params", {}).get("fighter")
    if code == "bad_face" and isinstance(roller, dict):
        key_path = (*encounter.key_paths[roller["fighter"]], "dice")
    return encounter.document.refusal(Refusal(code, text_from_wire(told), key_path))


def _as_id(target: Any) -> Any:
    """YAML reads the id 2 as a number."""
    return str(target) if type(target) is int else target


def _targets(menu: Json, option: Json) -> list[str]:
    fields = (menu["fields"][index] for index in option.get("fields", ()))
    choices = next((field.get("choices", ()) for field in fields if field["id"] == "target"), ())
    return [choice["value"] for choice in choices if "barred" not in choice]
