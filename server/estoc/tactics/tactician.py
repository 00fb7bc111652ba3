"""The pilot that looks ahead, with or without a temperament.

For each prompt, `Tactician.__call__` takes these steps, and stops at the first that gives an answer:

1. It replaces the state by what its fighter may know (`knowledge.py`).
2. If his morale breaks, he flees or surrenders (`temperament.py`).
3. His orders may send him somewhere, or name whom he fights (`obeying.py`). With no map and no orders, he
   takes his share of the foes (`spreading.py`).
4. In a long fight he gives the plain answer half the time.
5. A merciful fighter usually holds his blow against an opponent who is nearly beaten.
6. It ranks his answers (`search.py`), and takes the best. If an opponent is choosing at the same time, it
   draws among those that are nearly the best, so as not to be predictable.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, exp
from random import Random

from estoc.combat.paces import TO
from estoc.engine import Answer, Menu, Text, Values, Who
from estoc.engine.run import Run
from estoc.engine.throwing import BY_HAND
from estoc.tactics.answers import target_of, variants
from estoc.tactics.knowledge import as_known, off_the_map, strangers
from estoc.tactics.means import means_of
from estoc.tactics.obeying import DECLARATION, course_for
from estoc.tactics.proposal import Proposal
from estoc.tactics.search import Question, Ranked, plain_answer, possible_targets, rank
from estoc.tactics.spreading import share_of
from estoc.tactics.temperament import Temperament
from estoc.text.keys import pilot_text

EFFORT = 200
"""About how many lines of play are explored for one decision."""
PATIENCE = 20
"""After so many rounds he acts plainly half the time, so that no fight stalls."""

_ON_A_MAP = 0.5
"""The share of his effort that is left for blows, where he must also find his way."""
_MIXING = 0.002
"""An answer that is worth this much less than the best is taken e times less often."""
_HABIT = 0.002
"""How much better than the plain answer another must look, at the least."""
_DOUBTS = 2
"""And how many times the search's doubt, so that a shallow one does not take its own noise for a finding."""
_MERCY = 0.7
"""The chance that a merciful fighter spares a target who is nearly beaten."""
_OFTEN = 0.15
"""From this chance of finishing the target, that is given as the reason for an answer."""


@dataclass(frozen=True)
class Tactician:
    """With an `effort` of 0 he does not search: he may still give up or spare, and otherwise acts plainly."""

    temperament: Temperament
    effort: int = EFFORT

    def __call__(self, run: Run, who: str, rng: Random) -> Proposal:
        rules, prompt = run.rules, run.prompt
        assert prompt is not None
        menu = prompt.menus[who]
        if prompt.ask.kind == BY_HAND or len(menu.options) < 2:
            return Proposal(menu.default, pilot_text("reason.plain"))
        known = as_known(rules, run.state, who, strangers(run.state, who))
        known = off_the_map(rules, known, ranges=means_of(menu).shot is not None)
        question = Question(rules, known, who, prompt.ask, menu)
        if proposal := self._gives_up(question):
            return proposal
        course = course_for(run, who, sharp=True)
        if course is None:
            return self._fights(run, self._unordered(run, question), rng)
        if not course.targets:
            return Proposal(course.answer, course.reason)
        # He weighs the other answers against the one that his orders give.
        menu = Menu(menu.options, Answer(course.answer.action, _without_move(course.answer.params)))
        question = question._replace(menu=menu, among=course.targets, may_defend=course.may_defend)
        answer, reason = self._fights(run, question, rng)
        if answer == menu.default and not course.may_defend:
            reason = course.reason
        return Proposal(means_of(prompt.menus[who]).going(answer, course.answer.params.get(TO)), reason)

    def _unordered(self, run: Run, question: Question) -> Question:
        """One who is at grips with nobody takes his share of the foes, and has nobody to defend against."""
        rules, state, who, ask, *_ = question
        if ask.reaction or rules.engaged(state, state.fighters[who]):
            return question
        among = () if run.state.ground else share_of(rules, run.state, who)
        return question._replace(among=among, may_defend=ask.kind != DECLARATION)

    def _fights(self, run: Run, question: Question, rng: Random) -> Proposal:
        rules, known, who, _, menu, *_ = question
        prompt, temperament = run.prompt, self.temperament
        assert prompt is not None
        if known.round > PATIENCE and rng.random() < 0.5:
            return Proposal(menu.default, pilot_text("reason.impatient"))
        target = next(iter(possible_targets(question, temperament)), None)
        merciful = target and not prompt.ask.reaction and temperament.spares(rules, known, target)
        if target and merciful and rng.random() < _MERCY and (proposal := self._spares(question, target)):
            return proposal
        if not self.effort:
            return Proposal(plain_answer(menu, target), pilot_text("reason.plain"))
        effort = ceil(self.effort * _ON_A_MAP) if run.state.ground else self.effort
        target, answers = rank(question, temperament, effort)
        plain = plain_answer(menu, target)
        if not answers:
            return Proposal(plain, pilot_text("reason.plain"))
        habit = max(_HABIT, _DOUBTS * max(each.prospect.doubt for each in answers))
        worths = [each.prospect.worth + habit * (each.answer == plain) for each in answers]
        chosen = best = answers[worths.index(max(worths))]
        if any(each.id in prompt.menus for each in known.opponents(who)):
            weights = [exp((worth - max(worths)) / _MIXING) for worth in worths]
            if not question.may_defend:
                # With no defence among them, a change of weapon would be drawn merely to vary.
                bluffs = [each is best or target_of(menu, each.answer) is not None for each in answers]
                weights = [weight * is_bluff for weight, is_bluff in zip(weights, bluffs, strict=True)]
            (chosen,) = rng.choices(answers, weights)
        reason = _reason(chosen, answers, target) if chosen is best else pilot_text("reason.mixed")
        return Proposal(chosen.answer, reason)

    def _gives_up(self, question: Question) -> Proposal | None:
        rules, state, who, _, menu, *_ = question
        if why := self.temperament.broken(rules, state, who):
            for intent in self.temperament.breaks_to:
                for option in menu.legal:
                    answers = variants(option, target_of(menu, menu.default), menu.default.params)
                    if option.action.intent == intent and (answer := next(answers, None)):
                        return Proposal(answer, pilot_text(f"reason.{intent}.{why}"))
        return None

    def _spares(self, question: Question, target: str) -> Proposal | None:
        menu = question.menu
        gentle = []
        if self.effort:
            ranking = rank(question, self.temperament, self.effort, gently=True)
            gentle = [each.answer for each in ranking.answers if each.intent != "attack"]
        for option in menu.legal:
            if option.action.intent == "defend":
                gentle += variants(option, target, menu.default.params)
        return Proposal(gentle[0], pilot_text("reason.spares", target=Who(target))) if gentle else None


def _without_move(params: Values) -> Values:
    return {key: value for key, value in params.items() if key != TO}


def _reason(chosen: Ranked, answers: Sequence[Ranked], target: str | None) -> Text:
    prospect = chosen.prospect
    if target is not None and prospect.finishes >= _OFTEN:
        return pilot_text("reason.finishes", target=Who(target), chance=5 * round(prospect.finishes * 20))
    if chosen.intent == "prepare":
        return pilot_text("reason.prepares")
    if target is not None and chosen.intent == "attack" and prospect.dealt > 0:
        hardest = prospect.dealt >= max(each.prospect.dealt for each in answers)
        return pilot_text("reason.hardest" if hardest else "reason.measured", target=Who(target))
    safest = 0 < max(each.prospect.taken for each in answers) > prospect.taken
    return pilot_text("reason.safest" if safest else "reason.best")
