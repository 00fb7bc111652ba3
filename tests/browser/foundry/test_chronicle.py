"""Between fights: the recap goes to Foundry's journal, and Foundry's chat to the chronicle."""

from playwright.async_api import expect

from tests.browser.foundry.tavern import MASK, REAL_NAME, until
from tests.support.fights import play_round

ENRICHED = "async (html) => (await import('/scripts/core.js')).enrich(html).includes('enriched')"


async def test_one_click_writes_the_players_recap_to_a_journal(tavern):
    gm = await tavern.seat_gm()
    villain = tavern.fighter("captain", name=REAL_NAME, alias=MASK, visibility="veiled")
    fight = await tavern.begin(
        tavern.fighter("Aude", name="[[/r 1d6]] <img src=x>"), villain, title="Aux Carmes"
    )
    await play_round(fight)
    await fight.request("close")

    await gm.open_panel("Chronicle")
    await gm.panel.get_by_role("button", name="Aux Carmes").click()
    for _ in range(2):
        await gm.press("Write to the journal")
        await expect(gm.panel).to_contain_text("The players’ recap is in the journal.")
        await gm.press("Close")

    (entry,) = tavern.world.all("JournalEntry")
    (page,) = tavern.world.all("JournalEntryPage", f"JournalEntry.{entry['_id']}")
    html = page["text"]["content"]
    assert (entry["ownership"], page["name"][:10]) == ({"default": 2}, "Aux Carmes")
    assert (MASK in html, REAL_NAME in html, "<img" in html) == (True, False, False)
    assert "[[/r 1d6]] &lt;img src=x&gt;" in html.replace("\u2060", "")
    assert not await gm.page.evaluate(ENRICHED, html)


async def test_public_chat_is_logged_between_fights_once_the_gm_opts_in(tavern, local):
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne")
    outside = await local.gm()

    async def say(content, **more):
        await anne.page.evaluate("(data) => void ChatMessage.create(data)", {"content": content, **more})
        await gm.page.wait_for_function(
            "(text) => game.messages.some((each) => each.content === text)", arg=content
        )

    await say("Before the GM agrees")
    await gm.page.evaluate("game.settings.set('estoc', 'logChat', true)")
    await say("<p>A jug of wine,</p><p>and <b>quick</b></p>", speaker={"alias": "Aude"})
    await say("A whisper", whisper=[tavern.users["gm"]])
    fight = await tavern.begin("Aude", "guard1")
    await expect(gm.light).to_have_text("Estoc: your move")
    await say("In the fight")
    await fight.rule("end")
    await until(lambda: tavern.setting("cursors")[fight.encounter]["over"])
    await say("Well fought")

    # Requests are carried out in order, so this one comes after the last that logs a message.
    await gm.api("request", "ping")
    (session,) = (await outside.request("sessions"))["sessions"]
    assert [(note["author"], note["text"]) for note in session["notes"]] == [
        ("Aude", "A jug of wine, and quick"),
        ("Anne", "Well fought"),
    ]
