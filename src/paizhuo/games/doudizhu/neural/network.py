"""Two networks: a player that sees what one seat sees, and a critic that sees every hand.

The wiring is written against the few operations that NumPy and PyTorch share, so that training
runs this same code.
"""

from functools import cache
from math import comb
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from paizhuo.games.doudizhu.cards import RANKS
from paizhuo.games.doudizhu.neural.bits import Floats, Ints, by_rank
from paizhuo.games.doudizhu.neural.features import (
    MOVE_WORDS,
    OPEN_WORDS,
    SEEN_WORDS,
    known,
    open_words,
)
from paizhuo.games.doudizhu.neural.hands import CARDS
from paizhuo.games.doudizhu.neural.positions import ALLIES, Positions

Tensor: TypeAlias = Any

WEIGHTS = Path(__file__).with_name("weights.npz")
# Inputs and outputs. Each role has its own weights for every layer.
LAYERS = {
    "seen1": (64 * SEEN_WORDS, 384),
    "seen2": (384, 256),
    "plan": (256, 192),
    "hunch": (256, 5 * len(RANKS) + 1),
    "move1": (64 * MOVE_WORDS, 192),
    "move2": (192, 128),
    "merit": (128, 1),
    "open1": (64 * OPEN_WORDS, 384),
    "open2": (384, 256),
    "open3": (256, 256),
    "first_out": (256, 3),
}
POINTS = 10  # a merit of 1 is about this many percentage points of the chance to win

_LOG_WAYS = np.array(
    [[np.log(comb(n, k)) if k <= n else -1e4 for k in range(5)] for n in range(5)], np.float32
)


class Network:
    def __init__(self, layers: dict[str, tuple[Tensor, Tensor]]) -> None:
        self.layers = layers  # weights and biases, each by role

    def situation(self, role: int, seen: Ints) -> Tensor:
        """The player's reading of each position, which `merits` and `hunches` build on."""
        return self._hidden(role, self.tensor(seen), "seen1", "seen2")

    def merits(self, role: int, situation: Tensor, game: Ints, moves: Ints) -> Tensor:
        """How good each move is. Only the differences within one game mean anything."""
        plans = self.rows(self.layer(role, situation, "plan"), game)
        mixed = self.relu(self.layer(role, self.tensor(moves), "move1") + plans)
        return self.layer(role, self._hidden(role, mixed, "move2"), "merit")[: len(moves), 0]

    def hunches(self, role: int, situation: Tensor) -> tuple[Tensor, Tensor]:
        """Logits: of winning, and to add to those of `hidden_cards`."""
        out = self.layer(role, situation, "hunch")
        return out[:, 0], out[:, 1:].reshape(-1, len(RANKS), 5)

    def first_out(self, role: int, face_up: Ints) -> Tensor:
        """The critic's logits for the seat that goes out first, counted from the one to act."""
        hidden = self._hidden(role, self.tensor(face_up), "open1", "open2", "open3")
        return self.layer(role, hidden, "first_out")[: len(face_up)]

    def chances(self, at: Positions) -> Floats:
        """Each seat's chance to win, counted from the one to act."""
        first = softmax(self.array(self.first_out(at.role, open_words(at))))
        first[at.over] = 0, 0, 1
        return np.asarray(first @ ALLIES[at.role])

    def _hidden(self, role: int, values: Tensor, *names: str) -> Tensor:
        for name in names:
            values = self.relu(self.layer(role, values, name))
        return values

    def layer(self, role: int, values: Tensor, name: str) -> Tensor:
        weights, biases = self.layers[name]
        return values @ weights[role] + biases[role]

    def relu(self, values: Tensor) -> Tensor:
        return np.maximum(values, 0, out=values)

    def rows(self, values: Tensor, index: Ints) -> Tensor:
        return values[index]

    def tensor(self, words: Ints) -> Tensor:
        """A row of bits for each row of words. A subclass may add spare rows at the end."""
        return unpack(words).astype(np.float32)

    def array(self, values: Tensor) -> Floats:
        return np.asarray(values)


def point_worth(chance: Tensor) -> Tensor:
    """The chance to win that one point of merit stands for.

    In a game that is nearly decided every difference is small, and is scaled up to count.
    """
    return (0.15 + 1.7 * (chance * (1 - chance)) ** 0.5) / 100


def unpack(words: Ints) -> Tensor:
    return np.unpackbits(words.astype("<i8", copy=False).view(np.uint8), axis=1, bitorder="little")


def softmax(logits: Floats) -> Floats:
    odds: Floats = np.exp(logits - logits.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


def hidden_cards(at: Positions) -> tuple[Ints, Ints]:
    """The cards that the seat to act cannot place, and those of them that the next seat holds."""
    after, before = (seat[CARDS] - known(seat) for seat in at.seats[1:])
    return after + before, after


def log_ways(hidden: Ints) -> Floats:
    """By rank, the log of the number of ways for a seat to hold 0 to 4 of the hidden cards."""
    return _LOG_WAYS.take(by_rank(hidden), axis=0)


def save(layers: dict[str, tuple[Floats, Floats]], path: Path) -> None:
    """One byte a weight, with a scale for each output."""
    arrays: dict[str, Any] = {}
    for name, (weights, biases) in layers.items():
        scale = np.abs(weights).max(axis=1, keepdims=True) / 127 + 1e-12
        arrays[name] = np.round(weights / scale).astype(np.int8)
        arrays[f"{name}_scale"], arrays[f"{name}_bias"] = scale, biases
    np.savez_compressed(path, **arrays)


@cache
def load(path: Path = WEIGHTS) -> Network:
    with np.load(path, allow_pickle=False) as file:
        return Network(
            {name: (file[name] * file[f"{name}_scale"], file[f"{name}_bias"]) for name in LAYERS}
        )
