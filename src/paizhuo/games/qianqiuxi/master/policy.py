"""What self-play has taught: how to play without looking ahead, and what a rare is worth."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from paizhuo.games.qianqiuxi.master.arrays import Floats, dot
from paizhuo.games.qianqiuxi.master.board import Board

WEIGHTS = Path(__file__).with_name("weights.npz")


class Net(NamedTuple):
    """From a card's features to its value: two small layers, beside a linear shortcut."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    shortcut: Floats

    def layers(self, features: Floats) -> tuple[Floats, Floats, Floats]:
        first = dot(self.first, features)
        first += self.first_bias
        second = dot(self.second, np.maximum(first, 0, out=first))
        second += self.second_bias
        np.maximum(second, 0, out=second)
        return first, second, (dot(self.last[None], second) + dot(self.shortcut[None], features))[0]

    def __call__(self, features: Floats) -> Floats:
        return self.layers(features)[2]


class Policy(NamedTuple):
    """A take is worth its hand card's `play` and its pool card's `take` together."""

    play: Net
    take: Net
    traits: Floats  # what each of a rare's `traits` adds to the final lead

    @classmethod
    def of(cls, arrays: Mapping[str, Floats]) -> Self:
        play, take = (
            Net(*(arrays[f"{n}_{part}"] for part in Net._fields)) for n in cls._fields[:2]
        )
        return cls(play, take, arrays["traits"])


@cache
def learned() -> Policy:
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        return Policy.of(arrays)


def traits(board: Board) -> Floats:
    """For each rare: its extra points, its bonuses by the size of the term, and its skills."""
    by_size = np.minimum(board.sizes.T, 4) == np.arange(1, 5)[:, None]
    # A swapper goes to the rival with its combos, and the rival is likelier to take a sought card.
    sought = board.sought[board.base].T
    rows = [board.extra.sum(0), by_size @ board.bonus, board.kinds * board.unit]
    return np.vstack([*rows, board.kinds * sought, sought])


def rare_worths(board: Board) -> Floats:
    """In points, what picking each rare adds to the final lead."""
    return learned().traits @ traits(board)
