"""A whole evening, played in Foundry. A GM outside it only watches, loads the dice and stops the pilots."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.foundry.tavern import GUARDS, HEROES, MASK, REAL_NAME, RESERVES, until
from tests.support.fights import pv

HOLD_THE_LINE = """(tokens) => Promise.all(tokens.map((token) => {
    const estoc = game.modules.get("estoc").api;
    const [target] = estoc.fighter(token).engaged;
    return target ? estoc.act(token, "attaque", { target }) : estoc.act(token, "attendre");
}))"""


class Evening:
    def __init__(self, tavern):
        self.tavern = tavern

    async def sit_down(self):
        tavern = self.tavern
        self.gm = await tavern.seat_gm()
        self.spare = await tavern.seat("gm")
        self.assistant = await tavern.seat("assistant", lang="fr")
        self.anne = await tavern.seat("anne", lang="fr")
        self.bruno = await tavern.seat("bruno", far=True)
        await self.gm.open_panel("Actors")
        await self.gm.panel.get_by_label("Game").select_option("gant-epee")
        await self.gm.press("Match by name")
        await expect(self.gm.panel.get_by_label("Fencing")).to_have_value("attributes.escrime.value")
        await self.gm.panel.get_by_label("Weapons").select_option("@items")
        await until(lambda: tavern.setting("mappings")["gant-epee"]["sheet"].get("armes"))
        await self.gm.close_panel()

    async def start(self, *tokens):
        await self.gm.select(*tokens)
        await self.gm.tool("start")
        await expect(self.gm.panel.locator(".lineup-row")).to_have_count(len(tokens))
        await self.gm.press("Start the fight")
        await expect(self.gm.panel.locator(".prompt")).to_be_visible()
        outside = await self.tavern.estoc.gm()
        self.fight = await outside.watch(outside.welcome["encounters"][-1]["id"])

    def id(self, key):
        fighters = self.fight.view["fighters"]
        return next(who for who, fighter in fighters.items() if fighter["token"] == self.tavern.tokens[key])

    def fighter(self, key):
        return self.fight.view["fighters"][self.id(key)]

    def pv(self, key):
        return pv(self.fight.view, self.id(key))

    async def load_dice(self, face, *keys):
        """With 10 for heroes and 1 for guards, a hero beats up to three guards, for 13 damage each."""
        await self.fight.rule("control", fighters=[self.id(key) for key in keys], control="manual")
        for key in keys:
            await self.fight.rule("dice", fighter=self.id(key), faces=[face] * 40)

    async def declare(self, tab, key, option, against=None):
        await tab.act(key, option, against)
        await self.fight.until(lambda view: self.id(key) in view["answers"])

    async def give_up(self, tab, key, option, against=None):
        """It takes a confirmation, in the panel."""
        await tab.act(key, option, against)
        await tab.press(option, tab.dialog)
        await tab.close_panel()

    async def hold_the_line(self, *keys):
        """The assistant's macro plays these, or all who are still awaited."""
        view = self.fight.view
        awaited = [
            view["fighters"][who]["token"] for who in view["prompt"]["fighters"] if who not in view["answers"]
        ]
        tokens = [self.tavern.tokens[key] for key in keys] or awaited
        await self.assistant.page.evaluate(HOLD_THE_LINE, [token for token in tokens if token in awaited])

    async def round(self, number):
        await self.fight.until(lambda view: view["round"] == number)
        await self.tavern.written(self.fight)
        await expect(self.assistant.tracker).to_contain_text(f"Round {number}")

    async def rule_on(self, name, label, value):
        await self.gm.press(f"Rule on {name}")
        if label == "Status":
            await self.gm.dialog.get_by_role("combobox", name=label).select_option(value)
        else:
            await self.gm.dialog.get_by_label(label, exact=True).fill(value)
        await self.gm.press("Apply")
        await expect(self.gm.dialog).to_have_count(0)

    async def brawl(self):
        await self.start(*HEROES, *GUARDS)
        await self.load_dice(10, *HEROES)
        await self.load_dice(1, *GUARDS)
        await self.gm.show_tab("Actors")
        await self.gm.panel.get_by_label("HP").first.select_option("health")
        await self.gm.close_panel()

        await self.declare(self.anne, "Aude", "Attaque", against="guard1")
        await self.declare(self.bruno, "Basile", "Attack", against="guard2")
        await self.declare(self.anne, "Colombe", "Attaque", against="guard3")
        await self.declare(self.bruno, "Denis", "Attack", against="guard4")
        await self.hold_the_line()
        await self.round(2)
        assert [self.tavern.bar(key) for key in GUARDS] == [20, 20, 20, 20, 33, 33]

    async def reinforcements_come_and_bruno_drops_out(self):
        await self.gm.select("captain", *RESERVES)
        await self.gm.tool("reinforce")
        captain = self.gm.dialog.locator(".lineup-row").first
        await expect(captain).to_contain_text("Keep the real name out of both")
        await captain.get_by_label("Name", exact=True).fill(REAL_NAME)
        await captain.get_by_text("Mask, pilot and dice").click()
        await captain.get_by_label("To players").select_option(label="veiled")
        await captain.get_by_label("Alias").fill(MASK)
        await self.gm.press("Bring them in")
        await self.rule_on("Garde 6", "Side", "Heroes")

        await self.bruno.page.close()
        await self.gm.page.close()
        self.gm = self.spare
        await self.gm.writes()
        await self.hold_the_line("Aude", "Colombe", *GUARDS)
        await expect(self.gm.tracker.locator(".combatant:has(.estoc-awaited) .name")).to_have_text(
            ["Basile", "Denis"]
        )
        await self.gm.open_panel()
        for name in ("Basile", "Denis"):
            await self.gm.press(f"Play the default for {name}")
        await self.round(3)
        await expect(self.anne.tracker.locator(".name")).to_contain_text(
            [MASK, "Garde 7", "Garde 8", "Garde 9"]
        )

    async def anne_misclicks(self):
        self.bruno = await self.tavern.seat("bruno", far=True)
        await self.load_dice(10, "captain")
        await self.load_dice(1, *RESERVES)
        for key, target in (
            ("captain", "Colombe"),
            ("guard7", "Aude"),
            ("guard8", "Aude"),
            ("guard6", "guard2"),
        ):
            await self.assistant.api("act", self.tavern.tokens[key], "attaque", {"target": self.id(target)})
        await self.declare(self.bruno, "Basile", "Attack")
        await self.hold_the_line("Colombe", "Denis", *GUARDS, *RESERVES)
        await self.give_up(self.anne, "Aude", "Se rendre")
        await until(lambda: self.tavern.icons("Aude") == ["surrendered"])

        await self.gm.press("Undo")
        await expect(self.gm.dialog).to_contain_text("Aude surrenders")
        await self.gm.press("Undo, keeping the dice")
        await self.round(3)
        await expect(
            self.anne.chat.locator(".event-status del", has_text=re.compile("Aude .*se rend"))
        ).to_be_visible()
        assert self.tavern.icons("Aude") == []
        await self.anne.act("Aude", "Attaque", against="guard1")
        await self.round(4)

    def each_has_acted_once_and_the_outnumbering_follows(self):
        struck = {seq for card in self.tavern.cards() for seq in card["flags"]["estoc"]["card"]["struck"]}
        standing = [event for event in self.tavern.told("exchange") if event["seq"] not in struck]
        third = [event["rolls"][:2] for event in standing if event["round"] == 3]
        assert sorted(sorted(roll["name"] for roll in rolls) for rolls in third) == [
            *(["Aude", f"Garde {number}"] for number in (1, 7, 8)),
            ["Basile", "Garde 2"],
            ["Colombe", "Garde 3"],
            ["Colombe", MASK],
            ["Denis", "Garde 4"],
            ["Garde 2", "Garde 6"],
        ]
        outnumbered = {
            (roll["name"], term["value"])
            for rolls in third
            for roll in rolls
            for term in roll.get("terms", ())
            if term["label"]["key"].endswith("outnumbered")
        }
        assert outnumbered == {("Aude", -8), ("Colombe", -4), ("Garde 2", -4)}

    async def the_gm_softens_a_blow(self):
        assert self.tavern.bar("Colombe") == 20
        await self.rule_on("Colombe", "HP", "27")
        await until(lambda: self.tavern.bar("Colombe") == 27)
        await expect(self.anne.chat).to_contain_text("Colombe, PV de 20 à 27")

    async def the_captain_runs_is_caught_and_yields(self):
        await self.fight.rule("dice", fighter=self.id("Colombe"), faces=[1])
        await self.give_up(self.assistant, "captain", "S’enfuir", against="Colombe")
        await self.fight.until(lambda view: self.id("captain") in view["answers"])
        await self.hold_the_line()
        await self.round(5)
        assert self.tavern.icons("captain") == ["fled"]
        await expect(self.anne.token("captain").locator(".icon")).to_have_count(1)

        await self.rule_on(REAL_NAME, "Status", "active")
        await self.fight.until(lambda _: self.fighter("captain")["status"] == "active")
        while self.id("captain") not in self.fight.view["prompt"]["fighters"]:
            number = self.fight.view["round"]
            await self.hold_the_line()
            await self.round(number + 1)
        await self.give_up(self.assistant, "captain", "Se rendre")
        await self.declare(self.assistant, "guard9", "Attaque", against="Denis")
        await self.hold_the_line()
        await expect(self.bruno.chat).to_contain_text(re.compile("masqué.* surrenders"))

    async def good_night(self):
        await self.gm.press("End")
        await self.gm.press("End the fight")
        await self.gm.panel.get_by_role("button", name="Close the fight").first.click()
        await self.gm.press("Close it for good")
        await until(lambda: self.tavern.setting("cursors") == {})
        assert (self.tavern.times_created(), self.tavern.world.all("Combat")) == (1, [])
        for tab in (self.anne, self.bruno):
            assert not any("malvoisin" in str(frame).lower() for frame in tab.received)
        for tab in (self.gm, self.assistant, self.anne, self.bruno):
            await tab.page.close()


@pytest.mark.timeout(600)
@pytest.mark.parametrize("generation", [13, 14])
async def test_an_evening_at_the_tavern(new_tavern, local, generation):
    tavern = await new_tavern(generation=generation)
    evening = Evening(tavern)
    await evening.sit_down()
    await evening.brawl()
    await evening.reinforcements_come_and_bruno_drops_out()
    await evening.anne_misclicks()
    evening.each_has_acted_once_and_the_outnumbering_follows()
    await evening.the_gm_softens_a_blow()
    await evening.the_captain_runs_is_caught_and_yields()
    await evening.good_night()
    wounds = {"Colombe": 27, "guard9": 20}
    assert {key: tavern.bar(key) for key in wounds} == wounds

    # Next week. Colombe's fencing has been raised on her actor, and the GM copies the actors again.
    await local.restart()
    gm = evening.gm = await tavern.seat("gm")
    await gm.update(tavern.actors["Colombe"], {"system.attributes.escrime.value": 9})
    await gm.open_panel("Actors")
    await gm.press("Copy the players’ actors into the cast")
    await expect(gm.dialog).to_contain_text("Characters copied into the cast: 4.")
    await gm.dialog.get_by_role("button").click()
    await gm.close_panel()
    await evening.start("Colombe", "guard9")

    # An unlinked guard is nobody in the cast, and starts afresh.
    assert {key: evening.pv(key) for key in wounds} == {"Colombe": 27, "guard9": 33}
    assert evening.fight.view["sheets"][evening.id("Colombe")]["escrime"] == 9
    cast = (await (await local.gm()).request("cast"))["characters"]
    (colombe,) = [member for member in cast if member["name"] == "Colombe"]
    assert (colombe["id"], colombe["token"]) == (tavern.actors["Colombe"], tavern.tokens["Colombe"])
