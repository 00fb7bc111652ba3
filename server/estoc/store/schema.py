"""The store's tables. A released migration never changes: a new format is a new item of `MIGRATIONS`."""

from estoc.engine.refusal import Refusal
from estoc.text.keys import server_text

_FORMAT_1 = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE campaigns (id TEXT PRIMARY KEY, name TEXT NOT NULL UNIQUE, created DOUBLE PRECISION NOT NULL);

CREATE TABLE seats (
    id TEXT PRIMARY KEY,
    campaign TEXT NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    role TEXT NOT NULL,
    name TEXT NOT NULL,
    tabletop_user TEXT,
    owns TEXT NOT NULL,
    created DOUBLE PRECISION NOT NULL,
    UNIQUE (campaign, tabletop_user)
);

CREATE TABLE keys (
    hash TEXT PRIMARY KEY,
    seat TEXT NOT NULL REFERENCES seats (id) ON DELETE CASCADE,
    origin TEXT NOT NULL
);

CREATE TABLE tickets (
    hash TEXT PRIMARY KEY,
    seat TEXT NOT NULL REFERENCES seats (id) ON DELETE CASCADE,
    expires DOUBLE PRECISION NOT NULL
);

CREATE TABLE pairing_codes (
    hash TEXT PRIMARY KEY,
    campaign TEXT NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    expires DOUBLE PRECISION NOT NULL
);

CREATE TABLE pairing_tries (id TEXT PRIMARY KEY, at DOUBLE PRECISION NOT NULL);

CREATE TABLE documents (
    campaign TEXT NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign, kind, id)
);

CREATE TABLE receipts (
    campaign TEXT NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    command TEXT NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (campaign, command)
);

CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    campaign TEXT NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT,
    started DOUBLE PRECISION NOT NULL,
    active DOUBLE PRECISION NOT NULL,
    closed INTEGER NOT NULL
);
CREATE INDEX sessions_by_campaign ON sessions (campaign, number);

CREATE TABLE notes (
    id TEXT PRIMARY KEY,
    session TEXT NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    at DOUBLE PRECISION NOT NULL,
    kind TEXT NOT NULL,
    author TEXT NOT NULL,
    body TEXT NOT NULL,
    private INTEGER NOT NULL
);
CREATE INDEX notes_by_session ON notes (session, at, id);

CREATE TABLE encounters (
    id TEXT PRIMARY KEY,
    campaign TEXT NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    title TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    started DOUBLE PRECISION NOT NULL,
    status TEXT NOT NULL,
    winner TEXT,
    rounds INTEGER NOT NULL,
    driven INTEGER NOT NULL,
    setup TEXT NOT NULL,
    session TEXT
);
CREATE INDEX encounters_by_session ON encounters (session, started);
CREATE INDEX encounters_by_campaign ON encounters (campaign, status, started);
CREATE INDEX encounters_driven ON encounters (id) WHERE driven = 1;

CREATE TABLE entries (
    encounter TEXT NOT NULL REFERENCES encounters (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    command TEXT,
    checkpoint INTEGER NOT NULL,
    undoes INTEGER,
    play TEXT NOT NULL,
    gm_seq INTEGER NOT NULL,
    gm_record TEXT,
    gm_hash TEXT,
    public_seq INTEGER NOT NULL,
    public_record TEXT,
    public_hash TEXT,
    PRIMARY KEY (encounter, number),
    UNIQUE (encounter, command)
);
CREATE INDEX entries_undoing ON entries (encounter, number) WHERE undoes IS NOT NULL
"""

_FORMAT_2 = """
ALTER TABLE entries ADD COLUMN packed BYTEA;

CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    campaign TEXT NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    media_type TEXT NOT NULL,
    size INTEGER NOT NULL,
    wanted DOUBLE PRECISION NOT NULL,
    digest TEXT
);

CREATE TABLE picture_parts (
    picture TEXT NOT NULL REFERENCES pictures (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    base64 TEXT NOT NULL,
    PRIMARY KEY (picture, number)
)
"""

MIGRATIONS = (_FORMAT_1, _FORMAT_2)
"""Item n takes a store from format n to format n + 1. Statements are separated by semicolons."""

FORMAT = len(MIGRATIONS)
READ_FORMAT = "SELECT value FROM meta WHERE key = 'format'"


def format_of(value: object, store: str) -> int:
    """The format number in `READ_FORMAT`'s result. Anything else means another program's database."""
    if not str(value).isdecimal():
        raise Refusal("invalid", server_text("store.foreign", path=store))
    return int(str(value))


def upgrade(found: int) -> list[str]:
    """The statements that bring a store of that format up to date. They run in one transaction."""
    if found > len(MIGRATIONS):
        raise Refusal("invalid", server_text("store.newer", found=found, known=len(MIGRATIONS)))
    statements = [statement for migration in MIGRATIONS[found:] for statement in migration.split(";")]
    if statements:
        statements.append(
            f"INSERT INTO meta (key, value) VALUES ('format', '{len(MIGRATIONS)}')"
            " ON CONFLICT (key) DO UPDATE SET value = excluded.value"
        )
    return statements
