"""Estoc as a GM starts it, in an empty home folder: the download in ESTOC_DOWNLOAD, or else `estoc open`."""

import asyncio
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil

_NOTE_LINK = "import sys; print(sys.argv[2], file=open(sys.argv[1], 'a'))"
_KEPT = ("SYSTEMROOT", "WINDIR", "TEMP", "TMP", "TMPDIR")


def unpacked(folder):
    """The command that a double-click runs."""
    if not (download := os.environ.get("ESTOC_DOWNLOAD")):
        return [sys.executable, "-m", "estoc"]
    if download.endswith(".exe"):
        return [str(Path(download).resolve())]
    if download.endswith(".zip"):
        subprocess.run(["ditto", "-x", "-k", download, folder], check=True)
        return [str(folder / "Estoc.app" / "Contents" / "MacOS" / "Estoc")]
    shutil.unpack_archive(download, folder, filter="data")
    return [str(folder / "Estoc")]


class Computer:
    """It has no Python on its path. Its browser only notes the links that it is given."""

    def __init__(self, folder, program):
        self.home = folder / "home"
        self.data = self.home / "estoc"
        self.home.mkdir()
        self._program = program
        self._links = folder / "links"
        self._links.touch()
        self._read = 0
        self.processes = []
        browser = [Path(sys.executable), folder / "browser.py", self._links]
        (folder / "browser.py").write_text(_NOTE_LINK)
        self.env = {name: os.environ[name] for name in _KEPT if name in os.environ} | {
            "PATH": str(self.home),
            "HOME": str(self.home),
            "XDG_DATA_HOME": str(self.home),
            "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(self.home),
            "ESTOC_LANG": "en",
            "BROWSER": " ".join(f"'{each.as_posix()}'" for each in browser) + " %s",
        }

    async def double_click(self, *arguments, port=0):
        """Returns the link that the browser was told to open. The port is never the real one, 8626."""
        # With no argument, the macOS application hands over to a process that a test could not wait for.
        bare = len(self._program) == 1 and not arguments and sys.platform != "darwin"
        command = self._program if bare else [*self._program, "open", *map(str, arguments)]
        env = self.env | {"ESTOC_PORT": str(port)}
        process = subprocess.Popen(command, env=env, cwd=self.home, stdout=subprocess.DEVNULL)
        self.processes.append(process)
        deadline = time.monotonic() + 120
        while self._links.read_text().count("\n") <= self._read:
            assert time.monotonic() < deadline, "no browser was opened"
            await asyncio.sleep(0.05)
        self._read += 1
        return self._links.read_text().splitlines()[self._read - 1]

    async def exit_code(self, index=0):
        return await asyncio.to_thread(self.processes[index].wait, 60)

    def switch_off(self):
        for process in self.processes:
            if process.poll() is None:
                for each in [*psutil.Process(process.pid).children(recursive=True), process]:
                    each.terminate()
                process.wait(60)
