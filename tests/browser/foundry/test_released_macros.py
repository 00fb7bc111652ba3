"""The macro API and the hooks of the release are still there. See `tests/released`."""

CALLS = {"act", "fight", "fighter", "open", "request", "startFromSelection", "status"}
HOOKS = ["estoc.event", "estoc.prompt", "estoc.status"]


async def test_each_call_and_each_hook_is_offered(tavern):
    await tavern.seat_gm()
    anne = await tavern.seat("anne")
    offered = await anne.page.evaluate(
        """(hooks) => {
            window.heard = new Set();
            for (const hook of hooks) Hooks.on(hook, () => heard.add(hook));
            return Object.keys(game.modules.get("estoc").api);
        }""",
        HOOKS,
    )
    assert set(offered) >= CALLS

    fight = await tavern.begin("Aude", "guard1")
    await anne.page.wait_for_function("heard.has('estoc.prompt')")
    assert (await anne.api("status")).keys() >= {"state", "writing"}
    assert (await anne.api("fight")).keys() >= {"id", "title", "ruleset", "view"}
    assert (await anne.api("fighter", tavern.tokens["Aude"])).keys() >= {"id", "options"}
    assert (await anne.api("request", "catalogue", {"lang": "en"}))["texts"]

    await fight.rule("gauge", fighter="Aude", gauge="pv", value=9)
    await anne.page.wait_for_function("heard.has('estoc.event')")
    await tavern.estoc.stop()
    await anne.page.wait_for_function("heard.has('estoc.status')")
