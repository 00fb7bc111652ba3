"""What every request has."""

from typing import Annotated, ClassVar

from pydantic import BaseModel, ConfigDict, StringConstraints

from estoc.wire.shapes import Role, Shape

Id = Annotated[str, StringConstraints(min_length=1, max_length=200)]

ANYBODY: frozenset[Role] = frozenset({"gm", "player", "spectator"})
PLAYERS: frozenset[Role] = frozenset({"gm", "player"})


class Done(Shape):
    """An empty result."""


class Request(BaseModel):
    """A subclass with a literal `type` is a request. It is the GM's alone unless it says otherwise."""

    # A validator is built on its first use: a server needs few of them, and a command next to none.
    model_config = ConfigDict(extra="forbid", defer_build=True)

    roles: ClassVar[frozenset[Role]] = frozenset({"gm"})
    result: ClassVar[type[Shape]] = Done

    id: Id
