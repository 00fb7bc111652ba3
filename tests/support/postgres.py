"""A private PostgreSQL on loopback, started by the tests and stopped after."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

PASSWORD = "a-password-for-tests"

on_both_stores = pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)
on_postgres = pytest.mark.parametrize("database", ["postgres"], indirect=True)


def programs():
    """The folder of `initdb` and `pg_ctl`: Debian's, or else that on the PATH."""
    debians = Path("/usr/lib/postgresql").glob("*/bin/initdb") if sys.platform == "linux" else ()
    found = [*sorted(debians, reverse=True), shutil.which("initdb")]
    return Path(found[0]).parent if found[0] else None


def require_postgres():
    if programs() is None:
        if os.environ.get("ESTOC_REQUIRE_SERVICES"):
            pytest.fail("PostgreSQL is not installed")
        pytest.skip("PostgreSQL is not installed")


class Postgres:
    def __init__(self, *, durable=False):
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="estoc-postgres-"))
        self._settings = "-c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._settings += "" if durable else " -c fsync=off"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.running = False

    def __enter__(self):
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "-D", "data", "-U", "estoc", "-A", "password", "--pwfile=password", "-E", "UTF8", "-N"
        )
        self.start()
        return self

    def __exit__(self, *_):
        if self.running:
            self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        self._run(
            "pg_ctl", "-D", "data", "-l", "log", "-w", "-o", f"-p {self.port} {self._settings}", "start"
        )
        self.running = True

    def stop(self):
        """With no checkpoint, as a crash would."""
        self._run("pg_ctl", "-D", "data", "-w", "-m", "immediate", "stop")
        self.running = False

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "estoc", name)
        return f"postgresql://estoc:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        done = subprocess.run(
            [programs() / program, *arguments],
            cwd=self._folder,
            user=self._user,
            env=os.environ | {"PGPASSWORD": PASSWORD, "LC_ALL": "C", "HOME": str(self._folder)},
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stdout + done.stderr
