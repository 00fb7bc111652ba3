"""Pairing, the connection test, and the networks that lie between a browser and the server."""

import json
import re
import ssl

import pytest
from playwright.async_api import expect

from tests.browser.conftest import chromium_path
from tests.browser.foundry.tavern import until
from tests.support.fights import play_round
from tests.support.nginx import nginx
from tests.support.programs import free_port
from tests.support.proxy_samples import make_certificate, sample_proxy
from tests.support.server import LocalServer


async def verdict(tab, address):
    await tab.panel.get_by_label("Server’s address").fill(address)
    await tab.press("Test the connection")
    return expect(tab.panel.locator(".estoc-verdict"))


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(make_certificate(tmp_path_factory.mktemp("tls")))
    return context


@pytest.fixture
async def hosted(browser, new_tavern):
    """Opens a world that Chromium takes for a public site, though `*.test` leads to loopback."""
    launched = []

    async def make(ssl_context):
        async def new_context(**options):
            return await launched[-1].new_context(ignore_https_errors=True, **options)

        tavern = await new_tavern(ssl_context=ssl_context, new_context=new_context)
        port = tavern.foundry.port
        tavern.address = f"http{'s' if ssl_context else ''}://foundry.test:{port}"
        flags = [
            "--host-resolver-rules=MAP *.test 127.0.0.1",
            f"--ip-address-space-overrides=127.0.0.1:{port}=public",
        ]
        launched.append(
            await browser.browser_type.launch(
                executable_path=chromium_path(), args=[*flags, "--no-proxy-server"]
            )
        )
        return tavern

    yield make
    for each in launched:
        await each.close()


async def test_pairing_says_what_is_wrong_until_it_is_right(tavern, local):
    anne, gm = await tavern.join("anne"), await tavern.join("gm")
    await expect(anne.light).to_have_text("Estoc: not paired")
    await expect(anne.panel).to_have_count(0)

    await (await verdict(gm, "two words")).to_contain_text("This is not an address")
    await (await verdict(gm, f"localhost:{free_port()}")).to_contain_text("Nothing listens at this address")
    await (await verdict(gm, tavern.address)).to_contain_text("it opens no Estoc websocket")
    await (await verdict(gm, local.url)).to_contain_text("An Estoc server answers")
    await gm.pair(local.url, "AAAA-BBBB-CC")
    await expect(gm.panel).to_contain_text("“estoc pair” prints a fresh one")
    assert tavern.world.all("Setting") == []

    await gm.pair(f"ws://localhost:{local.port}/", (await local.pair()).lower())
    await expect(gm.panel).to_contain_text("Paired.")
    await anne.shows("direct")
    assert tavern.setting("server")["address"] == f"ws://localhost:{local.port}/"

    # A GM whose seat is revoked, with no other GM at hand, is asked to pair again.
    await anne.page.close()
    outside = await local.gm()
    (seat,) = [seat for seat in (await outside.request("seats"))["seats"] if seat["name"] == "Gm"]
    await outside.request("revoke", seat=seat["id"])
    await expect(gm.light).to_have_text("Estoc: pair this browser")
    await gm.pair(local.url, await local.pair())
    await gm.writes()


async def test_an_address_is_used_as_typed(tavern):
    gm = await tavern.join("gm")
    sockets = {
        "http://127.0.0.1:8626": "ws://127.0.0.1:8626/ws",
        " localhost:8626/ ": "ws://localhost:8626/ws",
        "https://example.org/duel/": "wss://example.org/duel/ws",
        "WSS://example.org:8443/duel/ws": "wss://example.org:8443/duel/ws",
        "http://[::1]:8626/foundry/module.json": "ws://[::1]:8626/ws",
        "http://192.168.1.9:8626/#ticket=abc": "ws://192.168.1.9:8626/ws",
        "ftp://example.org": None,
        "http://": None,
        "": None,
    }
    script = """async (typed) => {
        const { socketUrl } = await import("/modules/estoc/foundry/link/address.js");
        return typed.map((address) => socketUrl(address)?.href ?? null);
    }"""
    assert await gm.page.evaluate(script, list(sockets)) == list(sockets.values())


async def test_hosted_foundry_reaches_the_gms_laptop_once_he_allows_it(hosted, certificate, local):
    tavern = await hosted(certificate)
    gm = await tavern.join("gm")
    await (await verdict(gm, f"http://estoc.test:{local.port}")).to_contain_text(
        "Foundry is on https and this address is not"
    )

    # Granting nothing denies the rest. Left alone, one build of Chromium denies and another stays undecided.
    await gm.page.context.grant_permissions([])
    await gm.pair(local.url, code := await local.pair())
    await expect(gm.panel).to_contain_text("Your browser refuses this site access to the local network")
    await expect(gm.panel).to_contain_text("Run Estoc beside Foundry")

    await gm.page.context.grant_permissions(["local-network-access"])
    await gm.pair(local.url, code)
    await gm.writes()
    # A player who has allowed nothing plays through the GM.
    anne = await tavern.join("anne")
    await anne.shows("tunnel")
    fight = await tavern.begin("Aude", "guard1")
    await anne.act("Aude", "Attack")
    await fight.until(lambda view: view["answers"])


async def test_a_public_foundry_without_https_is_told_its_cures(hosted, local):
    gm = await (await hosted(None)).join("gm")
    await (await verdict(gm, local.url)).to_contain_text("a public address without https")
    await expect(gm.panel.locator(".estoc-verdict li")).to_contain_text(
        ["localhost:30000", "over https", "beside"]
    )


async def test_all_loads_under_sub_paths_behind_nginx(new_tavern, local, tmp_path):
    tavern = await new_tavern(prefix="/jeu")
    routes = {"/jeu/": [tavern.foundry.port], "/duel/": [local.port]}
    with nginx(tmp_path / "nginx", routes, keep_prefix=["/jeu/"]) as proxy:
        tavern.address = f"{proxy}/jeu"
        answers = []
        (await tavern.browser_of("anne")).on(
            "response", lambda response: answers.append((response.url, response.status))
        )
        gm, anne = await tavern.seat_gm(f"{proxy}/duel"), await tavern.seat("anne")
        await tavern.begin("Aude", "guard1")
        await anne.act("Aude", "Attack")
        await gm.act("guard1", "Attack")
        await anne.chat.locator(".event-exchange summary").first.click()
        await expect(anne.chat.locator(".event-exchange .die").first).to_be_visible()
        assert len(answers) > 50
        assert [url for url, status in answers if status != 200 or not url.startswith(f"{proxy}/jeu/")] == []
        await tavern.close()


async def test_a_fight_is_played_over_wss_behind_the_manual_s_caddy_file(browser, new_tavern, tmp_path):
    async def trusting(**options):
        return await browser.new_context(ignore_https_errors=True, **options)

    port = free_port()
    address = f"https://localhost:{port}"
    async with LocalServer(tmp_path / "public", public_url=f"{address}/duel") as estoc:
        tavern = await new_tavern(prefix="/jeu", estoc=estoc, new_context=trusting)
        tavern.address = f"{address}/jeu"
        with sample_proxy("caddy", tmp_path, port, estoc.port, foundry=tavern.foundry.port):
            sockets = []
            (await tavern.browser_of("anne")).on(
                "page", lambda page: page.on("websocket", lambda socket: sockets.append(socket.url))
            )
            gm, anne = await tavern.seat_gm(f"{address}/duel"), await tavern.seat("anne")
            await anne.shows("direct")
            await tavern.begin("Aude", "guard1")
            await anne.act("Aude", "Attack")
            await gm.act("guard1", "Attack")
            await expect(anne.chat.locator(".event-exchange").first).to_be_visible()
            assert f"wss://localhost:{port}/duel/ws" in sockets
            await tavern.close()


async def test_a_proxy_that_passes_no_websocket_is_named(tavern, local, tmp_path):
    with nginx(tmp_path / "nginx", {"/duel/": [local.port]}, websockets=False) as proxy:
        await (await verdict(await tavern.join("gm"), f"{proxy}/duel")).to_contain_text(
            "have it pass websockets on"
        )


IN_THE_BACKGROUND = """() => {
    const inFront = setTimeout;
    window.setTimeout = (then, delay) => inFront(then, Math.max(delay, 60_000));
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    window.comeBack = () => {
        window.setTimeout = inFront;
        delete document.hidden;
        document.dispatchEvent(new Event("visibilitychange"));
    };
}"""


async def test_the_next_click_works_after_a_proxy_has_dropped_quiet_sockets(tavern, local, tmp_path):
    with nginx(tmp_path / "nginx", {"/": [local.port]}, quiet_seconds=2) as proxy:
        gm, anne = await tavern.seat_gm(proxy), await tavern.seat("anne")
        fight = await tavern.begin("Aude", "guard1")
        await fight.answer("guard1", "attaque", target="Aude")
        await expect(anne.light).to_have_text("Estoc: your move")
        for tab in (gm, anne):
            await tab.page.evaluate(IN_THE_BACKGROUND)
        for tab in (gm, anne):
            await tab.shows("noServer")

        for tab in (gm, anne):
            await tab.page.evaluate("comeBack()")
        await anne.act("Aude", "Attack")
        await expect(anne.chat.locator(".event-exchange")).to_have_count(1)
        assert tavern.times_created() == 1
        await tavern.close()


@pytest.mark.parametrize(
    ("spoken", "advice"),
    [([0], "Update the Estoc module"), ([2], "Update Estoc on the server"), ([1, 2], "Paired.")],
)
async def test_versions_that_differ_are_settled_or_the_older_side_is_named(tavern, local, spoken, advice):
    browser = await tavern.browser_of("gm")

    async def another_module(route):
        source = await (await route.fetch()).text()
        body = re.sub(r"VERSIONS = \[.*?\]", f"VERSIONS = {json.dumps(spoken)}", source)
        await route.fulfill(body=body, content_type="text/javascript")

    await browser.route("**/client/connection.js", another_module)
    gm = await tavern.join("gm")
    await gm.pair(local.url, await local.pair())
    await expect(gm.panel).to_contain_text(advice)


async def test_a_player_who_rejoins_finds_his_fighter_his_hand_and_his_prompt(tavern):
    gm = await tavern.seat_gm()
    old_tabs = [await tavern.seat("anne"), await tavern.seat("bruno", far=True)]
    duellists = [tavern.fighter(key) | {"sheet": {}} for key in ("Aude", "Basile", "guard1")]
    fight = await tavern.begin(*duellists, ruleset="lames-du-cardinal")
    while not fight.view["hands"]:
        await play_round(fight)

    async def known(tab):
        prompt = fight.view["prompt"]["id"]
        await tab.page.wait_for_function(
            "(id) => game.modules.get('estoc').api.fight()?.view.prompt.id === id", arg=prompt
        )
        view = (await tab.api("fight"))["view"]
        return view["mine"], view["hands"], view["prompt"], view["menus"]

    before = [await known(tab) for tab in old_tabs]
    assert [(mine, list(hands)) for mine, hands, *_ in before] == [
        (["Aude"], ["Aude"]),
        (["Basile"], ["Basile"]),
    ]
    new_tabs = [await tavern.seat("anne"), await tavern.seat("bruno", far=True)]
    assert [await known(tab) for tab in new_tabs] == before

    # Much later, and with no GM: one who goes direct has kept his key.
    for tab in (*old_tabs, *new_tabs, gm):
        await tab.page.close()
    await until(lambda: not tavern.foundry.tabs)
    assert await known(await tavern.seat("anne")) == before[0]
