"""Bidding, redeals and doubling."""

from itertools import permutations, product

import pytest

from paizhuo import Match, NotYourTurn
from tests.doudizhu.tables import act, refused, table


def outcome(match):
    view = match.view(None)
    return view["landlord"], view["base"]


@pytest.mark.parametrize(
    ("bidding", "bids", "landlord", "base"),
    [
        ("points", "bid 3", 0, 3),
        ("points", "bid 1, -, -", 0, 1),
        ("points", "bid 1, bid 2, -", 1, 2),
        ("points", "-, bid 1, bid 3", 2, 3),
        ("rob", "call, -, -", 0, 1),
        ("rob", "-, -, call", 2, 1),
        ("rob", "-, call, -", 1, 1),
        ("rob", "-, call, rob, -", 2, 2),
        ("rob", "-, call, rob, rob", 1, 4),
        ("rob", "call, rob, -, -", 1, 2),
        ("rob", "call, -, rob, rob", 0, 4),
        ("rob", "call, rob, rob, -", 2, 4),
        ("rob", "call, rob, rob, rob", 0, 8),
    ],
)
@pytest.mark.parametrize("first", range(3))
def test_who_becomes_landlord(bidding, bids, landlord, base, first):
    match = act(table(first=first, bidding=bidding), bids)
    assert outcome(match) == ((first + landlord) % 3, base)
    assert match.to_act == ((first + landlord) % 3,)


@pytest.mark.parametrize(("bidding", "endings"), [("points", 19), ("rob", 11)])
def test_every_bidding_sequence_ends_properly(bidding, endings):
    def explore(bids):
        match = table(bidding=bidding)
        for bid in bids:
            act(match, bid)
        view = match.view(None)
        if view["deal"] == 2:
            assert bids == ["pass"] * 3
            return 0
        if view["phase"] == "bid":
            assert len(bids) < 4 and view["kitty"] == []
            return sum(explore([*bids, bid]) for bid in match.legal(match.to_act[0]))
        assert view["landlord"] == [seat for seat, bid in match.actions if bid != "pass"][-1]
        assert view["counts"] == [20 if seat == view["landlord"] else 17 for seat in range(3)]
        assert set(view["kitty"]) < set(match.view(view["landlord"])["hand"])
        return 1

    assert explore([]) == endings


def test_bids_that_are_not_open():
    match = act(table(), "bid 2")
    assert list(match.legal(1)) == ["bid 3", "pass"]
    assert {refused(match, bid) for bid in ("bid 1", "bid 2", "call", "rob")} == {"bad_bid"}
    assert {refused(match, action) for action in ("double", "3", "3s 3h")} == {"wrong_phase"}
    assert refused(match, "bid 4") == "malformed_action"
    assert refused(table(bidding="rob"), "rob") == "bad_bid"
    assert refused(act(table(bidding="rob"), "call"), "call") == "bad_bid"


@pytest.mark.parametrize("bidding", ["points", "rob"])
def test_the_third_deal_that_all_pass_goes_to_its_first_bidder(bidding):
    match = Match("doudizhu", options={"bidding": bidding}, seed=b"passes")
    hands = set()
    for deal in (1, 2, 3):
        view, (first,) = match.view(0), match.to_act
        assert (view["deal"], view["bids"], view["kitty"]) == (deal, [None] * 3, [])
        hands.add(tuple(view["hand"]))
        act(match, "-, -, -")
    assert len(hands) == 3
    assert outcome(match) == (first, 1)
    assert match.scores == [0, 0, 0]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_doubles_stay_secret_until_all_are_in(order):
    told = []
    for doubles in product((False, True), repeat=3):
        match = act(table(doubling=True), "bid 3")
        assert match.to_act == (0, 1, 2) and len(match.view(1)["kitty"]) == 3
        for seat in order[:2]:
            match.play(seat, "double" if doubles[seat] else "pass")
            assert match.view(seat)["doubles"] == [
                doubles[seat] if other == seat else None for other in range(3)
            ]
            with pytest.raises(NotYourTurn):
                match.play(seat, "double")
        told.append((match.seen(order[2]), match.view(None)))
        assert refused(match, "3") == refused(match, "bid 3") == "wrong_phase"

        match.play(order[2], "double" if doubles[order[2]] else "pass")
        assert match.events[-1] == {"t": "doubles", "doubles": list(doubles)}
        assert match.view(None)["doubles"] == list(doubles)
        assert match.to_act == (0,)
    assert all(each == told[0] for each in told)
