"""The two styles of bidding: points (叫分), and call and rob (叫地主, 抢地主)."""

from dataclasses import dataclass, field
from typing import Final

from paizhuo.games.doudizhu.wire import Bid

POINTS: Final[tuple[Bid, ...]] = ("bid 1", "bid 2", "bid 3")
BIDS: tuple[Bid, ...] = (*POINTS, "call", "rob", "pass")
_OPEN_POINTS: Final[list[tuple[Bid, ...]]] = [(*POINTS[base:], "pass") for base in range(4)]


@dataclass(slots=True)
class Auction:
    """The bidding of one deal."""

    style: str
    first: int
    turn: int | None  # None once it is over
    base: int = 0
    best: int | None = None  # the landlord, if it ended now
    caller: int | None = None
    bids: list[Bid | None] = field(default_factory=lambda: [None, None, None])

    def choices(self) -> tuple[Bid, ...]:
        if self.style == "points":
            return _OPEN_POINTS[self.base]
        return ("call", "pass") if self.caller is None else ("rob", "pass")

    def hear(self, seat: int, bid: Bid) -> None:
        """Take one of `choices` from the seat whose turn it is."""
        last_word = self.bids[seat] is not None
        self.bids[seat] = bid
        if bid != "pass":
            self.best = seat
        if bid in POINTS:
            self.base = POINTS.index(bid) + 1
        elif bid == "call":
            self.base, self.caller = 1, seat
        elif bid == "rob":
            self.base *= 2

        if last_word or bid == "bid 3":
            self.turn = None
        elif None in self.bids:
            self.turn = (seat + 1) % 3
        else:
            self.turn = self.caller if "rob" in self.bids else None
