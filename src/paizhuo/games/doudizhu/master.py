"""The `hard` and `master` bots. They load NumPy and their weights when first asked to think."""

import math
import time
from random import Random

from paizhuo.engine import Judge, Verdict
from paizhuo.games.doudizhu.cards import ranks_of
from paizhuo.games.doudizhu.reasons import reason
from paizhuo.games.doudizhu.views import Knowledge

_DEALS, _FEW_DEALS = 256, 32  # imagined for a bid or a double
_HARD_NOISE = 1.3  # in percentage points of the chance to win


class Hard:
    """Plays on the player network's first impression, and is not exact about close choices."""

    in_page = False

    def choose(self, seen: Knowledge, rng: Random) -> str:
        if len(seen.legal) == 1:
            return seen.legal[0]
        from numpy.random import default_rng

        from paizhuo.games.doudizhu.neural import auction, network, search

        noise = default_rng(rng.getrandbits(64))
        if seen.view["phase"] != "play":
            return auction.judge(network.load(), seen, noise, _FEW_DEALS)[0].action
        points = search.glance(network.load(), seen).points
        return seen.legal[int((points + noise.gumbel(0, _HARD_NOISE, len(points))).argmax())]


class Master(Judge):
    """Checks the player network's best ideas in deals that fit the play so far."""

    in_page = False

    def judge(
        self, seen: Knowledge, rng: Random, deadline: float = math.inf, also: str | None = None
    ) -> list[Verdict]:
        from numpy.random import default_rng

        from paizhuo.games.doudizhu.neural import auction, network, search

        noise = default_rng(rng.getrandbits(64))
        if seen.view["phase"] != "play":
            deals = _DEALS if time.monotonic() < deadline else _FEW_DEALS
            return auction.judge(network.load(), seen, noise, deals)
        asked = None if also is None else seen.legal.index(_as_listed(seen, also))
        verdicts = search.judge(network.load(), seen, noise, deadline, asked)
        if also is not None and asked is not None and also not in seen.legal:
            verdicts.append(Verdict(also, dict(verdicts)[seen.legal[asked]]))
        return verdicts

    def reason(self, seen: Knowledge, action: str) -> tuple[str, str]:
        return reason(seen, _as_listed(seen, action))

    def choose(self, seen: Knowledge, rng: Random) -> str:
        return seen.legal[0] if len(seen.legal) == 1 else super().choose(seen, rng)


def _as_listed(seen: Knowledge, action: str) -> str:
    """A play may be written with suits or in any order."""
    if action in seen.legal:
        return action
    return ranks_of(letter for letter in action if letter not in " shdc")
