"""A race between the best-looking actions: all meet the same luck, and the laggards drop out."""

from collections import Counter
from collections.abc import Sequence
from math import exp, sqrt, tanh
from random import Random
from time import monotonic

import numpy as np

from paizhuo.engine import Seen, Verdict
from paizhuo.games.qianqiuxi.catalog import catalog_of
from paizhuo.games.qianqiuxi.master.arrays import Floats, zeros
from paizhuo.games.qianqiuxi.master.board import board_of
from paizhuo.games.qianqiuxi.master.lines import Line, lines
from paizhuo.games.qianqiuxi.master.outlook import HELD, POOL, TAKES
from paizhuo.games.qianqiuxi.master.policy import learned
from paizhuo.games.qianqiuxi.master.worlds import Known, Worlds
from paizhuo.games.qianqiuxi.wire import Event, View

RUNNERS = 8
ROUNDS = 6
PLAYOUTS = 360  # in a round
MOST_GUESSES = 120  # in a round, however few run
USUAL_SIZE = 6000  # cards × terms. Larger packs get fewer playouts.
# An action runs on while, for each take left to play out, it may yet add this much of a win.
WORTHWHILE = 0.00005
REVIEW_PLAYOUTS = 350  # at least, for a chance that is drawn in a graph
# How many playouts a hunch counts for: a take's is learned, and the others are rules of thumb.
LEARNED, GUESSED = 90, 20
# These are in the board's unit.
HOPELESS = 0.25  # a take this far behind does not run
ALIKE = 0.04  # off for each better take of the same pool card, to vary the field
BLUR = 0.05  # for each take left: a lead of this size is 73% of a win
MARGIN = 0.001  # of a win for a unit of lead, so that a decided match is still played well


def judge(seen: Seen[View, Event], rng: Random, deadline: float, also: str | None) -> list[Verdict]:
    worlds = Worlds(board_of(catalog_of(seen.content)), seen)
    found = lines(worlds, rng, also)
    race = _Race(worlds, np.random.default_rng(rng.getrandbits(64)))
    runners = field = race.field([line for line in found if line.own])
    # `also` only runs alongside, so that it cannot change the choice.
    guests = [line for line in found if line.action == also]
    for _ in range(ROUNDS):
        if monotonic() >= deadline or not race.run(runners, guests, deadline):
            break
        best = max(runners, key=race.merit)
        runners = [best, *(line for line in runners if race.may_overtake(line, best))]
        if len(runners) == 1 and (not guests or race.leads[best].size >= REVIEW_PLAYOUTS):
            break
    verdicts = {
        line: Verdict(line.action, race.chance(line, runners[0])) for line in field + guests
    }
    return [verdicts.pop(runners[0]), *sorted(verdicts.values(), key=lambda each: -each.chance)]


class _Race:
    def __init__(self, worlds: Worlds, luck: np.random.Generator) -> None:
        self.worlds, self.luck, self.unit = worlds, luck, worlds.board.unit
        self.view = view = worlds.seen.view
        self.seat = worlds.seen.seat
        self.takes = view["phase"] == "play" and not view["must_discard"]
        self.left = sum(view["hand_counts"]) - self.takes if view["turn"] else TAKES
        self.trust = (LEARNED if self.takes else GUESSED) * min(self.left / 6, 1)
        # A narrow lead counts as part of a win. That is less noisy, and allows for model errors.
        self.blur = 0.1 + BLUR * self.unit * self.left
        self.point = 0.0  # what a point of lead is worth, as a part of a win
        self.known: dict[Line, Known] = {}
        self.leads: dict[Line, Floats] = {}

    def field(self, ordered: Sequence[Line]) -> list[Line]:
        if not self.takes:
            return list(ordered[:RUNNERS])
        alike: Counter[str] = Counter()
        behind = {}
        for line in ordered:
            card = line.action.split(" ")[2]
            behind[line] = (ordered[0].hunch - line.hunch) / self.unit + ALIKE * alike[card]
            alike[card] += 1
        # The hunch knows least about skills, and the last takes are cheap to play out.
        limit = HOPELESS * (1 + any(self.view["pick_counts"]) + 3 * (self.left < 4))
        field = sorted(behind, key=behind.__getitem__)[:RUNNERS]
        return [line for line in field if behind[line] <= limit]

    def run(self, runners: Sequence[Line], guests: Sequence[Line], deadline: float) -> bool:
        """Play one round out, unless the deadline comes first."""
        playouts = PLAYOUTS * USUAL_SIZE // max(USUAL_SIZE, self.worlds.board.members.size)
        count = min(playouts // len(runners) + 1, MOST_GUESSES)
        running = list(dict.fromkeys([*runners, *guests]))
        self.known |= {line: line.follow() for line in running if line not in self.known}
        positions = [self.known[line] for line in running]
        matches = self.worlds.playouts(positions, self.left, count, self.luck)
        if not self.view["turn"]:
            matches.deal()
        elif self.view["must_discard"]:
            matches.draw(HELD + self.seat)
        elif self.left:
            matches.draw(POOL, np.stack([each.wanted for each in positions], -1).repeat(count, -1))
        leads = matches.finish([learned()] * 2, deadline)
        if leads is None:
            return False
        for line, row in zip(running, leads.reshape(-1, count), strict=True):
            self.leads[line] = np.append(self.leads.get(line, zeros(0)), -row if self.seat else row)
        wins = self._wins(self.leads[runners[0]])
        self.point = float((wins * (1 - wins)).mean()) / self.blur + MARGIN / self.unit
        return True

    def merit(self, line: Line) -> float:
        """The playouts and the hunch together, to be compared among lines that ran as long."""
        gains = self._gains(line)
        hunches = self.trust * self.point * line.hunch
        return (float(gains.sum()) + hunches) / (gains.size + self.trust)

    def may_overtake(self, line: Line, best: Line) -> bool:
        differences = self._gains(best) - self._gains(line)
        doubt = float(differences.std()) / sqrt(differences.size + self.trust)
        if not doubt:
            return False
        behind = (self.merit(best) - self.merit(line)) / doubt
        # Close to the mean of a normal difference's positive part.
        to_gain = 0.4 * doubt * exp(-1.25 * behind - 0.3 * behind**2)
        return to_gain > WORTHWHILE * (self.left + 2)

    def chance(self, line: Line, best: Line) -> float:
        """Measured against the best line, on the luck that both met. It is never above it."""
        if not self.leads:  # there was no time at all
            scores, behind = self.view["scores"], max(best.hunch - line.hunch, 0)
            lead = scores[self.seat] - scores[1 - self.seat] - behind
            lead += self.unit * self.seat * self.takes  # seat 1 is a take behind
            return (1 + tanh(lead / (self.unit + 7 * self.blur))) / 2
        wins, own = self._wins(self.leads[best]), self._wins(self.leads[line])
        hunches = self.trust * self.point * (best.hunch - line.hunch)
        loss = (float((wins[: own.size] - own).sum()) + hunches) / (own.size + self.trust)
        return max(float(wins.mean()) - max(loss, 0), 0.0)

    def _gains(self, line: Line) -> Floats:
        return self._wins(self.leads[line]) + MARGIN / self.unit * self.leads[line]

    def _wins(self, leads: Floats) -> Floats:
        wins: Floats = (1 + np.tanh(leads / (2 * self.blur))) / 2
        return wins
