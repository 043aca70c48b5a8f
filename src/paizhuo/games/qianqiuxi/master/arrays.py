"""Array tricks. Throughout this package, each column is a match of its own."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Indices: TypeAlias = NDArray[np.intp]

# Up to so many multiplications, OpenBLAS keeps a product on one thread. Its threads wait by
# spinning, which on a busy machine makes a thought a hundred times slower.
ONE_THREAD = 1 << 18
# NumPy finds a column's maximum far sooner than its place, so a row's number rides in the lowest
# bits of each float. A match has at most 200 cards, and as many rares.
ROW_BITS = np.uint32(0xFF)
ROWS = np.arange(0x100, dtype=np.uint32)[:, None]
LIFT = 64  # makes scores positive

# Once it has freed a block this large, glibc stops handing smaller ones back to the system after
# each use. The page faults would otherwise take a quarter of the time.
np.empty(30 << 20, np.uint8)


def zeros(*shape: int) -> Floats:
    return np.zeros(shape, np.float32)


def dot(matrix: Floats, columns: Floats) -> Floats:
    """`matrix @ columns`, a few columns at a time."""
    count, step = columns.shape[-1], max(ONE_THREAD // (matrix.size + 1) & ~15, 4)
    if count <= step:
        return matrix @ columns
    whole = count - count % step
    product = np.empty((*columns.shape[:-2], len(matrix), count), np.float32)

    def blocks(array: Floats) -> Floats:
        return array[..., :whole].reshape(*array.shape[:-1], whole // step, step).swapaxes(-2, -3)

    np.matmul(matrix, blocks(columns), out=blocks(product))
    np.matmul(matrix, columns[..., whole:], out=product[..., whole:])
    return product


def tagged(values: Floats, rows: NDArray[np.uint32] | None = None) -> Floats:
    bits = values.view(np.uint32)
    bits &= ~ROW_BITS
    bits |= ROWS[: len(values)] if rows is None else rows
    return values


def row_of(values: Floats) -> Indices:
    return (values.view(np.uint32) & ROW_BITS).astype(np.intp)


def lifted(scores: Floats) -> Floats:
    return np.maximum(scores + LIFT, 1)


def best_row(scores: Floats, allowed: Floats) -> Indices:
    """In each column, the allowed row with the highest score."""
    return row_of((tagged(lifted(scores)) * allowed).max(0))


def shuffled(luck: np.random.Generator, rows: int, count: int) -> Floats:
    """A random order of the rows for each of `count` columns: tagged keys from 1 to 2."""
    return tagged(luck.random((rows, count), np.float32) + 1)


def highest(keys: Floats, count: int) -> Floats:
    """1 for the `count` highest keys of each column, but never for a 0."""
    if not 0 < count <= len(keys):
        return np.sign(keys) * (count > 0)
    lowest = np.partition(keys, -count, axis=0)[-count]
    marks: Floats = np.sign(keys) * (keys >= lowest)
    return marks
