"""Other people's servers, run on loopback for the length of a test."""

import contextlib
import os
import shutil
import socket
import subprocess
import time

import pytest


def program(name):
    """Its path. Without it the test is skipped, or fails if `ESTOC_REQUIRE_SERVICES=1`."""
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if not found:
        stop = pytest.fail if os.environ.get("ESTOC_REQUIRE_SERVICES") == "1" else pytest.skip
        stop(f"{name} is not installed")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.contextmanager
def listening(command, port, **options):
    """Run the command until the block ends. The block begins once its port is open."""
    with subprocess.Popen(command, **options) as process:
        try:
            while not _is_open(port):
                assert process.poll() is None, f"{command[0]} did not start"
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


def _is_open(port):
    with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
