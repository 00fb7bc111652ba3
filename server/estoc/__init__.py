"""Estoc: a referee for swashbuckling role-playing fights."""

__version__ = "0.1.0"
