"""A campaign's characters as the store keeps them, and the statements that a change to them needs.

Wounds are documents of their own, one for each character and game, so that a fight writes them without
reading anything, and never undoes an edit to a sheet.
"""

import re
from collections.abc import Mapping
from itertools import chain, count
from typing import Any, NamedTuple

from estoc.campaign.wounds import Wounds
from estoc.engine import Refusal
from estoc.engine.names import name_key
from estoc.files.spelling import as_id
from estoc.store.campaigns import delete_document, documents, put_document
from estoc.store.database import Database, Statement
from estoc.text.keys import cast_text
from estoc.wire.requests.cast import MAX_CAST

_CHARACTER = "character"
_WOUNDS = "wounds"
_ON_ENTRY = "wounds_on_entry"


class Member(NamedTuple):
    id: str
    name: str
    side: str | None = None
    hero: bool = True
    headcount: int = 1
    linked: bool = False
    """His id is a client's, rather than one made from his name."""
    token: str | None = None
    sheets: Mapping[str, Mapping[str, Any]] = {}


class Cast:
    """The cast as it was read, and as it is since. Nothing is stored until `statements` are committed."""

    def __init__(
        self, campaign: str, members: dict[str, Member], wounds: dict[str, dict[str, Wounds]]
    ) -> None:
        self.campaign = campaign
        self.members = members
        self.statements: list[Statement] = []
        self._wounds = wounds
        self._name_keys = {member.id: name_key(member.name) for member in members.values()}

    @classmethod
    async def read(cls, db: Database, campaign: str) -> "Cast":
        members = {key: Member(**body) for key, body in (await documents(db, campaign, _CHARACTER)).items()}
        wounds: dict[str, dict[str, Wounds]] = {}
        for key, body in (await documents(db, campaign, _WOUNDS)).items():
            ruleset, _, character = key.partition("/")
            wounds.setdefault(character, {})[ruleset] = Wounds(
                body["gauges"], tuple(body["conditions"]), body["options"]
            )
        return cls(campaign, members, wounds)

    def __getitem__(self, character: str) -> Member:
        if character not in self.members:
            raise Refusal("not_found", cast_text("error.nobody", id=character))
        return self.members[character]

    def named(self, name: str) -> list[Member]:
        wanted = name_key(name)
        return [self.members[key] for key, known in self._name_keys.items() if known == wanted]

    def wounds(self, character: str) -> dict[str, Wounds]:
        return {ruleset: wounds for ruleset, wounds in self._wounds.get(character, {}).items() if wounds}

    def newcomer(self, name: str) -> Member:
        """Somebody not yet in the cast, with an id made from his name."""
        stem = as_id(name)[:60].replace("_", "-") or "character"
        ids = chain([stem], (f"{stem}-{number}" for number in count(2)))
        return Member(next(key for key in ids if key not in self.members), name)

    def match(self, character: str, name: str) -> Member | None:
        """The member whose sheets go to a client's id and name: he who has that id, or else that name."""
        if character in self.members:
            return self.members[character]
        namesakes = sorted(self.named(name), key=lambda member: (member.linked, member.headcount))
        if all(member.linked for member in namesakes):
            # "Guard 2" is a copy of the member "Guard": the panel numbers tokens that share a name.
            for model in self.named(re.sub(r" [0-9]+$", "", name)):
                if not model.linked:
                    return model
        return namesakes[0] if namesakes else None

    def recognise(self, character: str, name: str) -> Member:
        """Who a client means by an id of its own: a member, a namesake who takes that id, or a newcomer."""
        namesake = self.match(character, name)
        if namesake is None:
            return Member(character, name, linked=True)
        if namesake.id == character:
            return namesake
        linked = namesake._replace(id=character, linked=True, headcount=1, token=None)
        if name_key(namesake.name) != name_key(name):
            return linked._replace(name=name)
        if not namesake.linked and namesake.headcount == 1:
            wounds = self.wounds(namesake.id)
            self.delete(namesake.id)
            self.put(linked)
            for ruleset, each in wounds.items():
                self.wound(character, ruleset, each)
        return linked

    def put(self, member: Member) -> None:
        if member.id not in self.members:
            if len(self.members) >= MAX_CAST:
                raise Refusal("limit", cast_text("error.full", limit=MAX_CAST))
            # A fight may have gone on wounding somebody of that id after he was deleted.
            self.heal(member.id)
        if self.members.get(member.id) != member:
            self.members[member.id] = member
            self._name_keys[member.id] = name_key(member.name)
            self.statements.append(put_document(self.campaign, _CHARACTER, member.id, member._asdict()))

    def delete(self, character: str) -> None:
        self.heal(character)
        del self.members[character], self._name_keys[character]
        self.statements.append(delete_document(self.campaign, _CHARACTER, character))

    def heal(self, character: str) -> None:
        for ruleset in self._wounds.pop(character, {}):
            self.statements.append(delete_document(self.campaign, _WOUNDS, _key(ruleset, character)))

    def wound(self, character: str, ruleset: str, wounds: Wounds) -> None:
        self._wounds.setdefault(character, {})[ruleset] = wounds
        self.statements.append(put_wounds(self.campaign, character, ruleset, wounds))

    def enter(self, character: str, ruleset: str, wounds: Wounds) -> None:
        """He joins a fight in this condition."""
        self.wound(character, ruleset, wounds)
        self.statements.append(
            put_document(self.campaign, _ON_ENTRY, _key(ruleset, character), wounds._asdict())
        )


def put_wounds(campaign: str, character: str, ruleset: str, wounds: Wounds) -> Statement:
    return put_document(campaign, _WOUNDS, _key(ruleset, character), wounds._asdict())


def restore_wounds(campaign: str, character: str, ruleset: str) -> Statement:
    """Give him back the wounds with which he last joined a fight."""
    sql = (
        "INSERT INTO documents SELECT campaign, CAST(? AS TEXT), id, body FROM documents"
        " WHERE campaign = ? AND kind = ? AND id = ?"
        " ON CONFLICT (campaign, kind, id) DO UPDATE SET body = excluded.body"
    )
    return sql, (_WOUNDS, campaign, _ON_ENTRY, _key(ruleset, character))


def _key(ruleset: str, character: str) -> str:
    return f"{ruleset}/{character}"
