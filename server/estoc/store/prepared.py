"""Prepared encounters. Each is two documents, so that listing them reads no map."""

from typing import NamedTuple

from estoc.engine.names import name_key
from estoc.store.campaigns import Json, delete_document, documents, find_document, put_document
from estoc.store.database import Database, Statement

_SUMMARY = "prepared"
_BODY = "prepared_body"
_LAUNCH = "launched"


class Stored(NamedTuple):
    summary: Json
    body: Json


def put(campaign: str, key: str, stored: Stored) -> list[Statement]:
    return [
        put_document(campaign, _SUMMARY, key, stored.summary),
        put_document(campaign, _BODY, key, stored.body),
    ]


def delete(campaign: str, key: str) -> list[Statement]:
    return [delete_document(campaign, kind, key) for kind in (_SUMMARY, _BODY)]


def note_launch(campaign: str, key: str, encounter_id: str, at: float) -> Statement:
    """Its id starts with the fight's, so it goes if the fight is discarded."""
    return put_document(campaign, _LAUNCH, f"{encounter_id}/{key}", {"prepared": key, "at": at})


async def find(db: Database, campaign: str, key: str) -> Stored | None:
    summary, body = [await find_document(db, campaign, kind, key) for kind in (_SUMMARY, _BODY)]
    return Stored(summary, body) if summary and body else None


async def summaries(db: Database, campaign: str) -> list[Json]:
    launches = sorted((await documents(db, campaign, _LAUNCH)).values(), key=lambda each: each["at"])
    latest = {each["prepared"]: each["at"] for each in launches}
    found = await documents(db, campaign, _SUMMARY)
    listed = [{"id": key, **summary, "launched": latest.get(key)} for key, summary in found.items()]
    return sorted(listed, key=lambda each: (name_key(each["title"]), each["saved"]))
