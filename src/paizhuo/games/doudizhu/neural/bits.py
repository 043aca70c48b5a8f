"""Arrays of `Counts`, and the 64-bit words that the networks read bit by bit.

A lane is the lowest bit of each rank's four, so a word has room for four lanes.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from paizhuo.games.doudizhu.cards import ALL_RANKS, AT_LEAST, RANKS

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]

LANE = ALL_RANKS >> 3
SHIFTS = 4 * np.arange(len(RANKS))
_AT_LEAST = np.array(AT_LEAST)


def held(counts: Ints, times: int | Ints) -> Ints:
    """The lane of ranks held so many times or more."""
    carried: Ints = counts + _AT_LEAST[times]
    return carried >> 3 & LANE


def steps(counts: Ints) -> Ints:
    """A word with one bit for each card: counts of 1, 2, 3 become 1, 11, 111."""
    return word(held(counts, 1), held(counts, 2), held(counts, 3), held(counts, 4))


def word(first: Ints, second: Ints, third: Ints, fourth: Ints) -> Ints:
    return first | second << 1 | third << 2 | fourth << 3


def total(lane: Ints) -> Ints:
    """The product's top digit is the sum of all the digits."""
    return lane * (LANE << 4) >> 60 & 15


def size(counts: Ints) -> Ints:
    paired = (counts + (counts >> 4)) & 0x0F0F0F0F0F0F0F0F
    return paired * 0x0101010101010101 >> 56


def below_top(lane: Ints) -> Ints:
    """The ranks that are lower than the lane's highest."""
    for shift in (4, 8, 16, 32):
        lane = lane | lane >> shift
    return lane >> 4


def without(counts: Ints, part: Ints) -> Ints:
    """What is left of `counts` once as much as possible of `part` is taken out."""
    left: Ints = np.subtract(counts | ALL_RANKS, part)
    return left & (left >> 3 & LANE) * 7


def by_rank(counts: Ints) -> Ints:
    return np.asarray(counts[..., None] >> SHIFTS & 15, np.int64)


_LANE_BARS = np.array([LANE & (1 << 4 * length) - 1 for length in range(16)])
_BARS = np.array([(1 << length) - 1 for length in range(21)])


def lane_bar(number: Ints) -> Ints:
    """A number as that many bits of a lane. Networks read a bar more easily than digits."""
    return _LANE_BARS.take(number, mode="clip")


def bars(*numbers: tuple[Ints, int]) -> Ints:
    """Each (number, most) as a bar of up to `most` bits, side by side in one word."""
    packed = np.zeros_like(numbers[0][0])
    for number, most in numbers:
        packed = packed << most | _BARS[: most + 1].take(number, mode="clip")
    return packed
