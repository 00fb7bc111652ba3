"""A check starts the round again, but those who have fallen in it stay down."""

from random import Random

from estoc.engine.rulings import SetStatus
from estoc.tactics.balance import Check, Subject
from estoc.tactics.rehearsal import rehearse
from tests.support.arenas import brawl, questions, started
from tests.support.grounds import mapped_brawl


def test_one_who_fell_to_a_blow_in_this_round_stays_out():
    run = started(brawl("flamberge"))
    fallen = next(
        each.id
        for _ in questions(run)
        for each in run.start.active()
        if run.state.fighters[each.id].status == "out"
    )
    subject = Subject.under_way(run)
    for seed in range(10):
        end = rehearse(subject.rules, subject.start, {}, Random(seed), subject.rulings)
        assert end.fighters[fallen].status == "out"
        assert end.fighters[fallen].gauges == subject.start.fighters[fallen].gauges


async def test_where_somebody_already_lies_is_not_drawn_as_a_fall():
    encounter = mapped_brawl("gant-epee")
    encounter["fighters"].append(encounter["fighters"][0] | {"id": "lying", "count": 1, "at": [0, 0]})
    run = started(encounter)
    run.rule(SetStatus(fighter="lying", status="out"))
    balance = await Check(Subject.under_way(run), runs=2, seed=1).carry_out(1)
    assert list(balance.absent) == ["lying"]
    assert balance.falls.cells
    assert (0, 0) not in [each.cell for each in balance.falls.cells]
