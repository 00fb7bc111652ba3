"""Ctrl+C is quiet, however early it comes."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from estoc import rulesets


@pytest.mark.skipif(sys.platform != "linux", reason="It reads what a process has loaded from /proc.")
@pytest.mark.parametrize("moment", ["importing", "starting a worker"])
def test_an_early_interruption_of_simulate_prints_no_traceback(moment):
    file = str(rulesets.examples("gant-epee")["taverne"])
    command = [sys.executable, "-m", "estoc", "simulate", file, "--runs", "10000", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=as_in_a_terminal) as process:
        parent = psutil.Process(process.pid)
        while not any(map(is_importing, [parent] if moment == "importing" else workers_of(parent))):
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.01)
        os.killpg(process.pid, signal.SIGINT)
        assert b"Traceback" not in process.communicate(timeout=120)[1]
        assert process.returncode in (130, -signal.SIGINT)


def as_in_a_terminal():
    os.setsid()
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def workers_of(parent):
    return [child for child in parent.children() if "--multiprocessing-fork" in child.cmdline()]


def is_importing(process):
    return "pydantic_core" in Path(f"/proc/{process.pid}/maps").read_text()
