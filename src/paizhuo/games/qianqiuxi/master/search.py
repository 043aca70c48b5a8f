"""A race between the best-looking actions: all meet the same luck, and the laggards drop out."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from time import monotonic

import numpy as np

from paizhuo.engine import Seen, Verdict
from paizhuo.games.qianqiuxi.catalog import catalog_of
from paizhuo.games.qianqiuxi.master.board import Floats, board_of
from paizhuo.games.qianqiuxi.master.lines import Line, lines
from paizhuo.games.qianqiuxi.master.policy import HELD, POOL, TAKES, learned
from paizhuo.games.qianqiuxi.master.worlds import Known, Worlds
from paizhuo.games.qianqiuxi.wire import Event, View

RUNNERS = (10, 3)  # in each round
PLAYOUTS = 700  # in each round
USUAL_SIZE = 10_000  # cards × terms. Larger packs get fewer playouts.
HUNCH_PLAYOUTS = 100  # how many playouts the policy's own opinion counts for
ALIKE = 1.0  # points off for each better take of the same pool card, to vary the field
MARGIN = 1e-4  # of a win for each point, so that a decided match is still played well


def judge(seen: Seen[View, Event], rng: Random, deadline: float, also: str | None) -> list[Verdict]:
    worlds = Worlds(board_of(catalog_of(seen.content)), seen)
    field = _field(lines(worlds, rng, also), also)
    race = _Race(worlds, field, np.random.default_rng(rng.getrandbits(64)))
    runners = list(range(min(len(field), RUNNERS[0])))
    # Whether `also` is given must not change the choice, so it only runs alongside.
    guests = [number for number, line in enumerate(field) if line.action == also]
    for size in RUNNERS:
        runners = runners[:size]
        if monotonic() >= deadline or not race.run(runners, guests, deadline):
            break
        runners.sort(key=race.merit, reverse=True)
    verdicts = [Verdict(line.action, race.chance(n, runners[0])) for n, line in enumerate(field)]
    return [verdicts.pop(runners[0]), *sorted(verdicts, key=lambda verdict: -verdict.chance)]


def _field(ordered: Sequence[Line], also: str | None) -> list[Line]:
    alike: Counter[str] = Counter()
    promise = {}
    for line in ordered:
        card = line.action.split(" ")[-1] if line.action.startswith("take") else line.action
        promise[line.action] = line.hunch - ALIKE * alike[card]
        alike[card] += 1
    field = sorted(ordered, key=lambda line: -promise[line.action])
    return [line for n, line in enumerate(field) if n < RUNNERS[0] or line.action == also]


class _Race:
    def __init__(self, worlds: Worlds, field: Sequence[Line], luck: np.random.Generator) -> None:
        self.worlds, self.field, self.luck = worlds, field, luck
        view, self.seat = worlds.seen.view, worlds.seen.seat
        self.left = sum(view["hand_counts"]) if view["turn"] else TAKES
        self.left -= view["phase"] == "play" and not view["must_discard"]
        # A lead counts as part of a win. That is less noisy, and allows for the model's errors.
        self.blur = 0.1 + 0.6 * self.left
        self.known: dict[int, Known] = {}
        self.leads: list[Floats] = [np.float32([])] * len(field)

    def run(self, runners: Sequence[int], guests: Sequence[int], deadline: float) -> bool:
        """Play one round out, unless the deadline comes first."""
        view, board = self.worlds.seen.view, self.worlds.board
        playouts = PLAYOUTS * USUAL_SIZE // max(USUAL_SIZE, board.members.size)
        count = max(playouts // max(len(runners), 2), 2)
        numbers = list(dict.fromkeys([*runners, *guests]))
        self.known |= {n: self.field[n].follow() for n in numbers if n not in self.known}
        positions = [self.known[number] for number in numbers]
        matches = self.worlds.playouts(positions, self.left, count, self.luck)
        if not view["turn"]:
            matches.deal()
        elif view["must_discard"]:
            matches.draw(HELD + self.seat)
        elif self.left:
            matches.draw(POOL, np.stack([each.wanted for each in positions], -1).repeat(count, -1))
        leads = matches.finish([learned()[0]] * 2, deadline)
        if leads is None:
            return False
        for number, row in zip(numbers, leads.reshape(-1, count), strict=True):
            self.leads[number] = np.append(self.leads[number], -row if self.seat else row)
        return True

    def merit(self, number: int) -> float:
        leads = self.leads[number]
        # What a point is worth, from the one line that all are measured against.
        wins = self._wins(self.leads[0])
        point = float((wins * (1 - wins)).mean()) / self.blur + MARGIN
        hunch = HUNCH_PLAYOUTS * point * self.field[number].hunch * min(self.left / 4, 1)
        return float((self._wins(leads) + MARGIN * leads).sum()) + hunch

    def chance(self, number: int, best: int) -> float:
        """Measured against the best line, on the luck that both met. It is never above it."""
        leads, behind = self.leads[number], self.field[best].hunch - self.field[number].hunch
        if not self.leads[best].size:
            scores = self.worlds.seen.view["scores"]
            lead = scores[self.seat] - scores[1 - self.seat] - max(behind, 0)
            return float(self._wins(np.float32([lead / 4]))[0])
        wins = self._wins(self.leads[best])
        loss = float((wins[: leads.size] - self._wins(leads)).mean())
        return max(float(wins.mean()) - max(loss, 0), 0)

    def _wins(self, leads: Floats) -> Floats:
        wins: Floats = (1 + np.tanh(leads / (2 * self.blur))) / 2
        return wins
