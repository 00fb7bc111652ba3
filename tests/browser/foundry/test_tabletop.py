"""A fight as Foundry shows it: HUD, cards, dice, tracker, icons and bars."""

import asyncio
import json
import re

import pytest
from playwright.async_api import Error, expect

from tests.browser.foundry.tavern import CELL, GUARDS, RAW_KEY, events_of, until
from tests.support.fights import faces, play_round, pv

TWO_LINES = re.compile(r"^(M[^M]+){2}$")


async def test_a_gm_and_two_players_fight_from_their_tokens(tavern):
    gm = await tavern.seat_gm(lang="fr")
    anne, bruno = await tavern.seat("anne"), await tavern.seat("bruno", far=True)
    fight = await tavern.begin(
        tavern.fighter("Aude", dice=[18, 6]),
        tavern.fighter("Basile", dice=[17]),
        tavern.fighter("guard1", dice=[2]),
        tavern.fighter("guard2", dice=[3]),
    )
    await expect(anne.light).to_have_text("Estoc: your move")

    await anne.act("Aude", "Attack", against="guard1")
    await expect(bruno.row("Aude").get_by_label("Has declared")).to_be_visible()
    await expect(gm.row("Basile").get_by_label("Doit encore déclarer")).to_be_visible()
    # With no token targeted, a third click says against whom.
    await bruno.act("Basile", "Feint")
    await bruno.press("Garde 2", bruno.hud)
    await gm.act("guard1", "Attaque", against="Aude")
    await gm.act("guard2", "Attaque", against="Basile")

    await fight.until(lambda view: view["round"] == 2)
    await tavern.written(fight)
    assert pv(fight.view, "guard1") == 60 - 9
    (round_one,) = tavern.cards("exchange")
    rolls = [json.loads(roll) for roll in round_one["rolls"][:3]]
    assert [(roll["formula"], roll["total"]) for roll in rolls] == [
        ("1d20 + 5 + 5", 28),
        ("1d20 + 5 + 5", 12),
        ("1d10 + 3", 9),
    ]
    assert "Basile (Rapière) d20 17, Agilité +5, Escrime +5, Feinte −2 → 25" in round_one["content"]

    # One message, which each reads in his own language.
    card = f'[data-message-id="{round_one["_id"]}"] .event-exchange:last-child'
    await expect(gm.chat.locator(card)).to_contain_text("Basile (Feinte) contre Garde 2 (Attaque)")
    await expect(bruno.chat.locator(card)).to_contain_text("Basile (Feint) against Garde 2 (Attack)")
    await expect(bruno.chat.locator(f"{card} .roll").first.locator(".term")).to_have_text(
        ["Agility +5", "Fencing +5", "Feint −2"]
    )
    for tab in (gm, anne, bruno):
        await expect(tab.tracker).to_contain_text("Round 2")
        await expect(tab.page.locator(".scrolling")).to_have_text(["−9"])
        await expect(tab.page.locator("#drawings path")).to_have_attribute("d", TWO_LINES)
        await expect(tab.page.locator("body")).not_to_contain_text(RAW_KEY)
    await expect(anne.row("Aude")).to_contain_text("against Garde 1")
    await expect(anne.tracker.locator(".active")).to_have_count(0)


async def test_of_six_unlinked_guards_only_the_third_is_wounded(tavern):
    gm = await tavern.seat_gm()
    await gm.map_bars()
    guards = [tavern.fighter(key, name="Garde", sheet={"pv": 10}) for key in GUARDS]
    guards[2] |= {"dice": [1, 3], "sheet": guards[2]["sheet"] | {"endurance": 1, "bravoure": 1}}
    fight = await tavern.begin(tavern.fighter("Aude", dice=[20, 2]), *guards)
    base = dict(tavern.world.documents[tavern.actors["guard"]])

    for key in GUARDS:
        await fight.answer(key, "attendre")
    await fight.answer("Aude", "attaque", target="guard3")
    await tavern.written(fight)

    assert [tavern.bar(key) for key in GUARDS] == [None, None, 5, None, None, None]
    assert [tavern.icons(key) for key in GUARDS] == [[], [], ["Stunned"], [], [], []]
    assert tavern.world.documents[tavern.actors["guard"]] == base
    assert tavern.icons("Aude") == tavern.world.all("ActiveEffect", tavern.actors["guard"]) == []


async def test_a_bar_edited_by_hand_is_a_ruling_or_is_put_back(tavern):
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne")
    await gm.map_bars()
    fight = await tavern.begin("Aude", "guard1")
    health = tavern.world.documents[tavern.actors["Aude"]]["system"]["health"]
    assert health == {"value": 60, "max": 60}

    await gm.update(tavern.actor_of("guard1"), {"system.health.value": 41})
    await expect(anne.chat).to_contain_text("The GM rules: Garde 1, HP from 60 to 41.")

    for tab, value in ((anne, 99), (gm, -3)):
        await tab.update(tavern.actors["Aude"], {"system.health.value": value})
        await expect(tab.notifications).to_contain_text("Aude: the bar was put back")
        await until(lambda: tavern.bar("Aude") == 60)
    assert pv(fight.view, "Aude") == 60

    # Between fights the bar is the GM's again, even after his page is loaded anew.
    await fight.rule("end")
    await tavern.written(fight)
    await gm.update(tavern.actors["Aude"], {"system.health.value": 7})
    await until(lambda: tavern.bar("Aude") == 7)
    await gm.page.reload()
    await gm.shows("direct")
    await fight.rule("gauge", fighter="guard1", gauge="pv", value=40)
    await tavern.written(fight)
    await fight.request("close")
    await until(lambda: not tavern.world.all("Combat"))
    assert tavern.bar("Aude") == 7


async def test_an_undone_pistol_shot_is_struck_out_and_the_icons_come_back(tavern):
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne", far=True)
    await gm.map_bars()
    fight = await tavern.begin(
        tavern.fighter("Aude", sheet={"armes": ["pistolet", "rapiere"]}, dice=[20, 3]),
        tavern.fighter("Basile", dice=[1]),
        tavern.fighter("guard1", gauges={"pv": 3}, conditions=["douleur_insoutenable"], dice=[20]),
        "guard2",
    )
    for who in ("Aude", "guard2"):
        await fight.answer(who, "attendre")
    await fight.answer("Basile", "tenir", target="guard1")
    await fight.answer("guard1", "enveloppement", target="Basile")
    await tavern.written(fight)
    before, icons = dict(fight.view["fighters"]), tavern.icons("guard1")
    assert len(icons) == 1
    assert "gant-epee.badge.bind" in [badge["key"] for badge in before["guard1"]["badges"]]

    await fight.answer("guard2", "attendre")
    await fight.answer("Basile", "tenir", target="guard1")
    await fight.answer("guard1", "enveloppement", target="Basile")
    await anne.act("Aude", "Shoot", against="guard1")
    await expect(anne.row("Garde 1")).to_have_class(re.compile("defeated"))
    await tavern.written(fight)
    assert (tavern.bar("guard1"), tavern.icons("guard1")) == (0, [*icons, "out"])
    shot = tavern.cards("exchange")[-1]
    assert events_of(shot, "exchange")[-1]["harms"] == [{"by": "Aude", "to": "guard1", "amount": 9}]

    await gm.open_panel()
    await gm.press("Undo")
    await gm.press("Undo, keeping the dice")
    await expect(anne.chat.locator(f'[data-message-id="{shot["_id"]}"] .event-exchange del')).to_contain_text(
        "Aude"
    )
    await tavern.written(fight)
    assert fight.view["fighters"] == before
    assert (tavern.bar("guard1"), tavern.icons("guard1")) == (3, icons)
    assert "<s>" in tavern.world.documents[f"ChatMessage.{shot['_id']}"]["content"]
    await expect(anne.row("Garde 1")).not_to_have_class(re.compile("defeated"))
    assert "tir" in (await anne.api("fighter", tavern.tokens["Aude"]))["options"]


async def test_a_forgotten_bonus_keeps_the_dice_and_changes_the_card(tavern):
    gm = await tavern.seat_gm()
    await gm.map_bars()
    fight = await tavern.begin(tavern.fighter("Aude", dice=[10, 4]), tavern.fighter("guard1", dice=[11, 5]))
    await play_round(fight)
    await until(lambda: tavern.bar("Aude") == 52)

    await gm.open_panel()
    await gm.panel.locator(".event-exchange summary").click()
    await gm.panel.get_by_role("button", name="Amend the roll: Aude").click()
    await gm.dialog.get_by_label("Modifier").fill("2")
    await gm.dialog.get_by_label("Reason").fill("higher ground")
    await gm.press("Apply")

    await until(lambda: (tavern.bar("Aude"), tavern.bar("guard1")) == (60, 53))
    first, second = tavern.cards("exchange")
    assert faces(events_of(first))[:2] == faces(events_of(second))[:2] == [10, 11]
    assert json.loads(second["rolls"][0])["formula"] == "1d20 + 5 + 5 + 2"
    await expect(gm.chat.locator(".event-exchange").last).to_contain_text("higher ground +2")
    for place in (gm.chat, gm.panel):
        await expect(place.locator(".event-exchange.undone")).to_contain_text("Aude takes 8 damage")


async def test_3d_dice_show_the_servers_faces_and_stuck_ones_hold_up_nothing(tavern):
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne")
    await gm.page.evaluate("standin.dice3d.stuck = true")
    fight = await tavern.begin("Aude", "guard1")
    for _ in range(3):
        await play_round(fight)

    await expect(anne.tracker).to_contain_text("Round 4")
    await expect(anne.chat.locator(".event-exchange")).to_have_count(3)
    await expect(gm.chat.locator(".event-exchange").first).to_be_hidden()
    assert [face for _, face in await anne.page.evaluate("standin.dice3d.shown")] == faces(fight.events)


async def test_names_stay_text_in_the_chat_the_hud_and_the_tracker(tavern):
    names = [
        "<img src=x onerror=alert(1)>",
        "[[/r 1d6]]",
        "=1+1 @everyone",
        "@UUID[Actor.x] https://a.example",
    ]
    gm = await tavern.seat_gm()
    await gm.map_bars()
    keys = ["Aude", *GUARDS[:3]]
    fight = await tavern.begin(
        *(tavern.fighter(key, name=name) for key, name in zip(keys, names, strict=True))
    )
    await gm.act("Aude", "Attack")
    await expect(gm.hud.locator(".estoc-hud-options button")).to_have_text(names[1:])
    await play_round(fight)
    await fight.request("amend", roll=fight.events[-2]["rolls"][0]["id"], value=1, reason="[[1d6]]")
    await gm.update(tavern.actors["Aude"], {"system.health.value": -1})
    await tavern.written(fight)

    await expect(gm.notifications).to_contain_text(names[0])
    for name in names:
        await expect(gm.chat).to_contain_text(name)
        await expect(gm.tracker).to_contain_text(name)
    await expect(gm.page.locator("img, .enriched")).to_have_count(0)

    # A reader with no catalogue sees the stored content, which Foundry searches for rolls and links.
    await gm.page.close()
    late = await tavern.join("anne")
    await expect(late.chat.locator(".estoc")).to_have_count(0)
    shown = (await late.chat.inner_text()).replace("\u2060", "")
    assert [name for name in names if name not in shown] == []
    await expect(late.page.locator("img, .enriched")).to_have_count(0)


async def test_the_distance_between_tokens_sets_a_shots_threshold(tavern, local):
    gm = await tavern.seat_gm()
    pistols = {"armes": ["pistolet", "pistolet"]}
    fight = await tavern.begin(tavern.fighter("Aude", sheet=pistols, dice=[1, 1]), "guard1")

    async def shoot_from(feet):
        """The scene has cells of 5 feet."""
        aude = tavern.world.documents[tavern.tokens["Aude"]]
        await gm.update(tavern.tokens["guard1"], {"x": aude["x"] + CELL * feet / 5, "y": aude["y"]})
        table = await local.server.tables.get(fight.encounter, None)
        while await table.look(lambda run: round(run.state.distance("Aude", "guard1") or 0)) != round(
            feet * 0.3048
        ):
            await asyncio.sleep(0.02)
        await fight.answer("guard1", "attendre")
        await fight.answer("Aude", "tir", target="guard1")
        return [event for event in fight.events if event.get("rolls")][-1]["rolls"][0]["goal"]

    near, far = await shoot_from(5), await shoot_from(60)
    assert near < far

    await gm.update(tavern.scene, {"grid.units": "cases"})
    await gm.open_panel()
    await expect(gm.panel).to_contain_text("the scene’s unit, “cases”, is not known")


async def test_the_tracker_is_the_servers_until_the_fight_is_closed(tavern):
    gm = await tavern.seat_gm()
    fight = await tavern.begin(
        "Aude", *(tavern.fighter(key, conditions=["douleur_insoutenable"]) for key in GUARDS[:2])
    )
    (combat,) = tavern.world.all("Combat")

    await gm.update(f"Combat.{combat['_id']}", {"round": 2, "turn": 0})
    await expect(gm.notifications).to_contain_text("Estoc moves this fight’s rounds")
    await expect(gm.tracker).to_contain_text("Round 1")

    await gm.select("Basile", "guard3")
    await gm.tool("reinforce")
    await gm.press("Bring them in")
    await fight.until(lambda view: view["arrivals"])
    arrivals = [(each["name"], each["side"]) for each in fight.view["arrivals"]]
    assert arrivals == [("Basile", "heroes"), ("Garde 3", "guards")]

    # Those who are on their way do not come a second time.
    await gm.close_panel()
    await gm.select("Basile", "guard3", "guard4")
    await gm.tool("reinforce")
    await expect(gm.dialog.locator(".lineup-row")).to_have_count(1)
    await gm.press("Cancel")

    await fight.rule("remove", fighter="guard1")
    await expect(gm.tracker.locator(".name")).to_have_text(["Aude", "Garde 2"])
    assert [len(tavern.icons(key)) for key in GUARDS[:2]] == [0, 1]

    await fight.request("close")
    await expect(gm.chat).to_contain_text("The fight is closed")
    await until(lambda: tavern.setting("cursors") == {})
    assert tavern.world.all("Combat") == tavern.icons("guard2") == []


async def test_a_macro_acts_for_a_token_and_hears_what_happens(tavern):
    await tavern.seat_gm()
    anne = await tavern.seat("anne")
    await anne.page.evaluate("""() => {
        window.heard = [];
        Hooks.on("estoc.event", (event, fight) => heard.push(`${event.kind} ${fight.ruleset}`));
        Hooks.on("estoc.prompt", (fighters) => heard.push(`asked ${fighters}`));
    }""")
    fight = await tavern.begin("Aude", "guard1", "guard2", title="Aux Carmes")
    await expect(anne.light).to_have_text("Estoc: your move")

    for token, action, reason in (
        ("Aude", "feinte", "Target a token"),
        ("Aude", "tir", "It takes a ranged weapon"),
        ("guard1", "attendre", "You do not play this fighter"),
        ("Denis", "attendre", "in no open fight"),
    ):
        with pytest.raises(Error, match=reason):
            await anne.api("act", tavern.tokens[token], action)
    await anne.select("Aude")
    await anne.target("guard2")
    await anne.page.evaluate("game.modules.get('estoc').api.act(canvas.tokens.controlled[0], 'feinte')")
    await fight.until(lambda view: "Aude" in view["answers"])
    assert fight.view["answers"]["Aude"]["params"]["target"] == "guard2"

    for key in GUARDS[:2]:
        await fight.answer(key, "attendre")
    await anne.page.wait_for_function("heard.length === 4")
    heard = ["asked Aude", "exchange gant-epee", "round gant-epee", "asked Aude"]
    assert await anne.page.evaluate("heard") == heard
    assert (await anne.api("fight"))["title"] == "Aux Carmes"
    assert (await anne.api("fighter"))["engaged"] == ["guard2"]


async def test_a_heros_bar_and_the_round_are_written_after_an_unlinked_guards_bar(tavern):
    gm = await tavern.seat_gm()
    await gm.map_bars()
    fight = await tavern.begin(tavern.fighter("Aude", dice=[1]), tavern.fighter("guard1", dice=[20, 5]))
    assert tavern.bar("guard1") == 60

    await play_round(fight)
    await tavern.written(fight)

    assert tavern.bar("Aude") == pv(fight.view, "Aude") < 60
    assert [combat["round"] for combat in tavern.world.all("Combat")] == [2]


async def test_the_tracker_turns_to_a_new_fight_while_the_last_is_still_open(tavern):
    gm, anne = await tavern.seat_gm(), await tavern.seat("anne")
    first = await tavern.begin("Aude", "guard1")
    await first.rule("end")

    await tavern.begin("Aude", "guard2")

    for tab in (gm, anne):
        await expect(tab.tracker.locator(".name")).to_have_text(["Aude", "Garde 2"])


async def test_foundrys_glyphs_do_not_cover_the_panels_checkboxes(tavern):
    gm = await tavern.seat_gm()
    await gm.select("Aude")
    await gm.tool("start")
    box = gm.panel.get_by_role("checkbox").first
    await box.check()

    glyphs = "(box) => ['::before', '::after'].map((part) => getComputedStyle(box, part).content)"
    assert await box.evaluate(glyphs) == ["none", "none"]


async def test_tokens_show_and_take_the_sheets_that_were_imported_under_their_names(tavern, local):
    outside = await local.gm()
    rows = "nom;nombre;escrime\nAUDE;;9\nGarde;6;3\n"
    await outside.request("roster_import", ruleset="gant-epee", text=rows)
    gm = await tavern.seat_gm()

    await gm.select("Aude", "guard1", "guard2")
    await gm.tool("start")
    await expect(gm.panel.locator(".gist")).to_have_text(["Fencing 9", "Fencing 3", "Fencing 3"])
    await gm.press("Start the fight")

    await expect(gm.tracker.locator(".name")).to_have_text(["Aude", "Garde 1", "Garde 2"])
    sheets = (await gm.api("fight"))["view"]["sheets"]
    assert [sheet["escrime"] for sheet in sheets.values()] == [9, 3, 3]
    cast = (await outside.request("cast"))["characters"]
    assert [(each["name"], each["count"]) for each in cast[1:]] == [("Garde", 6)]
