"""Verdicts on takes, discards and targets: the net's, corrected by a race among its best."""

from collections import Counter
from math import sqrt
from random import Random
from statistics import fmean
from time import monotonic

import numpy as np

from paizhuo.engine import Seen, Verdict
from paizhuo.games.qianqiuxi.master.learned import chance, gains, think
from paizhuo.games.qianqiuxi.master.lookahead import Lookahead
from paizhuo.games.qianqiuxi.master.net import logistic
from paizhuo.games.qianqiuxi.master.sight import Sight
from paizhuo.games.qianqiuxi.state import HAND
from paizhuo.games.qianqiuxi.wire import Event, View

RUNNERS = 6
ALIKE = 3  # runners that take the same pool card
WORK = 170  # no round begins once `Lookahead.work` has passed this
LINES = 18  # in a round: runners × guesses
HUNCH = 3  # how many guesses the net's first opinion counts for
TRUST = 0.7  # in the lookahead after very many guesses. It has errors of its own, until the end.
DOUBT = 0.4  # in log-odds: an action this far behind does not run, and later ever less will do
WARY = 3  # times that for targets and the last turns, where the net knows least


def judge_moves(seen: Seen[View, Event], rng: Random, deadline: float) -> list[Verdict]:
    sight = Sight.of(seen, seen.seat)
    board, thought = sight.board, think(sight.board, [sight.row(seen.view)])
    gain = gains(board, thought.scores[0].tolist(), seen.legal)
    # The value is that of playing well from here, and so that of the best action.
    base = float(thought.value[0]) - max(gain.values())
    hunches = {action: float(logistic(np, base + gain[action])) for action in gain}
    ranked = sorted(gain, key=lambda action: -gain[action])
    turns_left = HAND - seen.view["turn"]
    wary = seen.view["phase"] != "play" or turns_left < 2
    race = _Race(hunches, ranked, DOUBT * (WARY if wary else 1), TRUST if turns_left else 1)
    lookahead = Lookahead(seen, board, np.exp(thought.foresight[0, -1].clip(-5, 5)).tolist(), rng)
    while len(race.runners) > 1 and lookahead.work < WORK and monotonic() < deadline:
        race.note(lookahead.outcomes(race.runners, LINES // len(race.runners)))
    return race.verdicts()


class _Race:
    def __init__(
        self, hunches: dict[str, float], ranked: list[str], doubt: float, trust: float
    ) -> None:
        self.hunches, self.runners, self.doubt, self.trust = hunches, ranked, doubt, trust
        self.outcomes: dict[str, list[float]] = {action: [] for action in ranked}
        self._drop_laggards()
        alike: Counter[str] = Counter()
        field = []
        for action in self.runners:
            alike[card := action.split(" ")[-1]] += 1
            field += [action] * (alike[card] <= ALIKE)
        self.runners = field[:RUNNERS]

    def note(self, outcomes: list[list[float]]) -> None:
        for action, more in zip(self.runners, outcomes, strict=True):
            self.outcomes[action] += more
        self._drop_laggards()

    def verdicts(self) -> list[Verdict]:
        best = self.runners[0]
        behind = {action: max(self._behind(action, best), 0) for action in self.hunches}
        ranked = sorted(behind, key=lambda action: (action != best, behind[action]))
        return [Verdict(action, chance(self.hunches[best] - behind[action])) for action in ranked]

    def _drop_laggards(self) -> None:
        first = self.runners[0]
        best, *others = sorted(self.runners, key=lambda action: self._behind(action, first))
        hunch = self.hunches[best]
        limit = self.doubt * hunch * (1 - hunch) / sqrt(len(self.outcomes[best]) + 1)
        self.runners = [best, *(each for each in others if self._behind(each, best) < limit)]

    def _behind(self, action: str, leader: str) -> float:
        """By the net, and by the guesses that both have met."""
        hunch = self.hunches[leader] - self.hunches[action]
        pairs = zip(self.outcomes[leader], self.outcomes[action], strict=False)
        if not (gaps := [ahead - own for ahead, own in pairs]):
            return hunch
        return hunch + self.trust * len(gaps) / (len(gaps) + HUNCH) * (fmean(gaps) - hunch)
