"""The cheapest split of many hands at once, with the costs of `split.py`."""

from itertools import product

import numpy as np

from paizhuo.games.doudizhu.cards import DECK, RANKS, counts_of, holds
from paizhuo.games.doudizhu.moves import chains
from paizhuo.games.doudizhu.neural.bits import Ints, held, steps, total
from paizhuo.games.doudizhu.plays import read
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.split import chain_cost, groups, loose_cost

# The rows of a split. A cost is in hundredths of a turn.
CARDS, LOOSE, COST, TURNS = range(4)

_DECK = counts_of(DECK)
_CHAINABLE = counts_of(RANKS[:12])
_LOW, _MIDDLE = counts_of(RANKS[:7]), counts_of(RANKS[7:11])
_LOW_KICKER, _MIDDLE_KICKER = 100, 45  # about what such a card would cost by itself

# A tally holds three sums in one int: the cost, the turns, and the kickers that can be carried.
_TURN, _HUNDREDTH = 1 << 8, 1 << 16


def _tally(cost: float, turns: int, wings: int) -> int:
    return round(cost * 100) * _HUNDREDTH + turns * _TURN + wings


def _loose_tallies() -> Ints:
    """For each four ranks, the tally of every way to hold them."""
    table = np.zeros((4, 0x4445), np.int64)
    for quarter, digits in product(range(4), product("01234", repeat=4)):
        index = int("".join(digits), 16)
        loose = index << 16 * quarter
        if loose <= _DECK and holds(_DECK, loose):
            costs = [loose_cost(counts_of(group), 0) for group in groups(loose)]
            table[quarter, index] = _tally(sum(costs), len(costs), digits.count("3"))
    return table


_LOOSE_TALLIES = _loose_tallies()
_CHAINS = [read(chain) for chain in chains(_DECK, PRESETS["classic"].types)]
_CHAIN_CARDS = np.array([chain.counts for chain in _CHAINS])
_CHAIN_STEPS = steps(_CHAIN_CARDS)
_CHAIN_TALLIES = np.array(
    [_tally(chain_cost(chain), 1, chain.length * (chain.type == "plane")) for chain in _CHAINS]
)


def split(cards: Ints) -> Ints:
    """Four rows: the cards, and the loose cards, cost and turns of their cheapest split."""
    hand = np.arange(len(cards))
    loose, tally, last = cards, np.zeros_like(cards), np.zeros_like(cards)
    found = [(hand, loose, tally)]
    while len(rows := _with_chains(loose)):
        fits = ~steps(loose[rows])[:, None] & _CHAIN_STEPS == 0
        row, chain = np.divmod(np.flatnonzero(fits), len(_CHAINS))
        row = rows[row]
        fresh = chain >= last[row]  # each set of chains is taken in one order only
        row, last = row[fresh], chain[fresh]
        hand, loose = hand[row], loose[row] - _CHAIN_CARDS[last]
        tally = tally[row] + _CHAIN_TALLIES[last]
        found.append((hand, loose, tally))
    hand, loose, tally = map(np.concatenate, zip(*found, strict=True))
    cost, turns = _cost_and_turns(loose, tally)
    ranked = cost << 32 | np.arange(len(hand))
    best = ranked[: len(cards)].copy()
    np.minimum.at(best, hand, ranked)
    best &= (1 << 32) - 1
    return np.array([cards, loose[best], cost[best], turns[best]])


def _with_chains(cards: Ints) -> Ints:
    ones, twos, threes = (held(cards, times) & _CHAINABLE for times in (1, 2, 3))
    ones &= ones >> 4
    return np.flatnonzero(
        ones & ones >> 8 & ones >> 12 | twos & twos >> 4 & twos >> 8 | threes & threes >> 4
    )


def _cost_and_turns(loose: Ints, tally: Ints) -> tuple[Ints, Ints]:
    for quarter, table in enumerate(_LOOSE_TALLIES):
        tally = tally + table.take(loose >> 16 * quarter & 0xFFFF)
    wings, small = tally & 255, held(loose, 1) ^ held(loose, 3)
    low = np.minimum(wings, total(small & _LOW))
    middle = np.minimum(wings - low, total(small & _MIDDLE))
    cost = (tally >> 16) - low * _LOW_KICKER - middle * _MIDDLE_KICKER
    return cost, (tally >> 8 & 255) - np.minimum(wings, total(small))
