"""A space swashbuckler's special cases. `about.yaml` says where each rule, F1 to F15, comes from."""

from estoc.rulesets.flamberge.ruleset import Flamberge

__all__ = ["Flamberge"]
