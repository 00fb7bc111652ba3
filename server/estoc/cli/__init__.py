"""The `estoc` command."""

from collections.abc import Sequence

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit code."""
    try:
        # Imported here, so that Ctrl+C is quiet during the imports too.
        from estoc.cli.application import run

        return run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
