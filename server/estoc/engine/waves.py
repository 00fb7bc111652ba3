"""Reinforcements that wait outside a fight, until their round comes or the GM calls them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from estoc.engine.names import name_key
from estoc.engine.placement import rallying_point
from estoc.engine.refusal import Refusal, unknown
from estoc.engine.state import Fighter, State, Wave
from estoc.engine.text import texts

MAX_WAVES = 50

AnyState = State[Any, Any]
WaveName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
WaveRound = Annotated[int, Field(ge=2, le=100_000)]

wave_text = texts("waves")


class WaveSpec(BaseModel):
    """Its fighters are those whose `wave` is its name."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    name: WaveName
    round: WaveRound | None = Field(default=None, description="Without it, they wait for the GM's call.")


def empty_waves(specs: Sequence[WaveSpec]) -> dict[str, Wave]:
    """By the key of their names, which `find_wave` takes."""
    waves: dict[str, Wave] = {}
    for index, spec in enumerate(specs):
        if name_key(spec.name) in waves:
            raise Refusal("invalid", wave_text("error.twice", name=spec.name), (index, "name"))
        waves[name_key(spec.name)] = Wave(spec.name, spec.round, ())
    return waves


def find_wave(waves: Mapping[str, Wave], name: str) -> str:
    if name_key(name) not in waves:
        raise Refusal("invalid", unknown(name, [each.name for each in waves.values()]), ("wave",))
    return name_key(name)


def set_off(state: AnyState, wave: Wave) -> AnyState:
    """Its fighters become arrivals, who come in as the next round begins."""
    waves = tuple(each._replace(fighters=()) if each.name == wave.name else each for each in state.waves)
    arriving = (each._replace(at=_entry_cell(state, each)) for each in wave.fighters)
    return state._replace(waves=waves, arrivals=(*state.arrivals, *arriving))


def with_waves_due(state: AnyState) -> AnyState:
    """For the start of a round, before it is counted."""
    for wave in state.waves:
        if wave.fighters and wave.round and wave.round <= state.round + 1:
            state = set_off(state, wave)
    return state


def _entry_cell(state: AnyState, fighter: Fighter[Any]) -> tuple[int, int] | None:
    """The map may have changed since he was placed, and a wave that is due cannot be refused."""
    try:
        return rallying_point(state, fighter)
    except Refusal:
        return fighter.at or next((each.at for each in state.fighters.values() if each.at), None)
