"""Takes, discards, redeals and refusals."""

from random import Random

import pytest

from paizhuo import IllegalAction, MalformedAction, Match
from tests.qianqiuxi.positions import Position, Steered, finished

SPRING = ["fl1", "fls1", "fqx1", "qc1", "qysnp1", "xf1", "ar2", "ca2", "cj2", "jsh2", "lc2", "sx2"]
MIXED = "fl1 fls1 gjfj1 gjhy1 al1 hy1 ax1 ly1"
NO_WINTER = "fl1 fls1 fqx1 gjfj1 gjhy1 jt1 al1 hy1"


def refusal(match, action, seat=0):
    before = match.view(0), match.view(1), list(match.events)
    with pytest.raises(IllegalAction) as caught:
        match.play(seat, action)
    assert (match.view(0), match.view(1), match.events) == before
    return caught.value


def test_a_match_is_ten_turns_each():
    match = Match("qianqiuxi", options={"rares": "none"}, seed=b"")
    view = match.view(0)
    assert (view["hand_counts"], len(view["pool"]), view["deck_count"]) == ([10, 10], 8, 28)
    assert (view["turn"], view["to_act"]) == (1, [0])
    view = finished(match, Random(0)).view(None)
    assert [event["seat"] for event in match.events if event["t"] == "take"] == [0, 1] * 10
    assert sum(event["t"] == "refill" for event in match.events) == 19
    assert (view["phase"], view["turn"], *map(len, view["tables"])) == ("over", 10, 20, 20)


def test_upgrades_in_the_opening_hand_move_to_its_end():
    chance = Steered()
    chance.wanted["hand"] = [" ".join(SPRING[:10])]
    match = Match("qianqiuxi", chance=chance)
    match.play(0, "pick fqx1a fls1b")
    match.play(1, "pick")
    assert match.view(0)["hand"] == ["fl1", *SPRING[3:10], "fls1b", "fqx1a"]


def test_a_discard_draws_in_secret_and_the_pool_stays_larger():
    match = Position("yd1 ly1", NO_WINTER, picks="xf1a")
    assert match.legal(0) == ["discard yd1", "discard ly1"]
    assert match.view(0)["must_discard"] and not match.view(1)["must_discard"]
    match.chance.wanted["draw"] = ["xf1"]
    match.do("discard yd1")
    assert match.view(0)["hand"] == ["ly1", "xf1a"]
    assert match.events == [{"t": "discard", "seat": 0, "card": "yd1"}]
    assert len(match.do("take ly1 yd1").view(0)["pool"]) == 9


def test_a_full_pool_with_no_match_is_redealt_and_a_rare_keeps_its_face():
    match = Position("ly1a", "fl1 fls1 fqx1 qc1 xf1 gjfj1 gjhy1 jt1 pl1")
    match.chance.wanted = {"draw": ["al1"], "redeal": [MIXED.replace("al1", "ys1") + "a"]}
    match.do("discard ly1a")
    assert [(event["why"], event["season"]) for event in match.told("redeal")] == [("full", None)]
    assert match.view(1)["pool"][-1] == "ly1a"


@pytest.mark.parametrize("limit", [5, 6, 7])
@pytest.mark.parametrize("springs", [4, 5, 6, 7])
def test_a_season_at_the_limit_is_redealt(limit, springs):
    pool = " ".join(SPRING[: springs - 1] + ["ax1", "jt1", "al1", "pl1", "ys1"][: 9 - springs])
    match = Position("yd1", pool, season_limit=limit)
    match.chance.wanted = {"refill": ["zm2"], "redeal": [MIXED.replace("ax1", "wc2")]}
    redeals = match.do("take yd1 ax1").told("redeal")
    assert [event["season"] for event in redeals] == ["spring"] * (springs >= limit)


@pytest.mark.parametrize("limit", [5, 6, 7])
@pytest.mark.parametrize("enough", [False, True])
def test_a_redeal_needs_enough_cards_of_other_seasons(limit, enough):
    # They all lie in the pool, none in the deck.
    others = ["jt1", "al1", "pl1", "ys1"][: 8 - limit + enough]
    pool = " ".join(["ax1", *others, *SPRING[: limit - 1]])
    match = Position("yd1", pool, deck=" ".join(SPRING[limit - 1 :]), season_limit=limit)
    assert bool(match.do("take yd1 ax1").told("redeal")) == enough


def test_season_redeals_stop_after_a_hundred():
    match = Position("yd1", " ".join(["ax1", *SPRING[:7]]))
    match.chance.wanted["redeal"] = [" ".join(SPRING[:8])] * 200
    assert len(match.do("take yd1 ax1").told("redeal")) == 100
    assert match.legal(1)


def test_after_ten_discards_any_pair_may_be_taken():
    # Every redeal brings back a pool of nothing but spring, which no draw matches.
    pool = " ".join(SPRING[:8])
    match = Position("ax1", pool)
    match.chance.wanted = {
        "draw": ["al1", "jt1", "hy1", "ax1"] * 3,
        "redeal": [pool] * 2000,
    }
    for _ in range(10):
        assert not match.view(0)["any_season"]
        match.do(match.legal(0)[0])
    assert len(match.told("discard")) == 10
    assert match.view(1)["any_season"]
    assert len(match.legal(0)) == 8
    match.chance.wanted.clear()
    assert not match.do("take jt1 fl1").view(1)["any_season"]


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ("take qc1 jt1", "not_in_pool"),
        ("take qc1 al1", "season_mismatch"),
        ("take hy2 ax1", "not_in_hand"),  # the hand holds it as a rare
        ("discard qc1", "must_take"),
        ("swap tyc1", "wrong_phase"),
        ("pick", "wrong_phase"),
    ],
)
def test_refusals_have_exact_codes(action, code):
    assert refusal(Position("qc1 hy2a", MIXED, theirs="tyc1"), action).code == code


def test_a_waiting_skill_takes_only_a_valid_target():
    match = Position("hy2a qc1", MIXED, theirs="tyc1").do("take hy2a ax1")
    assert refusal(match, "swap thg1").code == "invalid_target"
    assert refusal(match, "ban tyc1").code == refusal(match, "take qc1 fl1").code == "wrong_phase"


@pytest.mark.parametrize("action", ["", "take", "take qc1", "take qc1 ", "take a b c", "Take a b"])
def test_malformed_actions(action):
    assert isinstance(refusal(Position("qc1", MIXED), action), MalformedAction)


@pytest.mark.parametrize("form", ["take {} fl1", "discard {}"])
def test_a_card_that_you_lack_is_refused_in_the_same_words_wherever_it_is(form):
    match = Position("qc1", MIXED, mine="ca2", theirs="cj2")
    places = ["thg1", "xf1", "xf1a", "fls1", "ca2", "cj2", "bmz3", "nothing"]
    errors = [refusal(match, form.format(card)) for card in places]
    assert {(error.code, str(error)) for error in errors} == {
        ("not_in_hand", "That card is not in your hand.")
    }
