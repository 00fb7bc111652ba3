"""The game, as the engine sees it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Literal

from estoc.engine import (
    Action,
    Answer,
    Card,
    Condition,
    Edge,
    Event,
    Field,
    Fighter,
    Gauge,
    Option,
    Outcome,
    Part,
    Ruleset,
    Script,
    Secret,
    Sequel,
    Suit,
    Text,
    Values,
)
from estoc.rulesets.lames_du_cardinal import (
    chase,
    display,
    feintes,
    gm,
    la_main,
    losses,
    piles,
    ronde,
    sheet,
    tales,
    tarot,
)
from estoc.rulesets.lames_du_cardinal.actions import ACTIONS
from estoc.rulesets.lames_du_cardinal.data import LamesData
from estoc.rulesets.lames_du_cardinal.stance import (
    CHASES,
    OUTRUN,
    POOLS,
    Board,
    Duellist,
    Scene,
    Stance,
    Table,
    t,
)
from estoc.rulesets.lames_du_cardinal.stunts import Stunts

CONDITIONS = tuple(
    Condition(mark, t(f"condition.{mark}"), t("condition.hint"), lasting=True, injury="none")
    for mark in gm.MARKS
)

# What a pilot makes of a card in hand or in a pool, and of la main, where a whole ténacité is 1.
_CARD, _LA_MAIN = 0.03, 0.04


class LamesDuCardinal(Ruleset[LamesData, Stance, Board]):
    id = "lames-du-cardinal"
    data_type = LamesData
    stance_type = Stance
    stunt_rules = Stunts
    board_type = Board
    difficulty = "difficulte"

    def sheet_fields(self) -> Sequence[Field]:
        return sheet.sheet_fields(self.data)

    def option_fields(self) -> Sequence[Field]:
        return sheet.option_fields(self.data)

    def actions(self) -> Sequence[Action]:
        return (*ACTIONS.values(), *feintes.actions(self.data).values())

    def conditions(self) -> Sequence[Condition]:
        return CONDITIONS

    def suits(self) -> Sequence[Suit]:
        return tarot.DRAWN_SUITS

    def cards(self) -> Sequence[Card]:
        return tarot.DRAWN_CARDS

    def enter(self, fighter: Fighter[Any], options: Values) -> Duellist:
        scores, fencing = sheet.completed(self.data, fighter.sheet), options["competence"] == "escrime"
        gauges: dict[str, int] = {key: scores[key] for key in ("tenacite", *POOLS) if key in scores}
        if fencing or not scores["figurant"]:
            gauges["blessures"] = 0
        posture = None if fencing or scores["figurant"] else scores.get("posture")
        return fighter._replace(sheet=scores, gauges=gauges, stance=Stance(fencing, posture))

    def set_up(self, fighters: Mapping[str, Duellist], options: Values) -> Board:
        return Board(tuple(tarot.DECK), tuple(tarot.ARCANA), quarry=chase.fleeing_side(fighters, options))

    def play_round(self, fight: Table) -> Script[None]:
        return ronde.play(self.data, fight)

    def verdict(self, state: Scene) -> Outcome | None:
        return ronde.verdict(state)

    def sequel(self, state: Scene) -> Sequel | None:
        """L14: all who still run draw swords. `sheets` may give a figurant other numbers for fencing."""
        if chase.caught(state) is None:
            return None
        sheets = {each.id: {**each.sheet, **each.sheets.get(self.id, {})} for each in state.active()}
        mounted = state.options["competence"] == "equitation"
        return Sequel(sheets, {"competence": "escrime", "a_cheval": mounted})

    def settle(self, fight: Table, fighter_id: str) -> None:
        chase.take_part(fight, fighter_id)
        losses.settle(fight, fighter_id)

    def restore(self, fight: Table, fighter_id: str) -> None:
        losses.revive(fight, fighter_id)

    def gm_options(self, state: Scene) -> Sequence[Option]:
        return gm.options(state)

    def gm_act(self, fight: Table, answer: Answer) -> Script[None]:
        yield from gm.act(self.data, fight, answer)
        for who in answer.params.get("fighters", ()):
            losses.settle(fight, who)

    def opposed_test(self, fight: Table, first: Answer, second: Answer) -> Script[Edge]:
        return gm.opposed_test(self.data, fight, first, second)

    def tale(self, event: Event, state: Scene) -> Sequence[Text]:
        return tales.tale(event) or super().tale(event, state)

    def gauges(self, fighter: Duellist) -> Sequence[Gauge]:
        return display.gauges(fighter)

    def health_keys(self, fighter: Duellist) -> Collection[str]:
        return ("tenacite", "blessures", "vitalite")

    def badges(self, state: Scene, fighter: Duellist) -> Sequence[Text | Secret]:
        return display.badges(self.data, state, fighter)

    def genre(self, options: Values) -> Literal["fight", "debate", "chase"]:
        skill = options["competence"]
        return "chase" if skill in CHASES else "fight" if skill == "escrime" else "debate"

    def round_name(self, state: Scene) -> Text:
        return display.round_name(state)

    def board(self, state: Scene) -> Sequence[Part]:
        return display.board(state)

    def exchange(
        self, fight: Table, fighter_id: str, answer: Answer, against: str | None
    ) -> Script[Edge | None]:
        """An attack wins if it costs the target something, ties if it only keeps la main, and else loses.

        A defence is the same seen from the other side. A push, a riposte or a shot wins if it lands.
        """
        return ronde.exchange(self.data, fight, fighter_id, answer, against)

    def advantage(self, state: Scene, fighter: Duellist) -> float:
        gauges = fighter.gauges
        reserves = len(fighter.hand) + gauges.get("attaques", 0) + gauges.get("defenses", 0)
        ground = -(fighter.stance.distance or 0) / OUTRUN
        return reserves * _CARD + bool(la_main.targets(state, fighter)) * _LA_MAIN + ground

    def imagine(self, state: Scene, knower: str | None, below: Callable[[int], int]) -> Scene:
        return piles.dealt_anew(state, knower, below, self.data.defaults.skill)
