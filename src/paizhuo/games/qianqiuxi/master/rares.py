"""What rares are worth, and what follows for a rival's secret picks."""

from collections.abc import Collection
from functools import lru_cache, partial
from math import prod
from typing import NamedTuple

from paizhuo.games.qianqiuxi.master.board import Board
from paizhuo.games.qianqiuxi.master.learned import think
from paizhuo.games.qianqiuxi.master.sight import Sight

AT_ONCE = 32  # rares, which bounds the memory that a large pack takes
# The net expects random picks, as the lower levels make them. People and `master` are keener.
KEEN = 0.6  # the share of rivals who like the best rares
KEEN_ODDS = 0.75  # that such a rival picks each of them


class Guess(NamedTuple):
    share: float  # the chance that the rival is keen
    picks: list[str]  # the secret ones, if so


@lru_cache(maxsize=32)
def worths(board: Board) -> dict[str, float]:
    """In log-odds, of each rare as a seat's only pick."""
    sight, found = Sight(board, 0), []
    rows = [sight.opening([rare], 1) for rare in board.rare]
    for start in range(0, len(rows), AT_ONCE):
        found += think(board, rows[start : start + AT_ONCE]).value.tolist()
    return dict(zip(board.rare, found, strict=True))


def keen_guess(
    board: Board, count: int, shown: Collection[str] = (), settled: Collection[str] = ()
) -> Guess:
    """Of `count` picks, some are `shown`. Each `settled` card tells which kind of rival this is."""
    catalog, dearest = board.catalog, partial(max, key=worths(board).__getitem__)
    best = catalog.one_per_base(catalog.rares, count, dearest)
    at_random = min(max(count, 1) / max(len(catalog.rares), 1), KEEN_ODDS)

    def evidence(rare: str) -> float:
        if_keen = KEEN_ODDS if rare in best else at_random * (1 - KEEN_ODDS)
        return if_keen / at_random if rare in shown else (1 - if_keen) / (1 - at_random)

    told = [rare for rare in catalog.rares if catalog.base[rare] in settled]
    odds = KEEN / (1 - KEEN) * prod(map(evidence, told))
    untold = [rare for rare in catalog.rares if catalog.base[rare] not in settled]
    return Guess(odds / (1 + odds), catalog.one_per_base(untold, count - len(shown), dearest))
