"""Listing the plays in a hand, each as its ranks from low to high.

Every decision of every playout comes through here, so the common cases are table look-ups.
"""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import combinations
from sys import intern

from paizhuo.games.doudizhu.cards import (
    ACE,
    ALL_RANKS,
    AT_LEAST,
    BOTH_JOKERS,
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
_ABOVE = tuple(rank_set(RANKS[rank + 1 :]) for rank in range(len(RANKS)))
_CHAIN_TYPES: dict[int, PlayType] = {1: "straight", 2: "pair_straight", 3: "plane"}
_, _ONE, _TWO, _THREE, _FOUR = AT_LEAST


def _spellings(ranks: str, width: int) -> dict[RankSet, list[str]]:
    """Every subset of the ranks, with each member written `width` times."""
    table: dict[RankSet, list[str]] = {0: []}
    for rank in ranks:
        member, text = rank_set(rank), rank * width
        table |= {subset | member: [*texts, text] for subset, texts in table.items()}
    return table


# Two tables of half the ranks each have 384 entries between them; one of all would have 32,768.
_LOW, _HIGH = rank_set(RANKS[:7]), rank_set(RANKS[7:])
_SPELLINGS = {n: (_spellings(RANKS[:7], n), _spellings(RANKS[7:], n)) for n in (1, 2, 3, 4)}


def _spell(ranks: RankSet, width: int) -> list[str]:
    low, high = _SPELLINGS[width]
    return low[ranks & _LOW] + high[ranks & _HIGH]


def leads(hand: Counts, types: Collection[PlayType]) -> list[str]:
    """Every play in the hand. `types` may leave out the planes and the fours with kickers."""
    singles = hand + _ONE & ALL_RANKS
    found = _spell(singles, 1)
    if pairs := hand + _TWO & ALL_RANKS:
        single_texts, pair_texts = found, _spell(pairs, 2)
        found = single_texts + pair_texts
        if trios := hand + _THREE & ALL_RANKS:
            trio_texts = _spell(trios, 3)
            found += trio_texts
            found += _with_one_kicker(trio_texts, single_texts)
            found += _with_one_kicker(trio_texts, pair_texts)
            if trios & trios >> 4 and "plane" in types:
                planes = _chains(trios, "plane")
                found += planes
                found += _with_kickers(hand, planes, "plane_singles")
                found += _with_kickers(hand, planes, "plane_pairs")
            if fours := hand + _FOUR & ALL_RANKS:
                bombs = _spell(fours, 4)
                if "four_singles" in types:
                    found += _with_kickers(hand, bombs, "four_singles")
                    found += _with_kickers(hand, bombs, "four_pairs")
                found += bombs
        if pairs & pairs >> 4 & pairs >> 8:
            found += _chains(pairs, "pair_straight")
    adjacent = singles & singles >> 4
    if adjacent & adjacent >> 8 & singles >> 16:
        found += _chains(singles, "straight")
    if hand >= BOTH_JOKERS:
        found.append("BR")
    return found


def replies(hand: Counts, play: Play) -> list[str]:
    """Every play that beats this one: the lowest first, bombs last."""
    fours = hand + _FOUR & ALL_RANKS
    if play.explosive:
        if play.type == "rocket":
            return []
        found = []
        fours &= _ABOVE[play.rank]
    elif bodies := hand + AT_LEAST[play.width] & _ABOVE[play.rank]:
        if play.size == play.width:
            found = _spell(bodies, play.width)
        else:
            found = _same_shape(hand, bodies, play)
    else:
        found = []
    if fours:
        found += _spell(fours, 4)
    if hand >= BOTH_JOKERS:
        found.append("BR")
    return found


def chains(hand: Counts, types: Collection[PlayType]) -> list[str]:
    """The straights, pair straights and bare planes."""
    return [
        chain
        for width, kind in _CHAIN_TYPES.items()
        if kind in types
        for chain in _chains(hand + AT_LEAST[width] & ALL_RANKS, kind)
    ]


def _same_shape(hand: Counts, ranks: RankSet, play: Play) -> list[str]:
    """The plays of this one's type and size whose bodies lie among the ranks."""
    width, _, kickers, kicker_width = SHAPES[play.type]
    if play.length > 1:
        size = play.length * width
        bodies = [chain for chain in _chains(ranks, _CHAIN_TYPES[width]) if len(chain) == size]
        return _with_kickers(hand, bodies, play.type) if kickers else bodies
    if kickers == 1:
        offer = _spell(hand + AT_LEAST[kicker_width] & ALL_RANKS, kicker_width)
        return _with_one_kicker(_spell(ranks, width), offer)
    return _with_kickers(hand, _spell(ranks, width), play.type)


# The key is a pattern of twelve ranks, which hands of different deals share.
@lru_cache(maxsize=2048)
def _chains_within(ranks: RankSet, kind: PlayType) -> tuple[str, ...]:
    width, lengths, _, _ = SHAPES[kind]
    found: list[str] = []
    starts = ranks
    for length in range(2, lengths.stop):
        starts &= ranks >> 4 * (length - 1)
        if not starts:
            break
        if length in lengths:
            for start in map(rank_of, _spell(starts, 1)):
                found.append(intern("".join([rank * width for rank in RANKS[start:][:length]])))
    return tuple(found)


def _chains(ranks: RankSet, kind: PlayType) -> tuple[str, ...]:
    ranks &= _CHAINABLE
    # A rank with no neighbour is in no chain, and leaving it out makes for fewer keys.
    return _chains_within(ranks & (ranks >> 4 | ranks << 4), kind)


def _with_one_kicker(trios: list[str], kickers: list[str]) -> list[str]:
    """`kickers` is all the hand's singles or all its pairs, so each trio's own rank is in it."""
    found = []
    for trio in trios:
        below = True
        for kicker in kickers:
            if kicker in trio:
                below = False
            else:
                found.append(kicker + trio if below else trio + kicker)
    return found


def _with_kickers(hand: Counts, bodies: Iterable[str], kind: PlayType) -> list[str]:
    width, lengths, kickers, kicker_width = SHAPES[kind]
    found = []
    for body in bodies:
        length = len(body) // width
        if length in lengths:
            low, high = rank_of(body[0]), rank_of(body[-1])
            higher = RANKS[high:]
            for extra in _kickers(hand, low, high, length * kickers, kicker_width):
                before = extra.rstrip(higher)
                found.append(before + body + extra[len(before) :])
    return found


def _kickers(hand: Counts, low: int, high: int, count: int, width: int) -> Iterable[str]:
    """The ways to pick `count` single cards or pairs for a body from rank `low` to `high`."""
    others = ALL_RANKS & ~rank_set(RANKS[low : high + 1])
    if width == 2:
        return map("".join, combinations(_spell(hand + _TWO & others, 2), count))
    offer = _spell(hand + _ONE & others, 1) + _spell(hand + _TWO & others, 1)
    if count >= 3:
        # A trio beside a plane would extend it.
        beside = rank_set(RANKS[max(low - 1, 0) : min(high + 2, TWO)])
        offer += _spell(hand + _THREE & others & ~beside, 1)
    offer.sort(key=rank_of)
    picks = dict.fromkeys(map("".join, combinations(offer, count)))
    return [pick for pick in picks if "BR" not in pick]
