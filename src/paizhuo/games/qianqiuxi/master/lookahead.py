"""A second opinion on the net's best few actions: each is played up to the seat's next decision.

The real rules run in guessed positions, with the net as the rival, and the net then says how the
seat stands. All actions meet the same guesses and the same draws, so few guesses are enough.
"""

from collections.abc import Sequence
from functools import cache, partial
from random import Random
from typing import NamedTuple

import numpy as np

from paizhuo.engine import SeededChance, Seen
from paizhuo.games.qianqiuxi import turns
from paizhuo.games.qianqiuxi.game import Qianqiuxi
from paizhuo.games.qianqiuxi.master.board import Board
from paizhuo.games.qianqiuxi.master.last import is_last, judge_last
from paizhuo.games.qianqiuxi.master.learned import gains, think
from paizhuo.games.qianqiuxi.master.net import Thought, logistic, outcome
from paizhuo.games.qianqiuxi.master.sight import Row, Sight
from paizhuo.games.qianqiuxi.sampling import sample
from paizhuo.games.qianqiuxi.state import HAND, State
from paizhuo.games.qianqiuxi.wire import Event, View

GAME = Qianqiuxi()
USUAL_SIZE = 56 * 96  # cards × terms
OVERHEAD, RULES = 3, 0.5  # the work of a thought as such, and of playing a line, in positions


class _Line(NamedTuple):
    state: State
    chance: SeededChance
    events: list[Event]  # since the position that was seen

    def play(self, action: str) -> None:
        """And then the match's last take, if that is next."""
        state = self.state
        self.events.extend(GAME.play(state, state.mover, action, self.chance))
        if (state.turn, state.mover) == (HAND, 1) and state.stage != "over":
            view = GAME.view(state, state.mover)
            if is_last(view):
                self.play(judge_last(state.catalog, view, turns.legal(state))[0].action)


class Lookahead:
    def __init__(
        self, seen: Seen[View, Event], board: Board, held: Sequence[float], rng: Random
    ) -> None:
        """`held` has each card's odds of being in the rival's hand, if it is unseen."""
        self.seen, self.board, self.rng = seen, board, rng
        self.work = 0.0  # in positions of the usual size that the net has seen
        self._odds = {face: held[card] for face, card in board.card.items()}
        self._sight = cache(partial(Sight.of, seen))  # by seat. A hurried thought needs neither.

    def outcomes(self, actions: Sequence[str], guesses: int) -> list[list[float]]:
        """For each action, what the seat can expect in each of so many new guesses."""
        seat, lines = self.seen.seat, []
        for _ in range(guesses):
            state, secret = sample(self.seen, self.rng, self._odds), self.rng.randbytes(8)
            for action in actions:
                lines.append(_Line(state.copy(), SeededChance(secret), []))
                lines[-1].play(action)
        # The seat's own targets are played too: they come before the luck that is to be averaged.
        while waiting := [line for line in lines if self._goes_on(line.state)]:
            thought = self._think(waiting)
            for line, scores in zip(waiting, thought.scores.tolist(), strict=True):
                gain = gains(self.board, scores, turns.legal(line.state))
                line.play(max(gain, key=gain.__getitem__))
        self.work += len(lines) * RULES
        scores = np.array([line.state.tables.scores for line in lines])
        found = outcome(np, (scores[:, seat] - scores[:, 1 - seat]) / self.board.matrices.unit)
        if going := [n for n, line in enumerate(lines) if line.state.stage != "over"]:
            values = self._think([lines[n] for n in going]).value
            found[going] = logistic(np, values)
        by_action: list[list[float]] = found.reshape(guesses, -1).T.tolist()
        return by_action

    def _goes_on(self, state: State) -> bool:
        return state.stage != "over" and (state.mover != self.seen.seat or bool(state.take))

    def _think(self, lines: Sequence[_Line]) -> Thought:
        self.work += (len(lines) + OVERHEAD) * self.board.cards * self.board.terms / USUAL_SIZE
        return think(self.board, [*map(self._row, lines)])

    def _row(self, line: _Line) -> Row:
        sight = self._sight(line.state.mover).copy()
        sight.read(line.events)
        return sight.row(GAME.view(line.state, line.state.mover))
