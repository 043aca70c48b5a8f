"""The player network's choice among the legal moves of many games."""

from typing import NamedTuple

import numpy as np

from paizhuo.games.doudizhu.neural.bits import Floats, Ints
from paizhuo.games.doudizhu.neural.features import move_words, seen_words
from paizhuo.games.doudizhu.neural.network import POINTS, Network
from paizhuo.games.doudizhu.neural.positions import Moves, Positions


class Rating(NamedTuple):
    games: Ints  # those with a choice to make
    seen: Ints  # their words
    rows: Ints  # their moves
    words: Ints  # and those moves' words
    points: Floats  # the merit of every move in percentage points, 0 for a forced one


def rate(network: Network, at: Positions, moves: Moves) -> Rating:
    free = np.bincount(moves.game) > 1
    games, rows = np.flatnonzero(free), np.flatnonzero(free[moves.game])
    points = np.zeros(len(moves.game), np.float32)
    if not len(games):
        return Rating(games, games, rows, rows, points)
    seen, words = seen_words(at.take(games)), move_words(at, moves.take(rows))
    game = (np.cumsum(free) - 1)[moves.game[rows]]
    merits = network.merits(at.role, network.situation(at.role, seen), game, words)
    points[rows] = POINTS * network.array(merits)
    return Rating(games, seen, rows, words, points)


def best(moves: Moves, points: Floats, most: int = 1) -> Ints:
    """The rows of each game's best moves, best first. A game with fewer is padded with -1."""
    order = np.argsort(moves.game * 1e5 - points)
    counts = np.bincount(moves.game)[:, None]
    places = np.arange(most)
    rows = order.take(np.cumsum(counts)[:, None] - counts + places, mode="clip")
    return np.where(places < counts, rows, -1)
