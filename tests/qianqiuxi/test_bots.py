from random import Random

import pytest

from paizhuo import Match
from tests.qianqiuxi.positions import Position, finished


def choice(match, level):
    return match.game.bots[level].choose(match.seen(0), Random(0))


def weight(match, level, face):
    return match.game.bots[level].weights(match.seen(0))(face)


def test_easy_takes_the_first_pool_card_that_it_can():
    assert choice(Position("ca2 yd1 ax1", "jt1 wc2 fqx1"), "easy") == "take yd1 wc2"


def test_normal_takes_the_heaviest_card_with_its_first_match():
    assert choice(Position("yd1 ca2 cj2", "wc2 qc1 fqx1"), "normal") == "take ca2 fqx1"


def test_ties_go_to_the_first_card():
    assert choice(Position("ca2", "qysnp1 qc1"), "hard") == "take ca2 qysnp1"
    assert choice(Position("fqx1 qysnp1 qc1", "jt1"), "hard") == "discard qysnp1"


def test_weights_count_combos_that_the_packs_cannot_complete():
    # 焦炭 is only in 厨房功夫, which needs a card of pack 2.
    match = Position("qc1", "jt1", mine="fqx1", packs="1+3")
    assert weight(match, "normal", "jt1") == 2 + 10 / 2


def test_only_hard_spoils_and_only_combos_that_it_has_no_part_in():
    match = Position("qc1", "jt1", theirs="xy2")
    assert (weight(match, "normal", "jt1"), weight(match, "hard", "jt1")) == (2, 2 + 0.9 * 10 / 3)
    assert weight(Position("qc1", "jt1", mine="fqx1", theirs="xy2"), "hard", "jt1") == 2


def test_a_rare_weighs_its_own_points():
    match = Position("qc1", "jt1")
    assert weight(match, "normal", "ly1a") == pytest.approx(weight(match, "normal", "ly1") + 2)


def test_hard_beats_easy():
    wins = 0
    for number in range(200):
        seat = number % 2
        match = Match("qianqiuxi", options={"rares": "none"}, seed=b"%d" % (number // 2))
        finished(match, Random(number), ("easy", "hard") if seat else ("hard", "easy"))
        wins += match.winners == [seat]
    assert wins >= 160
