"""Paizhuo (牌桌): card games to play in a browser, from Python, or against bots."""

from typing import TYPE_CHECKING

from paizhuo.engine import (
    BadOptions,
    BadRecord,
    Bot,
    Chance,
    Changes,
    Content,
    Entrant,
    Game,
    IllegalAction,
    Json,
    MalformedAction,
    Match,
    NotYourTurn,
    Options,
    RandomBot,
    Record,
    Refusal,
    Saved,
    SearchBot,
    Seen,
    Setup,
    UnknownGame,
)

if TYPE_CHECKING:
    from paizhuo.client import connect
    from paizhuo.testing import check_game

__all__ = [
    "BadOptions",
    "BadRecord",
    "Bot",
    "Chance",
    "Changes",
    "Content",
    "Entrant",
    "Game",
    "IllegalAction",
    "Json",
    "MalformedAction",
    "Match",
    "NotYourTurn",
    "Options",
    "RandomBot",
    "Record",
    "Refusal",
    "Saved",
    "SearchBot",
    "Seen",
    "Setup",
    "UnknownGame",
    "check_game",
    "connect",
]


def __getattr__(name: str) -> object:
    # The client needs libraries that are slow to load and that Pyodide lacks.
    if name == "connect":
        from paizhuo.client import connect

        return connect
    if name == "check_game":  # the page's copy of the rules comes without the kit
        from paizhuo.testing import check_game

        return check_game
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
