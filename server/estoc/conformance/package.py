"""What can be checked without a fight: the files of a game, and its description."""

from contextlib import suppress
from typing import Any

from estoc import rulesets
from estoc.conformance.bounds import check_form_bounds
from estoc.conformance.faults import Fault, noting, require
from estoc.conformance.game import Game
from estoc.conformance.wording import check_told
from estoc.engine import Refusal
from estoc.engine.fields import fill
from estoc.engine.forms import describe
from estoc.engine.lineup import FighterSpec, enlist
from estoc.opening import open_encounter
from estoc.text import LANGUAGES
from estoc.wire import shapes


def check_package(game: Game, faults: list[Fault]) -> None:
    with noting(faults, "the package", "files"):
        require(game.id in rulesets.installed(), "files", f"{game.id} is not installed, or cannot be loaded")
        require(rulesets.examples(game.id), "files", "a game needs an example")
        with noting(faults, "the description", "files"):
            check_told(shapes.Ruleset, describe(game.rules))
        with noting(faults, "about.yaml", "files"):
            _check_about(game)
        for name in rulesets.examples(game.id):
            with noting(faults, f"the example {name}", "files"):
                _check_example(game, name)
        for key, extra in game.extras.items():
            with noting(faults, f"the extra {key}", "files"):
                _check_extra(game, extra)
        if not faults:
            with noting(faults, "the forms", "files"):
                check_form_bounds(game)


def _check_about(game: Game) -> None:
    about, data = rulesets.about(game.id), game.rules.data.model_dump(by_alias=True)
    require(_bilingual(about.get("credit")), "files", "the credit needs both languages")
    for note in about.get("notes", ()):
        rule = note.get("rule")
        require(
            rule and note.get("mark") in rulesets.MARKS, "files", f"a note needs a rule and a mark: {note}"
        )
        require(_bilingual(note), "files", f"a note on {rule} needs both languages")
        for key in note.get("keys", ()):
            require(_holds(data, key), "files", f"a note on {rule} names {key}, which the data lacks")


def _check_extra(game: Game, extra: dict[str, Any]) -> None:
    require(_bilingual(extra.get("name")), "files", "its name needs both languages")
    spec = FighterSpec(id="extra", side="extras", sheet=extra["sheet"])
    # An extra may be made for one kind of fight, such as a ship's crew for a boarding.
    for example in game.examples.values():
        with suppress(Refusal):
            enlist(game.rules, spec, fill(game.rules.option_fields(), example.options), ())
            return
    enlist(game.rules, spec, fill(game.rules.option_fields(), {}), ())


def _check_example(game: Game, name: str) -> None:
    example = game.example(name)
    require(example.ruleset == game.id, "files", f"it is for {example.ruleset}")
    require(not any(fighter.dice for fighter in example.fighters), "files", "an example enters no dice")
    open_encounter(example)


def _bilingual(entry: Any) -> bool:
    return isinstance(entry, dict) and all(entry.get(language) for language in LANGUAGES)


def _holds(data: Any, dotted_key: str) -> bool:
    for step in dotted_key.split("."):
        entries = {str(key): value for key, value in data.items()} if isinstance(data, dict) else {}
        if step not in entries:
            return False
        data = entries[step]
    return True
