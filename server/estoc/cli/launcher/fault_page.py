"""Says in the browser why Estoc could not start, for somebody who has no terminal to read it in."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from html import escape

from aiohttp import web

from estoc.cli import terminal
from estoc.text.keys import launcher_text

_PATIENCE = 60.0
_STYLE = (
    "body{margin:0;display:grid;place-content:center;min-height:100vh;background:#2b1216;color:#2a1e19;"
    "font:1.05rem/1.5 system-ui,sans-serif}main{max-width:36rem;margin:1rem;padding:1rem 2rem;"
    "background:#fdf8ec;overflow-wrap:anywhere}h1{font-family:Georgia,serif;color:#962230}"
)


async def show_fault(paragraphs: list[str], open_link: Callable[[str], None]) -> None:
    """Serve the page at an address that nobody could guess, until it is read once."""
    title = escape(terminal.say(launcher_text("fault.title")))
    body = "".join(f"<p>{escape(each)}</p>" for each in paragraphs)
    page = (
        f'<!doctype html><html lang="{terminal.language()}"><title>{title}</title>'
        f"<style>{_STYLE}</style><main><h1>{title}</h1>{body}</main>"
    )
    read, path = asyncio.Event(), f"/{secrets.token_urlsafe(16)}"

    async def serve(request: web.Request) -> web.Response:
        read.set()
        return web.Response(text=page, content_type="text/html")

    app = web.Application()
    app.router.add_get(path, serve)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        open_link(f"http://127.0.0.1:{runner.addresses[0][1]}{path}")
        with suppress(TimeoutError):
            await asyncio.wait_for(read.wait(), _PATIENCE)
    finally:
        await runner.cleanup()
