"""Writing a set of ranks as text, by looking up each half of it.

Tables of the seven low ranks and of the eight high ones have 384 entries between them, where one
of all fifteen would have 32,768.
"""

from typing import Final

from paizhuo.games.doudizhu.cards import RANKS, RankSet, rank_set

_LOW: Final = rank_set(RANKS[:7])
_HIGH: Final = rank_set(RANKS[7:])
# Modulo 2**9 - 1, bits that are four apart land on different ones of nine: a set becomes an index.
_SLOTS: Final = 511


def _table(ranks: str, width: int) -> list[tuple[str, ...]]:
    subsets: dict[RankSet, tuple[str, ...]] = {0: ()}
    for rank in ranks:
        member, text = rank_set(rank), rank * width
        subsets |= {subset | member: (*texts, text) for subset, texts in subsets.items()}
    by_slot = {subset % _SLOTS: texts for subset, texts in subsets.items()}
    return [by_slot.get(slot, ()) for slot in range(_SLOTS)]


_LOWS: Final = [_table(RANKS[:7], width) for width in range(5)]
_HIGHS: Final = [_table(RANKS[7:], width) for width in range(5)]


def spell(ranks: RankSet, width: int) -> tuple[str, ...]:
    """Each member, from low to high, written `width` times.

    >>> spell(rank_set("A3"), 2)
    ('33', 'AA')
    """
    return _LOWS[width][(ranks & _LOW) % _SLOTS] + _HIGHS[width][(ranks & _HIGH) % _SLOTS]
