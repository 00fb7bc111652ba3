"""Requests that start, follow and play a fight."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from estoc.engine.lineup import Label
from estoc.engine.own_words import Words
from estoc.engine.rulings import GmRuling
from estoc.terrain.grid import Cell
from estoc.wire.encounter import EncounterSpec
from estoc.wire.requests.base import ANYBODY, PLAYERS, Id, Request
from estoc.wire.shapes import Event, Shape, Stream


class Started(Shape):
    encounter: str


class Start(Request):
    """Start a fight."""

    type: Literal["start"] = "start"
    result = Started

    encounter: EncounterSpec
    seed: int | None = Field(
        default=None, ge=-(2**63), lt=2**63, description="The log says that it was chosen."
    )


class StartExample(Request):
    """Start one of a ruleset's examples. Its heroes wait for answers; the others are piloted."""

    type: Literal["start_example"] = "start_example"
    result = Started

    ruleset: Id
    name: Id


class AboutAFight(Request):
    encounter: Id


class GoOn(AboutAFight):
    """Start the fight that follows from a finished one, in one of its view's `sequels`."""

    type: Literal["sequel"] = "sequel"
    result = Started

    ruleset: Id
    close: bool = Field(
        default=False, description="Close the finished fight, with a note of where it goes on."
    )


class Watch(AboutAFight):
    """Get a `snapshot`, before the receipt, and then each `update`. It replaces an earlier watch."""

    type: Literal["watch"] = "watch"
    roles = ANYBODY

    since: int = Field(default=0, ge=0, lt=2**31, description="The last `seq` already seen.")
    stream: Stream = Field(default="seat", description="`public` is the spectator's view, whoever asks.")
    peek: bool = Field(default=False, description="For the GM: show the heroes' hands.")


class Unwatch(AboutAFight):
    """Stop a watch."""

    type: Literal["unwatch"] = "unwatch"
    roles = ANYBODY

    stream: Stream = "seat"


class GiveAnswer(AboutAFight):
    """Answer a prompt for a fighter, or change the answer while others are still awaited."""

    type: Literal["answer"] = "answer"
    roles = PLAYERS

    prompt: Id
    fighter: Id
    action: Id
    params: dict[str, Any] = Field(default={}, max_length=20)
    words: Words = Field(default="", description="The player's own, sealed with the answer and told with it.")


class FightersAnswer(BaseModel):
    model_config = ConfigDict(extra="forbid")

    action: Id
    params: dict[str, Any] = Field(default={}, max_length=20)


class GiveAnswers(AboutAFight):
    """Answer a prompt for several fighters in one command. If one answer is refused, none is taken."""

    type: Literal["answers"] = "answers"

    prompt: Id
    answers: dict[Id, FightersAnswer] = Field(min_length=1, max_length=200, description="By fighter.")


class TryStunt(AboutAFight):
    """Describe a stunt for a fighter whom the prompt asks. It takes back his answer, and awaits the GM."""

    type: Literal["stunt"] = "stunt"
    roles = PLAYERS

    prompt: Id
    fighter: Id
    words: Words | None = Field(description="Null takes the stunt back.")
    target: Id | None = None
    to: Cell | None = Field(default=None, description="Where he means to end up, on a map.")


class AnswerByDefault(AboutAFight):
    """Give these fighters' default answers, where they have given none. It shows the GM no hand."""

    type: Literal["answer_default"] = "answer_default"

    prompt: Id
    fighters: list[Id] = Field(min_length=1, max_length=200)


class Approve(AboutAFight):
    """Take the pilots' suggestions: all of them, or those for these fighters."""

    type: Literal["approve"] = "approve"

    prompt: Id
    fighters: list[Id] | None = Field(default=None, max_length=200)


class Rule(AboutAFight):
    """Make a ruling."""

    type: Literal["ruling"] = "ruling"

    ruling: GmRuling


class UndoPreview(Shape):
    events: list[Event] = Field(description="Those that would no longer stand: the first 500.")
    more: int = Field(default=0, description="How many further events would go.")
    answers: int = Field(description="How many answers would go with them.")
    entry: int = Field(
        description="The first entry to go. Name it in `undo`, lest the fight move on meanwhile."
    )


class PreviewUndo(AboutAFight):
    """What an `undo` would take away."""

    type: Literal["undo_preview"] = "undo_preview"
    result = UndoPreview

    entry: int | None = Field(default=None, lt=2**31)


class Undo(AboutAFight):
    """Go back to just before an entry: by default, the last that still stands and holds an event."""

    type: Literal["undo"] = "undo"

    entry: int | None = Field(default=None, lt=2**31)
    dice: Literal["keep", "anew"] = "keep"


class Amend(AboutAFight):
    """Add a modifier to a roll, and resolve again from there with the same dice."""

    type: Literal["amend"] = "amend"

    roll: Id
    value: int = Field(ge=-999, le=999)
    reason: Label | None = None


class Close(AboutAFight):
    """Close a fight for good, ending it if need be. The open seed is revealed in its log."""

    type: Literal["close"] = "close"
