"""From what one seat has seen to positions that fit it."""

import numpy as np

from paizhuo.games.doudizhu.cards import RANKS, counts_of, ranks_of
from paizhuo.games.doudizhu.neural.bits import SHIFTS, Floats, Ints, by_rank, size
from paizhuo.games.doudizhu.neural.features import known
from paizhuo.games.doudizhu.neural.hands import CARDS, split
from paizhuo.games.doudizhu.neural.network import hidden_cards, log_ways
from paizhuo.games.doudizhu.neural.positions import (
    KITTY,
    LATEST,
    LET_GO,
    PASS,
    PLAYED,
    PLAYS,
    SEAT_ROWS,
    Positions,
)
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.views import Knowledge, unseen


def position(seen: Knowledge) -> Positions:
    """One game in the play, with the hidden cards shared out from low to high."""
    view, landlord = seen.view, seen.view["landlord"]
    seats = np.zeros((3, SEAT_ROWS, 1), np.int64)
    player, cards = seen.seat, list[str]()
    for event in seen.events:
        if event["t"] == "play":
            player, cards = event["seat"], event["cards"]
            seats[player, LATEST] = counts_of(cards)
            seats[player, PLAYED] += counts_of(cards)
        elif event["t"] == "pass" and landlord in (None, player, event["seat"]):
            seats[event["seat"], LET_GO] |= PLAYS.marks[PLAYS[ranks_of(cards)]]
    if landlord is not None:
        seats[landlord, KITTY] = counts_of(view["kitty"])
    seats = np.roll(seats, -seen.seat, axis=0)

    shown = known(seats[1]), known(seats[2])
    hidden = counts_of(unseen(seen)) - shown[0] - shown[1]
    lowest = np.repeat(1 << SHIFTS, by_rank(hidden)[0])
    first = lowest[: view["counts"][(seen.seat + 1) % 3] - size(shown[0])[0]].sum()
    hands = [[counts_of(view["hand"])], shown[0] + first, shown[1] + hidden - first]
    seats[:, :PLAYED, 0] = split(np.array(hands)[:, 0]).T
    return Positions(
        PRESETS[seen.options["preset"]],
        0 if landlord is None else (seen.seat - landlord) % 3,
        tuple(seats),
        np.array([PASS if view["to_beat"] is None else PLAYS[ranks_of(cards)]]),
        np.array([int(view["to_beat"] == (seen.seat + 1) % 3)]),
    )


def imagine(at: Positions, hunches: Floats, count: int, rng: np.random.Generator) -> Positions:
    """So many copies of one game, each with the hidden cards dealt afresh as the hunches say."""
    hidden, holds = hidden_cards(at)
    odds = np.exp(np.float64(log_ways(hidden)[0] + hunches))
    drawn = _draw(odds, int(size(holds)[0]), count, rng)
    worlds = at.take(np.zeros(count, np.int64))
    _, after, before = worlds.seats
    hands = np.concatenate([after[CARDS] + drawn - holds, before[CARDS] - drawn + holds])
    after[:PLAYED], before[:PLAYED] = np.hsplit(split(hands), 2)
    return worlds


def _draw(odds: Floats, cards: int, count: int, rng: np.random.Generator) -> Ints:
    """Hands of exactly so many cards, where `odds[rank, n]` weighs holding n of a rank."""
    # ways[r][4 + n] weighs all the ways to hold n cards of the ranks below r.
    ways = [np.eye(1, cards + 5, 4)[0]]
    for each in odds:
        ways.append(np.convolve(ways[-1], each)[: cards + 5])
    hands, left = np.zeros(count, np.int64), np.full(count, cards + 4)
    for rank in reversed(range(len(RANKS))):
        weights = odds[rank] * ways[rank][left[:, None] - np.arange(5)]
        taken = np.argmax(weights / rng.exponential(size=weights.shape), axis=1)
        hands += taken << 4 * rank
        left -= taken
    return hands
