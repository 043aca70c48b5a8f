"""Decisions per CPU-second in random playouts, beside RLCard's Dou Dizhu.

Every game is a new deal, and its set-up is timed. Both engines list the legal actions at every
decision. Ours also checks each action, and bids, which RLCard's game leaves out.
"""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from random import Random
from statistics import median
from time import process_time

from bench import Report
from paizhuo import Match

Playout = Callable[[Random], int]  # plays one game and says how many decisions it took


def run(seed: int, quick: bool) -> Report:
    playouts: dict[str, Playout] = {
        "rlcard": _rlcard(),
        "doudizhu": partial(_paizhuo, "doudizhu"),
        "qianqiuxi": partial(_paizhuo, "qianqiuxi"),
    }
    rng = Random(seed)
    for playout in playouts.values():
        playout(rng)  # imports and data files are not what is measured

    # Short alternating rounds, so that a change in the machine's load falls on all alike.
    rounds, seconds = (5, 0.3) if quick else (15, 1.0)
    rates: dict[str, list[float]] = {name: [] for name in playouts}
    for _ in range(rounds):
        for name, playout in playouts.items():
            rates[name].append(_rate(playout, rng, seconds))

    rate = {name: median(measured) for name, measured in rates.items()}
    ratio = rate["doudizhu"] / rate["rlcard"]
    return Report(
        [
            ("Engine", "Decisions per CPU-second", "Against RLCard"),
            ("RLCard, Dou Dizhu", f"{rate['rlcard']:,.0f}", "1.0x"),
            ("Paizhuo, Dou Dizhu", f"{rate['doudizhu']:,.0f}", f"{ratio:.1f}x"),
            ("Paizhuo, Qianqiuxi", f"{rate['qianqiuxi']:,.0f}", "-"),
        ],
        {"vs_rlcard": round(ratio, 2)} | {f"{name}_per_s": round(rate[name]) for name in rate},
    )


def _rate(playout: Playout, rng: Random, seconds: float) -> float:
    decisions, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        decisions += playout(rng)
    return decisions / spent


def _paizhuo(game: str, rng: Random) -> int:
    match = Match(game, seed=rng.randbytes(32))
    while match.to_act:
        seat = match.to_act[0]
        match.play(seat, rng.choice(match.legal(seat)))
    return len(match.actions)


def _rlcard() -> Playout:
    if find_spec("rlcard") is None:
        raise SystemExit("This benchmark needs RLCard: pip install --no-deps rlcard==1.2.0")
    from rlcard.games.doudizhu.game import DoudizhuGame  # type: ignore[import-untyped]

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
