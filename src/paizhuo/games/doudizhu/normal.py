"""The `normal` bot. Its weights are in the units of a split's cost."""

from random import Random

from paizhuo.games.doudizhu.cards import RANKS, counts_of
from paizhuo.games.doudizhu.moves import replies
from paizhuo.games.doudizhu.plays import Play, read
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.split import Split, Splitter, groups
from paizhuo.games.doudizhu.views import Knowledge, partner_of, play_to_beat, unseen

# The most that a hand may cost for each bid and for a double. In self-play, a landlord whose
# 17 cards cost a little over 1 breaks even.
BID_COSTS = {"bid 3": 0.1, "bid 2": 0.9, "bid 1": 1.7, "call": 1.5, "rob": 0.3}
_LANDLORD_DOUBLES = 0.0
_PEASANT_DOUBLES = -0.3

# What it is worth to beat an opponent's play.
_TEMPO_ALONE = 0.45
_TEMPO_PEASANT = 0.8
_URGENCY = 4.0  # more, divided by the cards that the opponent has left
_OVER_PARTNER = -0.1  # a partner is overtaken only by a play that gains this much
_LONG_LEAD = 0.05  # for each card: long plays are hard to follow, so lead them
_LAST_CARDS = 3.0  # for a play that an opponent may go out on, or a partner


class Normal:
    """Makes the play that leaves the cheapest split, with an eye on who is about to go out."""

    def choose(self, seen: Knowledge, rng: Random) -> str:
        if len(seen.legal) == 1:
            return seen.legal[0]
        view = seen.view
        splitter = Splitter(counts_of(view["hand"]), PRESETS[seen.options["preset"]])
        cost = splitter.best.cost
        if view["phase"] == "bid":
            affordable = [bid for bid in seen.legal[:-1] if cost <= BID_COSTS[bid]]
            return affordable[-1] if affordable else "pass"
        if view["phase"] == "double":
            limit = _LANDLORD_DOUBLES if view["landlord"] == seen.seat else _PEASANT_DOUBLES
            return "double" if cost <= limit else "pass"
        turn = _Turn(seen, splitter)
        return min(seen.legal, key=turn.cost)


class _Turn:
    """One decision in the play."""

    def __init__(self, seen: Knowledge, splitter: Splitter) -> None:
        view, seat = seen.view, seen.seat
        self.splitter = splitter
        self.counts = view["counts"]
        self.unseen = counts_of(unseen(seen))
        self.to_beat, self.last_player = play_to_beat(view), view["to_beat"]
        self.next = (seat + 1) % 3
        self.partner = partner_of(seen)
        self.rivals = [
            self.counts[other] for other in range(3) if other not in (seat, self.partner)
        ]
        self._safe: dict[str, bool] = {}

    def cost(self, action: str) -> tuple[int, float]:
        """Lower is better: going out, then a sure way out, then everything else."""
        if action == "pass":
            return 2, self.splitter.best.cost + self._passing()
        play = read(action)
        left = self.splitter.after(play)
        if not left.loose and not left.chains:
            return 0, 0.0
        cost = left.cost + self._last_cards(play)
        if self.to_beat is None:
            cost -= _LONG_LEAD * play.size
        return 1 if self._holds_lead(play) and self._weak_plays(left) <= 1 else 2, cost

    def _passing(self) -> float:
        assert self.to_beat is not None and self.last_player is not None
        if self.last_player != self.partner:
            tempo = _TEMPO_ALONE if self.partner is None else _TEMPO_PEASANT
            return tempo + _URGENCY / self.counts[self.last_player]
        if self.next == self.partner:
            return _OVER_PARTNER  # the landlord has already passed
        return _OVER_PARTNER + self._last_cards(self.to_beat)

    def _last_cards(self, play: Play) -> float:
        """The risk that an opponent goes out on this play, or the hope that the partner does."""
        if play.size > 2 or self._holds_lead(play):
            return 0.0
        low = 1 - play.rank / len(RANKS)
        if self.next == self.partner and self.counts[self.next] == play.size == 1:
            return -_LAST_CARDS * low
        if play.size in self.rivals:
            return _LAST_CARDS * (1 + low * 2) / play.size**2
        return 0.0

    def _holds_lead(self, play: Play) -> bool:
        """Whether no opponent can beat the play, short of a bomb."""
        if play.size > max(self.rivals):
            return True
        body = "".join(rank * play.width for rank in RANKS[play.rank :][: play.length])
        return self._is_safe(body)

    def _is_safe(self, body: str) -> bool:
        if body not in self._safe:
            play = read(body)
            higher = replies(self.unseen, play)
            beatable = higher and not read(higher[0]).explosive and play.size <= max(self.rivals)
            self._safe[body] = not beatable
        return self._safe[body]

    def _weak_plays(self, split: Split) -> int:
        """How many of the split's plays could be beaten, once trios have taken their kickers."""
        plays = [*split.chains, *groups(split.loose)]
        weak = [play for play in plays if not self._is_safe(play)]
        wings = split.wings + sum(len(play) == 3 for play in plays)
        return len(weak) - min(wings, sum(len(play) <= 2 for play in weak))
