"""Finding installed games. The built-in ones register exactly as an outsider's does:

[project.entry-points."paizhuo.games"]
mygame = "mypackage:MyGame"
"""

from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias

from paizhuo.engine.bots import generic_bots
from paizhuo.engine.declaration import mistakes
from paizhuo.engine.game import Game
from paizhuo.engine.refusals import UnknownGame

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

AnyGame: TypeAlias = Game[Any, Any, Any]


@cache
def _entry_points() -> "dict[str, EntryPoint]":
    from importlib.metadata import entry_points  # slower to import than the whole engine

    return {entry.name: entry for entry in entry_points(group="paizhuo.games")}


def game_names() -> list[str]:
    """The games that are installed and work."""
    return [name for name in sorted(_entry_points()) if not isinstance(_load(name), BaseException)]


def load_game(name: str) -> AnyGame:
    if name not in _entry_points():
        raise UnknownGame(f"No game is called {name!r:.40}. Installed: {', '.join(game_names())}.")
    game = _load(name)
    if isinstance(game, BaseException):
        # A player may read this, and the cause may name the host's files.
        raise UnknownGame(f"The game {name!r} failed to load. The log says why.") from game
    return game


class _Incomplete(Exception):
    pass


@cache
def _load(name: str) -> "AnyGame | BaseException":
    """The game, or what stopped it, which is logged once."""
    entry = _entry_points()[name]
    try:
        return _make(name, entry.load())
    except (Exception, SystemExit) as error:
        import logging  # slow to import, and seldom needed

        logging.getLogger(__name__).warning(
            "The game %r (%s) is left out: %s", name, entry.value, _in_one_line(error)
        )
        return error


def _make(name: str, rules: Any) -> AnyGame:
    if not isinstance(rules, type):
        raise _Incomplete("its entry point must name a class, as in module:Class")
    if lacking := sorted(getattr(rules, "__abstractmethods__", ())):
        raise _Incomplete(f"it lacks the methods {', '.join(lacking)}")
    game: AnyGame = rules()
    if wrong := "; ".join(mistakes(game)):
        raise _Incomplete(wrong)
    if game.name != name:
        raise _Incomplete(f"its `name` is {game.name!r}, but must be that of its entry point")
    if "normal" not in game.bots:  # takeover and the one-tap game need it
        game.bots = {**generic_bots(game), **game.bots}
    return game


def _in_one_line(error: BaseException) -> str:
    from traceback import extract_tb

    text = " ".join(str(error).split())
    if isinstance(error, _Incomplete):
        return text
    # The place helps only if it is in the game's own code. A SyntaxError's text has its own.
    frame = extract_tb(error.__traceback__)[-1]
    own = not frame.filename.startswith(("<", __file__)) and "importlib" not in frame.filename
    place = f" ({frame.filename}, line {frame.lineno})" if own else ""
    return f"{type(error).__name__}: {text}{place}"
