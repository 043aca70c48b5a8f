"""Checking what a game declares, before a server or a page relies on it."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from paizhuo.engine.game import Game


def mistakes(game: Any) -> Iterator[str]:
    """What is wrong with the game's attributes, each in a few words."""
    if Game not in type(game).__mro__:
        yield "it must be a subclass of paizhuo.Game"
        return
    name, seats = getattr(game, "name", None), getattr(game, "seats", None)
    if not (isinstance(name, str) and re.fullmatch(r"[\w-]+", name, re.ASCII)):
        yield "`name` must be ASCII letters, digits, _ or -"
    if type(seats) is not int or seats < 2:
        yield "`seats` must be a number from 2 up"
    if type(game.revision) is not int:
        yield "`revision` must be a whole number"
    if not _maps(game.options, _is_values):
        yield "`options` must give each name a list of strings, whole numbers or booleans"
    if not _maps(game.bots, lambda bot: hasattr(bot, "choose") and not isinstance(bot, type)):
        yield "`bots` must give each level an object with a `choose` method"
    if game.title is not None and not _is_text(game.title):
        yield "`title` must be a pair: Chinese, English"
    if not all(_maps(names, _is_text) for names in (game.words, *game.value_names().values())):
        yield "`words` and `value_names` must give each string a pair: Chinese, English"
    if game.script is not None and not (isinstance(game.script, Path) and game.script.is_file()):
        yield "`script` must be the Path of an installed file"


def _maps(mapping: object, fits: Any) -> bool:
    return isinstance(mapping, Mapping) and all(
        isinstance(key, str) and fits(value) for key, value in mapping.items()
    )


def _is_values(values: object) -> bool:
    listed = list(values) if isinstance(values, list | tuple | range) else []
    return bool(listed) and all(isinstance(value, str | int) for value in listed)


def _is_text(text: object) -> bool:
    return isinstance(text, list | tuple) and [isinstance(each, str) for each in text] == [True] * 2
