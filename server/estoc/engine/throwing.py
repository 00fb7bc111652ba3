"""Answers a round's requests for dice and cards: from faces entered or kept, by asking, or from chance."""

from collections.abc import Generator, Hashable
from functools import cache
from typing import Any

from estoc.engine.chance import Chance
from estoc.engine.dice import UNTHROWN, Die, Draw, Roll, Rolled, Test, Thrown, is_double, score
from estoc.engine.events import Event
from estoc.engine.fields import Field
from estoc.engine.fight import Fight
from estoc.engine.prompts import Action, Answer, Ask, Menu, Option
from estoc.engine.refusal import Refusal
from estoc.engine.state import Fighter
from estoc.engine.text import Secret, Who, core

BY_HAND = "die"
"""The kind of the prompt for a die rolled by hand. It is for people: no pilot answers it."""


class Thrower:
    """The dice of one round. A roll's id is `round/fighter/purpose/opponent/occurrence`."""

    __slots__ = ("_chance", "_fight", "_occurrences", "_suffix", "dice", "private", "strict")

    def __init__(self, fight: Fight[Any, Any], chance: Chance, suffix: str = "") -> None:
        self._fight = fight
        self._suffix = suffix
        self._chance = chance
        self._occurrences: dict[str, int] = {}
        self.dice: list[Die] = []
        self.private = False
        """A private roll has its own addresses and the secret seed, so that it leaves players no trace."""
        self.strict = True
        """See `Run.strict`."""

    def test(self, test: Test) -> Generator[Ask, dict[str, Answer], tuple[Hashable, tuple[Rolled, ...]]]:
        rolled = []
        for roll in test.rolls:
            rolled.append((yield from self._roll(roll)))
        return test.judge(*[each.score for each in rolled]), tuple(rolled)

    def draw(self, draw: Draw) -> int:
        address = f"{self._address(draw.fighter, draw.purpose, None)}/0/d{draw.among}"
        die = self._fight.state.kept.get(address) or self._from_chance(address, draw.among, None)
        self.dice.append(die)
        return die.face - 1

    def _roll(self, roll: Roll) -> Generator[Ask, dict[str, Answer], Rolled]:
        roll_id = self._address(roll.fighter, roll.purpose, roll.opponent)
        thrown: list[Thrown] = []
        shown: tuple[int, ...] = ()
        natural = 0
        for number, faces, label, again in roll.dice:
            for _ in range(number):
                chain = UNTHROWN
                while chain.sign:
                    address, state = f"{roll_id}/{len(thrown)}/d{faces}", self._fight.state
                    fighter = state.fighters[roll.fighter]
                    if fighter.entered or fighter.by_hand or state.kept:
                        die = yield from self._given_die(roll, address, faces)
                    else:
                        die = self._from_chance(address, faces, fighter)
                    self.dice.append(die)
                    thrown.append(Thrown(die, chain.sign, label))
                    chain = chain.after(die.face, faces, again)
                natural, shown = natural + chain.total, shown + chain.shown
        if adjustments := self._fight.state.adjustments.get(roll_id):
            roll = roll._replace(terms=roll.terms + adjustments)
        return Rolled(roll_id, roll, tuple(thrown), score(roll, natural, is_double(shown)))

    def _given_die(self, roll: Roll, address: str, faces: int) -> Generator[Ask, dict[str, Answer], Die]:
        """One that was entered, kept or is asked for; and failing all three, one from chance."""
        fight = self._fight
        fighter = fight[roll.fighter]
        if fighter.entered:
            face = fighter.entered[0]
            fight.update(fighter.id, entered=fighter.entered[1:])
            if 1 <= face <= faces:
                return Die(address, faces, face, "entered")
            numbers = {"face": Secret(fighter.id, face), "faces": Secret(fighter.id, faces)}
            fault = core("error.face", fighter=Who(fighter.id), **numbers)
            if self.strict:
                raise Refusal("bad_face", fault)
            fight.emit(Event("note", core("event.face_set_aside", fault=fault), gm_only=True))
        if kept := fight.state.kept.get(address):
            return kept
        if (fighter.by_hand or fighter.entered) and not fight.state.settings.unattended:
            text = core("ask.die", fighter=Who(fighter.id), faces=faces, purpose=roll.label)
            answers = yield Ask(BY_HAND, text, (fighter.id,), lambda *_: _die_menu(faces), True, True)
            if (answer := answers.get(fighter.id)) and answer.action == "enter":
                return Die(address, faces, answer.params["face"], "entered")
        return self._from_chance(address, faces, fight[fighter.id])

    def _from_chance(self, address: str, faces: int, roller: Fighter[Any] | None) -> Die:
        """A card has no roller."""
        take, secret = self._fight.state.take, self.private or roller is None or roller.visibility != "open"
        face = self._chance.face(address, faces, take, secret)
        return Die(address, faces, face, "secret" if secret else "open", take)

    def _address(self, fighter: str, purpose: str, opponent: str | None) -> str:
        # Addresses are published with the dice, so they name people as players know them.
        state = self._fight.state
        who = state.fighters[fighter].handle or fighter
        whom = (state.fighters[opponent].handle or "?") if opponent else ""
        suffix = f"{self._suffix}!" if self.private else self._suffix
        stem = f"{state.round}/{who}/{purpose}{suffix}/{whom}"
        occurrence = self._occurrences.get(stem, 0)
        self._occurrences[stem] = occurrence + 1
        return f"{stem}/{occurrence}"


@cache
def _die_menu(faces: int) -> Menu:
    face = Field("face", "number", core("field.face"), required=True, minimum=1, maximum=faces)
    enter = Option(Action("enter", core("action.enter")), (face,))
    return Menu((enter, Option(Action("roll", core("action.roll")))), Answer("roll"))
