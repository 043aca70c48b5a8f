"""Train Qianqiuxi's `master` by self-play: python training/qianqiuxi.py [--rounds N] [--out FILE].

In each round the policy plays a batch of matches against itself. At every turn its best few takes
are each played to the end with the same luck, and the nets learn by how much their leads differ.
At the end a regression over matches with random rares says what each trait of a rare is worth.

A run goes on from the round at which the file was saved. Delete the file to start afresh.
"""

from argparse import ArgumentParser
from collections import deque
from pathlib import Path
from time import process_time
from typing import NamedTuple

import numpy as np

from paizhuo.games.qianqiuxi.catalog import catalog_of
from paizhuo.games.qianqiuxi.content import built_in_content
from paizhuo.games.qianqiuxi.game import OPTIONS
from paizhuo.games.qianqiuxi.master.arrays import Floats, Indices, shuffled, zeros
from paizhuo.games.qianqiuxi.master.board import Board, board_of
from paizhuo.games.qianqiuxi.master.outlook import DECK, FEATURES, PLACES, TAKES
from paizhuo.games.qianqiuxi.master.playouts import Playouts
from paizhuo.games.qianqiuxi.master.policy import WEIGHTS, Net, Policy, traits
from paizhuo.games.qianqiuxi.master.rival import best_picks
from paizhuo.games.qianqiuxi.picks import VERSUS_LIMIT

BOARDS = [board_of(catalog_of(built_in_content(str(pair)))) for pair in OPTIONS["packs"]]
PICKS = (0, VERSUS_LIMIT)
MATCHES = 128  # in a round
BRANCHES = 4
HIDDEN = (24, 16)
REMEMBERED = 8000  # turns of a whole batch
STEPS = 16  # in a round
BATCH = 16  # remembered turns in a step
SAVE_EVERY = 100
TRAIT_ROUNDS = 150


class Turn(NamedTuple):
    play: Floats  # features × branches × matches, of the hand card
    take: Floats  # and of the pool card
    leads: Floats  # branches × matches, in the board's unit
    trust: Floats  # by match: less where the leads are noisier


def dealt(board: Board, picks: int, count: int, luck: np.random.Generator) -> Playouts:
    rare = np.array(
        [best_picks(board, shuffled(luck, len(board.rare), count), picks) for _ in range(2)]
    )
    where = zeros(PLACES, len(board.cards), count)
    where[DECK] = 1
    worth, order = board.worth + board.bonus @ rare, shuffled(luck, len(board.cards), count)
    coin, limit = luck.random(count, np.float32), int(OPTIONS["season_limit"][0])
    matches = Playouts(board, limit, TAKES, where, rare, rare.copy(), worth, order, coin)
    matches.deal()
    return matches


def branches(matches: Playouts, values: Floats, luck: np.random.Generator) -> list[Indices]:
    """The hand cards and pool cards of the best take and of some others, branch after branch."""
    (hand, pool), columns = values.copy(), np.arange(values.shape[2])
    season = matches.board.season
    takes = [matches.best(hand, pool)]
    # The same pool card with another hand card, where there is one.
    others = shuffled(luck, *hand.shape) * (hand > 0) * (season[:, None] == season[takes[0][0]])
    others[takes[0][0], columns] = 0
    other = [others.argmax(0), takes[0][1]]
    for _ in range(BRANCHES - 1):
        pool[takes[-1][1], columns] = 0
        card, taken = matches.best(hand, pool)
        legal = (season[card] == season[taken]) & (pool[taken, columns] > 0)
        takes.append(list(np.where(legal, [card, taken], takes[0])))
    takes[-1] = list(np.where(others.any(0), other, takes[-1]))
    return [np.hstack(slot) for slot in zip(*takes, strict=True)]


def self_play(policy: Policy, board: Board, picks: int, luck: np.random.Generator) -> list[Turn]:
    matches, turns = dealt(board, picks, MATCHES, luck), []
    while matches.left:
        outlook = matches.begin_turn()
        values = matches.values(policy, outlook)
        slots = branches(matches, values, luck)
        columns = np.tile(np.arange(MATCHES), BRANCHES)
        play, take = outlook.features(*(cards * MATCHES + columns for cards in slots))
        arrays = matches.where, matches.rare, matches.live, matches.worth, matches.order
        copies = (np.tile(each, BRANCHES) for each in (*arrays, matches.coin))
        forks = Playouts(board, matches.season_limit, matches.left, *copies)
        forks.take(slots, forks.outlook())
        leads = forks.finish([policy] * 2)
        assert leads is not None
        leads = leads.reshape(BRANCHES, -1) * ((1 - 2 * outlook.seat) / board.unit)
        trust = np.full(MATCHES, 1 / (0.3 + leads.var(0).mean()), np.float32)
        shape = (FEATURES, BRANCHES, MATCHES)
        turns.append(Turn(play.reshape(shape), take.reshape(shape), leads, trust))
        matches.take(matches.best(*values), outlook)
    return turns


def gradients(policy: Policy, batch: Turn) -> list[Floats]:
    """Of the squared error in the differences between a match's branches."""
    nets, inputs = policy[:2], [each.reshape(FEATURES, -1) for each in batch[:2]]
    layers = [net.layers(features) for net, features in zip(nets, inputs, strict=True)]
    error = (layers[0][2] + layers[1][2]).reshape(BRANCHES, -1) - batch.leads
    error = ((error - error.mean(0)) * batch.trust).ravel() / error.size
    found = []
    for net, features, (first, second, _) in zip(nets, inputs, layers, strict=True):
        at_second = np.outer(net.last, error) * (second > 0)
        at_first = (net.second.T @ at_second) * (first > 0)
        found += [at_first @ features.T, at_first.sum(1, keepdims=True)]
        found += [at_second @ first.T, at_second.sum(1, keepdims=True)]
        found += [second @ error, features @ error]
    return found


def fit_traits(policy: Policy) -> Floats:
    luck, rows, leads = np.random.default_rng(0), [], []
    for number in range(TRAIT_ROUNDS):
        matches = dealt(BOARDS[number % len(BOARDS)], VERSUS_LIMIT, BRANCHES * MATCHES, luck)
        rows.append((traits(matches.board) @ (matches.rare[0] - matches.rare[1])).T)
        lead = matches.finish([policy] * 2)
        assert lead is not None
        leads.append(lead)
    return np.array(np.linalg.lstsq(np.vstack(rows), np.hstack(leads), rcond=None)[0], np.float32)


def untrained() -> dict[str, Floats]:
    """It takes the card that is worth most to both seats together, with any hand card."""
    luck, arrays = np.random.default_rng(0), {"rounds": zeros(), "traits": zeros(0)}
    for name in ("play", "take"):
        first = luck.standard_normal((HIDDEN[0], FEATURES), np.float32) / FEATURES**0.5
        second = luck.standard_normal(HIDDEN[::-1], np.float32) / HIDDEN[0] ** 0.5
        biases = [zeros(size, 1) for size in HIDDEN]
        net = Net(first, biases[0], second, biases[1], zeros(HIDDEN[1]), zeros(FEATURES))
        arrays |= {f"{name}_{part}": array for part, array in net._asdict().items()}
    arrays["take_shortcut"][:3] = 0.6
    return arrays


def save(path: Path, arrays: dict[str, Floats]) -> None:
    draft = path.with_suffix(".tmp.npz")
    np.savez(draft, allow_pickle=False, **arrays)
    draft.replace(path)


def train(path: Path, rounds: int) -> None:
    arrays = dict(np.load(path)) if path.exists() else untrained()
    policy, memory = Policy.of(arrays), deque[Turn](maxlen=REMEMBERED)
    weights = [*policy.play, *policy.take]
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    for done, number in enumerate(range(int(arrays["rounds"]) + 1, rounds + 1), 1):
        luck = np.random.default_rng(number)
        memory += self_play(policy, BOARDS[number % len(BOARDS)], PICKS[number % 2], luck)
        # It starts slowly, while the memory and Adam's averages fill.
        rate = 0.003 * min(done / 30, 1) * (1.02 - number / rounds)
        for _ in range(STEPS):
            turns = [memory[index] for index in luck.integers(len(memory), size=BATCH)]
            batch = Turn(*(np.concatenate(part, -1) for part in zip(*turns, strict=True)))
            for weight, mean, square, gradient in zip(
                weights, means, squares, gradients(policy, batch), strict=True
            ):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient**2 - square)
                weight -= rate * (mean / (np.sqrt(square) + 1e-8) + 0.02 * weight)
        arrays["rounds"][...] = number
        if number % SAVE_EVERY == 0:
            save(path, arrays)
            print(f"Round {number}, after {process_time():.0f} CPU-seconds", flush=True)
    save(path, arrays | {"traits": fit_traits(policy)})


if __name__ == "__main__":
    parser = ArgumentParser(description="Train Qianqiuxi's master by self-play.")
    parser.add_argument("--rounds", type=int, default=650, help="in all, with earlier runs")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    train(args.out, args.rounds)
