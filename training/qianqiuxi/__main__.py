"""python -m training.qianqiuxi FOLDER [--minutes N]: train, or go on from the checkpoint there.

Worker processes play rounds of matches with the newest weights, while this one learns from them.
"""

import os
from argparse import ArgumentParser
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from multiprocessing import get_context
from pathlib import Path
from random import shuffle
from time import monotonic

import numpy as np
import torch

from paizhuo.games.qianqiuxi.master.board import Matrices, board_of
from paizhuo.games.qianqiuxi.master.sight import layout
from training.qianqiuxi import deals, learner
from training.qianqiuxi.selfplay import Lessons

BACKLOG = 32  # batches that wait, so that steps in a row come from different packs
WARM_UP = 100  # steps
SAVE_EVERY = 30  # seconds


def train(folder: Path, minutes: float, matches: int, batch: int, workers: int) -> None:
    learner.prepare()
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / "checkpoint.pt").exists():
        saved = torch.load(folder / "checkpoint.pt", learner.DEVICE, weights_only=True)
    else:
        board = board_of(deals.catalog_for(0))
        width = max(part.stop for part in layout(board.cards, board.rares, board.terms).values())
        saved = learner.untrained(board.matrices, np.zeros((2, width))), 0, 0, 0.0
    weights, rounds, decisions, spent = saved
    pupil, began, steps = learner.Learner(weights), monotonic() - spent, 0
    batches: list[tuple[Matrices, Lessons, bool]] = []
    playing: set[Future[tuple[int, Matrices, Lessons]]] = set()
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        while (left := 1 - (monotonic() - began) / 60 / minutes) > 0:
            while len(playing) <= workers:
                count = matches // 3 + 1 if deals.is_made_up(rounds) else matches
                playing.add(pool.submit(learner.play, pupil.arrays(), rounds, count))
                rounds += 1
            done = wait(playing, return_when=FIRST_COMPLETED).done.pop()
            playing.remove(done)
            number, matrices, lessons = done.result()
            matrices, lessons = learner.tensors(matrices), learner.tensors(lessons)
            decisions += len(lessons.rows)
            for some in _shuffled(len(lessons.rows), batch):
                part = Lessons(*(each[some] for each in lessons))
                batches.append((matrices, part, not deals.is_made_up(number)))
            shuffle(batches)
            while len(batches) > min(BACKLOG, steps):
                steps += 1
                # The optimisers' averages are not saved, so every run starts slowly.
                losses = pupil.step(*batches.pop(), min(steps / WARM_UP, 1) * min(left / 0.7, 1))
            if monotonic() - began > spent + SAVE_EVERY:
                spent = monotonic() - began
                _save(folder, pupil, rounds, decisions, spent)
                print(f"{decisions} decisions, {spent:.0f} s, losses {losses.tolist()}", flush=True)
        _save(folder, pupil, rounds, decisions, monotonic() - began)


def _shuffled(count: int, batch: int) -> torch.Tensor:
    """Rows of `batch` indices, with each index below `count` once, and a few again to fill up."""
    order = torch.randperm(count, device=learner.DEVICE)
    return order[torch.arange(count + -count % batch) % count].view(-1, batch)


def _save(folder: Path, pupil: learner.Learner, *progress: float) -> None:
    """Each file is replaced whole, so the run can be stopped at any moment."""
    partial = folder / "partial.npz"
    halves = {name: each.astype(np.float16) for name, each in pupil.arrays().items()}
    np.savez_compressed(partial, allow_pickle=False, **halves)
    partial.replace(folder / "weights.npz")
    torch.save((pupil.average, *progress), partial)
    partial.replace(folder / "checkpoint.pt")


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m training.qianqiuxi", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoint and the weights")
    parser.add_argument("--minutes", type=float, default=120, help="in all, earlier runs' too")
    parser.add_argument("--matches", type=int, default=128, help="in a round")
    parser.add_argument("--batch", type=int, default=256, help="decisions in a gradient step")
    parser.add_argument("--workers", type=int, default=max((os.cpu_count() or 1) - 2, 1))
    args = parser.parse_args()
    train(args.folder, args.minutes, args.matches, args.batch, args.workers)
