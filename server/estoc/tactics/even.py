"""Finds how many copies of one fighter, such as a guard, make an even fight."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from estoc.engine import Fighter, Refusal
from estoc.engine.lineup import MAX_FIGHTERS, AnyState, FighterSpec, Rules, opening_state
from estoc.engine.refusal import unknown
from estoc.engine.waves import wave_text
from estoc.tactics.falls import described
from estoc.wire.requests.tactics import Trial

MOST = 40
_NEARLY_EVEN = 0.2
_NUMBER = re.compile(r"[ -]\d+$")


class Troop:
    """The group whose size is varied: a fighter, and those of his side who have the same sheet."""

    def __init__(self, rules: Rules, state: AnyState, wanted: str) -> None:
        """`wanted` is a fighter's id, with or without its number."""
        present = [*state.active(), *state.arrivals]
        by_name = {unnumbered(each.id): each for each in reversed(present)} | {
            each.id: each for each in present
        }
        if wanted not in by_name:
            for wave in state.waves:
                if any(wanted in (each.id, unnumbered(each.id)) for each in wave.fighters):
                    raise Refusal("invalid", wave_text("error.even", wave=wave.name), ("even",))
            raise Refusal("invalid", unknown(wanted, by_name), ("even",))
        self.model = model = by_name[wanted]
        self._rules, self._state = rules, state
        self._others = [each for each in present if (each.side, each.sheet) != (model.side, model.sheet)]
        self._members = [each for each in present if (each.side, each.sheet) == (model.side, model.sheet)]
        self._map = described(state.ground) if state.ground else None
        self.count = len(self._members)
        self.most = min(MOST, MAX_FIGHTERS - len(self._others))
        try:
            self.state_with(min(2, self.most))
        except Refusal as refusal:  # A game may allow only one of a kind.
            raise Refusal(refusal.code, refusal.text, ("even",)) from None

    def state_with(self, count: int) -> AnyState:
        """An opening state with `count` unhurt members of the troop. Others keep their lasting wounds."""
        specs = [self._spec(each, wounded=True) for each in self._others]
        # Each keeps the cell and the orders of one of today's members, in turn.
        members = [self._members[index % len(self._members)] for index in range(count)]
        for index, member in enumerate(members):
            spec = self._spec(member, wounded=False)
            specs.append(spec if index < self.count else self._newcomer(spec, index))
        state = opening_state(self._rules, specs, self._state.options, self._state.settings, self._map)
        orders = [each.orders for each in (*self._others, *members)]
        fighters = zip(state.fighters.values(), orders, strict=True)
        ordered = {each.id: each._replace(orders=told) for each, told in fighters}
        return state._replace(fighters=ordered, waves=self._state.waves)

    def _newcomer(self, spec: FighterSpec, index: int) -> FighterSpec:
        """He stands by a comrade."""
        return spec.model_copy(update={"id": f"{spec.id}+{index}", "at": None})

    def _spec(self, fighter: Fighter[Any], *, wounded: bool) -> FighterSpec:
        rules = self._rules
        sheet = {
            field.id: fighter.sheet[field.id] for field in rules.sheet_fields() if field.id in fighter.sheet
        }
        gauges = {
            each.id: fighter.gauges[each.id] for each in rules.gauges(fighter) if each.lasting and wounded
        }
        lasting = [each.id for each in rules.conditions() if each.lasting and each.id in fighter.conditions]
        return FighterSpec.model_construct(
            id=fighter.id,
            side=fighter.side,
            sheet=sheet,
            gauges=gauges,
            conditions=lasting if wounded else [],
            hero=fighter.hero,
            visibility=fighter.visibility,
            pilot=fighter.pilot,
            at=fighter.at if self._map and fighter.id in self._state.fighters else None,
        )


def unnumbered(name: str) -> str:
    return _NUMBER.sub("", name)


async def bracket(first: int, most: int, try_out: Callable[[int], Awaitable[Trial]]) -> list[Trial]:
    """Try counts from `first`, growing and then bisecting, to find where the troop starts to win."""
    too_few, too_many, count = 0, most + 1, min(first, most)
    trials = []
    while too_many - too_few > 1:
        trials.append(await try_out(count))
        if trials[-1].wins < trials[-1].losses:
            too_few = count
        else:
            too_many = count
        count = min(most, count + 1 + count // 2) if too_many > most else (too_few + too_many) // 2
    return sorted(trials, key=lambda each: each.count)


def nearest_to_even(trials: list[Trial]) -> int:
    """The better of the two counts that lie on either side of even."""
    too_few = [each for each in trials if each.wins < each.losses]
    neighbours = too_few[-1:] + [each for each in trials if each not in too_few][:1]
    return min(neighbours, key=lambda each: abs(each.wins - each.losses)).count


def within_reach(trials: list[Trial]) -> bool:
    """False if the troop clearly wins at every count tried, or clearly loses at every one."""
    leads = [each.wins - each.losses for each in trials]
    return min(leads) < _NEARLY_EVEN and max(leads) > -_NEARLY_EVEN
