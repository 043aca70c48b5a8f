"""What the networks read: one row of words for each position or move."""

import numpy as np

from paizhuo.games.doudizhu.cards import BOTH_JOKERS
from paizhuo.games.doudizhu.neural.bits import (
    Ints,
    bars,
    below_top,
    held,
    lane_bar,
    size,
    steps,
    total,
    without,
    word,
)
from paizhuo.games.doudizhu.neural.hands import CARDS, COST, LOOSE, TURNS
from paizhuo.games.doudizhu.neural.positions import (
    ALLIES,
    CARELESS,
    KITTY,
    LATEST,
    LET_GO,
    PLAYED,
    PLAYS,
    Moves,
    Positions,
)

SEEN_WORDS, MOVE_WORDS, OPEN_WORDS = 10, 3, 8
_PLAY_BITS = 37


def seen_words(at: Positions) -> Ints:
    """What the seat to act knows. Of the other hands it uses only their sizes and their sum."""
    me, after, before = at.seats
    unseen = after[CARDS] + before[CARDS]
    shown = known(after) + known(before)
    sizes = lane_bar(size(after[CARDS])), lane_bar(size(before[CARDS]))
    trick = bars((at.passes, 1), (bombs(unseen), 3), *_prospects(me, _beaten_by(unseen)))
    return _rows(
        *_hand(me),
        steps(unseen),
        steps(after[PLAYED]),
        steps(before[PLAYED]),
        after[LET_GO],
        before[LET_GO],
        word(held(shown, 1), held(shown, 2), *sizes),
        word(*(held(seat[LATEST], times) for seat in (after, before) for times in (1, 2))),
        PLAYS.words[at.to_beat] | trick << _PLAY_BITS,
    )


def move_words(at: Positions, moves: Moves) -> Ints:
    """Each play and the hand that it leaves, again from what the seat to act knows."""
    unseen = at.seats[1][CARDS] + at.seats[2][CARDS]
    beaten = _beaten_by(unseen).take(moves.game, 1)
    cost = moves.left[COST] - at.seats[0][COST][moves.game]
    facts = bars(
        (_answers(unseen[moves.game], moves.play), 3),
        ((cost + 150) // 50, 6),
        *_prospects(moves.left, beaten),
    )
    return _rows(*_hand(moves.left), PLAYS.words[moves.play] | facts << _PLAY_BITS)


def open_words(at: Positions) -> Ints:
    """The position with every hand face up."""
    seats = np.stack(at.seats, axis=1)
    tops = _beaten_by(seats[CARDS])
    rivals = ALLIES[at.role] == 0
    beaten = np.stack([np.bitwise_or.reduce(tops[:, each], axis=1) for each in rivals], axis=1)
    prospects = bars(*_prospects(seats, beaten), (seats[CARELESS], 1), (bombs(seats[CARDS]), 2))
    answers = _answers(seats[CARDS], at.to_beat) * (size(seats[CARDS]) >= PLAYS.size[at.to_beat])
    trick = bars((at.passes, 1), *((each, 4) for each in answers))
    cards, shapes = _hand(seats)
    return _rows(
        *cards,
        *shapes,
        prospects[0] | prospects[1] << 21 | prospects[2] << 42,
        PLAYS.words[at.to_beat] | trick << _PLAY_BITS,
    )


def known(seat: Ints) -> Ints:
    """The cards of the kitty that the seat must still hold."""
    return without(seat[KITTY], seat[PLAYED])


def _rows(*words: Ints) -> Ints:
    return np.stack(words, axis=1)


def _hand(hand: Ints) -> tuple[Ints, Ints]:
    ones, twos, threes = (held(hand[LOOSE], times) for times in (1, 2, 3))
    numbers = lane_bar(size(hand[CARDS])), lane_bar((hand[COST] + 300) // 55)
    return steps(hand[CARDS]), word(ones ^ twos, twos ^ threes, *numbers)


def _beaten_by(cards: Ints) -> Ints:
    """The ranks whose single, pair and trio these cards can beat."""
    return below_top(np.array([held(cards, times) for times in (1, 2, 3)]))


def _prospects(hand: Ints, beaten: Ints) -> list[tuple[Ints, int]]:
    """The turns that a hand needs, and how many of them can and cannot be beaten: 18 bits."""
    ones, twos, threes, fours = (held(hand[LOOSE], times) for times in (1, 2, 3, 4))
    weak = (ones ^ twos) & beaten[0] | (twos ^ threes) & beaten[1] | (threes ^ fours) & beaten[2]
    safe = total(ones ^ weak)
    return [(hand[TURNS] - 1, 8), (hand[TURNS] - safe, 6), (safe, 4)]


def _answers(cards: Ints, play: Ints) -> Ints:
    """How many higher bodies of the play's shape the cards hold."""
    ranks = starts = held(cards, PLAYS.width[play]) & PLAYS.higher[play]
    length = PLAYS.length[play]
    for step in range(1, length.max(initial=0)):
        starts = starts & ranks >> 4 * np.minimum(step, length - 1)
    return total(starts)


def bombs(cards: Ints) -> Ints:
    return total(held(cards, 4)) + (cards >= BOTH_JOKERS)
