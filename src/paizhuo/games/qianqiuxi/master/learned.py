"""The net with the weights that self-play gave it, in NumPy."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from paizhuo.games.qianqiuxi.master.board import Array, Board, Floats
from paizhuo.games.qianqiuxi.master.net import MARGIN, Net, Thought
from paizhuo.games.qianqiuxi.master.sight import Row

WEIGHTS = Path(__file__).with_name("weights.npz")
LOST = MARGIN / 4  # the usual outcome of a lost match
# In log-odds, what the net expects to gain from each of the rival's takes, since its rival in
# training made mistakes. It plays accordingly, but a chance that is shown leaves this out.
EDGE = 0.04
# Up to so many multiplications, OpenBLAS keeps a product on one thread. Its threads wait by
# spinning, which on a busy machine makes a thought many times slower.
SMALL_PRODUCT = 1 << 18


def think(board: Board, rows: Sequence[Row]) -> Thought:
    weights = _weights()

    def layer(name: str, inputs: Array, width: int) -> Array:
        outputs = _product(inputs.reshape(-1, inputs.shape[-1]), weights[name])
        outputs += weights[f"{name}_bias"]
        return outputs.reshape(*inputs.shape[:-1], width)

    return Net(np, layer, _product, board.matrices, np.array(rows, np.float32)).think()


def gains(board: Board, scores: Sequence[float], actions: Sequence[str]) -> dict[str, float]:
    """In log-odds, from one position's `Thought.scores`."""
    card = board.card
    return {each: sum(scores[card[face]] for face in each.split(" ")[1:]) for each in actions}


def chance(outcome: float) -> float:
    """Of winning: an expected outcome without the part that goes by the lead."""
    return min(max((outcome - LOST) / (1 - 2 * LOST), 0.0), 1.0)


def _product(left: Floats, right: Floats) -> Floats:
    """`left @ right`, a few rows at a time."""
    product = np.empty((len(left), right.shape[1]), np.float32)
    step = max(SMALL_PRODUCT // right.size & ~3, 4)
    whole = len(left) - len(left) % step
    blocks = product[:whole].reshape(-1, step, right.shape[1])
    np.matmul(left[:whole].reshape(-1, step, len(right)), right, out=blocks)
    np.matmul(left[whole:], right, out=product[whole:])
    return product


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        return {name: np.array(each.T, np.float32, order="C") for name, each in arrays.items()}
