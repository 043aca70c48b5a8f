"""Dou Dizhu against moves and whole games from other engines."""

from paizhuo.games.doudizhu.cards import counts_of, ranks_of
from paizhuo.games.doudizhu.moves import leads, replies
from paizhuo.games.doudizhu.plays import read
from tests.conformance.vectors import cases
from tests.doudizhu.tables import ALL_TYPES, table


def test_moves():
    for case in cases("doudizhu-moves"):
        hand, previous = counts_of(case["hand"]), case["prev"]
        if previous is None:
            found = leads(hand, ALL_TYPES)
        else:
            to_beat = read(previous["cards"])
            assert to_beat.type == previous["type"], case
            found = replies(hand, to_beat)
            # An action is checked by `beats`, not against the list, so hold it to the case too.
            accepted = [play for play in leads(hand, ALL_TYPES) if read(play).beats(to_beat)]
            assert sorted(accepted) == sorted(case["legal"]), case
        assert sorted(found) == sorted(case["legal"]), case


def test_games():
    for case in cases("doudizhu-games"):
        match = table(case["hands"], case["kitty"], case["first"])
        assert [ranks_of(match.view(seat)["hand"]) for seat in range(3)] == case["hands"], case
        for turn, bid in enumerate(case["bids"], case["first"]):
            match.play(turn % 3, f"bid {bid}" if bid else "pass")

        view = match.view(None)
        assert view["landlord"] == case["landlord"], case
        if case["landlord"] is None:
            assert (view["phase"], view["deal"]) == ("bid", 2), case
        else:
            assert ranks_of(view["kitty"]) == case["kitty"], case

        options = []
        for turn, play in enumerate(case["plays"], case["landlord"] or 0):
            legal = match.legal(turn % 3)
            assert (play or "pass") in legal, case
            options.append(len(legal))
            match.play(turn % 3, play or "pass")
        assert options == case["options"], case
        assert match.scores == case["scores"], case
        assert bool(match.to_act) == (case["landlord"] is None), case
