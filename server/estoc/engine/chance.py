"""Where faces come from. A die is a keyed hash of its address, so that resolving again finds it again."""

import hashlib
import hmac
from functools import lru_cache
from typing import NamedTuple, Protocol

_SPAN = 2**64


class Chance(Protocol):
    def face(self, address: str, faces: int, take: int, secret: bool) -> int:
        """The face, from 1 to `faces`, of the die at that address."""


class Seeds(NamedTuple):
    """An encounter's two seeds, in hexadecimal. `secret` rolls for veiled fighters, and draws cards."""

    open: str
    secret: str

    @classmethod
    def chosen(cls, number: int) -> "Seeds":
        """The seeds that a number stands for: one number, one fight."""
        return cls(*(hashlib.sha256(f"estoc/{use}/{number}".encode()).hexdigest() for use in cls._fields))

    def face(self, address: str, faces: int, take: int, secret: bool) -> int:
        return keyed_face(self.secret if secret else self.open, address, faces, take)


def keyed_face(seed: str, address: str, faces: int, take: int) -> int:
    """HMAC-SHA-256 of `address/take/attempt`, read as 64 bits. The uneven top of the range is tried again."""
    fair = _SPAN - _SPAN % faces
    attempt = 0
    while True:
        keyed = _keyed(seed).copy()
        keyed.update(f"{address}/{take}/{attempt}".encode())
        number = int.from_bytes(keyed.digest()[:8])
        if number < fair:
            return number % faces + 1
        attempt += 1


@lru_cache(maxsize=512)
def _keyed(seed: str) -> hmac.HMAC:
    return hmac.new(bytes.fromhex(seed), digestmod="sha256")


def commitment(seed: str) -> str:
    """The hash of a seed, published before its first die."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()
