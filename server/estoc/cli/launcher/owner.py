"""Who may use the home page: whoever can read the data folder. Being on this machine is not enough."""

import json
import os
import secrets
import time
from pathlib import Path

import aiohttp

from estoc.engine import Refusal
from estoc.store.seats import TICKET_LIFE, hashed
from estoc.text.keys import launcher_text

NOTE_NAME = "running.json"
"""Where a launcher leaves its address and a key, for the next double-click."""


class Owner:
    """The keys and tickets of the home page. They end with the process."""

    def __init__(self) -> None:
        self._keys: set[str] = set()
        self._tickets: dict[str, float] = {}

    def link(self, address: str) -> str:
        """Other users may see a browser's command line, so the link holds a ticket and not a key."""
        ticket = secrets.token_urlsafe(32)
        self._tickets[hashed(ticket)] = time.monotonic() + TICKET_LIFE
        return f"{address}/home#ticket={ticket}"

    def redeem(self, ticket: str) -> str:
        if self._tickets.pop(hashed(ticket), 0) < time.monotonic():
            raise Refusal("unauthorized", launcher_text("stranger"))
        return self._new_key()

    def check(self, key: str) -> None:
        if hashed(key) not in self._keys:
            raise Refusal("unauthorized", launcher_text("stranger"))

    def write_note(self, folder: Path, address: str) -> None:
        descriptor = os.open(folder / NOTE_NAME, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        with os.fdopen(descriptor, "w", encoding="utf-8") as note:
            json.dump({"address": address, "key": self._new_key()}, note)

    def _new_key(self) -> str:
        key = secrets.token_urlsafe(32)
        self._keys.add(hashed(key))
        return key


async def link_of_running(folder: Path) -> str | None:
    """A fresh link from the launcher that runs on this folder, or None if it does not answer yet."""
    try:
        note = json.loads((folder / NOTE_NAME).read_bytes())
        headers = {"Authorization": f"Bearer {note['key']}"}
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(5), raise_for_status=True) as http,
            http.post(f"{note['address']}/home/link", json={}, headers=headers) as reply,
        ):
            return str((await reply.json())["link"])
    except (OSError, ValueError, KeyError, aiohttp.ClientError):
        return None
