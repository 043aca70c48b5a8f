"""From what a seat has seen to playouts: known positions, and guesses at the rest."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from paizhuo.engine import Seen
from paizhuo.games.qianqiuxi.master.board import Board, Floats, zeros
from paizhuo.games.qianqiuxi.master.playouts import Playouts, highest, row_of, shuffled
from paizhuo.games.qianqiuxi.master.policy import DECK, HELD, PLACES, POOL, TABLE
from paizhuo.games.qianqiuxi.picks import VERSUS_LIMIT, bot_count
from paizhuo.games.qianqiuxi.sampling import Clues
from paizhuo.games.qianqiuxi.tables import Tables
from paizhuo.games.qianqiuxi.wire import Event, View


class Known(NamedTuple):
    """The part of a position that a seat can see, shaped as one column of `Playouts`."""

    where: Floats  # whatever is unseen is in the deck
    rare: Floats
    live: Floats
    copied: Floats  # seats × terms: the bonuses that were gained by a copy
    unseen: Floats  # by rare: 1 if a secret pick of the rival's would still turn its card
    wanted: Floats  # by card: the odds that the coming refill asks for it


def random_picks(board: Board, keys: Floats, count: int) -> Floats:
    """In each column the rares with the highest keys, no two with one base."""
    best = zeros(len(board.cards), keys.shape[1])
    for card, row in zip(board.base, keys, strict=True):
        np.maximum(best[card], row, out=best[card])
    return highest(keys * (keys == best[board.base]), count)


class Worlds:
    def __init__(self, board: Board, seen: Seen[View, Event]) -> None:
        view, self.board, self.seen = seen.view, board, seen
        self._clues = clues = Clues(board.catalog, seen)
        self._rival = rival = 1 - seen.seat
        self.rivals_picks = view["draft"]["picks"][rival] if view["draft"] else clues.picks
        count = view["pick_counts"][rival]
        if count is None:
            assert view["picking"]
            solo = view["solo"] == seen.seat
            count = bot_count(seen.options, view["picking"]["most"]) if solo else VERSUS_LIMIT
        self._secret_picks = count - len(set(self.rivals_picks))
        self._may_pick = 1 - board.of_cards(clues.settled)[board.base, None]
        bits = [board.catalog.bit[card] for card in board.cards]
        self._may_hold = {
            mask: np.float32([[not bit & mask] for bit in bits]) for mask in set(clues.cannot_be)
        }

    def known(
        self,
        tables: Tables,
        hand: Sequence[str],
        pool: Sequence[str],
        landed: Iterable[str] = (),
        picks: tuple[Sequence[str], Sequence[str]] | None = None,
    ) -> Known:
        """`landed` are the cards of a take that awaits its refill. `picks` are own, then rival's."""
        board, seat, rival, view = self.board, self.seen.seat, self._rival, self.seen.view
        base = board.catalog.base
        where = zeros(PLACES, len(board.cards))
        places = {TABLE: tables.cards[0], TABLE + 1: tables.cards[1], POOL: pool}
        places |= {HELD + seat: hand, HELD + rival: view["revealed"]}
        for place, faces in places.items():
            where[place] = board.of_cards(faces)
        where[DECK] = 1 - where.sum(0)

        # A card that is rare already stays that rare, for either seat.
        shown = [*self._clues.discarded.values(), *(f for each in places.values() for f in each)]
        fixed = {base[face]: face for face in shown if base[face] != face}
        rare = zeros(2, len(board.rare))
        own, theirs = picks or (view["picks"], self.rivals_picks)
        for side, picked in ((seat, own), (rival, theirs)):
            rare[side] = board.of_rares((board.catalog.by_base(picked) | fixed).values())
        copied = zeros(2, len(board.worth))
        for face in tables.copied.keys() - tables.disabled.keys():
            bonus = board.bonus_of(face, tables.active_skills(face))
            copied[int(face in tables.cards[1])] += bonus - board.bonus[:, board.rare[face]]
        return Known(
            where,
            rare,
            rare * (1 - board.of_rares(tables.disabled)),
            copied,
            1 - board.of_cards(fixed)[board.base],
            board.deal_odds(skill for face in landed for skill in tables.active_skills(face)),
        )

    def playouts(
        self, positions: Sequence[Known], left: int, count: int, luck: np.random.Generator
    ) -> Playouts:
        """Each position with the same `count` guesses, one position after the other."""
        board, rival, copies = self.board, self._rival, len(positions)
        where, rare, live, copied, unseen = (
            np.stack(part, -1).repeat(count, -1) for part in list(zip(*positions, strict=True))[:5]
        )
        hand = np.tile(self._guess_hand(positions[0].where[DECK], count, luck), copies)
        where[HELD + rival] += hand
        where[DECK] -= hand
        if self._secret_picks > 0:
            keys = shuffled(luck, len(board.rare), count) * self._may_pick
            picks = np.tile(random_picks(board, keys, self._secret_picks), copies) * unseen
            rare[rival] += picks
            live[rival] += picks
        return Playouts(
            board,
            int(self.seen.options["season_limit"]),
            left,
            where,
            rare,
            live,
            board.worth + copied + board.bonus @ live,
            np.tile(shuffled(luck, len(board.cards), count), copies),
            np.tile(luck.random(count, np.float32), copies),
        )

    def _guess_hand(self, unseen: Floats, count: int, luck: np.random.Generator) -> Floats:
        hand, columns = zeros(len(unseen), count), np.arange(count)
        for mask, allowed in sorted(self._may_hold.items(), reverse=True):
            keys = shuffled(luck, len(unseen), count) * (allowed * unseen[:, None] * (1 - hand))
            for _ in range(self._clues.cannot_be.count(mask)):
                card = row_of(keys.max(0))
                hand[card, columns], keys[card, columns] = 1, 0
        return hand
