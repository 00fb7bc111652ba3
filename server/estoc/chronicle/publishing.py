"""Publishes the players' version of a fight or a session on the campaign's Discord webhook.

Each passage that Discord confirms is noted, by a digest. Publishing again posts only the others, however
the GM has edited the rest meanwhile, and whether he publishes a fight alone or its session.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Collection
from typing import NamedTuple
from weakref import WeakValueDictionary

from estoc.chronicle import webhook
from estoc.chronicle.blocks import Block, Heading, Paragraph
from estoc.chronicle.documents import SessionLog, fight_blocks, note_item
from estoc.chronicle.log import Log
from estoc.chronicle.markdown import discord_passages, fits
from estoc.chronicle.wording import Wording
from estoc.engine import Refusal
from estoc.store.backups import WEBHOOK
from estoc.store.campaigns import delete_document, find_document, put_document, write_once
from estoc.store.database import Database
from estoc.store.encounters import digest
from estoc.text.keys import publish_text

MOST_MESSAGES = 100

_POSTED = "posted"
_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


class Passage(NamedTuple):
    part: str
    """The id of its fight, note or session."""
    key: str
    text: str


async def set_address(db: Database, campaign: str, address: str) -> None:
    """An empty address removes it."""
    if address.strip():
        body = {"url": str(webhook.checked(address))}
        await db.write(put_document(campaign, WEBHOOK, "address", body))
    else:
        await db.write(delete_document(campaign, WEBHOOK, "address"))


async def has_address(db: Database, campaign: str) -> bool:
    return await find_document(db, campaign, WEBHOOK, "address") is not None


async def passages_of(
    subject: Log | SessionLog, words: Wording, leave_out: Collection[str], *, brief: bool, figures: bool
) -> list[Passage]:
    found: list[Passage] = []

    async def add(part: str, blocks: AsyncIterator[Block]) -> None:
        seen: Counter[str] = Counter()
        async for text, _ in discord_passages(blocks):
            seen[text] += 1
            found.append(Passage(part, digest(f"{seen[text]}/{text}".encode())[:16], text))

    if isinstance(subject, SessionLog):
        session = subject.session
        title = Heading(1, words.session(session)), Paragraph(words.date(session.started), aside=True)
        await add(session.id, _stream(*title))
    async for part in subject.parts():
        if isinstance(part, Log):
            if part.encounter.id not in leave_out:
                await add(part.encounter.id, fight_blocks(part, words, brief=brief, level=2, figures=figures))
        elif part.kind == "note" and part.id not in leave_out:
            await add(part.id, _stream(note_item(part, words)))
    return found


async def publish(
    db: Database, campaign: str, passages: list[Passage], *, again: str | None = None
) -> dict[str, int]:
    """`again` is the id of a command that forgets what was posted: repeated, it does not forget twice."""
    lock = _locks.setdefault(campaign, asyncio.Lock())
    async with lock:
        if (address := await find_document(db, campaign, WEBHOOK, "address")) is None:
            raise Refusal("illegal", publish_text("error.no_address"))
        url = webhook.checked(address["url"])
        channel = digest(str(url).encode())[:16]
        places = {each.part: (campaign, _POSTED, f"{channel}/{each.part}") for each in passages}
        if again:
            await write_once(db, campaign, again, [delete_document(*each) for each in places.values()], {})
        posted = {part: (await find_document(db, *place) or {"keys": []}) for part, place in places.items()}
        new = [each for each in passages if each.key not in posted[each.part]["keys"]]
        if len(messages := _packed(new)) > MOST_MESSAGES:
            raise Refusal("invalid", publish_text("error.too_long", count=len(messages), limit=MOST_MESSAGES))
        pause = await find_document(db, campaign, WEBHOOK, channel) or {"until": 0}
        hook = webhook.Webhook(url, pause["until"])
        async with webhook.session() as http:
            for done, message in enumerate(messages):
                try:
                    await hook.post(http, "".join(each.text for each in message).strip())
                except Refusal as refusal:
                    if isinstance(refusal, webhook.Gone):
                        await set_address(db, campaign, "")
                    await db.write(put_document(campaign, WEBHOOK, channel, {"until": hook.not_before}))
                    text = publish_text("error.stopped", cause=refusal.text, done=done, count=len(messages))
                    raise Refusal(refusal.code, text if done else refusal.text) from None
                for each in message:
                    posted[each.part]["keys"].append(each.key)
                await db.write(
                    put_document(campaign, WEBHOOK, channel, {"until": hook.not_before}),
                    *(put_document(*places[part], posted[part]) for part in {each.part for each in message}),
                )
    return {"messages": len(messages), "skipped": len(passages) - len(new)}


def _packed(passages: list[Passage]) -> list[list[Passage]]:
    messages: list[list[Passage]] = []
    for passage in passages:
        if not messages or not fits("".join(each.text for each in (*messages[-1], passage))):
            messages.append([])
        messages[-1].append(passage)
    return messages


async def _stream(*blocks: Block) -> AsyncIterator[Block]:
    for block in blocks:
        yield block
