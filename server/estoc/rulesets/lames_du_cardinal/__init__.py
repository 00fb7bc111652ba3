"""Les Lames du Cardinal. `about.yaml` says where each rule, L1 to L16, comes from."""

from estoc.rulesets.lames_du_cardinal.ruleset import LamesDuCardinal

__all__ = ["LamesDuCardinal"]
