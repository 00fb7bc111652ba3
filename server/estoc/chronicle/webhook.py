"""Posts messages to a Discord webhook.

Whoever has a webhook's address can post with it, so no refusal or log line may hold it.
"""

import asyncio
import os
import re
import time
from collections.abc import Mapping

import aiohttp
from yarl import URL

import estoc
from estoc.engine import Refusal
from estoc.text.keys import publish_text

MORE_ORIGINS = "ESTOC_WEBHOOK_ORIGINS"
LONGEST_WAIT = 60.0
"""In seconds. Past this, the GM is told when to try again."""
GATEWAY_WAIT = 1.0

_DISCORD = {
    f"https://{prefix}{host}"
    for prefix in ("", "ptb.", "canary.")
    for host in ("discord.com", "discordapp.com")
}
_ADDRESS = re.compile(
    r"(?P<origin>https?://[^/?#]{1,200})(?P<path>/api(?:/v\d{1,2})?/webhooks/\d{1,20}/[\w-]{1,200})/?"
    r"(?:\?(?P<query>[\w=&]{0,200}))?",
    re.ASCII,
)
_TRIES = 5
_SUPPRESS_EMBEDS = 4
_HEADERS = {"User-Agent": f"DiscordBot (estoc, {estoc.__version__})"}


class Gone(Refusal):
    """Discord no longer knows the webhook, and asks that it not be used again."""


def checked(address: str) -> URL:
    """The address, if it is a webhook's on an allowed host. This makes no connection."""
    found = _ADDRESS.fullmatch(address.strip().strip("<>"))
    if not found:
        raise Refusal("invalid", publish_text("error.address"))
    more = {each.rstrip("/") for each in os.environ.get(MORE_ORIGINS, "").lower().replace(",", " ").split()}
    if found["origin"].lower() not in _DISCORD | more:
        raise Refusal("forbidden", publish_text("error.host", variable=MORE_ORIGINS))
    thread = re.search(r"\bthread_id=(\d+)", found["query"] or "")
    return URL(found["origin"] + found["path"]).with_query({"thread_id": thread[1]} if thread else {})


def session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(headers=_HEADERS, timeout=aiohttp.ClientTimeout(total=30, connect=10))


class Webhook:
    def __init__(self, url: URL, not_before: float = 0) -> None:
        self._url = url
        self.not_before = not_before
        """When Discord will take the next message, in seconds since the epoch."""

    async def post(self, http: aiohttp.ClientSession, content: str) -> None:
        """Returns once Discord has confirmed the message. It is sent again only if it was turned away."""
        for attempt in range(_TRIES):
            if (wait := self.not_before - time.time()) > LONGEST_WAIT:
                raise Refusal("illegal", publish_text("error.wait", minutes=int(wait // 60) + 1))
            await asyncio.sleep(max(0, wait))
            match status := await self._send(http, content):
                case 200 | 204:
                    return
                case 429:
                    continue
                case 502:
                    # No gateway took the request.
                    self.not_before = max(self.not_before, time.time() + GATEWAY_WAIT * 2**attempt)
                case 401 | 404:
                    raise Gone("not_found", publish_text("error.gone"))
                case _:
                    key = "error.unconfirmed" if status >= 500 else "error.refused"
                    raise Refusal("illegal", publish_text(key, status=status))
        raise Refusal("illegal", publish_text("error.busy"))

    async def _send(self, http: aiohttp.ClientSession, content: str) -> int:
        body = {"content": content, "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
        # Without `wait`, Discord reports no error for a message that it did not keep.
        url = self._url.update_query(wait="true")
        try:
            async with http.post(url, json=body, allow_redirects=False) as response:
                self.not_before = time.time() + _pause(response.status, response.headers)
                return response.status
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
            raise Refusal("illegal", publish_text("error.unreachable")) from None
        except (aiohttp.ClientError, TimeoutError):
            raise Refusal("illegal", publish_text("error.unconfirmed")) from None


def _pause(status: int, headers: Mapping[str, str]) -> float:
    """The seconds that Discord asks for before the next request. Its limits are read, never assumed."""
    if status != 429 and headers.get("X-RateLimit-Remaining") != "0":
        return 0
    seconds = headers.get("Retry-After" if status == 429 else "X-RateLimit-Reset-After", "")
    return float(seconds) if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", seconds) else GATEWAY_WAIT
