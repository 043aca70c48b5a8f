"""Qianqiuxi's bots against each other. Each deal is played twice, with the seats swapped.

The deals take turns among the three pairs of packs. Where there are rares, each seat is handed
seven at random, so that no bot gains by picking well.
"""

from concurrent.futures import Executor
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean, quantiles

from bench import Report
from bench._contests import Timed, figures_of, row_of, workers
from paizhuo.arena.duplicate import play_deal
from paizhuo.arena.players import Player, find_player
from paizhuo.arena.tally import Outcome, Tally
from paizhuo.engine import load_game
from paizhuo.games.qianqiuxi.catalog import catalog_of
from paizhuo.games.qianqiuxi.picks import VERSUS_LIMIT, pick_action

LEVEL_DEALS = 3000  # the lower levels are close together, and cost next to nothing


def run(seed: int, quick: bool) -> Report:
    lower = list(pairwise(load_game("qianqiuxi").bots))[:-1]
    deals = 90 if quick else 1000
    with workers() as pool:
        contest = partial(_contest, pool, seed)
        plain, plain_ms = contest("master", "hard", False, deals)
        rares, rares_ms = contest("master", "hard", True, deals)
        levels = {(a, b): contest(a, b, False, LEVEL_DEALS)[0] for b, a in reversed(lower)}

    mean, p95 = fmean(plain_ms + rares_ms), quantiles(plain_ms + rares_ms, n=20)[-1]
    figures = figures_of("qianqiuxi_plain", plain) | figures_of("qianqiuxi_rares", rares)
    for (a, b), tally in levels.items():
        figures |= figures_of(f"qianqiuxi_{a}_vs_{b}", tally)
    figures |= {"qianqiuxi_think_mean_ms": mean, "qianqiuxi_think_p95_ms": p95}
    return Report(
        [
            ("Qianqiuxi", "Result", "95% interval", "Deals"),
            row_of("master against hard, 7 random rares each", rares),
            row_of("master against hard, no rares", plain),
            *(row_of(f"{a} against {b}, no rares", tally) for (a, b), tally in levels.items()),
            ("master's thinking, mean", f"{mean:.1f} ms", "", ""),
            ("master's thinking, p95", f"{p95:.1f} ms", "", ""),
        ],
        {key: round(value, 4) for key, value in figures.items()},
    )


def _contest(
    pool: Executor, seed: int, a: str, b: str, rares: bool, deals: int
) -> tuple[Tally, list[float]]:
    played = list(pool.map(partial(_deal, a, b, rares, seed), range(deals), chunksize=10))
    return Tally.of([outcome for outcome, _ in played]), [ms for _, each in played for ms in each]


def _deal(a: str, b: str, rares: bool, seed: int, number: int) -> tuple[Outcome, list[float]]:
    """With the CPU time of each of A's decisions."""
    game, dealt = load_game("qianqiuxi"), b"bench %d %d" % (seed, number)
    pairs = game.options["packs"]
    options = {"packs": pairs[number % len(pairs)], "rares": "open" if rares else "none"}
    catalog, choose = catalog_of(game.content(options)), Random(dealt).choice
    picks = [catalog.one_per_base(catalog.rares, VERSUS_LIMIT, choose) for _ in range(2 * rares)]
    timed = Timed(game.bots[a])
    players = Player(a, lambda: timed), find_player(game, b)
    played = play_deal(game, *players, dealt, options, [pick_action(each) for each in picks])
    return Outcome.of(played), timed.ms
