"""What a Dou Dizhu table tells its seats, as plain JSON data.

A card is a rank from "3456789TJQKA2" and a suit from "shdc", such as "Th", or a joker: "B" or
"R". Lists of cards run from low to high. A list "by seat" has three entries.
"""

from typing import Literal, TypeAlias, TypedDict

Phase: TypeAlias = Literal["bid", "double", "play", "over"]
Bid: TypeAlias = Literal["pass", "bid 1", "bid 2", "bid 3", "call", "rob"]
Spring: TypeAlias = Literal["spring", "anti_spring"]  # 春天, 反春
PlayType: TypeAlias = Literal[
    "single",  # 单张
    "pair",  # 对子
    "trio",  # 三张
    "trio_single",  # 三带一
    "trio_pair",  # 三带二
    "straight",  # 顺子
    "pair_straight",  # 连对
    "plane",  # 飞机
    "plane_singles",  # 飞机带单
    "plane_pairs",  # 飞机带对
    "four_singles",  # 四带二
    "four_pairs",  # 四带两对
    "bomb",  # 炸弹
    "rocket",  # 王炸
]
RefusalCode: TypeAlias = Literal[
    "malformed_action",  # no action of this game at all
    "wrong_phase",  # such as cards during the bidding
    "bad_bid",  # not one of the bids that are open now
    "must_play",  # the leader tried to pass
    "not_a_play",
    "not_in_hand",
    "wrong_type",  # differs from the play to beat in type or in number of cards
    "too_low",
]


class Result(TypedDict):
    """How the score came about. The base, multiplier and doubles stay in the view."""

    winner: int  # the seat that went out
    hands: list[list[str]]  # the cards left, by seat
    bombs: int  # the bombs and rockets that doubled the stake
    spring: Spring | None
    stake: int  # base × multiplier: what one peasant wins or pays before any double
    scores: list[int]


class View(TypedDict):
    phase: Phase
    turn: list[int]  # who may act: several seats while doubling, none at the end
    deal: int  # 1, then 2 and 3 after everyone passes
    hand: list[str]  # empty for a spectator
    counts: list[int]  # cards held, by seat
    bids: list[Bid | None]  # each seat's latest word in this deal's bidding
    landlord: int | None  # 地主; None during the bidding, and always under `simple`
    kitty: list[str]  # 底牌; empty until the landlord is known
    base: int  # during the bidding, the base so far (0 before any bid)
    multiplier: int  # from bombs and rockets, and at the end from a spring; doubles are apart
    doubles: list[bool | None]  # 加倍, by seat; None if undecided, still secret, or not in use
    # By seat, the latest cards of this round: [] for a pass, None if the seat has had no turn.
    # A finished round stays until the next lead.
    plays: list[list[str] | None]
    to_beat: int | None  # the seat whose entry in `plays` must be beaten; None for a free lead
    to_beat_type: PlayType | None
    result: Result | None


class DealEvent(TypedDict):
    """New hands. `first` bids first, or leads under `simple`."""

    t: Literal["deal"]
    first: int


class BidEvent(TypedDict):
    t: Literal["bid"]
    seat: int
    bid: Bid


class LandlordEvent(TypedDict):
    t: Literal["landlord"]
    seat: int
    kitty: list[str]
    base: int


class DecidedEvent(TypedDict):
    """The seat has chosen, in secret, whether to double."""

    t: Literal["decided"]
    seat: int


class DoublesEvent(TypedDict):
    """All three choices are in."""

    t: Literal["doubles"]
    doubles: list[bool]


class PlayEvent(TypedDict):
    t: Literal["play"]
    seat: int
    type: PlayType
    cards: list[str]


class PassEvent(TypedDict):
    """不出. A pass in the bidding is a BidEvent."""

    t: Literal["pass"]
    seat: int


class EndEvent(TypedDict):
    t: Literal["end"]
    winner: int
    spring: Spring | None
    scores: list[int]


Event: TypeAlias = (
    DealEvent
    | BidEvent
    | LandlordEvent
    | DecidedEvent
    | DoublesEvent
    | PlayEvent
    | PassEvent
    | EndEvent
)

# One for each legal action: the play's type, or None for a pass, a bid or a double.
Preview: TypeAlias = PlayType | None

# The answer to "hints" (提示): plays as cards of the hand, best first. Empty if nothing beats
# the play (要不起). Joined with spaces, each is an action.
Hints: TypeAlias = list[list[str]]


class Leads(TypedDict):
    """The answer to "leads": what the seat would be sent if it had the lead now."""

    legal: list[str]
    previews: list[Preview]


class Explanation(TypedDict):
    """The answer to "explain 3s 3h": how the selection would fare if it were the seat's turn."""

    type: PlayType | None  # None if the cards are no play
    refusal: RefusalCode | None  # None if it would be accepted


WIRE_TYPES: dict[str, object] = {
    "View": View,
    "Event": Event,
    "Preview": Preview,
    "Hints": Hints,
    "Leads": Leads,
    "Explanation": Explanation,
    "PlayType": PlayType,
    "RefusalCode": RefusalCode,
}
