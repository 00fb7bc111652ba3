"""One entry of a fight's journal, and its row in the store.

A round's two records are nearly alike, and its play repeats their dice. So a long entry's three texts are
compressed together into the column `packed`, to about a tenth, and their own columns are left empty.
"""

import sys

import orjson
from msgspec.structs import astuple

from estoc.engine.record import Record
from estoc.engine.refusal import Refusal
from estoc.store.campaigns import Json
from estoc.store.database import Row
from estoc.text.keys import server_text

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_LONG = 1000
_COMPRESSOR = zstd.ZstdCompressor(
    options={zstd.CompressionParameter.compression_level: 1, zstd.CompressionParameter.checksum_flag: 1}
)


class Entry(Record):
    """One step of a fight.

    `play` is JSON that only the server reads: who gave which inputs, the dice, the change of state and, in a
    checkpoint, the round log. The `gm_` and `public_` columns are the same three things for each view: `seq`
    counts its events so far, `record` is the JSON that it may read, and `hash` chains that record to the
    earlier ones. The last two are None if the step shows that view nothing.
    """

    encounter: str
    number: int
    command: str | None
    checkpoint: int
    undoes: int | None
    """This entry puts the fight back to just before the entry of that number."""
    play: str
    gm_seq: int
    gm_record: str | None
    gm_hash: str | None
    public_seq: int
    public_record: str | None
    public_hash: str | None

    @property
    def size(self) -> int:
        return len(self.play) + len(self.gm_record or "") + len(self.public_record or "")

    def events(self, *, gm: bool) -> list[Json]:
        record = self.gm_record if gm else self.public_record
        return orjson.loads(record).get("events", []) if record else []

    def row(self) -> Row:
        """The values of `COLUMNS`. A play that may name a picture stays plain, for `pictures` to search."""
        if self.size < _LONG or "picture" in self.play:
            return (*astuple(self), None)
        texts = "\0".join((self.play, self.gm_record or "", self.public_record or ""))
        emptied = self._replace(
            play="", gm_record=self.gm_record and "", public_record=self.public_record and ""
        )
        return (*astuple(emptied), _COMPRESSOR.compress(texts.encode(), zstd.ZstdCompressor.FLUSH_FRAME))

    @classmethod
    def from_row(cls, row: Row) -> "Entry":
        entry, packed = cls(*row[:-1]), row[-1]
        if packed is None:
            return entry
        try:
            play, gm_record, public_record = zstd.decompress(packed).decode().split("\0")
        except (zstd.ZstdError, TypeError, ValueError):
            raise Refusal("unavailable", server_text("store.garbled")) from None
        return entry._replace(play=play, gm_record=gm_record or None, public_record=public_record or None)


COLUMNS = (*Entry.__struct_fields__, "packed")
APPEND = f"INSERT INTO entries ({', '.join(COLUMNS)}) VALUES ({', '.join('?' * len(COLUMNS))})"
SELECT = f"SELECT {', '.join(COLUMNS)} FROM entries"
