"""Finds a prepared encounter's fighters among the tokens of a tabletop's scene."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from estoc.campaign.characters import Cast, is_numbered, unnumbered
from estoc.engine.lineup import FighterSpec
from estoc.engine.names import name_key
from estoc.wire.requests.prepared import SceneToken


class Staged(NamedTuple):
    fighters: list[FighterSpec]
    tokenless: list[str]


def with_tokens(
    fighters: Sequence[FighterSpec], tokens: Sequence[SceneToken], cast: Cast, ruleset: str
) -> Staged:
    found = _match(fighters, tokens, cast)
    staged = Staged([], [])
    for spec, own in zip(fighters, found, strict=True):
        singles = _one_by_one(spec, cast, ruleset) if own and spec.count > 1 else [spec]
        for index, single in enumerate(singles):
            token = own[index] if index < len(own) else None
            fighter = _on_token(single, token, cast) if token else _without_token(single)
            staged.fighters.append(fighter)
            if token is None:
                staged.tokenless.append(fighter.name or fighter.id)
    return staged


def _match(
    fighters: Sequence[FighterSpec], tokens: Sequence[SceneToken], cast: Cast
) -> list[list[SceneToken]]:
    """Each fighter's tokens. Everybody is served by a surer sign before anybody is by the next."""

    def plays_him(spec: FighterSpec, token: SceneToken) -> bool:
        member = cast.find(spec.character or "")
        if member is None:
            return bool(spec.character) and spec.character == token.character
        return member.token == token.token or member == cast.find(token.character or "")

    def named(form: Callable[[str], str]) -> Callable[[FighterSpec, SceneToken], bool]:
        def bears_his_name(spec: FighterSpec, token: SceneToken) -> bool:
            names = {name_key(form(each)) for each in (spec.name or spec.id, spec.alias) if each}
            owner, member = cast.find(token.character or ""), cast.find(spec.character or "")
            is_another = owner and member and owner != member
            return name_key(form(token.name)) in names and not is_another

        return bears_his_name

    free = {each.token: each for each in sorted(tokens, key=_in_order)}
    found: list[list[SceneToken]] = [[] for _ in fighters]
    for fits in (lambda spec, token: spec.token == token.token, plays_him, named(str), named(unnumbered)):
        for spec, own in zip(fighters, found, strict=True):
            if wanted := spec.count - len(own):
                own += [
                    free.pop(each.token)
                    for each in [each for each in free.values() if fits(spec, each)][:wanted]
                ]
    return [sorted(own, key=_in_order) for own in found]


def _in_order(token: SceneToken) -> tuple[int, str]:
    """`Garde 9` comes before `Garde 10`."""
    return len(token.name), name_key(token.name)


def _one_by_one(spec: FighterSpec, cast: Cast, ruleset: str) -> list[FighterSpec]:
    """A token is one fighter's. They keep the ids and the names that `count` would have given them."""
    model = cast.find(spec.character or "")
    sheets = model.sheets if model else {}
    shared = {
        "count": 1,
        "hero": bool(spec.hero),
        "character": None,
        "sheet": {**sheets.get(ruleset, {}), **spec.sheet},
        "sheets": {**sheets, **spec.sheets},
    }
    return [
        spec.model_copy(
            update=shared
            | {
                "id": f"{spec.id}-{number}",
                "name": f"{spec.name or spec.id} {number}",
                "alias": spec.alias and f"{spec.alias} {number}",
                "at": spec.at[number - 1] if isinstance(spec.at, list) else spec.at if number == 1 else None,
            }
        )
        for number in range(1, spec.count + 1)
    ]


def _on_token(spec: FighterSpec, token: SceneToken, cast: Cast) -> FighterSpec:
    """An actor of his own has his scores of today. An extra has those that were prepared."""
    has_actor = token.character not in (None, token.token)
    member, name = cast.find(spec.character or ""), spec.name or spec.id
    changes: dict[str, Any] = {
        "token": token.token,
        "at": token.at or spec.at,
        "sheet": {**spec.sheet, **token.sheet} if has_actor else {**token.sheet, **spec.sheet},
    }
    # Naming the actor links it to the cast, so that whoever owns it plays him.
    links = has_actor and member and not member.linked and name_key(token.name) == name_key(member.name)
    if links or (member is None and (has_actor or spec.character)):
        changes["character"] = token.character
    if (
        is_numbered(token.name)
        and name_key(unnumbered(token.name)) == name_key(unnumbered(name))
        and not member
    ):
        changes["name"] = token.name
    return spec.model_copy(update=changes)


def _without_token(spec: FighterSpec) -> FighterSpec:
    was_a_mere_token = spec.token and spec.character == spec.token
    return spec.model_copy(update={"token": None} | ({"character": None} if was_a_mere_token else {}))
