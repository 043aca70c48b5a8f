"""Listing the plays in a hand, each as its ranks from low to high.

Every decision of every playout comes through here, so the common cases are table look-ups.
"""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import combinations
from sys import intern
from typing import Final

from paizhuo.games.doudizhu.cards import (
    ACE,
    ALL_RANKS,
    AT_LEAST,
    BOTH_JOKERS,
    FOURS,
    RANKS,
    TWO,
    Counts,
    RankSet,
    by_rank,
    rank_of,
    rank_set,
    ranks_of,
)
from paizhuo.games.doudizhu.plays import SHAPES, Play
from paizhuo.games.doudizhu.spelling import spell
from paizhuo.games.doudizhu.wire import PlayType

_CHAINABLE: Final = rank_set(RANKS[: ACE + 1])
_CHAIN_TYPES: Final[dict[int, PlayType]] = {1: "straight", 2: "pair_straight", 3: "plane"}
# Filled as needed. Each type has under a thousand patterns of ranks, whatever the deals.
_CHAINS: Final[dict[PlayType, dict[int, tuple[str, ...]]]] = {
    kind: {} for kind in _CHAIN_TYPES.values()
}
_ONE: Final = AT_LEAST[1]
_TWO: Final = AT_LEAST[2]
_THREE: Final = AT_LEAST[3]
_PASS: Final[tuple[str, ...]] = ("pass",)
_ROCKET_OR_PASS: Final[tuple[str, ...]] = ("BR", "pass")
_KICKERS: Final = [*RANKS, *[rank * 2 for rank in RANKS[: TWO + 1]]]
# By trio and then by kicker, the text of the two together.
_TRIO_WITH: Final = {
    trio * 3: {kicker: ranks_of(trio * 3 + kicker) for kicker in _KICKERS if trio not in kicker}
    for trio in RANKS[: TWO + 1]
}


def leads(hand: Counts, types: Collection[PlayType]) -> list[str]:
    """Every play in the hand. `types` may leave out the planes and the fours with kickers."""
    singles = hand + _ONE & ALL_RANKS
    single_texts = spell(singles, 1)
    found = list(single_texts)
    if pairs := hand + _TWO & ALL_RANKS:
        pair_texts = spell(pairs, 2)
        found.extend(pair_texts)
        if trios := hand + _THREE & ALL_RANKS:
            trio_texts = spell(trios, 3)
            found.extend(trio_texts)
            found.extend(_with_one_kicker(trio_texts, single_texts))
            found.extend(_with_one_kicker(trio_texts, pair_texts))
            if trios & trios >> 4 and "plane" in types:
                planes = _chains(trios, "plane")
                found.extend(planes)
                found.extend(_with_kickers(hand, planes, "plane_singles"))
                found.extend(_with_kickers(hand, planes, "plane_pairs"))
            if hand & FOURS:
                bombs = spell((hand & FOURS) << 1, 4)
                if "four_singles" in types:
                    found.extend(_with_kickers(hand, bombs, "four_singles"))
                    found.extend(_with_kickers(hand, bombs, "four_pairs"))
                found.extend(bombs)
        if pairs & pairs >> 4 & pairs >> 8:
            found.extend(_chains(pairs, "pair_straight"))
    if len(found) >= 5 and (two := singles & singles >> 4) & two >> 8 & singles >> 16:
        found.extend(_chains(singles, "straight"))
    if hand >= BOTH_JOKERS:
        found.append("BR")
    return found


def replies(hand: Counts, play: Play) -> list[str]:
    """Every play that beats this one: the lowest first, bombs last."""
    return list(answers(hand, play)[:-1])


def answers(hand: Counts, play: Play) -> tuple[str, ...]:
    """The `replies`, and then "pass"."""
    last = _PASS if hand < BOTH_JOKERS else _ROCKET_OR_PASS
    if hand & FOURS and not play.explosive:
        last = spell((hand & FOURS) << 1, 4) + last
    bodies = hand + AT_LEAST[play.width] & play.higher
    if not bodies:
        return last
    if play.size == play.width:  # all of one rank
        return spell(bodies, play.width) + last
    return _PASS if play.type == "rocket" else tuple(_same_shape(hand, bodies, play)) + last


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
        offer = spell(hand + AT_LEAST[kicker_width] & ALL_RANKS, kicker_width)
        return _with_one_kicker(spell(ranks, width), offer)
    return _with_kickers(hand, spell(ranks, width), play.type)


def _chains_within(ranks: RankSet, kind: PlayType) -> tuple[str, ...]:
    width, lengths, _, _ = SHAPES[kind]
    found: list[str] = []
    starts = ranks
    for length in range(2, lengths.stop):
        starts &= ranks >> 4 * (length - 1)
        if not starts:
            break
        if length in lengths:
            for start in map(rank_of, spell(starts, 1)):
                found.append(intern("".join([rank * width for rank in RANKS[start:][:length]])))
    return tuple(found)


def _chains(ranks: RankSet, kind: PlayType) -> tuple[str, ...]:
    ranks &= _CHAINABLE
    # A rank with no neighbour is in no chain, and leaving it out makes for fewer keys.
    ranks &= ranks >> 4 | ranks << 4
    known, key = _CHAINS[kind], ranks % 8191  # each rank lands on a bit of its own, of thirteen
    found = known.get(key)
    if found is None:
        found = known[key] = _chains_within(ranks, kind)
    return found


def _with_one_kicker(trios: tuple[str, ...], kickers: tuple[str, ...]) -> list[str]:
    found = []
    for trio in trios:
        texts = _TRIO_WITH[trio]
        for kicker in kickers:
            if text := texts.get(kicker):
                found.append(text)
    return found


def _with_kickers(hand: Counts, bodies: Iterable[str], kind: PlayType) -> list[str]:
    width, lengths, kickers, kicker_width = SHAPES[kind]
    found = []
    for body in bodies:
        length = len(body) // width
        if length * kickers == 2:
            found.extend(_with_two_kickers(hand, body, kicker_width))
        elif length in lengths:
            low, high = rank_of(body[0]), rank_of(body[-1])
            higher = RANKS[high:]
            for extra in _kickers(hand, low, high, length * kickers, kicker_width):
                before = extra.rstrip(higher)
                found.append(before + body + extra[len(before) :])
    return found


def _with_two_kickers(hand: Counts, body: str, width: int) -> list[str]:
    """A four or a plane of two, which is nearly every body that takes several kickers."""
    others, texts = _two_kicker_texts(body, width)
    offer = list(spell(hand + AT_LEAST[width] & others, 1))
    twice = spell(hand + _TWO & others if width == 1 else 0, 1)
    found = []
    while offer:
        first = offer.pop(0)
        row = texts[first]
        if first in twice:
            found.append(row[first])
        if first != "B":  # all that could follow is the other joker
            for second in offer:
                found.append(row[second])
    return found


@cache  # there are 24 such bodies
def _two_kicker_texts(body: str, width: int) -> tuple[RankSet, dict[str, dict[str, str]]]:
    """The ranks that may go with the body, and its text by lower and higher kicker."""
    others = [rank for rank in RANKS if rank not in body]
    return rank_set(others), {
        first: {second: ranks_of(body + (first + second) * width) for second in others[index:]}
        for index, first in enumerate(others)
    }


def _kickers(hand: Counts, low: int, high: int, count: int, width: int) -> Iterable[str]:
    """The ways to pick `count` single cards or pairs for a body from rank `low` to `high`."""
    others = ALL_RANKS & ~rank_set(RANKS[low : high + 1])
    if width == 2:
        return map("".join, combinations(spell(hand + _TWO & others, 2), count))
    offer = spell(hand + _ONE & others, 1) + spell(hand + _TWO & others, 1)
    if count >= 3:
        # A trio beside a plane would extend it.
        beside = rank_set(RANKS[max(low - 1, 0) : min(high + 2, TWO)])
        offer += spell(hand + _THREE & others & ~beside, 1)
    picks = dict.fromkeys(map("".join, combinations(by_rank(offer), count)))
    return [pick for pick in picks if "BR" not in pick]
