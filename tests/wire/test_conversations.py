"""Replays protocol/conversations against a real server. ESTOC_RECORD=1 records the server's side anew."""

import json
import os
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from tests.support.raw import open_raw

PROTOCOL = Path(__file__).parents[2] / "protocol"
SCHEMA = json.loads((PROTOCOL / "schema.json").read_text(encoding="utf-8"))
CONVERSATIONS = sorted((PROTOCOL / "conversations").glob("*.json"))


def check_against(definition, value):
    Draft202012Validator({"$defs": SCHEMA["$defs"], **definition}).validate(value)


class Placeholders:
    """What differs from run to run, and the words that stand for it in a recording."""

    def __init__(self, **known):
        self.real = known

    def learn(self, frame):
        if frame["type"] == "welcome":
            self.real |= {"SERVER": frame["server"]["id"], "CAMPAIGN": frame["campaign"]["id"]}
            self.real |= {"SEAT": frame["seat"]["id"], "KEY": frame.get("key", self.real.get("KEY"))}
            frame["server"]["version"], frame["time"] = "VERSION", 0
        for summary in frame.get("encounters", ()):
            self.real["ENCOUNTER"], summary["started"] = summary["id"], 0
        self.real |= {
            key.upper(): value
            for key, value in frame.get("result", {}).items()
            if key in ("encounter", "ticket")
        }

    def fill(self, frame):
        return self._swap(frame, self.real)

    def blank(self, frame):
        self.learn(frame)
        return self._swap(frame, {value: word for word, value in self.real.items()})

    def _swap(self, frame, words):
        text = json.dumps(frame)
        for old, new in words.items():
            text = text.replace(json.dumps(old), json.dumps(new)) if old and new else text
        return json.loads(text)


async def converse(local, steps):
    """The same steps, with what the server says today."""
    gm, words = await local.gm(), Placeholders(CODE=await local.pair())
    socket, heard, welcomed = None, [], False
    for step in steps:
        if step["from"] == "server":
            continue
        heard.append(step)
        frames = []
        if step["from"] == "network":
            await socket.socket.close()
            socket, welcomed = None, False
        elif step["from"] == "gm":
            request = words.fill(step["frame"])
            words.learn({"type": "receipt", "result": await gm.request(request.pop("type"), **request)})
        else:
            socket = socket or await open_raw(local)
            await socket.send(words.fill(step["frame"]))
            if not welcomed:
                frames.append(await socket.receive())
                welcomed = frames[0]["type"] == "welcome"
        frames += await socket.flush() if welcomed else []
        heard += [{"from": "server", "frame": words.blank(frame)} for frame in frames]
    await socket.socket.close()
    return heard


def missing(recorded, today, path=""):
    """Where today's frames lack what was recorded. They may have more: version 1 only ever adds."""
    if isinstance(recorded, dict) and isinstance(today, dict):
        return [
            fault
            for key in recorded
            for fault in missing(recorded[key], today.get(key, ...), f"{path}.{key}")
        ]
    if isinstance(recorded, list) and isinstance(today, list) and len(recorded) == len(today):
        pairs = enumerate(zip(recorded, today, strict=True))
        return [fault for index, pair in pairs for fault in missing(*pair, f"{path}[{index}]")]
    return [] if recorded == today else [f"{path}: {str(recorded)[:200]} is now {str(today)[:200]}"]


@pytest.mark.parametrize("file", CONVERSATIONS, ids=lambda file: file.stem)
async def test_the_server_still_says_what_was_recorded(local, file):
    conversation = json.loads(file.read_text(encoding="utf-8"))
    heard = await converse(local, conversation["steps"])
    if os.environ.get("ESTOC_RECORD"):
        lines = ",\n".join(json.dumps(step, ensure_ascii=False) for step in heard)
        about = json.dumps(conversation["about"], ensure_ascii=False)
        file.write_text(f'{{"about": {about}, "steps": [\n{lines}\n]}}\n', encoding="utf-8")
    else:
        assert missing(conversation["steps"], heard) == []


@pytest.mark.parametrize("file", CONVERSATIONS, ids=lambda file: file.stem)
def test_recorded_frames_fit_the_schema(file):
    asked = {}
    for step in json.loads(file.read_text(encoding="utf-8"))["steps"]:
        frame = step.get("frame")
        if step["from"] == "client":
            check_against({"$ref": "#/$defs/ClientFrame"}, frame)
            asked[frame.get("id")] = frame["type"]
        elif step["from"] == "server":
            check_against({"$ref": "#/$defs/ServerFrame"}, frame)
            if frame["type"] == "receipt":
                check_against(SCHEMA["x-requests"][asked[frame["id"]]]["result"], frame["result"])


def test_every_request_has_a_handler_and_is_in_the_specification():
    from estoc.web import handlers

    specification = "".join(page.read_text(encoding="utf-8") for page in PROTOCOL.glob("*.md"))
    assert sorted(handlers.by_type()) == sorted(SCHEMA["x-requests"])
    assert [name for name in SCHEMA["x-requests"] if f"`{name}`" not in specification] == []
