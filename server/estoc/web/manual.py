"""The manual: the repository's own Markdown pages, served at their own paths so that their links hold."""

import posixpath
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import jinja2
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin

import estoc
from estoc.text import Language, typeset

PARTS = ("README.md", "docs", "protocol")
"""What is shipped. pyproject.toml lists the same for the wheel."""
CONTENTS: dict[Language, str] = {"fr": "docs/manuel/README.md", "en": "README.md"}
"""Each language's first page. The links in its tables are the menu."""

_MARKDOWN = MarkdownIt("commonmark").enable("table").use(anchors_plugin, max_level=4)


class Link(NamedTuple):
    title: str
    path: str


def manual_folder() -> Path:
    """In a wheel the manual is inside the package; in a checkout it is at the top."""
    package = Path(estoc.__file__).parent
    shipped = package / "manual"
    return shipped if shipped.is_dir() else package.parents[1]


@cache
def served() -> frozenset[str]:
    top = manual_folder()
    found = (file for part in PARTS for file in (top / part, *(top / part).rglob("*")))
    return frozenset(file.relative_to(top).as_posix() for file in found if file.suffix in (".md", ".webp"))


def parse(path: str) -> list[Token]:
    return _MARKDOWN.parse((manual_folder() / path).read_text(encoding="utf-8"))


def target(path: str, link: Token) -> str | None:
    """The file that a link or a picture of that page names, or None if it is on another site."""
    url = urlsplit(str(link.attrGet("href") or link.attrGet("src")))
    if url.scheme:
        return None
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), url.path)) if url.path else path


@cache
def page(path: str) -> str:
    language: Language = "fr" if path.startswith(posixpath.dirname(CONTENTS["fr"])) else "en"
    blocks = parse(path)
    for token in (token for block in blocks for token in block.children or ()):
        if token.type == "text":
            token.content = typeset(token.content, language)
        # The source code is not shipped, so a link to it is left as its words.
        elif token.type == "link_open" and target(path, token) not in {None, *served()}:
            del token.attrs["href"]
    template = (files("estoc.web") / "manual.html.jinja").read_text(encoding="utf-8")
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    return environment.from_string(template).render(
        language=language,
        path=path,
        top="../" * path.count("/"),
        title=next(block.content for block in blocks if block.type == "inline"),
        contents=CONTENTS,
        menu=list(_menu(language)),
        body=_MARKDOWN.renderer.render(blocks, _MARKDOWN.options, {}),
    )


def _menu(language: Language) -> Iterator[Link]:
    blocks = parse(CONTENTS[language])
    for opening, block in pairwise(blocks):
        for link, words in pairwise(block.children or () if opening.type == "td_open" else ()):
            if link.type == "link_open" and (path := target(CONTENTS[language], link)):
                yield Link(words.content, path)
