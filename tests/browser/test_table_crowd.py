"""A crowd leaves the options in sight, and a change redraws only what it touches."""

from playwright.async_api import expect

from tests.bench.maps import building
from tests.bench.rewinding import UNBEATABLE
from tests.browser.table_page import invite
from tests.support.fights import begin, fighter

NOTE_CHANGES = """() => {
    window.changed = new Set();
    const partOf = (node) => (node.closest ? node : node.parentNode)?.closest(
        "[data-fighter], .map-tokens, .log, .toolbar, .option");
    const note = ({ target }) => {
        const part = partOf(target);
        if (part) changed.add(part.dataset.fighter ?? part.classList[0]);
    };
    new MutationObserver((records) => records.forEach(note)).observe(document.body, {
        subtree: true, childList: true, attributes: true, characterData: true,
    });
}"""


async def test_the_gm_plays_a_crowd(local, new_page):
    gm = await local.gm()
    crowd = [
        fighter(f"f{n}", "ab"[n % 2], sheet=UNBEATABLE, at=[16 + n % 5, 16 + n // 5], name=f"Guard {n}")
        for n in range(20)
    ]
    fight = await begin(gm, *crowd, map=building(40, 300), settings={"pace": 0})

    async def end_the_round():
        prompt = fight.view["prompt"]
        await fight.request("answer_default", prompt=prompt["id"], fighters=prompt["fighters"])

    for _ in range(4):
        await end_the_round()
    table = await invite(new_page, gm, role="gm")
    page, attack = table.page, table.option("attaque")
    who = page.get_by_role("combobox", name="For", exact=True)
    await expect(attack.locator(".odds")).to_be_in_viewport()
    await expect(page.locator(".late button")).to_have_text(["Guard 0", "19 heroes"])
    await expect(page.locator(".log-round")).to_have_count(3)
    await page.locator("[data-token=f0].current").wait_for()
    await page.locator(".mark-area").first.wait_for(state="attached")

    await page.evaluate(NOTE_CHANGES)
    await fight.answer("f2", "tenir")
    await expect(who.locator("[value=f2]")).to_have_text("Guard 2 ✓")
    assert await page.evaluate("[...changed]") == ["f2"]

    first_button = await attack.element_handle()
    await attack.focus()
    await page.keyboard.press("Enter")
    await expect(page.locator(".parameters :focus")).to_be_visible()
    await expect(attack).to_be_hidden()
    await expect(page.locator(".parameters .barred")).to_contain_text("Guard 19")
    await expect(page.locator(".parameters .choice:disabled")).to_have_count(0)
    await page.keyboard.press("Escape")
    await attack.focus()
    await end_the_round()
    await expect(table.prompt.locator("h2"), "a held key must not answer the next round").to_be_focused()
    assert await first_button.is_visible()

    await table.log.locator("button.quiet").click()
    await expect(page.locator(".log-round")).to_have_count(5)
    await who.select_option("f19")
    await table.press("Play the default for Guard 19")
    await fight.until(lambda view: list(view["answers"]) == ["f19"])
    assert await table.raw_keys() == []
