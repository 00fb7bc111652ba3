"""The engine: positions, prompts, chance, events and views. It has no I/O, clock or random source.

The names below are the public surface for authors of rulesets. The modules behind them are not public.
"""

from estoc.engine.data import Data, Description, DiceExpression, Name, ThrownDice
from estoc.engine.dice import Dice, Roll, Rolled, Score, Term, formula
from estoc.engine.display import Card, Condition, Gauge, Part, Spread, Suit, Track
from estoc.engine.events import Event, Harm
from estoc.engine.fields import Choice, Field, Values
from estoc.engine.fight import Fight, Script
from estoc.engine.prompts import GM, Action, Answer, Ask, Intent, Menu, Option, Reach
from estoc.engine.record import Record
from estoc.engine.refusal import DataError, Refusal
from estoc.engine.ruleset import Edge, Ruleset, Sequel, Trial
from estoc.engine.state import Fighter, Outcome, State, Status
from estoc.engine.stunt_rules import Difficulties, StuntRules
from estoc.engine.text import Secret, Text, Who, named, signed, texts

__all__ = [
    "GM", "Action", "Answer", "Ask", "Card", "Choice", "Condition", "Data", "DataError", "Description",
    "Dice", "DiceExpression", "Difficulties", "Edge", "Event", "Field", "Fight", "Fighter", "Gauge", "Harm",
    "Intent", "Menu", "Name", "Option", "Outcome", "Part", "Reach", "Record", "Refusal", "Roll", "Rolled",
    "Ruleset", "Score", "Script", "Secret", "Sequel", "Spread", "State", "Status", "StuntRules", "Suit",
    "Term", "Text", "ThrownDice", "Track", "Trial", "Values", "Who", "formula", "named", "signed", "texts",
]  # fmt: skip
