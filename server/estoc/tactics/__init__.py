"""Pilots, odds and simulation. They know the engine, and no game by name."""
