"""A boarding action at the browser table, which knows nothing of crews."""

from playwright.async_api import expect

from estoc import rulesets
from tests.browser.table_page import invite


async def test_a_heros_feat_shows_on_his_crew_until_the_next_assault(local, new_page):
    gm = await local.gm()
    spec = dict(rulesets.example("solomon-kane", "abordage"))
    crew, josias, _, galleon = spec["fighters"]
    unscathed = josias | {"dice": [6, 5] * 3}
    spec |= {"settings": {"pace": 0}, "fighters": [crew, unscathed, galleon | {"control": "manual"}]}
    fight = await gm.watch((await gm.request("start", encounter=spec, seed=1))["encounter"])
    table = await invite(new_page, gm, "josias", locale="fr-FR")
    await fight.request("answer_default", prompt=fight.view["prompt"]["id"], fighters=["galion"])

    await expect(table.option("heroisme")).to_be_visible()
    await table.option("heroisme").click()

    await expect(table.fighter("corsaires")).to_contain_text("+1 (héroïsme)")
    await expect(table.log).to_contain_text("Josias Thorne galvanise son camp.")
    assert await table.raw_keys() == []
