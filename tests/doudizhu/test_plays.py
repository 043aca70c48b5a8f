"""The set of plays, and that recognising, listing and comparing them agree."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from paizhuo.games.doudizhu.cards import DECK, RANKS, counts_of, holds, in_order, ranks_of, take
from paizhuo.games.doudizhu.moves import leads, replies
from paizhuo.games.doudizhu.plays import read
from tests.doudizhu.tables import ALL_TYPES, SIMPLE_TYPES

COUNTS = {
    "single": 15,
    "pair": 13,
    "trio": 13,
    "trio_single": 182,
    "trio_pair": 156,
    "straight": 36,
    "pair_straight": 52,
    "plane": 45,
    "plane_singles": 21_822,
    "plane_pairs": 2_939,
    "four_singles": 1_326,
    "four_pairs": 858,
    "bomb": 13,
    "rocket": 1,
}


@cache
def every_play():
    texts = leads(counts_of(DECK), ALL_TYPES)
    assert len(set(texts)) == len(texts) == 27_471
    return {text: read(text) for text in texts}


def type_of(ranks):
    try:
        return read(ranks).type
    except ValueError:
        return None


def random_hands(count):
    """Half of them come from a few neighbouring ranks, where planes and bombs are common."""
    rng = Random(1)
    for number in range(count):
        start = rng.randrange(0, 32, 4)
        pool = DECK if number % 2 else DECK[start : start + 26]
        yield in_order(rng.sample(pool, rng.randint(1, 20)))


def test_the_count_of_each_type():
    assert Counter(play.type for play in every_play().values()) == COUNTS
    assert all(text == ranks_of(text) for text in every_play())


def test_simple_has_452_plays():
    found = Counter(map(type_of, leads(counts_of(DECK[:52]), SIMPLE_TYPES)))
    without_jokers = {"single": 13, "trio_single": 156}
    assert found == {kind: COUNTS[kind] for kind in SIMPLE_TYPES} | without_jokers
    assert found.total() == 452


@pytest.mark.parametrize(
    ("ranks", "kind"),
    [
        ("333344", "four_singles"),
        ("33334455", "four_pairs"),
        ("33344455", "plane_singles"),
        ("333444555777", "plane_singles"),
        ("QQQKKKAAA222", "plane_singles"),
        ("333444555666", "plane"),
        ("3334445566", "plane_pairs"),
        ("TJQKA", "straight"),
        ("222R", "trio_single"),
        ("RB", "rocket"),
    ],
)
def test_readings(ranks, kind):
    assert type_of(ranks) == kind


NO_PLAYS = "33334445 333444BR 3333BR 333BR 33335555 3334445555 3334445556667779 33334444 AAA222"


@pytest.mark.parametrize("ranks", [*NO_PLAYS.split(), "", "BB", "33333", "33335", "3344", "JQKA2"])
def test_no_play(ranks):
    assert type_of(ranks) is None


def test_the_recogniser_accepts_no_small_set_that_is_not_listed():
    for size in range(1, 7):
        for ranks in map("".join, combinations_with_replacement(RANKS, size)):
            assert (type_of(ranks) is not None) == (ranks in every_play()), ranks


def test_the_recogniser_accepts_no_large_set_that_is_not_listed():
    for names in ("3456789", "TJQKA2"):
        for counts in product(range(5), repeat=len(names)):
            ranks = "".join(name * count for name, count in zip(names, counts, strict=True))
            assert (type_of(ranks) is not None) == (ranks in every_play()), ranks


def test_a_hand_lists_just_the_plays_that_it_holds():
    rng = Random(2)
    for hand in random_hands(150):
        held = counts_of(hand)
        expected = [text for text, play in every_play().items() if holds(held, play.counts)]
        assert sorted(leads(held, ALL_TYPES)) == sorted(expected)
        for other in rng.sample(one_of_each_body(), 60):
            beating = [text for text in expected if every_play()[text].beats(other)]
            assert sorted(replies(held, other)) == sorted(beating)


@cache
def one_of_each_body():
    return list({(p.type, p.rank, p.size): p for p in every_play().values()}.values())


def test_beats_is_irreflexive_and_antisymmetric_and_ignores_kickers():
    bodies = {(play.type, play.rank, play.size): play for play in one_of_each_body()}
    for a, b in product(bodies.values(), repeat=2):
        assert not (a.beats(b) and b.beats(a))
    for play in every_play().values():
        twin = bodies[play.type, play.rank, play.size]
        assert not (play.beats(play) or play.beats(twin) or twin.beats(play))


@pytest.mark.parametrize(
    ("high", "low"),
    [("BR", "2222"), ("3333", "222AA"), ("3333", "2222AA"), ("4443", "333R"), ("344445", "3333AA")],
)
def test_beats(high, low):
    assert read(high).beats(read(low))


@pytest.mark.parametrize(
    ("a", "b"),
    [("444555666777", "33344455589T"), ("456789", "34567"), ("444455", "34567"), ("44", "3")],
)
def test_different_shapes_do_not_compare(a, b):
    assert not read(a).beats(read(b)) and not read(b).beats(read(a))


def test_the_first_cards_of_a_rank_leave_the_hand():
    for hand in random_hands(200):
        for text in leads(counts_of(hand), ALL_TYPES):
            left = list(hand)
            cards = take(left, counts_of(hand), read(text).groups)
            by_rank = {rank: [card for card in hand if card[0] == rank] for rank in text}
            assert cards == [c for rank in by_rank for c in by_rank[rank][: text.count(rank)]]
            assert left == [card for card in hand if card not in cards]
