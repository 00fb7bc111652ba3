"""HTML exports: a fragment for a tabletop's journal, or a self-contained page with no script."""

from collections.abc import AsyncIterable, AsyncIterator, Iterable
from html import escape as escape_markup
from importlib.resources import files

from estoc.chronicle.blocks import Block, Drawing, Heading, Item, Paragraph, Table
from estoc.text import Language

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


async def fragment(blocks: AsyncIterable[Block], *, drawings: bool = False) -> AsyncIterator[str]:
    in_list = False
    async for block in blocks:
        if in_list != isinstance(block, Item):
            in_list = not in_list
            yield "<ul>\n" if in_list else "</ul>\n"
        if not isinstance(block, Drawing):
            yield f"{_element(block)}\n"
        elif drawings:
            async for piece in block.markup():
                yield piece
    if in_list:
        yield "</ul>\n"


async def page(blocks: AsyncIterable[Block], title: str, language: Language) -> AsyncIterator[str]:
    style = (files("estoc.chronicle") / "page.css").read_text(encoding="utf-8")
    yield (
        f'<!doctype html>\n<html lang="{language}">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{_tag('title', title)}\n<style>\n{style}</style>\n</head>\n<body>\n<main>\n"
    )
    async for piece in fragment(blocks, drawings=True):
        yield piece
    yield "</main>\n</body>\n</html>\n"


def _element(block: Heading | Paragraph | Table | Item) -> str:
    match block:
        case Heading(level, text):
            return _tag(f"h{level}", text)
        case Paragraph(text, aside):
            return _aside(text) if aside else _tag("p", text)
        case Table(heads, rows, note):
            body = "\n".join(_row("td", row) for row in rows)
            table = f"<table>\n<thead>{_row('th', heads)}</thead>\n<tbody>\n{body}\n</tbody>\n</table>"
            return f'<div class="figures">{table}</div>{_aside(note) if note else ""}'
        case Item(text, details, marks, struck, strong):
            head = _tag("del" if struck else "strong" if strong else "span", text)
            head += "".join(f" {_tag('small', mark)}" for mark in marks)
            below = "".join(_tag("li", detail) for detail in details)
            opening = '<li class="undone">' if struck else "<li>"
            return f"{opening}{head}{f'<ul>{below}</ul>' if below else ''}</li>"


def _aside(text: str) -> str:
    return f'<p class="aside">{_tag("em", text)}</p>'


def _row(cell: str, texts: Iterable[str]) -> str:
    return f"<tr>{''.join(_tag(cell, text) for text in texts)}</tr>"


def _tag(name: str, text: str) -> str:
    """An element with its text escaped. All text must enter the page through this."""
    return f"<{name}>{escape_markup(text)}</{name}>"
