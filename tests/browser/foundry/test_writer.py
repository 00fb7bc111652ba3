"""One tab writes, whoever comes and goes."""

import asyncio

from playwright.async_api import expect

from tests.browser.foundry.tavern import events_of, until
from tests.support.fights import begin, faces, play_round, pv


def duel(tavern):
    """Aude's first thrust lands, for 9."""
    return tavern.fighter("Aude", dice=[18, 6]), tavern.fighter("guard1", dice=[2])


async def test_with_a_gm_and_an_assistant_a_thrust_makes_one_card_and_one_wound(tavern):
    gm, assistant = await tavern.seat_gm(), await tavern.seat("assistant")
    await gm.map_bars()
    fight = await tavern.begin(*duel(tavern))

    await assistant.act("guard1", "Attack")
    await gm.act("Aude", "Attack")
    await fight.until(lambda view: view["round"] == 2)
    await tavern.written(fight)

    assert (len(tavern.cards("exchange")), tavern.times_created(), tavern.bar("guard1")) == (1, 1, 51)
    assert [event["kind"] for event in fight.events].count("exchange") == 1
    assert {user for user, *_ in tavern.world.history} == {tavern.users["gm"]}

    await assistant.open_panel("Connection")
    await expect(assistant.panel).to_contain_text("Another tab writes into Foundry: Gm.")
    second = await tavern.seat("gm")
    await second.open_panel("Connection")
    await second.press("Write from this tab")
    await second.writes()
    await play_round(fight)
    await tavern.written(fight)
    assert (len(tavern.cards("exchange")), tavern.times_created()) == (2, 1)

    # An assistant who becomes a player loses the GM's seat.
    await second.update(f"User.{tavern.users['assistant']}", {"role": 1})
    await expect(assistant.panel.get_by_role("tab", name="New fight")).to_have_count(0)
    assert (await assistant.api("fighter", tavern.tokens["guard1"]))["options"] == []


async def test_closing_the_writing_tab_in_mid_exchange_leaves_one_card(tavern):
    first = await tavern.seat_gm()
    second = await tavern.seat("gm")
    await first.map_bars()
    fight = await tavern.begin(*duel(tavern))
    caught, closed = asyncio.Event(), asyncio.Event()

    async def hold_up_the_wound(frame):
        """The card is in; the wound, the tracker and the cursor are not."""
        if frame.get("kind") == "Actor" and not caught.is_set():
            caught.set()
            await closed.wait()
            frame["items"] = []

    tavern.foundry.intercept = hold_up_the_wound
    await play_round(fight)
    await caught.wait()
    assert (len(tavern.cards("exchange")), tavern.bar("guard1")) == (1, 60)
    await first.page.close()
    closed.set()

    await tavern.written(fight)
    (card,) = tavern.cards("exchange")
    assert (tavern.times_created(), tavern.bar("guard1")) == (1, 51)
    assert faces(events_of(card)) == faces(fight.events) == [18, 2, 6]
    await expect(second.chat.locator(".event-exchange")).to_have_count(1)


async def test_a_choice_made_while_the_gm_reloads_lands_once(tavern):
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne", far=True)
    fight = await tavern.begin(*duel(tavern))
    await fight.answer("guard1", "attaque", target="Aude")
    await expect(anne.light).to_have_text("Estoc: your move")

    await gm.page.goto("about:blank")
    await expect(anne.light).to_have_text("Estoc: waiting for the GM")
    await anne.act("Aude", "Attack")
    await expect(anne.notifications).to_contain_text("sent as soon as the connection is back")
    await anne.open_panel()
    await expect(anne.panel).to_contain_text("Waiting for the GM’s browser")
    await gm.page.go_back()

    await expect(anne.chat.locator(".event-exchange")).to_have_count(1)
    await tavern.written(fight)
    assert (fight.view["round"], pv(fight.view, "guard1"), fight.view["answers"]) == (2, 51, {})


async def test_a_click_that_comes_after_the_gm_has_answered_changes_nothing(tavern):
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne", far=True)
    fight = await tavern.begin(*duel(tavern))
    await fight.answer("guard1", "attaque", target="Aude")
    await expect(anne.light).to_have_text("Estoc: your move")
    answered = asyncio.Event()

    async def hold_up_annes_answer(frame):
        if "se_fendre" in frame.get("data", {}).get("text", "") and frame["data"]["kind"] == "up":
            await answered.wait()

    tavern.foundry.intercept = hold_up_annes_answer
    await anne.act("Aude", "Lunge", against="guard1")
    await expect(gm.tracker.locator(".combatant:has(.estoc-awaited) .name")).to_have_text(["Aude"])
    await gm.open_panel()
    await gm.press("Play the default for Aude")
    await fight.until(lambda view: view["round"] == 2)
    answered.set()

    await expect(anne.notifications).to_contain_text("Too late: this question is already settled")
    assert (fight.view["fighters"]["Aude"]["status"], fight.view["answers"]) == ("active", {})


async def test_what_happened_with_no_gm_is_written_once_and_cleared_chat_stays_clear(tavern, local):
    earlier = await begin(await local.gm())
    await play_round(earlier)
    gm = await tavern.seat_gm()
    await tavern.written(earlier)
    assert tavern.cards() == []

    fight = await tavern.begin(*duel(tavern))
    await gm.page.evaluate("Promise.all(game.messages.map((message) => message.delete()))")
    await gm.page.close()
    await play_round(fight)
    await fight.request("close")

    await tavern.seat("gm")
    await until(lambda: fight.encounter not in tavern.setting("cursors"))
    assert [event["kind"] for event in tavern.told()] == ["exchange", "ruling", "end", "close"]
    assert (len(tavern.cards("close")), tavern.times_created(), tavern.world.all("Combat")) == (1, 1, [])


async def test_the_table_goes_on_after_the_server_restarts(tavern, local):
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne", far=True)
    fight = await tavern.begin(*duel(tavern))
    await anne.act("Aude", "Attack")
    await fight.until(lambda view: view["answers"])

    await local.stop()
    await expect(gm.light).to_have_text("Estoc: server unreachable")
    await anne.shows("noGm")
    await local.start()
    await gm.act("guard1", "Attack")

    await expect(anne.chat.locator(".event-exchange")).to_contain_text("Garde 1 takes 9 damage")
    await anne.shows("tunnel")
    assert tavern.times_created() == 1
