"""Checking a table's options against what its game declares."""

from collections.abc import Mapping

from paizhuo.engine.game import Options
from paizhuo.engine.refusals import BadOptions
from paizhuo.engine.registry import AnyGame


def resolve_options(
    game: AnyGame, chosen: Mapping[str, object], *, has_content: bool = False
) -> Options:
    """Every option of the game, with the default where none was chosen.

    A match that `has_content` of its own may name content that is no longer installed.
    """
    options = {name: values[0] for name, values in game.options.items()}
    for name, value in chosen.items():
        if name not in options:
            known = ", ".join(options) or "none"
            raise BadOptions(f"{game.name} has no option {name!r:.40}. Its options: {known}.")
        values = game.options[name]
        if has_content and name in game.content_options and isinstance(value, str):
            values = [value]
        # Python holds that 1 == True == 1.0, but a record should not.
        if value not in values or type(value) is not type(values[values.index(value)]):
            allowed = ", ".join(map(repr, values))
            raise BadOptions(f"Option {name} cannot be {value!r:.40}. Its values: {allowed}.")
        options[name] = values[values.index(value)]
    return options
