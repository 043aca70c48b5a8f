"""Verdicts on takes, discards and targets: the net's, corrected by a race among its best."""

from collections import Counter
from math import exp, sqrt
from random import Random
from statistics import fmean
from time import monotonic

import numpy as np

from paizhuo.engine import Seen, Verdict
from paizhuo.games.qianqiuxi.master.learned import EDGE, chance, gains, think
from paizhuo.games.qianqiuxi.master.lookahead import Lookahead
from paizhuo.games.qianqiuxi.master.net import logistic
from paizhuo.games.qianqiuxi.master.rares import keen_guess
from paizhuo.games.qianqiuxi.master.sight import Sight
from paizhuo.games.qianqiuxi.state import HAND
from paizhuo.games.qianqiuxi.wire import Event, View

RUNNERS = 6
ALIKE = 3  # runners that take the same pool card
WORK = 170  # no round begins once `Lookahead.work` has passed this, in an even match
LINES = 18  # in a round: runners × guesses
HUNCH = 3  # how many guesses the net's first opinion counts for
STEADY = 10  # the same for the chance that is shown, from which luck does not cancel out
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
    work = WORK * 2 * sqrt(hunches[ranked[0]] * (1 - hunches[ranked[0]]))
    # On the last turn even a sole runner goes on, as its endings tell the chance.
    while len(race.runners) > bool(turns_left) and lookahead.work < work and monotonic() < deadline:
        race.note(lookahead.outcomes(race.runners, LINES // len(race.runners)))
    if not turns_left:
        return race.verdicts(0)
    edge = EDGE * seen.view["hand_counts"][1 - seen.seat]
    return race.verdicts(_if_keen(seen.view, sight, float(thought.value[0])) - edge)


def _if_keen(view: View, sight: Sight, value: float) -> float:
    """What to add to the net's log-odds, since the rival's secret picks may not be random."""
    clues, count = sight.clues, view["pick_counts"][1 - sight.seat] or 0
    if view["draft"] or count <= len(clues.picks):
        return 0
    share, picks = keen_guess(sight.board, count, clues.picks, clues.settled)
    known = view.copy()
    known["draft"] = {"offer": [], "picks": [clues.picks + picks] * 2}
    return share * (float(think(sight.board, [sight.row(known)]).value[0]) - value)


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

    def verdicts(self, shift: float) -> list[Verdict]:
        """`shift` is in log-odds."""
        best = self.runners[0]
        hunch, found = self.hunches[best], self.outcomes[best]
        level = hunch + self.trust * sum(each - hunch for each in found) / (len(found) + STEADY)
        behind = {action: max(self._behind(action, best), 0) for action in self.hunches}
        verdicts = []
        for action in sorted(behind, key=lambda action: (action != best, behind[action])):
            outcome = max(level - behind[action], 0)
            verdicts.append(
                Verdict(action, chance(outcome / (outcome + (1 - outcome) / exp(shift))))
            )
        return verdicts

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
