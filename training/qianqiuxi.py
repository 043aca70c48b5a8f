"""Tune Qianqiuxi's `master` by self-play: python training/qianqiuxi.py [--steps N] [--out FILE].

Each step nudges every knob of the playout policy up or down at random, plays that policy against
its mirror image on the same deals from both seats, and moves towards the winner (SPSA). At the
end a regression over matches with random rares says what each trait of a rare is worth.

The file holds all the state, so a run goes on from where it stopped. Delete it to start afresh.
"""

import json
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from time import process_time

import numpy as np

from paizhuo.engine import Json
from paizhuo.games.qianqiuxi.catalog import catalog_of
from paizhuo.games.qianqiuxi.content import built_in_content
from paizhuo.games.qianqiuxi.game import OPTIONS
from paizhuo.games.qianqiuxi.master.board import Board, Floats, board_of, zeros
from paizhuo.games.qianqiuxi.master.playouts import Playouts, shuffled
from paizhuo.games.qianqiuxi.master.policy import (
    DECK,
    KNOTS,
    PLACES,
    TAKES,
    WEIGHTS,
    Policy,
    policy_of,
    traits,
)
from paizhuo.games.qianqiuxi.master.worlds import random_picks
from paizhuo.games.qianqiuxi.picks import VERSUS_LIMIT

# Each knob's first guess, and how far a step nudges it.
KNOBS = {
    "own_held": (2.5, 0.6),
    "own_pool": (-0.5, 0.5),
    "own_unseen": (-1.2, 0.4),
    "rival_pool": (-0.5, 0.5),
    "rival_unseen": (-0.2, 0.4),
    "build": (1.0, 0.2),
    "spoil": (0.8, 0.2),
    "take_swap": (5.0, 4.0),
    "take_copy": (2.0, 3.0),
    "take_ban": (1.0, 2.0),
    "take_deal": (0.0, 2.0),
    "deny": (0.5, 0.4),
    "play_build": (-0.05, 0.04),
    "play_spoil": (0.0, 0.05),
    "play_swap": (-8.0, 4.0),
    "play_copy": (-3.0, 2.0),
    "play_ban": (-2.0, 1.5),
    "play_deal": (0.0, 1.5),
    "last": (0.0, 1.2),
    "last_for_unseen": (0.04, 0.03),
    "last_for_pool": (0.0, 0.08),
    "crowd": (0.0, 0.4),
    "alone": (0.0, 0.8),
    "discard_spoil": (0.0, 0.4),
    "discard_spare": (0.0, 1.0),
}
NUDGES = np.array([[nudge] for _, nudge in KNOBS.values()])
BOARDS = [board_of(catalog_of(built_in_content(str(pair)))) for pair in OPTIONS["packs"]]
DEALS = 512  # in a step
BLUR = 12  # points: a narrow win counts for less than a clear one, which is less noisy
SAVE_EVERY = 300
REGRESSION_ROUNDS = 300


def play(board: Board, picks: int, policies: Sequence[Policy], seed: int) -> tuple[Floats, Floats]:
    """Seat 0's leads, and each seat's rares."""
    luck, cards = np.random.default_rng(seed), len(board.cards)
    rare = np.array(
        [random_picks(board, shuffled(luck, len(board.rare), DEALS), picks) for _ in "01"]
    )
    where = zeros(PLACES, cards, DEALS)
    where[DECK] = 1
    worth, order = board.worth + board.bonus @ rare, shuffled(luck, cards, DEALS)
    coin, limit = luck.random(DEALS, np.float32), int(OPTIONS["season_limit"][0])
    matches = Playouts(board, limit, TAKES, where, rare.copy(), rare.copy(), worth, order, coin)
    matches.deal()
    leads = matches.finish(policies)
    assert leads is not None
    return leads, rare


def policy(knobs: Floats) -> Policy:
    return policy_of(dict(zip(KNOBS, knobs.tolist(), strict=True)))


def step(knobs: Floats, number: int) -> Floats:
    board, picks = BOARDS[number % len(BOARDS)], VERSUS_LIMIT * (number % 2)
    nudge = NUDGES * np.random.default_rng([number, 1]).choice([-1, 1], knobs.shape)
    up, down = policy(knobs + nudge), policy(knobs - nudge)
    first, second = (play(board, picks, seats, number)[0] for seats in ((up, down), (down, up)))
    edge = (np.tanh(first / (2 * BLUR)) - np.tanh(second / (2 * BLUR))).mean()
    moved: Floats = knobs + nudge * edge * 1.5 / (1 + number / 2000)
    return moved


def fit_traits(knobs: Floats) -> list[float]:
    rows, leads = [], []
    for number in range(REGRESSION_ROUNDS):
        board = BOARDS[number % len(BOARDS)]
        lead, rare = play(board, VERSUS_LIMIT, [policy(knobs)] * 2, number)
        rows.append((traits(board) @ (rare[0] - rare[1])).T)
        leads.append(lead)
    fitted = np.linalg.lstsq(np.vstack(rows), np.hstack(leads), rcond=None)[0]
    return [round(float(worth), 3) for worth in fitted]


def save(path: Path, saved: Json) -> None:
    knobs = ",\n".join(f'    "{name}": {row}' for name, row in saved["knobs"].items())
    rest = "".join(f'  "{key}": {value},\n' for key, value in saved.items() if key != "knobs")
    draft = path.with_suffix(".tmp")
    draft.write_text(f'{{\n{rest}  "knobs": {{\n{knobs}\n  }}\n}}\n', encoding="utf-8")
    draft.replace(path)


def main() -> None:
    parser = ArgumentParser(description="Tune Qianqiuxi's master by self-play.")
    parser.add_argument("--steps", type=int, default=12_000, help="in all, with earlier runs")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()

    first = {name: [guess] * len(KNOTS) for name, (guess, _) in KNOBS.items()}
    saved: Json = {"steps": 0, "traits": [0] * len(traits(BOARDS[0])), "knobs": first}
    if args.out.exists():
        saved = json.loads(args.out.read_text(encoding="utf-8"))
    knobs = np.array([saved["knobs"][name] for name in KNOBS])
    for number in range(saved["steps"] + 1, args.steps + 1):
        knobs = step(knobs, number).round(4)
        if number % SAVE_EVERY == 0 or number == args.steps:
            saved |= {"steps": number, "knobs": dict(zip(KNOBS, knobs.tolist(), strict=True))}
            save(args.out, saved)
            print(f"Step {number}, after {process_time():.0f} CPU-seconds", flush=True)
    save(args.out, saved | {"traits": fit_traits(knobs)})


if __name__ == "__main__":
    main()
