"""The GM's edits of a fight's recap. They are kept by language, and apply to the players' view."""

from estoc.chronicle.log import Log
from estoc.engine.telling import Json
from estoc.store.campaigns import delete_document, find_document, put_document
from estoc.text import Language

_KIND = "recap"


async def find(log: Log, language: Language) -> Json | None:
    """`passages`, and `through`: the last event of the fight when they were written."""
    return await find_document(log.db, log.encounter.campaign, _KIND, f"{log.encounter.id}/{language}")


async def keep(log: Log, language: Language, through: int, passages: list[Json] | None) -> None:
    """With no passages, the recap is Estoc's again."""
    place = log.encounter.campaign, _KIND, f"{log.encounter.id}/{language}"
    body = {"through": through, "passages": passages}
    await log.db.write(delete_document(*place) if passages is None else put_document(*place, body))


def paragraphs(edit: Json) -> list[str]:
    kept = (each["text"] for each in edit["passages"] if not each["left_out"])
    return [line.strip() for text in kept for line in text.splitlines() if line.strip()]
