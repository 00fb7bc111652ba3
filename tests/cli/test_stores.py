"""Naming a store on the command line, and what cannot be written to one or out of it."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import estoc
from tests.support.postgres import on_postgres


def test_a_data_folder_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "a file").touch()
    assert str(tmp_path / "a file") in estoc("pair", "--data", tmp_path / "a file").refusal


@pytest.mark.parametrize("folder", ["~nobody-of-that-name", "long" * 100], ids=["tilde", "long"])
def test_an_odd_folder_is_named(folder):
    assert folder.lstrip("~") in estoc("log", "list", "--data", folder).refusal


@on_postgres
def test_a_text_that_postgresql_cannot_hold_is_refused(database):
    assert "NUL" in estoc("pair", "--campaign", "a\0b", "--database", database).refusal


@on_postgres
def test_a_forgotten_variable_does_not_stand_in_for_the_folder_that_was_typed(tmp_path, database):
    assert estoc("pair", ESTOC_DATABASE=database).code == 0
    deletion = ("campaign", "delete", "default", "--yes", "--data", tmp_path)
    assert "ESTOC_DATABASE" in estoc(*deletion, ESTOC_DATABASE=database).refusal
    assert len(estoc("campaign", "list", "--json", ESTOC_DATABASE=database).json) == 1
    assert estoc(*deletion, "--database", database).code == 0


@pytest.mark.parametrize("command", [("pair", "--campaign"), ("invite", "--fighter"), ("log", "export")])
def test_an_argument_that_is_not_utf_8_is_refused(tmp_path, command):
    assert "“caf?” is not text" in estoc(*command, "caf\udce9", "--data", tmp_path).refusal


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no full device")
@pytest.mark.parametrize("command", [("rules",), ("rules", "--json"), ("example", "te-deum")])
def test_output_to_a_full_disk_is_explained(command):
    with Path("/dev/full").open("wb") as full:
        line = [sys.executable, "-m", "estoc", *command, "--lang", "en"]
        done = subprocess.run(line, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("standard output: ")
