"""Adding up deals. The matches of one deal share their cards, so intervals are over deals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple, Self

from paizhuo.arena.duplicate import Played


class Outcome(NamedTuple):
    """One deal."""

    matches: int
    win: float  # A's share
    a_score: float  # the mean of the seats that the bot held
    b_score: float

    @classmethod
    def of(cls, deal: Sequence[Played]) -> Self:
        a, b = ([s for played in deal for s in played.scores(of_a)] for of_a in (True, False))
        return cls(len(deal), fmean(played.win for played in deal), fmean(a), fmean(b))


@dataclass(frozen=True)
class Tally:
    deals: int
    matches: int
    win_rate: float
    win_interval: tuple[float, float]
    mean_scores: tuple[float, float]  # A's and B's
    lead_interval: tuple[float, float] | None  # of A's less B's; None after a single deal

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> Self:
        matches, wins, a, b = zip(*outcomes, strict=True)
        # Two made-up wins and two losses, as in Agresti and Coull's interval. Without them a few
        # deals that all went one way would claim certainty.
        low, high = _interval([*wins, 0, 0, 1, 1])
        rate = fmean(wins)
        leads = [outcome.a_score - outcome.b_score for outcome in outcomes]
        return cls(
            len(outcomes),
            sum(matches),
            rate,
            (max(0.0, min(low, rate)), min(1.0, max(high, rate))),
            (fmean(a), fmean(b)),
            _interval(leads) if len(leads) > 1 else None,
        )


def _interval(values: Sequence[float]) -> tuple[float, float]:
    """Where their true mean lies, with 95% confidence."""
    mean, margin = fmean(values), 1.96 * stdev(values) / sqrt(len(values))
    return mean - margin, mean + margin
