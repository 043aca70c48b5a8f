"""Cards, and how many of each rank a set of them has.

Suits never matter to the rules, so they work on `Counts`: one int with a four-bit count for each
rank, the threes lowest. Taking cards away is then a subtraction, and a question about all
fifteen ranks at once is an addition and a mask.
"""

from collections.abc import Iterable
from typing import Final, TypeAlias

Counts: TypeAlias = int
RankSet: TypeAlias = int  # the top bit of each member's four; `>> 3` makes it one card of each

RANKS: Final = "3456789TJQKA2BR"  # T is the ten, B the black joker (小王), R the red one (大王)
ACE, TWO, BLACK_JOKER, RED_JOKER = range(11, 15)
SUITED = tuple(rank + suit for rank in RANKS[:BLACK_JOKER] for suit in "shdc")
DECK = (*SUITED, "B", "R")

# These take a card ("3s") or a bare rank ("3").
_RANK: Final = {name: RANKS.index(name[0]) for name in (*RANKS, *DECK)}
_ONE: Final = {name: 1 << 4 * rank for name, rank in _RANK.items()}
rank_of: Final = _RANK.__getitem__

PLACE: Final = {card: place for place, card in enumerate(DECK)}


def counts_of(cards: Iterable[str]) -> Counts:
    counts = 0
    for card in cards:
        counts += _ONE[card]
    return counts


def rank_set(ranks: Iterable[str]) -> RankSet:
    return counts_of(ranks) << 3


BOTH_JOKERS: Final = counts_of("BR")  # the top digits, so only counts with both jokers are as large
ALL_RANKS: Final = rank_set(RANKS)
# `counts + AT_LEAST[n] & ALL_RANKS` is the set of ranks held n times or more: adding 8 - n to a
# count carries into its top bit just then.
AT_LEAST: Final = [(8 - n) * counts_of(RANKS) for n in range(5)]
FOURS: Final = 4 * counts_of(RANKS)  # only a count of four has this bit


def holds(counts: Counts, part: Counts) -> bool:
    """Whether `part` can be taken out of `counts`: a rank that has to borrow sets its top bit."""
    return not counts - part & ALL_RANKS


def in_order(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=PLACE.__getitem__)


def by_rank(cards: Iterable[str]) -> list[str]:
    """How a hand is held: cards of one rank stay in the order that they came.

    `take` gives up the first of a rank, so sorted suits would let a 3c tell that no 3s is left.
    """
    return sorted(cards, key=rank_of)


def ranks_of(cards: Iterable[str]) -> str:
    """The cards' ranks from low to high, which is how a play is written."""
    return "".join([card[0] for card in by_rank(cards)])


_BELOW: Final = [(1 << 4 * rank) - 1 for rank in range(len(RANKS))]


def take_rank(hand: list[str], held: Counts, rank: int, count: int) -> list[str]:
    """Remove the first cards of one rank from a hand that has them."""
    # How many cards are lower: modulo 15, a hexadecimal number equals the sum of its digits.
    start = (held & _BELOW[rank]) % 15
    if len(hand) > 15 and _RANK[hand[start]] != rank:
        start += 15
    cards = [hand.pop(start)]
    while count > 1:
        cards.append(hand.pop(start))
        count -= 1
    return cards


def take(hand: list[str], held: Counts, groups: tuple[tuple[int, int], ...]) -> list[str]:
    """Remove the first cards of each (rank, count), low to high, from a hand that has them."""
    cards: list[str] = []
    for rank, count in groups:
        cards.extend(take_rank(hand, held, rank, count))
        held -= count << 4 * rank
    return cards
