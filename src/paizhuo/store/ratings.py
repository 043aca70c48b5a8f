"""Ratings, by openskill."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

# Each seat is compared with each other one, so a lone winner gains what a lone loser would lose.
# Beta is three times the default, because the cards decide much of any one match.
_MODEL = BradleyTerryFull(beta=12.5)


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma


def shown(mu: float) -> int:
    """On the scale that players know from chess: 1500 to start with."""
    return round(1500 + 30 * (mu - _MODEL.mu))


def rate(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    """The skills after a match. The lowest rank is the best."""
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=list(map(float, ranks)))
    return [Skill(team[0].mu, team[0].sigma) for team in rated]
