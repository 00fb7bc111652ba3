"""Write docs/games/<id>.md from each game's `about.yaml` and data: python scripts/game_pages.py [ID...]"""

import sys
from collections.abc import Iterator
from pathlib import Path

from estoc import rulesets
from estoc.cli import manual, terminal

FOLDER = Path(__file__).parent.parent / "docs" / "games"


def shipped_games() -> list[str]:
    return [key for key, kind in rulesets.installed().items() if kind.__module__.startswith("estoc.")]


def page(ruleset: str) -> str:
    terminal.choose_language("en")
    blocks = [
        "<!-- Written by scripts/game_pages.py, from the game's own files. -->",
        f"# {manual.game_name(ruleset)}",
        _prose(manual.credit(ruleset)),
        f"Its id is `{ruleset}`. `estoc rules {ruleset} --lang fr` gives this page in French. See also"
        " [the encounter file](../encounter-file.md) and [house rules](../house-rules.md).",
    ]
    for section in manual.sections(ruleset):
        body = f"```yaml\n{section.listing}\n```" if section.listing else "\n".join(_table(section))
        blocks += [f"## {section.title}", _prose(section.intro), body]
    return "\n\n".join(blocks) + "\n"


def _table(section: manual.Section) -> Iterator[str]:
    yield f"| {' | '.join(section.headers)} |"
    yield "|---" * len(section.headers) + "|"
    for row in section.rows:
        yield f"| {' | '.join(map(_cell, row))} |"


def _cell(cell: str) -> str:
    if isinstance(cell, manual.Code):
        return ", ".join(f"`{word}`" for word in cell.split(", ") if word)
    return _prose(cell)


def _prose(text: str) -> str:
    return " ".join(text.split()).translate({ord(sign): f"\\{sign}" for sign in "|*<"})


if __name__ == "__main__":
    for game in sys.argv[1:] or shipped_games():
        (FOLDER / f"{game}.md").write_text(page(game), encoding="utf-8", newline="\n")
