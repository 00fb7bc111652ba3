"""Real Chromium. An uncaught error in any page fails the test that opened it."""

import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


def chromium_path():
    """The browser to drive, or None for the one that Playwright installs. The shell is the lightest."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    on_path = map(shutil.which, names)
    return os.environ.get("ESTOC_CHROMIUM") or next(filter(None, on_path), None)


@pytest.fixture(scope="session")
async def chromium():
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=chromium_path())
        yield launched
        await launched.close()


@pytest.fixture
async def browser(chromium):
    yield chromium
    for context in chromium.contexts:
        await context.close()


@pytest.fixture
def page_errors():
    """What pages threw, or had blocked by their content policy. A test that expects some clears the list."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_context(browser, page_errors):
    """Makes one person's browser: `await new_context(locale="fr-FR")` takes Playwright's options."""

    def note_blocked(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            page_errors.append(message.text)

    async def make(**options):
        defaults = {"locale": "en-GB", "viewport": {"width": 1280, "height": 900}, "reduced_motion": "reduce"}
        context = await browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda thrown: page_errors.append(thrown.error.stack or thrown.error.message))
        context.on("console", note_blocked)
        return context

    return make


@pytest.fixture
def new_page(new_context):
    """Makes a page in a browser of its own, with the options of `new_context`."""

    async def make(**options):
        return await (await new_context(**options)).new_page()

    return make
