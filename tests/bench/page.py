"""How soon the browser table answers on a slow machine. Run it with `python -m tests.bench.page`.

Forty fighters stand on a map, with 5,000 events behind them, and Chromium's CPU is slowed four times.
Each time runs from the browser's own stamp on the event to the end of the frame that shows the change.
The page's longest task, whatever set it off, tells how long it can be deaf.
"""

import asyncio
import statistics
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from tests.bench.maps import building
from tests.bench.rewinding import BLUNT, UNBEATABLE
from tests.browser.conftest import chromium_path
from tests.browser.table_page import invite
from tests.support.fights import begin, fighter
from tests.support.server import ServerProcess

FIGHTERS, EVENTS, SLOWDOWN, ROUNDS = 40, 5000, 4, 12

STOPWATCH = """
window.times = { click: [], "an answer's update": [], "a round's update": [] };
window.longest = 0;
new PerformanceObserver((tasks) => {
  longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" });
let running = [];
const start = (name, { timeStamp }) => running.push([name, timeStamp]);
addEventListener("click", (event) => start("click", event), true);
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", (event) => {
      if (!event.data.startsWith('{"type":"update"')) return;
      start(event.data.includes('"events"') ? "a round's update" : "an answer's update", event);
    });
  }
};
new MutationObserver(() => {
  const shown = running.splice(0);
  const stop = () => shown.forEach(([name, began]) => times[name].push(performance.now() - began));
  if (shown.length > 0) requestAnimationFrame(() => setTimeout(stop));
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
"""


async def end_the_round(fight):
    prompt = fight.view["prompt"]
    await fight.request("answer_default", prompt=prompt["id"], fighters=prompt["fighters"])


async def long_fight(gm):
    cells = Random(0).sample([[x, y] for x in range(16, 24) for y in range(16, 24)], FIGHTERS)
    people = [
        fighter(f"f{n}", "ab"[n % 2], sheet=UNBEATABLE, at=cell, name=f"Guard {n}")
        for n, cell in enumerate(cells)
    ]
    settings = {"pace": 0, "round_limit": 1000}
    fight = await begin(gm, *people, map=building(40, 300), settings=settings, house_rules=BLUNT)
    while len(fight.events) < EVENTS:
        await end_the_round(fight)
    return fight


async def measure(table, fight):
    page = table.page
    await table.is_asked()
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    await asyncio.sleep(2)
    await page.evaluate("Object.values(times).forEach((each) => each.splice(0)); longest = 0")
    for _ in range(ROUNDS):
        for step in (
            table.option("attendre").or_(page.locator(".option:not([aria-disabled=true])")).first.click,
            lambda: answer(fight, "f2"),
            lambda: end_the_round(fight),
            lambda: page.keyboard.press("Escape"),
        ):
            await step()
            await asyncio.sleep(0.7)
    return await page.evaluate("times")


async def answer(fight, who):
    default = fight.view["menus"][who]["default"]
    await fight.answer(who, default["action"], **default["params"])


async def main():
    with TemporaryDirectory() as folder:
        async with ServerProcess(Path(folder, "data")) as server, async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium_path())

            async def new_page():
                page = await browser.new_page(locale="fr-FR", viewport={"width": 1366, "height": 768})
                await page.add_init_script(STOPWATCH)
                return page

            gm = await server.gm()
            fight = await long_fight(gm)
            print("| seat | from | median, ms | slowest, ms |\n|---|---|--:|--:|")
            for role, owns in (("player", ["f0"]), ("gm", [])):
                table = await invite(new_page, gm, *owns, role=role)
                for name, times in (await measure(table, fight)).items():
                    print(f"| {role} | {name} | {statistics.median(times):.0f} | {max(times):.0f} |")
                print(f"| {role} | the longest task | | {await table.page.evaluate('longest'):.0f} |")
                await table.page.close()


if __name__ == "__main__":
    asyncio.run(main())
