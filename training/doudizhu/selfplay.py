"""Games of the networks against themselves, turned into lessons.

At each decision the critic, which sees every hand, rates a few likely moves. The player learns
the differences between those ratings from one seat's knowledge, so the luck of the deal cancels
out. The critic learns from how the game went on.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from paizhuo.games.doudizhu.cards import counts_of
from paizhuo.games.doudizhu.neural.bits import Floats, Ints
from paizhuo.games.doudizhu.neural.features import open_words
from paizhuo.games.doudizhu.neural.network import Network, hidden_cards, softmax
from paizhuo.games.doudizhu.neural.player import Rating, best, rate
from paizhuo.games.doudizhu.neural.positions import ALLIES, CARELESS, Moves, Positions
from paizhuo.games.doudizhu.presets import Preset
from paizhuo.games.doudizhu.rules import HAND

CANDIDATES = 4
# Temperatures, in percentage points of the chance to win.
CANDIDATE_NOISE, CAREFUL_NOISE, CARELESS_NOISE = 2.0, 0.7, 30.0
# Against faultless play a poor hand is lost whatever it does, and there is nothing to learn.
CARELESS_GAMES = 0.7  # in these, either the first leader or the other two are careless
EXPLORE = 0.08
TRACE = 0.7  # the λ of Retrace
OUTCOME_SHARE = 0.3  # of the rating of the move that was played, the part that comes from the game

Table: TypeAlias = dict[str, NDArray]  # columns of equal length
Lessons: TypeAlias = dict[tuple[str, int], Table]  # by network and role


@dataclass
class _Decisions:
    """One turn of the games in which the seat had a choice."""

    games: Ints
    turn: int
    roles: tuple[int, int]  # of the seat, and of the next
    lesson: Table
    careful: NDArray[np.bool_]  # the player learns only from these
    face_up: Ints  # after the move that was played
    played: Ints  # its place among the candidates
    # By seat, from the first leader: the critic's chances after that move, and over all of them.
    chances: Floats
    expected: Floats
    trace: Floats


def deal(preset: Preset, games: int, rng: np.random.Generator) -> Positions:
    deck = [counts_of([card]) for card in preset.deck]
    cards = rng.permuted(np.tile(deck, (games, 1)), axis=1)
    hands = cards[:, : 3 * HAND].reshape(games, 3, HAND).sum(axis=2).T.copy()
    extra = cards[:, 3 * HAND :].sum(axis=1)
    hands[0] += extra
    return Positions.dealt(preset, hands, extra * preset.teams)


def play(network: Network, preset: Preset, games: int, rng: np.random.Generator) -> Lessons:
    start = at = deal(preset, games, rng)
    uneven, leader = rng.random((2, games)) < [[CARELESS_GAMES], [0.5]]
    for turn, seat in enumerate(at.seats):
        seat[CARELESS] = uneven & (leader == (turn == 0))
    live, returns, history = np.arange(games), np.zeros((games, 3), np.float32), []
    while len(live):
        moves = at.moves()
        rating = rate(network, at, moves)
        noise = CANDIDATE_NOISE * rng.gumbel(size=len(moves.game))
        candidates = best(moves, rating.points + noise, CANDIDATES)
        chosen = candidates[:, 0].copy()
        if len(rating.games):
            candidates = candidates[rating.games]
            decisions = _decide(network, at, moves, rating, candidates, live, rng)
            chosen[rating.games] = candidates[np.arange(len(candidates)), decisions.played]
            history.append(decisions)
        at = at.after(moves.take(chosen))
        returns[live[at.over]] = np.roll(ALLIES[at.role, 2], at.turn)
        going = np.flatnonzero(~at.over)
        at, live = at.take(going), live[going]

    parts = _look_back(history, returns)
    parts["critic", start.role].append({"face_up": open_words(start), "chances": returns})
    return {
        key: {column: np.concatenate([table[column] for table in tables]) for column in tables[0]}
        for key, tables in parts.items()
    }


def _decide(
    network: Network,
    at: Positions,
    moves: Moves,
    rating: Rating,
    candidates: Ints,
    live: Ints,
    rng: np.random.Generator,
) -> _Decisions:
    real, each = candidates >= 0, np.arange(len(candidates))
    after = at.after(moves.take(candidates[real]))
    face_up = open_words(after)
    first = softmax(network.array(network.first_out(after.role, face_up)))
    chances = np.zeros((*candidates.shape, 3), np.float32)
    chances[real] = np.roll(first @ ALLIES[after.role], after.turn, axis=1)

    points = np.where(real, rating.points[candidates], -np.inf)
    careful = at.seats[0][CARELESS, rating.games] == 0
    noise = np.where(careful, CAREFUL_NOISE, CARELESS_NOISE)
    policy = softmax(points / noise[:, None])
    behaviour = (1 - EXPLORE) * policy + EXPLORE * real / real.sum(axis=1, keepdims=True)
    played = np.argmax(behaviour / rng.exponential(size=behaviour.shape), axis=1)

    hidden, next_holds = hidden_cards(at)
    lesson = {
        "seen": rating.seen,
        "moves": rating.words[np.searchsorted(rating.rows, candidates)],
        "points": points,
        "chances": chances[:, :, at.turn].copy(),
        "hidden": hidden[rating.games],
        "next_holds": next_holds[rating.games],
    }
    return _Decisions(
        live[rating.games],
        at.turn,
        (at.role, after.role),
        lesson,
        careful,
        face_up[np.cumsum(real).reshape(real.shape)[each, played] - 1],
        played,
        chances[each, played],
        np.einsum("gc,gcs->gs", policy, chances),
        TRACE * np.minimum(1, policy[each, played] / behaviour[each, played])[:, None],
    )


def _look_back(history: list[_Decisions], returns: Floats) -> dict[tuple[str, int], list[Table]]:
    """Carries `returns` back from the end of each game to its start."""
    parts = defaultdict(list)
    for step in reversed(history):
        later = returns[step.games]
        surprise = later - step.chances
        returns[step.games] = step.expected + step.trace * surprise
        each = np.arange(len(later))
        step.lesson["chances"][each, step.played] += OUTCOME_SHARE * surprise[:, step.turn]
        step.lesson["won"] = returns[step.games, step.turn]
        parts["player", step.roles[0]].append(
            {name: column[step.careful] for name, column in step.lesson.items()}
        )
        from_next = np.roll(later, -step.turn - 1, axis=1)
        parts["critic", step.roles[1]].append({"face_up": step.face_up, "chances": from_next})
    return parts
