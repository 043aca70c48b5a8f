"""How both seats play in a playout: a weight for each card, with no look ahead.

A seat guesses, from where a card lies, how likely it is to end on either table. A term is as
likely as all of its members together, and a card weighs what its terms would gain by it.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from math import exp, log
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np

from paizhuo.games.qianqiuxi.master.board import Board, Floats
from paizhuo.games.qianqiuxi.state import HAND

WEIGHTS = Path(__file__).with_name("weights.json")
TAKES = 2 * HAND
KNOTS = (1, 4, 10, TAKES)  # each knob is tuned for so many takes left, and is linear in between
# The places of a card. TABLE and HELD are for seat 0, and seat 1's come right after.
TABLE, HELD, POOL, DECK, PLACES = 0, 2, 4, 5, 6
NEVER = 1e-3  # not 0, so that a card's own odds can be divided out of a term's


class Knobs(NamedTuple):
    # The odds, as logits, that a card ends on the seat's own table, or on the rival's.
    own_held: float
    own_pool: float
    own_unseen: float
    rival_pool: float
    rival_unseen: float
    # A pool card: for each point that it builds or spoils, and for each skill that it would have.
    build: float
    spoil: float
    take_swap: float
    take_copy: float
    take_ban: float
    take_deal: float
    deny: float  # the share of that for what it would be in the rival's hands
    # A hand card, likewise.
    play_build: float
    play_spoil: float
    play_swap: float
    play_copy: float
    play_ban: float
    play_deal: float
    # A season: for using up its last hand cards, and for what it has in the pool.
    last: float
    last_for_unseen: float
    last_for_pool: float
    crowd: float
    alone: float
    # A discard, besides its weight.
    discard_spoil: float
    discard_spare: float


Policy: TypeAlias = Sequence[Knobs]  # by the number of takes left


def policy_of(knobs: Mapping[str, Sequence[float]]) -> Policy:
    curves = [np.interp(range(TAKES + 1), KNOTS, knobs[name]).tolist() for name in Knobs._fields]
    return [Knobs(*row) for row in zip(*curves, strict=True)]


@cache
def learned() -> tuple[Policy, Floats]:
    """The policy, and the points that each of a rare's `traits` is worth."""
    weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return policy_of(weights["knobs"]), np.array(weights["traits"], np.float32)


def traits(board: Board) -> Floats:
    """For each rare: its extra points, its bonuses by the size of the term, and its skills."""
    by_size = np.minimum(board.sizes.T, 5) == np.arange(1, 6)[:, None]
    # A swapper goes to the rival, with its combos. Any other skill comes oftener on a sought card.
    sought = (board.members.T @ (board.worth / board.sizes**2))[board.base].T
    rows = [board.extra.sum(0), by_size @ board.bonus, board.kinds, board.kinds * sought]
    return np.vstack([*rows, board.named_bans.sum(0)])


class Weights(NamedTuple):
    """One seat's opinion. Each column is a match."""

    odds: Floats  # own and rival's × terms
    build: Floats  # by card: the points that the seat expects of it
    spoil: Floats  # and those that the rival would
    take: Floats  # how good it is to take from the pool
    play: Floats  # and to play from the hand


def weigh(
    board: Board, knobs: Knobs, left: int, where: Floats, worth: Floats, rare: Floats, live: Floats
) -> Weights:
    """For the seat to move with `left` takes to go. The arrays are those of `Playouts`."""
    seat, rival = left % 2, 1 - left % 2
    logs = (_log_odds(knobs, left) @ where.reshape(PLACES, -1)).reshape(2, *where.shape[1:])
    odds = np.exp(board.members @ logs)
    gains = np.exp(np.negative(logs, out=logs), out=logs)
    build, spoil = gains
    build *= board.members.T @ (odds[0] * worth[seat])
    spoil *= board.members.T @ (odds[1] * worth[rival])
    take = knobs.build * build + knobs.spoil * spoil + board.points
    play = knobs.play_build * build + knobs.play_spoil * spoil
    if rare.any():
        taking = np.float32([knobs.take_swap, knobs.take_copy, knobs.take_ban, knobs.take_deal])
        playing = np.float32([knobs.play_swap, knobs.play_copy, knobs.play_ban, knobs.play_deal])
        skilled = board.extra + board.faces * (taking @ board.kinds)
        take += skilled @ (live[seat] + knobs.deny * live[rival])
        play += (board.faces * (playing @ board.kinds)) @ live[seat]
    return Weights(odds, build, spoil, take, play)


def weigh_seasons(board: Board, knobs: Knobs, left: int, where: Floats, take: Floats) -> Floats:
    """What a take gains or costs by its season alone: seasons × matches."""
    seat = left % 2
    held, pool = board.in_season @ where[HELD + seat], board.in_season @ where[POOL]
    unseen = where[DECK] + where[HELD + 1 - seat]
    to_come = take * (knobs.last_for_unseen * unseen + knobs.last_for_pool * where[POOL])
    scarcity = np.maximum(held, 1) ** -2
    cost = scarcity * (knobs.last + board.in_season @ to_come)
    seasons: Floats = knobs.crowd * pool + np.float32(knobs.alone) * (pool == 1) - cost
    return seasons


def weigh_discards(board: Board, knobs: Knobs, hand: Floats, take: Floats, spoil: Floats) -> Floats:
    spare = (board.in_season @ hand)[board.season]
    discards: Floats = knobs.discard_spare * spare - take - knobs.discard_spoil * spoil
    return discards


def _log_odds(knobs: Knobs, left: int) -> Floats:
    """For the mover's table and the rival's, by place."""
    seat, rival = left % 2, 1 - left % 2

    def likely(logit: float, takes: int) -> float:
        return log(NEVER + takes / (takes + 1) / (1 + exp(-logit)))

    own_takes, rival_takes = (left - 1) // 2, left // 2
    logs = np.full((2, PLACES), log(NEVER), np.float32)
    logs[0, TABLE + seat] = logs[1, TABLE + rival] = 0
    logs[0, HELD + seat] = -log(1 + exp(-knobs.own_held)) if own_takes else 0
    logs[0, POOL] = likely(knobs.own_pool, own_takes)
    logs[1, POOL] = likely(knobs.rival_pool, rival_takes)
    # The mover cannot tell the deck from the rival's hand.
    logs[0, DECK] = logs[0, HELD + rival] = likely(knobs.own_unseen, own_takes)
    logs[1, DECK] = logs[1, HELD + rival] = likely(knobs.rival_unseen, rival_takes)
    return logs
