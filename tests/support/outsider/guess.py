"""An outsider's game. With this folder on PYTHONPATH it is installed, as pip would leave it.

Each of two seats holds a secret digit and guesses the other's, three times. Some of its bots
and one of its actions are broken on purpose.
"""

import sys
import time
from dataclasses import dataclass, field

from paizhuo import Game, MalformedAction

DIGITS = list("123456")


@dataclass
class State:
    digits: list
    guesses: list = field(default_factory=list)


class Bot:
    def __init__(self, act):
        self.act = act

    def choose(self, seen, rng):
        return self.act(seen)


class Guess(Game):
    name = "guess"
    revision = 1
    seats = 2

    def __init__(self):
        self.options = {}
        self.wire_types = {}
        self.bots = {
            "normal": Bot(lambda seen: seen.legal[-1]),
            "raising": Bot(lambda seen: 1 / 0),
            "exiting": Bot(lambda seen: sys.exit()),
            "hanging": Bot(lambda seen: time.sleep(60) if not seen.events[1:] else seen.legal[0]),
            "cheating": Bot(lambda seen: "7"),
        }

    def start(self, options, content, setups, chance):
        return State([chance.choice(DIGITS, "digit") for _ in range(2)]), []

    def to_act(self, state):
        return (len(state.guesses) % 2,) if len(state.guesses) < 6 else ()

    def legal(self, state, seat):
        return DIGITS

    def play(self, state, seat, action, chance):
        if action == "crash":
            raise KeyError(f"a bug that quotes the secret digits {state.digits}")
        if action not in DIGITS:
            raise MalformedAction("A guess is a digit from 1 to 6.")
        state.guesses.append(action)
        return [{"t": "guess", "seat": seat, "digit": action}]

    def view(self, state, seat):
        own = None if seat is None else state.digits[seat]
        return {"digit": own, "guesses": list(state.guesses)}

    def scores(self, state):
        if self.to_act(state):
            return [0, 0]
        return [int(state.digits[1 - seat] in state.guesses[seat::2]) for seat in range(2)]

    def sample(self, seen, rng):
        digits = [rng.choice(DIGITS), rng.choice(DIGITS)]
        digits[seen.seat] = seen.view["digit"]
        return State(digits, list(seen.view["guesses"]))
