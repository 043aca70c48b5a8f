"""The strongest level. Only its search needs NumPy, and that is loaded at the first thought."""

import math
from random import Random

from paizhuo.engine import Judge, Seen, Verdict
from paizhuo.games.qianqiuxi.master.reasons import reason
from paizhuo.games.qianqiuxi.wire import Event, View


class Master(Judge):
    in_page = False

    def judge(
        self,
        seen: Seen[View, Event],
        rng: Random,
        deadline: float = math.inf,
        also: str | None = None,
    ) -> list[Verdict]:
        from paizhuo.games.qianqiuxi.master.search import judge

        return judge(seen, rng, deadline, also)

    def reason(self, seen: Seen[View, Event], action: str) -> tuple[str, str]:
        return reason(seen, action)

    def choose(self, seen: Seen[View, Event], rng: Random) -> str:
        forced = len(seen.legal) == 1 and not seen.view["picking"]
        return seen.legal[0] if forced else super().choose(seen, rng)
