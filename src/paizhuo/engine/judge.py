"""A bot that can also say how good each action is, and why. Hints and reviews come from one."""

import math
from abc import abstractmethod
from random import Random
from typing import Any, NamedTuple

from paizhuo.engine.game import Game, Seen


class Verdict(NamedTuple):
    action: str
    chance: float  # that the seat goes on to win, from 0 to 1


class Judge:
    """A game's `master` bot subclasses this."""

    in_page = True  # False if it needs more than the standard library

    @abstractmethod
    def judge(
        self, seen: Seen[Any, Any], rng: Random, deadline: float = math.inf, also: str | None = None
    ) -> list[Verdict]:
        """The actions worth a thought, and `also`, with the judge's own choice first.

        The work is fixed by `seen` and `rng`. Passing `deadline`, a `time.monotonic()`, only cuts
        it short: one that has passed already gets a sound answer within a few milliseconds.
        """

    @abstractmethod
    def reason(self, seen: Seen[Any, Any], action: str) -> tuple[str, str]:
        """What the action achieves, in one short sentence of Chinese and one of English."""

    def choose(self, seen: Seen[Any, Any], rng: Random) -> str:
        return self.judge(seen, rng)[0].action


def coach_of(game: Game[Any, Any, Any]) -> Judge | None:
    """The game's strongest bot that can judge."""
    return next((bot for bot in reversed(list(game.bots.values())) if isinstance(bot, Judge)), None)
