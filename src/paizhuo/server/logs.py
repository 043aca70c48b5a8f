"""The server's log: readable or JSON, and never with a secret or a forged line in it."""

import logging
import re
import time
import traceback
from typing import Any, TextIO

from pythonjsonlogger.json import JsonFormatter

from paizhuo.engine.text import printable
from paizhuo.server.meters import Meter, Rate

_FIELDS = "%(asctime)s %(levelname)s %(message)s"


def configure(json: bool) -> None:
    """Log to standard error: the project's own lines from INFO up, libraries' from WARNING."""
    handler = _Sparing()
    handler.addFilter(_keep_secrets)
    handler.setFormatter(_Json() if json else _Readable(_FIELDS))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("paizhuo").setLevel(logging.INFO)
    # Its warnings are about strangers' malformed requests, who could fill a disk with them.
    logging.getLogger("uvicorn.error").setLevel(logging.ERROR)


def describe_failure(error: BaseException) -> str:
    """One line on why the database or the bus failed. SQLAlchemy's own text would add the query."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError):
        return "TimeoutError: no answer in time"
    cause = getattr(error, "orig", None) or error
    return ": ".join([type(cause).__name__, *str(cause).splitlines()[:1]])


def _keep_secrets(record: logging.LogRecord) -> bool:
    if record.name == "asyncio":  # it quotes a failed callback's arguments and a task's result
        record.msg, record.args = re.split(r"[(<\n]", record.getMessage())[0].strip(), None
    if record.exc_info and record.exc_info[1]:
        record.exc_text = "\n".join(_trace(record.exc_info[1], set()))
    record.exc_info = None
    return True


def _trace(error: BaseException, seen: set[int]) -> list[str]:
    """Where an error came from, and its type. Its text may quote a hand, a token or a query."""
    if id(error) in seen:
        return []
    seen.add(id(error))
    causes = [error.__cause__ or (None if error.__suppress_context__ else error.__context__)]
    if isinstance(error, BaseExceptionGroup):
        causes += error.exceptions
    why = f": {error.strerror}" if isinstance(error, OSError) and error.strerror else ""
    return [
        *(line for cause in causes if cause for line in _trace(cause, seen)),
        "Traceback (most recent call last):",
        *"".join(traceback.format_tb(error.__traceback__)).splitlines(),
        type(error).__qualname__ + why,
    ]


class _Sparing(logging.StreamHandler[TextIO]):
    """On a full disk, every table would report the same failure twice a second."""

    def __init__(self) -> None:
        super().__init__()
        self._repeats = Meter(Rate(10, 6))

    def emit(self, record: logging.LogRecord) -> None:
        text, now = str(hash((record.getMessage(), record.exc_text))), time.monotonic()
        if not self._repeats.wait(text, now):
            self._repeats.spend(text, now)
            super().emit(record)


class _Readable(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # Only a record's first line starts at the margin, so no text can pass for a record.
        return "\n    ".join(map(printable, super().format(record).rstrip().split("\n")))


class _Json(JsonFormatter):
    def __init__(self) -> None:
        names = {"levelname": "level", "name": "logger", "exc_info": "traceback"}
        super().__init__(["levelname", "name", "message"], rename_fields=names, timestamp="time")

    def process_log_record(self, log_data: dict[str, Any]) -> dict[str, Any]:
        log_data.pop("color_message", None)  # uvicorn's copy of the message, with escapes
        return log_data
