"""Playing cards, refusals and the score."""

from itertools import product

import pytest

from paizhuo import IllegalAction, NotYourTurn
from tests.doudizhu.tables import act, refused, table

# With the kitty "9TJ", seat 0 can go out in three plays.
HANDS = ("333444555666778QK", "77889TTTJJJQQQKKK", "3456899AAAA2222BR")


def started(bids="bid 1, -, -", **options):
    return act(table(HANDS, "9TJ", **options), bids)


def test_a_round():
    match = act(started(), "77, 88, -")
    view = match.view(0)
    assert view["plays"] == [["7s", "7h"], ["8h", "8d"], []]
    assert (view["to_beat"], view["to_beat_type"], view["counts"]) == (1, "pair", [18, 15, 17])

    act(match, "-")
    assert match.to_act == (1,) and match.view(0)["to_beat"] is None
    assert "pass" not in match.legal(1) and refused(match, "pass") == "must_play"
    act(match, "9")
    assert match.view(0)["plays"] == [None, ["9s"], None]


def test_a_seat_that_passed_may_play_again():
    match = act(started(), "3, -, 4, 5, 9")
    assert match.view(None)["to_beat"] == 1


@pytest.mark.parametrize(
    ("action", "cards"),
    [("4333", "3s 3h 3d 4s"), ("4d 3h 3s 3d", "3s 3h 3d 4d"), ("3d 3s", "3s 3d"), ("3h", "3h")],
)
def test_ways_to_write_a_play(action, cards):
    match = started()
    before = match.view(0)["hand"]
    match.play(0, action)
    assert match.events[-1]["cards"] == cards.split()
    assert match.view(0)["hand"] == [card for card in before if card not in cards.split()]


@pytest.mark.parametrize("action", ["BR", "RB", "B R", "R B"])
def test_ways_to_write_the_rocket(action):
    match = act(started(), f"3, -, {action}")
    assert match.events[-1] == {"t": "play", "seat": 2, "type": "rocket", "cards": ["B", "R"]}
    assert list(match.legal(0)) == ["pass"]


@pytest.mark.parametrize(
    ("code", "actions"),
    [
        ("malformed_action", ["", " ", "1", "3x", "s", "Ks Ks", "K K", "Ks  Kh", "ks", "PASS"]),
        ("wrong_phase", ["bid 1", "call", "double"]),
        ("not_a_play", ["78", "7d 8h", "K" * 1000, "BB"]),
        ("not_in_hand", ["AA", "99", "Ks Kh", "KKKK", "B R"]),
        ("wrong_type", ["K", "KKK", "789TJ"]),
        ("too_low", ["77", "7d 7c"]),
    ],
)
def test_refusals_change_nothing(code, actions):
    match = act(started(), "77")
    before = match.seen(1)
    assert {action: refused(match, action) for action in actions} == dict.fromkeys(actions, code)
    assert match.seen(1) == before


def test_a_bomb_must_be_higher():
    match = act(table(("5555", "4444", "")), "bid 3, 5555")
    assert refused(match, "4444") == "too_low"


def test_a_missing_card_is_refused_alike_wherever_it_is():
    match = act(started(), "3, 7, -")
    words = set()
    for card in ("3s", "7d", "Kh", "As", "R", "A"):  # played by either, or in either other hand
        with pytest.raises(IllegalAction) as caught:
            match.play(0, card)
        words.add((caught.value.code, str(caught.value)))
    assert len(words) == 1


def test_four_with_kickers_is_no_bomb():
    match = act(started(), "3, -, A, -, -")
    assert refused(act(started(), "33, -"), "34AAAA") == "wrong_type"
    act(match, "342222")
    assert (match.view(0)["to_beat_type"], match.view(0)["multiplier"]) == ("four_singles", 1)

    match = act(table(("33335566", "44447788", "9999")), "bid 3, 33335566, 44447788, 9999")
    assert [event["type"] for event in match.events[-3:]] == ["four_pairs", "four_pairs", "bomb"]
    assert match.view(0)["multiplier"] == 2


def test_a_spring():
    match = act(started("bid 2, -, -"), "333444555666, -, -, 789TJQK, -, -, 7")
    view = match.view(1)
    assert (view["phase"], view["multiplier"], view["turn"]) == ("over", 2, [])
    assert view["result"] == {
        "winner": 0,
        "hands": [match.view(seat)["hand"] for seat in range(3)],
        "bombs": 0,
        "spring": "spring",
        "stake": 4,
        "scores": [8, -4, -4],
    }
    assert match.winners == [0]
    with pytest.raises(NotYourTurn):
        match.play(1, "pass")


PEASANT_GOES_OUT = "9, -, -, 3, -, -, 4, -, -, 5, -, -, 6, -, -, 8, -, -, 9, -, -, AAAA, -, -, 2222"


@pytest.mark.parametrize(
    ("opening", "spring", "stake"), [("3, -", "anti_spring", 16), ("3, -, -, 3, -", None, 8)]
)
def test_an_anti_spring_needs_the_landlord_to_play_only_once(opening, spring, stake):
    match = act(started(), f"{opening}, {PEASANT_GOES_OUT}, -, -, BR")
    result = match.view(None)["result"]
    assert (result["spring"], result["bombs"]) == (spring, 3)
    assert match.scores == [-2 * stake, stake, stake]
    assert match.winners == [1, 2]


@pytest.mark.parametrize("doubles", list(product((0, 1), repeat=3)))
def test_a_double_counts_between_the_landlord_and_one_peasant(doubles):
    match = act(table(("3333456789TJQKA22", "5", ""), "2BR", doubling=True), "bid 2, -, -")
    act(match, ", ".join("double" if double else "-" for double in doubles))
    act(match, "4, 5, -, R, -, -, 56789TJQKA, -, -, 3333, -, -, 222B")
    paid = [4 * 2 ** (doubles[0] + doubles[seat]) for seat in (1, 2)]
    assert match.view(0)["result"]["spring"] is None
    assert match.scores == [sum(paid), -paid[0], -paid[1]]


def test_robs_raise_the_stake():
    match = started("call, rob, rob, rob", bidding="rob")
    act(match, "333444555666, -, -, 789TJQK, -, -, 7")
    assert match.scores == [32, -16, -16]
