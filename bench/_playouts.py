"""Random playouts on each engine, for a process that runs only one of them.

Every game is a new deal, and its set-up is timed. Every engine lists the legal actions at every
decision, and `Random.choice` picks one.
"""

import sys
from collections.abc import Callable
from random import Random
from time import process_time

Playout = Callable[[Random], int]  # plays one game and says how many decisions it took

_playout: Playout
_rng: Random


def load(make: Callable[[], Playout], path: str | None, seed: int) -> None:
    """Get an engine ready in this process. It is imported from `path`, if there is one."""
    global _playout, _rng
    if path:
        sys.path.insert(0, path)
    _playout, _rng = make(), Random(seed)
    _playout(_rng)  # imports and data files are not what is measured


def rate(seconds: float) -> float:
    """Decisions per CPU-second, over the next deals."""
    decisions, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        decisions += _playout(_rng)
    return decisions / spent


def paizhuo(game: str, compiled: bool = False) -> Playout:
    from paizhuo import Match
    from paizhuo.engine import shuffle

    if shuffle.__file__.endswith(".py") == compiled:
        raise RuntimeError(f"This is the wrong build: {shuffle.__file__}")

    def playout(rng: Random) -> int:
        match = Match(game, seed=rng.randbytes(32))
        while match.to_act:
            seat = match.to_act[0]
            match.play(seat, rng.choice(match.legal(seat)))
        return len(match.actions)

    return playout


def rlcard() -> Playout:
    from rlcard.games.doudizhu.game import DoudizhuGame

    game = DoudizhuGame()

    def playout(rng: Random) -> int:
        game.np_random.seed(rng.getrandbits(32))
        state, _ = game.init_game()
        decisions = 0
        while not game.is_over():
            state, _ = game.step(rng.choice(state["actions"]))
            decisions += 1
        return decisions

    return playout


def openspiel() -> Playout:
    import pyspiel

    game = pyspiel.load_game("dou_dizhu")

    def playout(rng: Random) -> int:
        state = game.new_initial_state()
        while state.is_chance_node():  # the deal, which takes a uniform choice for each card
            state.apply_action(rng.choice(state.legal_actions()))
        decisions = 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
        return decisions

    return playout
