import json
import subprocess
import sys
from collections import Counter

import pytest

import paizhuo
from paizhuo import Match
from paizhuo.engine import SeededChance
from tests.support.outsider.guess import Guess
from tests.support.play import GAMES, random_match


@pytest.mark.parametrize("game", GAMES)
def test_a_record_is_json_and_replays_to_the_same_position(game):
    match = random_match(game)
    record = json.loads(json.dumps(match.record()))
    assert record == match.record()
    again = Match.replay(record)
    assert (again.view(0), again.events, again.scores) == (
        match.view(0),
        match.events,
        match.scores,
    )
    assert not again.to_act


def test_a_record_shares_nothing_with_its_match_and_can_leave_the_content_out():
    match = random_match("qianqiuxi")
    record = match.record()
    assert match.record(with_content=False) == record | {"content": None}
    record["content"].clear()
    assert match.content.data


def test_an_unfinished_record_can_be_played_on():
    whole = random_match("doudizhu")
    match = Match.replay(
        whole.record() | {"actions": whole.record()["actions"][:9], "scores": None}
    )
    for seat, action in whole.actions[9:]:
        match.play(seat, action)
    assert match.record() == whole.record()


def test_each_part_of_the_seed_changes_the_deal():
    deals = [
        Match("doudizhu", seed=seed, nonces=nonces).view(0)["hand"]
        for seed, nonces in [(b"a", []), (b"b", []), (b"a", ["xy"]), (b"a", ["x", "y"]), (None, [])]
    ]
    assert len(set(map(str, deals))) == len(deals)
    assert Match("doudizhu", seed=b"a").view(0)["hand"] == deals[0]


def test_every_order_is_about_as_likely():
    chance = SeededChance(b"even")
    orders = Counter("".join(chance.sample("abc", 3, "test")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


@pytest.mark.parametrize("action", [None, 3, ["pass"], {"do": "pass"}, b"pass", "", "passs"])
@pytest.mark.parametrize("game", GAMES)
def test_anything_but_an_action_is_refused_by_name(game, action):
    match = Match(game, seed=b"1")
    before = match.record()
    with pytest.raises(paizhuo.MalformedAction):
        match.play(match.to_act[0], action)
    assert match.record() == before


def test_an_argument_of_the_wrong_kind_is_named():
    with pytest.raises(TypeError, match="nonces"):
        Match("doudizhu", nonces="abc")
    with pytest.raises(TypeError, match="options"):
        Match("doudizhu", options="simple")
    with pytest.raises(ValueError, match="not '0'"):
        Match("doudizhu").view("0")
    with pytest.raises(paizhuo.NotYourTurn, match="no seat '0'"):
        Match("doudizhu").play("0", "pass")


def test_nobody_acts_out_of_turn_or_after_the_end():
    match = Match("doudizhu", seed=b"1")
    for seat in ((match.to_act[0] + 1) % 3, -1, 3, None):
        assert not match.legal(seat)
        with pytest.raises(paizhuo.NotYourTurn):
            match.play(seat, "pass")
    with pytest.raises(paizhuo.NotYourTurn, match="over"):
        random_match("doudizhu").play(0, "pass")


@pytest.mark.parametrize("seat", [-1, 3])
def test_a_seat_that_does_not_exist_has_no_view(seat):
    with pytest.raises(ValueError, match="seats 0 to 2"):
        Match("doudizhu").view(seat)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"biding": "rob"}, "bidding"), ({"bidding": "Rob"}, "'rob'"), ({"doubling": 1}, "True")],
)
def test_a_wrong_option_is_told_the_right_ones(options, cause):
    with pytest.raises(paizhuo.BadOptions, match=cause):
        Match("doudizhu", options=options)


def test_an_unknown_game_is_told_the_installed_ones():
    with pytest.raises(paizhuo.UnknownGame, match="doudizhu, qianqiuxi"):
        Match("chess")


def test_resigning_ends_a_match_of_two_whatever_the_score():
    match = Match(Guess(), seed=b"1")
    match.play(0, "1")
    match.resign(0)
    assert (match.to_act, match.winners) == ((), [1])
    assert Match.replay(match.record(), Guess()).winners == [1]


def test_a_match_of_three_goes_on_and_who_resigned_cannot_win():
    whole = random_match("doudizhu")
    match = Match("doudizhu", seed=whole.secret)
    match.resign(whole.winners[0])
    for seat, action in whole.actions:
        match.play(seat, action)
    assert match.winners == whole.winners[1:] == Match.replay(match.record()).winners


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 2},
        {"revision": 99},
        {"secret": "00"},
        {"secret": "not hex"},
        {"nonces": ["added"]},
        {"nonces": None},
        {"scores": [1, 1]},
        {"actions": [[0, "pass"]] * 50},
        {"actions": "none"},
        {"options": {"season_limit": 9}},
        {"options": 3},
        {"content": None},
        {"content": {}},
        {"setups": []},
        {"resignations": [[5, 0]]},
    ],
    ids=str,
)
def test_a_damaged_record_is_refused(damage):
    with pytest.raises(paizhuo.BadRecord):
        Match.replay(random_match("qianqiuxi").record() | damage)


@pytest.mark.parametrize("record", [None, [], "text", {}])
def test_other_data_is_no_record(record):
    with pytest.raises(paizhuo.BadRecord):
        Match.replay(record)


def test_what_runs_in_the_browser_needs_only_the_standard_library():
    program = """
import pkgutil, random, sys
before = set(sys.modules)

def load(*folders):
    for folder in folders:
        package = __import__(f"paizhuo.{folder}", fromlist=["_"])
        for module in pkgutil.walk_packages(package.__path__, f"paizhuo.{folder}."):
            __import__(module.name)

def report():
    print(*{name.split(".")[0] for name in sys.modules.keys() - before} - sys.stdlib_module_names)

import paizhuo, paizhuo.testing
load("engine", "protocol", "table", "lobby")
for game in ("doudizhu", "qianqiuxi"):
    match = paizhuo.Match(game, seed=b"1")
    while match.to_act:
        seen = match.seen(match.to_act[0])
        match.game.previews(seen)
        match.play(seen.seat, match.game.bots["easy"].choose(seen, random.Random(0)))
report()
import numpy.random  # the strongest bots may, once they are asked to think
before |= set(sys.modules)
load("games")
report()
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    rules, bots = map(str.split, output.splitlines())
    assert rules == ["paizhuo"]
    assert set(bots) <= {"paizhuo", "numpy"}
