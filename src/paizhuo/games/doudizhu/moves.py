"""Listing the plays in a hand, each as its ranks from low to high."""

from collections.abc import Collection
from itertools import combinations

from paizhuo.games.doudizhu.cards import (
    ACE,
    ALL_RANKS,
    AT_LEAST,
    RANKS,
    TWO,
    Counts,
    RankSet,
    rank_of,
    rank_set,
)
from paizhuo.games.doudizhu.plays import SHAPES, Play
from paizhuo.games.doudizhu.wire import PlayType

_CHAINABLE = rank_set(RANKS[: ACE + 1])
_JOKERS = rank_set("BR")
_ABOVE = tuple(rank_set(RANKS[rank + 1 :]) for rank in range(len(RANKS)))


def _spellings(ranks: str, width: int) -> dict[RankSet, list[str]]:
    """Every subset of the ranks, with each member written `width` times."""
    table: dict[RankSet, list[str]] = {0: []}
    for rank in ranks:
        member, text = rank_set(rank), rank * width
        table |= {subset | member: [*texts, text] for subset, texts in table.items()}
    return table


# Two tables of half the ranks each have 384 entries between them; one of all would have 32,768.
_LOW, _HIGH = rank_set(RANKS[:8]), rank_set(RANKS[8:])
_SPELLINGS = {n: (_spellings(RANKS[:8], n), _spellings(RANKS[8:], n)) for n in (1, 2, 3, 4)}
_WRITTEN = {n: "".join(rank * n for rank in RANKS) for n in (1, 2, 3, 4)}


def _spell(ranks: RankSet, width: int) -> list[str]:
    low, high = _SPELLINGS[width]
    return low[ranks & _LOW] + high[ranks & _HIGH]


def leads(hand: Counts, types: Collection[PlayType]) -> list[str]:
    """Every play of these types. Singles, pairs, trios and bombs belong to every preset."""
    singles = hand + AT_LEAST[1] & ALL_RANKS
    pairs = hand + AT_LEAST[2] & ALL_RANKS
    trios = hand + AT_LEAST[3] & ALL_RANKS
    found = _spell(singles, 1) + _spell(pairs, 2)
    if trios:
        found += _spell(trios, 3)
        found += _with_one_kicker(trios, singles, 1)
        found += _with_one_kicker(trios, pairs, 2)
    # Most hands have no chain and no four, and these tests are much quicker than looking.
    if singles & singles >> 4 & singles >> 8 & singles >> 12 & singles >> 16:
        found += _of_types(hand, ("straight",), types)
    if pairs & pairs >> 4 & pairs >> 8:
        found += _of_types(hand, ("pair_straight",), types)
    if trios & trios >> 4:
        found += _of_types(hand, ("plane", "plane_singles", "plane_pairs"), types)
    if fours := hand + AT_LEAST[4] & ALL_RANKS:
        found += _of_types(hand, ("four_singles", "four_pairs"), types)
        found += _spell(fours, 4)
    if singles & _JOKERS == _JOKERS:
        found.append("BR")
    return found


def replies(hand: Counts, play: Play) -> list[str]:
    """Every play that beats this one, bombs last."""
    fours = hand + AT_LEAST[4] & ALL_RANKS
    if play.explosive:
        found = []
        fours &= _ABOVE[play.rank]
    elif len(play.groups) == 1:
        found = _spell(hand + AT_LEAST[play.size] & _ABOVE[play.rank], play.size)
    else:
        lengths = range(play.length, play.length + 1)
        found = _of_type(hand, play.type, lengths, _ABOVE[play.rank])
    if fours:
        found += _spell(fours, 4)
    if hand << 3 & _JOKERS == _JOKERS and play.type != "rocket":
        found.append("BR")
    return found


def chains(hand: Counts, types: Collection[PlayType]) -> list[str]:
    """The straights, pair straights and bare planes."""
    return _of_types(hand, ("straight", "pair_straight", "plane"), types)


def _with_one_kicker(trios: RankSet, kickers: RankSet, width: int) -> list[str]:
    found = []
    for trio in _spell(trios, 3):
        above = _ABOVE[rank_of(trio[0])]
        found += [kicker + trio for kicker in _spell(kickers & ~above, width)[:-1]]
        found += [trio + kicker for kicker in _spell(kickers & above, width)]
    return found


def _of_types(hand: Counts, kinds: tuple[PlayType, ...], types: Collection[PlayType]) -> list[str]:
    found = []
    for kind in kinds:
        if kind in types:
            found += _of_type(hand, kind, SHAPES[kind].lengths, ALL_RANKS)
    return found


def _of_type(hand: Counts, kind: PlayType, lengths: range, among: RankSet) -> list[str]:
    """The plays of a type with several ranks whose body lies among the given ones."""
    width, _, kickers, kicker_width = SHAPES[kind]
    ranks = hand + AT_LEAST[width] & among
    if not ranks:
        return []
    if kind in ("trio_single", "trio_pair"):
        return _with_one_kicker(ranks, hand + AT_LEAST[kicker_width] & ALL_RANKS, kicker_width)
    bodies = _spell(ranks, 4) if width == 4 else _chains(ranks, width, lengths)
    if not kickers:
        return bodies
    return [
        "".join(sorted(body + extra, key=rank_of))
        for body in bodies
        for extra in _kickers(hand, body, len(body) // width * kickers, kicker_width)
    ]


def _chains(ranks: RankSet, width: int, lengths: range) -> list[str]:
    found = []
    written = _WRITTEN[width]
    starts = ranks = ranks & _CHAINABLE
    for length in range(2, lengths.stop):
        ranks >>= 4
        starts &= ranks
        if not starts:
            break
        if length in lengths:
            for start in _spell(starts, 1):
                at = written.index(start)
                found.append(written[at : at + length * width])
    return found


def _kickers(hand: Counts, body: str, count: int, width: int) -> list[str]:
    """The ways to pick `count` single cards or pairs to go with a body."""
    others = ALL_RANKS & ~rank_set(set(body))
    if width == 2:
        return list(map("".join, combinations(_spell(hand + AT_LEAST[2] & others, 2), count)))
    # A trio beside a plane would extend it, so only two of such a rank are on offer.
    below, above = rank_of(body[0]) - 1, rank_of(body[-1]) + 1
    beside = rank_set(RANKS[max(below, 0)] + (RANKS[above] if above < TWO else ""))
    offer = (
        _spell(hand + AT_LEAST[1] & others, 1)
        + _spell(hand + AT_LEAST[2] & others, 1)
        + _spell(hand + AT_LEAST[3] & others & ~beside, 1)
    )
    offer.sort(key=rank_of)
    picks = dict.fromkeys(map("".join, combinations(offer, count)))
    return [pick for pick in picks if "BR" not in pick]
