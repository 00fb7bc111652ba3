"""The GM's controls at the browser table."""

from playwright.async_api import expect

from tests.browser.table_page import invite
from tests.support.fights import begin, faces, fighter, play_round, pv


async def at_the_table(local, new_page, *fighters, **keys):
    """A fight, by default of `a` against `b`, and the GM's page on it."""
    gm = await local.gm()
    fight = await begin(gm, *fighters, **keys)
    return fight, await invite(new_page, gm, role="gm")


async def test_a_roll_is_amended_and_a_round_undone(local, new_page):
    fight, table = await at_the_table(local, new_page, fighter("a", dice=[10]), fighter("b", dice=[11]))
    await play_round(fight)
    assert (pv(fight.view, "a") < 60, pv(fight.view, "b")) == (True, 60)

    await table.unfold()
    await table.button("Amend the roll: a").first.click()
    await table.dialog.get_by_label("Modifier").fill("2")
    await table.dialog.get_by_label("Reason").fill("high ground")
    await table.confirm()
    await expect(table.gauge("a")).to_have_text("60")
    await expect(table.log.locator(".event-exchange.undone")).to_have_count(1)
    standing = await table.unfold(".event-exchange:not(.undone)")
    await expect(standing).to_contain_text("high ground +2")
    assert (await standing.locator(".die").all_text_contents())[:2] == ["10", "11"]

    await table.button("Undo from here", standing).click()
    await expect(table.dialog).to_contain_text("high ground")
    await table.confirm("Undo and roll anew")
    await expect(table.gauge("b")).to_have_text("60")
    await expect(standing).to_have_count(0)
    await expect(table.log).to_contain_text("rolled anew")


async def test_rulings_on_a_fighter_need_no_json(local, new_page):
    fight, table = await at_the_table(local, new_page, fighter("a"), fighter("b"), fighter("c", "b"))
    await table.press("Rule on b")
    await table.dialog.get_by_label("HP").fill("33")
    await fight.answer("a", "attaque", target="b")
    await table.dialog.get_by_label("Stunned").check()
    await table.dialog.get_by_label("Side").fill("a")
    await table.dialog.get_by_label("To players", exact=False).first.select_option("veiled")
    await table.dialog.get_by_label("Alias").fill("A mask")
    await table.dialog.get_by_text("Dice already rolled").click()
    await table.dialog.get_by_label("Next faces").fill("12 x")
    await table.button("Apply").click()
    await expect(table.dialog.get_by_role("alert")).to_contain_text("whole numbers")
    await table.dialog.get_by_label("Next faces").fill("12, 3")
    await table.dialog.get_by_label("x (metres)").press_sequentially("1.05")
    await expect(table.dialog.get_by_label("x (metres)")).to_have_value("1.05")
    await table.confirm()

    await fight.until(lambda _: "core.ruling.dice" in str(fight.events))
    b = fight.view["fighters"]["b"]
    assert (pv(fight.view, "b"), b["conditions"], b["visibility"]) == (33, ["sonne"], "veiled")
    assert (b["gm"]["alias"], b["gm"]["next_side"]) == ("A mask", "a")

    await table.press("Rule on c")
    await table.confirm("Remove from the fight")
    await expect(table.fighter("c")).to_have_count(0)


async def test_the_gm_runs_the_table_from_the_first_blow_to_the_seal(local, new_page):
    fight, table = await at_the_table(local, new_page)
    page = table.page

    await page.get_by_text("Circumstances").click()
    await page.get_by_label("Modifier").press_sequentially("-")
    await fight.answer("a", "attaque")
    await expect(table.fighter("a").get_by_role("img", name="has chosen")).to_be_visible()
    await page.keyboard.type("3")
    await table.press("Make them stand")
    await fight.until(lambda view: list(view["fighters"]["a"]["gm"]["circumstances"].values()) == [-3])

    await table.press("Free test")
    await table.confirm("Confirm")
    await expect((await table.unfold(".event-test")).locator(".die")).to_have_count(1)

    await table.press("Settings")
    await table.dialog.get_by_label("Ask me before a hero goes down").check()
    await table.confirm()
    await fight.until(lambda view: view["settings"]["guard_heroes"])

    await table.press("Reinforcements")
    await table.button("Guard", table.dialog).click()
    await table.dialog.get_by_label("How many").fill("2")
    await table.confirm("Bring them in")
    await expect(page.locator(".arrivals li")).to_have_count(2)

    await table.press("Play the default for b")
    await expect(page.locator(".fighter")).to_have_count(4)
    await expect(await table.unfold()).to_contain_text("circumstances −3")

    await table.press("End")
    await table.dialog.get_by_label("Winner").select_option("a")
    await table.confirm("End the fight")
    await table.press("Close the fight")
    await table.confirm("Close it for good")
    await expect(table.outcome).to_contain_text("Victory: a.This fight is closed.")
    await expect(page.locator(".toolbar")).to_have_count(0)


async def test_a_timer_is_off_until_asked_for_and_can_be_turned_off_again(local, new_page):
    fight, table = await at_the_table(local, new_page)
    assert fight.view["settings"]["timer"] is None

    for typed, timer in (("900", 900), ("", None)):
        await table.press("Settings")
        await table.dialog.get_by_role("spinbutton").first.fill(typed)
        await table.confirm()
        await fight.until(lambda view, timer=timer: view["settings"]["timer"] == timer)
        await expect(table.prompt.get_by_role("timer")).to_have_count(1 if timer else 0)


async def test_six_guards_are_approved_with_one_click_and_the_fight_then_runs_itself(local, new_page):
    guards = fighter("garde", count=6, control="suggest", pilot="plain", sheet={"pv": 12})
    heroes = [fighter(name, "heroes", sheet={"escrime": 9}) for name in "abcd"]
    fight, table = await at_the_table(local, new_page, *heroes, guards)
    await expect(table.page.locator(".suggestions li .hint")).to_have_count(6)

    await table.press("Approve all (6)")
    await fight.until(lambda view: len(view["answers"]) == 6)
    await table.press("Let it run")
    await table.dialog.get_by_label("Pace").fill("60")
    await table.confirm("Hand everybody to the pilots")
    await table.press("Stop")
    await fight.until(lambda view: view["settings"]["paused"])
    await fight.rule("settings", settings={"pace": 0})
    await table.press("Resume")

    await expect(table.outcome).to_contain_text("Victory", timeout=120_000)
    assert faces(fight.events)


async def test_a_fight_is_prepared_from_forms_extras_and_the_cast(local, new_page):
    gm = await local.gm()
    sheets = {"gant-epee": {"escrime": 9, "pv": 31}}
    await gm.request("cast_save", characters=[{"name": "Gaspard", "hero": True, "sheets": sheets}])
    table = await invite(new_page, gm, role="gm")
    page = table.page
    await table.press("Prepare a fight")
    await expect(page.get_by_role("button", name="1626")).to_have_attribute("aria-pressed", "true")

    await table.press("A hero")
    await page.get_by_label("Name", exact=True).fill("L’Écorcheur")
    await page.get_by_label("Fencing", exact=True).fill("7")
    await page.get_by_label("Weapons 1").select_option("rapiere")
    await page.get_by_label("Weapons 2").select_option("pistolet")
    await table.press("Gaspard")
    await table.press("Start the fight")
    await expect(page.locator(".setup").get_by_role("alert")).to_contain_text("two sides")
    await table.press("Guard")
    await page.get_by_label("How many").last.fill("3")
    await page.get_by_label("Title").fill("Rue Férou")
    await table.press("Start the fight")

    await expect(page.locator(".fight-title h2")).to_have_text("Rue Férou")
    names = ["L’Écorcheur", "Gaspard", "Guard 1", "Guard 2", "Guard 3"]
    await expect(page.locator(".fighter .name")).to_have_text(names)
    await expect(table.gauge("gaspard")).to_have_text("31")
    await table.press("Sheet: L’Écorcheur")
    await expect(table.dialog).to_contain_text("Fencing7")
    await expect(table.dialog).to_contain_text("Rapier, Pistol")


async def test_every_game_is_playable_and_shows_no_raw_key_in_either_language(local, new_page):
    gm = await local.gm()
    table = await invite(new_page, gm, role="gm")
    page = table.page

    async def read_both_languages():
        assert await table.raw_keys() == []
        for switch, language in (("Français", "fr"), ("English", "en")):
            await table.press(switch)
            await expect(page.locator(".estoc-panel")).to_have_attribute("lang", language)
            assert await table.raw_keys() == []

    for index, game in enumerate((await gm.request("rulesets"))["rulesets"]):
        title = next(iter(game["examples"].values()))
        await table.open_tab("New fight")
        await page.get_by_role("group", name="The game", exact=True).get_by_role("button").nth(index).click()
        if index == 0:
            await table.press("A hero")
        await read_both_languages()
        await table.press(title)
        await expect(page.locator(".fight-title h2")).to_have_text(title)
        if game["cards"]:
            await table.press("Peek at hands")
        while not await table.log.locator(".event-exchange").count() and await table.is_asked():
            await table.play()
        await read_both_languages()
