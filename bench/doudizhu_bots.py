"""Dou Dizhu's bots against each other and against random play, on duplicate deals.

There is no bidding: the landlord gets 20 random cards. Each deal is played twice, A as landlord
against two of B and then the other way round. WP is A's share of the wins, and ADP its mean
score, where a game is worth 2, doubled by each bomb or rocket.
"""

from collections.abc import Mapping
from random import Random
from statistics import fmean

from bench import Report
from paizhuo import Bot
from paizhuo.arena.duplicate import Played, play_deal
from paizhuo.arena.players import Player, RandomBot
from paizhuo.arena.tally import Outcome, Tally
from paizhuo.games.doudizhu import Doudizhu

PAIRINGS = (("normal", "easy"), ("normal", "random"), ("easy", "random"))
BOTS: Mapping[str, Bot] = {**Doudizhu.bots, "random": RandomBot()}


def run(seed: int, quick: bool) -> Report:
    table: list[tuple[str, ...]] = [("A v B", "WP", "95% interval", "ADP")]
    figures = {}
    for a, b in PAIRINGS:
        wp, (low, high), adp = duplicate(BOTS[a], BOTS[b], 200 if quick else 2000, Random(seed))
        table.append((f"{a} v {b}", f"{wp:.3f}", f"{low:.3f} to {high:.3f}", f"{adp:.2f}"))
        figures[f"{a}_v_{b}"] = round(wp, 3)
    return Report(table, figures)


def duplicate(a: Bot, b: Bot, deals: int, rng: Random) -> tuple[float, tuple[float, float], float]:
    """A's WP, its 95% interval over deals, and A's ADP."""
    players = Player("A", lambda: a), Player("B", lambda: b)
    outcomes, points = [], []
    for _ in range(deals):
        deal = play_deal(Doudizhu(), *players, rng.randbytes(32), opening=["bid 3"])
        outcomes.append(Outcome.of(deal))
        points += map(_points, deal)
    tally = Tally.of(outcomes)
    return tally.win_rate, tally.win_interval, fmean(points)


def _points(played: Played) -> int:
    points: int = 2 << played.match.view(None)["result"]["bombs"]
    return points if played.win else -points
