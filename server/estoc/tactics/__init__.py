"""Pilots, odds and simulation, for any ruleset. Start with `tactician.py`, `odds.py` or `balance.py`."""
