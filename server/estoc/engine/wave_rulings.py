"""The rulings that call a wave in, or change when it comes."""

from typing import Literal

from pydantic import Field

from estoc.engine.base_ruling import AnyFight, BaseRuling
from estoc.engine.lineup import MAX_FIGHTERS, AnyState, Rules
from estoc.engine.names import name_key
from estoc.engine.placement import check_space
from estoc.engine.refusal import Refusal
from estoc.engine.state import Wave
from estoc.engine.text import Text
from estoc.engine.waves import WaveName, WaveRound, find_wave, set_off, wave_text
from estoc.terrain.grid import Cell


class CallWave(BaseRuling):
    """A wave takes part from the next round. Players learn of it then."""

    kind: Literal["wave"] = "wave"
    wave: WaveName
    at: dict[str, Cell] = Field(default={}, max_length=MAX_FIGHTERS, description="New cells, by fighter.")

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        state = fight.state
        wave, cells = _waiting(state, self.wave), self.at if state.map else {}
        check_space(state, len(state.arrivals) + len(wave.fighters))
        placed = tuple(each._replace(at=cells.get(each.id, each.at)) for each in wave.fighters)
        fight.state = set_off(state, wave._replace(fighters=placed))
        return wave_text("called", wave=wave.name, names=tuple(each.name for each in placed))


class TimeWave(BaseRuling):
    """Set the round in which a wave comes by itself."""

    kind: Literal["wave_round"] = "wave_round"
    wave: WaveName
    round: WaveRound | None = Field(description="Null: it waits for the GM's call.")

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        wave = _waiting(fight.state, self.wave)
        waves = (each._replace(round=self.round) if each is wave else each for each in fight.state.waves)
        fight.state = fight.state._replace(waves=tuple(waves))
        return (
            wave_text("timed", wave=wave.name, round=self.round)
            if self.round
            else wave_text("held", wave=wave.name)
        )


def _waiting(state: AnyState, name: str) -> Wave:
    waves = {name_key(each.name): each for each in state.waves}
    wave = waves[find_wave(waves, name)]
    if not wave.fighters:
        raise Refusal("illegal", wave_text("error.called", wave=wave.name))
    return wave
