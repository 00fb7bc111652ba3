"""Markdown, and Discord's dialect of it in pieces that fit a message."""

import re
from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterator

from estoc.chronicle.blocks import WORDY_COLUMNS, Block, Drawing, Heading, Item, Paragraph, Table

DISCORD_LIMIT = 2000
CUT = "-----8<-----"
"""The line between two pieces."""
_ROOM = DISCORD_LIMIT - 10
"""The longest piece, with a margin for the blank lines that may be copied with it."""
_WORTH_A_PIECE = 200
"""A `fresh` heading starts a new piece only if the current one is longer than this."""

Escape = Callable[[str], str]

_BREAKS = re.compile(r"[\x00-\x20\x7f-\x9f\u2028\u2029]+")
# A bracketed number, as dice are shown, is left alone unless it could begin a link.
_MARKUP = re.compile(r"(\[\d+\](?![(\[:]))|[\\`*_\[\]~|#]")
_STARTS_A_BLOCK = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])")
_ADDRESS = re.compile(r"@|:(?=\S)|(?<=www)\.", re.IGNORECASE)


def escape(text: str) -> str:
    return re.sub(r"&(?=\S)", "&amp;", _escape(text)).replace("<", "&lt;").replace(">", "&gt;")


def escape_for_discord(text: str) -> str:
    """Escape markup, and break mentions, links and emoji with a zero-width space: a backslash would not."""
    return _ADDRESS.sub("\\g<0>\u200b", re.sub("[<>]", r"\\\g<0>", _escape(text)))


async def markdown(blocks: AsyncIterable[Block]) -> AsyncIterator[str]:
    previous: Block | None = None
    async for block in blocks:
        if isinstance(block, Drawing):
            continue
        lines = _table(block) if isinstance(block, Table) else _lines(block, escape)
        in_list = isinstance(block, Item) and isinstance(previous, Item)
        yield ("" if previous is None or in_list else "\n") + "".join(f"{line}\n" for line in lines)
        previous = block


async def discord(blocks: AsyncIterable[Block]) -> AsyncIterator[str]:
    """Pieces that each fit a Discord message. They end between blocks if possible, never on a heading."""
    piece = ""
    async for passage, fresh in discord_passages(blocks):
        if not fits(piece + passage) or (fresh and len(piece) > _WORTH_A_PIECE):
            yield _cut_after(piece)
            piece = ""
        piece += passage
    yield f"{piece.strip()}\n"


async def discord_passages(blocks: AsyncIterable[Block]) -> AsyncIterator[tuple[str, bool]]:
    """Each block with the headings above it, cut to fit a message, and whether one of those is `fresh`."""
    headings, fresh = "", False
    async for block in blocks:
        if isinstance(block, Drawing):
            continue
        lines = _roll_call(block) if isinstance(block, Table) else _lines(block, escape_for_discord)
        text = "".join(f"{line}\n" for line in lines) + ("\n" if isinstance(block, Paragraph) else "")
        if isinstance(block, Heading):
            headings, fresh = headings + re.sub("^#{4,}", "###", text), fresh or block.fresh
            continue
        for part in _fitted(headings + text):
            yield part, fresh
            headings, fresh = "", False


def fits(message: str) -> bool:
    return _length(message) <= _ROOM


def _escape(text: str) -> str:
    line = _MARKUP.sub(lambda found: found[1] or f"\\{found[0]}", _BREAKS.sub(" ", text).strip())
    return _STARTS_A_BLOCK.sub(r"\1\\\2", line)


def _lines(block: Heading | Paragraph | Item, safe: Escape) -> Iterator[str]:
    text = safe(block.text)
    if isinstance(block, Heading):
        yield f"{'#' * block.level} {text}"
    elif isinstance(block, Paragraph):
        yield f"*{text}*" if block.aside else text
    else:
        wrap = "~~" if block.struck else ""
        marks = "".join(f" *({safe(mark)})*" for mark in block.marks)
        yield f"- {wrap}{f'**{text}**' if block.strong else text}{wrap}{marks}"
        yield from (f"  - {wrap}{safe(detail)}{wrap}" for detail in block.details)


def _table(table: Table) -> Iterator[str]:
    rule = ["---" if index < WORDY_COLUMNS else "--:" for index in range(len(table.heads))]
    for cells in (map(escape, table.heads), rule, *(map(escape, row) for row in table.rows)):
        yield f"| {' | '.join(cells)} |"
    if table.note:
        yield from ("", f"*{escape(table.note)}*")


def _roll_call(table: Table) -> Iterator[str]:
    """A table as a list, since Discord has no tables."""
    safe = escape_for_discord
    for name, side, state, *numbers in table.rows:
        pairs = zip(table.heads[WORDY_COLUMNS:], numbers, strict=True)
        figures = " · ".join(f"{head.lower()} {number}" for head, number in pairs if number != "—")
        yield f"- **{safe(name)}** ({safe(side)}), {safe(state)} · {figures}"
    if table.note:
        yield f"*{safe(table.note)}*"


def _fitted(text: str) -> Iterator[str]:
    """The text, cut at lines or words if it is too long for one piece."""
    while _length(text) > _ROOM:
        head = text.encode("utf-16-le")[: 2 * _ROOM].decode("utf-16-le", "ignore")
        # With no line break or space, cut before an escape rather than within it.
        end = head.rfind("\n") + 1 or head.rfind(" ") + 1 or len(head.rstrip("\\@")) or _ROOM
        yield text[:end]
        text = text[end:]
    yield text


def _cut_after(piece: str) -> str:
    return f"{piece.strip()}\n\n{CUT}\n\n"


def _length(text: str) -> int:
    """The length in UTF-16 code units, in which an emoji may count as two."""
    return len(text.encode("utf-16-le")) // 2
