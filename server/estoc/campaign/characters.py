"""A campaign's characters as the store keeps them, and the statements that a change to them needs."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import Any, NamedTuple

from estoc.campaign import stored_wounds
from estoc.campaign.stored_wounds import put_wounds, wounds_in, wounds_key
from estoc.campaign.wounds import Wounds
from estoc.engine import Refusal
from estoc.engine.names import as_id, name_key
from estoc.engine.state import Gender
from estoc.store.campaigns import delete_document, documents, put_document
from estoc.store.database import Database, Statement
from estoc.text.keys import cast_text
from estoc.wire.requests.cast import MAX_CAST

_CHARACTER = "character"
_LINK = "character_link"
_NUMBER = re.compile(r"(\s+#?[0-9]+|\s*\([0-9]+\))$")
_FORMER_NAMES = 10


class Member(NamedTuple):
    id: str
    name: str
    side: str | None = None
    hero: bool = True
    headcount: int = 1
    linked: bool = False
    """A client knows him by an id of its own: his `id`, or one of the cast's `links`."""
    token: str | None = None
    sheets: Mapping[str, Mapping[str, Any]] = {}
    former_names: Sequence[str] = ()
    """By which a list that was not brought up to date still finds him."""
    portrait: str | None = None
    editable: bool = False
    """His player may change his sheets and his portrait."""
    gender: Gender | None = None

    def renamed(self, name: str) -> "Member":
        if name_key(name) == name_key(self.name):
            return self._replace(name=name)
        return self._replace(name=name, former_names=[*self.former_names, self.name][-_FORMER_NAMES:])


class Cast:
    """The cast as it was read, and as it is since. Nothing is stored until `statements` are committed."""

    def __init__(
        self,
        campaign: str,
        members: dict[str, Member],
        wounds: dict[str, dict[str, Wounds]],
        links: dict[str, str],
    ) -> None:
        self.campaign = campaign
        self.members = members
        self.links = links
        """Members' ids, by the ids that clients have for them, such as an actor's."""
        self.statements: list[Statement] = []
        self._wounds = wounds
        self._name_keys = {member.id: name_key(member.name) for member in members.values()}

    @classmethod
    async def read(cls, db: Database, campaign: str) -> "Cast":
        members = {key: Member(**body) for key, body in (await documents(db, campaign, _CHARACTER)).items()}
        wounds: dict[str, dict[str, Wounds]] = {}
        for key, body in (await documents(db, campaign, stored_wounds.KIND)).items():
            ruleset, _, character = key.partition("/")
            wounds.setdefault(character, {})[ruleset] = wounds_in(body)
        return cls(campaign, members, wounds, await links_of(db, campaign))

    def __getitem__(self, character: str) -> Member:
        if (member := self.find(character)) is None:
            raise Refusal("not_found", cast_text("error.nobody", id=character))
        return member

    def find(self, character: str) -> Member | None:
        """By his own id, or a client's."""
        return self.members.get(character) or self.members.get(self.links.get(character, ""))

    def named(self, name: str) -> list[Member]:
        wanted = name_key(name)
        return [self.members[key] for key, known in self._name_keys.items() if known == wanted]

    def once_named(self, name: str) -> list[Member]:
        wanted = name_key(name)
        return [each for each in self.members.values() if wanted in map(name_key, each.former_names)]

    def wounds(self, character: str) -> dict[str, Wounds]:
        return {ruleset: wounds for ruleset, wounds in self._wounds.get(character, {}).items() if wounds}

    def newcomer(self, name: str) -> Member:
        """Somebody not yet in the cast, with an id made from his name."""
        stem = as_id(name)[:60].replace("_", "-") or "character"
        ids = chain([stem], (f"{stem}-{number}" for number in count(2)))
        return Member(next(key for key in ids if self.find(key) is None), name)

    def match(self, character: str, name: str) -> Member | None:
        """The member whose sheets go to a client's id and name: he who has that id, or else that name."""
        if known := self.find(character):
            return known
        namesakes = sorted(self.named(name), key=lambda member: (member.linked, member.headcount))
        stem = name
        # "Guard 2" and "Guard (2)" are copies of "Guard": tokens that share a name get numbers.
        while all(member.linked for member in namesakes) and (shorter := _NUMBER.sub("", stem)) != stem:
            stem = shorter
            if models := [member for member in self.named(stem) if member.id != member.token]:
                return min(models, key=lambda member: (member.linked, -member.headcount))
        return namesakes[0] if namesakes else None

    def recognise(self, character: str, name: str) -> Member:
        """Who a client means by an id of its own: a member, a namesake who is linked to it, or a newcomer."""
        if known := self.find(character):
            return known
        if namesake := self.only_one_named(name):
            self.links[character] = namesake.id
            self.statements.append(put_document(self.campaign, _LINK, character, {"character": namesake.id}))
            return namesake._replace(linked=True)
        model = self.match(character, name) or Member(character, name)
        return Member(character, name, model.side, model.hero, linked=True, sheets=model.sheets)

    def only_one_named(self, name: str) -> Member | None:
        """The single man of that name who is not linked yet. If there are two, only the GM can tell."""
        free = [member for member in self.named(name) if not member.linked and member.headcount == 1]
        if len(free) > 1:
            raise Refusal("invalid", cast_text("error.namesakes", name=name, count=len(free)), ("name",))
        return free[0] if free else None

    def put(self, member: Member) -> None:
        if member.id not in self.members:
            if len(self.members) >= MAX_CAST:
                raise Refusal("limit", cast_text("error.full", limit=MAX_CAST))
            # A fight may have gone on wounding somebody of that id after he was deleted.
            self._forget_wounds(member.id)
        if self.members.get(member.id) != member:
            self.members[member.id] = member
            self._name_keys[member.id] = name_key(member.name)
            self.statements.append(put_document(self.campaign, _CHARACTER, member.id, member._asdict()))

    def delete(self, character: str) -> None:
        self._forget_wounds(character)
        for link in self.links_to(character):
            del self.links[link]
            self.statements.append(delete_document(self.campaign, _LINK, link))
        del self.members[character], self._name_keys[character]
        self.statements.append(delete_document(self.campaign, _CHARACTER, character))

    def links_to(self, character: str) -> list[str]:
        return [link for link, member in self.links.items() if member == character]

    def heal(self, character: str, ruleset: str | None = None) -> None:
        """In one game, or in all."""
        for game in [game for game in self.wounds(character) if ruleset in (None, game)]:
            self.wound(character, game, Wounds())

    def wound(self, character: str, ruleset: str, wounds: Wounds) -> None:
        self._wounds.setdefault(character, {})[ruleset] = wounds
        self.statements.append(put_wounds(self.campaign, character, ruleset, wounds))

    def _forget_wounds(self, character: str) -> None:
        for ruleset in self._wounds.pop(character, {}):
            key = wounds_key(ruleset, character)
            self.statements.append(delete_document(self.campaign, stored_wounds.KIND, key))


async def links_of(db: Database, campaign: str) -> dict[str, str]:
    return {key: body["character"] for key, body in (await documents(db, campaign, _LINK)).items()}


def unnumbered(name: str) -> str:
    return _NUMBER.sub("", name)


def is_numbered(name: str) -> bool:
    return _NUMBER.search(name) is not None
