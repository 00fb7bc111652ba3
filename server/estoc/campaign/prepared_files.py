"""Prepared encounters, to and from encounter files."""

import asyncio
from pathlib import PurePath
from typing import NamedTuple

from estoc.campaign import prepared
from estoc.campaign.characters import Cast
from estoc.engine import Text
from estoc.engine.names import as_id
from estoc.files.encounter import EncounterFile
from estoc.files.encounter_writing import encounter_text
from estoc.store import pictures
from estoc.store.database import Database, Statement
from estoc.store.pictures import StoredPicture
from estoc.text import Language
from estoc.text.keys import prepared_text


class Added(NamedTuple):
    id: str
    statements: list[Statement]
    warnings: list[Text]


class Exported(NamedTuple):
    name: str
    text: str
    picture: StoredPicture | None


async def add(db: Database, campaign: str, file: EncounterFile, language: Language) -> Added:
    warnings = list(file.warnings)
    if file.plays:
        warnings.append(prepared_text("warning.plays"))
    if file.picture:
        file = file.with_picture(
            await pictures.keep(db, campaign, file.picture.content, file.picture.media_type)
        )
    elif named := file.spec.map and file.spec.map.picture:
        # An export names the picture's file after its id, so this server may still have it.
        found = await pictures.find(db, PurePath(named).stem)
        file = file.with_picture(
            found and await pictures.keep(db, campaign, await pictures.content(db, found), found.media_type)
        )
        warnings += [] if found else [prepared_text("warning.picture", name=named)]
    title = file.spec.title or PurePath(file.document.file).stem.strip()[:120] or None
    with file.located():
        key, statements = await prepared.save(
            db, campaign, file.spec.model_copy(update={"title": title}), language
        )
    return Added(key, statements, warnings)


async def export(db: Database, campaign: str, key: str, *, picture_beside: bool) -> Exported:
    """Without `picture_beside`, the file holds the picture's id, which only this server knows."""
    cast = await Cast.read(db, campaign)
    spec = prepared.standing_alone((await prepared.read(db, cast, key)).spec, cast)
    picture = await pictures.find(db, spec.map.picture) if spec.map and spec.map.picture else None
    if spec.map and picture and picture_beside:
        spec.map = spec.map.model_copy(update={"picture": picture.file_name})
    name = as_id(spec.title or "").replace("_", "-")[:60] or key
    return Exported(f"{name}.yaml", await asyncio.to_thread(encounter_text, spec), picture)
