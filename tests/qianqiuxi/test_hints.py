"""Previews, and the state of each combo."""

from copy import deepcopy
from random import Random

import pytest

from paizhuo import Match, Refusal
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


def test_started_combos_with_what_they_miss():
    match = Position("ca2", "cj2", mine="xl1a hyh1", theirs="zrl1", their_hand="thg1")
    mine, theirs = match.game.answer(match.seen(0), "combos")["seats"]
    assert [(entry["combo"], entry["missing"], entry["dead"]) for entry in mine] == [
        ("qxxd", [], False),
        ("wbje", ["blts1"], False),
        ("glx", ["zrl1"], True),
        ("hysxz", ["blts1", "fls1", "fqx1", "hy1", "yqs1"], True),  # one turn is left
    ]
    assert theirs == [{"combo": "glx", "missing": ["xl1"], "blocked": ["xl1"], "dead": True}]


def test_an_unknown_question_is_refused():
    match = Match("qianqiuxi")
    with pytest.raises(Refusal) as caught:
        match.game.answer(match.seen(0), "deck")
    assert caught.value.code == "unknown_question"
