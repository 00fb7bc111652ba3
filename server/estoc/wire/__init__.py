"""The protocol's messages, as pydantic models: the one source of its JSON Schema."""

VERSIONS = (1,)
"""The major versions of the protocol that this server speaks."""
