"""The actions worth playing out, each followed by the real rules up to the next random draw."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from paizhuo.games.qianqiuxi.master.arrays import Floats
from paizhuo.games.qianqiuxi.master.policy import learned, rare_worths
from paizhuo.games.qianqiuxi.master.worlds import Known, Worlds
from paizhuo.games.qianqiuxi.picks import VERSUS_LIMIT, drafter, pick_action
from paizhuo.games.qianqiuxi.take import Take
from paizhuo.games.qianqiuxi.views import tables_in, take_after, take_in

GUESSES = 8  # at the rival's picks, for a first opinion
REVEAL = 0.5  # points for seeing more of the rival's hand, to which playouts are blind
PICK_SETS = 8
PICK_WHIM = 1.0  # points of noise in a rare's worth, which make the sets differ


class Line(NamedTuple):
    action: str
    hunch: float  # in points, and only to be compared with the other lines'
    follow: Callable[[], Known]
    own: bool = True  # False for picks that only the caller asked about


def lines(worlds: Worlds, rng: Random, also: str | None) -> list[Line]:
    """The most promising first."""
    if worlds.seen.view["phase"] in ("pick", "draft"):
        found = _Picks(worlds).lines(rng, also)
    else:
        found = _Turn(worlds, np.random.default_rng(rng.getrandbits(64))).lines()
    return sorted(found, key=lambda line: -line.hunch)


class _Picks:
    def __init__(self, worlds: Worlds) -> None:
        self.worlds, self.view, self.catalog = worlds, worlds.seen.view, worlds.board.catalog
        worths = rare_worths(worlds.board)
        self.worth: dict[str, float] = dict(zip(self.catalog.rares, worths.tolist(), strict=True))

    def lines(self, rng: Random, also: str | None) -> list[Line]:
        picking, worth = self.view["picking"], self.worth
        if picking is None:
            return [self._draft(action) for action in self.worlds.seen.legal]
        actions = []
        for whim in (0, *[PICK_WHIM] * (PICK_SETS - 1)):
            liked = {rare: worth[rare] + rng.gauss(0, whim) for rare in picking["choices"]}
            best = partial(max, key=liked.__getitem__)
            rares = self.catalog.one_per_base(picking["choices"], picking["most"], best)
            actions.append(pick_action(sorted(rares)))
        return [
            self._line(action, action.split(" ")[1:], [])._replace(own=action in actions)
            for action in dict.fromkeys([*actions, also or actions[0]])
        ]

    def _draft(self, action: str) -> Line:
        """The rest of the draft goes by the rares' worth."""
        assert self.view["draft"]
        seat, chosen = self.worlds.seen.seat, action.split(" ")[1]
        picks = [list(rares) for rares in self.view["draft"]["picks"]]
        offer = sorted(self.view["draft"]["offer"], key=lambda r: (r != chosen, -self.worth[r]))
        to_come = range(sum(map(len, picks)), 2 * VERSUS_LIMIT)
        for drafted, rare in zip(to_come, offer, strict=False):
            picks[drafter(drafted)].append(rare)
        return self._line(action, picks[seat], picks[1 - seat])._replace(hunch=self.worth[chosen])

    def _line(self, action: str, own: Sequence[str], theirs: Sequence[str]) -> Line:
        tables = tables_in(self.catalog, self.view)
        known = partial(self.worlds.known, tables, [], [], picks=(own, theirs))
        return Line(action, sum(self.worth[rare] for rare in own), known)


class _Turn:
    def __init__(self, worlds: Worlds, luck: np.random.Generator) -> None:
        self.worlds, self.board, self.seen = worlds, worlds.board, worlds.seen
        board, view = self.board, self.seen.view
        # A take that waits for a target is weighed as if its cards were still in the hand.
        waiting = [slot["card"] for slot in view["slots"] if view["phase"] != "ban"]
        left = sum(view["hand_counts"]) + bool(view["slots"])
        self.tables = tables_in(board.catalog, view)
        self.picks = board.catalog.by_base(view["picks"])
        now = worlds.known(self.tables, view["hand"] + waiting, view["pool"])
        outlook = worlds.playouts([now], left, GUESSES, luck).outlook()
        guesses = np.arange(GUESSES)
        self.odds: Floats = outlook.odds.mean(2)
        self.steal = outlook.steals(guesses).mean(1) * board.unit
        self.keep = outlook.keeps(guesses).mean(1) * board.unit
        (features,) = outlook.features(np.arange(len(board.cards) * GUESSES))
        self.play, self.take = (
            net(features).reshape(-1, GUESSES).mean(1) * board.unit
            for net in (learned().play, learned().take)
        )

    def lines(self) -> list[Line]:
        return [Line(a, self._hunch(a), partial(self._follow, a)) for a in self.seen.legal]

    def _hunch(self, action: str) -> float:
        verb, *faces = action.split(" ")
        first, last = self.board.card[faces[0]], self.board.card[faces[-1]]
        if verb == "discard":
            return -float(self.keep[first])
        if verb == "take":
            return float(self.play[first] + self.take[last])
        take = take_in(self.seen.view, self.tables, self.picks)
        assert take
        return self._appeal(take, faces[0])

    def _follow(self, action: str) -> Known:
        view = self.seen.view
        verb, *faces = action.split(" ")
        hand = [face for face in view["hand"] if face not in faces]
        pool = [face for face in view["pool"] if face not in faces]
        if verb == "discard":
            return self.worlds.known(self.tables, hand, pool + faces)
        take = take_after(view, self.tables, self.picks, action, [])
        while take.stage:
            take.choose(max(take.targets(), key=partial(self._appeal, take)), [])
        return self.worlds.known(take.tables, hand, pool, [slot.card for slot in take.slots])

    def _appeal(self, take: Take, target: str) -> float:
        """Roughly the points that the waiting skill gains by this target."""
        board, tables = self.board, take.tables
        theirs = tables.cards[1 - take.seat]

        def steal(face: str) -> float:
            return float(self.steal[board.card[face]]) + 2 * board.catalog.points[face]

        def ban(face: str) -> float:
            return float(board.bonus_of(face, tables.active_skills(face)) @ self.odds[1])

        if take.stage != "copy":
            return steal(target) if take.stage == "swap" else ban(target)
        skills = [skill for rare in tables.copyable(target) for skill in board.catalog.skills[rare]]
        kinds = [skill["kind"] for skill in skills]
        return (
            float(board.bonus_of(take.chooser, skills) @ self.odds[0])
            + (max(map(steal, theirs)) if "swap" in kinds else 0)
            + (max(map(ban, theirs)) if "ban" in kinds else 0)
            + REVEAL * kinds.count("reveal")
        )
