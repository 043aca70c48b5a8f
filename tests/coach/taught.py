"""An outsider's game with a coach. Each of two seats plays its five cards, and the sum wins."""

import json
import os
import time
from pathlib import Path

from paizhuo import Game, IllegalAction
from paizhuo.engine import Judge, Verdict

CARDS = ["1", "2", "3", "4", "5", "6", "7"]
TURNS = 10


class Teacher(Judge):
    """Each point that a card is short of the highest costs 5% of the chance."""

    def judge(self, seen, rng, deadline=float("inf"), also=None):
        best = int(max(seen.legal))
        cards = sorted(seen.legal, reverse=True)
        return [Verdict(card, 0.7 - 0.05 * (best - int(card))) for card in cards]

    def reason(self, seen, action):
        return "大牌好。", "High cards are good."


class Witness(Teacher):
    """Its move is an account of the process that it thinks in."""

    def judge(self, seen, rng, deadline=float("inf"), also=None):
        account = {
            "seconds": deadline - time.monotonic(),
            "pid": os.getpid(),
            "nice": os.nice(0),
            "blas": os.environ.get("OPENBLAS_NUM_THREADS"),
        }
        return [Verdict(json.dumps(account), 0.5)]


class Stuck:
    def choose(self, seen, rng):
        Path(os.environ["STUCK"]).write_text(str(os.getpid()))
        return str(sum(range(10**15)))  # never lets go of the GIL


class Taught(Game):
    name = "taught"
    seats = 2
    bots = {"stuck": Stuck(), "witness": Witness(), "normal": Teacher()}  # noqa: RUF012

    def start(self, options, content, setups, chance):
        return [[], []], []

    def to_act(self, state):
        played = sum(map(len, state))
        return (played % 2,) if played < TURNS else ()

    def legal(self, state, seat):
        return [card for card in CARDS if card not in state[seat]]

    def play(self, state, seat, action, chance):
        if action not in self.legal(state, seat):
            raise IllegalAction("Play a card from your hand.")
        state[seat].append(action)
        return [{"t": "play", "seat": seat, "card": action}]

    def view(self, state, seat):
        hand = [] if seat is None else self.legal(state, seat)
        return {"hand": hand, "played": [*state[0], *state[1]], "points": self.scores(state)}

    def scores(self, state):
        return [sum(map(int, cards)) for cards in state]

    def sample(self, seen, rng):
        return [[each["card"] for each in seen.events[seat::2]] for seat in range(2)]
