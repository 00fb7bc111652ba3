import aiohttp
import pytest

from estoc.client import Refused
from estoc.store import seats
from tests.support.fights import begin, fighter
from tests.support.postgres import on_both_stores
from tests.support.raw import raw

FOUNDRY = "http://localhost:30000"


async def refused(awaitable):
    with pytest.raises(Refused) as caught:
        await awaitable
    return caught.value


@on_both_stores
async def test_a_code_pairs_once_however_it_is_typed(local):
    code = await local.pair()
    gm = await local.connect(code=f" {code.lower().replace('-', ' ').replace('0', 'o')} ")
    assert gm.welcome["seat"]["role"] == "gm"
    assert (await refused(local.connect(code=code))).code == "unauthorized"
    assert (await local.connect(key=gm.key)).welcome["seat"] == gm.welcome["seat"]


@on_both_stores
async def test_codes_and_tickets_expire(local, monkeypatch):
    gm = await local.gm()
    monkeypatch.setattr(seats, "CODE_LIFE", -1)
    monkeypatch.setattr(seats, "INVITATION_LIFE", -1)
    assert "expired" in str(await refused(local.connect(code=await local.pair())))
    assert "expired" in str(await refused(local.player(gm, "a")))


@on_both_stores
async def test_wrong_codes_have_one_budget_which_a_fresh_code_gives_back(local):
    code = await local.pair()
    for number in range(seats.WRONG_CODES):
        assert (await refused(local.connect(code=f"WRONG{number}"))).code == "unauthorized"
    assert f"the limit is {seats.WRONG_CODES}" in str(await refused(local.connect(code=code)))
    assert (await local.connect(code=await local.pair())).key


async def test_a_key_works_only_from_the_origin_that_paired(local):
    key = (await local.connect(code=await local.pair(), origin=FOUNDRY)).key
    assert (await local.connect(key=key, origin=FOUNDRY)).welcome
    for origin in ("https://elsewhere.example", None):
        assert "another address" in str(await refused(local.connect(key=key, origin=origin)))


async def test_no_credential_is_stored_in_the_clear(local):
    code = await local.pair()
    gm = await local.connect(code=code)
    ticket = (await gm.request("invite", role="spectator"))["ticket"]
    stored = b"".join(file.read_bytes() for file in local.data.glob("estoc.sqlite3*"))
    assert seats.hashed(gm.key).encode() in stored
    for secret in (gm.key, ticket, code.replace("-", ""), local.gm_key):
        assert secret.encode() not in stored


@on_both_stores
async def test_a_revoked_seat_is_cut_off_and_its_key_is_dead(local):
    gm = await local.gm()
    fight = await begin(gm)
    player = await local.player(gm, "a")
    seen = await player.watch(fight.encounter)
    for _ in range(2):
        await gm.request("revoke", seat=player.welcome["seat"]["id"], id="same")
    await fight.answer("b", "attaque")
    assert (await refused(seen.until(lambda view: view["answers"]))).code == "revoked"
    assert (await refused(local.connect(key=player.key))).code == "unauthorized"
    assert [seat["role"] for seat in (await gm.request("seats"))["seats"]] == ["gm"]


async def test_campaigns_keep_apart(local):
    ours, theirs = await local.gm(), await local.gm("Theirs")
    fight = await begin(ours)
    assert (await refused(theirs.watch(fight.encounter))).code == "not_found"
    assert (await refused(theirs.request("revoke", seat=ours.welcome["seat"]["id"]))).code == "not_found"
    assert (await local.gm("Theirs")).welcome["encounters"] == []
    assert fight.encounter not in str([frame for frame in theirs.frames if frame["type"] != "refusal"])


@on_both_stores
async def test_one_socket_holds_the_lease_and_it_passes_on(local):
    first, second = await local.gm(), await local.gm()
    assert await first.request("lease") == {"held": True}
    assert await second.request("lease") == {"held": False}
    assert (await refused(second.request("ticket", user="u", name="U"))).code == "forbidden"
    async with raw(local, local.gm_key) as third:
        await third.exchange({"type": "lease", "id": "1"})
        await first.close()
        await second.request("lease", want=False)
        assert await third.receive() == {"type": "lease", "held": True}


@on_both_stores
async def test_a_tabletop_s_user_gets_his_tokens_and_a_snapshot_when_they_change(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a", token="Token.1"), fighter("b", token="Token.2"))
    await gm.request("lease")
    issued = await gm.request("ticket", user="u1", name="Camille", owns=["Token.1"])
    async with raw(local) as doubter:
        proof = await doubter.exchange({"type": "challenge", "challenge": issued["challenge"]})
    assert proof == {"type": "proof", "proof": issued["proof"]}

    seen = await (await local.connect(ticket=issued["ticket"])).watch(fight.encounter)
    assert list(seen.view["menus"]) == ["a"]
    await gm.request("owners", owners={"u1": ["Token.2"]})
    await seen.until(lambda view: list(view["menus"]) == ["b"])
    assert (await refused(seen.answer("a", "attaque"))).code == "forbidden"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("127.0.0.1", 200),
        ("[::1]:8626", 200),
        ("host.docker.internal:8626", 200),
        ("rebound.example", 421),
        ("a@localhost", 421),
    ],
)
async def test_a_host_that_is_not_the_server_s_is_refused(local, host, status):
    async with (
        aiohttp.ClientSession() as http,
        http.get(f"{local.url}/healthz", headers={"Host": host}) as reply,
    ):
        assert reply.status == status
