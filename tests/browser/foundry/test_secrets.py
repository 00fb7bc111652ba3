"""What a player's browser is given, by Foundry or by Estoc, and who may speak for whom."""

import json
import re

from playwright.async_api import expect

from tests.browser.foundry.tavern import MASK, REAL_NAME, events_of, until


async def test_a_masked_villain_fights_and_flees_and_no_player_learns_his_name(tavern):
    gm = await tavern.seat_gm()
    anne, bruno = await tavern.seat("anne", panel=True), await tavern.seat("bruno", far=True)
    await gm.map_bars()
    villain = {
        "name": REAL_NAME,
        "alias": MASK,
        "visibility": "hidden",
        "dice": [1, 20],
        "sheet": {"pv": 7777},
    }
    fight = await tavern.begin(
        tavern.fighter("Aude", dice=[20, 5, 1]),
        "Basile",
        "guard1",
        tavern.fighter("captain", **villain) | {"id": "malvoisin"},
    )
    await expect(anne.token("captain")).to_be_hidden()
    await expect(anne.tracker.locator(".combatant")).to_have_count(3)

    for action in ("attaque", "s_enfuir"):
        for who in ("Basile", "guard1"):
            await fight.answer(who, "attendre")
        await fight.answer("Aude", "attaque" if fight.view["fighters"]["Aude"]["engaged"] else "attendre")
        await fight.answer("malvoisin", action, target="Aude")
    await tavern.written(fight)
    assert fight.view["fighters"]["malvoisin"]["status"] == "fled"
    await expect(anne.token("captain")).to_be_visible()
    await expect(anne.panel).to_contain_text(re.compile(f"{MASK} [a-z ]*flees"))
    await expect(bruno.row(MASK)).to_have_class(re.compile("defeated"))

    hit = tavern.cards("exchange")[0]
    assert [roll.get("veiled", False) for roll in events_of(hit, "exchange")[0]["rolls"]].count(True) == 1
    assert len(hit["rolls"]) == sum(
        "dice" in roll for event in events_of(hit) for roll in event.get("rolls", ())
    )
    assert tavern.bar("captain") == 10
    for tab in (anne, bruno):
        told = " ".join(map(str, tab.received)) + await tab.page.content()
        assert MASK in json.dumps(tavern.world.documents, ensure_ascii=False)
        assert not re.search(r"malvoisin|\b77(77|69)\b", told, re.IGNORECASE)

    # Nor is any credential in the world, or in what another player was sent.
    world = json.dumps(tavern.world.documents)
    keys = [
        await tab.page.evaluate("Object.values(game.settings.get('estoc', 'keys'))")
        for tab in (gm, anne, bruno)
    ]
    assert [len(each) for each in keys] == [1, 1, 0]
    tickets = {to: data["ticket"] for to, _, data in tavern.foundry.delivered if data["kind"] == "ticket"}
    assert not any(secret in world for secret in (*keys[0], *keys[1], *tickets.values()))
    for tab, others in (
        (anne, [tickets[tavern.users["bruno"]]]),
        (bruno, [tickets[tavern.users["anne"]], *keys[1]]),
    ):
        assert not any(secret in str(frame) for frame in tab.received for secret in (*keys[0], *others))
    assert await gm.page.evaluate("game.settings.settings.get('estoc.keys').config") is False


async def test_the_gm_is_warned_when_foundry_would_give_a_mask_away(tavern):
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne")
    for uuid in (tavern.tokens["captain"], tavern.actors["captain"]):
        await gm.update(uuid, {"name": REAL_NAME})
    await tavern.begin(
        "Aude", "guard1", tavern.fighter("captain", name=REAL_NAME, alias=MASK, visibility="hidden")
    )
    await gm.open_panel()

    await expect(gm.panel).to_contain_text(f"A token bears the real name “{REAL_NAME}”")
    await gm.press(f"Rename it “{MASK}”")
    await expect(gm.panel).to_contain_text(f"An actor bears the real name “{REAL_NAME}”")
    await gm.update(tavern.actors["captain"], {"name": "Villain"})
    await expect(gm.panel).not_to_contain_text("bears the real name")

    await gm.update(tavern.tokens["captain"], {"hidden": False})
    await expect(anne.row(MASK)).to_be_visible()


async def test_a_player_acts_for_the_tokens_that_he_owns_now(tavern):
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne")
    fight = await tavern.begin("Aude", "Basile", "guard1")
    await anne.page.wait_for_function("game.modules.get('estoc').api.fight()?.view.mine.join() === 'Aude'")

    await gm.update(tavern.actor_of("guard1"), {"ownership": {tavern.users["anne"]: 3}})
    await gm.update(tavern.actors["Aude"], {"ownership": {tavern.users["anne"]: 0}})
    await anne.page.wait_for_function("game.modules.get('estoc').api.fight().view.mine.join() === 'guard1'")
    await anne.act("guard1", "Wait")
    await fight.until(lambda view: list(view["answers"]) == ["guard1"])


async def test_a_tunnel_and_a_ticket_belong_to_the_user_whom_foundry_names(tavern):
    await tavern.seat_gm()
    anne, bruno = await tavern.seat("anne", far=True), await tavern.seat("bruno", far=True)
    fight = await tavern.begin("Aude", "Basile", "guard1")
    users, delivered = tavern.users, tavern.foundry.delivered
    channel = [data["channel"] for _, by, data in delivered if (by, data["kind"]) == (users["anne"], "open")][
        -1
    ]
    surrender = {
        "type": "answer",
        "id": "x",
        "encounter": fight.encounter,
        "fighter": "Aude",
        "action": "se_rendre",
    }
    letters = [
        (
            "gm",
            {
                "kind": "up",
                "channel": channel,
                "text": json.dumps(surrender | {"prompt": fight.view["prompt"]["id"]}),
            },
        ),
        ("anne", {"kind": "closed", "channel": channel}),
        ("gm", {"kind": "knock", "channel": "mine", "user": users["gm"], "role": "gm"}),
    ]
    for to, letter in letters:
        script = "([to, letter]) => game.socket.emit('module.estoc', letter, {recipients: [to]})"
        await bruno.page.evaluate(script, [users[to], letter])

    (ticket,) = await until(
        lambda: [data["ticket"] for *_, data in delivered if data.get("ticket") and data["channel"] == "mine"]
    )
    seat = (await tavern.estoc.connect(ticket=ticket)).welcome["seat"]
    assert (seat["role"], seat["user"], fight.view["answers"]) == ("player", users["bruno"], {})
    await anne.act("Aude", "Wait")
    await fight.until(lambda view: view["answers"])
    assert [data["channel"] for _, by, data in delivered if (by, data["kind"]) == (users["anne"], "up")][
        -1
    ] == channel


async def test_a_server_that_fails_the_challenge_is_shown_no_ticket(tavern):
    await tavern.seat_gm()
    heard = []

    def another_program(socket):
        socket.on_message(
            lambda frame: (heard.append(json.loads(frame)), socket.send('{"type":"proof","proof":"?"}'))
        )

    await (await tavern.browser_of("anne")).route_web_socket(
        re.compile(f":{tavern.estoc.port}/"), another_program
    )
    await (await tavern.join("anne")).shows("tunnel")
    assert {tuple(frame) for frame in heard} == {("type", "challenge")}


async def test_a_fighter_who_is_hidden_again_takes_his_token_with_him(tavern):
    await tavern.seat_gm()
    anne = await tavern.seat("anne")
    fight = await tavern.begin("Aude", "guard1", tavern.fighter("captain", alias=MASK, visibility="hidden"))

    for _ in range(2):
        await fight.rule("visibility", fighter="captain", visibility="veiled")
        await expect(anne.row(MASK)).to_be_visible()
        await expect(anne.token("captain")).to_be_visible()
        await fight.rule("visibility", fighter="captain", visibility="hidden")
        await expect(anne.row(MASK)).to_have_count(0)
        await expect(anne.token("captain")).to_be_hidden()
