"""Requests that edit a recap, and post it to Discord. All are the GM's."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from estoc.text import Language
from estoc.wire.requests.base import Id, Request
from estoc.wire.shapes import Shape


class RecapPassage(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    text: str = Field(max_length=10_000)
    left_out: bool = False


class DraftPart(Shape):
    id: str
    kind: Literal["fight", "note"]
    title: str = Field(description="A fight's title, or a note's text.")
    passages: list[RecapPassage] = []
    through: int = Field(default=0, description="The fight's last event, to give back with an edit.")
    edited: bool = False
    outdated: bool = Field(default=False, description="The fight went on after this edit: it is not in use.")


class RecapDraft(Shape):
    parts: list[DraftPart]
    webhook: bool = Field(description="The campaign has an address. No request gives it back.")


class GetDraft(Request):
    """What publishing a fight or a session would post, passage by passage."""

    type: Literal["draft"] = "draft"
    result = RecapDraft

    log: Id
    lang: Language | None = None


class EditRecap(Request):
    """Replace the paragraphs of the players' recap, in one language."""

    type: Literal["edit_recap"] = "edit_recap"

    encounter: Id
    lang: Language | None = None
    through: int = Field(default=0, ge=0, lt=2**31)
    passages: list[RecapPassage] | None = Field(max_length=200, description="Null drops the edit.")


class SetWebhook(Request):
    """Set the campaign's Discord webhook. An empty address removes it."""

    type: Literal["webhook"] = "webhook"

    address: str


class Published(Shape):
    messages: int
    skipped: int = Field(description="How many passages had been posted before.")


class Publish(Request):
    """Post the players' version of a fight or a session to the webhook."""

    type: Literal["publish"] = "publish"
    result = Published

    log: Id
    lang: Language | None = None
    leave_out: list[Id] = Field(default=[], max_length=1000, description="Ids of fights and of notes.")
    figures: bool = True
    brief: bool = Field(default=True, description="Leave out the blow-by-blow.")
    again: bool = Field(default=False, description="Post even what was posted before.")
