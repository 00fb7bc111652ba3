"""Starts Estoc or finds it running, and opens its home page."""

import asyncio
import logging
import threading
import time
import webbrowser
from contextlib import AsyncExitStack, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from filelock import FileLock, Timeout

from estoc.cli import serving, terminal
from estoc.cli.launcher.fault_page import show_fault
from estoc.cli.launcher.home import Home
from estoc.cli.launcher.owner import NOTE_NAME, link_of_running
from estoc.cli.launcher.routes import HomeRoutes
from estoc.engine import Refusal
from estoc.store.connect import open_store
from estoc.store.database import Database
from estoc.text.keys import launcher_text
from estoc.web import logs
from estoc.web.running import Running, running

log = logging.getLogger(__name__)

_LOG_NAME = "estoc.log"
_LOCK_NAME = "launcher.lock"
_PATIENCE = 60.0
"""How long a second double-click waits for the first to start, or to finish a restore."""
_BROWSER_START = 10.0


class Launcher:
    def __init__(self, folder: Path, port: int, *, browser: bool) -> None:
        self._folder = folder
        self._port = port
        self._browser = browser
        self._opening: threading.Thread | None = None

    def run(self) -> int:
        """Returns the exit code, once the server has been told to quit or the running one is opened."""
        logs.set_up(as_json=False)
        with asyncio.Runner(loop_factory=serving.loop_factory()) as runner:
            code = runner.run(self._run())
        if self._opening:
            self._opening.join(_BROWSER_START)
        return code

    async def _run(self) -> int:
        try:
            await self._start_or_find()
        except Exception as error:
            paragraphs = self._explain(error)
            terminal.warn("\n".join(paragraphs))
            if self._browser:
                await show_fault(paragraphs, self._open)
            return 2 if isinstance(error, Refusal) else 1
        return 0

    async def _start_or_find(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock, deadline = FileLock(self._folder / _LOCK_NAME), time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            with suppress(Timeout), lock.acquire(blocking=False):
                return await self._serve()
            if link := await link_of_running(self._folder):
                return self._open(link)
            await asyncio.sleep(0.25)
        raise Refusal("unavailable", launcher_text("fault.silent"))

    async def _serve(self) -> None:
        keep = RotatingFileHandler(self._folder / _LOG_NAME, "a", 1_000_000, 1, "utf-8", delay=True)
        keep.setFormatter(logging.Formatter(logs.LINE))
        logging.getLogger().addHandler(keep)
        home = Home(self._folder, self._port)
        serving.on_stop_signal(home.quit)
        try:
            while not home.quitting:
                await home.while_stopped()
                await self._serve_once(home)
        finally:
            (self._folder / NOTE_NAME).unlink(missing_ok=True)

    async def _serve_once(self, home: Home) -> None:
        async with open_store(self._folder, exclusive=True) as db, AsyncExitStack() as stack:
            try:
                home.running = await self._listen(stack, db, home, self._port)
            except Refusal:
                # Taken, or on Windows reserved by the system. The home page says so.
                home.running = await self._listen(stack, db, home, 0)
            address, self._port = home.running.local_address, home.running.port
            home.owner.write_note(self._folder, address)
            home.starts += 1
            if home.starts == 1:
                self._open(home.owner.link(address))
                terminal.write(launcher_text("running"))
                serving.settle_the_collector()
            await home.stopped.wait()

    async def _listen(self, stack: AsyncExitStack, db: Database, home: Home, port: int) -> Running:
        host, routes = "0.0.0.0" if home.shared_at else "127.0.0.1", HomeRoutes(home).table()
        return await stack.enter_async_context(
            running(db, host, port, public_url=home.shared_at, routes=routes)
        )

    def _open(self, link: str) -> None:
        terminal.write(link)
        if self._browser:
            # With some browsers this call lasts until their window is closed.
            self._opening = threading.Thread(target=webbrowser.open, args=(link,), daemon=True)
            self._opening.start()

    def _explain(self, error: Exception) -> list[str]:
        if isinstance(error, Refusal):
            cause = terminal.explain(error)
        elif isinstance(error, OSError):
            cause = terminal.say(launcher_text("fault.folder", cause=error.strerror or str(error)))
        else:
            log.error("Estoc could not start", exc_info=error)
            cause = terminal.say(launcher_text("fault.unknown", cause=repr(error), file=_LOG_NAME))
        return [cause, terminal.say(launcher_text("fault.where", folder=str(self._folder)))]
