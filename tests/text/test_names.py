"""`tests/js/names.test.js` holds the module's renderer to the same cases."""

import json
from pathlib import Path

import pytest

from estoc.text import own_catalogues, render

CASES = json.loads(Path(__file__).with_name("names.json").read_text(encoding="utf-8"))
OTHERS = {"stunned": "{fighter|Sonnée|Sonné}", "left": "{hp} left", "left.veiled": "some left"}


@pytest.mark.parametrize(("language", "prose", "template", "params", "told"), CASES)
def test_names_fit_their_sentences(language, prose, template, params, told):
    catalogue = own_catalogues()[language] | OTHERS | {"case": template}
    assert render({"key": "case", "params": params}, catalogue, language, prose=prose) == told
