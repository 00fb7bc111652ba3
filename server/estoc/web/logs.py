"""The server's log, on standard error. It holds ids and codes, and never a frame, a key or a name."""

import logging
import traceback
from datetime import UTC, datetime

import orjson

LINE = "%(asctime)s %(levelname)s %(message)s"
_FIELDS = ("address", "campaign", "seat", "role", "code")


def set_up(*, as_json: bool) -> None:
    """A GM's terminal gets faults alone; an operator's collector also gets who comes and goes."""
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines() if as_json else logging.Formatter(LINE))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("estoc").setLevel(logging.INFO if as_json else logging.WARNING)
    logging.getLogger("asyncio").addFilter(_is_worth_logging)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """On Windows, asyncio logs a traceback whenever it closes a socket that the browser has reset."""
    error = record.exc_info[1] if record.exc_info else None
    if not isinstance(error, ConnectionResetError):
        return True
    functions = (frame.f_code.co_name for frame, _ in traceback.walk_tb(error.__traceback__))
    return "_call_connection_lost" not in functions


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        line |= {field: getattr(record, field) for field in _FIELDS if hasattr(record, field)}
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return orjson.dumps(line).decode()
