"""What runs inside a bot's worker process. It imports nothing of the server, to start quickly."""

import faulthandler
import os
import pickle
import signal
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from random import Random
from typing import Any, NamedTuple, TypeVar

from paizhuo.engine import Content, Seen, load_game
from paizhuo.engine.game import NO_CONTENT
from paizhuo.engine.threads import ONE_THREAD
from paizhuo.protocol.api import Advice
from paizhuo.table import coach

T = TypeVar("T")

# Enough for the tables to go first. At 19, any other busy program would stall the bots.
NICENESS = 5


class Failed(Exception):
    """Names only the type of a bot's error, whose text may quote its hand."""


class Packed(NamedTuple):
    """A `Seen` for the journey. Card packs are most of one, so each end converts them once."""

    rest: Seen[Any, Any]
    content: bytes

    @classmethod
    def of(cls, seen: Seen[Any, Any]) -> "Packed":
        return cls(replace(seen, content=NO_CONTENT), _dump(seen.content))

    def open(self) -> Seen[Any, Any]:
        return replace(self.rest, content=_load(self.content))


def choose(game: str, level: str, seen: Packed, seconds: float) -> str:
    action = coach.choice(load_game(game).bots[level], seen.open(), Random(), seconds)
    return str(action)  # NumPy's own kind of string would have the server import NumPy


def hint(game: str, seen: Packed, seconds: float) -> Advice:
    return coach.hint(load_game(game), seen.open(), seconds)


def run(limit: float, work: Callable[..., T], *args: Any) -> T:
    _settle_in()
    # An idle worker ends when its pipe closes. One that hangs would outlive a killed server, so
    # it has a watchdog, and this one needs no GIL.
    faulthandler.dump_traceback_later(limit, exit=True)
    try:
        return work(*args)
    except BaseException as error:  # a SystemExit would be raised again in the server
        raise Failed(type(error).__name__) from None
    finally:
        faulthandler.cancel_dump_traceback_later()


@cache
def _settle_in() -> None:
    os.environ.update(ONE_THREAD)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends this
    if sys.platform != "win32":
        os.nice(NICENESS)


@lru_cache(64)
def _dump(content: Content) -> bytes:
    return pickle.dumps(content)


@lru_cache(64)
def _load(content: bytes) -> Content:
    loaded: Content = pickle.loads(content)
    return loaded
