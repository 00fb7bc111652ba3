"""Te Deum pour un massacre. `about.yaml` says where each rule, T1 to T16, comes from."""

from estoc.rulesets.te_deum.ruleset import TeDeum

__all__ = ["TeDeum"]
