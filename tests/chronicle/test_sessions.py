import asyncio
import sys
from datetime import date, timedelta

import pytest

from estoc.campaign.sessions import LULL_SECONDS
from estoc.client import Refused
from tests.support.fights import begin, fighter, play_round
from tests.support.logs import REAL_NAME, ambush, command, exported
from tests.support.postgres import on_both_stores


async def listed(client, **query):
    return (await client.request("sessions", **query))["sessions"]


async def titles(client, **query):
    return [fight["title"] for session in await listed(client, **query) for fight in session["encounters"]]


@on_both_stores
async def test_fights_share_a_session_until_it_is_closed(gm):
    await begin(gm, title="One")
    await begin(gm, title="Two")
    (first,) = await listed(gm)
    await gm.request("session", session=first["id"], name="La nuit des Carmes", close=True)
    await begin(gm, title="Three")
    assert [(each["number"], each["name"], each["over"]) for each in await listed(gm)] == [
        (2, None, False),
        (1, "La nuit des Carmes", True),
    ]
    assert await titles(gm) == ["Three", "One", "Two"]


async def test_a_session_ends_by_itself_after_a_lull(local, gm):
    await begin(gm)
    await local.db.write(("UPDATE sessions SET active = active - ?", (LULL_SECONDS + 1,)))
    await begin(gm)
    assert [len(each["encounters"]) for each in await listed(gm)] == [1, 1]


@on_both_stores
async def test_fights_that_start_at_once_open_one_session(local):
    await asyncio.gather(*[begin(await local.gm()) for _ in range(4)])
    assert [len(each["encounters"]) for each in await listed(await local.gm())] == [4]


async def test_sessions_come_a_page_at_a_time(gm):
    for _ in range(7):
        await gm.request("session", session=(await gm.request("note", text="x"))["session"], close=True)
    first = await gm.request("sessions")
    rest = await gm.request("sessions", before=first["before"])
    assert [each["number"] for each in first["sessions"] + rest["sessions"]] == [7, 6, 5, 4, 3, 2, 1]
    assert rest["before"] is None


@on_both_stores
async def test_players_read_shared_notes_and_chat_but_no_private_note(local, gm):
    await gm.request("note", text="Le traître est Gaspard")
    await gm.request("note", text="Rendez-vous à minuit", private=False)
    session = (await gm.request("chat", author="Aude", text="En garde !"))["session"]
    player = await local.player(gm, "aude")
    assert [note["text"] for note in (await listed(player))[0]["notes"]] == [
        "Rendez-vous à minuit",
        "En garde !",
    ]
    assert await listed(player, text="traître") == []
    for form in ("md", "html", "csv", "discord"):
        told = await exported(player, session, form)
        assert "minuit" in told and "En garde" in told and "Gaspard" not in told
        assert "Gaspard" in await exported(gm, session, form, view="gm")


async def test_a_chat_message_is_logged_once_whoever_sends_it_and_stays_deleted(local, gm):
    other = await local.gm("default")
    noted = await gm.request("chat", id="chat-1", author="Aude", text="Bonsoir")
    assert await other.request("chat", id="chat-1", author="Aude", text="Bonsoir") == noted
    assert len((await listed(gm))[0]["notes"]) == 1
    await gm.request("delete_note", note=noted["note"])
    await other.request("chat", id="chat-1", author="Aude", text="Bonsoir")
    assert (await listed(gm))[0]["notes"] == []


async def test_a_long_evening_of_chat_is_listed_in_part_and_exported_whole(gm):
    noted = await asyncio.gather(*(gm.request("chat", author="A", text=f"line {n}.") for n in range(205)))
    (session,) = await listed(gm)
    assert (len(session["notes"]), session["earlier_notes"]) == (200, 5)
    assert (await exported(gm, noted[0]["session"], "md")).count("line ") == 205


async def test_search_by_date_fighter_and_text(gm):
    await ambush(gm)
    await begin(gm, fighter("e", name="Éléonore"), fighter("b"), title="Au Louvre")
    today, day = date.today(), timedelta(days=2)
    assert await titles(gm, fighter="eleonore") == ["Au Louvre"]
    assert await titles(gm, text="DERRIERE") == ["Derrière les Carmes"]
    assert await titles(gm, text="louvre", fighter="Aude") == []
    assert len(await titles(gm, since=str(today - day), until=str(today + day))) == 2
    assert await listed(gm, since=str(today + day)) == await listed(gm, until=str(today - day)) == []
    (session,) = await listed(gm, text="prend la fuite", lang="fr")
    assert [each["excerpt"] for each in session["encounters"]] == [f"{REAL_NAME} prend la fuite."]


async def test_a_players_search_confirms_no_secret(local, gm):
    await ambush(gm)
    player = await local.player(gm, "aude")
    for query in ({"fighter": REAL_NAME}, {"text": REAL_NAME}, {"fighter": "Milady"}, {"text": "Lunge"}):
        assert await titles(gm, **query) == ["Derrière les Carmes"]
        assert await listed(player, **query) == []
    assert await titles(player, fighter="masqué") == ["Derrière les Carmes"]


async def test_another_campaign_reaches_nothing(local, gm):
    fight, noted = await begin(gm), await gm.request("note", text="Mine")
    stranger = await local.gm("elsewhere")
    assert await listed(stranger) == []
    for kind, body in (
        ("recap", {"encounter": fight.encounter}),
        ("export", {"log": fight.encounter, "format": "md"}),
        ("export", {"log": noted["session"], "format": "md"}),
        ("session", {"session": noted["session"], "close": True}),
        ("note", {"session": noted["session"], "text": "Theirs"}),
    ):
        with pytest.raises(Refused) as refused:
            await stranger.request(kind, **body)
        assert refused.value.code == "not_found"
    await stranger.request("delete_note", note=noted["note"])
    assert len((await listed(gm))[0]["notes"]) == 1


@on_both_stores
async def test_the_command_line_lists_searches_and_annotates_while_the_server_runs(local, gm):
    fight = await ambush(gm)
    assert (await command(local, "log", "note", "Il reviendra.")).code == 0
    named = await command(local, "log", "session", "--name", "Prologue", "--close")
    assert "Session 1: Prologue" in named.out
    (found,) = (await command(local, "log", "list", "--json", "--fighter", "aude")).json
    assert (found["id"], found["title"]) == (fight.encounter, "Derrière les Carmes")
    assert found["session"]["name"] == "Prologue"
    assert "Il reviendra. (GM only)" in (await command(local, "log", "list")).out
    assert (await command(local, "log", "list", "--json", "--text", "dragon")).json == []


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("list", "--since", "hier"), "--since: This must be a date"),
        (("list", "--campaign", "defaut"), "default"),
        (("export", "nope"), "nope"),
        (("follow",), "No fight is under way"),
        (("session", "--close"), "No session is under way"),
        (("note", " "), "empty"),
    ],
)
async def test_bad_input_is_named(local, arguments, named):
    done = await command(local, "log", *arguments)
    assert (done.code, done.out) == (2, "")
    assert named in done.err


async def test_a_terminal_follows_a_fight_until_it_is_closed(local, gm):
    fight = await begin(gm, fighter("a", name="Aude"), fighter("b", name=REAL_NAME, visibility="veiled"))
    arguments = "-m", "estoc", "log", "follow", "--data", str(local.data), "--lang", "en"
    follower = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, stdout=asyncio.subprocess.PIPE
    )
    try:
        await follower.stdout.readuntil(b"Round 1")
        await play_round(fight, a="feinte")
        seen = await follower.stdout.readuntil(b"Round 2")
    finally:
        await fight.request("close")
        rest, _ = await follower.communicate()
    assert b"Aude (Feint) against" in seen and b"d20 [" in seen
    assert b"The fight is closed" in rest and follower.returncode == 0
    assert REAL_NAME.encode() not in seen + rest
