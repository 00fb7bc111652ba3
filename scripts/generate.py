"""Write all that derives from the protocol's models and the module's texts: python scripts/generate.py"""

import json
import subprocess
from importlib.resources import files
from pathlib import Path
from typing import Any

from estoc.text import LANGUAGES, Language, read_catalogue
from estoc.wire.schema import schema_text

ROOT = Path(__file__).resolve().parents[1]
TEXTS = Path(str(files("estoc.text")))
PANEL_HEADER = "// Written by scripts/generate.py, from server/estoc/text/panel/. Do not edit.\n"


def generated() -> dict[str, str]:
    """What each generated file should hold, by its path in the checkout."""
    schema = schema_text()
    panel = read_folder(TEXTS / "panel", "panel")
    # Foundry's chat is drawn before any server is reached, and its sentences hold names.
    for language, words in read_catalogue(TEXTS / "names.yaml", "names").items():
        panel[language] |= words
    foundry = read_folder(TEXTS / "foundry", "ESTOC")
    return {
        "protocol/schema.json": schema,
        "foundry-module/client/protocol.d.ts": _declarations(schema),
        "foundry-module/lang/panel.js": f"{PANEL_HEADER}export default {_json(panel)};\n",
        **{f"foundry-module/lang/{language}.json": f"{_json(foundry[language])}\n" for language in LANGUAGES},
    }


def read_folder(folder: Path, namespace: str) -> dict[Language, dict[str, str]]:
    """The catalogues of a folder, which share one namespace."""
    merged: dict[Language, dict[str, str]] = {language: {} for language in LANGUAGES}
    for path in sorted(folder.glob("*.yaml")):
        for language, entries in read_catalogue(path, namespace).items():
            if repeated := sorted(entries.keys() & merged[language].keys()):
                raise ValueError(f"{path.name} repeats keys of another file: {', '.join(repeated)}")
            merged[language] |= entries
    return merged


def _declarations(schema: str) -> str:
    command = ["node", str(ROOT / "scripts" / "protocol_types.js")]
    return subprocess.check_output(command, input=schema, encoding="utf-8")


def _json(value: Any) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)


if __name__ == "__main__":
    for name, content in generated().items():
        (ROOT / name).write_text(content, encoding="utf-8", newline="\n")
