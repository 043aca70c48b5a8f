"""What a game declares to become an environment for reinforcement learning (`paizhuo.envs`).

[project.entry-points."paizhuo.encodings"]
mygame = "mypackage:MyEncoding"
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from paizhuo.engine.game import Content, Options, Seen


class Encoding(ABC):
    """A game in numbers. It is only ever handed what one seat has seen, so it can leak nothing.

    An action with countless forms is put together in several steps. `chosen` has the steps that
    the seat has taken towards it, and is otherwise empty.
    """

    def __init__(self, options: Options, content: Content) -> None:
        self.options, self.content = options, content

    @abstractmethod
    def steps(self) -> Sequence[str]:
        """A name for all that an agent may ever choose. Its index is the environment's action."""

    @abstractmethod
    def observe(self, seen: Seen[Any, Any], chosen: Sequence[str]) -> Sequence[float]:
        """Numbers from 0 to 1, always equally many: also out of turn, and at the end."""

    def choices(self, seen: Seen[Any, Any], chosen: Sequence[str]) -> Mapping[str, str | None]:
        """The steps open to a seat that may act: the action that each plays, or None to go on."""
        return {action: action for action in seen.legal}


def marks(everything: Iterable[object], present: Collection[object]) -> list[float]:
    """For each of `everything`, 1 if it is present and 0 if not."""
    return [float(each in present) for each in everything]
