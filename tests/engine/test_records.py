"""Records that rulesets are given, and the copying of their stances."""

import pickle
from dataclasses import dataclass
from functools import cached_property

import pytest
from pydantic import TypeAdapter

from estoc.combat import MeleeStance
from estoc.engine import Fight, Fighter, Gauge, State, Text


def test_a_public_record_can_be_used_as_a_named_tuple():
    gauge = Gauge("pv", Text("pv"), 12)
    key, label, maximum, *_ = gauge
    assert (key, label, maximum) == gauge[:3] == ("pv", Text("pv"), gauge[2])
    assert len(gauge) == len(Gauge._fields) and Gauge._make(gauge) == gauge == pickle.loads(
        pickle.dumps(gauge)
    )
    assert gauge._replace(maximum=3)._asdict() == gauge._asdict() | {"maximum": 3}
    assert Fighter._field_defaults["gauges"] == {} and Fighter._field_defaults["status"] == "active"
    with pytest.raises(AttributeError):
        gauge.maximum = 3


def test_a_fighter_in_a_board_is_stored_as_a_list_that_may_lack_later_fields():
    adapter, fighter = TypeAdapter(Fighter[Plain]), Fighter("a", "A", "a", {}, Plain(), conditions=("sonne",))
    stored = adapter.dump_python(fighter, mode="json")
    assert stored[:3] == ["a", "A", "a"]
    assert adapter.validate_python(stored) == adapter.validate_python(stored[:22]) == fighter


@dataclass(frozen=True)
class Plain(MeleeStance):
    points: int = 1


@dataclass(frozen=True, slots=True)
class Slotted(MeleeStance):
    points: int = 1


@dataclass(frozen=True)
class Cached(Plain):
    @cached_property
    def double(self):
        return 2 * self.points


@dataclass(frozen=True)
class Checked(Plain):
    def __post_init__(self):
        object.__setattr__(self, "double", 2 * self.points)


@pytest.mark.parametrize("kind", [Plain, Slotted, Cached, Checked])
def test_any_frozen_dataclass_is_updated_as_dataclasses_replace_would(kind):
    before = kind(target="b")
    fight = Fight(start := State({"a": Fighter("a", "A", "a", {}, before)}, None, {}))
    assert getattr(before, "double", 2) == 2
    fight.update_stance("a", points=1)
    assert fight.state is start
    fight.update_stance("a", points=4)
    assert (fight["a"].stance, before) == (kind(target="b", points=4), kind(target="b"))
    assert getattr(fight["a"].stance, "double", 8) == 8
    with pytest.raises(TypeError):
        fight.update_stance("a", misspelt=1)
