"""Bots that play any game, knowing it only through its rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from paizhuo.engine.chance import Chance

if TYPE_CHECKING:
    from paizhuo.engine.game import Bot, Game, Seen

T = TypeVar("T")

MAX_CANDIDATES = 40  # of a longer legal list, so many are picked at random
MAX_WORLDS = 300
MAX_DEPTH = 200  # a longer playout is judged by the score so far


class RandomBot:
    def choose(self, seen: "Seen[Any, Any]", rng: Random) -> str:
        return rng.choice(seen.legal)


@dataclass(frozen=True)
class SearchBot:
    """Guesses the hidden cards many times, and plays each action out at random in every guess.

    `budget` counts the actions played in thought, not seconds, so that one `rng` gives one choice
    on any machine. The guess that uses it up is still finished.
    """

    game: "Game[Any, Any, Any]"
    budget: int = 12_000

    def choose(self, seen: "Seen[Any, Any]", rng: Random) -> str:
        if len(seen.legal) == 1:
            return seen.legal[0]
        actions = rng.sample(list(seen.legal), min(len(seen.legal), MAX_CANDIDATES))
        leads: dict[str, list[float]] = {action: [] for action in actions}
        spent = 0
        for _ in range(MAX_WORLDS):
            # Every action meets the same cards and luck, so that few guesses tell them apart.
            world = rng.getrandbits(64)
            for action in actions:
                lead, depth = self._play_out(seen, action, Random(world))
                leads[action].append(lead)
                spent += depth
            if spent >= self.budget:
                break
        widest = max(abs(lead) for each in leads.values() for lead in each) or 1

        def worth(action: str) -> float:
            # Winning counts most. The margin is less noisy, and keeps a decided match well played.
            return sum((lead > 0) - (lead < 0) + lead / widest for lead in leads[action])

        return max(actions, key=worth)

    def _play_out(self, seen: "Seen[Any, Any]", action: str, rng: Random) -> tuple[float, int]:
        """How far the seat ends above the mean score, and how many actions that took."""
        game, chance = self.game, _Imagined(rng)
        state = game.sample(seen, rng)
        game.play(state, seen.seat, action, chance)
        depth = 1
        while depth < MAX_DEPTH and (seats := game.to_act(state)):
            game.play(state, seats[0], rng.choice(game.legal(state, seats[0])), chance)
            depth += 1
        scores = game.scores(state)
        return scores[seen.seat] - sum(scores) / len(scores), depth


class _Imagined(Chance):
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def sample(self, items: Sequence[T], count: int, what: str) -> list[T]:
        return self._rng.sample(items, count)


def generic_bots(game: "Game[Any, Any, Any]") -> "dict[str, Bot]":
    return {"easy": RandomBot(), "normal": SearchBot(game)}
