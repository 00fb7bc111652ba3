"""The manual is served whole, leads nowhere that is missing, and quotes the product's real labels."""

import posixpath
import re
from urllib.parse import unquote, urljoin, urlsplit

import aiohttp
import pytest
from yarl import URL

from estoc import rulesets
from estoc.text import LANGUAGES, typeset
from estoc.web import manual
from scripts.generate import ROOT, TEXTS, read_folder

PAGES = sorted(path for path in manual.served() if path.endswith(".md"))
FRENCH = [path for path in PAGES if path.startswith("docs/manuel/")]
PANEL = read_folder(TEXTS / "panel", "panel")


def references(path):
    """Each link or picture of a page that stays in the project: the file, and the anchor."""
    for token in (token for block in manual.parse(path) for token in block.children or ()):
        if token.type in ("link_open", "image") and (file := manual.target(path, token)):
            yield file, unquote(urlsplit(token.attrGet("href") or "").fragment)


def is_there(file, anchor):
    if anchor:
        return any(block.attrGet("id") == anchor for block in manual.parse(file))
    return (ROOT / file).exists()


def labels(language):
    """Every text, and each of its pieces between placeholders or sentences: `Tout approuver ({count})`."""
    foundry = read_folder(TEXTS / "foundry", "ESTOC")[language]
    texts = [*rulesets.catalogue(language).values(), *PANEL[language].values(), *foundry.values()]
    pieces = (piece for text in texts for piece in re.split(r"\{.*?\}|\.(?: |$)", text))
    return {*texts, *(piece.strip(" \u00a0:(«") for piece in pieces)}


def test_links_anchors_and_pictures_lead_somewhere():
    assert [(path, *each) for path in PAGES for each in references(path) if not is_there(*each)] == []


def test_every_picture_is_shown_and_every_french_page_is_in_the_contents():
    shown = {file for path in PAGES for file, _ in references(path)}
    assert manual.served() - {*PAGES} <= shown
    assert {*FRENCH} - {file for file, _ in references(manual.CONTENTS["fr"])} == {manual.CONTENTS["fr"]}
    assert all(f"docs/manuel/jeux/{game}.md" in FRENCH for game in rulesets.installed())


def test_what_the_french_manual_puts_in_bold_is_on_the_screen():
    known = labels("fr")
    quoted = {
        (posixpath.basename(path), typeset(" ".join(words.split()), "fr"))
        for path in FRENCH
        for words in re.findall(r"\*\*(.+?)\*\*", (ROOT / path).read_text("utf-8"), re.S)
    }
    assert len(quoted) > 200
    assert sorted(each for each in quoted if each[1] not in known) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guide_quotes_real_labels_and_each_screen_has_its_section(language):
    steps = " ".join(text for key, text in PANEL[language].items() if key.startswith("panel.guide."))
    assert {*re.findall(r"[«“]\s?(.+?)\s?[»”]", steps)} - labels(language) == set()
    topics = [text for key, text in PANEL[language].items() if key.startswith("panel.manual.")]
    assert [topic for topic in topics if not is_there(*topic.partition("#")[::2])] == []


async def test_a_reader_who_follows_every_link_gets_every_page_and_no_error(local):
    waiting, seen = {f"{local.url}/manual/{manual.CONTENTS['fr']}"}, set()
    async with aiohttp.ClientSession(raise_for_status=True) as http:
        while waiting:
            seen.add(url := waiting.pop())
            async with http.get(url) as reply:
                html = await reply.text() if reply.content_type == "text/html" else ""
            found = {urljoin(url, link) for link in re.findall(r' (?:href|src)="([^"#]+)', html)}
            waiting |= {link for link in found if link.startswith(local.url)} - seen
    assert {f"{local.url}/manual/{path}" for path in manual.served()} <= seen


@pytest.mark.parametrize("path", ["pyproject.toml", "docs/../pyproject.toml", "docs/absent.md", "docs"])
async def test_nothing_else_of_the_project_is_served(local, path):
    async with aiohttp.ClientSession() as http:
        assert (await http.get(URL(f"{local.url}/manual/{path}", encoded=True))).status == 404
