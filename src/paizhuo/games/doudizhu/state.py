"""A full position, hidden cards included."""

from dataclasses import dataclass, field

from paizhuo.games.doudizhu.bidding import Auction
from paizhuo.games.doudizhu.cards import Counts
from paizhuo.games.doudizhu.plays import Play
from paizhuo.games.doudizhu.presets import Preset
from paizhuo.games.doudizhu.wire import Phase, Result


@dataclass(slots=True)
class State:
    preset: Preset
    doubling: bool
    auction: Auction
    phase: Phase = "bid"
    to_act: tuple[int, ...] = ()
    deal: int = 0
    hands: list[list[str]] = field(default_factory=list)  # each by rank
    held: list[Counts] = field(default_factory=list)  # the hands again, without suits
    kitty: list[str] = field(default_factory=list)
    landlord: int | None = None
    base: int = 0
    bombs: int = 0  # those that double the stake, rockets included
    doubles: list[bool | None] = field(default_factory=lambda: [None, None, None])
    plays: list[list[str] | None] = field(default_factory=lambda: [None, None, None])
    plays_made: list[int] = field(default_factory=lambda: [0, 0, 0])  # by seat, for springs
    to_beat: Play | None = None
    last_player: int | None = None  # who played `to_beat`
    result: Result | None = None
