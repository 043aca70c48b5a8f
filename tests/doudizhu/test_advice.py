"""Previews, hints, explanations and the default action."""

from random import Random

import pytest

from paizhuo import IllegalAction, Match, Refusal
from paizhuo.games.doudizhu.cards import ranks_of
from tests.doudizhu.tables import act, ask, position, table


def hints(match, seat):
    return [ranks_of(cards) for cards in ask(match, seat, "hints")]


def test_previews_name_each_legal_action():
    match = act(position(("34", "5555BR", "6")), "3")
    previews = dict(zip(match.legal(1), match.game.previews(match.seen(1)), strict=True))
    singles = dict.fromkeys("5BR", "single")
    assert previews == singles | {"5555": "bomb", "BR": "rocket", "pass": None}
    assert match.game.previews(table().seen(0)) == [None] * 4


def test_leads_list_the_whole_hand_out_of_turn():
    match = act(position(("3K", "6", "445678")), "K")
    answer = ask(match, 2, "leads")
    plays = dict(zip(answer["legal"], answer["previews"], strict=True))
    assert plays == dict.fromkeys("45678", "single") | {"44": "pair", "45678": "straight"}
    assert ask(act(match, "-,-,3"), 0, "leads") == {"legal": [], "previews": []}


def test_hints_keep_plays_whole_and_bombs_for_last():
    order = hints(act(position(("34", "456789JJJJK", "6")), "3"), 1)
    assert set(order[:3]) == {"4", "9", "K"} and order[-1] == "JJJJ"


def test_hints_offer_each_body_once_with_a_spare_kicker():
    assert hints(act(position(("33345", "5777992", "6")), "3334"), 1) == ["5777"]


def test_a_hint_that_goes_out_comes_first():
    assert hints(act(position(("34", "5555", "6")), "3"), 1)[0] == "5555"


def test_no_hints_without_a_play():
    assert hints(act(position(("3R", "45", "6")), "R"), 1) == []
    assert hints(table(), 0) == []


@pytest.mark.parametrize(
    ("cards", "kind", "refusal"),
    [
        ("9s 9h", "pair", None),
        ("4s 4h", "pair", "too_low"),
        ("9s", "single", "wrong_type"),
        ("9d 9c", "pair", "not_in_hand"),
        ("4s 9s", None, "not_a_play"),
        ("", None, "malformed_action"),
    ],
)
def test_explain(cards, kind, refusal):
    match = act(position(("355", "4499", "6")), "55")
    assert ask(match, 1, f"explain {cards}") == {"type": kind, "refusal": refusal}


def test_explain_out_of_turn():
    assert ask(table(), 1, "explain 33") == {"type": "pair", "refusal": "wrong_phase"}
    match = act(position(("355", "4499", "6")), "55")
    assert ask(match, 0, "explain 3s") == {"type": "single", "refusal": None}


def test_an_unknown_question():
    with pytest.raises(Refusal) as caught:
        ask(table(), 0, "what does seat 1 hold")
    assert caught.value.code == "unknown_question"


@pytest.mark.parametrize("preset", ["classic", "simple"])
def test_advice_agrees_with_the_rules(preset):
    rng = Random(3)
    for _ in range(10):
        match = Match("doudizhu", options={"preset": preset}, seed=rng.randbytes(8))
        while match.to_act:
            seat = match.to_act[0]
            view, legal = match.view(seat), match.legal(seat)
            if view["phase"] != "play":
                match.play(seat, legal[0])
                continue
            assert set(hints(match, seat)) <= set(legal)
            assert bool(hints(match, seat)) == (list(legal) != ["pass"])
            cards = " ".join(rng.sample(view["hand"], min(rng.randint(1, 2), len(view["hand"]))))
            expected = ask(match, seat, f"explain {cards}")
            try:
                match.play(seat, cards)
                assert expected["refusal"] is None
            except IllegalAction as error:
                assert expected["refusal"] == error.code
                match.play(seat, rng.choice(legal))


@pytest.mark.parametrize(("hand", "action"), [("3355", "33"), ("33334", "4"), ("3333", "3333")])
def test_the_default_lead_is_low_and_keeps_bombs(hand, action):
    match = position((hand, "6", "7"))
    assert match.game.default(match.seen(0)) == action


def test_the_default_is_a_pass_where_allowed():
    for match in (table(), act(table(doubling=True), "bid 3"), act(table(), "bid 3, 3")):
        assert match.game.default(match.seen(match.to_act[0])) == "pass"
