"""Solomon Kane, with its boarding actions. `about.yaml` says where each rule, K1 to K17, comes from."""

from estoc.rulesets.solomon_kane.ruleset import SolomonKane

__all__ = ["SolomonKane"]
