"""One module for each command, or group of commands.

All of them are imported at each start, so each imports what is heavy inside the command that needs it.
"""
