import asyncio
import time

import pytest

from estoc.chronicle import webhook
from estoc.client import Refused
from estoc.engine import Refusal
from tests.support.discord import TOKEN, discord_stand_in
from tests.support.fights import begin, play_round
from tests.support.logs import REAL_NAME, ambush

LONG = [f"Passage{number} " + "mot " * 400 for number in range(3)]


@pytest.fixture
async def discord(gm, monkeypatch):
    async with discord_stand_in() as mock:
        monkeypatch.setenv(webhook.MORE_ORIGINS, mock.origin)
        monkeypatch.setattr(webhook, "GATEWAY_WAIT", 0.01)
        await gm.request("webhook", address=f" {mock.address}\n")
        yield mock


async def edit(gm, fight, *texts, left_out=()):
    (part,) = (await gm.request("draft", log=fight.encounter))["parts"]
    passages = [{"text": text, "left_out": text in left_out} for text in texts]
    await gm.request("edit_recap", encounter=fight.encounter, through=part["through"], passages=passages)


async def test_a_session_is_posted_as_edited_and_only_once(gm, discord):
    first, second = await ambush(gm), await begin(gm, title="Au Louvre")
    session = (await gm.request("note", text="Un secret"))["session"]
    await edit(gm, first, "Bravo @everyone", "Une longueur", left_out=["Une longueur"])
    asked = {"log": session, "leave_out": [second.encounter], "brief": False}
    await asyncio.gather(gm.request("publish", **asked), gm.request("publish", **asked))
    told = "\n".join(discord.messages)
    assert told.count("Bravo @\u200beveryone") == 1 and "edited by the GM" in told
    assert not any(each in told for each in ("longueur", "Louvre", "Un secret", REAL_NAME, "Milady"))
    assert (await gm.request("publish", log=first.encounter))["messages"] == 0
    assert (await gm.request("publish", log=first.encounter, again=True))["messages"] == 1
    assert set(discord.paths) == {f"/api/webhooks/1/{TOKEN}?wait=true"}


async def test_an_edit_is_set_aside_when_the_fight_goes_on(gm):
    fight = await begin(gm)
    await edit(gm, fight, "Rien encore.")
    assert (await gm.request("recap", encounter=fight.encounter))["paragraphs"] == ["Rien encore."]
    await play_round(fight)
    assert "Rien encore." not in (await gm.request("recap", encounter=fight.encounter))["paragraphs"]
    (part,) = (await gm.request("draft", log=fight.encounter))["parts"]
    assert part["outdated"] and part["passages"][0]["text"] == "Rien encore."


async def test_limits_are_waited_out_and_a_retry_goes_on_from_the_failure(gm, discord):
    fight = await begin(gm)
    await edit(gm, fight, *LONG)
    spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "0.2"}
    discord.script = [(429, {"Retry-After": "0.2"}), (502, {}), (200, spent), (500, {})]
    began = time.monotonic()
    with pytest.raises(Refused, match=r"did not confirm.* 1 of 3"):
        await gm.request("publish", log=fight.encounter, figures=False)
    assert time.monotonic() - began > 0.35 and len(discord.paths) == 4
    await edit(gm, fight, "Un ajout.", *LONG)
    await gm.request("publish", log=fight.encounter, figures=False)
    assert ["".join(discord.messages).count(f"Passage{number}") for number in range(3)] == [1, 1, 1]


@pytest.mark.parametrize(
    ("status", "headers", "words", "requests"),
    [
        (307, {"Location": "/elsewhere"}, "refused", 2),
        (404, {}, "does not know", 1),
        (429, {"Retry-After": "600"}, "wait of 1[01] minutes", 1),
    ],
)
async def test_what_stops_a_post(gm, discord, caplog, status, headers, words, requests):
    fight = await begin(gm)
    discord.script = [(status, headers)] * 2
    for expected in (words, None):
        with pytest.raises(Refused, match=expected):
            await gm.request("publish", log=fight.encounter)
    assert len(discord.paths) == requests and "/elsewhere" not in discord.paths
    assert TOKEN not in str(gm.frames) + "".join(
        r.getMessage() for r in caplog.records if "access" not in r.name
    )


async def test_the_address_is_the_gms_alone_and_in_no_backup(local, gm, discord):
    fight = await ambush(gm)
    player = await local.player(gm, "aude")
    for kind, keys in (("webhook", {"address": discord.address}), ("publish", {"log": fight.encounter})):
        with pytest.raises(Refused, check=lambda refused: refused.code == "forbidden"):
            await player.request(kind, **keys)
    await gm.request("publish", log=fight.encounter)
    await gm.request("export_campaign")
    assert "Carmes" in str([each for each in gm.frames if each["type"] == "chunk"]) and TOKEN not in str(
        gm.frames + player.frames
    )


async def test_a_host_that_is_not_allowed_gets_no_request(gm, discord, monkeypatch):
    fight = await begin(gm)
    monkeypatch.delenv(webhook.MORE_ORIGINS)
    monkeypatch.setattr(webhook, "session", lambda: pytest.fail("no connection may be prepared"))
    for kind, keys in (("webhook", {"address": discord.address}), ("publish", {"log": fight.encounter})):
        with pytest.raises(Refused, match="not Discord’s"):
            await gm.request(kind, **keys)
    assert not discord.paths


def test_which_addresses_are_discords():
    """`checked` only reads the text."""
    path = f"/api/webhooks/1/{TOKEN}"
    assert webhook.checked(f"https://ptb.discord.com{path}?wait=false&thread_id=7").query == {
        "thread_id": "7"
    }
    others = "discord.com.invalid", "discord.com@a.invalid", "discord.com:8443", "a.invalid\\@discord.com"
    for address in (f"http://discord.com{path}", f"https://discord.com{path}/../x", "salon"):
        with pytest.raises(Refusal):
            webhook.checked(address)
    for host in others:
        with pytest.raises(Refusal):
            webhook.checked(f"https://{host}{path}")
