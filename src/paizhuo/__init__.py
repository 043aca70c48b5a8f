"""Paizhuo (牌桌): card games to play in a browser, from Python, or against bots."""

from typing import TYPE_CHECKING

from paizhuo.engine import (
    BadOptions,
    BadRecord,
    Bot,
    Chance,
    Game,
    IllegalAction,
    MalformedAction,
    Match,
    NotYourTurn,
    Refusal,
    Seen,
    UnknownGame,
)

if TYPE_CHECKING:
    from paizhuo.client import connect

__all__ = [
    "BadOptions",
    "BadRecord",
    "Bot",
    "Chance",
    "Game",
    "IllegalAction",
    "MalformedAction",
    "Match",
    "NotYourTurn",
    "Refusal",
    "Seen",
    "UnknownGame",
    "connect",
]


def __getattr__(name: str) -> object:
    # The client needs libraries that are slow to load and that Pyodide lacks.
    if name == "connect":
        from paizhuo.client import connect

        return connect
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
