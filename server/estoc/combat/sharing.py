"""Work that many fighters' menus have in common."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from estoc.engine.state import State

T = TypeVar("T")


def once_a_state(work: Callable[..., T]) -> Callable[..., T]:
    """`work(data, state, *key)`, done once for each key while the state is the same.

    It is for what all the menus of one prompt have in common, such as a side's opponents.
    """
    latest: tuple[object, object, dict[Any, T]] = (None, None, {})

    def remembered(data: object, state: State[Any, Any], *key: Hashable) -> T:
        nonlocal latest
        # Rounds are also replayed in threads, so it is read once.
        then = latest
        if then[0] is not state or then[1] is not data:
            then = latest = state, data, {}
        if key not in then[2]:
            then[2][key] = work(data, state, *key)
        return then[2][key]

    return remembered
