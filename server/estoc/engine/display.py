"""The general parts with which a ruleset shows itself. Clients draw them and know no rule."""

from typing import Literal, NamedTuple

from estoc.engine.record import PublicRecord
from estoc.engine.text import Text

Injury = Literal["none", "wound", "maiming"]
_INJURY_BY_ICON: dict[str, Injury] = {"pain": "wound", "blood": "maiming"}


class Gauge(PublicRecord):
    """A fighter's counter. A `rising` one counts harm; a `lasting` one carries over between fights."""

    id: str
    label: Text
    maximum: int | None = None
    rising: bool = False
    lasting: bool = True


class Condition(NamedTuple):
    """`icon` is a hint for tabletops. A `lasting` condition carries over between fights."""

    id: str
    label: Text
    hint: Text | None = None
    lasting: bool = False
    icon: Literal["up", "down", "stun", "pain", "sleep", "blood", "fear", "prone", "bound", "shield"] = "down"
    injury: Injury | None = None
    """For a lasting condition: whether recaps tell it as a wound, and balance checks count it as maiming."""

    @property
    def severity(self) -> Injury:
        """Its `injury`. A ruleset written before that field existed could only say it with an icon."""
        return (self.injury or _INJURY_BY_ICON.get(self.icon, "none")) if self.lasting else "none"


class Suit(NamedTuple):
    """`symbol` is the `d` of an SVG path in a box of 100 by 100."""

    id: str
    label: Text
    colour: Literal["black", "red", "gold"]
    symbol: str


class Card(NamedTuple):
    """`rank` is what the corner shows."""

    id: str
    label: Text
    suit: str
    rank: Text


class Track(NamedTuple):
    """A row of places. `markers` puts fighters on them, by index; `current` lights one up."""

    label: Text
    places: tuple[Text, ...]
    markers: tuple[tuple[str, int], ...] = ()
    current: int | None = None


class Spread(NamedTuple):
    """Cards that lie face up."""

    label: Text
    cards: tuple[str, ...]


Part = Track | Spread | Text
