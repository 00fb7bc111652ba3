"""Random scenes, answers and rulings, drawn from what a game says of itself."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from estoc import rulesets
from estoc.conformance.game import Game
from estoc.engine import Answer, Field, Option, Refusal, rulings
from estoc.engine.fields import fallback
from estoc.engine.lineup import AnyState, FighterSpec, Rules
from estoc.engine.rulings import BaseRuling
from estoc.wire.encounter import EncounterSpec

SECRET_ID = "zz-secret-id"
SECRET_NAME = "Secret Name"
"""Veiled and hidden fighters bear these, followed by a number, so that a search finds any leak."""

_MOST_ALIKE = 2
_REWORDINGS = 4
_VISIBILITIES = ("open", "open", "open", "veiled", "veiled", "hidden")


def varied(game: Game, example: EncounterSpec, rng: Random) -> EncounterSpec:
    """The example with other people, veils, options and settings, as far as the game will have them."""
    settings = example.settings.model_copy(update={"guard_heroes": rng.random() < 0.5})
    crowd = [each.model_copy(update={"count": min(each.count, _MOST_ALIKE)}) for each in example.fighters]
    spec = example.model_copy(update={"settings": settings})

    def attempt(**changes: Any) -> None:
        nonlocal spec
        changed = spec.model_copy(update=changes)
        try:
            game.open(changed)
        except Refusal:
            return
        spec = changed

    attempt(fighters=crowd)
    for number in range(rng.randrange(3)):
        attempt(fighters=[*spec.fighters, _stranger(game, spec, f"extra{number}", rng)])
    attempt(fighters=[_disguised(each, str(number), rng) for number, each in enumerate(spec.fighters)])
    attempt(options=spec.options | _options(game.rules, rng))
    secret = [each for each in spec.fighters if each.visibility != "open" and each.count == 1]
    for name in [each.name or each.id for each in secret[:1]]:
        # Wherever the GM may write a word, he may write that fighter's name.
        for field in [each for each in game.rules.option_fields() if _is_free_text(each)]:
            attempt(options=spec.options | {field.id: name})
        for key in [key for key, value in spec.settings if isinstance(value, str)]:
            attempt(settings=spec.settings.model_copy(update={key: name}))
        house_rules = list(_rewordings(game.rules.data.model_dump(mode="json", by_alias=True), name))
        for changes in rng.sample(house_rules, min(_REWORDINGS, len(house_rules))):
            attempt(house_rules=rulesets.overlay(spec.house_rules, changes))
    return spec


def _is_free_text(field: Field) -> bool:
    """One with suggestions holds something else than a name."""
    return field.kind == "text" and not field.choices


def _rewordings(data: dict[str, Any], word: str) -> Iterator[dict[str, Any]]:
    """House rules that each put `word` in place of one text. A `name` is there to be shown."""
    for key, value in data.items():
        if key != "name" and isinstance(value, str):
            yield {key: word}
        elif key != "name" and isinstance(value, dict):
            yield from ({key: inner} for inner in _rewordings(value, word))


def least_tried(options: Sequence[Option], tried: Counter[str], rng: Random) -> Answer:
    """Often the option that has been played least, so that rare ones get their turn. Seldom giving up."""
    if rng.random() < 0.9:
        options = [each for each in options if each.action.intent not in ("flee", "yield")] or options
    option = (
        min(options, key=lambda each: tried[each.action.id]) if rng.random() < 0.5 else rng.choice(options)
    )
    tried[option.action.id] += 1
    return any_answer(option, rng)


def any_answer(option: Option, rng: Random) -> Answer:
    """With legal parameters, the GM's included. Those that may be left out sometimes are."""
    given = [each for each in option.fields if each.required or rng.random() < (0.2 if each.gm_only else 0.7)]
    values = {field.id: any_value(field, rng) for field in given}
    params = {key: value for key, value in values.items() if value is not None}
    if option.veto:
        # Only the GM's parameters may draw a veto.
        own = [field for field in option.fields if not field.gm_only]
        defaults = {field.id: fallback(field) for field in own if field.id not in params}
        if option.veto({key: value for key, value in defaults.items() if value is not None} | params):
            params = {field.id: params[field.id] for field in own if field.id in params}
    return Answer(option.action.id, params)


def any_value(field: Field, rng: Random) -> Any:
    choices = field.open_choices
    match field.kind:
        case "choice" | "fighter":
            return rng.choice(choices) if choices else None
        case "list" | "fighters":
            return rng.sample(choices, rng.randint(1, min(3, len(choices)))) if choices else None
        case "cards":
            return list(rng.choice(field.sets)) if field.sets else None
        case "flag":
            return rng.random() < 0.5
        case "number" | "decimal":
            return max(field.minimum, min(field.maximum, rng.randint(-3, 20)))
        case "dice":
            return field.default or "1d6"
        case "text":
            return "Some words"


def any_ruling(
    game: Game, spec: EncounterSpec, rules: Rules, state: AnyState, number: int, rng: Random
) -> BaseRuling:
    """One that the GM might well make. It may be refused. `number` is new each time."""
    present = [each for each in state.fighters.values() if each.status != "removed"]
    newcomer = _disguised(_stranger(game, spec, f"late{number}", rng), f"late{number}", rng)
    possible: list[BaseRuling] = [rulings.Join(fighters=[newcomer])]
    if not present:
        return possible[0]
    fighter = rng.choice(present)
    who = fighter.id
    possible += [
        rulings.Remove(fighter=who),
        rulings.SetStatus(fighter=who, status=rng.choice(("fled", "surrendered", "out"))),
        rulings.SetStatus(fighter=min(present, key=lambda each: each.active).id, status="active"),
        rulings.ChangeSide(fighter=who, side=_side(spec, rng)),
        rulings.SetVisibility(fighter=who, visibility=rng.choice(("open", "veiled", "hidden"))),
        rulings.SetControl(fighters=[who], by_hand=not fighter.by_hand),
        rulings.SetCircumstances(fighter=who, values={"modifier": rng.randint(-3, 3)}),
        rulings.SetPlaces(places={each.id: (rng.uniform(0, 30), 0, 0) for each in present}),
        rulings.SetOptions(options=_options(rules, rng)),
        rulings.SetOptions(options=dict(state.options)),
    ]
    for gauge in rng.choices(rules.gauges(fighter), k=2):
        value = rng.choice((0, rng.randint(0, (gauge.maximum or fighter.gauges[gauge.id]) + 1)))
        possible.append(rulings.SetGauge(fighter=who, gauge=gauge.id, value=value))
    for condition in rng.sample(rules.conditions(), k=min(2, len(rules.conditions()))):
        active = condition.id not in fighter.conditions
        possible.append(rulings.SetCondition(fighter=who, condition=condition.id, active=active))
    return rng.choice(possible)


def _stranger(game: Game, spec: EncounterSpec, fighter_id: str, rng: Random) -> FighterSpec:
    sheets = [extra["sheet"] for extra in game.extras.values()] + [each.sheet for each in spec.fighters]
    return FighterSpec(id=fighter_id, side=_side(spec, rng), sheet=rng.choice(sheets))


def _side(spec: EncounterSpec, rng: Random) -> str:
    return rng.choice([*dict.fromkeys(each.side for each in spec.fighters), "A third side"])


def _disguised(fighter: FighterSpec, tag: str, rng: Random) -> FighterSpec:
    visibility = rng.choice(_VISIBILITIES)
    changes: dict[str, Any] = {"visibility": visibility, "by_hand": rng.random() < 0.15}
    if visibility != "open":
        alias = rng.choice(("A mask", None))
        changes |= {"id": f"{SECRET_ID}-{tag}.", "name": f"{SECRET_NAME} {tag}.", "alias": alias}
    return fighter.model_copy(update=changes)


def _options(rules: Rules, rng: Random) -> dict[str, Any]:
    """A fixed option makes another kind of fight, which needs an example of its own."""
    free = [each for each in rules.option_fields() if each.kind in ("flag", "choice") and not each.fixed]
    return {field.id: any_value(field, rng) for field in free if rng.random() < 0.5}
