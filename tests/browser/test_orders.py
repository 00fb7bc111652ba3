"""The GM's orders, and his pilots' suggestions, at the browser table."""

import re

from playwright.async_api import expect

from tests.browser.map_page import COURTYARD, MapPage
from tests.browser.table_page import invite
from tests.support.arenas import brawl
from tests.support.fights import BLADE, begin, fighter
from tests.support.maps import two_rooms

COUNT_CLICKS = "() => { window.clicks = 0; addEventListener('click', () => clicks++, true); }"
GUARD = {"side": "Cardinal", "control": "suggest", "pilot": "plain"}


async def choose(table, *labels):
    """One click in each of the dialogs that follow one another."""
    for label in labels:
        await table.button(label, table.dialog).click()


async def test_twelve_guards_fight_five_rounds_on_five_clicks(local, new_page):
    encounter = brawl("gant-epee") | {"map": COURTYARD, "settings": {"pace": 0}}
    heroes, guards = encounter["fighters"]
    heroes |= {"control": "auto", "at": [3, 5], "sheet": BLADE | {"pv": 500}}
    guards |= {"control": "suggest", "at": [11, 6], "count": 12}
    gm = await local.gm()
    fight = await gm.watch((await gm.request("start", encounter=encounter, seed=1))["encounter"])
    table = await invite(new_page, gm, role="gm")
    await table.page.evaluate(COUNT_CLICKS)

    for number in range(1, 6):
        view = await fight.until(lambda view, number=number: view["round"] == number and view["suggestions"])
        asked = table.page.locator(f'[data-prompt="{view["prompt"]["id"]}"]')
        await asked.get_by_role("button", name="Approve all").click()

    await fight.until(lambda view: view["round"] == 6)
    assert await table.page.evaluate("clicks") == 5


async def test_the_gm_gives_orders_and_changes_a_suggestion_unseen_by_the_players(local, new_page):
    gm = await local.gm()
    fight = await begin(
        gm,
        fighter("aude", "Roi", name="Aude", hero=True, by_hand=True, at=[6, 4]),
        fighter("milady", name="Milady", visibility="hidden", at=[4, 2], **GUARD),
        fighter("capitaine", name="Capitaine", at=[8, 7], **GUARD),
        fighter("garde", name="Garde", count=2, at=[14, 4], **GUARD),
        map=two_rooms(),
    )
    table, player = await invite(new_page, gm, role="gm"), await invite(new_page, gm, "aude")
    ground = MapPage(table)
    suggestion = table.page.locator('[data-suggestion="garde-1"]')
    await expect(suggestion).to_contain_text("Goes for Aude")
    await expect(ground.mark("arrow", "order")).to_have_count(4)
    await ground.token("capitaine").hover(force=True)
    await expect(ground.status).to_contain_text("Goes for Aude")

    await table.press("Orders: Cardinal")
    assert await table.raw_keys() == []
    await choose(table, "Hold")
    await expect(suggestion).to_contain_text("Holds the post.")
    await table.press("Orders: Milady")
    await choose(table, "Attack")
    await table.press("Orders: Garde 1")
    await choose(table, "Hold a cell…")
    await MapPage(table, table.dialog).click(10.5, 4.5)
    await expect(suggestion).to_contain_text("Makes for the post.")
    await table.press("Orders: Garde 1")
    await choose(table, "Add a condition…", "when somebody falls…", "Capitaine", "Flee")
    await expect(table.fighter("garde-1")).to_contain_text("Hold [10, 4]; when Capitaine falls: Flee")
    await expect(ground.mark("ring", "order")).to_have_count(1)

    await MapPage(player).shows_at("aude", [6, 4])
    await expect(player.page.locator(".tone-order, .tone-aim, .suggestions, .orders")).to_have_count(0)
    await expect(player.page.locator(".estoc")).not_to_contain_text("Orders")

    await table.press("Change: Capitaine")
    await table.play("attaque")
    await table.press("Approve all (3)")
    await expect(table.dialog).to_contain_text("the players will see Milady")
    await table.confirm("Leave in hiding")
    view = await fight.until(lambda view: len(view["answers"]) == 4)
    assert [view["answers"][who]["action"] for who in ("capitaine", "milady")] == ["attaque", "lurk"]

    await fight.rule("dice", fighter="capitaine", faces=[10] * 20)
    await fight.rule("gauge", fighter="aude", gauge="pv", value=1)
    await table.press("Let it run")
    await table.dialog.get_by_label("Ask me before a hero goes down").check()
    await table.dialog.get_by_role("spinbutton").fill("0")
    await table.confirm("Hand everybody to the pilots")
    await expect(table.prompt).to_contain_text("Let the hero fall")
    await table.press("Take over again")
    view = await fight.until(lambda view: not view["settings"]["unattended"])
    assert view["fighters"]["aude"]["gm"]["by_hand"]


async def test_reinforcements_join_the_opposition_after_a_turncoat_and_come_with_orders(local, new_page):
    gm = await local.gm()
    fight = await begin(
        gm,
        fighter("aude", "Roi", name="Aude", hero=True),
        fighter("garde", name="Garde", **GUARD),
        fighter("traitre", "Roi", name="Traître"),
    )
    table = await invite(new_page, gm, role="gm")
    await table.press("Reinforcements")
    await choose(table, "An opponent")
    await table.dialog.get_by_role("textbox", name="Name").fill("Sergent")
    await choose(table, "Orders: Attack", "Attack somebody…", "Traître")
    await table.dialog.get_by_role("button", name="Orders: Attack Traître").wait_for()
    await table.dialog.locator("footer .primary").click()
    view = await fight.until(lambda view: view["arrivals"])
    (sergent,) = view["arrivals"]
    assert (sergent["side"], sergent["orders"]["fighter"]) == ("Cardinal", "traitre")

    await table.press("Settings")
    await table.dialog.get_by_label("Consult me on every question").check()
    await table.confirm()
    await fight.until(lambda view: view["settings"]["consult"])


async def test_a_fight_is_prepared_with_orders_and_compared_with_a_variant(local, new_page):
    gm = await local.gm()
    table = await invite(new_page, gm, role="gm")
    page = table.page
    await table.open_tab("New fight")
    await page.get_by_role("button", name="1626").click()
    for index, (kind, name) in enumerate([("A hero", "Aude"), ("An opponent", "Chef")]):
        await table.press(kind)
        await page.get_by_role("textbox", name="Name").nth(index).fill(name)
    await page.get_by_role("group", name="Ready-made extras").get_by_role("button").first.click()
    guards = page.locator(".lineup-row").last
    await guards.get_by_role("textbox", name="Name").fill("Garde")
    await guards.get_by_label("How many").fill("2")

    await page.get_by_role("button", name="Flamberge").click()
    await expect(guards).to_contain_text("These scores are for another game")
    await page.get_by_role("button", name="1626").click()
    await table.press("Blank grid")
    await table.button("Orders: Attack", guards).click()
    await choose(table, "Guard…", "Chef")
    await table.button("For the whole side…", guards).click()
    await choose(table, "Add a condition…", "when somebody falls…", "Chef", "Flee")
    await page.get_by_role("textbox", name="Name").nth(1).fill("Capitaine")
    await expect(guards).to_contain_text("Guard Capitaine; when Capitaine falls: Flee")

    await table.open_tab("Balance")
    await page.get_by_label("Number of fights").fill("20")
    await table.press("One more: Garde")
    await table.press("Compare the two")
    for title, starts in (("2 × Garde", 4), ("3 × Garde", 5)):
        falls = MapPage(table, page.get_by_role("region", name=title))
        await expect(falls.mark("ring", "side")).to_have_count(starts)
        await expect(falls.mark("heat", "side").locator("path[d^=M]").first).to_be_attached()
    assert await table.raw_keys() == []

    await table.open_tab("New fight")
    await table.press("Start the fight")
    await expect(table.fighter("garde-2")).to_contain_text("Guard Capitaine; when Capitaine falls: Flee")
    await expect(table.fighter("capitaine").locator(".orders")).to_have_count(0)
    await expect(table.fighter("garde-3")).to_have_count(0)


async def test_a_fight_under_way_is_compared_and_those_who_are_out_are_named(local, new_page):
    gm = await local.gm()
    frail = {"pv": 5}
    fight = await begin(
        gm,
        fighter("aude", "Roi", name="Aude", hero=True, at=[8, 4], sheet=frail),
        fighter("basile", "Roi", name="Basile", hero=True, at=[2, 2]),
        fighter("garde", name="Garde", count=2, at=[14, 4], sheet=frail, **GUARD),
        map=two_rooms(),
    )
    await fight.rule("gauge", fighter="basile", gauge="pv", value=0)
    table = await invite(new_page, gm, role="gm", locale="fr-FR")
    await table.open_tab("Équilibre")
    await table.page.get_by_label("Nombre de combats").fill("20")
    await table.page.get_by_title(re.compile("Ordres.: Aude")).click()
    await choose(table, "Tenir une case…")
    await MapPage(table, table.dialog).click(9.5, 4.5)
    await table.press("Un de plus : Garde")
    await table.press("Comparer les deux")
    variant = table.page.get_by_role("region", name="Tenir [9, 4] · 3 × Garde")
    await expect(variant).to_contain_text("hors du test : Basile")
    await expect(MapPage(table, variant).mark("ring", "side")).to_have_count(4)
    assert fight.view["fighters"]["aude"]["gm"]["orders"] is None
