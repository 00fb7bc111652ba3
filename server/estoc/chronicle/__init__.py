"""The journal as a table wants to read it: listed, told, exported, proved and kept. It runs no rule."""
