"""The PettingZoo environments."""

import os
import subprocess
import sys
from itertools import product
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from paizhuo import BadOptions, IllegalAction, Match, UnknownGame
from paizhuo.engine import load_game
from paizhuo.envs import env
from tests.support.server import ROOT

# PettingZoo advises against dict observations, though its own card games have them.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test.api_test")


def settings(name, crossed):
    """Every mix of the `crossed` options, while the others go round their values."""
    options = load_game(name).options
    for number, values in enumerate(product(*(options[key] for key in crossed))):
        chosen = {key: each[number % len(each)] for key, each in options.items()}
        chosen |= dict(zip(crossed, values, strict=True))
        yield pytest.param(name, chosen, id="-".join(map(str, [name, *chosen.values()])))


SETTINGS = [
    *settings("doudizhu", ["preset", "bidding", "doubling"]),
    *settings("qianqiuxi", ["packs", "rares"]),
]


def turns(table, seed):
    """Plays a match at random, and gives the open steps before each one is taken."""
    rng = Random(seed)
    table.reset(seed=seed)
    while table.unwrapped.match.to_act:
        allowed = np.flatnonzero(table.last()[0]["action_mask"])
        yield allowed
        table.step(rng.choice(allowed))


def python(program, *path):
    environ = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, path))}
    command = [sys.executable, "-c", program]
    return subprocess.run(command, env=environ, capture_output=True, text=True)


@pytest.mark.parametrize(("name", "options"), SETTINGS)
def test_pettingzoos_own_tests_pass(name, options):
    api_test(env(name, options), num_cycles=100)
    seed_test(lambda: env(name, options), num_cycles=100)


@pytest.mark.parametrize(("name", "options"), SETTINGS)
def test_the_mask_is_the_legal_list_and_hidden_cards_change_no_observation(name, options):
    table, rng, redrawn = env(name, options), Random(0), 0
    for allowed in turns(table, 1):
        match = table.unwrapped.match
        real, mover = match.state, match.to_act[0]
        if match.view(mover)["phase"] != "pick":
            assert len(allowed) == len(match.legal(mover))
        for seat, agent in enumerate(table.agents):
            before, theirs = table.observe(agent), match.view(seat - 1 if seat else 1)
            assert table.observation_space(agent).contains(before)
            assert before["action_mask"].any() == (seat == mover)
            match.state = match.game.sample(match.seen(seat), rng)
            np.testing.assert_equal(table.observe(agent), before)
            redrawn += match.view(seat - 1 if seat else 1) != theirs
            match.state = real
    assert redrawn > 10
    assert Match.replay(match.record()).scores == match.scores


def test_picks_are_made_one_rare_at_a_time_and_in_secret():
    table = env("qianqiuxi")
    table.reset(seed=0)
    steps, other = table.unwrapped.steps, table.observe("player_1")
    for _ in range(7):
        own = table.last()[0]
        table.step(np.flatnonzero(own["action_mask"])[-1])
        assert not np.array_equal(table.last()[0]["observation"], own["observation"])
        np.testing.assert_equal(table.observe("player_1"), other)
    assert [steps[n] for n in np.flatnonzero(table.last()[0]["action_mask"])] == ["pick"]
    table.step(steps.index("pick"))
    assert len(table.unwrapped.match.view(0)["picks"]) == 7
    assert table.agent_selection == "player_1"


@pytest.mark.parametrize("reward", ["win", "score"])
def test_each_agent_gets_its_reward_at_the_end(reward):
    table, rewards = env("doudizhu", reward=reward), []
    for _ in turns(table, 2):
        assert table.last()[1] == 0
    for _ in table.agent_iter():
        rewards.append(table.last()[1])
        table.step(None)
    scores = table.unwrapped.match.scores
    assert rewards == (scores if reward == "score" else list(np.sign(scores)))


def test_an_action_outside_the_mask_changes_nothing():
    table = env("doudizhu")
    table.reset(seed=0)
    before, steps = table.last(), table.unwrapped.steps
    for action in (None, -1, len(steps), steps.index("33")):
        with pytest.raises(IllegalAction, match="action mask"):
            table.step(action)
    np.testing.assert_equal(table.last(), before)


def test_bad_arguments_are_refused():
    with pytest.raises(UnknownGame):
        env("chess")
    with pytest.raises(BadOptions):
        env("doudizhu", {"preset": "wild"})
    with pytest.raises(ValueError, match="reward"):
        env("doudizhu", reward="points")


def test_another_game_supplies_an_encoding_through_an_entry_point(tmp_path):
    outsider = ROOT / "tests/support/outsider"
    program = """
from pettingzoo.test import api_test
from paizhuo.envs import env
api_test(env("guess"))
"""
    assert "guess supplies no encoding" in python(program, outsider).stderr
    (tmp_path / "digits.py").write_text("""
from paizhuo.engine.encoding import Encoding, marks

class Digits(Encoding):
    def steps(self):
        return list("123456")

    def observe(self, seen, chosen):
        return marks("123456", [seen.view["digit"]])
""")
    (info := tmp_path / "digits-1.0.dist-info").mkdir()
    (info / "entry_points.txt").write_text("[paizhuo.encodings]\nguess = digits:Digits")
    result = python(program, outsider, tmp_path)
    assert "Passed API test" in result.stdout, result.stderr


def test_without_the_extra_importing_says_what_to_install():
    result = python("import sys; sys.modules['gymnasium'] = None; import paizhuo.envs")
    assert "pip install '.[pettingzoo]'" in result.stderr.splitlines()[-1]
