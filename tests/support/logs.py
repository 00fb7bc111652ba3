"""Fights worth telling, and their exports."""

import asyncio
import secrets

from tests.support.command import estoc
from tests.support.fights import begin, fighter, play_round

REAL_NAME = "Rochefort"
FORMATS = ("md", "html", "fragment", "jsonl", "csv", "discord")


async def exported(client, log, form, **keys):
    """An export, as a client gets it over the protocol."""
    request_id = secrets.token_hex(8)
    await client.request("export", id=request_id, log=log, format=form, **keys)
    return "".join(
        each["text"] for each in client.frames if each["type"] == "chunk" and each["id"] == request_id
    )


async def command(server, *arguments):
    """A command on a running server's store."""
    store = ("--database", server.database) if server.database else ("--data", server.data)
    return await asyncio.to_thread(estoc, *arguments, *store)


async def ambush(gm, *, close=True, seed=1):
    """A masked villain strikes, is hit and flees, with a die entered, both kinds of undo and two secrets."""
    fight = await begin(
        gm,
        fighter("aude", "Mousquetaires", name="Aude de Brissac", hero=True, dice=[20]),
        fighter(
            "rochefort", "Cardinal", name=REAL_NAME, visibility="veiled", alias="Un homme masqué", dice=[1]
        ),
        fighter("milady", "Mousquetaires", name="Milady", visibility="hidden"),
        title="Derrière les Carmes",
        seed=seed,
    )
    await play_round(fight, aude="feinte")
    await fight.rule("visibility", fighter="rochefort", visibility="open")
    await fight.request("undo", dice="keep")
    await fight.rule("gauge", fighter="aude", gauge="pv", value=47, private=True)
    await play_round(fight, aude="se_fendre")
    await fight.request("undo", dice="anew")
    await fight.answer("aude", "attaque")
    await play_round(fight)
    await fight.rule("status", fighter="rochefort", status="fled")
    if close:
        await fight.request("close")
    return fight
