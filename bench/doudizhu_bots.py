"""Dou Dizhu's bots against each other and against random play, on duplicate deals.

There is no bidding: the landlord gets 20 random cards. Each deal is played twice, A as landlord
against two of B and then the other way round. WP is A's share of the wins, and ADP its mean
score, where a game is worth 2, doubled by each bomb or rocket.
"""

from collections.abc import Mapping
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from bench import Report
from paizhuo import Bot, Match, Seen
from paizhuo.games.doudizhu import Doudizhu

PAIRINGS = (("normal", "easy"), ("normal", "random"), ("easy", "random"))


class RandomBot:
    def choose(self, seen: Seen[Any, Any], rng: Random) -> str:
        return rng.choice(seen.legal)


BOTS: Mapping[str, Bot] = {**Doudizhu.bots, "random": RandomBot()}


def run(seed: int, quick: bool) -> Report:
    table: list[tuple[str, ...]] = [("A v B", "WP, with its 95% interval", "ADP")]
    figures = {}
    for a, b in PAIRINGS:
        wp, margin, adp = duplicate(BOTS[a], BOTS[b], 200 if quick else 2000, Random(seed))
        table.append((f"{a} v {b}", f"{wp:.3f} ± {margin:.3f}", f"{adp:.2f}"))
        figures[f"{a}_v_{b}"] = round(wp, 3)
    return Report(table, figures)


def duplicate(a: Bot, b: Bot, deals: int, rng: Random) -> tuple[float, float, float]:
    """A's WP, half the width of its 95% interval over deals, and A's ADP."""
    wins, points = [], []
    for deal in [rng.randbytes(32) for _ in range(deals)]:
        scores = _landlord_score(a, b, deal, rng), -_landlord_score(b, a, deal, rng)
        wins.append(fmean(score > 0 for score in scores))
        points.append(fmean(scores))
    return fmean(wins), 1.96 * stdev(wins) / sqrt(deals), fmean(points)


def _landlord_score(landlord_bot: Bot, peasant_bot: Bot, deal: bytes, rng: Random) -> int:
    match = Match("doudizhu", seed=deal)
    landlord = match.to_act[0]
    match.play(landlord, "bid 3")
    while match.to_act:
        seat = match.to_act[0]
        bot = landlord_bot if seat == landlord else peasant_bot
        match.play(seat, bot.choose(match.seen(seat), rng))
    points: int = 2 << match.view(None)["result"]["bombs"]
    return points if landlord in match.winners else -points
