"""1626, le Gant & l'Épée. `about.yaml` says where each rule, G1 to G21, comes from."""

from estoc.rulesets.gant_epee.ruleset import GantEpee

__all__ = ["GantEpee"]
