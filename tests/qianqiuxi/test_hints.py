"""Previews, and the state of each combo."""

from copy import deepcopy
from random import Random

from paizhuo import Match
from paizhuo.engine import SeededChance
from tests.qianqiuxi.positions import Position, play_out


def previews(match):
    return dict(zip(match.legal(0), match.game.previews(match.seen(0)), strict=True))


def test_a_preview_is_what_then_happens():
    verbs = set()
    for number in range(25):
        match = Match("qianqiuxi", seed=b"%d" % number)
        for seen in play_out(match, Random(number)):
            game, seat = match.game, seen.seat
            for action, preview in zip(seen.legal, game.previews(seen), strict=False):
                state = deepcopy(match.state)
                events = game.play(state, seat, action, SeededChance(b""))
                assert preview["then"] == (state.take and state.phase)
                if state.phase in ("copy", "swap"):
                    continue
                verbs.add(action.split()[0])
                gains = [
                    new - old for new, old in zip(game.scores(state), match.scores, strict=True)
                ]
                assert (preview["points"], preview["opponent_points"]) == (
                    gains[seat],
                    gains[1 - seat],
                )
                won = [e["combo"] for e in events if e["t"] == "combo_won" and e["seat"] == seat]
                assert preview["combos"] == won
                assert [b["total"] for b in game.view(state, seat)["breakdowns"]] == game.scores(
                    state
                )
            assert seen.view == match.view(seat)
    assert verbs == {"take", "discard", "copy", "swap", "ban"}


def test_a_preview_names_the_choice_that_follows():
    match = Position("ly1a", "ax1", mine="tyc1 ys1", theirs="qy1 hllp1")
    assert previews(match)["take ly1a ax1"] == {
        "points": 10,
        "combos": ["tyzm"],
        "opponent_points": 0,
        "opponent_lost": [],
        "then": "swap",
    }
    assert previews(match.do("take ly1a ax1"))["swap qy1"] == {
        "points": 8,
        "combos": ["shzq"],
        "opponent_points": -2,
        "opponent_lost": ["ylxw"],
        "then": None,
    }


def test_everyone_sees_which_begun_combos_can_still_be_finished():
    match = Position("ca2", "cj2", mine="xl1a hyh1", theirs="zrl1", their_hand="thg1")
    # Of the others, qxxd is finished, glx is split, and hysxz needs more than the last turn.
    for observer in (0, 1, None):
        assert match.game.view(match.state, observer)["reachable"] == [["wbje"], []]


def test_cards_that_wait_for_a_swap_are_still_to_come():
    match = Position("ly1a", "ax1", mine="xl1", theirs="qy1").do("take ly1a ax1")
    view = match.game.view(match.state, None)
    assert (view["phase"], view["hand_counts"][0]) == ("swap", 0)
    assert "qxxd" in view["reachable"][0]
