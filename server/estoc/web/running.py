"""A running server, from its first socket to its last commit."""

import asyncio
import errno
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from aiohttp import web
from yarl import URL

from estoc.engine import Refusal
from estoc.store import campaigns
from estoc.store.database import Database
from estoc.text.keys import server_text
from estoc.web import handlers, pictures
from estoc.web.app import make_app
from estoc.web.server import Server

log = logging.getLogger(__name__)

_WSAEADDRINUSE = 10048
_LISTEN_CHECK_SECONDS = 1.0
_LOCAL_NAMES = ("localhost", "host.docker.internal", "host.containers.internal")
"""What this machine is called by itself, and from inside Docker or Podman. No public site can take them."""


class Running(NamedTuple):
    server: Server
    local_address: str
    address: str
    """The one for links: the public address, if there is one."""

    @property
    def port(self) -> int:
        return URL(self.local_address).port or 0


@asynccontextmanager
async def running(
    db: Database,
    host: str,
    port: int,
    *,
    public_url: str | None = None,
    gm_key: str | None = None,
    allowed_hosts: Iterable[str] = (),
    routes: Iterable[web.RouteDef] = (),
) -> AsyncIterator[Running]:
    """Serve until the block ends. Port 0 takes any that is free."""
    public_url = checked_url(public_url) if public_url else None
    names = [*_LOCAL_NAMES, *allowed_hosts, *([public_url] if public_url else [])]
    server = Server(db, public_url, frozenset(map(_host_of, names)))
    handlers.by_type()
    app = make_app(server)
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    keeper = None
    try:
        await server.open(gm_key)
        server.spawn(pictures.sweep(server))
        await _listen(runner, host, port)
        keeper = server.spawn(_keep_listening(runner, host, runner.addresses[0][1]))
        reachable = "127.0.0.1" if host in ("", "0.0.0.0") else "::1" if host == "::" else host
        local = str(URL.build(scheme="http", host=reachable, port=runner.addresses[0][1]))
        await campaigns.set_address(db, server.public_url or local)
        log.info("Listening", extra={"address": local})
        yield Running(server, local, server.public_url or local)
    finally:
        if keeper:
            keeper.cancel()
        for each in runner.sites:
            await each.stop()
        await server.close()
        await runner.cleanup()


async def _keep_listening(runner: web.AppRunner, host: str, port: int) -> None:
    """On Windows, asyncio closes the listening socket for good if a client resets as it is accepted."""
    while True:
        await asyncio.sleep(_LISTEN_CHECK_SECONDS)
        with suppress(OSError):
            if runner.addresses:
                continue
        for each in runner.sites:
            await each.stop()
        with suppress(Refusal):
            await _listen(runner, host, port)


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
    except UnicodeError as error:
        raise Refusal(
            "invalid", server_text("cannot_listen", host=host, port=str(port), cause=str(error))
        ) from None
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, _WSAEADDRINUSE):
            raise Refusal("in_use", server_text("port_in_use", port=str(port))) from None
        raise Refusal(
            "invalid", server_text("cannot_listen", host=host, port=str(port), cause=error.strerror or "")
        ) from None


def checked_url(public_url: str) -> str:
    try:
        url = URL(public_url)
        if url.scheme in ("http", "https") and url.host and not (url.query or url.fragment or url.user):
            return str(url).rstrip("/")
    except ValueError:
        pass
    raise Refusal("invalid", server_text("bad_public_url", found=public_url))


def _host_of(typed: str) -> str:
    """The host in a name, a name and port, or a whole address."""
    with suppress(ValueError):
        if (host := URL(typed if "://" in typed else f"http://{typed}").host) and not {*host} & {*" *,"}:
            return host
    raise Refusal("invalid", server_text("bad_allowed_host", found=typed))
