"""The `simple` preset."""

import pytest

from paizhuo import Match, NotYourTurn
from tests.doudizhu.tables import act, refused, table


def simple(*hands, extra=""):
    return table(hands, extra, preset="simple")


@pytest.mark.parametrize("seed", [b"a", b"b", b"c"])
def test_all_52_cards_are_dealt_and_nobody_bids(seed):
    match = Match("doudizhu", options={"preset": "simple", "doubling": True}, seed=seed)
    view, cards = match.view(None), {c for seat in range(3) for c in match.view(seat)["hand"]}
    assert (view["phase"], view["landlord"], view["kitty"]) == ("play", None, [])
    assert view["counts"] == [18 if seat in match.to_act else 17 for seat in range(3)]
    assert len(cards) == 52 and not cards & {"B", "R"}


@pytest.mark.parametrize(
    "ranks",
    ["345", "3456", "JQKA2", "KKAA22", "333444555", "333344445555", "33344456", "333345", "BR"],
)
def test_no_play(ranks):
    match = simple(ranks.strip("BR"), "", "")
    assert refused(match, ranks) == "not_a_play"
    assert ranks not in match.legal(0)


def test_chains_differ_by_width():
    match = act(simple("334455", "456789", ""), "334455")
    assert refused(match, "456") == "not_a_play"
    assert refused(match, "456789") == "wrong_type"


def test_chains_rank_by_card_order():
    match = act(simple("6789T", "789TJ", "TJQKA"), "6789T, 789TJ, TJQKA")
    assert match.view(None)["to_beat"] == 2


def test_an_equal_play_does_not_beat():
    assert refused(act(simple("66", "66", ""), "66"), "66") == "too_low"
    assert refused(act(simple("6666", "5555", ""), "6666"), "5555") == "too_low"


@pytest.mark.parametrize("card", ["", "s", "x", "3x", "?s"])
def test_a_card_needs_a_rank_and_a_suit(card):
    assert refused(simple("3", "", ""), card) == "malformed_action"


def test_the_first_out_wins_two_whatever_was_played_and_play_stops():
    match = simple("3333456789TJQKA22", "", "", extra="2")
    act(match, "3333, -, -, 456789TJQKA, -, -, 222")
    assert (match.scores, match.view(0)["multiplier"]) == ([2, -1, -1], 1)
    with pytest.raises(NotYourTurn):
        match.play(1, "4")
    assert match.winners == [0]
