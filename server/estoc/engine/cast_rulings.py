"""Rulings that keep a fighter in line with what is outside the fight: his token, and his character."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from estoc.engine.base_ruling import AnyFight, BaseRuling, amend_newcomer, present, to_come
from estoc.engine.lineup import AnyState, Label, Rules
from estoc.engine.refusal import Refusal
from estoc.engine.text import Secret, Text, Who, texts

_text = texts("cast")


class SetToken(BaseRuling):
    """Give a fighter, or an arrival, another token or none. With `name`, he is called so from now on."""

    kind: Literal["token"] = "token"
    fighter: str
    token: Annotated[str, StringConstraints(min_length=1, max_length=200)] | None
    name: Label | None = None

    def apply(self, rules: Rules, fight: AnyFight) -> None:
        state = fight.state
        arrival = to_come(fight, self.fighter)
        fighter = arrival or present(fight, self.fighter)
        if self.token != fighter.token and (holder := token_holders(state).get(self.token or "")):
            raise token_taken(holder)
        changed = fighter._replace(token=self.token, name=self.name or fighter.name)
        if arrival:
            amend_newcomer(fight, changed)
        else:
            fight.put(changed)


class CarryOver(BaseRuling):
    """What has befallen a character outside this fight. The server alone gives it."""

    kind: Literal["carry_over"] = "carry_over"
    fighter: str
    gauges: dict[str, int] = {}
    """By how much each changes."""
    conditions: dict[str, Literal[-1, 1]] = {}
    """Lost, or gained."""

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        fighter = present(fight, self.fighter)
        who, elsewhere, told = fighter.id, dict(fighter.elsewhere), []
        for gauge in rules.gauges(fighter):
            if change := self.gauges.get(gauge.id):
                before = fighter.gauges[gauge.id]
                after = max(0, before + change)
                fight.set_gauge(who, gauge.id, after)
                elsewhere[gauge.id] = elsewhere.get(gauge.id, 0) + after - before
                values = {"before": Secret(who, before), "after": Secret(who, after)}
                told.append(_text("change.gauge", gauge=gauge.label, **values))
        for condition in rules.conditions():
            change = self.conditions.get(condition.id, 0)
            if change and (change > 0) != (condition.id in fighter.conditions):
                fight.set_condition(who, condition.id, change > 0)
                key = condition_key(condition.id)
                elsewhere[key] = elsewhere.get(key, 0) + change
                told.append(
                    _text("change.gained" if change > 0 else "change.lost", condition=condition.label)
                )
        fight.update(who, elsewhere=elsewhere)
        rules.settle(fight, who)
        return _text("event.carried_over", fighter=Who(who), changes=tuple(told))


def condition_key(condition: str) -> str:
    """A condition's key in `Fighter.elsewhere`, where a gauge may have the same id."""
    return f"condition {condition}"


def token_holders(state: AnyState) -> dict[str, str]:
    """The names of those who have a token, by token."""
    return {each.token: each.name for each in state.everybody() if each.token and each.status != "removed"}


def token_taken(holder: str) -> Refusal:
    return Refusal("invalid", _text("error.token_taken", name=holder), ("token",))


def tokens_kept(now: AnyState, then: AnyState) -> list[BaseRuling]:
    """What gives each fighter of an earlier state the token and the name that he has now."""
    latest = {each.id: each for each in now.everybody() if each.status != "removed"}
    present = [each for each in then.everybody() if each.status != "removed"]
    taken = {latest[each.id].token for each in present if each.id in latest}
    freed: list[BaseRuling] = []
    given: list[BaseRuling] = []
    for fighter in present:
        later = latest.get(fighter.id)
        if later and (later.token, later.name) != (fighter.token, fighter.name):
            given.append(SetToken(fighter=fighter.id, token=later.token, name=later.name))
        elif later or not fighter.token or fighter.token not in taken:
            continue
        # Two may have swapped tokens, so all are given up first.
        freed.append(SetToken(fighter=fighter.id, token=None))
    return freed + given
