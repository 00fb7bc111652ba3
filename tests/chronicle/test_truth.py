"""Every fall, flight and surrender that stands in the log is in the recap, in order, and no other is.

The recap is read back from its English text, with the catalogue's templates as patterns.
"""

import json
import os
import re
from contextlib import suppress
from random import Random

import pytest

from estoc import rulesets
from estoc.client import Refused
from tests.support.fights import begin, fighter, play_round
from tests.support.logs import exported
from tests.support.maps import field, two_rooms, wall

FIGHTS = int(os.environ.get("ESTOC_FIGHTS", "2"))
TEXTS = rulesets.catalogue("en")
CLAIM = re.compile(r"chronicle\.recap\.(?:\w+\.)?(felled|out|fled|surrendered|active)(?:_from)?(?:\.\d)?")
NAME = re.compile(r"Zed[a-z]+")
NAMES = r"Zed[a-z]+(?:(?:, Zed[a-z]+)* and Zed[a-z]+)?"


def pattern(template):
    def part(found):
        if found[2] is not None:
            return f"(?:{found[2]}|{found[3]})"
        return f"(?P<who>{NAMES})" if found[1] in ("who", "fighter") else ".+?"

    return re.compile(re.sub(r"\{(\w+)(?:\|(.*?)\|(.*?))?\}", part, re.sub("[.()]", r"\\\g<0>", template)))


def claims(paragraphs, events):
    """Each sentence that says that people fell, fled, yielded or came back, as a status and their names."""
    patterns = [
        (found[1].replace("felled", "out"), pattern(template))
        for key, template in TEXTS.items()
        if (found := CLAIM.fullmatch(key)) and ".status." not in key
    ]
    for event in events:
        key = event["text"]["key"]
        patterns.append((event["status"], pattern(TEXTS.get(f"{key}.recap", TEXTS[key]))))
    for sentence in re.split(r"(?<=[.!]) ", " ".join(paragraphs)):
        for status, each in patterns:
            if found := each.search(sentence):
                yield status, NAME.findall(found["who"])
                break


def with_plain_names(spec):
    singles = [each for each in spec["fighters"] for _ in range(each.get("count", 1))]
    dropped = ("count", "plays", "alias", "visibility", "dice", "at", "orders")
    fighters = [
        {key: value for key, value in each.items() if key not in dropped}
        | {"id": each["id"] + f"-{index}" * ("count" in each), "name": f"Zed{chr(97 + index)}"}
        | {"control": "manual"}
        for index, each in enumerate(singles)
    ]
    return {key: value for key, value in spec.items() if key != "map"} | {"fighters": fighters}


async def meddle(fight, random):
    fighters = fight.view["fighters"]
    gone = [who for who, each in fighters.items() if each["status"] != "active"]
    chance = random.random()
    if chance < 0.1:
        with suppress(Refused):
            await fight.request("undo", dice=random.choice(["keep", "anew"]))
    elif chance < 0.4 and gone:
        await fight.rule("status", fighter=random.choice(gone), status="active")
    elif chance < 0.5:
        status = random.choice(["out", "fled", "surrendered"])
        await fight.rule("status", fighter=random.choice(list(fighters)), status=status)


@pytest.mark.parametrize("seed", range(FIGHTS))
@pytest.mark.parametrize("game", rulesets.installed())
async def test_the_recap_claims_what_stands_and_nothing_else(gm, game, seed):
    random, examples = Random(f"{game}/{seed}"), list(rulesets.examples(game))
    spec = with_plain_names(dict(rulesets.example(game, examples[seed % len(examples)])))
    fight = await gm.watch((await gm.request("start", encounter=spec, seed=seed))["encounter"])
    for _ in range(30):
        if prompt := fight.view["prompt"]:
            await fight.request("answer_default", prompt=prompt["id"], fighters=prompt["fighters"])
        await meddle(fight, random)

    lines = (await exported(gm, fight.encounter, "jsonl")).splitlines()[1:]
    events = [event for line in lines for event in json.loads(line).get("record", {}).get("events", ())]
    left = [event for event in events if "status" in event]
    assert left
    for view in ("players", "gm"):
        told = (await gm.request("recap", encounter=fight.encounter, view=view, lang="en"))["paragraphs"]
        at = 0
        for status, names in claims(told, left):
            logged, at = left[at : at + len(names)], at + len(names)
            found = [(each["status"], fight.view["fighters"][each["actor"]]["name"]) for each in logged]
            assert found == [(status, name) for name in names], told
            assert len({each["round"] for each in logged}) == 1, told
        assert at == len(left), told


async def recap(gm, fight):
    return " ".join((await gm.request("recap", encounter=fight.encounter, lang="fr"))["paragraphs"])


async def test_a_volley_is_told(gm):
    spec = dict(rulesets.example("solomon-kane", "abordage"))
    spec["options"] = spec["options"] | {"salve": True}
    fight = await gm.watch((await gm.request("start", encounter=with_plain_names(spec), seed=1))["encounter"])
    await play_round(fight)
    assert "Une salve balaie les ponts." in await recap(gm, fight)


async def test_a_charge_and_a_held_door_are_told(gm):
    guards = fighter("g", "Cardinal", name="Garde", count=2, at=[[18, 4], [19, 4]])
    fight = await begin(gm, fighter("a", "Roi", name="Aude", at=[9, 4]), guards, map=two_rooms(open=True))
    await fight.answer("a", "attendre")
    await play_round(fight)
    told = await recap(gm, fight)
    assert "Les deux gardes chargent Aude. Aude tient la porte face au premier garde." in told


async def test_a_flight_by_the_window_is_told(gm):
    room = field(12, 9, wall(0, 4, 0, 5, "window"), exits=[[0, 4]])
    fight = await begin(gm, fighter("a", name="Aude", at=[2, 4]), fighter("b", at=[11, 8]), map=room)
    await fight.answer("b", "attendre")
    await fight.answer("a", "s_enfuir")
    assert "Aude s’enfuit par la fenêtre." in await recap(gm, fight)


async def test_a_search_finds_a_weapon_but_not_a_veiled_fighters(local, gm):
    masked = fighter("b", sheet={"armes": ["sabre"]}, visibility="veiled", alias="Un inconnu")
    await begin(gm, fighter("a", name="Aude"), masked)
    player = await local.player(gm)
    found = await player.request("sessions", text="rapiere", lang="fr")
    assert found["sessions"][0]["encounters"][0]["excerpt"] == "Aude, Armes\u00a0: Rapière"
    assert (await gm.request("sessions", text="sabre", lang="en"))["sessions"]
    assert not (await player.request("sessions", text="sabre", lang="en"))["sessions"]


async def test_the_spreadsheet_names_kinds_in_its_language(gm):
    fight = await begin(gm)
    await play_round(fight)
    told = await exported(gm, fight.encounter, "csv", lang="fr")
    assert ";échange;" in told and "exchange" not in told
