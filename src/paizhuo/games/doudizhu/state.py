"""A full position, hidden cards included."""

from paizhuo.games.doudizhu.bidding import Auction
from paizhuo.games.doudizhu.cards import Counts
from paizhuo.games.doudizhu.plays import Play
from paizhuo.games.doudizhu.presets import PRESETS, Preset
from paizhuo.games.doudizhu.wire import Phase, Result


class State:
    # Not a dataclass, whose `__init__` mypyc cannot compile. Copying a compiled object calls
    # `__init__` without arguments, so each has a default.
    def __init__(
        self, preset: Preset = PRESETS["classic"], bidding: str = "points", doubling: bool = False
    ) -> None:
        self.preset = preset
        self.doubling = doubling
        self.auction = Auction(bidding, first=0, turn=None)
        self.phase: Phase = "bid"
        self.to_act: tuple[int, ...] = ()
        self.deal = 0
        self.hands: list[list[str]] = []  # each by rank
        self.held: list[Counts] = []  # the hands again, without suits
        self.kitty: list[str] = []
        self.landlord: int | None = None
        self.base = 0
        self.bombs = 0  # those that double the stake, rockets included
        self.doubles: list[bool | None] = [None, None, None]
        self.plays: list[list[str] | None] = [None, None, None]
        self.plays_made = [0, 0, 0]  # by seat, for springs
        self.to_beat: Play | None = None
        self.last_player: int | None = None  # who played `to_beat`
        self.result: Result | None = None
