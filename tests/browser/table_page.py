"""The browser table, as somebody sitting at it sees and works it."""

import re

from playwright.async_api import expect

RAW_KEY = re.compile(r"\b[a-z][a-z-]{3,}\.[a-z_]+(?:\.\w+)*\b|\{\w+[|}]|undefined|\[object")

ALL_WORDS = """() => [
    document.body.innerText,
    ...[...document.querySelectorAll("option")].map((each) => each.text),
    ...[...document.querySelectorAll("[aria-label], [title]")].flatMap((it) => [it.ariaLabel, it.title]),
].join("\\n")"""


class TablePage:
    def __init__(self, page):
        self.page = page
        self.prompt = page.locator(".prompt")
        self.outcome = page.locator(".outcome")
        self.log = page.get_by_role("log")
        self.dialog = page.get_by_role("dialog")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def fighter(self, fighter_id):
        return self.page.locator(f'[data-fighter="{fighter_id}"]')

    def gauge(self, fighter_id):
        return self.fighter(fighter_id).locator(".gauge-value b").first

    def option(self, action):
        return self.page.locator(f'[data-action="{action}"]')

    async def press(self, name):
        await self.button(name).click()

    async def open_tab(self, name):
        await self.page.get_by_role("tab", name=name, exact=True).click()

    async def confirm(self, name="Apply"):
        await self.button(name, self.dialog).click()
        await expect(self.dialog).to_have_count(0)

    async def unfold(self, events=".event-exchange"):
        """Click the first such line of the log, to see its dice."""
        line = self.log.locator(events).first
        await line.locator("summary").click()
        return line

    async def hand(self):
        cards = self.page.locator(".hand .playing-card")
        await cards.first.wait_for()
        return await cards.evaluate_all("(cards) => cards.map((card) => card.ariaLabel)")

    async def is_asked(self):
        """Wait until there is something to choose, or the fight is over."""
        await self.page.locator(".menu[aria-busy=false] .option, .outcome").first.wait_for()
        return not await self.outcome.count()

    async def play(self, action=None):
        """Click an option, by default the first, and then whatever it still asks for."""
        menu = await self.page.locator(".menu").element_handle()
        await (self.option(action) if action else self.page.locator(".option").first).click()
        await self.page.wait_for_function(
            "(menu) => !menu.isConnected || menu.ariaBusy === 'false'", arg=menu
        )
        if not await menu.query_selector(".parameters") or not await menu.is_visible():
            return
        if card := await menu.query_selector(".held-card.lit"):
            await card.click()
        last = await menu.query_selector(".parameters .primary") or await menu.query_selector(
            ".choice:enabled"
        )
        await self.page.evaluate("(button) => button?.isConnected && button.click()", last)
        await self.page.wait_for_function(
            "(menu) => !menu.isConnected || !menu.querySelector('.parameters')", arg=menu
        )

    async def raw_keys(self):
        return RAW_KEY.findall(await self.page.evaluate(ALL_WORDS))


async def sit(new_page, link, **options):
    page = await new_page(**options)
    await page.goto(link)
    await page.locator(".light.online").wait_for()
    return TablePage(page)


async def invite(new_page, gm, *owns, role="player", **options):
    invitation = await gm.request("invite", role=role, owns=owns)
    return await sit(new_page, invitation["link"], **options)
