"""The schema, the module's types and its texts are what their sources give."""

import pytest

from scripts.generate import ROOT, generated, read_folder


def test_no_generated_file_is_stale():
    stale = [name for name, text in generated().items() if (ROOT / name).read_text(encoding="utf-8") != text]
    assert stale == [], "run: python scripts/generate.py"


def test_two_features_cannot_give_one_key(tmp_path):
    for feature in ("map", "play"):
        (tmp_path / f"{feature}.yaml").write_text("back: {fr: Retour, en: Back}", encoding="utf-8")
    with pytest.raises(ValueError, match=r"play\.yaml repeats .* panel\.back"):
        read_folder(tmp_path, "panel")
