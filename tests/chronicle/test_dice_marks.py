"""A die is marked as rolled anew only if it replaces one that an undo threw away."""

from tests.support.fights import begin, play_round
from tests.support.logs import exported


def dice(events):
    return {
        (roll["id"], index): die
        for event in events
        for roll in event.get("rolls", ())
        for index, die in enumerate(roll["dice"])
    }


async def test_only_dice_that_replace_others_are_marked(local, gm):
    fight = await begin(gm)
    await play_round(fight)
    await play_round(fight)
    thrown_away = dice(fight.events)
    await fight.request("undo", entry=2, dice="anew")
    first_again = fight.events[-1]["entry"] + 1
    for _ in range(3):
        await play_round(fight)
    # Going back with the same dice must not forget what the first undo threw away.
    await fight.request("undo", entry=first_again, dice="keep")
    await local.restart()
    gm = await local.gm()
    fight = await gm.watch(fight.encounter)
    for _ in range(3):
        await play_round(fight)
    await fight.request("close")

    rolled = {key: die for key, die in dice(fight.events).items() if die.get("take")}
    marked = {key for key, die in rolled.items() if die.get("anew")}
    assert marked == rolled.keys() & thrown_away.keys()
    assert 0 < len(marked) < len(rolled)
    told = await exported(gm, fight.encounter, "md", lang="fr")
    assert told.count(", relancé") == len(marked)


async def test_the_closing_line_shows_a_fingerprint(gm):
    fight = await begin(gm)
    await fight.request("close")
    whole = fight.events[-1]["text"]["params"]["hash"]
    told = await exported(gm, fight.encounter, "discord")
    assert whole not in told and f"{whole[:4]} {whole[4:8]} {whole[8:12]} {whole[12:16]}\n" in told
