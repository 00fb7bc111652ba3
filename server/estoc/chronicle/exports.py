"""A fight or a session in any format, as a stream of text."""

import re
from collections.abc import AsyncIterable, AsyncIterator
from datetime import datetime
from typing import NamedTuple

from estoc.chronicle.documents import SessionLog, fight_blocks, session_blocks
from estoc.chronicle.log import Log, open_log
from estoc.chronicle.markdown import discord, markdown
from estoc.chronicle.page import fragment, page
from estoc.chronicle.proof import json_lines
from estoc.chronicle.spreadsheet import spreadsheet
from estoc.chronicle.wording import Wording
from estoc.engine import Refusal
from estoc.engine.names import name_key
from estoc.store import sessions
from estoc.store.database import Database
from estoc.text import Language
from estoc.text.keys import chronicle_text
from estoc.wire.requests.chronicle import Format

_KINDS: dict[Format, tuple[str, str]] = {
    "md": ("md", "text/markdown"),
    "html": ("html", "text/html"),
    "fragment": ("html", "text/html"),
    "jsonl": ("jsonl", "application/jsonl"),
    "csv": ("csv", "text/csv"),
    "discord": ("txt", "text/plain"),
}
CHUNK = 2**15


class Export(NamedTuple):
    file_name: str
    media_type: str
    chunks: AsyncIterator[str]
    warning: str | None = None


async def find_subject(db: Database, key: str, campaign: str | None, *, gm: bool) -> Log | SessionLog:
    """The session or the fight that has this id."""
    session = await sessions.find_session(db, key)
    if session and campaign in (None, session.campaign):
        return SessionLog(db, session, gm)
    return await open_log(db, key, campaign, gm=gm)


def export(subject: Log | SessionLog, form: Format, language: Language, *, brief: bool = False) -> Export:
    """Build an export, which reads the store only as its chunks are consumed.

    `brief` leaves out the blow-by-blow.
    """
    words, warning = Wording(language), None
    if isinstance(subject, Log):
        title, started = subject.encounter.title, subject.encounter.started
        blocks = fight_blocks(subject, words, brief=brief)
    else:
        title, started = words.session(subject.session), subject.session.started
        blocks = session_blocks(subject, words, brief=brief)
    match form:
        case "jsonl":
            if not isinstance(subject, Log):
                raise Refusal("invalid", chronicle_text("error.jsonl_of_session"))
            pieces = json_lines(subject, words)
            warning = None if subject.closed else words("proof.not_closed")
        case "csv":
            pieces = spreadsheet(subject.parts(), words)
        case "html":
            pieces = page(blocks, title, language)
        case "fragment":
            pieces = fragment(blocks)
        case _:
            pieces = {"md": markdown, "discord": discord}[form](blocks)
    extension, media_type = _KINDS[form]
    name = file_stem(title, started) + (f"-{words('view.gm.suffix')}" if subject.gm else "")
    return Export(f"{name}.{extension}", media_type, _in_chunks(pieces), warning)


def file_stem(title: str, seconds: float) -> str:
    words = re.findall("[a-z0-9]+", name_key(title))
    return "-".join([f"{datetime.fromtimestamp(seconds):%Y-%m-%d}", *words])[:70]


async def _in_chunks(pieces: AsyncIterable[str]) -> AsyncIterator[str]:
    chunk = ""
    async for piece in pieces:
        chunk += piece
        if len(chunk) >= CHUNK:
            yield chunk
            chunk = ""
    if chunk:
        yield chunk
