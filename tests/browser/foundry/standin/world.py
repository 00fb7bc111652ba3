"""A Foundry world: its documents, and who may change them.

Documents are kept flat, by uuid. An unlinked token's own actor is `Scene.s.Token.t.Actor.a`, and holds only
what differs from its base. Every browser gets every document, as in Foundry.
"""

import secrets
import time

from tests.browser.foundry.standin.schema import Rejected, check, merged

PLAYER, ASSISTANT, GAMEMASTER = 1, 3, 4
OWNER = 3
LOCKED = 2


def random_id():
    return secrets.token_hex(8)


def kind_of(uuid):
    return uuid.split(".")[-2]


def parent_of(uuid):
    return ".".join(uuid.split(".")[:-2])


def own_actor(uuid, data):
    """The document that comes with an unlinked token, by uuid."""
    is_unlinked = kind_of(uuid) == "Token" and data.get("actorId") and not data.get("actorLink")
    return {f"{uuid}.Actor.{data['actorId']}": {"_id": data["actorId"]}} if is_unlinked else {}


class World:
    def __init__(self, generation, own_system=False):
        self.id = "taverne"
        self.generation = generation
        self.own_system = own_system
        self.documents = {}
        self.history = []
        """Each operation that was carried out: (user, action, uuid)."""

    def add(self, kind, parent="", **data):
        """Put a document in the world before anybody joins, and return its uuid."""
        data = {"_id": random_id(), **data}
        check(kind, data, self.generation)
        uuid = f"{parent}.{kind}.{data['_id']}".lstrip(".")
        self.documents[uuid] = data
        self.documents |= own_actor(uuid, data)
        return uuid

    def all(self, kind, parent=""):
        return [
            data
            for uuid, data in self.documents.items()
            if (kind_of(uuid), parent_of(uuid)) == (kind, parent)
        ]

    def modify(self, user, action, kind, parent, items, keep_id):
        """Carry out a whole operation or none of it. Returns the changes as [uuid, source or None, diff]."""
        if parent and parent not in self.documents:
            raise Rejected(f"The parent {parent} does not exist")
        changes = [self._change(user, action, kind, parent, item, keep_id) for item in items]
        changes = [
            change for change in changes if change[1] != self.documents.get(change[0]) or action == "create"
        ]
        if action == "create":
            changes += [[*own, {}] for uuid, source, _ in changes for own in own_actor(uuid, source).items()]
        for uuid, source, _ in changes:
            self.history.append((user, action, uuid))
            if source is None:
                for key in [key for key in self.documents if key.startswith(uuid)]:
                    del self.documents[key]
            else:
                self.documents[uuid] = source
        return changes

    def _change(self, user, action, kind, parent, item, keep_id):
        if action == "create":
            item = merged({}, {**item, "_id": item["_id"] if keep_id and "_id" in item else random_id()})
        uuid = f"{parent}.{kind}.{item['_id']}".lstrip(".")
        known = self.documents.get(uuid)
        # An id is no lock on a document of the world, which is overwritten. Only an embedded one is refused.
        if action == "create" and known and parent:
            raise Rejected(f"The _id [{item['_id']}] already exists within the parent collection")
        if action != "create" and not known:
            raise Rejected(f'{kind} "{item["_id"]}" does not exist!')
        if not self._may(user, action, uuid, known or item):
            raise Rejected(f"User {user} lacks permission to {action} {uuid}")
        if action == "delete":
            return [uuid, None, {}]
        source = item if action == "create" else merged(known, item)
        if kind == "Setting":
            source["_stats"] = {"modifiedTime": int(time.time() * 1000)}
        base = self.documents[f"Actor.{item['_id']}"] if kind == "Actor" and parent else {}
        check(kind, base | source, self.generation)
        return [uuid, source, merged({}, item)]

    def _may(self, user, action, uuid, data):
        if self.documents[f"User.{user}"]["role"] >= ASSISTANT:
            return True
        match kind_of(uuid):
            case "ChatMessage":
                return data["author"] == user
            case "Actor":
                return action == "update" and self._owns(user, data["_id"])
            case "Token" | "Combatant":
                return action == "update" and self._owns(user, data.get("actorId"))
            case "Wall":
                return action == "update" and data.get("door") == 1 and data.get("ds") != LOCKED
            case "ActiveEffect":
                return self._owns(user, uuid.split(".")[-3])
        return False

    def _owns(self, user, actor):
        ownership = self.documents.get(f"Actor.{actor}", {}).get("ownership", {})
        return ownership.get(user, ownership.get("default", 0)) >= OWNER
