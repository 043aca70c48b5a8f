"""python -m training.doudizhu FOLDER [--games N]: train, or go on from the folder's checkpoint."""

import time
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import torch

from paizhuo.games.doudizhu.neural.network import WEIGHTS, save
from paizhuo.games.doudizhu.presets import PRESETS
from training.doudizhu.learner import Learner
from training.doudizhu.selfplay import play

GAMES_A_STEP = 128
SIMPLE_SHARE = 8  # one game in so many is of the `simple` preset
SAVE_EVERY = 10  # rounds


def train(folder: Path, games: int, round_size: int, seed: int) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    folder.mkdir(parents=True, exist_ok=True)
    learner, played, spent = Learner(), 0, 0.0
    if (folder / "checkpoint.pt").exists():
        state, played, spent = torch.load(folder / "checkpoint.pt", weights_only=True)
        learner.restore(state)
    started = time.process_time() - spent
    while played < games:
        rng = np.random.default_rng([seed, played])
        simple = round_size // SIMPLE_SHARE
        with torch.no_grad():
            network = learner.network()
            lessons = play(network, PRESETS["classic"], round_size - simple, rng)
            lessons |= play(network, PRESETS["simple"], simple, rng)
        pace = min(1, (1 - played / games) / 0.8)
        losses = learner.learn(lessons, max(1, round_size // GAMES_A_STEP), pace, rng)
        played += round_size
        if played // round_size % SAVE_EVERY == 0 or played >= games:
            spent = time.process_time() - started
            _save(folder, learner, played, spent)
            print(f"{played} games, {spent:.0f} s of CPU, losses {losses.round(4)}", flush=True)


@torch.no_grad()
def _save(folder: Path, learner: Learner, played: int, spent: float) -> None:
    """Each file is replaced whole, so the run can be stopped at any moment."""
    layers = {
        name: (torch.stack(weights).numpy(), torch.stack(biases).numpy())
        for name, (weights, biases) in learner.layers(torch.float32).items()
    }
    partial = folder / "partial.npz"
    save(layers, partial)
    partial.replace(folder / WEIGHTS.name)
    torch.save((learner.state(), played, spent), partial)
    partial.replace(folder / "checkpoint.pt")


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m training.doudizhu", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoint and the weights")
    parser.add_argument("--games", type=int, default=500_000, help="in all, earlier runs' too")
    parser.add_argument("--round", type=int, default=2048, help="games between two lessons")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    train(args.folder, args.games, args.round, args.seed)
