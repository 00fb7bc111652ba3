"""A world with a tavern in it, and the browser tabs of those who play there."""

import asyncio
import json
import re

from playwright.async_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.foundry.standin.server import FoundryServer
from tests.browser.foundry.standin.world import ASSISTANT, GAMEMASTER, OWNER, PLAYER, World
from tests.support import fights

CELL = 60
USERS = {"gm": GAMEMASTER, "assistant": ASSISTANT, "anne": PLAYER, "bruno": PLAYER}
HEROES = {"Aude": "anne", "Basile": "bruno", "Colombe": "anne", "Denis": "bruno"}
GUARDS = [f"guard{number}" for number in range(1, 7)]
RESERVES = ["guard7", "guard8", "guard9"]
MASK = "Un homme masqué"
REAL_NAME = "Comte de Malvoisin"
RAW_KEY = re.compile(r"[A-Za-z]{2}\.[a-z_]{3,}\b|{\w+}")


async def until(condition):
    """Wait for something that Python can see, and return it."""
    async with asyncio.timeout(PATIENCE_MS / 1000):
        while not (found := condition()):
            await asyncio.sleep(0.02)
    return found


class Tavern:
    """Four heroes with linked tokens, nine unlinked guards of one actor, and a masked man out of sight."""

    def __init__(self, estoc, new_context, generation=13, prefix="", own_system=False):
        self.estoc = estoc
        self.world = World(generation, own_system)
        self.foundry = FoundryServer(self.world, prefix)
        self.complaints = []
        """What the module logged as an error."""
        self.tabs = []
        self._new_context = new_context
        self._browsers = {}
        self._furnish()

    def _furnish(self):
        add = self.world.add
        self.users = {name: add("User", name=name.title(), role=role)[5:] for name, role in USERS.items()}
        grid = {"size": CELL, "distance": 5, "units": "ft"}
        self.scene = add("Scene", name="Tavern", grid=grid, width=1200, height=720, padding=0.05)
        self.actors, self.tokens = {}, {}
        for row, (name, player) in enumerate(HEROES.items()):
            self._actor(name, name, 7, ownership={self.users[player]: OWNER})
            self._token(name, name, 7, 3 + 2 * row, actorLink=True, disposition=1)
        self._actor("guard", "Garde", 2)
        for index, key in enumerate([*GUARDS, *RESERVES]):
            self._token(key, "guard", 9 + 2 * (index // 6), 2 + 1.5 * (index % 6))
        self._actor("captain", MASK, 6)
        self._token("captain", "captain", 11, 8, actorLink=True, hidden=True)

    def _actor(self, key, name, fencing, **more):
        scores = {"Agilité": {"value": 5}, "escrime": {"value": fencing}, "endurance": {"value": "9"}}
        system = {"health": {"value": 10, "max": 10}, "attributes": scores}
        own = self.world.own_system
        self.actors[key] = self.world.add("Actor", name=name, system={} if own else system, **more)
        for item in () if own else ("Chapeau à plume", "Rapière"):
            self.world.add("Item", self.actors[key], name=item)

    def _token(self, key, actor, column, row, **more):
        data = self.world.documents[self.actors[actor]]
        bar = self.foundry.system["primaryTokenAttribute"] if self.world.own_system else "health"
        place = {"x": column * CELL, "y": row * CELL, "bar1": {"attribute": bar}}
        self.tokens[key] = self.world.add(
            "Token", self.scene, name=data["name"], actorId=data["_id"], **place, **more
        )

    async def open(self, ssl_context=None):
        await self.foundry.start(ssl_context)
        self.address = f"http://127.0.0.1:{self.foundry.port}{self.foundry.prefix}"
        return self

    async def close(self):
        for browser in self._browsers.values():
            await browser.close()
        await self.foundry.stop()

    async def browser_of(self, user):
        if user not in self._browsers:
            self._browsers[user] = await self._new_context(viewport={"width": 1700, "height": 900})
        return self._browsers[user]

    async def join(self, user, *, lang="en", far=False, panel=False):
        """Open a tab. For one that is `far`, the server's address leads nowhere. Only with `panel` does the
        panel open by itself."""
        browser = await self.browser_of(user)
        if far:
            await browser.route_web_socket(re.compile(f":{self.estoc.port}/"), lambda socket: socket.close())
        if not panel:
            await browser.add_init_script(
                "location.host && localStorage.setItem('estoc.openWhenAsked', 'false')"
            )
        tab = Tab(self, await browser.new_page())
        self.tabs.append(tab)
        await tab.page.goto(f"{self.address}/game?user={self.users[user]}&lang={lang}")
        await tab.page.wait_for_selector("body[data-ready]", state="attached")
        return tab

    async def seat(self, user, **options):
        """Join, and wait until the light is green."""
        tab = await self.join(user, **options)
        await tab.shows("tunnel" if options.get("far") else "direct")
        return tab

    async def seat_gm(self, address=None, **options):
        """The GM joins, pairs the world, and closes the panel."""
        tab = await self.join("gm", **options)
        await tab.pair(address or self.estoc.url, await self.estoc.pair())
        await tab.shows("direct")
        await tab.writes()
        await tab.close_panel()
        return tab

    def fighter(self, key, **keys):
        """A token's fighter, for a fight that a test starts over the protocol."""
        hero = key in HEROES
        described = {
            "name": key if hero else key.replace("guard", "Garde "),
            "hero": hero,
            "token": self.tokens[key],
        }
        return fights.fighter(key, "heroes" if hero else "guards", **described | keys)

    async def begin(self, *fighters, **keys):
        """Start a fight among tokens' keys or fighters, and return the watch of a GM outside Foundry."""
        fighters = [self.fighter(each) if isinstance(each, str) else each for each in fighters]
        fight = await fights.begin(await self.estoc.gm(), *fighters, **keys)
        await self.written(fight)
        return fight

    async def public(self, fight):
        """The fight as a spectator is told it now."""
        return await (await self.estoc.gm()).watch(fight.encounter, stream="public")

    async def written(self, fight):
        """Wait until Foundry has all that has happened so far."""
        seq = len((await self.public(fight)).events)
        await until(lambda: (self.setting("cursors").get(fight.encounter, {}).get("seq") or 0) >= seq)

    def setting(self, name):
        found = [each["value"] for each in self.world.all("Setting") if each["key"] == f"estoc.{name}"]
        return json.loads(found[0]) if found else {}

    def cards(self, kind=None):
        """The chat's cards, oldest first: one a round. With `kind`, those that tell such an event."""
        ours = [each for each in self.world.all("ChatMessage") if "estoc" in each.get("flags", {})]
        return [each for each in ours if kind is None or events_of(each, kind)]

    def told(self, kind=None):
        """The events in those messages."""
        return [event for card in self.cards() for event in events_of(card, kind)]

    def actor_of(self, key):
        token = self.world.documents[self.tokens[key]]
        return (
            f"Actor.{token['actorId']}"
            if token.get("actorLink")
            else f"{self.tokens[key]}.Actor.{token['actorId']}"
        )

    def bar(self, key):
        """The value that a token's own actor holds, or None while it takes its base's."""
        return self.world.documents[self.actor_of(key)].get("system", {}).get("health", {}).get("value")

    def icons(self, key):
        return sorted(effect["name"] for effect in self.world.all("ActiveEffect", self.actor_of(key)))

    def times_created(self):
        """How often the most often created chat message was."""
        made = [
            uuid for _, action, uuid in self.world.history if action == "create" and "ChatMessage" in uuid
        ]
        return max(map(made.count, made))


def events_of(message, kind=None):
    events = message["flags"]["estoc"]["card"]["round"]["events"]
    return [event for event in events if kind in (None, event["kind"])]


class Tab:
    def __init__(self, tavern, page):
        self.tavern = tavern
        self.page = page
        self.received = []
        """Every frame, from Foundry or from Estoc."""
        self.light = page.locator(".estoc-light button")
        self.panel = page.locator("#estoc-window")
        self.dialog = self.panel.get_by_role("dialog")
        self.hud = page.locator("#token-hud")
        self.chat = page.locator("#chat-log")
        self.tracker = page.locator("#combat")
        self.notifications = page.locator("#notifications")
        page.on("websocket", lambda socket: socket.on("framereceived", self.received.append))
        page.on("console", self._note)

    def _note(self, message):
        if message.type == "error" and message.text.startswith("Estoc"):
            self.tavern.complaints.append(message.text)

    async def shows(self, state):
        await expect(self.light).to_have_attribute("data-state", state)

    async def writes(self):
        await self.page.wait_for_function("game.modules.get('estoc').api.status().writing")

    async def api(self, call, *arguments):
        script = "([call, args]) => game.modules.get('estoc').api[call](...args)"
        return await self.page.evaluate(script, [call, arguments])

    async def update(self, uuid, changes):
        """Edit a document as this user would in its sheet."""
        await self.page.evaluate("([uuid, data]) => void standin.find(uuid).update(data)", [uuid, changes])

    async def drop(self, key, actor, **more):
        """Drop an actor on the scene, as the token of that key."""
        data = self.tavern.world.documents[self.tavern.actors[actor]]
        token = {"name": data["name"], "actorId": data["_id"], "x": 4 * CELL, "y": 4 * CELL, **more}
        script = "async (data) => (await canvas.scene.createEmbeddedDocuments('Token', [data]))[0].uuid"
        self.tavern.tokens[key] = await self.page.evaluate(script, token)

    async def delete(self, key):
        await self.page.evaluate("(uuid) => standin.find(uuid).delete()", self.tavern.tokens[key])

    async def map_bars(self):
        mappings = {"gant-epee": {"sheet": {}, "bars": {"pv": "health"}}}
        await self.page.evaluate("(value) => game.settings.set('estoc', 'mappings', value)", mappings)

    async def pair(self, address, code):
        await self.panel.get_by_role("textbox").nth(0).fill(address)
        await self.panel.get_by_role("textbox").nth(1).fill(code)
        await self.panel.locator("button[type=submit]").click()

    async def open_panel(self, tab=None):
        await self.light.click()
        if tab:
            await self.show_tab(tab)

    async def show_tab(self, name):
        """By its button, or in the list of the others."""
        button, others = self.panel.get_by_role("tab", name=name), self.panel.locator(".other-tabs")
        await button.or_(others.filter(has_text=name)).first.wait_for()
        await (button.click() if await button.count() else others.select_option(label=name))

    async def close_panel(self):
        await self.panel.get_by_label("Close Window").click()

    async def press(self, name, within=None):
        await (within or self.panel).get_by_role("button", name=name, exact=True).click()

    def token(self, key):
        return self.page.locator(f'[data-token="{self.tavern.tokens[key]}"]')

    def row(self, name):
        return self.tracker.locator(".combatant").filter(has=self.page.get_by_text(name, exact=True))

    async def select(self, *keys):
        for index, key in enumerate(keys):
            await self.token(key).click(modifiers=["Shift"] if index else [])

    async def drag(self, key, x, y):
        """Drop a token on a pixel of the scene."""
        await self.token(key).hover()
        await self.page.mouse.down()
        await self.page.mouse.move(x, y)
        await self.page.mouse.up()

    async def tool(self, name):
        await self.page.locator(f'[data-tool="estoc-{name}"]').click()

    async def target(self, key):
        await self.token(key).hover()
        await self.page.keyboard.press("t")

    async def act(self, key, option, against=None):
        """Two clicks, after the key that targets."""
        if against:
            await self.target(against)
        await self.token(key).click(button="right")
        await self.press(option, self.hud)
