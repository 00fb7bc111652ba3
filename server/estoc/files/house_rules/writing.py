"""Writes house rules as text, with the comments of the text that they replace."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from estoc.engine.refusal import KeyPath
from estoc.files.document import comments, parse_document
from estoc.files.yaml_writing import yaml_text


def rewritten(overrides: Mapping[str, Any], pages: Mapping[str, str], earlier: str) -> str:
    """Each comment goes above its key, or the nearest that is left of those that held it, or else last."""
    before = parse_document(earlier, "")
    keys = {key: before.value[key] for key in ("ruleset",) if key in before.value}
    keys |= {**overrides, **({"pages": dict(pages)} if pages else {})}
    text = yaml_text(keys, flow_style=False) if keys else ""
    lines, rows = parse_document(text, "").lines, [*text.splitlines(keepends=True), ""]
    above: defaultdict[int, list[str]] = defaultdict(list)
    for path, comment in _by_key(comments(earlier), before.lines):
        held = (lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in lines)
        above[next(held, len(rows))].append(comment)
    written = []
    for number, row in enumerate(rows, 1):
        indentation = row[: len(row) - len(row.lstrip(" "))]
        written += [*(f"{indentation}{comment}\n" for comment in above[number]), row]
    return "".join(written)


def _by_key(found: Mapping[int, str], lines: Mapping[KeyPath, int]) -> list[tuple[KeyPath, str]]:
    """A comment is about the first key on its line, or else the next."""
    keys = iter(sorted(lines.items(), key=lambda each: each[1]))
    path: KeyPath = ()
    line, paired = 0.0, []
    for number, comment in found.items():
        while line < number:
            path, line = next(keys, ((), float("inf")))
        paired.append((path, comment))
    return paired
