"""Rule tests as short scenes: set people up, say what each does and rolls, and look at what came of it."""

import pytest

from estoc import rulesets
from estoc.engine import GM, Answer, Refusal
from estoc.engine.chance import Seeds
from estoc.engine.codec import decode_input
from estoc.engine.lineup import FighterSpec, opening_state
from estoc.engine.map_spec import MapSpec
from estoc.engine.run import BrokenRun, Run
from estoc.engine.state import Settings
from estoc.engine.telling import Teller
from estoc.engine.views import Viewer, view


class Scene:
    """Each keyword is a fighter: his id and his sheet, with any key of his spec, such as `side`.

    A fighter is on a side of his own unless told otherwise.
    """

    def __init__(
        self, ruleset, *, options=None, house_rules=None, settings=None, seed=1, map=None, **fighters
    ):
        self.rules = rulesets.load(ruleset, house_rules or {})
        specs = [_spec(key, given) for key, given in fighters.items()]
        state = opening_state(
            self.rules, specs, options or {}, Settings(**settings or {}), map and MapSpec.model_validate(map)
        )
        self.run = Run(self.rules, state, Seeds.chosen(seed))
        self.told = list(self.run.opening.told)

    def __getitem__(self, fighter_id):
        return self.run.state.fighters[fighter_id]

    @property
    def state(self):
        return self.run.state

    @property
    def asked(self):
        return self.run.prompt.waiting if self.run.prompt else []

    def play(self, dice=None, **answers):
        """Answer the open prompt. An answer is an action, or `(action, params)`; `gm=` answers for the GM.

        `dice` gives, by fighter, the faces that he rolls, and all of them must be used.
        """
        self.told = []
        self.enter(**dice or {})
        for who, answer in answers.items():
            answer = Answer(answer) if isinstance(answer, str) else Answer(*answer)
            self._guarded(self.run.answer, GM if who == "gm" else who, answer)
        left = {who: self[who].entered for who in dice or {} if self[who].entered}
        assert not left, f"these faces were not rolled: {left}"
        return self

    def enter(self, **dice):
        """Faces that these fighters will roll, across any number of prompts."""
        for who, faces in dice.items():
            self.run.rule(decode_input({"kind": "dice", "fighter": who, "faces": list(faces)}))
        return self

    def rule(self, kind, **keys):
        self.told = []
        self._guarded(self.run.rule, decode_input({"kind": kind, **keys}))
        return self

    def refusal(self, who, action, **params):
        """The English message with which that answer is refused."""
        before = self.run.round_log
        with pytest.raises(Refusal) as refused:
            self.run.answer(who, Answer(action, params))
        assert self.run.round_log == before
        return rulesets.say(Teller(self.state, gm=True).text(refused.value.text))

    def legal(self, who):
        return {option.action.id for option in self.run.prompt.menus[who].legal}

    def events(self, *, gm=True):
        """The events of the last play or ruling, in their wire form."""
        forms = (Teller(state, gm=gm).event(event, state.round) for event, state in self.told)
        return [form for form in forms if form]

    def story(self, language="en", *, gm=True):
        texts = [text for event in self.events(gm=gm) for text in (event["text"], *event.get("lines", ()))]
        return "\n".join(rulesets.say(text, language) for text in texts)

    def rolls(self, who, purpose=None):
        """His rolls in the last play."""
        rolled = [each for event, _ in self.told for each in event.rolls if each.roll.fighter == who]
        return [each for each in rolled if purpose in (None, each.roll.purpose)]

    def view(self, **viewer):
        return view(self.run, Viewer(**viewer))

    def _guarded(self, give, *arguments):
        try:
            self.told += give(*arguments).told
        except BrokenRun as broken:
            raise broken.__cause__ from None


def _spec(fighter_id, given):
    own = {key: value for key, value in given.items() if key in FighterSpec.model_fields}
    sheet = {key: value for key, value in given.items() if key not in own}
    return FighterSpec(**{"id": fighter_id, "side": fighter_id, "sheet": sheet, **own})
