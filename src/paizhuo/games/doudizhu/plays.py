"""What a set of cards is as a play, and which play beats which."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final, NamedTuple

from paizhuo.games.doudizhu.cards import (
    ACE,
    BLACK_JOKER,
    RANKS,
    RED_JOKER,
    Counts,
    RankSet,
    counts_of,
    rank_set,
)
from paizhuo.games.doudizhu.wire import PlayType


class Shape(NamedTuple):
    """A body of consecutive ranks, and for each of those ranks some kickers (带牌)."""

    width: int  # cards of each rank in the body
    lengths: range  # ranks in the body
    kickers: int = 0
    kicker_width: int = 0  # 1 for single cards, 2 for pairs


_ONE_RANK = range(1, 2)
SHAPES: Final[dict[PlayType, Shape]] = {
    "single": Shape(1, _ONE_RANK),
    "pair": Shape(2, _ONE_RANK),
    "trio": Shape(3, _ONE_RANK),
    "trio_single": Shape(3, _ONE_RANK, 1, 1),
    "trio_pair": Shape(3, _ONE_RANK, 1, 2),
    "straight": Shape(1, range(5, 13)),
    "pair_straight": Shape(2, range(3, 11)),
    "plane": Shape(3, range(2, 7)),
    "plane_singles": Shape(3, range(2, 6), 1, 1),
    "plane_pairs": Shape(3, range(2, 5), 1, 2),
    "four_singles": Shape(4, _ONE_RANK, 2, 1),
    "four_pairs": Shape(4, _ONE_RANK, 2, 2),
    "bomb": Shape(4, _ONE_RANK),
}


@dataclass(frozen=True, slots=True)
class Play:
    type: PlayType
    rank: int  # the lowest of the body
    length: int  # ranks in the body
    width: int  # cards of each of them
    size: int  # cards in all
    counts: Counts
    groups: tuple[tuple[int, int], ...]  # (rank, count), low to high
    explosive: bool  # a bomb or the rocket
    higher: RankSet  # the ranks above `rank`

    def beats(self, other: "Play") -> bool:
        if self.explosive:
            return self.rank > other.rank or not other.explosive
        return self.rank > other.rank and self.type == other.type and self.size == other.size


# Of 27,471 plays, those with at most two kickers are nearly all that is played, whatever the deal.
@lru_cache(maxsize=4096)
def read(ranks: str) -> Play:
    """The one reading of some ranks in any order; raises ValueError if they are no play.

    >>> read("BR").beats(read("2222"))
    True
    """
    held = {rank: ranks.count(name) for rank, name in enumerate(RANKS) if name in ranks}
    kind, rank, length = _reading(held)
    return Play(
        type=kind,
        rank=rank,
        length=length,
        width=held[rank],
        size=len(ranks),
        counts=counts_of(ranks),
        groups=tuple(held.items()),
        explosive=kind in ("bomb", "rocket"),
        higher=rank_set(RANKS[rank + 1 :]),
    )


def _reading(held: dict[int, int]) -> tuple[PlayType, int, int]:
    jokers = [held[rank] for rank in (BLACK_JOKER, RED_JOKER) if rank in held]
    if jokers == [1, 1] and len(held) == 2:
        return "rocket", BLACK_JOKER, 2
    if held and sum(jokers) <= 1:
        width = max(held.values())
        for body in _runs([rank for rank, count in held.items() if count == width]):
            kickers = [count for rank, count in held.items() if rank not in body]
            for kind, shape in SHAPES.items():
                if shape.width == width and _fits(shape, len(body), kickers):
                    return kind, body[0], len(body)
    raise ValueError("These ranks are no play.")


def _runs(ranks: list[int]) -> list[list[int]]:
    """The ranks as chains. A body is a whole one, since no kicker may extend it."""
    runs: list[list[int]] = []
    for rank in ranks:
        if runs and runs[-1][-1] + 1 == rank <= ACE:
            runs[-1].append(rank)
        else:
            runs.append([rank])
    return runs


def _fits(shape: Shape, length: int, kickers: list[int]) -> bool:
    return (
        length in shape.lengths
        and sum(kickers) == length * shape.kickers * shape.kicker_width
        and all(count == 2 if shape.kicker_width == 2 else count < 4 for count in kickers)
    )


# The singles, pairs and bare trios, which are nine plays in ten.
PLAIN: Final = {
    rank * width: read(rank * width)
    for width in (1, 2, 3)
    for rank in (RANKS if width == 1 else RANKS[:BLACK_JOKER])
}
