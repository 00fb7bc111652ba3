"""The game under test, and the files that it ships."""

from functools import cached_property
from typing import Any

from estoc import rulesets
from estoc.engine.lineup import AnyState, Rules, opening_state
from estoc.engine.validation import validated
from estoc.wire.encounter import EncounterSpec


class Game:
    """The rules are those of `kind`, and the files those of the installed game that has its id."""

    def __init__(self, kind: type[Rules]) -> None:
        self.kind = kind
        self.id = kind.id

    @cached_property
    def rules(self) -> Rules:
        return self.kind(rulesets.load(self.id).data)

    @cached_property
    def extras(self) -> dict[str, Any]:
        return rulesets.extras(self.id)

    @cached_property
    def examples(self) -> dict[str, EncounterSpec]:
        return {name: self.example(name) for name in rulesets.examples(self.id)}

    def example(self, name: str) -> EncounterSpec:
        return validated(EncounterSpec, rulesets.example(self.id, name))

    def open(self, spec: EncounterSpec) -> tuple[Rules, AnyState]:
        rules = self.kind(rulesets.load(self.id, spec.house_rules).data) if spec.house_rules else self.rules
        return rules, opening_state(rules, spec.fighters, spec.options, spec.settings, spec.map, spec.waves)
