"""What people read, as a catalogue key and parameters. Each reader renders it in his own language."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias


class Who(NamedTuple):
    """A fighter, named as each reader may know him."""

    id: str


class Secret(NamedTuple):
    """A value that betrays a fighter's scores. Players read "?" unless he is open."""

    fighter: str
    value: "Value"
    health: bool = True
    """Whether it may tell how hurt he is. If so, it is also kept from them while the GM hides his health."""


class Text(NamedTuple):
    """A catalogue key and its parameters. A `str` parameter is people's text, never a key."""

    key: str
    params: tuple[tuple[str, "Value"], ...] = ()

    @property
    def name(self) -> str:
        """The key without its catalogue's namespace."""
        return self.key.partition(".")[2]

    def param(self, name: str) -> Any:
        for key, value in self.params:
            if key == name:
                return value
        raise KeyError(name)


Value: TypeAlias = str | int | float | Who | Secret | Text | tuple["Value", ...]


def people_in(value: Value) -> Iterator[str]:
    """The ids of the fighters whom it names."""
    if isinstance(value, Who):
        yield value.id
    elif isinstance(value, tuple):
        for each in value:
            yield from people_in(each)


def texts(namespace: str) -> Callable[..., Text]:
    """A builder for the keys of one catalogue: `t = texts("gant-epee")`, then `t("event.hit", damage=3)`."""
    prefix = f"{namespace}."

    @lru_cache(maxsize=2048)
    def bare(key: str) -> Text:
        return Text(prefix + key)

    def build(key: str, /, **params: Value) -> Text:
        # A simulation builds millions of these, and a named tuple's own constructor takes twice as long.
        return tuple.__new__(Text, (prefix + key, tuple(params.items()))) if params else bare(key)

    return build


core = texts("core")
map_text = texts("map")


def named(name: str | Mapping[Any, str]) -> Text:
    """A name that a GM typed, once for all readers or as `{fr: …, en: …}`."""
    if isinstance(name, str):
        return core("named", fr=name, en=name)
    fallback = next(iter(name.values()), "")
    return core("named", fr=name.get("fr", fallback), en=name.get("en", fallback))


def signed(number: int) -> str:
    """A modifier as people write it: +2, −4."""
    return f"+{number}" if number >= 0 else f"−{-number}"
