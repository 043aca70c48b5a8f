"""Guessing the rival's hand and secret picks, a guess in each column."""

import numpy as np

from paizhuo.engine import Seen
from paizhuo.games.qianqiuxi.master.arrays import Floats, highest, row_of, shuffled, zeros
from paizhuo.games.qianqiuxi.master.board import Board
from paizhuo.games.qianqiuxi.master.policy import rare_worths
from paizhuo.games.qianqiuxi.picks import VERSUS_LIMIT, bot_count
from paizhuo.games.qianqiuxi.sampling import Clues
from paizhuo.games.qianqiuxi.wire import Event, View

# Some rivals pick the best rares, and others pick at random or own few.
KEEN = 1 / 3  # the share of the first kind
KEEN_ODDS = 0.7  # that such a rival picks each of the best


def best_picks(board: Board, keys: Floats, count: int) -> Floats:
    """In each column the rares with the highest keys, no two with one base."""
    best = zeros(len(board.cards), keys.shape[1])
    for card, row in zip(board.base, keys, strict=True):
        np.maximum(best[card], row, out=best[card])
    return highest(keys * (keys == best[board.base]), count)


class Rival:
    def __init__(self, board: Board, seen: Seen[View, Event]) -> None:
        self.board, self.view, self.seat = board, seen.view, 1 - seen.seat
        view, clues = seen.view, Clues(board.catalog, seen)
        self.clues = clues
        self.picks = view["draft"]["picks"][self.seat] if view["draft"] else clues.picks
        count = view["pick_counts"][self.seat]
        if count is None:
            assert view["picking"]
            solo = view["solo"] == seen.seat
            count = bot_count(seen.options, view["picking"]["most"]) if solo else VERSUS_LIMIT
        self._pick_count = count
        self.secret_picks = 0 if view["draft"] else count - len(set(self.picks))
        bits = [board.catalog.bit[card] for card in board.cards]
        self._may_hold = {
            mask: np.array([[not bit & mask] for bit in bits]) for mask in set(clues.cannot_be)
        }

    def guess_picks(self, count: int, luck: np.random.Generator) -> Floats:
        """Rares × guesses, of the picks that are still secret."""
        board, worths = self.board, rare_worths(self.board)[:, None]
        best = best_picks(board, (worths - worths.min() + 1), self._pick_count)[:, 0]
        settled = board.of_cards(self.clues.settled)[board.base]
        # Each rare that is known to be picked, or not, tells which kind of rival this is.
        at_random = min(self._pick_count / len(best), KEEN_ODDS)
        if_keen = best * KEEN_ODDS + (1 - best) * at_random * (1 - KEEN_ODDS)
        picked = board.of_rares(self.picks) > 0
        ratios = np.where(picked, if_keen / at_random, (1 - if_keen) / (1 - at_random))
        odds = KEEN / (1 - KEEN) * np.prod(ratios, where=settled > 0, dtype=float)
        keen = luck.random(count) < odds / (1 + odds)
        liked = best[:, None] * keen * (luck.random((len(best), count)) < KEEN_ODDS)
        keys = shuffled(luck, len(best), count) * (1 + liked) * (1 - settled[:, None])
        return best_picks(board, keys, self.secret_picks)

    def guess_hands(self, unseen: Floats, count: int, luck: np.random.Generator) -> Floats:
        """Cards × guesses, of the cards that are not revealed."""
        hands, columns = zeros(len(unseen), count), np.arange(count)
        # The oldest cards first, since whatever suits them would suit the others too.
        for mask, allowed in sorted(self._may_hold.items(), reverse=True):
            keys = shuffled(luck, len(unseen), count) * (allowed * unseen[:, None] * (1 - hands))
            for _ in range(self.clues.cannot_be.count(mask)):
                card = row_of(keys.max(0))
                hands[card, columns], keys[card, columns] = 1, 0
        return hands
