"""The `normal` bot."""

from random import Random

from paizhuo.games.doudizhu.cards import counts_of
from paizhuo.games.doudizhu.plays import read
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.split import Splitter
from paizhuo.games.doudizhu.views import Knowledge, play_to_beat, unseen

# The most that a hand may cost for each bid.
_BID_COSTS = {"bid 3": 1.0, "bid 2": 1.7, "bid 1": 2.4, "call": 2.4, "rob": 1.2}
_LANDLORD_DOUBLES = 0.5
_PEASANT_DOUBLES = 0.5
_TEMPO = 0.8


class Normal:
    """Makes the play that leaves the cheapest split, with an eye on who is about to go out."""

    def choose(self, seen: Knowledge, rng: Random) -> str:
        if len(seen.legal) == 1:
            return seen.legal[0]
        view = seen.view
        splitter = Splitter(counts_of(view["hand"]), PRESETS[seen.options["preset"]])
        cost = splitter.best.cost
        if view["phase"] == "bid":
            affordable = [bid for bid in seen.legal[:-1] if cost <= _BID_COSTS[bid]]
            return affordable[-1] if affordable else "pass"
        if view["phase"] == "double":
            limit = _LANDLORD_DOUBLES if view["landlord"] == seen.seat else _PEASANT_DOUBLES
            return "double" if cost <= limit else "pass"
        return _Turn(seen, splitter).choose()


class _Turn:
    def __init__(self, seen: Knowledge, splitter: Splitter) -> None:
        self.seen, self.splitter = seen, splitter
        view, seat = seen.view, seen.seat
        self.held, self.unseen = counts_of(view["hand"]), counts_of(unseen(seen))
        self.plays = {action: read(action) for action in seen.legal if action != "pass"}
        self.to_beat = play_to_beat(view)
        landlord = view["landlord"]
        self.partner = None if landlord in (None, seat) else 3 - seat - (landlord or 0)
        self.rivals = [n for at, n in enumerate(view["counts"]) if at not in (seat, self.partner)]

    def choose(self) -> str:
        for action, play in self.plays.items():
            if play.counts == self.held:
                return action
        costs = {action: self.splitter.cost_after(play) for action, play in self.plays.items()}
        return self.follow(costs) if self.to_beat else self.lead(costs)

    def lead(self, costs: dict[str, float]) -> str:
        return min(costs, key=costs.__getitem__)

    def follow(self, costs: dict[str, float]) -> str:
        action = min(costs, key=costs.__getitem__)
        if self.seen.view["to_beat"] == self.partner:
            return "pass"
        return action if costs[action] < self.splitter.best.cost + _TEMPO else "pass"
