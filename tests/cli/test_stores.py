"""Naming a store on the command line."""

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
