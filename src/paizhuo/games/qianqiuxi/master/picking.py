"""Verdicts on picks and drafts, by the net's chance of winning before the deal."""

from collections.abc import Sequence
from functools import cache, partial
from random import Random
from time import monotonic
from typing import TypeAlias

import numpy as np

from paizhuo.engine import Seen, Verdict
from paizhuo.games.qianqiuxi.master.board import Array, Board
from paizhuo.games.qianqiuxi.master.learned import EDGE, chance, think
from paizhuo.games.qianqiuxi.master.net import logistic
from paizhuo.games.qianqiuxi.master.rares import keen_guess, worths
from paizhuo.games.qianqiuxi.master.sight import Sight
from paizhuo.games.qianqiuxi.picks import VERSUS_LIMIT, bot_count, drafter, pick_action
from paizhuo.games.qianqiuxi.state import HAND
from paizhuo.games.qianqiuxi.wire import Event, Picking, View

Sides: TypeAlias = tuple[Sequence[str], Sequence[str] | int]  # as `Sight.opening` takes them

SETS = 16  # of picks, to be compared whole
WHIM = 0.05  # noise in a rare's worth, in log-odds, which makes the sets differ


def judge_picks(
    seen: Seen[View, Event], rng: Random, deadline: float, also: str | None
) -> list[Verdict]:
    sight = Sight.of(seen, seen.seat)
    board, worth = sight.board, worths(sight.board)
    most = SETS if monotonic() < deadline else 1
    if picking := seen.view["picking"]:
        own = [_liked(board, picking, rng, WHIM if n else 0) for n in range(most)]
    else:
        own = sorted(seen.legal, key=lambda action: -worth[action.split(" ")[1]])[:most]
    actions = list(dict.fromkeys([*own, also or own[0]]))
    sides = [_sides(seen, board, action.split(" ")[1:]) for action in actions]
    values = dict(zip(actions, _outcomes(sight, sides), strict=True))
    # `also` cannot change the choice, nor be shown as better than it.
    best = max(own, key=values.__getitem__)
    ranked = sorted(actions, key=lambda action: (action != best, -values[action]))
    return [Verdict(action, chance(min(values[action], values[best]))) for action in ranked]


def _outcomes(sight: Sight, sides: list[Sides]) -> list[float]:
    """Secret picks may be random, or keen."""

    def expected(pairs: Sequence[Sides]) -> Array:
        rows = [sight.opening(*each) for each in pairs]
        return logistic(np, think(sight.board, rows).value - EDGE * HAND)

    found, guess = expected(sides), cache(partial(keen_guess, sight.board))
    if keen := [(own, guess(count)) for own, count in sides if isinstance(count, int)]:
        shares = np.array([each.share for _, each in keen])
        found = found + shares * (expected([(own, each.picks) for own, each in keen]) - found)
    return [float(each) for each in found]


def _liked(board: Board, picking: Picking, rng: Random, whim: float) -> str:
    liking = {rare: worths(board)[rare] + rng.gauss(0, whim) for rare in picking["choices"]}
    best = partial(max, key=liking.__getitem__)
    return pick_action(sorted(board.catalog.one_per_base([*liking], picking["most"], best)))


def _sides(seen: Seen[View, Event], board: Board, rares: list[str]) -> Sides:
    """How the picks will stand at the deal. The rest of a draft goes by the rares' worth."""
    view, seat = seen.view, seen.seat
    if not (draft := view["draft"]):
        count = view["pick_counts"][1 - seat]
        if count is None:
            count = bot_count(seen.options, len(rares)) if view["solo"] == seat else VERSUS_LIMIT
        return rares, count
    picks = [list(each) for each in draft["picks"]]
    offer = sorted(draft["offer"], key=lambda rare: (rare not in rares, -worths(board)[rare]))
    for drafted, rare in zip(range(sum(map(len, picks)), 2 * VERSUS_LIMIT), offer, strict=False):
        picks[drafter(drafted)].append(rare)
    return picks[seat], picks[1 - seat]
