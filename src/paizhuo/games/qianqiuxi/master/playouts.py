"""A rough model of the game that plays thousands of matches at once, one in each column.

It is not the rules. Nothing is revealed, a copy only ever gains a swap, a received card uses no
skill, a rare that is discarded forgets its face, and redeals and discards give up early.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic

import numpy as np

from paizhuo.games.qianqiuxi import state
from paizhuo.games.qianqiuxi.master.arrays import (
    Floats,
    Indices,
    best_row,
    dot,
    highest,
    lifted,
    row_of,
    tagged,
    zeros,
)
from paizhuo.games.qianqiuxi.master.board import Board
from paizhuo.games.qianqiuxi.master.outlook import DECK, HELD, POOL, TABLE, Outlook
from paizhuo.games.qianqiuxi.master.policy import Policy

MOST_DISCARDS = 4


@dataclass
class Playouts:
    board: Board
    season_limit: int
    left: int  # takes, by both seats together
    where: Floats  # places × cards: 1 where the card lies
    rare: Floats  # seats × rares: 1 if that is, or would be, the face of the seat's card
    live: Floats  # the same, without the disabled ones
    worth: Floats  # seats × terms
    order: Floats  # by card, from 1 to 2: the highest in the deck is drawn next
    coin: Floats  # from 0 to 1, for deals that work only at some odds

    def __post_init__(self) -> None:
        self._all = np.arange(len(self.coin))
        self._has_rares = bool(self.rare.any())

    def deal(self) -> None:
        for place, count in ((HELD, state.HAND), (HELD + 1, state.HAND), (POOL, state.POOL)):
            self.where[place] = highest(self.order * self.where[DECK], count)
            self.where[DECK] -= self.where[place]

    def draw(self, place: int, wanted: Floats | None = None) -> None:
        """One card from the deck. `wanted` has, by card, the odds that a deal skill asks for it."""
        keys = self.order * self.where[DECK]
        if wanted is not None:
            keys += keys * (wanted > self.coin)  # doubling keeps the tag
        self._move(row_of(keys.max(0)), self._all, DECK, place)

    def outlook(self) -> Outlook:
        return Outlook(self.board, self.left, self.where, self.worth, self.live)

    def finish(self, policies: Sequence[Policy], deadline: float = math.inf) -> Floats | None:
        """Seat 0's lead at the end, or None if the deadline comes first."""
        while self.left:
            if monotonic() >= deadline:
                return None
            outlook = self.begin_turn()
            self.take(self.best(*self.values(policies[self.left % 2], outlook)), outlook)
        return self._score(0) - self._score(1)

    def begin_turn(self) -> Outlook:
        """Redeal and discard until the mover can take."""
        for _ in range(2):
            crowded = (self.board.in_season @ self.where[POOL]).max(0) >= self.season_limit
            if not crowded.any():
                break
            self._redeal(np.flatnonzero(crowded))
        outlook = self.outlook()
        self._discard_until_matched(outlook)
        return outlook

    def values(self, policy: Policy, outlook: Outlook) -> Floats:
        """Of the hand's cards and of the pool's, lifted and tagged. Any other card has 0."""
        places = [np.flatnonzero(self.where[place] > 0) for place in (HELD + outlook.seat, POOL)]
        values = zeros(2, *self.order.shape)
        for plane, net, flat, features in zip(
            values, (policy.play, policy.take), places, outlook.features(*places), strict=True
        ):
            cards = (flat // len(self.coin)).astype(np.uint32)
            plane.ravel()[flat] = tagged(lifted(net(features)), cards)
        return values

    def best(self, hand: Floats, pool: Floats) -> list[Indices]:
        """The hand card and the pool card of one season with the highest `values` together."""
        hands = np.array([hand[season].max(0) for season in self.board.seasons])
        pools = np.array([pool[season].max(0) for season in self.board.seasons])
        matched = np.sign(hands * pools)
        season, any_season = best_row(hands + pools, matched), matched.max(0) == 0
        return [
            row_of(np.where(any_season, cards.max(0), cards[season, self._all]))
            for cards in (hands, pools)
        ]

    def take(self, slots: Sequence[Indices], outlook: Outlook) -> None:
        seat = outlook.seat
        self._move(slots[0], self._all, HELD + seat, TABLE + seat)
        self._move(slots[1], self._all, POOL, TABLE + seat)
        wanted = self._use_skills(seat, slots, outlook) if self._has_rares else None
        self.left -= 1
        if self.left:
            self.draw(POOL, wanted)

    def _discard_until_matched(self, outlook: Outlook) -> None:
        board, where, held = self.board, self.where, HELD + outlook.seat
        stuck, hand, pool = self._all, where[held], where[POOL]
        for _ in range(MOST_DISCARDS):
            pooled = board.in_season @ pool
            unmatched = ((board.in_season @ hand) * pooled).max(0) == 0
            stuck = stuck[unmatched]
            if not stuck.size:
                return
            full = pooled.sum(0)[unmatched] >= state.FULL_POOL
            if full.any():
                self._redeal(stuck[full])
            if not full.all():
                some = stuck[~full]
                card = best_row(-outlook.keeps(some), where[held].take(some, 1))
                drawn = (self.order.take(some, 1) * where[DECK].take(some, 1)).max(0)
                self._move(card, some, held, POOL)
                self._move(row_of(drawn), some, DECK, held)
            hand, pool = where[held].take(stuck, 1), where[POOL].take(stuck, 1)

    def _redeal(self, some: Indices) -> None:
        # The new order is a hash of the old, so that columns with the same luck keep it.
        bits = self.order.take(some, 1).view(np.uint32) * np.uint32(0x9E3779B1)
        order = tagged((bits >> 9 | np.float32(1).view(np.uint32)).view(np.float32))
        cards = self.where[POOL].take(some, 1) + self.where[DECK].take(some, 1)
        pool = highest(order * cards, state.POOL)
        self.order[:, some] = order
        self.where[POOL][:, some] = pool
        self.where[DECK][:, some] = cards - pool

    def _use_skills(self, seat: int, slots: Sequence[Indices], outlook: Outlook) -> Floats:
        """Swap and ban, and say which cards the deal skills ask for."""
        board, theirs = self.board, self.where[TABLE + 1 - seat]
        swap, copy, ban, _ = board.kinds
        to_copy = swap @ (self.rare[1 - seat] * theirs[board.base]) > 0
        landed = [self.live[seat] * (board.base[:, None] == slot) for slot in slots]
        for slot, rares in zip(slots, landed, strict=True):
            swappers = np.flatnonzero(swap @ rares + to_copy * (copy @ rares))
            if swappers.size and self.left < 2 * state.HAND:
                self._swap(seat, slot[swappers], swappers, outlook)
        both = landed[0] + landed[1]
        if (some := np.flatnonzero(ban @ both)).size:
            live = self.live.take(some, 2)
            targets = live[1 - seat] * theirs.take(some, 1)[board.base]
            targets *= board.bans @ both.take(some, 1) > 0
            harm = targets * dot(board.bonus.T, outlook.odds[1].take(some, 1))
            live[1 - seat, harm.argmax(0), np.arange(some.size)] *= harm.max(0) == 0
            self._set_live(some, live)
        return dot(board.deals, both)

    def _swap(self, seat: int, swapper: Indices, some: Indices, outlook: Outlook) -> None:
        board, rival = self.board, 1 - seat
        theirs = self.where[TABLE + rival].take(some, 1)
        target = best_row(outlook.steals(some), theirs)
        self._move(swapper, some, TABLE + seat, TABLE + rival)
        self._move(target, some, TABLE + rival, TABLE + seat)
        rare, live = self.rare.take(some, 2), self.live.take(some, 2)
        given, got = board.base[:, None] == swapper, board.base[:, None] == target
        got &= (got * rare[rival]).any(0)  # a common card takes the face that the seat picked
        rare[rival] = np.where(given, rare[seat], rare[rival])
        rare[seat] = np.where(got, rare[rival], rare[seat])
        live[seat] = np.where(got, live[rival] * board.sturdy, live[seat])
        live[rival] *= ~given
        self.rare[:, :, some] = rare
        self._set_live(some, live)

    def _set_live(self, some: Indices, live: Floats) -> None:
        self.worth[:, :, some] += dot(self.board.bonus, live - self.live.take(some, 2))
        self.live[:, :, some] = live

    def _move(self, cards: Indices, columns: Indices, source: int, target: int) -> None:
        self.where[source][cards, columns] = 0
        self.where[target][cards, columns] = 1

    def _score(self, seat: int) -> Floats:
        board, table = self.board, self.where[TABLE + seat]
        worth, points = self.worth[seat], board.points
        if self._has_rares:
            holders = self.live[1 - seat] * self.where[TABLE + 1 - seat][board.base]
            banned = self.live[seat] * (dot(board.named_bans, holders) > 0)
            worth = worth - dot(board.bonus, banned)
            points = points + dot(board.extra, self.rare[seat])
        done = dot(board.members, table) == board.sizes
        score: Floats = (worth * done).sum(0) + (points * table).sum(0)
        return score
