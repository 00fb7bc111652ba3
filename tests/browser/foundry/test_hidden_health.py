"""What a token shows of a fighter whose health the GM hides."""

import re

from tests.browser.foundry.tavern import until


async def test_a_hidden_health_reaches_no_bar_and_a_made_up_condition_has_an_icon(tavern):
    gm = await tavern.seat_gm()
    await gm.map_bars()
    fight = await tavern.begin("Aude", tavern.fighter("captain", sheet={"pv": 7777}, health_hidden=True))
    await fight.rule("gauge", fighter="captain", gauge="pv", value=7654)
    await fight.rule("made_up", fighter="captain", name="Blinded", modifier=-4, rounds=2)
    await tavern.written(fight)
    world = str(tavern.world.documents)
    assert "'name': 'Blinded −4 (2 rounds)'" in world
    assert not re.search(r"\b(7777|7654)\b", world)

    await fight.rule("hide_health", fighter="captain", hidden=False)
    await until(lambda: tavern.bar("captain") == 7654)
