"""Plays an encounter file: in memory, or at a table that records it."""
