"""Whole matches: the engine's promises, sampled positions and golden records."""

import json
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest

from paizhuo import Match
from paizhuo.games.doudizhu import Doudizhu
from paizhuo.testing import check_game

OPTIONS = [dict(zip(Doudizhu.options, c, strict=True)) for c in product(*Doudizhu.options.values())]
GOLDEN = sorted(Path(__file__).with_name("golden").glob("*.json"))


@pytest.mark.parametrize("options", [*OPTIONS[:5], OPTIONS[-1]], ids=str)  # `simple` has no others
def test_the_engines_promises(options):
    check_game("doudizhu", options, matches=2, seed=10 * OPTIONS.index(options))


@pytest.mark.parametrize("options", OPTIONS[:5], ids=str)
def test_a_sample_is_the_true_position_but_for_what_is_hidden(options):
    rng = Random(4)
    for _ in range(8):
        match = Match("doudizhu", options=options, seed=rng.randbytes(8))
        while True:
            true = match.state
            world = match.game.sample(match.seen(rng.randrange(3)), rng)
            assert all_cards(world) == all_cards(true)
            assert [d is None for d in world.doubles] == [d is None for d in true.doubles]
            if true.landlord is not None:
                kept = set(true.kitty) & set(true.hands[true.landlord])
                assert world.kitty == true.kitty and kept <= set(world.hands[true.landlord])
            for hidden in ("hands", "held", "kitty", "doubles"):
                setattr(world, hidden, getattr(true, hidden))
            assert world.__getstate__() == true.__getstate__()  # a compiled one has no `vars`
            if not match.to_act:
                break
            seat = rng.choice(match.to_act)
            match.play(seat, rng.choice(match.legal(seat)))
        assert sum(match.scores) == 0 and all(match.scores)


def all_cards(state):
    on_table = state.kitty if state.landlord is None else []
    return sorted(card for pile in (*state.hands, on_table) for card in pile)


def test_a_sample_draws_the_secret_doubles_and_hands_afresh():
    match = Match("doudizhu", options={"doubling": True}, seed=b"secret")
    match.play(match.to_act[0], "bid 3")
    match.play(1, "double")
    worlds = [match.game.sample(match.seen(0), Random(seed)) for seed in range(20)]
    assert {tuple(w.doubles) for w in worlds} == {(None, True, None), (None, False, None)}
    assert len({tuple(world.hands[1]) for world in worlds}) == 20


def test_the_suit_played_tells_nothing_about_the_suits_kept():
    orders = Counter()
    for seed in range(600):
        match = Match("doudizhu", options={"preset": "simple"}, seed=b"%d" % seed)
        (seat,) = match.to_act
        pairs = [action for action in match.legal(seat) if len(action) == 2]
        hand, rank = match.view(seat)["hand"], pairs[0][0]
        match.play(seat, rank)
        (played,) = match.events[-1]["cards"]
        kept = next(card for card in hand if card[0] == rank and card != played)
        orders[played[1], kept[1]] += 1
    assert len(orders) == 12 and min(orders.values()) > 25


def test_golden_records_replay():
    assert len(GOLDEN) == 4
    for path in GOLDEN:
        record = json.loads(path.read_text(encoding="utf-8"))
        match = Match.replay(record)
        assert not match.to_act and match.record() == record, path.name
