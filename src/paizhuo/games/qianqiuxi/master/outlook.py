"""What the seat to move makes of each card, in many matches at once: one in each column.

It guesses, from where a card lies, how likely the card is to end on either table. A term is as
likely as all of its members together, and a card is worth what its terms would gain by it.
"""

from functools import cache

import numpy as np

from paizhuo.games.qianqiuxi.master.arrays import Floats, Indices, dot
from paizhuo.games.qianqiuxi.master.board import Board
from paizhuo.games.qianqiuxi.state import HAND

TAKES = 2 * HAND
# The places of a card. TABLE and HELD are for seat 0, and seat 1's come right after.
TABLE, HELD, POOL, DECK, PLACES = 0, 2, 4, 5, 6
NEVER = 0.01  # not 0, so that a card's own odds can be divided out of a term's
SEASON_PULL = 0.6  # the power of the cards held of a season, in the odds of getting another
KEPT_SKILLS = np.array([1.5, 0.3, 0.3, 0.1], np.float32)  # against a discard, for each of ACTIVE
FEATURES = 32


@cache
def _log_odds(left: int) -> Floats:
    """Of ending on the mover's table and on the rival's, by place, with `left` takes to go."""
    seat, rival = left % 2, 1 - left % 2
    own, theirs = (takes / (takes + 1) for takes in ((left - 1) // 2, left // 2))
    odds = np.zeros((2, PLACES), np.float32)
    odds[0, TABLE + seat] = odds[1, TABLE + rival] = 1
    odds[0, HELD + seat] = 0.92 if own else 1
    odds[:, POOL] = 0.36 * own, 0.42 * theirs
    # The mover cannot tell the deck from the rival's hand.
    odds[:, DECK] = odds[:, HELD + rival] = 0.23 * own, 0.4 * theirs
    return np.log(np.maximum(odds, NEVER))


class Outlook:
    """The arrays are those of `Playouts`. Values are in the board's `unit`."""

    def __init__(self, board: Board, left: int, where: Floats, worth: Floats, live: Floats) -> None:
        self.board, self.left, self.where, self.live = board, left, where, live
        self.seat = seat = left % 2
        self._unseen = where[DECK] + where[HELD + 1 - seat]
        logs = dot(_log_odds(left), where.reshape(PLACES, -1)).reshape(2, *where.shape[1:])
        held = board.in_season @ where[HELD + seat] + 0.3
        pull = board.in_season.T @ (SEASON_PULL * np.log(held / held.mean(0)))
        pull *= self._unseen + where[POOL]
        logs[0] += pull
        self.odds: Floats = np.exp(dot(board.members, logs))  # own and rival's × terms
        expected = self.odds * (worth[::-1] if seat else worth)
        self._without = np.exp(np.negative(logs, out=logs), out=logs)
        # Own and rival's × cards: the points that each expects of the card.
        self.gains: Floats = dot(board.shares, expected)
        self.gains *= self._without
        # The same with the odds squared, which leaves little but what is nearly sure.
        expected *= self.odds
        self._sure = dot(board.shares, expected)

    def steals(self, some: Indices) -> Floats:
        """For these columns, what each card is worth to both seats together."""
        steals: Floats = self.gains.take(some, 2).sum(0)
        return steals

    def keeps(self, some: Indices) -> Floats:
        """The same, for choosing a discard: a skill is better not given away."""
        board = self.board
        skills = board.faces * (KEPT_SKILLS @ board.kinds)
        return self.steals(some) + dot(skills, self.live[self.seat].take(some, 1))

    def features(self, *places: Indices) -> list[Floats]:
        """For each list of cards, given as flat indices of cards × columns: features × cards.

        They are the card's gains, its points, the gains' roots and their nearly sure part, its
        face for the mover and for the rival, and then its season's context.
        """
        board, count = self.board, self.where.shape[2]
        context, faces = self._context(), dot(board.numbered, self.live)
        found = []
        for flat in places:
            card = flat // count
            rows = np.empty((FEATURES, flat.size), np.float32)
            self.gains.reshape(2, -1).take(flat, 1, rows[:2], "wrap")
            rows[2] = board.points[card, 0] / board.unit
            rows[3:5] = np.sqrt(rows[:2])
            rows[5:7] = self._sure.reshape(2, -1).take(flat, 1)
            rows[5:7] *= np.square(self._without.reshape(2, -1).take(flat, 1))
            own, theirs = (faces[s].take(flat).astype(np.intp) for s in (self.seat, 1 - self.seat))
            board.looks.take(own, 1, rows[7:12], "wrap")
            board.looks[:2].take(theirs, 1, rows[12:14], "wrap")
            context.take(flat + (board.season[card] - card) * count, 1, rows[14:], "wrap")
            found.append(rows)
        return found

    def _context(self) -> Floats:
        """The features that the cards of a season share: features × (seasons × columns)."""
        board, where, rival = self.board, self.where, 1 - self.seat
        by_season, in_pool = board.in_season, self.gains * where[POOL]
        rows = np.zeros((FEATURES - 14, len(by_season), where.shape[2]), np.float32)
        held, pool = by_season @ where[HELD + self.seat], by_season @ where[POOL]
        # The season's cards and gains: held, in the pool and unseen. Each is scaled to about 1.
        rows[0], rows[1], rows[2] = held / 3, 1 / np.maximum(held, 1), pool / 3
        rows[3] = by_season @ self._unseen / 6
        rows[4:6] = by_season @ (self.gains * self._unseen) / 3
        rows[6:8] = by_season @ in_pool / 2
        # The whole pool, and the time.
        rows[8:10] = in_pool.max(1)[:, None]
        rows[10] = (np.sign(held) * (rows[6] + rows[7])).sum(0) / 3
        rows[11] = np.sign(held * pool).sum(0) / 3
        rows[12] = pool.sum(0) - 8
        rows[13], rows[14], rows[15] = self.left / 10, 2 / (self.left + 1), self.seat
        if self.live.any():  # the best that a swap or a ban could do now
            theirs = where[TABLE + rival]
            rows[16] = ((self.gains[0] + self.gains[1]) * theirs).max(0) / 2
            harm = dot(board.bonus.T, self.odds[1]) * self.live[rival] * theirs[board.base]
            rows[17] = harm.max(0) / board.unit
        return rows.reshape(len(rows), -1)
