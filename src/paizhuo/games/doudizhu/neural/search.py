"""Judging a play: the player network's opinion, checked in deals that fit the play so far."""

import math
import time
from typing import NamedTuple

import numpy as np

from paizhuo.engine import Verdict
from paizhuo.games.doudizhu.neural.auction import deal_weights
from paizhuo.games.doudizhu.neural.bits import Floats, Ints, size
from paizhuo.games.doudizhu.neural.features import move_words, seen_words
from paizhuo.games.doudizhu.neural.hands import CARDS, split
from paizhuo.games.doudizhu.neural.network import POINTS, Network, point_worth
from paizhuo.games.doudizhu.neural.player import best, rate
from paizhuo.games.doudizhu.neural.positions import (
    ALLIES,
    CARELESS,
    PLAYED,
    PLAYS,
    Moves,
    Positions,
)
from paizhuo.games.doudizhu.neural.worlds import imagine, position
from paizhuo.games.doudizhu.views import Knowledge

CANDIDATES, WITHIN = 4, 15.0  # the critic rates so many plays, if within so many points of the best
WORLDS = 32  # each is rated twice: with careful opponents and with careless ones
FEW_WORLDS = 8  # past the deadline: enough for a rough chance, too few to choose by
ENDGAME = 4  # once a hand is this short, the best plays are also played on
FINALISTS, CLOSE = 3, 8.0
DEPTH = 9
SHARE = 0.5  # how far each of the two checks moves the opinion before it
OPTIMISM = 0.8  # in log odds, as measured in self-play
SURE, BOMB_POINTS = 0.99, 2.0  # with the win this sure, doubling the stake is worth a little


class Glance(NamedTuple):
    """What the player network makes of a decision."""

    at: Positions
    moves: Moves  # one for each legal action
    points: Floats
    chance: float
    hunches: Floats


def glance(network: Network, seen: Knowledge) -> Glance:
    at = position(seen)
    plays = np.array([PLAYS[action] for action in seen.legal])
    moves = Moves(np.zeros_like(plays), plays, split(at.seats[0][CARDS] - PLAYS.cards[plays]))
    situation = network.situation(at.role, seen_words(at))
    points = POINTS * network.merits(at.role, situation, moves.game, move_words(at, moves))
    win, hunches = network.hunches(at.role, situation)
    chance = float(1 / (1 + np.exp(-win[0])))
    if len(out := np.flatnonzero(moves.left[CARDS] == 0)):
        points[out], chance = points.max() + 100, 1.0
    return Glance(at, moves, points, chance, hunches[0])


def judge(
    network: Network, seen: Knowledge, rng: np.random.Generator, deadline: float, also: int | None
) -> list[Verdict]:
    """`also` is a place in `seen.legal`. Asking about it does not change the choice.

    The choice allows for opponents who err. The chances are those against careful ones, so a
    later verdict can have a slightly better chance than the first.
    """
    at, moves, points, chance, hunches = glance(network, seen)
    worth = point_worth(chance)
    rows = _leaders(points, CANDIDATES, WITHIN)
    count = len(rows)
    if also is not None and also not in rows:
        rows = np.append(rows, also)
    liking = (points[rows] - points[rows[0]]) * worth

    # The player's own chance counts on careless opponents, so even a rushed one is the critic's.
    rushed = time.monotonic() >= deadline
    worlds = imagine(at, hunches, FEW_WORLDS if rushed else WORLDS, rng)
    after = _each_in_each(worlds if rushed else _also_careless(worlds), moves.take(rows))
    rated = network.chances(after)[:, 2].reshape(len(rows), -1)
    # The bids tell who is strong, but an opening can force them, so they sway no choice.
    weights = deal_weights(seen, worlds)
    chances = np.average(rated[:, : len(worlds)], axis=1, weights=weights)

    if not rushed:
        liking = _nudged(liking, (rated - rated[0]).mean(axis=1))
        close = _leaders(liking[:count] / worth, FINALISTS, CLOSE)
        if len(close) > 1 and min(seen.view["counts"]) <= ENDGAME:
            after = _each_in_each(worlds, moves.take(rows[close]))
            if (ends := _play_on(network, after, deadline)) is not None:
                ends = ends.reshape(len(close), -1)
                liking[close] = _nudged(liking[close], ends.mean(axis=1))
                chances[close] += SHARE * (np.average(ends, 1, weights) - chances[close])

    if chances[0] > SURE and at.preset.teams:
        liking += BOMB_POINTS * worth * np.array([_explodes(play) for play in moves.play[rows]])
    order = [*np.argsort(-liking[:count], kind="stable"), *range(count, len(rows))]
    return [Verdict(seen.legal[rows[n]], _sobered(float(chances[n]), at)) for n in order]


def _sobered(chance: float, at: Positions) -> float:
    """Left alone, the chances of both sides add up to well over 1 once some cards are played.

    Imagined hands are drawn rank by rank, and hang together less than those that players keep.
    """
    played = int(size(at.seats[1][PLAYED] + at.seats[2][PLAYED])[0])
    chance = min(max(chance, 0), 1)
    return chance / (chance + (1 - chance) * math.exp(OPTIMISM * min(played / 6, 1)))


def _nudged(liking: Floats, evidence: Floats) -> Floats:
    """The differences move towards those of the evidence, and the mean stays."""
    change = evidence - liking
    return np.asarray(liking + SHARE * (change - change.mean()))


def _explodes(play: int) -> bool:
    return play in PLAYS.plays and PLAYS.plays[play].explosive


def _leaders(points: Floats, most: int, within: float) -> Ints:
    rows = np.argsort(-points, kind="stable")[:most]
    return rows[: np.count_nonzero(points > points.max() - within)]


def _also_careless(worlds: Positions) -> Positions:
    """The worlds, and then each again with opponents who err, as in training."""
    both = worlds.take(np.tile(np.arange(len(worlds)), 2))
    for seat, ally in zip(both.seats, ALLIES[both.role, 0], strict=True):
        seat[CARELESS, len(worlds) :] = not ally
    return both


def _each_in_each(worlds: Positions, moves: Moves) -> Positions:
    """The first move made in every world, then the second, and so on."""
    move, world = np.divmod(np.arange(len(moves.play) * len(worlds)), len(worlds))
    return worlds.after(moves.take(move)._replace(game=world))


def _play_on(network: Network, at: Positions, deadline: float) -> Floats | None:
    """The chances of the seat that has just acted, some turns later. None if time runs out.

    Each seat plays on what it would know, so a line that needs a look at other hands gains nothing.
    """
    chances, live, seat = np.zeros(len(at), np.float32), np.arange(len(at)), 2
    for _ in range(DEPTH):
        if time.monotonic() >= deadline:
            return None
        moves = at.moves()
        at = at.after(moves.take(best(moves, rate(network, at, moves).points)[:, 0]))
        seat = (seat - 1) % 3
        chances[live[at.over]] = ALLIES[at.role, 2, seat]
        going = np.flatnonzero(~at.over)
        if not len(going):
            return chances
        at, live = at.take(going), live[going]
    chances[live] = network.chances(at)[:, seat]
    return chances
