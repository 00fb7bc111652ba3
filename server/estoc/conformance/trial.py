"""One fight, with every check made after every input."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from estoc.conformance import storage
from estoc.conformance.exchanges import check_exchanges
from estoc.conformance.faults import Broken, explain, require, require_same
from estoc.conformance.game import Game
from estoc.conformance.hidden_health import check_hidden_health
from estoc.conformance.improvising import improvisations
from estoc.conformance.maps import any_map_ruling, going_somewhere
from estoc.conformance.menus import check_menu, check_refusals
from estoc.conformance.secrets import check_secrets, lens_of
from estoc.conformance.variations import SECRET_ID, any_ruling, least_tried
from estoc.conformance.wording import check_told
from estoc.engine import GM, Answer, Refusal, Who
from estoc.engine.chance import Seeds
from estoc.engine.codec import encode_input
from estoc.engine.lineup import AnyState
from estoc.engine.rulings import Act, BaseRuling, SetControl, SetVisibility
from estoc.engine.run import Run
from estoc.engine.steps import Answered, Input, Told
from estoc.engine.telling import Teller, Unseen, narrated
from estoc.engine.views import Viewer, view
from estoc.wire import shapes
from estoc.wire.encounter import EncounterSpec

_CHECKED_CALM_INPUTS = 12
"""Past these, plain answers bring little that is new, and only their events and changes are checked."""


class Trial:
    """`tried` counts the actions played, across fights."""

    def __init__(self, game: Game, spec: EncounterSpec, rng: Random, tried: Counter[str]) -> None:
        self.game, self.spec, self.rng, self.tried = game, spec, rng, tried
        self.rules, self.stored = game.open(spec)
        self.run = Run(self.rules, self.stored, Seeds.chosen(rng.getrandbits(32)))
        self.inputs: list[Input] = []
        self.unmasked: set[str] = set()
        self.allowed_to_fall: set[Any] = set()
        self.prompt_checked: str | None = None

    def play(self, unruly_inputs: int) -> None:
        """So many random answers and rulings, then plain answers to the end."""
        try:
            self._check_news(self.run.opening.told)
            self._check_position()
            for _ in range(unruly_inputs):
                self._give(self._unruly_input())
            self._improvise()
            self._play_plainly()
            self._check_position()
            self._act_after_the_end()
        except Exception as error:
            last = " then ".join(str(encode_input(given)) for given in self.inputs[-3:]) or "the start"
            error.add_note(f"round {self.run.state.round}, after {last}")
            raise

    def _improvise(self) -> None:
        for given in improvisations(self.run, self.rng):
            self._give(given)

    def _play_plainly(self) -> None:
        given = 0
        while self.run.prompt:
            self._give(self._calm_input(), thorough=given < _CHECKED_CALM_INPUTS)
            given += 1
        outcome = self.run.state.outcome
        stalled = outcome is None or outcome.reason == "core.outcome.round_limit"
        require(not stalled, "ending", "the default answers do not bring the fight to its end")

    def _act_after_the_end(self) -> None:
        if act := self._any_act():
            self._give(act)

    def _calm_input(self) -> Input:
        prompt, active = self.run.prompt, self.run.state.active()
        assert prompt is not None
        if hidden := [each.id for each in active if each.visibility == "hidden"]:
            return SetVisibility(fighter=hidden[0], visibility="veiled")
        who = prompt.waiting[0]
        if prompt.ask.kind == "die" and self.run.state.fighters[who].by_hand:
            return SetControl(fighters=[who], by_hand=False)
        return self._answered(who, prompt.menus[who].default)

    def _unruly_input(self) -> Input:
        rng, prompt, luck = self.rng, self.run.prompt, self.rng.random()
        if luck < 0.08 and (act := self._any_act()):
            return act
        if luck < 0.14 and self.run.state.ground:
            return any_map_ruling(self.run.state, rng)
        # Rules that are halfway through a round are the likeliest to be caught out by a ruling.
        if prompt is None or luck < (0.35 if prompt.ask.reaction else 0.22):
            return any_ruling(self.game, self.spec, self.rules, self.run.state, len(self.inputs), rng)
        who = rng.choice(prompt.waiting if rng.random() < 0.9 else list(prompt.menus))
        menu = prompt.menus[who]
        answer = menu.default if luck > 0.75 else least_tried(menu.legal, self.tried, rng)
        return self._answered(who, going_somewhere(self.run, who, answer, rng))

    def _any_act(self) -> Act | None:
        offered = self.rules.gm_options(self.run.state)
        require(any(each.action.id == "test" for each in offered), "menus", "the GM is offered no free test")
        # With nobody left to choose, an option is moot rather than wrong.
        legal = [
            option
            for option in offered
            if option.barred is None
            and all(each.open_choices for each in option.fields if each.required and each.kind == "fighter")
        ]
        if not legal:
            return None
        action, params = least_tried(legal, self.tried, self.rng)
        return Act(action=action, params=dict(params))

    def _answered(self, who: str, answer: Answer) -> Answered:
        assert self.run.prompt is not None
        return Answered(self.run.prompt.mark, who, *answer)

    def _give(self, given: Input, *, thorough: bool = True) -> None:
        run = self.run
        twin = storage.reloaded(run) if thorough else None
        if twin:
            storage.require_alike(run, twin)
        self.inputs.append(given)
        before, round_log = run.state, run.round_log
        if run.prompt and run.prompt.ask.kind == "fall":
            self.allowed_to_fall.add(dict(run.prompt.ask.text.params)["fighter"])
        try:
            step = run.apply(given)
        except Refusal as refusal:
            if isinstance(given, Act | Answered):
                raise Broken("menus", f"an option that is offered is refused. {explain(refusal)}") from None
            require_same(
                (before, round_log), (run.state, run.round_log), "refusals", "a refusal left a trace"
            )
            check_told(shapes.Text, Teller(before, gm=True).text(refusal.text))
            return
        if twin:
            require_same(step, twin.apply(given), "reload", "a fight that was reloaded goes on otherwise")
            check_hidden_health(run, round_log, given, step)
        if not isinstance(given, BaseRuling):
            self._check_falls(before)
        self._check_news(step.told)
        if thorough:
            self._check_position()

    def _check_falls(self, before: AnyState) -> None:
        if not before.settings.guard_heroes:
            return
        for hero in [each.id for each in before.active() if each.hero]:
            fell = self.run.state.fighters[hero].status == "out"
            asked = Who(hero) in self.allowed_to_fall
            require(asked or not fell, "heroes", "a guarded hero went out with no call to may_fall()")

    def _check_news(self, told: Sequence[Told]) -> None:
        state = self.run.state
        self.stored = storage.rebuilt(self.rules, state, self.stored)
        known = {condition.id for condition in self.rules.conditions()}
        for fighter in state.fighters.values():
            unknown = sorted(set(fighter.conditions) - known)
            require(not unknown, "shapes", f"conditions() lacks {unknown}")
            if fighter.visibility == "open":
                self.unmasked.add(fighter.id)
        for event, at in told:
            for gm in (True, False):
                if form := Teller(at, gm=gm).event(narrated(self.run.rules, event, at), at.round):
                    self._check_sent(shapes.Event, form | {"seq": 1}, gm=gm)

    def _check_position(self) -> None:
        run, rng, prompt = self.run, self.rng, self.run.prompt
        asked = prompt.menus if prompt else {}
        players = [key for key, each in run.state.fighters.items() if each.visibility == "open"]
        player = rng.choice([key for key in players if key in asked] or [*players, None])
        seen = view(run, lens_of(player))
        self._check_sent(shapes.View, seen, gm=False)
        # Between two answers to one prompt, only a sealed choice has changed.
        ruled = bool(self.inputs) and isinstance(self.inputs[-1], BaseRuling)
        if run.prompt_id == self.prompt_checked and not ruled and rng.random() < 0.8:
            return
        self.prompt_checked = run.prompt_id
        for who in asked:
            check_menu(run, who, rng)
        self._check_sent(shapes.View, view(run, Viewer(gm=True, peeks=True)), gm=True)
        check_secrets(run, player, seen, rng)
        if player in asked:
            self._check_reasons(player)
        fighters = [who for who in asked if who != GM]
        if prompt and fighters and prompt.ask.kind != "die":
            check_exchanges(run, rng.choice(fighters), rng)

    def _check_reasons(self, player: str) -> None:
        teller = Teller(self.run.state, gm=False)
        for reason in dict.fromkeys(check_refusals(self.run, player, self.rng)):
            with suppress(Unseen):
                self._check_sent(shapes.Text, teller.text(reason), gm=False)

    def _check_sent(self, shape: type[shapes.Shape], told: dict[str, Any], *, gm: bool) -> None:
        sent = check_told(shape, told).decode()
        if gm:
            return
        for fighter in self.run.state.fighters.values():
            if fighter.id in self.unmasked or not fighter.id.startswith(SECRET_ID):
                continue
            for secret in (fighter.id, fighter.name):
                if (at := sent.find(secret)) >= 0:
                    context = sent[max(0, at - 150) : at]
                    raise Broken(
                        "secrets", f"a public {shape.__name__} names a veiled fighter, after {context}"
                    )
