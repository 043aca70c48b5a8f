"""Finding a bot by its name, and blaming it for its own faults."""

import pickle
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any

from paizhuo.engine import AnyGame, Bot, RandomBot, Seen

_NOT_THE_BOT = ("paizhuo.arena.", "importlib", "contextlib")


class ArenaError(Exception):
    """A contest cannot go on. The message is one line, for whoever started it."""


@dataclass(frozen=True)
class Player:
    name: str
    make: Callable[[], Bot]  # called for each seat of each match, so that no two share a memory


@dataclass(frozen=True)
class _OnCopies:
    """A `Seen` shares its events and options with the match, which a bot must not get to change."""

    bot: Bot

    def choose(self, seen: Seen[Any, Any], rng: Random) -> str:
        return self.bot.choose(pickle.loads(pickle.dumps(seen)), rng)  # quicker than deepcopy


def find_player(game: AnyGame, name: str) -> Player:
    """One of the game's levels, `random`, or `module:Class`."""
    levels = {**game.bots, "random": RandomBot()}
    if name in levels:
        return Player(name, lambda: levels[name])
    module, _, attribute = name.partition(":")
    if not (module and attribute):
        known = ", ".join(levels)
        raise ArenaError(f"{game.name} has no bot {name!r}. Give {known} or module:Class.")
    if module.endswith(".py") or "/" in module or "\\" in module:
        raise ArenaError(f"{name} names a file. For Bot in ./bots/my.py, give bots.my:Bot.")
    with blame(f"Loading {name}"):
        make = getattr(import_module(module), attribute)
    if not (callable(make) and hasattr(make, "choose")):
        raise ArenaError(f"{name} is not a class with a method choose(self, seen, rng).")
    return Player(name, lambda: _OnCopies(make()))


@contextmanager
def blame(who: str) -> Iterator[None]:
    """Turns whatever a bot's code raises into one line that says where."""
    try:
        yield
    except (Exception, SystemExit) as error:
        what = f"{type(error).__name__}: {error}".removesuffix(": ")
        places = [
            f" ({frame.f_code.co_filename}, line {line})"
            for frame, line in traceback.walk_tb(error.__traceback__)
            if not frame.f_globals.get("__name__", "").startswith(_NOT_THE_BOT)
        ]
        raise ArenaError(f"{who} raised {what}{''.join(places[-1:])}.") from error
