"""The description of an encounter, as a client sends it."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from estoc.engine.lineup import MAX_FIGHTERS, FighterSpec, Label
from estoc.engine.map_spec import MapSpec
from estoc.engine.state import Settings
from estoc.engine.waves import MAX_WAVES, WaveSpec

MAX_NOTES = 20_000


class EncounterSpec(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    ruleset: Label
    title: Label | None = None
    options: dict[str, Any] = {}
    settings: Settings = Settings()
    house_rules: dict[str, Any] = Field(default={}, description="Laid over the ruleset's and the campaign's.")
    map: MapSpec | None = None
    fighters: list[FighterSpec] = Field(min_length=1, max_length=MAX_FIGHTERS)
    waves: list[WaveSpec] = Field(default=[], max_length=MAX_WAVES)
    notes: str = Field(default="", max_length=MAX_NOTES, description="For the GM alone.")
