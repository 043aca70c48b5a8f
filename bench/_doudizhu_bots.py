"""Dou Dizhu's bots on duplicate deals, against RLCard's rule bot and against each other.

Nobody bids: a random seat is made landlord, and each deal is played twice with the sides swapped.
"""

import random
from concurrent.futures import Executor
from functools import partial
from importlib.util import find_spec
from itertools import pairwise
from statistics import fmean, quantiles, stdev
from types import SimpleNamespace
from typing import NamedTuple

from bench import Report
from bench._contests import Timed, figures_of, row_of, workers
from paizhuo.arena.duplicate import Played, play_deal
from paizhuo.arena.players import Player, find_player
from paizhuo.arena.tally import Outcome, Tally
from paizhuo.engine import load_game
from paizhuo.games.doudizhu.cards import RANKS
from paizhuo.games.doudizhu.views import Knowledge

RULE_BOT = "rule bot"
PUBLISHED, TOLERANCE = 0.94, 0.025  # the rule bot against random; five standard errors
POSITIONS = ("landlord", "landlord_down", "landlord_up")
VALUES = dict(zip(RANKS, (*range(3, 15), 17, 20, 30), strict=True))


class RuleBot:
    """RLCard's rule bot, as DouZero packages it. It draws on the global `random`."""

    def choose(self, seen: Knowledge, rng: random.Random) -> str:
        from douzero.evaluation.rlcard_agent import RLCardAgent  # type: ignore[import-untyped]

        landlord = seen.view["landlord"]
        assert landlord is not None
        turns = [event for event in seen.events if event["t"] in ("play", "pass")]
        # It overwrites the lists that it is given, so each is built afresh.
        last_two = [*(_values(turn.get("cards", ())) for turn in turns[:-3:-1]), [], []][:2]
        last_player = next((turn["seat"] for turn in turns[::-1] if "cards" in turn), landlord)
        actions = {tuple(_values(a if a != "pass" else "")): a for a in seen.legal}
        choice = RLCardAgent(POSITIONS[(seen.seat - landlord) % 3]).act(
            SimpleNamespace(
                player_hand_cards=_values(seen.view["hand"]),
                last_move=list(last_two[0] or last_two[1]),
                last_two_moves=last_two,
                last_pid=POSITIONS[(last_player - landlord) % 3],
                legal_actions=sorted(map(list, actions)),
            )
        )
        return actions[tuple(choice)]


def _values(cards: "list[str] | str") -> list[int]:
    return sorted(VALUES[card[0]] for card in cards)


class _Deal(NamedTuple):
    outcome: Outcome
    points: float
    ms: list[float]


class _Contest(NamedTuple):
    tally: Tally
    adp: float
    adp_margin: float
    ms: list[float]


def run(seed: int, quick: bool) -> Report:
    if not (find_spec("rlcard") and find_spec("douzero")):
        raise SystemExit("This benchmark needs: pip install --no-deps rlcard==1.2.0 douzero==1.1.0")
    levels = list(load_game("doudizhu").bots)
    with workers() as pool:
        contest = partial(_contest, pool, seed)
        results = {(RULE_BOT, "random"): (check := contest(RULE_BOT, "random", 1000))}
        if abs(check.tally.win_rate - PUBLISHED) > TOLERANCE:
            raise SystemExit(
                f"The rule bot won {check.tally.win_rate:.3f} against random, "
                f"not about {PUBLISHED}: the adapter is broken."
            )
        results["master", RULE_BOT] = contest("master", RULE_BOT, 500 if quick else 2000)
        for below, level in reversed(list(pairwise(levels))):
            results[level, below] = contest(level, below, 400 if quick else 800)

    master = results["master", RULE_BOT]
    mean, p95 = fmean(master.ms), quantiles(master.ms, n=20)[-1]
    figures = {
        "doudizhu_adapter_wp": check.tally.win_rate,
        **figures_of("doudizhu_wp", master.tally),
        "doudizhu_adp": master.adp,
        "doudizhu_think_mean_ms": mean,
        "doudizhu_think_p95_ms": p95,
    }
    for below, level in pairwise(levels):
        figures |= figures_of(f"doudizhu_{level}_vs_{below}", results[level, below].tally)
    return Report(
        [
            ("Dou Dizhu", "Result", "95% interval", "Deals"),
            *(row_of(f"{a} against {b}", result.tally) for (a, b), result in results.items()),
            (
                f"master's points a game against {RULE_BOT} (ADP)",
                f"{master.adp:.2f}",
                f"{master.adp - master.adp_margin:.2f} to {master.adp + master.adp_margin:.2f}",
                str(master.tally.deals),
            ),
            ("master's thinking, mean", f"{mean:.1f} ms", "", ""),
            ("master's thinking, p95", f"{p95:.1f} ms", "", ""),
        ],
        {key: round(value, 4) for key, value in figures.items()},
    )


def _contest(pool: Executor, seed: int, a: str, b: str, deals: int) -> _Contest:
    played = list(pool.map(partial(_deal, a, b, seed), range(deals), chunksize=10))
    points = [deal.points for deal in played]
    return _Contest(
        Tally.of([deal.outcome for deal in played]),
        fmean(points),
        1.96 * stdev(points) / deals**0.5,
        [ms for deal in played for ms in deal.ms],
    )


def _deal(a: str, b: str, seed: int, number: int) -> _Deal:
    game, dealt = load_game("doudizhu"), b"bench %d %d" % (seed, number)
    random.seed(dealt)
    first, second = (
        Player(name, RuleBot) if name == RULE_BOT else find_player(game, name) for name in (a, b)
    )
    timed = Timed(first.make())
    played = play_deal(game, Player(a, lambda: timed), second, dealt, opening=["bid 3"])
    return _Deal(Outcome.of(played), fmean(map(_points, played)), timed.ms)


def _points(played: Played) -> int:
    """As published figures count them: bombs double the stake, and springs do not."""
    return (2 if played.win else -2) << played.match.view(None)["result"]["bombs"]
