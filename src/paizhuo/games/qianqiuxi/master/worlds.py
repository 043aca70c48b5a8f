"""From what a seat has seen to playouts: known positions, and guesses at the rest."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from paizhuo.engine import Seen
from paizhuo.games.qianqiuxi.master.arrays import Floats, dot, shuffled, zeros
from paizhuo.games.qianqiuxi.master.board import Board
from paizhuo.games.qianqiuxi.master.outlook import DECK, HELD, PLACES, POOL, TABLE
from paizhuo.games.qianqiuxi.master.playouts import Playouts
from paizhuo.games.qianqiuxi.master.rival import Rival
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


class Worlds:
    def __init__(self, board: Board, seen: Seen[View, Event]) -> None:
        self.board, self.seen, self.rival = board, seen, Rival(board, seen)

    def known(
        self,
        tables: Tables,
        hand: Sequence[str],
        pool: Sequence[str],
        landed: Iterable[str] = (),
        picks: tuple[Sequence[str], Sequence[str]] | None = None,
    ) -> Known:
        """`landed` is a take that awaits its refill. `picks` are own, then the rival's."""
        board, seat, rival, view = self.board, self.seen.seat, self.rival.seat, self.seen.view
        base = board.catalog.base
        where = zeros(PLACES, len(board.cards))
        places = {TABLE: tables.cards[0], TABLE + 1: tables.cards[1], POOL: pool}
        places |= {HELD + seat: hand, HELD + rival: view["revealed"]}
        for place, faces in places.items():
            where[place] = board.of_cards(faces)
        where[DECK] = 1 - where.sum(0)

        # A card that is rare already stays that rare, for either seat.
        shown = [
            *self.rival.clues.discarded.values(),
            *(f for each in places.values() for f in each),
        ]
        fixed = {base[face]: face for face in shown if base[face] != face}
        rare = zeros(2, len(board.rare))
        own, theirs = picks or (view["picks"], self.rival.picks)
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
        board, rival, copies = self.board, self.rival.seat, len(positions)
        where, rare, live, copied, unseen = (
            np.stack(part, -1).repeat(count, -1) for part in list(zip(*positions, strict=True))[:5]
        )
        hand = np.tile(self.rival.guess_hands(positions[0].where[DECK], count, luck), copies)
        where[HELD + rival] += hand
        where[DECK] -= hand
        if self.rival.secret_picks > 0 and board.rare:
            picks = np.tile(self.rival.guess_picks(count, luck), copies) * unseen
            rare[rival] += picks
            live[rival] += picks
        return Playouts(
            board,
            int(self.seen.options["season_limit"]),
            left,
            where,
            rare,
            live,
            board.worth + copied + dot(board.bonus, live),
            np.tile(shuffled(luck, len(board.cards), count), copies),
            np.tile(luck.random(count, np.float32), copies),
        )
