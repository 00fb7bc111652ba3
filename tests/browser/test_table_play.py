"""Playing at the browser table."""

import pytest
from playwright.async_api import expect

from tests.browser.table_page import invite, sit
from tests.support.fights import begin, fighter, play_round
from tests.support.server import ServerProcess

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
HOSTILE = ["<img src=x onerror=alert(1)>", "=1+1", "[[/r 1d6]]", "@everyone {name}"]


@pytest.fixture
async def demo(tmp_path):
    async with ServerProcess(tmp_path / "data", "--demo") as started:
        yield started


async def test_the_demo_is_played_to_its_end_by_clicks(demo, new_page):
    table = await sit(new_page, demo.demo_link)
    assert "ticket" not in table.page.url
    await expect(table.option("attaque").locator(".odds")).to_contain_text("%")

    while await table.is_asked():
        await table.play()

    await expect(table.log.locator(".event-end")).to_have_text(await table.outcome.locator("h2").inner_text())
    await expect(await table.unfold()).to_contain_text("Fencing +")
    assert await table.raw_keys() == []


async def test_a_finished_demo_leads_to_its_recap_and_to_the_gm_s_own_campaign(demo, new_page):
    table = await sit(new_page, demo.demo_link)
    page = table.page
    await table.press("End")
    await table.confirm("End the fight")

    await table.press("Read the recap")
    await expect(page.locator(".chronicle").get_by_role("table")).to_contain_text("Aude de Brissac")

    await table.press("Open my campaign")
    await page.get_by_label("Pairing code").fill(await demo.pair())
    await table.press("Take my seat")
    await expect(page.get_by_text("No fight is under way.")).to_be_visible()
    await expect(page.locator(".banner")).to_have_count(0)


async def test_the_demo_is_played_to_its_end_by_keyboard(demo, new_page):
    table = await sit(new_page, demo.demo_link, locale="fr-FR")
    page = table.page

    while await table.is_asked():
        question = await page.locator(".menu").get_attribute("data-question")
        for _ in range(40):
            await page.keyboard.press("Tab")
            if await page.locator(".option:focus").count():
                break
        await page.keyboard.press("Enter")
        await page.locator(".parameters :focus, h2:focus").wait_for()
        if await page.locator(".parameters").count():
            await page.keyboard.press("Enter")
        await expect(page.locator(f'[data-question^="{question}"]')).to_have_count(0)

    await expect(table.outcome.locator("h2")).to_be_focused()
    await expect(await table.unfold()).to_contain_text("Escrime +")
    assert await table.raw_keys() == []


async def test_a_sealed_answer_can_be_changed_and_each_reads_his_own_language(local, new_page):
    gm = await local.gm()
    fight = await begin(gm, fighter("a", name="Aude"), fighter("b", name="Bastien"))
    aude = await invite(new_page, gm, "a", locale="fr-FR", **PHONE)
    bastien = await invite(new_page, gm, "b")

    await aude.option("feinte").tap()
    await expect(aude.page.locator(".sealed")).to_contain_text("Feinte → Bastien")
    await expect(aude.prompt).to_contain_text("On attend : Bastien")
    await expect(bastien.fighter("a").get_by_role("img", name="has chosen")).to_be_visible()
    await expect(bastien.page.locator(".barred").last).to_contain_text("Shoot")
    await aude.option("se_fendre").tap()
    await fight.until(lambda view: view["answers"].get("a", {}).get("action") == "se_fendre")
    await bastien.option("attaque").click()

    await expect(await aude.unfold()).to_contain_text("Aude (Se fendre)")
    await expect(await bastien.unfold()).to_contain_text("Aude (Lunge)")
    assert (
        await aude.page.evaluate(
            "(page => page.scrollWidth - page.clientWidth)(document.querySelector('.page'))"
        )
        == 0
    )
    await aude.press("English")
    await expect(aude.log).to_contain_text("Aude (Lunge)")


async def test_a_die_is_entered_by_hand_and_typing_outlasts_an_update(local, new_page):
    gm = await local.gm()
    fight = await begin(gm, fighter("a", by_hand=True), fighter("b"), settings={"timer": 3000})
    table = await invite(new_page, gm, "a")
    await play_round(fight)
    asked = fight.view["prompt"]["id"]
    face = table.page.get_by_label("Face rolled")
    await expect(table.page.get_by_role("timer")).to_contain_text(" s")

    await face.press_sequentially("1")
    await fight.rule("gauge", fighter="b", gauge="pv", value=41)
    await expect(table.gauge("b")).to_have_text("41")
    await table.page.keyboard.type("7\n")
    await fight.until(lambda view: view["prompt"]["id"] != asked)
    while fight.view["prompt"]["kind"] == "die":
        await fight.answer("a", "roll")

    await expect((await table.unfold()).locator(".die.entered")).to_have_text("17")


async def test_a_choice_made_while_the_server_is_down_lands_once(local, new_page):
    gm = await local.gm()
    fight = await begin(gm)
    await fight.answer("b", "attaque")
    table = await invite(new_page, gm, "a")
    await table.is_asked()

    await local.stop()
    await expect(table.page.locator(".banner")).to_contain_text("The connection is lost")
    await table.option("attaque").click()
    await local.start()

    await expect(table.page.locator(".round")).to_have_text("Round 2")
    await expect(table.log.locator(".event-exchange")).to_have_count(1)
    await expect(table.page.locator(".banner")).to_have_count(0)


async def test_a_click_that_comes_too_late_says_why(local, new_page):
    gm = await local.gm()
    fight = await begin(gm)
    table = await invite(new_page, gm, "a")
    await table.is_asked()
    await table.page.evaluate("""() => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
            if (text.includes('"answer"')) window.deliver = () => send.call(this, text);
            else send.call(this, text);
        };
    }""")

    await table.option("feinte").click()
    await play_round(fight)
    await table.page.evaluate("deliver()")

    await expect(table.page.locator(".toast")).to_contain_text("Too late")
    assert fight.view["answers"] == {}


async def test_hostile_names_stay_text_and_a_mask_holds(local, new_page):
    gm = await local.gm()
    named = [fighter(f"f{n}", name, name=name) for n, name in enumerate(HOSTILE)]
    masked = fighter("vaudrec", HOSTILE[1], name="Vaudrec", visibility="veiled", alias="<b>Mask</b>")
    fight = await begin(gm, *named, masked, title=HOSTILE[0])
    table = await invite(new_page, gm, "f0")
    await play_round(fight)

    for name in [*HOSTILE, "<b>Mask</b>"]:
        await expect(table.log).to_contain_text(name)
        await expect(table.page.locator(".fighter .name").get_by_text(name, exact=True)).to_be_visible()
    await expect(table.page.locator("img")).to_have_count(0)
    await expect(table.fighter("~1").locator(".gauge")).to_have_count(0)
    assert "audrec" not in await table.page.content()
