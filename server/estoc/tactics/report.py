"""A balance check in words: the sentences and tables that the terminal and the HTML page share."""

from collections.abc import Mapping
from importlib.resources import files
from math import ceil
from typing import NamedTuple

from estoc import rulesets
from estoc.engine.text import Value
from estoc.tactics.falls import Drawing, drawing
from estoc.text import Language
from estoc.text.keys import balance_text
from estoc.wire.requests.tactics import Balance, Interval, Risk

_MOST_COLUMNS = 30


class Bar(NamedTuple):
    label: str
    share: float
    interval: Interval = (0, 0)


class Wording:
    def __init__(self, balance: Balance, language: Language) -> None:
        self.balance, self.language = balance, language

    def say(self, key: str, **params: Value) -> str:
        return rulesets.say(balance_text(key, **params), self.language)

    def percent(self, share: float) -> str:
        return self.say("percent", value=round(share * 100, 1))

    def span(self, interval: Interval) -> str:
        return self.say("span", low=round(interval[0] * 100, 1), high=round(interval[1] * 100, 1))

    def method(self) -> str:
        balance = self.balance
        sentences = [self.say("method", runs=balance.runs, seed=str(balance.seed))]
        if balance.held_back:
            sentences.append(self.say("held_back"))
        if absent := tuple(each.name for each in balance.absent.values()):
            sentences.append(self.say("absent", names=absent))
        return " ".join(sentences)

    def drawing(self) -> Drawing | None:
        sides = {who: each.side for who, each in self.balance.fighters.items()}
        return drawing(self.balance.falls, sides) if self.balance.falls else None

    def sides(self) -> list[Bar]:
        balance = self.balance
        bars = [Bar(side, share, balance.intervals[side]) for side, share in balance.wins.items()]
        return [*bars, Bar(self.say("draw"), balance.draws, balance.draws_interval)]

    def length(self) -> str:
        rounds = self.balance.rounds
        return self.say("length", mean=round(rounds.mean, 1), median=rounds.median, most=rounds.p90)

    def lengths(self) -> list[Bar]:
        """Rounds are grouped where there would be too many columns."""
        shares = {int(number): share for number, share in self.balance.rounds.shares.items()}
        step = ceil(max(1, *shares) / _MOST_COLUMNS)
        return [
            Bar(str(last), sum(shares.get(number, 0) for number in range(last - step + 1, last + 1)))
            for last in range(step, max(shares) + step, step)
        ]

    def at_risk(self) -> Mapping[str, Risk]:
        """The heroes; everybody, if there is none."""
        fighters = self.balance.fighters
        return {key: risk for key, risk in fighters.items() if risk.hero} or fighters

    def even(self) -> str:
        even = self.balance.even
        assert even is not None
        chosen = next(each for each in even.trials if each.count == even.count)
        key = (
            "even"
            if even.within_reach
            else "even.too_few"
            if chosen.wins < chosen.losses
            else "even.too_many"
        )
        return self.say(
            key, count=even.count, name=even.name, side=even.side, chance=self.percent(chosen.wins)
        )

    def trials(self) -> list[Bar]:
        even = self.balance.even
        return (
            [Bar(f"{each.count} × {even.name}", each.wins, each.interval) for each in even.trials]
            if even
            else []
        )


def html_report(
    balance: Balance, title: str, language: Language, versus: tuple[Balance, str] | None = None
) -> str:
    """One page, with its charts, that needs no script and no other file. `versus` has a title too."""
    import jinja2

    source = (files(__package__) / "report.html.jinja").read_text(encoding="utf-8")
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined)
    checks = [(Wording(each, language), name) for each, name in filter(None, [(balance, title), versus])]
    return environment.from_string(source).render(title=title, words=checks[0][0], checks=checks)
