"""The module knows no game: each one's dice, cards and conditions must fit Foundry all the same."""

from playwright.async_api import expect

from tests.browser.foundry.tavern import RAW_KEY, events_of
from tests.support.fights import play_round


async def test_every_game_is_written_to_foundry(new_tavern, local):
    tavern = await new_tavern(generation=14)
    gm = await tavern.seat_gm(lang="fr")
    games = (await (await local.gm()).request("rulesets"))["rulesets"]
    assert len(games) >= 5
    for game in games:
        needed = any(field.get("required") and field.get("default") is None for field in game["sheet"])
        sheet = next(iter(game["extras"].values()))["sheet"] if needed else {}
        fighters = [tavern.fighter(key, pilot="plain") | {"sheet": sheet} for key in ("Aude", "guard1")]
        before = len(tavern.cards())
        fight = await tavern.begin(*fighters, ruleset=game["id"], settings={"pace": 0, "round_limit": 5})
        await fight.until(lambda view: view["outcome"])
        await tavern.written(fight)

        cards = tavern.cards()[before:]
        told, events = [events_of(card) for card in cards], (await tavern.public(fight)).events
        lines = [event for card in told for event in card]
        assert lines == [event for event in events if event["kind"] != "round"]
        rounds = [event["round"] for event in lines]
        assert [card[0]["round"] for card in told] == sorted(set(rounds)), "one card a round"
        assert any(card["rolls"] for card in cards) or any("cards" in event for event in lines), game["id"]
        await expect(gm.chat.locator(".estoc .log-round")).to_have_count(before + len(cards))
    await gm.page.reload()
    await expect(gm.chat.locator(".estoc .event")).to_have_count(len(tavern.told()))
    shown = await gm.chat.locator(".chat-message").evaluate_all(
        "(all) => all.map((each) => each.dataset.messageId)"
    )
    assert shown == [card["_id"] for card in tavern.cards()]
    await expect(gm.chat.locator(".playing-card svg").first).to_be_attached()
    await expect(gm.chat).not_to_contain_text(RAW_KEY)


async def test_a_card_is_played_from_the_hud_in_three_clicks(tavern):
    await tavern.seat_gm()
    anne = await tavern.seat("anne", far=True)
    duellists = [tavern.fighter(key) | {"sheet": {}} for key in ("Aude", "guard1")]
    fight = await tavern.begin(*duellists, ruleset="lames-du-cardinal")

    hers = await (await tavern.estoc.gm()).watch(fight.encounter, peek=True)

    def takes_one_card():
        menu = hers.view["menus"].get("Aude", {"options": []})
        for option in (each for each in menu["options"] if not each.get("barred")):
            for field in (menu["fields"][index] for index in option.get("fields", ())):
                if (
                    field.get("sets")
                    and all(len(cards) == 1 for cards in field["sets"])
                    and len(field["sets"]) > 1
                ):
                    return option["id"]
        return None

    while not (action := takes_one_card()):
        await play_round(hers)
    prompt = hers.view["prompt"]["id"]
    texts = (await (await tavern.estoc.gm()).request("catalogue", lang="en"))["texts"]
    await anne.page.wait_for_function(
        "(id) => game.modules.get('estoc').api.fight()?.view.prompt.id === id", arg=prompt
    )

    await anne.act("Aude", texts[hers.view["actions"][action]["label"]["key"]])
    await anne.panel.locator(".hand button:not([disabled], [aria-disabled=true])").first.click()
    await hers.until(lambda view: view["prompt"]["id"] != prompt or "Aude" in view["answers"])
