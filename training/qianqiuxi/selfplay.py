"""A round of matches by the real rules, with the net in both seats, and what they teach.

The net learns the chance of winning at a decision, and how far each *surprise* moves it: the
action against the usual one, the next two refills, and the rival's hand. Surprises average zero,
so whatever they explain is noise that the chance no longer has to be learned through.

Both seats stray from their best action, to learn about the others. A seat's own straying is
taken out of its chance and the rival's is not, so the net expects a rival who makes mistakes.
"""

from collections.abc import Callable, Sequence
from functools import cache
from types import ModuleType
from typing import NamedTuple, TypeAlias

import numpy as np

from paizhuo.games.qianqiuxi import turns
from paizhuo.games.qianqiuxi.game import Qianqiuxi
from paizhuo.games.qianqiuxi.master import sight
from paizhuo.games.qianqiuxi.master.board import Array, Board
from paizhuo.games.qianqiuxi.master.net import Thought, logistic, outcome
from paizhuo.games.qianqiuxi.wire import Event
from training.qianqiuxi.deals import Luck, undealt

Think: TypeAlias = Callable[[Array], Thought]  # rows of `Sight` in, NumPy's arrays out

GAME = Qianqiuxi()
SURPRISES = ACTION, OWN_REFILL, RIVALS_REFILL, RIVALS_HAND = range(4)
LAMBDA = 0.4
TEMPERATURE = 0.12  # of the choice, in log-odds
WHIMS = 0.02  # the share of actions played at random, so that a review can judge blunders too


class Lessons(NamedTuple):
    rows: Array
    surprises: Array  # decisions × SURPRISES × cards
    slack: Array  # in log-odds, how far the usual action is behind the best
    hidden: Array  # decisions × cards: 1 in the rival's hand, -1 in the deck
    outcomes: Array


def expected(
    xp: ModuleType, thought: Thought, surprises: Array, slack: Array, slope: Array
) -> Array:
    """The outcome, given the surprises. `slope` turns log-odds into chance."""
    action = (thought.scores * surprises[:, ACTION]).sum(-1) - slack
    luck = (thought.foresight[:, :-1] * surprises[:, OWN_REFILL:]).sum((1, 2))
    return logistic(xp, thought.value + action) + slope * luck


def slope_at(xp: ModuleType, value: Array) -> Array:
    return logistic(xp, value) * logistic(xp, -value)


class _Step(NamedTuple):
    matches: Array
    seats: Array
    thought: Thought
    rows: Array
    surprises: Array
    slack: Array
    hidden: Array
    refills: Array  # matches × cards: the surprise of the refill that followed, if one did


class Round:
    def __init__(self, board: Board, think: Think, count: int, seed: int) -> None:
        self.board, self.think = board, think
        self.luck, self.dice = Luck(seed), np.random.default_rng(seed)
        self.states = [undealt(board.catalog, self.luck) for _ in range(count)]
        self.sights = [
            [sight.Sight(board, seat, int(state.options["season_limit"])) for seat in (0, 1)]
            for state in self.states
        ]
        self._named = cache(self._cards_named)

    def play(self) -> Lessons:
        steps = [self._deal()]
        while live := [n for n, state in enumerate(self.states) if state.stage != "over"]:
            steps.append(self._decide(live))
        return self._lessons(steps)

    def _deal(self) -> _Step:
        """One seat of each match also learns what its picks are worth."""
        rows = []
        for number, state in enumerate(self.states):
            seat = number % 2
            own, theirs = ([*state.picks[each].values()] for each in (seat, 1 - seat))
            known = theirs if state.options["rares"] == "draft" else len(theirs)
            rows.append(self.sights[number][seat].opening(own, known))
            events: list[Event] = []
            turns.deal(state, self.luck, events)
            self._tell(number, events)
        matches = np.arange(len(rows))
        return self._step(matches, matches % 2, rows)

    def _decide(self, live: list[int]) -> _Step:
        states, card = [self.states[number] for number in live], self.board.card
        seats = [state.mover for state in states]
        rows = [
            self.sights[number][seat].row(GAME.view(state, seat))
            for number, state, seat in zip(live, states, seats, strict=True)
        ]
        step = self._step(np.array(live), np.array(seats), rows)
        unseen = step.rows[:, : self.board.cards] == sight.UNSEEN
        held = np.zeros(unseen.shape, bool)
        for index, state in enumerate(states):
            held[index, [card[face] for face in state.hands[1 - state.mover]]] = True
        deck = unseen & ~held
        step.hidden[:] = unseen * (2 * held - 1)
        belief = logistic(np, step.thought.foresight[:, -1])
        step.surprises[:, RIVALS_HAND] = unseen * (held - belief)

        actions = self._choose([turns.legal(state) for state in states], step)
        for index, (state, action) in enumerate(zip(states, actions, strict=True)):
            events = GAME.play(state, state.mover, action, self.luck)
            self._tell(live[index], events)
            for event in events:
                if event["t"] == "refill" and not event["tried"]:
                    step.refills[index, card[event["card"]]] = 1
        step.refills[:] -= deck * (step.refills.sum(1) / deck.sum(1))[:, None]
        return step

    def _step(self, matches: Array, seats: Array, rows: Sequence[Array]) -> _Step:
        table = np.frombuffer(b"".join(rows), np.int32).reshape(len(rows), -1).astype(np.int16)
        thought = self.think(table)
        surprises = np.zeros((len(rows), len(SURPRISES), self.board.cards), np.float32)
        hidden, refills = (np.zeros_like(surprises[:, 0]) for _ in range(2))
        slack = np.zeros_like(thought.value)
        return _Step(matches, seats, thought, table, surprises, slack, hidden, refills)

    def _choose(self, legal: list[list[str]], step: _Step) -> list[str]:
        """Draw an action in each match, and note its surprise."""
        actions = [action for each in legal for action in each]
        counts = np.array([len(each) for each in legal])
        firsts, match = counts.cumsum() - counts, np.arange(len(legal)).repeat(counts)
        first, last = np.array([*map(self._named, actions)]).T
        scores, two = step.thought.scores, first != last
        values = scores[match, first] + two * scores[match, last]
        behind = np.maximum.reduceat(values, firsts)[match] - values
        odds = np.exp(-behind / TEMPERATURE)
        odds = (1 - WHIMS) * odds / np.add.reduceat(odds, firsts)[match] + WHIMS / counts[match]
        step.slack[:] = np.add.reduceat(odds * behind, firsts)
        race = odds / self.dice.exponential(size=len(odds))
        chosen = race == np.maximum.reduceat(race, firsts)[match]
        np.add.at(step.surprises[:, ACTION], (match, first), chosen - odds)
        np.add.at(step.surprises[:, ACTION], (match, last), two * (chosen - odds))
        return [actions[index] for index in np.flatnonzero(chosen)]

    def _cards_named(self, action: str) -> tuple[int, int]:
        faces = action.split(" ")[1:]
        return self.board.card[faces[0]], self.board.card[faces[-1]]

    def _tell(self, number: int, events: Sequence[Event]) -> None:
        for each in self.sights[number]:
            each.read(events)

    def _lessons(self, steps: list[_Step]) -> Lessons:
        """Each decision aims at the seat's next, mixed with the unexplained part of the rest."""
        scores = np.array([state.tables.scores for state in self.states])
        leads = scores - scores[:, ::-1]
        aims = outcome(np, leads / self.board.matrices.unit)
        coming = np.zeros((*leads.shape, self.board.cards), np.float32)  # the rival's refill
        lessons = []
        for matches, seats, thought, rows, surprises, slack, hidden, refills in reversed(steps):
            surprises[:, OWN_REFILL], surprises[:, RIVALS_REFILL] = refills, coming[matches, seats]
            coming[matches, seats] = 0
            coming[matches, 1 - seats] += refills
            outcomes = aims[matches, seats]
            explained = expected(np, thought, surprises, slack, slope_at(np, thought.value))
            aims[matches, seats] = logistic(np, thought.value) + LAMBDA * (outcomes - explained)
            compact = surprises.astype(np.float16), slack, hidden.astype(np.int8)
            lessons.append((rows, *compact, outcomes.astype(np.float32)))
        return Lessons(*map(np.concatenate, zip(*lessons, strict=True)))
