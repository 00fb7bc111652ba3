"""Every request, from every seat, aimed at one campaign: nobody does or learns what is not his."""

import json
from random import Random

import pytest

from estoc.client import Refused
from estoc.engine.chance import Seeds
from estoc.store.backups import TABLES
from estoc.wire import requests
from tests.support.fights import BLADE, begin, encounter, fighter, play_round

FOR_SPECTATORS = {"ping", "catalogue", "watch", "unwatch", "sessions", "recap", "export"}
FROM_A_SHEET = ("sheets", "sheet_game", "sheet_save", "portrait", "test", "fighter_test", "roll")
OPEN_TO = {
    "spectator": FOR_SPECTATORS,
    "player": FOR_SPECTATORS | {"answer", "stunt", "odds", "move_preview", *FROM_A_SHEET},
}
GM_SECRETS = ("ochebrune", "espion9", "private note", "Milady", "1d7+77", "guet-apens", *Seeds.chosen(5))
PUBLIC = ("Aux Carmes", "Un homme masqué", "public note", "Brissac")
TRIES = 12


async def set_the_table(local):
    """A campaign with something of every kind. Returns its GM, and what to put in each key of a request."""
    gm = await local.gm()
    await gm.request("house_rules_save", ruleset="gant-epee", text="armes: {pique: {damage: 1d7+77}}")
    cast = await gm.request("cast_save", characters=[{"name": "Milady", "sheets": {"gant-epee": BLADE}}])
    fight = await begin(
        gm,
        fighter("a", "roi", name="Aude de Brissac"),
        fighter("b", "roi", token="Token.b"),
        fighter("rochebrune", "cardinal", visibility="veiled", alias="Un homme masqué"),
        fighter("espion9", "cardinal", visibility="hidden"),
        title="Aux Carmes",
        settings={"players_see_odds": True},
        seed=5,
    )
    await fight.answer("espion9", "lurk")
    await play_round(fight)
    await fight.answer("b", "in_quartata")
    await gm.request("note", text="public note", private=False)
    noted = await gm.request("note", text="private note")
    await gm.request("lease")
    await gm.request("ticket", user="u1", name="Camille", owns=["Token.b"])
    prepared = await gm.request("prepared_save", encounter=encounter(title="Le guet-apens"))
    people = ["b", "~1", "@gm", "nobody"]
    return gm, {
        "encounter": [fight.encounter],
        "log": [fight.encounter, noted["session"]],
        "session": [noted["session"]],
        "note": [noted["note"]],
        "seat": [seat["id"] for seat in (await gm.request("seats"))["seats"]],
        "characters": [cast["ids"], [{"id": cast["ids"][0], "name": "Taken"}]],
        "prompt": [fight.view["prompt"]["id"]],
        "fighter": people,
        "fighters": [people],
        "target": people,
        "action": ["attaque", "se_rendre"],
        "answers": [{each: {"action": "se_rendre"}} for each in people],
        "params": [{}, {"target": "~1"}, {"modifier": 9}],
        "ruling": [{"kind": "gauge", "fighter": "b", "gauge": "pv", "value": 1}, {"kind": "end"}],
        "words": ["Intrus", None],
        "roll": [fight.events[2]["rolls"][0]["id"]],
        "entry": [2, 3],
        "value": [2],
        "stream": ["seat", "public"],
        "peek": [True],
        "view": ["gm", "players"],
        "format": ["md", "html", "jsonl", "csv", "discord", "fragment"],
        "ruleset": ["gant-epee"],
        "name": ["default", "duel"],
        "text": ["note", "nom;escrime\nIntrus;3"],
        "author": ["Intrus"],
        "lang": ["fr", "en"],
        "role": ["gm"],
        "user": ["u1"],
        "owns": [["b"]],
        "owners": [{"u1": []}],
        "request": ["r1"],
        "runs": [1],
        "character": cast["ids"],
        "sides": [[{"character": each} for each in cast["ids"] * 2]],
        # A player may roll dice, which would change the chronicle.
        "dice": ["anew"],
        "interlude": [noted["note"]],
        "passages": [[{"text": "Intrus"}], None],
        "address": ["", "no address"],
        "prepared": [prepared["prepared"]],
        "title": ["Intrus"],
        "base64": ["e30="],
        "field": ["armes"],
        "names": [["Pique"]],
    }


def bodies(kind, model, aims, rng):
    """A new required key makes this fail until `set_the_table` says what to put in it."""
    for _ in range(TRIES):
        fields = {key: field for key, field in model.model_fields.items() if key not in ("id", "type")}
        wanted = [
            key
            for key, field in fields.items()
            if field.is_required() or (key in aims and rng.random() < 0.6)
        ]
        body = {key: rng.choice(aims[key]) for key in wanted}
        yield body | {"encounter": encounter()} if kind in ("start", "prepared_save") else body


async def stored(db, campaign):
    tables = {name: kept for name, kept in TABLES.items() if kept[1]}
    return {
        name: await db.read(f"SELECT * FROM {name} WHERE {kept[1]}", campaign)
        for name, kept in tables.items()
    }


@pytest.mark.parametrize("role", ["spectator", "player", "gm"])
@pytest.mark.parametrize("campaign", ["the same", "another"])
async def test_nobody_does_or_learns_what_is_not_his(local, role, campaign):
    gm, aims = await set_the_table(local)
    host = gm if campaign == "the same" else await local.gm("Elsewhere")
    # The GM of this campaign is the control: the same requests do change it, and do tell him its secrets.
    client = host if role == "gm" else await local.player(host, *(["a"] if role == "player" else []))
    is_master = client is gm
    if is_master:
        aims |= {"seat": aims["seat"][1:], "name": ["duel"]}
    before, rng, granted = await stored(local.db, gm.welcome["campaign"]["id"]), Random(1), set()

    for kind, model in sorted(requests.by_type().items()):
        for body in bodies(kind, model, aims, rng):
            if kind in ("simulate", "discard") and is_master:
                continue
            try:
                await client.request(kind, **body)
                granted.add(kind)
            except Refused as refused:
                assert refused.code != "internal", (kind, body)
                if role != "gm" and kind not in OPEN_TO[role]:
                    assert refused.code == "forbidden", (kind, body)

    traffic = json.dumps(client.frames, ensure_ascii=False)
    changed = await stored(local.db, gm.welcome["campaign"]["id"]) != before
    learnt = [secret for secret in GM_SECRETS + (PUBLIC if host is not gm else ()) if secret in traffic]
    if is_master:
        assert changed
        assert {"ochebrune", "espion9", "Milady", "1d7+77"} <= set(learnt)
    else:
        assert (changed, learnt) == (False, [])
        assert '"action": "in_quartata"' not in traffic
        assert role == "gm" or granted <= OPEN_TO[role]
