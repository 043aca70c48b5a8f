"""Splitting a hand into plays (拆牌), to judge how hard it will be to get rid of.

A cost is counted in turns: a low play costs about one, and a play so high that it wins the lead
back has a negative cost.
"""

from itertools import islice
from typing import NamedTuple

from paizhuo.games.doudizhu.cards import BOTH_JOKERS, RANKS, Counts, holds
from paizhuo.games.doudizhu.moves import chains
from paizhuo.games.doudizhu.plays import Play, read
from paizhuo.games.doudizhu.presets import Preset

# By rank, from the three up.
_SINGLE = (1.2, 1.15, 1.1, 1.05, 1.0, 0.92, 0.84, 0.74, 0.62, 0.48, 0.3, 0.05, -0.45, -0.7, -1.0)
_PAIR = (1.15, 1.08, 1.01, 0.94, 0.86, 0.77, 0.66, 0.54, 0.4, 0.22, 0.0, -0.3, -1.0)
_TRIO = (0.9, 0.84, 0.78, 0.7, 0.62, 0.53, 0.43, 0.32, 0.2, 0.05, -0.12, -0.4, -1.2)
_BOMB = -2.2
_ROCKET = -2.8
_CHAIN = {"straight": 0.55, "pair_straight": 0.4, "plane": 0.25}
_CHAIN_RANK = 0.05  # saved for each step that a chain's top is above the lowest straight's
_TRIES = 4  # splits that are costed again for each play


class Split(NamedTuple):
    """Some chains, and the loose cards that they leave."""

    cost: float
    chains: tuple[str, ...]
    loose: Counts
    chains_cost: float
    wings: int  # kickers that the planes can carry


class Splitter:
    """The ways to split one hand, cheapest first."""

    def __init__(self, hand: Counts, preset: Preset) -> None:
        self._loose_costs: dict[tuple[Counts, int], float] = {}
        self._splits: list[Split] = []
        self._extend([(text, read(text)) for text in chains(hand, preset.types)], (), hand, 0, 0)
        self._splits.sort()
        self.best = self._splits[0]

    def after(self, play: Play) -> Split:
        """The cheapest split of what the play leaves."""
        fitting = (split for split in self._splits if holds(split.loose, play.counts))
        return min(
            self._split(split.chains, split.loose - play.counts, split.chains_cost, split.wings)
            for split in islice(fitting, _TRIES)
        )

    def _extend(
        self,
        offer: list[tuple[str, Play]],
        taken: tuple[str, ...],
        loose: Counts,
        cost: float,
        wings: int,
    ) -> None:
        self._splits.append(self._split(taken, loose, cost, wings))
        offer = [(text, chain) for text, chain in offer if holds(loose, chain.counts)]
        for index, (text, chain) in enumerate(offer):
            self._extend(
                offer[index:],
                (*taken, text),
                loose - chain.counts,
                cost + chain_cost(chain),
                wings + (chain.length if chain.type == "plane" else 0),
            )

    def _split(self, chains: tuple[str, ...], loose: Counts, cost: float, wings: int) -> Split:
        if (loose, wings) not in self._loose_costs:
            self._loose_costs[loose, wings] = loose_cost(loose, wings)
        return Split(cost + self._loose_costs[loose, wings], chains, loose, cost, wings)


def chain_cost(chain: Play) -> float:
    return _CHAIN[chain.type] - _CHAIN_RANK * (chain.rank + chain.length - 5)


def loose_cost(loose: Counts, wings: int) -> float:
    cost = 0.0
    small = []
    if loose >= BOTH_JOKERS:
        cost, loose = _ROCKET, loose - BOTH_JOKERS
    # In hexadecimal, each digit is one rank's count.
    for rank, count in enumerate(f"{loose:x}"[::-1]):
        if count == "1":
            small.append(_SINGLE[rank])
        elif count == "2":
            small.append(_PAIR[rank])
        elif count == "3":
            cost += _TRIO[rank]
            wings += 1
        elif count == "4":
            cost += _BOMB
    if wings:
        small.sort(reverse=True)
        cost -= sum([kicker for kicker in small[:wings] if kicker > 0])
    return cost + sum(small)


def groups(loose: Counts) -> list[str]:
    """The loose cards as singles, pairs, trios, bombs and the rocket, low to high."""
    found = [rank * (loose >> 4 * at & 15) for at, rank in enumerate(RANKS) if loose >> 4 * at & 15]
    return [*found[:-2], "BR"] if found[-2:] == ["B", "R"] else found
