"""Hidden hands, reactions and tracks at the browser table."""

from importlib.resources import files

from playwright.async_api import expect

from estoc.text import read_resource
from tests.browser.table_page import invite


async def example(gm, name, **options):
    """An example of the card game, with a seed, so that the deal is known."""
    examples = files("estoc.rulesets.lames_du_cardinal") / "examples"
    spec = read_resource(next(file for file in examples.iterdir() if name in file.name))
    spec["options"] |= options
    spec["settings"] = {"pace": 0}
    return await gm.watch((await gm.request("start", encounter=spec, seed=1))["encounter"])


async def by_default(fight):
    prompt = fight.view["prompt"]
    await fight.request("answer_default", prompt=prompt["id"], fighters=prompt["fighters"])


async def test_a_gm_who_tries_a_card_game_alone_is_shown_the_way_to_the_cards(local, new_page):
    gm = await local.gm()
    fight = await example(gm, "debat")
    while fight.view["prompt"]["kind"] != "attack":
        await by_default(fight)
    table = await invite(new_page, gm, role="gm")

    await table.press("Look at the cards")

    await expect(table.option("passer")).to_be_visible()
    await expect(table.button("Look at the cards")).to_have_count(0)


async def test_two_players_with_different_hands_play_a_debate(local, new_page):
    gm = await local.gm()
    fight = await example(gm, "debat", perte_max=2)
    tables = {who: await invite(new_page, gm, who) for who in ("aude", "gaspard")}
    for table in tables.values():
        await table.option("posture_griffe").click()
    await fight.until(lambda view: view["prompt"]["kind"] != "posture")
    while fight.view["prompt"]["kind"] != "attack":
        await by_default(fight)
    attacker = tables[fight.view["prompt"]["fighters"][0]]
    defender = next(table for table in tables.values() if table is not attacker)
    await expect(attacker.option("attaquer")).to_be_visible()
    hands = [await attacker.hand(), await defender.hand()]
    assert [len(hand) for hand in hands] == [6, 6]
    assert not set(hands[0]) & set(hands[1])
    seen = await defender.page.content()
    assert not [card for card in hands[0] if f'"{card}"' in seen]
    await expect(attacker.page.locator(".held-card[aria-disabled=true]").first).to_be_visible()
    await expect(attacker.page.locator(".hand .hint").first).to_contain_text("black card")

    await attacker.page.locator(".held-card.lit").first.click()
    await attacker.option("attaquer").click()

    await expect(defender.page.locator(".prompt.reaction")).to_be_visible()
    await expect(attacker.prompt).to_contain_text("Waiting for")
    await expect(attacker.page.locator(".reaction, .option")).to_have_count(0)
    await defender.page.reload()
    await expect(defender.page.locator(".prompt.reaction")).to_be_visible()
    assert await defender.hand() == hands[1]

    while prompt := fight.view["prompt"]:
        who = prompt["fighters"][0]
        if who == "@gm":
            await by_default(fight)
            continue
        await expect(tables[who].prompt).to_have_attribute("data-prompt", prompt["id"])
        await tables[who].play()
        await fight.until(lambda view, was=prompt: view["prompt"] != was)
    for table in tables.values():
        await expect(table.outcome).to_be_visible()
        assert await table.raw_keys() == []


async def test_the_gm_sees_a_hero_s_hand_only_if_he_peeks(local, new_page):
    gm = await local.gm()
    fight = await example(gm, "debat")
    while fight.view["prompt"]["kind"] != "attack":
        await by_default(fight)
    table = await invite(new_page, gm, role="gm")
    await expect(table.fighter("aude")).to_contain_text("6 cards")
    await expect(table.page.locator(".hand")).to_have_count(0)

    await table.press("Peek at hands")
    await expect(table.page.locator(".hand .playing-card")).to_have_count(12)
    await table.press("Peek at hands")
    await expect(table.page.locator(".hand")).to_have_count(0)


async def test_a_chase_turns_into_a_duel_in_one_click(local, new_page):
    gm = await local.gm()
    fight = await example(gm, "poursuite")
    aude = await invite(new_page, gm, "aude")
    master = await invite(new_page, gm, role="gm")
    await expect(aude.page.locator(".track .marker")).to_have_text(["Cavalier 1", "Cavalier 2"])

    while await aude.is_asked():
        idle = aude.page.locator(
            ":is([data-action=passer], [data-action=encaisser], [data-action=laisser_la_main])"
        )
        await aude.play(await idle.first.get_attribute("data-action") if await idle.count() else None)
    await fight.until(lambda view: view["sequels"])
    await expect(aude.page.locator(".track li.occupied").first).to_contain_text("Contact")
    await master.page.get_by_role("button", name="Go on in 1626").click()

    await expect(aude.option("se_fendre")).to_be_visible()
    await expect(aude.page.locator(".fighter .name")).to_have_text(
        ["Aude de Brissac", "Cavalier 1", "Cavalier 2"]
    )
    await expect(aude.fighter("aude").locator(".health")).to_have_text("unhurt")
    await aude.play("attaque")
    await expect(await aude.unfold()).to_contain_text("Rapier")
