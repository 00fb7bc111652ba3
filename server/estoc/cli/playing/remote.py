"""Plays an encounter through a server's websocket, as its GM. The server runs the pilots."""

import asyncio
import io
import os
from typing import Any

from estoc.cli import terminal
from estoc.cli.playing.script import Ending, Script, blame
from estoc.client import Client, Refused, Watch
from estoc.engine import GM, Answer, Refusal
from estoc.engine.telling import Json, text_from_wire
from estoc.files.encounter import EncounterFile, Play
from estoc.files.picture import Picture
from estoc.text.keys import cli_text, map_file_text

_FIRST_TRIES = 4
_PAUSE = 1.0
_TRIES_WHILE_UNAVAILABLE = 40


async def play_remote(encounter: EncounterFile, seed: int | None, url: str) -> Ending:
    try:
        async with await _connect(url) as client:
            if encounter.picture:
                encounter = encounter.with_picture(await _upload(client, encounter.picture))
            try:
                started = await client.request("start", encounter=_to_send(encounter), seed=seed)
            except Refused as refused:
                key_path = tuple(refused.frame.get("place", ()))[1:]
                raise blame(encounter, refused.code, refused.frame["text"], key_path) from None
            fight = await client.watch(started["encounter"], peek=True)
            stalled = await _Player(fight, encounter).play()
            return Ending(fight.view, fight.events, stalled, seed, fight.encounter)
    except Refused as refused:
        raise Refusal(refused.code, text_from_wire(refused.frame["text"]), ("--server",)) from None
    except ConnectionError as error:
        raise Refusal("unavailable", cli_text("run.no_server", url=url, cause=str(error))) from None


async def _connect(url: str) -> Client:
    if not url.startswith(("http://", "https://", "ws://", "wss://")):
        raise Refusal("invalid", cli_text("run.bad_url", url=url), ("--server",))
    if not (key := os.environ.get("ESTOC_GM_KEY")):
        raise Refusal("unauthorized", cli_text("run.no_key"))
    for _ in range(_FIRST_TRIES - 1):
        try:
            return await Client.connect(url, key=key, lang=terminal.language())
        except ConnectionError:
            await asyncio.sleep(_PAUSE)
    return await Client.connect(url, key=key, lang=terminal.language())


async def _upload(client: Client, picture: Picture) -> str:
    # Slow to import, and only a picture needs it.
    import aiohttp

    url = f"http{client.url.removeprefix('ws').removesuffix('/ws')}/pictures"
    headers = {"Authorization": f"Bearer {os.environ['ESTOC_GM_KEY']}"}
    try:
        async with aiohttp.request("POST", url, data=io.BytesIO(picture.content), headers=headers) as answer:
            told = await answer.json() if answer.content_type == "application/json" else {}
            if "picture" in told:
                return str(told["picture"])
            cause = text_from_wire(told["text"]) if "text" in told else f"HTTP {answer.status}"
    except (aiohttp.ClientError, TimeoutError) as error:
        cause = str(error)
    raise Refusal("unavailable", map_file_text("not_sent", cause=cause), ("--server",))


def _to_send(encounter: EncounterFile) -> Json:
    """The encounter to send: fighters with no `plays` are piloted, with no timer and by default no delay."""
    sent = encounter.spec.model_dump(mode="json", exclude_unset=True)
    scripted = {encounter.key_paths[who] for who in encounter.plays}
    for index, fighter in enumerate(sent["fighters"]):
        fighter["control"] = "manual" if ("fighters", index) in scripted else "auto"
    sent["settings"] = {"pace": 0, **sent.get("settings", {}), "paused": False, "timer": None}
    return sent


class _Player:
    def __init__(self, fight: Watch, encounter: EncounterFile) -> None:
        self._fight = fight
        self._encounter = encounter
        self._script = Script(encounter)
        self._read = 0

    async def play(self) -> list[str]:
        """Play the fight. It is closed if it ends, or if a play is refused."""
        try:
            stalled = await self._answer_prompts()
        except Refusal:
            await self._close()
            raise
        if not stalled:
            await self._close()
        return stalled

    async def _answer_prompts(self) -> list[str]:
        while (view := await self._fight.until(self._needs_us))["prompt"] and not view["closed"]:
            if failure := self._failure():
                raise failure
            prompt, stalled = view["prompt"], []
            for who in _awaited(view):
                menu = view["menus"][who]
                if who == GM:
                    await self._answer(prompt["id"], who, Play(Answer(**menu["default"]), ()))
                elif play := self._script.take(who, menu, reaction=prompt["reaction"]):
                    await self._answer(prompt["id"], who, play)
                else:
                    stalled.append(who)
            if stalled:
                return stalled
        return []

    def _needs_us(self, view: Json) -> bool:
        """Whether to act now. We answer after the pilots, so that an error in the round comes back to us."""
        if view["prompt"] is None or view["closed"] or self._failure():
            return True
        return all(who == GM or who in self._script for who in _awaited(view))

    def _failure(self) -> Refusal | None:
        """What went wrong on a pilot's answer, for which we get no refusal."""
        for event in self._fight.events[self._read :]:
            if event["text"]["key"] == "core.event.face_set_aside":
                return blame(self._encounter, "bad_face", event["text"]["params"]["fault"], ())
            if event["text"]["key"] == "core.event.pilot_failed":
                return self._encounter.document.refusal(Refusal("invalid", cli_text("run.pilot_failed")))
        self._read = len(self._fight.events)
        return None

    async def _answer(self, prompt: str, who: str, play: Play) -> None:
        try:
            await self._request("answer", prompt=prompt, fighter=who, **play.answer._asdict())
        except Refused as refused:
            # `late` is harmless: with no scripted fighter left, the server answers for the GM too.
            if refused.code != "late":
                raise blame(self._encounter, refused.code, refused.frame["text"], play.key_path) from None

    async def _close(self) -> None:
        if not self._fight.view["closed"]:
            await self._request("close")

    async def _request(self, kind: str, **body: Any) -> None:
        """Send a request, and retry while the store is unavailable. `Client` only retries a lost socket."""
        for tries_left in reversed(range(_TRIES_WHILE_UNAVAILABLE)):
            try:
                await self._fight.request(kind, **body)
            except Refused as refused:
                if refused.code != "unavailable" or not tries_left:
                    raise
                await asyncio.sleep(_PAUSE)
            else:
                return


def _awaited(view: Json) -> list[str]:
    return [who for who in view["prompt"]["fighters"] if who not in view["answers"]]
