"""The release's examples come out alike, seed for seed.

A result may change only where a wrong one is corrected, or a menu gains something. Then record that case
again, with ESTOC_RECORD=1 and `-k`, and say why in the commit.
"""

import json
import os
from hashlib import sha256

import pytest

from tests.released.playing import EXAMPLES, WAYS, example_names, play


def digest(value):
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def first_difference(moments, marks):
    """Each moment left one digit of its digest, which is enough to tell where a fight went astray."""
    for index, (moment, mark) in enumerate(zip(moments, marks, strict=False)):
        if digest(moment)[0] != mark:
            shown = "\n".join(json.dumps(each)[:1500] for each in moments[max(0, index - 1) : index + 1])
            return f"Moment {index + 1} differs, and perhaps the one before. They are now:\n{shown}"
    return f"There were {len(marks)} moments, and there are {len(moments)}."


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", example_names())
async def test_an_example_comes_out_alike(name, way, tmp_path):
    end, moments = await play(name, way, tmp_path)
    file = EXAMPLES / f"{name}.json"
    kept = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    if os.environ.get("ESTOC_RECORD"):
        marks = "".join(digest(moment)[0] for moment in moments)
        kept[way] = {"end": end, "digest": digest(moments)[:16], "marks": marks}
        lines = (
            f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in kept.items()
        )
        file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")
    if digest(moments)[:16] != kept[way]["digest"]:
        pytest.fail(
            f"{first_difference(moments, kept[way]['marks'])}\n"
            f"It ended: {kept[way]['end']}\nIt ends:  {end}\n"
            f"To see it all: python -m tests.released.playing {name} {way}",
            pytrace=False,
        )
    assert end == kept[way]["end"]
