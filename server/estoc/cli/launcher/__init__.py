"""The work of `estoc open`, and of a double-click: a server with a home page in place of a terminal.

1. `start.py` takes the data folder's launcher lock. If another process has it, that one is asked for a link.
2. Otherwise it starts the server, with `routes.py` added, and writes `owner.py`'s note in the data folder.
3. The browser gets a link that works once. The home page trades it for a key, with which it calls `home.py`.
4. To restore a backup or to listen elsewhere, the server is stopped and started again in the same process.

If it cannot start, `fault_page.py` says why in the browser.
"""
