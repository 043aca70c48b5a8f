"""The `master` bot."""

import math
from random import Random

from paizhuo.engine import Judge, Verdict
from paizhuo.games.doudizhu.cards import counts_of
from paizhuo.games.doudizhu.normal import Normal
from paizhuo.games.doudizhu.plays import read
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.reasons import reason
from paizhuo.games.doudizhu.split import Splitter
from paizhuo.games.doudizhu.views import Knowledge


class Master(Judge):
    """Chooses as `normal` does, and judges by the split that each action leaves."""

    in_page = False

    def judge(
        self, seen: Knowledge, rng: Random, deadline: float = math.inf, also: str | None = None
    ) -> list[Verdict]:
        splitter = Splitter(counts_of(seen.view["hand"]), PRESETS[seen.options["preset"]])

        def chance(action: str) -> float:
            plays = seen.view["phase"] == "play" and action != "pass"
            left = splitter.after(read(action)) if plays else splitter.best
            return 1 / (1 + math.exp(left.cost / 2 - 0.5))

        choice = Normal().choose(seen, rng)
        actions = dict.fromkeys([choice, *seen.legal[:3], also or choice])
        return [Verdict(action, chance(action)) for action in actions]

    def reason(self, seen: Knowledge, action: str) -> tuple[str, str]:
        return reason(seen, action)
