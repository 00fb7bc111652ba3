"""The shape of `data.yaml`, and so of a GM's house rules.

A default on a key that `data.yaml` sets is for fights that were stored without that key.
"""

from typing import Annotated, Literal, get_args

from pydantic import ConfigDict, Field, StringConstraints, model_validator

from estoc.engine import Data, DataError, Description, Name, texts

_error = texts("lames-du-cardinal.data.error")

Sign = Literal["griffe", "souffle", "sang", "ecaille"]
Skill = Literal[
    "persuasion", "autorite", "seduction", "intrigue", "duperie", "athletisme", "equitation", "tir", "escrime"
]
Range = Literal["proche", "moyenne", "eloignee"]
Moment = Literal[
    "attack", "defence", "push", "before_acting", "attacked", "purchase", "yielding",
    "start_without_la_main", "end",
]  # fmt: skip
Requirement = Literal["audience", "sixte", "started_without_la_main", "first_card"]

SUITS: tuple[Sign, ...] = get_args(Sign)
BLACK = ("griffe", "souffle")
HIGHEST = 14
SKILLS: tuple[Skill, ...] = get_args(Skill)
MAX_SKILL = 20
WITH_CARDS = ("attack", "defence", "push", "end")
"""The moments at which a feinte takes a card from the hand."""
ORDINARY_ACTIONS = (
    "attaquer", "defendre", "pousser", "riposter", "acheter", "tir", "passer", "encaisser", "en_rester_la",
    "conceder", "prendre_la_main", "laisser_la_main", *(f"posture_{suit}" for suit in SUITS),
)  # fmt: skip

Id = Annotated[str, StringConstraints(pattern=r"^\w+$", max_length=60)]
Amount = Annotated[int, Field(ge=0, le=MAX_SKILL)]
Positive = Annotated[int, Field(ge=1, le=MAX_SKILL)]
Value = Annotated[int, Field(ge=1, le=HIGHEST)]


class CardRule(Data):
    """The card that a feinte needs. `loose` chains it with one of its suit that does not follow it."""

    suit: Sign
    min: Value = 1
    max: Value = HIGHEST
    chain: Literal["optional", "never", "required", "loose"] = "optional"


class Draw(Data):
    """Cards from the pile. With `keep`, other suits are discarded; with `lay`, the rest defend at once."""

    cards: Positive
    keep: Sign | None = None
    lay: bool = False


class Feinte(Data):
    """When it may be used and with what card, then its effects, which add up."""

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"skills": ["escrime"], "when": ["attack"], "card": {"suit": "griffe"}}]
        }
    )

    name: Name
    description: Description | None = None
    skills: list[Skill] = Field(min_length=1)
    when: list[Moment] = Field(min_length=1)
    card: CardRule | None = None
    requires: list[Requirement] = []

    becomes: Sign | None = None
    worth: Amount | None = None
    """What the card counts for, whatever the posture."""
    bonus: Amount = 0
    """Further attacks or defences."""
    cost: Positive | None = None
    """The loss for each attack that stands."""
    cost_of: Literal["play", "card", "suit"] = "play"
    """Whose attacks cost that: all those laid with the feinte, its one card's, or any that fit."""
    riposte: Literal["card", "free", "instead"] | None = None
    """An attack with a black card, with none, or with the card itself in place of its defence."""
    draw: Draw | None = None
    take_back: bool = False
    la_main: Literal["keep", "lose"] | None = None

    @property
    def only_converts(self) -> bool:
        """It changes a card's suit and does nothing else."""
        more = self.bonus or self.cost or self.riposte or self.draw or self.take_back or self.la_main
        return bool(self.becomes) and self.worth is None and not more

    @model_validator(mode="after")
    def _holds_together(self) -> "Feinte":
        card, when = self.card, set(self.when)
        if any((moment in WITH_CARDS) != (card is not None) for moment in when):
            raise DataError(_error("card_moments"), "when")
        if card and card.min > card.max:
            raise DataError(_error("min_above_max"), "card", "min")
        if card and self.riposte != "instead":
            barred = "defence" if (self.becomes or card.suit) in BLACK else "attack"
            if barred in when:
                raise DataError(_error(f"makes_no_{barred}"), "card", "suit")
        for effects, moments in (
            (("becomes", "worth", "bonus", "la_main", "take_back"), ("attack", "defence")),
            (("cost",), ("attack",)),
            (("riposte",), ("defence",)),
        ):
            for effect in effects:
                if getattr(self, effect) != Feinte.model_fields[effect].default and when.isdisjoint(moments):
                    raise DataError(_error(f"needs_{'_or_'.join(moments)}"), effect)
        if self.draw and self.draw.lay and when.isdisjoint(("attacked", "defence")):
            raise DataError(_error("needs_attacked_or_defence"), "draw", "lay")
        if card is None and self.draw is None:
            raise DataError(_error("needs_draw"), "draw")
        return self


class Defaults(Data):
    skill: Amount
    tenacite: Positive
    armes_a_feu: Amount


class Figurant(Data):
    attaques: Amount
    defenses: Amount
    tenacite: Positive
    attacks_a_ronde: Positive


class LaMain(Data):
    arcanum_chooses: Annotated[int, Field(ge=0, le=22)]
    card_gives: Value


class Losses(Data):
    attack: Positive
    push: Amount
    blade: Positive
    push_by_worth: bool = False
    """Whether a pushed card keeps what a posture or a feinte gives it."""


class Purchase(Data):
    tenacite: Positive
    cards: Positive


class Shooting(Data):
    difficulty: dict[Range, Positive] = Field(min_length=3)
    tenacite: Positive


class LamesData(Data):
    __hash__ = object.__hash__  # By identity, so that it can be part of a cache's key.

    defaults: Defaults
    figurant: Figurant
    la_main: LaMain
    losses: Losses
    purchase: Purchase
    assauts: Annotated[int, Field(ge=1, le=999)]
    posture_riposte: Amount = 0
    """The attacks of the riposte that a red figure of his posture gives a defender."""
    posture_riposte_in_a_chase: Amount = 0
    distance: Range
    push_ends_a_chase: bool = True
    tir: Shooting
    signes: dict[Skill, Sign] = Field(min_length=len(SKILLS))
    feintes: dict[Id, Feinte] = Field(max_length=200)

    @model_validator(mode="after")
    def _ids_are_distinct(self) -> "LamesData":
        for key in self.feintes:
            if key in (*ORDINARY_ACTIONS, "lurk"):
                raise DataError(_error("taken", id=key), "feintes", key)
        return self
