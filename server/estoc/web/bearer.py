"""What the routes that take a seat's key in the Authorization header share."""

from aiohttp import web

from estoc import rulesets
from estoc.engine import Refusal
from estoc.store.seats import Seat
from estoc.text import Language
from estoc.text.keys import chronicle_text
from estoc.web.server import SERVER

_STATUS = {"unauthorized": 401, "revoked": 401, "forbidden": 403, "not_found": 404, "unavailable": 503}


def key_in(request: web.Request) -> str:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not key.strip() or not key.isprintable():
        raise Refusal("unauthorized", chronicle_text("error.no_key"))
    return key.strip()


async def seat_of(request: web.Request) -> Seat:
    return await request.app[SERVER].seat_for_key(key_in(request), request.headers.get("Origin"))


def language_of(request: web.Request) -> Language:
    return "fr" if request.query.get("lang") == "fr" else "en"


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, 400)


def refused(request: web.Request, refusal: Refusal) -> web.Response:
    status = status_of(refusal)
    return web.Response(
        status=status,
        text=rulesets.say(refusal.text, language_of(request)),
        headers={"WWW-Authenticate": "Bearer"} if status == 401 else None,
    )
