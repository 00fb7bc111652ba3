"""What the GM may set, and for whom."""

import pytest

from estoc import rulesets
from estoc.engine import Refusal
from tests.rulesets.te_deum.scenes import scene, soldier


@pytest.mark.parametrize("house_rules", [{"actions": {"d4": 0}}, {"tir": {"pace_in_metres": 0}}])
def test_house_rules_that_would_stall_a_turn_or_divide_by_zero_are_refused(house_rules):
    with pytest.raises(Refusal):
        rulesets.load("te-deum", house_rules)


def test_a_free_test_is_open_to_all_who_were_not_removed():
    fight = scene(a=soldier(), b=soldier(), captive=soldier(), gone=soldier())
    fight.rule("status", fighter="captive", status="surrendered").rule("remove", fighter="gone")
    assert fight.rule("act", action="test", params={"fighter": "captive"}).rolls("captive")
    with pytest.raises(Refusal):
        fight.rule("act", action="test", params={"fighter": "gone"})
