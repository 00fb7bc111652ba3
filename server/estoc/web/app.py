"""The routes, and the guard in front of them."""

import asyncio
import ipaddress
import re
from contextlib import suppress

from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from yarl import URL

from estoc import __version__, rulesets
from estoc.engine import Refusal
from estoc.text import LANGUAGES
from estoc.text.keys import server_text
from estoc.web import downloads, module_files, pictures
from estoc.web.server import SERVER, Server
from estoc.web.socket import serve_socket

# Not from the system's registry, where Windows may call JavaScript plain text.
_CONTENT_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}
_PLAIN_PATH = re.compile(r"([\w-]+/)*[\w-]+(\.\w+)+", re.ASCII)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline';"
        " connect-src 'self' ws: wss:; frame-src 'self' blob:; frame-ancestors 'none'; base-uri 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}

routes = web.RouteTableDef()


def make_app(server: Server) -> web.Application:
    app = web.Application(middlewares=[_guard_host])
    app[SERVER] = server
    app.add_routes(routes)
    app.add_routes(downloads.routes)
    app.router.add_get("/manual/{path:.+}", _manual_file)
    app.add_routes(pictures.routes)
    app.on_response_prepare.append(_add_headers)
    return app


@routes.get("/ws")
async def websocket(request: web.Request) -> web.StreamResponse:
    return await serve_socket(request.app[SERVER], request, _address(request))


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    # Any page may read it, so that a connection test can tell a stopped server from a blocked socket.
    return web.json_response(
        {"status": "ok", "version": __version__}, headers={"Access-Control-Allow-Origin": "*"}
    )


@routes.get("/readyz")
async def readiness(request: web.Request) -> web.Response:
    try:
        await request.app[SERVER].db.read("SELECT value FROM meta WHERE key = 'format'")
    except Refusal:
        return web.json_response({"status": "unavailable"}, status=503)
    return web.json_response({"status": "ready"})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    body = generate_latest(request.app[SERVER].metrics.registry)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})


@routes.get("/foundry/module.json")
@routes.get("/foundry/system.json")
async def manifest(request: web.Request) -> web.Response:
    body = await asyncio.to_thread(module_files.manifest, *_package(request))
    return web.Response(body=body, content_type="application/json")


@routes.get("/foundry/module.zip")
@routes.get("/foundry/system.zip")
async def archive(request: web.Request) -> web.Response:
    body = await asyncio.to_thread(module_files.archive, *_package(request))
    return web.Response(body=body, content_type="application/zip")


@routes.get("/")
async def table(request: web.Request) -> web.FileResponse:
    return module_response("table/index.html")


@routes.get("/module/{path:.+}")
async def module_file(request: web.Request) -> web.FileResponse:
    return module_response(request.match_info["path"])


def module_response(name: str) -> web.FileResponse:
    file = module_files.module_folder() / name
    if not _PLAIN_PATH.fullmatch(name) or file.suffix not in _CONTENT_TYPES:
        raise web.HTTPNotFound
    return web.FileResponse(file, headers={"Content-Type": _CONTENT_TYPES[file.suffix]})


def _address(request: web.Request) -> str:
    return request.app[SERVER].public_url or f"{request.scheme}://{request.host}"


def _package(request: web.Request) -> tuple[str, str, module_files.Kind]:
    return module_files.served_at(_address(request), "system" if "system" in request.path else "module")


@web.middleware
async def _guard_host(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Against DNS rebinding: another site's name may point at this machine, and must be refused."""
    if not _is_ours(request.host, request.app[SERVER].hosts):
        refusal = server_text("wrong_host", host=request.host[:100])
        raise web.HTTPMisdirectedRequest(
            # A program that fetches from us may show the status line and drop the body.
            reason="Unknown host name: use an IP address, or start Estoc with --allow-host",
            text="\n".join(rulesets.say(refusal, language) for language in LANGUAGES),
        )
    return await handler(request)


def _is_ours(host: str, names: frozenset[str]) -> bool:
    with suppress(ValueError):
        url = URL(f"http://{host}")
        if url.user or url.password or url.raw_path_qs not in ("", "/") or url.fragment:
            return False
        if url.host in names:
            return True
        return bool(ipaddress.ip_address(url.host or ""))
    return False


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)


async def _manual_file(request: web.Request) -> web.StreamResponse:
    # Its libraries take 3 MB, which a server whose manual nobody opens is spared.
    from estoc.web import manual

    path = request.match_info["path"]
    if path not in manual.served():
        raise web.HTTPNotFound
    if path.endswith(".md"):
        return web.Response(text=await asyncio.to_thread(manual.page, path), content_type="text/html")
    return web.FileResponse(manual.manual_folder() / path, headers={"Content-Type": "image/webp"})
