"""Past a limit, the refusal names it."""

import json
from socket import SO_SNDBUF, SOL_SOCKET

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from estoc.client import Refused
from estoc.engine import Refusal
from estoc.web import limits
from tests.support.fights import begin, encounter, fighter
from tests.support.raw import raw


def nested(depth):
    return '{"type": "ping", "id": "1", "x": ' + "[" * depth + "]" * depth + "}"


@pytest.mark.parametrize(
    ("frame", "limit"),
    [
        (json.dumps({"type": "ping", "id": "1", "x": "x" * limits.FRAME_BYTES}), limits.FRAME_BYTES),
        (nested(40), limits.NESTING),
        (nested(100_000), limits.NESTING),
    ],
    ids=["size", "nesting", "far more nesting"],
)
async def test_a_frame_past_a_limit(local, frame, limit):
    async with raw(local, local.gm_key) as socket:
        refusal = await socket.exchange(frame)
        assert (refusal["code"], f"the limit is {limit} " in refusal["message"]) == ("limit", True)
        assert await socket.flush() == []


async def test_a_frame_far_too_large_is_not_read_at_all(local):
    async with raw(local, local.gm_key) as socket:
        with pytest.raises(ConnectionClosed):
            await socket.exchange("x" * 3 * limits.FRAME_BYTES)
    await (await local.gm()).request("ping")


async def test_too_many_requests(local, monkeypatch):
    monkeypatch.setattr(limits, "BURST", 5)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    hasty, other = await local.gm(), await local.gm()
    for _ in range(5):
        await hasty.request("ping")
    with pytest.raises(Refused, match="Too many requests: the limit is 0 a second"):
        await hasty.request("ping")
    await other.request("ping")


@pytest.mark.parametrize("limit", ["SOCKETS", "SOCKETS_A_SEAT"])
async def test_too_many_sockets(local, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    await local.gm(), await local.gm()
    with pytest.raises(Refused, match="the limit is 2"):
        await local.gm()


async def test_sockets_that_say_nothing_are_few_and_soon_gone(local, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_OPENING", 1)
    async with raw(local) as silent, raw(local) as another:
        assert "the limit is 1" in (await another.receive())["message"]
        assert (await silent.exchange("x" * 5000))["code"] == "limit"
    monkeypatch.setattr(limits, "SECONDS_TO_AUTHENTICATE", 0.05)
    async with raw(local) as silent:
        assert "within 0.05 seconds" in (await silent.receive())["message"]


async def test_too_many_watches(local, monkeypatch):
    monkeypatch.setattr(limits, "WATCHES", 1)
    gm = await local.gm()
    await begin(gm)
    with pytest.raises(Refused, match="the limit is 1"):
        await begin(gm)


@pytest.mark.parametrize(
    ("spec", "named"),
    [
        (encounter(fighter("a", count=150), fighter("b", count=150)), "the limit is 200"),
        (encounter(fighter("a", count=10**9), fighter("b")), "at most 200"),
        (encounter(title="x" * 121), "the limit is 120"),
        (encounter(options={"de_de_test": "9999d99999"}), "20 dice of 1000 faces"),
        (encounter(house_rules={"armes": {"rapiere": {"damage": "21d6"}}}), "20 dice of 1000 faces"),
        (encounter(fighter("a", sheet={"armes": ["epee"] * 201}), fighter("b")), "200 items"),
    ],
)
async def test_an_encounter_past_a_limit(local, spec, named):
    with pytest.raises(Refused, match=named):
        await (await local.gm()).request("start", encounter=spec)


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(st.binary(max_size=60) | st.text('{}[]":,\\u0ad8 1e', max_size=60).map(str.encode))
def test_any_bytes_are_an_object_or_a_refusal(frame):
    try:
        parsed = limits.parse_frame(frame)
        limits.check_contents(frame, parsed)
    except Refusal as refusal:
        assert refusal.code in ("malformed", "invalid", "limit")
    else:
        assert parsed == json.loads(frame)


async def test_the_client_gives_up_on_a_request_far_too_large(local):
    gm = await local.gm()
    with pytest.raises(ConnectionError, match="too large"):
        await gm.request("note", text="x" * 3 * limits.FRAME_BYTES)
    await gm.request("ping")


async def test_one_snapshot_larger_than_the_bound_on_unsent_data_still_arrives(local, monkeypatch):
    monkeypatch.setattr(limits, "UNSENT_BYTES", 1000)
    gm = await local.gm()
    crowd = encounter(*(fighter(side, count=40) for side in "ab"))
    started = await gm.request("start", encounter=crowd)
    (sender,) = local.server.senders
    sender._transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, 4096)
    assert len((await gm.watch(started["encounter"])).view["fighters"]) == 80
    assert local.server.senders == {sender}
