"""The strongest level. It needs NumPy, which is loaded only at the first thought."""

import math
from random import Random

from paizhuo.engine import Judge, Seen, Verdict
from paizhuo.games.qianqiuxi.catalog import catalog_of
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
        from paizhuo.games.qianqiuxi.master import last, moves, picking

        if seen.view["phase"] in ("pick", "draft"):
            return picking.judge_picks(seen, rng, deadline, also)
        if last.is_last(seen.view):
            return last.judge_last(catalog_of(seen.content), seen.view, seen.legal)
        return moves.judge_moves(seen, rng, deadline)

    def reason(self, seen: Seen[View, Event], action: str) -> tuple[str, str]:
        return reason(seen, action)

    def choose(self, seen: Seen[View, Event], rng: Random) -> str:
        forced = len(seen.legal) == 1 and not seen.view["picking"]
        return seen.legal[0] if forced else super().choose(seen, rng)
