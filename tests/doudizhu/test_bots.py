"""What every level can do, and the `normal` bot."""

from random import Random
from statistics import fmean

import pytest

from paizhuo import Match
from paizhuo.arena.duplicate import play_deal
from paizhuo.arena.players import find_player
from paizhuo.games.doudizhu.game import BOTS, Doudizhu
from tests.doudizhu.tables import act, position, table

STRONG, WEAK = "TTJJQQKKAAA2222BR", "3344567799TJJQQKK"


def choice(match, level="normal", seat=None):
    return BOTS[level].choose(match.seen(match.to_act[0] if seat is None else seat), Random(0))


@pytest.mark.parametrize(
    ("a", "b", "least"),
    [("normal", "easy", 0.68), ("easy", "random", 0.85), ("hard", "normal", 0.52)],
)
def test_each_level_beats_the_one_below(a, b, least):
    game, rng = Doudizhu(), Random(1)
    players = find_player(game, a), find_player(game, b)
    deals = [play_deal(game, *players, rng.randbytes(32), opening=["bid 3"]) for _ in range(150)]
    assert fmean(played.win for deal in deals for played in deal) > least


def test_normal_wins_more_than_its_share_of_simple():
    rng, wins = Random(1), 0
    for number in range(240):
        match = Match("doudizhu", options={"preset": "simple"}, seed=rng.randbytes(8))
        while match.to_act:
            seat = match.to_act[0]
            match.play(seat, choice(match, "normal" if seat == number % 3 else "easy"))
        wins += match.winners == [number % 3]
    assert wins > 100


@pytest.mark.parametrize("level", BOTS)
def test_bots_bid_rob_and_double_on_strength(level):
    assert choice(table((STRONG, "", "")), level).startswith("bid")
    assert choice(table((WEAK, "", "")), level) == "pass"
    assert choice(act(table(("", STRONG, ""), bidding="rob"), "call"), level) == "rob"
    assert choice(act(table(("", WEAK, ""), bidding="rob"), "call"), level) == "pass"
    doubling = act(table((STRONG, WEAK, ""), doubling=True), "bid 3")
    assert [choice(doubling, level, seat) for seat in (0, 1)] == ["double", "pass"]


@pytest.mark.parametrize("level", BOTS)
def test_bots_go_out_when_they_can(level):
    assert choice(act(position(("34", "5555", "6")), "3"), level) == "5555"


def test_normal_keeps_a_straight_whole():
    assert choice(act(position(("33889TJ", "45678KQQ", "699TTJJ")), "3")) == "K"


def test_normal_spares_its_partner():
    assert choice(act(position(("34567J", "48K", "4692")), "3, K")) == "pass"


def test_normal_feeds_a_partner_with_one_card():
    assert choice(position(("355779", "8", "44TJQ"), landlord=2)) == "3"


def test_normal_leads_no_single_to_an_opponent_with_one_card():
    assert choice(position(("34599", "8", "66TT"))) == "99"


def test_normal_blocks_a_landlord_with_one_card():
    assert choice(act(position(("3689", "457A", "Q"), landlord=2), "3")) == "A"


def test_normal_plays_its_sure_winners_before_its_last_weak_card():
    assert choice(position(("322", "4455A", "6677A"))) in ("2", "22")
