"""Finding installed games. The built-in ones register exactly as an outsider's does:

[project.entry-points."paizhuo.games"]
mygame = "mypackage:MyGame"
"""

from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias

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
    return sorted(_entry_points())


@cache
def load_game(name: str) -> AnyGame:
    if name not in _entry_points():
        raise UnknownGame(f"No game is called {name!r:.40}. Installed: {', '.join(game_names())}.")
    game: AnyGame = _entry_points()[name].load()()
    return game
