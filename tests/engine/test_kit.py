"""The test kit passes a sound game, and catches each fault planted in one."""

import subprocess
import sys
from random import Random
from shutil import copytree

import pytest

from paizhuo import IllegalAction
from paizhuo.games.doudizhu import Doudizhu
from paizhuo.testing import check_game
from tests.support.outsider.guess import DIGITS, Guess, State
from tests.support.server import ROOT


class Sound(Guess):
    def __init__(self):
        super().__init__()
        self.bots = {}


class LeakyView(Sound):
    def view(self, state, seat):
        return super().view(state, seat) | {"higher": state.digits[0] > state.digits[1]}


class LeakyDoudizhu(Doudizhu):
    def view(self, state, seat):
        return super().view(state, seat) | {"peek": super().view(state, 2)["hand"][-1:]}


class LeakToSpectators(Sound):
    def view(self, state, seat):
        return super().view(state, seat) | {"all": list(state.digits) if seat is None else None}


class LeakyLegal(Sound):
    def legal(self, state, seat):
        return sorted(DIGITS, key=lambda digit: digit != state.digits[1 - seat])


class LeakyEvent(Sound):
    def play(self, state, seat, action, chance):
        return [*super().play(state, seat, action, chance), {"held": state.digits[seat]}]


class LeakyRefusal(Sound):
    def play(self, state, seat, action, chance):
        if action not in DIGITS:
            raise IllegalAction(f"No digit. Try {state.digits[1 - seat]}.")
        return super().play(state, seat, action, chance)


class TellsSecretChoices(Doudizhu):
    def play(self, state, seat, action, chance):
        return [*super().play(state, seat, action, chance), {"t": "echo", "action": action}]


class Endless(Sound):
    def to_act(self, state):
        return (0,)


class ListsTooMuch(Sound):
    def legal(self, state, seat):
        return [*DIGITS, "7"]


class RefusesTooLate(Sound):
    def play(self, state, seat, action, chance):
        if action not in DIGITS:
            state.guesses.append(action)
        return super().play(state, seat, action, chance)


class SharesItsState(Sound):
    def view(self, state, seat):
        return super().view(state, seat) | {"guesses": state.guesses}


class RollsItsOwnDice(Sound):
    dice = Random(0)

    def start(self, options, content, setups, chance):
        return State(self.dice.sample(DIGITS, 2)), []


def test_a_sound_game_passes():
    check_game(Sound())


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (LeakyView, "view depends on hidden"),
        (LeakyDoudizhu, "view depends on hidden"),
        (LeakToSpectators, "spectator's view depends on hidden"),
        (LeakyLegal, "legal list depends on hidden"),
        (LeakyEvent, "event depends on hidden"),
        (LeakyRefusal, "answer to .* depends on hidden"),
        (Endless, "does not end"),
        (ListsTooMuch, "action is refused: '7'"),
        (RefusesTooLate, "changed the position"),
        (SharesItsState, "changed after it was handed out"),
        (RollsItsOwnDice, "replay"),
    ],
)
def test_a_planted_fault_is_caught(game, complaint, monkeypatch):
    monkeypatch.setattr("paizhuo.testing.MAX_ACTIONS", 200)
    with pytest.raises(AssertionError, match=complaint):
        check_game(game())


def test_an_event_that_repeats_a_secret_choice_is_caught():
    with pytest.raises(AssertionError, match="gives away a secret choice"):
        check_game(TellsSecretChoices(), {"doubling": True})


def test_rules_that_follow_the_order_of_a_set_are_caught(tmp_path):
    site = copytree(ROOT / "tests/support/outsider", tmp_path / "site")
    rules = (site / "guess.py").read_text()
    rules = rules.replace("chance.choice(DIGITS", "chance.choice(list(set(DIGITS))")
    (site / "guess.py").write_text(rules.replace("self.bots = {", "self.unused = {"))
    program = "import paizhuo; paizhuo.check_game('guess')"
    result = subprocess.run(
        [sys.executable, "-c", program], cwd=site, capture_output=True, text=True
    )
    assert "Another process replays the match differently" in result.stderr
